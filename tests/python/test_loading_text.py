"""Runs the commands of docs/loading-text.md on files as people save them."""

import csv
import io
import json
import lzma
import re
import subprocess
from pathlib import Path

import pytest

import sqlite_scales

PAGE = (Path(__file__).parents[2] / "docs/loading-text.md").read_text()
ROWS = [
    ('The room was "spotless", truly; a \\ and a | too.', 5),
    ("The café was good,\nbut not great.", 3.5),
    ("It wasn’t clean", None),
]
RECORDS = [{"text": text, "rating": rating} for text, rating in ROWS]
JSON_LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)

as_saved = pytest.mark.parametrize(
    "save",
    [
        pytest.param(lambda text: text, id="plain"),
        pytest.param(lambda text: "\ufeff" + text, id="bom"),
        pytest.param(lambda text: re.sub(r"(?<!good,)\n", "\r\n", text), id="crlf"),
        pytest.param(lambda text: text.rstrip("\n"), id="no-last-newline"),
        pytest.param(lambda text: text.replace("\n", "\n\n", 1) + "\r\n \n", id="blank-lines"),
    ],
)


@pytest.fixture(autouse=True)
def library_where_the_page_expects_it(tmp_path):
    (tmp_path / "build").symlink_to(Path(sqlite_scales.loadable_path()).parent)


def command(heading):
    return re.search(rf"## {heading}\n.*?```sh\n(.*?)```", PAGE, re.DOTALL)[1]


def run(script):
    return subprocess.run(script, shell=True, capture_output=True, text=True)


def load(db, script):
    result = run(script)
    assert result.returncode == 0, result.stderr
    return db.execute("SELECT text, rating FROM stays").fetchall()


def as_csv(rows, **dialect):
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n", **dialect)
    writer.writerows([("rating", "text"), *((rating, text) for text, rating in rows)])
    return out.getvalue()


@as_saved
def test_csv(db, save):
    Path("reviews.csv").write_text(save(as_csv(ROWS)))
    assert load(db, command("From a CSV file")) == ROWS


@pytest.mark.parametrize(
    ("form", "content"),
    [
        ("Semicolons", as_csv(ROWS, delimiter=";").encode()),
        ("Tabs", as_csv(ROWS, delimiter="\t").encode()),
        ("Two lines above the header", ("Guest reviews\n\n" + as_csv(ROWS)).encode()),
        ("CR line ends", as_csv(ROWS).replace("\n", "\r").encode()),
        ("UTF-16", as_csv(ROWS).encode("utf-16")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_csv_is_refused_until_the_command_is_changed(db, form, content):
    Path("reviews.csv").write_bytes(content)
    usual = command("From a CSV file")
    assert "no such column: text" in run(usual).stderr
    change = re.search(rf"\| {form} \| `(.*)` \|", PAGE)[1].replace("\\|", "|")
    assert load(db, re.sub(r"'\.import .*?'", lambda _: change, usual)) == ROWS


def test_a_bad_rating_is_named_and_nothing_is_loaded(db):
    Path("reviews.csv").write_text(as_csv([*ROWS, ("Fine", "4,5")]))
    result = run(command("From a CSV file"))
    assert result.returncode != 0
    assert "row 4: the rating '4,5'" in result.stderr
    assert db.execute("SELECT count(*) FROM stays").fetchone() == (0,)


@as_saved
def test_json_lines(db, save):
    Path("reviews.jsonl").write_text(save(JSON_LINES))
    assert load(db, command("From JSON Lines")) == ROWS


def test_compressed_json_lines(db):
    Path("reviews.jsonl.xz").write_bytes(lzma.compress(JSON_LINES.encode()))
    pipe = re.search(r'`("\|xzcat .*?")`', PAGE)[1]
    assert load(db, command("From JSON Lines").replace("reviews.jsonl", pipe)) == ROWS


@as_saved
def test_json_array(db, save):
    Path("reviews.json").write_text(save(json.dumps(RECORDS, indent=2) + "\n"))
    assert load(db, command("From a JSON array")) == ROWS


def test_folder(db):
    Path("notes/old.txt").mkdir(parents=True)
    Path("notes/b.TXT").write_text("\ufeffSecond,\r\nwrapped.")
    Path("notes/a café.txt").write_text("First.")
    Path("notes/old.txt/c.txt").write_text("Third.")
    Path("notes/empty.txt").touch()
    Path("notes/photo.jpg").write_bytes(b"\xff\xd8")
    texts = [text for text, _ in load(db, command("From a folder of text files")) if text]
    assert texts == ["First.", "Second,\r\nwrapped.", "Third."]


def test_loads_add_up_and_train(db):
    Path("reviews.csv").write_text(as_csv(ROWS))
    Path("reviews.jsonl").write_text(JSON_LINES)
    load(db, command("From a CSV file"))
    assert load(db, command("From JSON Lines")) == ROWS * 2
    assert json.loads(run(command("Training")).stdout)["parsed_documents"] == 6
