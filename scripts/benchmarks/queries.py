"""Single questions: uncached, cached, and the first of a new process."""

import json
import sqlite3
import subprocess
import sys
from collections.abc import Sequence
from contextlib import closing

import numpy as np
from gensim.models import KeyedVectors
from threadpoolctl import threadpool_limits

from common import database

from . import samples
from .measure import Arguments, ask, compare, comparisons, fastest, seconds
from .workload import CORPUS, SMALL, Workload

CALLS = 200
PEER_VECTORS = 100_000
LOOKUPS = 20_000


def most_similar(dimensions: int) -> float:
    vectors = KeyedVectors(dimensions)
    names = [str(number) for number in range(PEER_VECTORS)]
    vectors.add_vectors(names, np.random.default_rng(1).random((len(names), dimensions), "float32"))
    asked = names[:50]
    with threadpool_limits(1):
        return fastest(lambda: [vectors.most_similar(name) for name in asked]) / len(asked)


def uncached(sql: str, calls: Sequence[Arguments]) -> float:
    """A connection remembers its calls, so each run has a new one."""

    def once() -> float:
        with closing(database.connect()) as db:
            return seconds(ask, db, sql, calls) / len(calls)

    return min(once() for _ in range(3))


def against_most_similar(work: Workload) -> None:
    with closing(database.connect()) as db:
        dimensions = json.loads(db.execute("SELECT scale_info()").fetchone()[0])["dimensions"]
    peer = most_similar(dimensions)
    notes = f"{PEER_VECTORS:,} vectors of {dimensions} dimensions, as ours have; one core"
    count = work.sized(CALLS)
    members = uncached("SELECT * FROM scale_members(?, ?)", samples.pairs(count))
    compare("Uncached `scale_members`", members, "gensim `most_similar`", peer, 1, notes)
    order = uncached("SELECT * FROM scale_order(?)", samples.word_lists(count, 8))
    compare("`scale_order` of 8 words", order, "gensim `most_similar`", peer, 1)


def against_index(
    db: sqlite3.Connection, name: str, join: str, pairs: list[tuple[str, str]], count: int
) -> None:
    """`join` looks up rows `found` for each `asked`. Python's cost per row would hide ours."""
    db.execute("CREATE TEMP TABLE asked(a TEXT, b TEXT)")
    db.executemany("INSERT INTO asked VALUES (?, ?)", pairs)
    source = f"FROM asked CROSS JOIN {join}"
    columns = [column[0] for column in db.execute(f"SELECT found.* {source} LIMIT 0").description]
    db.execute(f"CREATE TEMP TABLE plain AS SELECT a, b, found.* {source}")
    db.execute("CREATE INDEX temp.by_pair ON plain(a, b)")
    repeated = pairs * (count // len(pairs))
    db.executemany("INSERT INTO asked VALUES (?, ?)", repeated)
    select = "SELECT " + ", ".join(f"count(found.{column})" for column in columns)
    ours = fastest(ask, db, f"{select} {source}")
    peer = fastest(ask, db, f"{select} FROM asked CROSS JOIN plain found USING (a, b)")
    lookups = len(pairs) + len(repeated)
    compare(name, ours / lookups, "Indexed SELECT", peer / lookups, 1 / 3, "A look-up in a join")


def cached(work: Workload) -> None:
    for name, join in (
        ("Cached `scale_members`", "scale_members(a, b, {}) found"),
        ("`scale_lexicon` by word", "scale_lexicon({}) found ON found.word = a"),
    ):
        for corpus, argument, suffix in ((None, "NULL", ""), (CORPUS, f"'{CORPUS}'", ", corpus")):
            with closing(database.connect(work.trained(SMALL).path)) as db:
                db.execute("PRAGMA temp_store = MEMORY")
                pairs = samples.end_pairs(samples.read_scales(db, corpus))[: work.sized(CALLS)]
                against_index(db, name + suffix, join.format(argument), pairs, work.sized(LOOKUPS))


def first_answers() -> None:
    def launch(*command: str) -> float:
        return fastest(subprocess.check_output, command, runs=10)

    peer = launch(sys.executable, "-c", "import vaderSentiment.vaderSentiment")
    for name, sql in (
        ("iqap_answer", "SELECT iqap_answer('Was it good?', 'It was excellent.')"),
        ("scale_members", "SELECT * FROM scale_members('warm', 'hot')"),
    ):
        ours = launch("sqlite3", ":memory:", f'.load "{database.LIBRARY}"', sql)
        notes = "Starting the sqlite3 shell counts; VADER reads no lexicon and scores nothing"
        compare(f"`.load` and `{name}`", ours, "Python importing VADER", peer, 3, notes)


def run(work: Workload) -> None:
    comparisons("Queries")
    against_most_similar(work)
    cached(work)
    first_answers()
