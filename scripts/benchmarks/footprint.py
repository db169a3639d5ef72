"""Memory and disk."""

import json
from collections.abc import Sequence
from contextlib import closing
from itertools import chain

from common import database, report

from . import samples
from .measure import ask, duration, figure, in_new_process, megabytes, memory, speed, verdict
from .workload import CORPUS, LARGE, SMALL, THREADS, Trained, Workload

CONNECTIONS = 50
EMBEDDING_TABLES = [f"{CORPUS}_{name}" for name in ("vectors", "contexts", "networks")]


def added_memory(texts: Sequence[str], pairs: Sequence[tuple[str, str]]) -> list[tuple[int, int]]:
    """All and private resident bytes, after one connection has worked hard and after many have."""
    resident, private = memory("VmRSS"), memory("RssAnon")
    connections, readings = [], []
    for number in range(CONNECTIONS):
        db = database.connect()
        connections.append(db)
        step = CONNECTIONS if number else 1
        ask(db, "SELECT count(*) FROM scale_mentions(?)", list(zip(texts[number::step])))
        ask(db, "SELECT count(*) FROM scale_members(?, ?)", pairs[number::step])
        ask(db, "SELECT iqap_answer(?, ?)", pairs[number::step])
        ask(db, "SELECT count(*) FROM scale_substitutes('It is ' || ?1, ?1)", [("good",)])
        readings.append((memory("VmRSS") - resident, memory("RssAnon") - private))
    return readings


def built_in(work: Workload) -> None:
    readings = in_new_process(added_memory, work.texts(100_000), samples.pairs(work.sized(200)))
    title = "Memory that the library and built-in English add, after mixed queries"
    report.heading(title, "Connections", "Resident", "Of which private", "Target")
    for count in (1, CONNECTIONS):
        resident, private = readings[count - 1]
        target = verdict("Under 40 MB", resident < 40e6)
        report.row(count, megabytes(resident), megabytes(private), target)


def training_heading(title: str) -> None:
    report.heading(
        f"{title}, {THREADS} threads",
        "Words",
        "Vocabulary",
        "Time",
        "Speed",
        "Peak memory, with Python's",
        "Text",
        "Database, embeddings aside",
        "Embeddings",
    )


def training_row(corpus: Trained) -> None:
    with closing(database.connect(corpus.path)) as db:
        (info,) = db.execute("SELECT scale_info(?)", (CORPUS,)).fetchone()
        (text,) = db.execute(f"SELECT sum(length(CAST(text AS BLOB))) FROM {CORPUS}").fetchone()
        sizes = dict(db.execute("SELECT name, sum(pgsize) FROM dbstat GROUP BY name"))
    embeddings = sum(sizes[table] for table in EMBEDDING_TABLES)
    growth = (sum(sizes.values()) - embeddings) / text
    report.row(
        f"{corpus.words:,}",
        f"{json.loads(info)['vocabulary']:,}",
        duration(corpus.seconds),
        speed(corpus.seconds / corpus.words),
        f"{megabytes(corpus.peak_memory)} ({verdict('under 2 GB', corpus.peak_memory < 2e9)})",
        megabytes(text),
        f"{figure(growth)}x the text ({verdict('under 2.5x', growth < 2.5)})",
        megabytes(embeddings),
    )


def run(work: Workload) -> None:
    built_in(work)
    training_heading("Training at 1x and 10x")
    for words in (SMALL, LARGE):
        training_row(work.trained(words))


def all_corpora(work: Workload) -> None:
    training_heading("Training all the corpora together")
    words = work.scale * 20e6 if work.scale < 1 else float("inf")  # Of each corpus.
    corpora = (
        database.documents(work.data, name, words) for name in database.corpus_names(work.data)
    )
    training_row(work.train_on(chain.from_iterable(corpora)))
