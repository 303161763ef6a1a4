"""The games' figures and rule texts, as TOML. The rules validate what they read."""

import tomllib
from importlib.resources import files
from typing import Any


def read(path: str) -> dict[str, Any]:
    """Return the content of one file, such as `battletech/weapons.toml`."""
    return tomllib.loads(text(path))


def text(path: str) -> str:
    return files(__name__).joinpath(path).read_text(encoding="utf-8")
