"""Reads the gold sets of a data folder."""

import csv
import re
from collections import defaultdict
from pathlib import Path

Scale = dict[str, int]  # Each word's rank.
SCALE_FILES = ("full-scales", "half-scales-demelo", "half-scales-wilkinson")


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def table(data: Path, name: str) -> list[dict[str, str]]:
    return read_table(data / "gold" / f"{name}.tsv")


def scales(data: Path, name: str, split: str | None = None) -> list[Scale]:
    found: dict[str, Scale] = defaultdict(dict)
    for row in table(data, name):
        if split is None or row["split"] == split:
            found[row["scale"]][row["word"]] = int(row["rank"])
    return list(found.values())


def substitutes(data: Path) -> dict[tuple[str, str], dict[str, int]]:
    """The votes for each substitute, by item ("bright.a") and instance."""
    votes = {}
    for line in (data / "gold/lexsub2007/lst_all.gold").read_text("latin-1").splitlines():
        if match := re.match(r"(\S+) (\d+) :: (.*)", line):
            answers = re.findall(r"([^;]+) (\d+);", match[3])
            votes[match[1], match[2]] = {word: int(count) for word, count in answers}
    return votes
