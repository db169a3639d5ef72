"""Runs examples/train_with_dask.py against a cluster on the loopback interface."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import Client, LocalCluster, WorkerPlugin

DRIVER = Path(__file__).parents[2] / "examples/train_with_dask.py"


@pytest.fixture(scope="module")
def client():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        yield client


def drive(client, *files):
    command = [sys.executable, DRIVER, "stays.db", "merged", *files, "--shard-size", "4kB"]
    command += ["--scheduler", client.scheduler.address]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


def kill_one_worker_at_its_second_shard(client, death_note):
    """The worker dies with that shard counted but not yet reported, and with more to do."""

    class Killer(WorkerPlugin):
        shards = 0

        def transition(self, key, start, finish, **_):
            if finish == "memory" and "count_shard" in str(key):
                self.shards += 1
                if self.shards == 2:
                    with open(death_note, "x") as note:  # Only one worker gets past this.
                        note.write(str(os.getpid()))
                    os.kill(os.getpid(), signal.SIGKILL)

    client.register_plugin(Killer())


def test_a_killed_worker_changes_nothing(client, db, reviews, tmp_path):
    rows = [(f"{text} Stay {n}.", rating) for n in range(12) for text, rating in reviews]
    lines = [json.dumps({"text": text, "rating": rating}) for text, rating in rows]
    Path("a.jsonl").write_text("\n".join(lines[:100]))
    Path("b.jsonl").write_text("\ufeff" + "\r\n".join(lines[100:]) + "\r\n\r\n")
    Path("blank.jsonl").write_text("\n")
    kill_one_worker_at_its_second_shard(client, tmp_path / "killed")

    result = drive(client, "a.jsonl", "blank.jsonl", "b.jsonl")

    assert result.returncode == 0, result.stderr
    assert int(Path("killed").read_text()) not in client.run(os.getpid).values()
    db.execute("CREATE VIRTUAL TABLE single USING scale_corpus")
    db.executemany("INSERT INTO single(text, rating) VALUES (?, ?)", rows)
    db.execute("SELECT scale_train('single')")
    for table in ("counts", "documents", "exemplars", "vectors", "scales"):
        single = db.execute(f"SELECT * FROM single_{table}").fetchall()
        assert single, table
        assert db.execute(f"SELECT * FROM merged_{table}").fetchall() == single, table


def test_a_failed_run_names_the_cause_and_leaves_no_corpus(client, db):
    Path("a.jsonl").write_text('{"text": "Good."}\n')
    Path("b.jsonl").write_text('{"text": "Good.", "rating": "four"}\n')
    result = drive(client, "a.jsonl", "b.jsonl")
    assert result.returncode != 0
    assert "the rating 'four'" in result.stderr
    assert db.execute("SELECT name FROM sqlite_master").fetchall() == []
