"""Settings, from the environment or a `.env` file in the current folder."""

import os
from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


def full_path(typed: str | Path) -> Path:
    """As in a shell, a `~` that names nobody's home stays as it is. `Path` would raise."""
    return Path(os.path.expanduser(typed)).absolute()  # noqa: PTH111


ENV_FILE = Path(".env")

FullPath = Annotated[Path, AfterValidator(full_path)]


class HostSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=ENV_FILE, env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr | None = None
    firemission_units: FullPath | None = (
        None  # a folder or a .zip of MegaMek's unit files and boards
    )
    firemission_shards: str | None = None  # like 0-3/8, where several processes share the bot
    firemission_db: FullPath = Field(
        default_factory=lambda: user_data_path("firemission", appauthor=False) / "games.sqlite3"
    )


class _WithStrays(HostSettings):
    model_config = SettingsConfigDict(extra="allow")


def given_names() -> set[str]:
    """Of all that is set, in the environment or the file, whether or not it is a setting."""
    return {name.upper() for name in (*os.environ, *_WithStrays().model_fields_set)}


def history_path(database: Path) -> Path:
    """Where the terminal keeps the lines that were typed."""
    return database.with_suffix(".history")


def preview_path(database: Path) -> Path:
    """Where the preview keeps its games, apart from the real ones."""
    return database.with_stem(f"{database.stem}-preview")
