"""The texts and trained corpora that the parts share. Each is made once, when first asked for."""

import json
import shutil
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from common import database

from .measure import in_new_process, memory, seconds

THREADS = 2
SMALL, MEDIUM, LARGE = 1_000_000, 3_000_000, 10_000_000  # Words.
CORPUS = "texts"


def count_words(texts: Iterable[str]) -> int:
    """Words are what spaces separate, for ours and the peers alike."""
    return sum(len(text.split()) for text in texts)


def train(db: sqlite3.Connection, **options: Any) -> float:
    return seconds(database.train, db, CORPUS, **{"threads": THREADS, "progress": False} | options)


def measure_training(path: Path, options: dict[str, Any]) -> tuple[float, int]:
    with closing(database.connect(path)) as db:
        return train(db, **options), memory("VmHWM")


@dataclass(frozen=True)
class Trained:
    path: Path
    words: int
    insert_seconds: float
    seconds: float
    peak_memory: int

    def copy(self) -> sqlite3.Connection:
        """A database that may be changed."""
        return database.connect(shutil.copy(self.path, tempfile.mkdtemp(dir=self.path.parent)))


@dataclass(eq=False)
class Workload:
    data: Path
    folder: Path
    scale: float
    spacy_model: Path | None
    corpora: dict[str, Trained] = field(default_factory=dict)

    def sized(self, amount: int) -> int:
        return max(1, round(amount * self.scale))

    def documents(self, words: int, name: str = "hotels") -> Iterator[database.Document]:
        return database.documents(self.data, name, self.sized(words))

    def texts(self, words: int, name: str = "hotels") -> list[str]:
        return [text for text, _ in self.documents(words, name)]

    def trained(self, words: int, name: str = "hotels", **options: Any) -> Trained:
        key = json.dumps([words, name, options])
        if key not in self.corpora:
            self.corpora[key] = self.train_on(self.documents(words, name), **options)
        return self.corpora[key]

    def train_on(self, documents: Iterable[database.Document], **options: Any) -> Trained:
        path = Path(tempfile.mkdtemp(dir=self.folder)) / "corpus.db"
        rows = list(documents)
        with closing(database.connect(path)) as db:
            inserting = seconds(database.insert, db, CORPUS, rows)
        words = count_words(text for text, _ in rows)
        return Trained(path, words, inserting, *in_new_process(measure_training, path, options))
