"""These tests use the installed wheel; scripts/test-python builds and installs it."""

import sqlite3
from contextlib import closing

import pytest

import sqlite_scales


@pytest.fixture(autouse=True)
def outside_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def db(tmp_path):
    """A connection to stays.db in the test's folder, with the extension loaded."""
    with closing(sqlite3.connect(tmp_path / "stays.db")) as conn:
        conn.enable_load_extension(True)
        sqlite_scales.load(conn)
        yield conn


@pytest.fixture
def reviews(db, pytestconfig):
    """Makes the table `reviews` in `db`, and returns its texts and ratings."""
    db.executescript((pytestconfig.rootpath / "fixtures/reviews.sql").read_text())
    return db.execute("SELECT body, stars FROM reviews ORDER BY id").fetchall()
