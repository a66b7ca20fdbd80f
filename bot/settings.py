"""The owner's settings, from the environment or .env. `.env.example` explains each."""

import hashlib
import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import quote, unquote, unquote_plus, urlsplit

import platformdirs
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    model_validator,
)

from bot.envfile import read_env, read_environment
from bot.proxies import password_in

APP = "number-labyrinth"


class SettingsError(Exception):
    """A setting is wrong. The message is one line, and never holds the value."""


def _web_address(url: str) -> str:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if url and (not valid or " " in url or not url.isprintable()):
        raise ValueError("it should be an address that begins with http:// or https://")
    return url


def _board_address(url: str) -> str:
    if "@" in urlsplit(url).netloc or re.search("[?#{}]", url):
        raise ValueError("it should have no login, ? or #, as in https://play.example.org")
    return url and f"{url.rstrip('/')}/"


def _shard_ids(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    ids: list[int] = []
    for part in re.split(r"[,\s]+", value.strip("[] ")):
        if not (match := re.fullmatch(r"([0-9]{1,4})(?:-([0-9]{1,4}))?", part)):
            raise ValueError("it should be numbers such as 0,1 or a range such as 0-3")
        ids += range(int(match[1]), int(match[2] or match[1]) + 1)
    if not ids:
        raise ValueError("a range should run upwards, such as 0-3")
    return tuple(sorted(set(ids)))


def _owners(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    owners = []
    for part in filter(str.strip, value.split(",")):
        platform, _, user = map(str.strip, part.partition(":"))
        platform = platform.lower()
        if platform not in ("telegram", "discord", "console") or not user:
            raise ValueError(
                "it should be a list such as telegram:123,discord:456,console:ann. Or remove it, "
                "and `labyrinth setup` finds the owner"
            )
        if platform != "console" and ":" in user:
            raise ValueError("put a comma between one owner and the next")
        if platform != "console" and not re.fullmatch("[1-9][0-9]{0,19}", user):
            raise ValueError(
                f"{platform}: takes a user's number, not a name. Remove it, and "
                "`labyrinth setup` finds the number"
            )
        owners.append((platform, user))
    return tuple(dict.fromkeys(owners))


_Address = Annotated[str, AfterValidator(_web_address)]
_Port = Annotated[int, Field(ge=1, le=65535)]
_lower = BeforeValidator(lambda value: str(value).strip().lower())


class Settings(BaseModel):
    """All of the settings. An empty value counts as none."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    telegram_bot_token: SecretStr = SecretStr("")
    discord_bot_token: SecretStr = SecretStr("")
    owner: Annotated[tuple[tuple[str, str], ...], BeforeValidator(_owners)] = ()
    database_url: SecretStr = SecretStr("")
    daily_backups: Annotated[int, Field(ge=0, le=28)] = 7
    telegram_api_url: _Address = "https://api.telegram.org"
    telegram_webhook_url: _Address = ""
    telegram_webhook_secret: SecretStr = SecretStr("")
    telegram_webhook_host: str = "127.0.0.1"
    telegram_webhook_port: _Port = 8080
    discord_shard_count: Annotated[int, Field(ge=1)] | None = None
    discord_shard_ids: Annotated[tuple[int, ...], BeforeValidator(_shard_ids)] = ()
    web_url: Annotated[_Address, AfterValidator(_board_address)] = ""
    web_host: str = "127.0.0.1"
    web_port: _Port = 8765
    web_guests: bool | None = None
    web_guest_days: Annotated[int, Field(ge=1, le=36_500)] = 365
    https_proxy: SecretStr = SecretStr("")
    http_proxy: SecretStr = SecretStr("")
    all_proxy: SecretStr = SecretStr("")
    no_proxy: str = ""
    health_host: str = "127.0.0.1"
    health_port: _Port | None = None
    log_level: Annotated[Literal["debug", "info", "warning", "error"], _lower] = "info"
    log_format: Annotated[Literal["plain", "json"], _lower] = "plain"

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if any(shard >= (self.discord_shard_count or 0) for shard in self.discord_shard_ids):
            raise ValueError("DISCORD_SHARD_IDS needs a DISCORD_SHARD_COUNT above all of them")
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", self.webhook_secret):
            raise ValueError("TELEGRAM_WEBHOOK_SECRET takes up to 256 letters, digits, _ and -")
        return self

    @property
    def telegram_token(self) -> str:
        """The token, or empty."""
        return self.telegram_bot_token.get_secret_value().strip()

    @property
    def discord_token(self) -> str:
        """The token, or empty."""
        return self.discord_bot_token.get_secret_value().strip()

    @property
    def tokens(self) -> dict[str, str]:
        """The tokens that are set, by platform."""
        both = {"telegram": self.telegram_token, "discord": self.discord_token}
        return {platform: token for platform, token in both.items() if token}

    @property
    def owners(self) -> frozenset[tuple[str, str]]:
        """Who runs the bot, each as a platform and a user's id there."""
        return frozenset(self.owner)

    @property
    def is_hosted(self) -> bool:
        """Whether there is anything to serve to others: a bot, or a board with an address."""
        return bool(self.telegram_token or self.discord_token or self.web_url)

    @property
    def admits_guests(self) -> bool:
        """Whether the web board takes guests. A hosted one does only if its owner says so."""
        return not self.is_hosted if self.web_guests is None else self.web_guests

    @property
    def local_web_address(self) -> str:
        """Where this machine opens the web board."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.web_host, self.web_host)
        return f"http://{f'[{host}]' if ':' in host else host}:{self.web_port}/"

    @property
    def webhook_secret(self) -> str:
        """The chosen secret, or one that every process derives alike from the token."""
        derived = hashlib.sha256(f"webhook {self.telegram_token}".encode(errors="replace"))
        return self.telegram_webhook_secret.get_secret_value() or derived.hexdigest()

    @property
    def database(self) -> str:
        """The database's URL, by default a file in the user's data folder."""
        default = platformdirs.user_data_path(APP, appauthor=False) / "labyrinth.db"
        return self.database_url.get_secret_value().strip() or f"sqlite:///{default}"

    @property
    def proxies(self) -> dict[str, str]:
        """The proxy variables that are set, by their names in capitals."""
        values = {
            "HTTPS_PROXY": self.https_proxy.get_secret_value(),
            "HTTP_PROXY": self.http_proxy.get_secret_value(),
            "ALL_PROXY": self.all_proxy.get_secret_value(),
            "NO_PROXY": self.no_proxy,
        }
        return {name: value for name, value in values.items() if value}

    @property
    def secrets(self) -> list[str]:
        """What must never be logged."""
        written = [
            *re.findall(r"://[^:/]*:(.*)@", self.database),
            *re.findall(r"[?&](?:ssl)?password=([^&]*)", self.database),
            *map(password_in, self.proxies.values()),
        ]
        plain = [*map(unquote, written), *map(unquote_plus, written)]
        escaped = [quote(password, safe="", errors="replace") for password in plain]
        tokens = [self.telegram_token, self.discord_token, self.webhook_secret]
        return [*tokens, *written, *plain, *escaped]


def env_file_places() -> list[Path]:
    """Where .env is looked for, in order."""
    return [Path.cwd() / ".env", platformdirs.user_config_path(APP, appauthor=False) / ".env"]


def find_env_file() -> Path | None:
    """The first .env that there is."""
    # Unlike Path's, this test passes over a folder that may not be entered, such as another's HOME.
    return next(filter(os.path.isfile, env_file_places()), None)


def load_settings(env_file: Path | None = None) -> tuple[Settings, Path | None]:
    """The settings, and the file that they came from, if any."""
    file = env_file or find_env_file()
    try:
        values = read_env(file.read_bytes(), Settings.model_fields) if file else {}
    except OSError as error:
        raise SettingsError(f"Cannot read {error.filename}: {error.strerror}") from None
    except ValueError as error:
        raise SettingsError(f"In {file}, {error}") from None
    try:
        values |= read_environment(os.environ, Settings.model_fields)
    except ValueError as error:
        raise SettingsError(f"In the environment, {error}") from None
    try:
        return Settings.model_validate(values), file and file.absolute()
    except ValidationError as error:
        first = error.errors()[0]
        why = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise SettingsError(
            f"{str(first['loc'][0]).upper()} is wrong: {why}" if first["loc"] else why
        ) from None
