"""Settings, from the environment or a `.env` file in the current folder."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr | None = None
    firemission_units: Path | None = None  # a folder or a .zip of MegaMek unit files
    firemission_shards: str | None = None  # like 0-3/8, where several processes share the bot
    firemission_db: Path = Field(
        default_factory=lambda: user_data_path("firemission", appauthor=False) / "games.sqlite3"
    )
