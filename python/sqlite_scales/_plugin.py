"""The hook that sqlite-utils and Datasette both call on each new connection."""

import sqlite3

from sqlite_scales import load


def prepare_connection(conn: sqlite3.Connection) -> None:
    # Left enabled, loading would be open to any SQL that the host runs.
    conn.enable_load_extension(True)
    try:
        load(conn)
    finally:
        conn.enable_load_extension(False)
