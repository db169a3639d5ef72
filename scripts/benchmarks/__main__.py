import argparse
import os
import re
import sqlite3
import sys
import tempfile
from pathlib import Path

from . import footprint, functions, queries, solvers, text, training, vectors
from .measure import duration, seconds
from .workload import Workload

DEFAULT_PARTS = {
    "text": text.run,
    "vectors": vectors.run,
    "training": training.run,
    "threads": training.threads,
    "solvers": solvers.run,
    "queries": queries.run,
    "functions": functions.run,
    "footprint": footprint.run,
    "projection": training.projection,
}
PARTS = DEFAULT_PARTS | {"all-corpora": footprint.all_corpora}


def machine() -> str:
    name = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    cores = len(os.sched_getaffinity(0))
    return f"{name[1] if name else os.uname().machine}, {cores} cores"


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("data", type=Path, help="the folder that holds gold/ and corpora/")
    parser.add_argument(
        "parts", nargs="*", help=f"of {', '.join(PARTS)}; by default all but the last"
    )
    parser.add_argument(
        "--scale", type=float, default=1, help="multiplies the sizes; 0.05 is a quick check"
    )
    parser.add_argument(
        "--spacy-model",
        type=Path,
        help="a folder that holds en_core_web_sm; by default micromamba installs it under build/",
    )
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no part is named {unknown.pop()}")
    if not (arguments.data / "corpora").is_dir():
        parser.error(f"{arguments.data} has no folder named corpora")
    if not 0.01 <= arguments.scale <= 2:
        parser.error("--scale must be from 0.01 to 2")
    print(f"{machine()}, SQLite {sqlite3.sqlite_version}, sizes at {arguments.scale:g}x.")
    print("Times are wall times. A ratio above 1 means that ours is the faster.")
    with tempfile.TemporaryDirectory() as folder:
        work = Workload(arguments.data, Path(folder), arguments.scale, arguments.spacy_model)
        for name in arguments.parts or DEFAULT_PARTS:
            print(f"{name} took {duration(seconds(PARTS[name], work))}", file=sys.stderr)


main()
