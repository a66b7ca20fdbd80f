import re
from pathlib import Path

import pytest

from bot.settings import Settings, SettingsError, load_settings

TEMPLATE = Path(__file__).parents[2] / ".env.example"
TOKEN = "123456:ABC-def_ghi"
LINE = f"TELEGRAM_BOT_TOKEN={TOKEN}"

SAVED = {
    "plain": f"{LINE}\n".encode(),
    "bom": f"{LINE}\n".encode("utf-8-sig"),
    "crlf": f"# bot\r\n{LINE}\r\n".encode(),
    "cr": f"# bot\r{LINE}\rOTHER=1".encode(),
    "utf-16": f"# бот\r\n{LINE}\r\n".encode("utf-16"),
    "utf-16 big-endian": f"\ufeff{LINE}\n".encode("utf-16-be"),
    "export": f"export {LINE}".encode(),
    "double quotes": f'TELEGRAM_BOT_TOKEN="{TOKEN}"'.encode(),
    "single quotes and a comment": f"TELEGRAM_BOT_TOKEN='{TOKEN}' # mine".encode(),
    "curly quotes": f"TELEGRAM_BOT_TOKEN=“{TOKEN}”".encode(),
    "spaces": f"  TELEGRAM_BOT_TOKEN = {TOKEN}\xa0 ".encode(),
    "lower case": f"telegram_bot_token={TOKEN}".encode(),
    "empty values": f"DATABASE_URL=\nHEALTH_PORT= # off\n{LINE}\nLOG_LEVEL=''".encode(),
    "filled in above the template's line": f"{LINE}\nTELEGRAM_BOT_TOKEN=\n".encode(),
    "other programs' keys": f'PORT=x\nKEY="open\nbroken line\n{LINE}\nX=${{Y}}'.encode(),
    "another program's long value": f'{LINE}\nNOTE="first\nHEALTH_PORT=1\nlast"'.encode(),
    "a line for a shell": f"unset HTTP_PROXY\n{LINE}".encode(),
    "keys that begin like ours": f"{LINE}\nTELEGRAM_BOT_TOKEN-OLD=x\nhealth_port.a=b".encode(),
    "a comment in another encoding": f"# токен\n{LINE} # бот\n".encode("cp1251"),
}


@pytest.mark.parametrize("saved", SAVED)
def test_env_is_read_as_people_save_it(home, saved):
    (home / ".env").write_bytes(SAVED[saved])
    settings, file = load_settings()
    assert (settings.telegram_token, settings.health_port, file) == (TOKEN, None, home / ".env")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_the_byte_order_mark_tells_how_to_read_a_value(home, encoding):
    (home / ".env").write_bytes("\ufeffDATABASE_URL=sqlite:///игры.db".encode(encoding))
    assert load_settings()[0].database == "sqlite:///игры.db"


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_a_value_is_taken_as_written(home, quote):
    url = r"sqlite:///C:\temp\new\$HOME#1.db"
    (home / ".env").write_text(f"DATABASE_URL={quote}{url}{quote}")
    assert load_settings()[0].database == url


@pytest.mark.parametrize(
    ("line", "named"),
    [
        (b"HEALTH_PORT=eighty", "HEALTH_PORT"),
        (b"HEALTH_PORT=70000", "HEALTH_PORT"),
        (b"LOG_FORMAT=xml", "LOG_FORMAT"),
        (b"TELEGRAM_API_URL=127.0.0.1:8081", "TELEGRAM_API_URL"),
        (b"TELEGRAM_API_URL=http://host:port", "TELEGRAM_API_URL"),
        (b"TELEGRAM_WEBHOOK_SECRET=no spaces hunter2", "TELEGRAM_WEBHOOK_SECRET"),
        (b"DISCORD_SHARD_IDS=0,1", "DISCORD_SHARD_COUNT"),
        (b"DISCORD_SHARD_COUNT=2\nDISCORD_SHARD_IDS=1-2", "DISCORD_SHARD_COUNT"),
        (b"DISCORD_SHARD_IDS=first", "DISCORD_SHARD_IDS"),
        (b'\nTELEGRAM_BOT_TOKEN="hunter2', "line 2"),
        (b"TELEGRAM_BOT_TOKEN: hunter2", "line 1"),
        (b"# mine\r\n\r\nset TELEGRAM_BOT_TOKEN=hunter2", "line 3"),
        (b'TELEGRAM_BOT_TOKEN="hunter2\nOTHER=x"', "line 1"),
        (b"TELEGRAM_BOT_TOKEN:hunter2", "line 1"),
        (b'OTHER="open\nTELEGRAM_BOT_TOKEN="hunter2"', "line 1 .* quotes closed"),
        ("DATABASE_URL=sqlite:///игры.db".encode("cp1251"), "line 1 is not UTF-8"),
        (f"{LINE}\n".encode("utf-16-le"), "line 1 is not UTF-8"),
        (f"{LINE}\n".encode("utf-16-be"), "line 1 is not UTF-8"),
        (b"# bot\r\n" + f"{LINE}\r\n".encode("utf-16-le"), "line 2 is not UTF-8"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line_without_its_value(home, line, named):
    (home / ".env").write_bytes(line)
    with pytest.raises(SettingsError, match=named) as raised:
        load_settings()
    assert not re.search("\n|hunter2", str(raised.value))


def test_the_environment_overrides_the_file(home, monkeypatch):
    (home / ".env").write_text("HEALTH_PORT=1\nLOG_LEVEL=DEBUG\nDISCORD_SHARD_COUNT=8")
    monkeypatch.setenv("HEALTH_PORT", "2")
    monkeypatch.setenv("DISCORD_SHARD_IDS", "0-2, 5")
    settings, _ = load_settings()
    assert (settings.health_port, settings.log_level) == (2, "debug")
    assert settings.discord_shard_ids == (0, 1, 2, 5)


def test_the_template_explains_every_setting_and_changes_none():
    keys = re.findall(r"^#?([A-Z_]+)=", TEMPLATE.read_text(), re.MULTILINE)
    assert set(map(str.lower, keys)) == set(Settings.model_fields)
    assert load_settings(TEMPLATE)[0].model_dump() == Settings().model_dump()


def test_the_template_as_an_env_file_leaves_the_images_own_settings():
    image = re.search("^ENV (.*)", TEMPLATE.with_name("Dockerfile").read_text(), re.MULTILINE)[1]
    passed = re.findall(r"^(\w+)=", TEMPLATE.read_text(), re.MULTILINE)
    assert "HEALTH_PORT=" in image
    assert not set(passed) & set(re.findall(r"(\w+)=", image))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_BOT_TOKEN", TOKEN),
        ("DATABASE_URL", "postgres://ann:p#1@db.example/game?sslmode=require"),
        ("HEALTH_PORT", "9090"),
        ("LOG_LEVEL", "debug"),
        ("https_proxy", "socks5://ann:secret@proxy.example:1080"),
    ],
)
@pytest.mark.parametrize(
    "form",
    ['"{}"', "'{}'", "“{}”", "<{}>", " {} ", "{}\r", "{} # a@b", '"{}" # mine', "{}\u200b\xa0"],
)
def test_a_value_means_the_same_in_the_environment(home, monkeypatch, name, value, form):
    (file := home / "other.env").write_text(f"{name}={form.format(value)}")
    in_file = load_settings(file)[0]
    monkeypatch.setenv(name, form.format(value))
    assert load_settings()[0] == in_file == Settings(**{name.lower(): value})


@pytest.mark.parametrize("empty", ["", " ", '""', "''", " # off", "\r"])
def test_an_empty_variable_leaves_the_files_value(home, monkeypatch, empty):
    (home / ".env").write_text("HEALTH_PORT=1")
    monkeypatch.setenv("HEALTH_PORT", empty)
    assert load_settings()[0].health_port == 1


@pytest.mark.parametrize(
    "url",
    [
        "sqlite:///my games #2.db",
        'sqlite:///ann\'s\xa0"games".db',
        r"sqlite:///C:\new\$HOME.db",
        "postgres://ann:pass #'\xa0word@db.example/game",
    ],
)
def test_a_bare_database_url_in_the_environment_keeps_every_character(monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)
    assert load_settings()[0].database == url


def test_a_comment_after_a_database_file_is_no_part_of_its_name(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "sqlite:////data/game.db  # the volume")
    assert load_settings()[0].database == "sqlite:////data/game.db"


def test_an_open_quote_in_the_environment_is_named(monkeypatch):
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", '"hunter2')
    with pytest.raises(SettingsError, match="environment, TELEGRAM_BOT_TOKEN") as raised:
        load_settings()
    assert "hunter2" not in str(raised.value)


def test_owners_are_pairs_of_a_platform_and_an_id():
    owners = Settings(owner="Telegram: 12, discord:34,console:Ann Lee,").owners
    assert owners == {("telegram", "12"), ("discord", "34"), ("console", "Ann Lee")}
    assert Settings().owners == frozenset()


@pytest.mark.parametrize(
    "value", ["12", "slack:12", "console:", "telegram:@ann", "telegram:-100", "discord:1 2"]
)
def test_a_bad_owner_is_named(tmp_path, value):
    (file := tmp_path / ".env").write_text(f"OWNER={value}")
    with pytest.raises(SettingsError, match=r"OWNER is wrong: .*(telegram|discord):"):
        load_settings(file)
