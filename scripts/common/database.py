"""Connections with the extension loaded, and the corpora of a data folder."""

import json
import lzma
import os
import sqlite3
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = Path(os.environ.get("SCALES_LIBRARY", ROOT / "build/scales.so"))
Document = tuple[str, float | None]

# Built-in English leaves out every tenth hotel review, so that there are unseen ones to test it on.
HELD_OUT_EVERY = 10


def connect(path: Path | str = ":memory:") -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None)
    db.enable_load_extension(True)
    db.load_extension(str(LIBRARY))
    return db


def corpus_names(data: Path) -> list[str]:
    return sorted(path.name.split(".")[0] for path in (data / "corpora").glob("*.jsonl.xz"))


def documents(data: Path, name: str, words: float = float("inf")) -> Iterator[Document]:
    """The corpus from its start, until it has given about that many words."""
    with lzma.open(data / "corpora" / f"{name}.jsonl.xz", "rt", encoding="utf-8") as lines:
        for line in lines:
            if words <= 0:
                return
            record = json.loads(line)
            if words != float("inf"):
                words -= len(record["text"].split())
            yield record["text"], record.get("rating")


def insert(db: sqlite3.Connection, corpus: str, rows: Iterable[Document]) -> None:
    db.execute("BEGIN")
    db.execute(f"CREATE VIRTUAL TABLE IF NOT EXISTS {corpus} USING scale_corpus")
    db.executemany(f"INSERT INTO {corpus}(text, rating) VALUES (?, ?)", rows)
    db.execute("COMMIT")


def train(db: sqlite3.Connection, corpus: str, **options: Any) -> dict[str, Any]:
    (summary,) = db.execute("SELECT scale_train(?, ?)", (corpus, json.dumps(options))).fetchone()
    return dict(json.loads(summary))
