"""The owner's settings, from the environment or .env. `.env.example` explains each."""

import hashlib
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import unquote, urlsplit

import platformdirs
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict

from bot.envfile import read_env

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


_Address = Annotated[str, AfterValidator(_web_address)]
_Port = Annotated[int, Field(ge=1, le=65535)]
_lower = BeforeValidator(lambda value: str(value).strip().lower())


class Settings(BaseSettings):
    """All of the settings. An empty value counts as none."""

    model_config = SettingsConfigDict(env_ignore_empty=True, str_strip_whitespace=True)

    telegram_bot_token: SecretStr = SecretStr("")
    discord_bot_token: SecretStr = SecretStr("")
    database_url: SecretStr = SecretStr("")
    telegram_api_url: _Address = "https://api.telegram.org"
    telegram_webhook_url: _Address = ""
    telegram_webhook_secret: SecretStr = SecretStr("")
    telegram_webhook_host: str = "127.0.0.1"
    telegram_webhook_port: _Port = 8080
    discord_shard_count: Annotated[int, Field(ge=1)] | None = None
    discord_shard_ids: Annotated[tuple[int, ...], NoDecode, BeforeValidator(_shard_ids)] = ()
    health_host: str = "127.0.0.1"
    health_port: _Port | None = None
    log_level: Annotated[Literal["debug", "info", "warning", "error"], _lower] = "info"
    log_format: Annotated[Literal["plain", "json"], _lower] = "plain"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """The file's values come in as arguments, and the environment overrides them."""
        return env_settings, init_settings

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.discord_shard_ids and max(self.discord_shard_ids) >= (
            self.discord_shard_count or 0
        ):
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
    def secrets(self) -> list[str]:
        """What must never be logged."""
        passwords = re.findall(r"://[^:/]*:(.*)@", self.database)
        tokens = [self.telegram_token, self.discord_token, self.webhook_secret]
        return [*tokens, *passwords, *map(unquote, passwords)]


def env_file_places() -> list[Path]:
    """Where .env is looked for, in order."""
    return [Path.cwd() / ".env", platformdirs.user_config_path(APP, appauthor=False) / ".env"]


def load_settings(env_file: Path | None = None) -> tuple[Settings, Path | None]:
    """The settings, and the file that they came from, if any."""
    try:
        file = env_file or next((path for path in env_file_places() if path.is_file()), None)
        values: dict[str, Any] = read_env(file.read_bytes(), Settings.model_fields) if file else {}
    except OSError as error:
        raise SettingsError(f"Cannot read {error.filename}: {error.strerror}") from None
    except ValueError as error:
        raise SettingsError(f"In {file}, {error}") from None
    try:
        return Settings(**values), file and file.absolute()
    except ValidationError as error:
        first = error.errors()[0]
        why = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise SettingsError(
            f"{str(first['loc'][0]).upper()} is wrong: {why}" if first["loc"] else why
        ) from None
