"""Loads sqlite-scales, a SQLite extension that knows how strong words are."""

import sqlite3
from pathlib import Path

__all__ = ["load", "loadable_path"]


def loadable_path() -> str:
    """The library's path without its suffix, as `load_extension` and `.load` take it."""
    return str(Path(__file__).with_name("scales"))


def load(conn: sqlite3.Connection) -> None:
    """Adds the extension to `conn`, after `conn.enable_load_extension(True)`."""
    conn.load_extension(loadable_path())
