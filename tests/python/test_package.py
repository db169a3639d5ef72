"""The wheel, by itself and under pandas, sqlite-utils and Datasette."""

import json
import subprocess
import sys
from importlib import metadata, resources
from pathlib import Path
from urllib.parse import urlencode

import pandas as pd
import pytest

import sqlite_scales

ORDER = "SELECT word FROM scale_order('glossish, dirty, clean', 'stays')"
ORDERED = [{"word": "dirty"}, {"word": "clean"}, {"word": "glossish"}]


def run(module, *arguments):
    command = [sys.executable, "-m", module, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def ask_datasette(sql):
    query = urlencode({"sql": sql, "_shape": "array"})
    return json.loads(run("datasette", "stays.db", "--get", f"/stays.json?{query}").stdout)


@pytest.fixture
def trained(db, reviews):
    db.executescript("""
        CREATE VIRTUAL TABLE stays USING scale_corpus;
        INSERT INTO stays(rowid, text, rating) SELECT id, body, stars FROM reviews;
        SELECT scale_train('stays');""")


def test_the_package_is_typed_and_has_the_version_of_its_library(db):
    assert (resources.files(sqlite_scales) / "py.typed").is_file()
    (info,) = db.execute("SELECT scale_info()").fetchone()
    assert json.loads(info)["version"] == metadata.version("sqlite-scales")


def test_the_wheel_carries_its_shared_libraries():
    library = sqlite_scales.loadable_path() + ".so"
    needed = subprocess.check_output(["ldd", library], text=True).splitlines()
    for name in ("libicuuc", "libicui18n", "libicudata", "libglpk"):
        (line,) = (line for line in needed if line.strip().startswith(name))
        assert "sqlite_scales.libs" in line
    assert not any("libsqlite3" in line for line in needed)


def test_pandas_writes_a_corpus_and_reads_answers(db, reviews):
    db.execute("CREATE VIRTUAL TABLE stays USING scale_corpus")
    frame = pd.DataFrame([*reviews, ("Unrated.", None)], columns=["text", "rating"])
    frame.to_sql("stays", db, if_exists="append", index=False)
    db.execute("SELECT scale_train('stays')")
    pd.testing.assert_frame_equal(pd.read_sql("SELECT text, rating FROM stays", db), frame)
    assert pd.read_sql(ORDER, db).to_dict("records") == ORDERED


def test_sqlite_utils_finds_the_plugin(trained):
    assert json.loads(run("sqlite_utils", "stays.db", ORDER).stdout) == ORDERED


def test_datasette_finds_the_plugin(trained):
    assert ask_datasette(ORDER) == ORDERED


def test_datasette_visitors_can_neither_load_nor_import(trained):
    Path("vectors.txt").write_text("good 1 0\n")
    assert "not authorized" in ask_datasette("SELECT load_extension('absent')")["error"]
    refusal = ask_datasette("SELECT scale_import('stays', 'vectors', 'vectors.txt')")
    assert "readonly database" in refusal["error"]
