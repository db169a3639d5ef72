"""Trains one corpus on JSON Lines files, parsing and counting on a Dask cluster.

Each line is {"text": ..., "rating": ...}. docs/sharding.md says what runs where.
"""

import argparse
import json
import sqlite3
import tempfile
from collections import deque
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import dask.bag
from dask.delayed import delayed
from distributed import Client

import sqlite_scales

# Dask gives a task one thread. Vectors and scales need all of the text, so they come last.
COUNT_ONLY = json.dumps({"vectors": "keep", "discover": False, "threads": 1, "progress": False})


def create_corpus(database: str, corpus: str) -> sqlite3.Connection:
    """Leaves a transaction open, so that a failed run leaves no half-filled corpus."""
    db = sqlite3.connect(database, isolation_level=None)
    db.enable_load_extension(True)
    sqlite_scales.load(db)
    db.execute("BEGIN")
    name = corpus.replace('"', '""')
    db.execute(f'CREATE VIRTUAL TABLE "{name}" USING scale_corpus')
    return db


def count_shard(lines: Iterable[str]) -> bytes:
    """Returns the shard as a database image. It leaves nothing behind, so Dask may run it again."""
    records = (json.loads(line) for line in lines if line.strip())
    with closing(create_corpus(":memory:", "shard")) as db:
        db.executemany(
            "INSERT INTO shard(text, rating) VALUES (?, ?)",
            ((record["text"], record.get("rating")) for record in records),
        )
        db.execute("SELECT scale_train('shard', ?)", (COUNT_ONLY,))
        db.commit()
        return db.serialize()


def merge_shards(
    db: sqlite3.Connection, corpus: str, client: Client, files: list[str], shard_size: str
) -> None:
    """Merges in the order of the input, so that rowids are those of a single run."""
    blocks = dask.bag.read_text(files, blocksize=shard_size, encoding="utf-8-sig").to_delayed()
    shards = deque(client.compute([delayed(count_shard)(block) for block in blocks]))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "shard.db")
        while shards:
            path.write_bytes(shards.popleft().result())
            db.execute("SELECT scale_import(?, 'shard', ?)", (corpus, str(path)))
    db.commit()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database")
    parser.add_argument("corpus", help="the scale_corpus table to create")
    parser.add_argument("files", nargs="+", help="paths or URLs that every worker can read")
    parser.add_argument("--scheduler", help="its address; by default, a cluster on this machine")
    parser.add_argument("--shard-size", default="16MB", help="input for one task (default: 16MB)")
    args = parser.parse_args()

    with closing(create_corpus(args.database, args.corpus)) as db:
        local = {} if args.scheduler else {"dashboard_address": "127.0.0.1:8787"}
        with Client(args.scheduler, **local) as client:
            merge_shards(db, args.corpus, client, args.files, args.shard_size)
        print(db.execute("SELECT scale_train(?)", (args.corpus,)).fetchone()[0])


if __name__ == "__main__":
    main()
