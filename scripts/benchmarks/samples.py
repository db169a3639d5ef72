"""Arguments for the queries, drawn from the scales so that none is chosen by hand."""

import random
import sqlite3
from collections import defaultdict
from contextlib import closing
from functools import cache

from common import database


def read_scales(db: sqlite3.Connection, corpus: str | None = None) -> list[list[str]]:
    """Each from its lowest word to its highest, in a fixed random order."""
    members = defaultdict(list)
    sql = "SELECT scale, word FROM scale_lexicon(?) ORDER BY scale, rank"
    for scale, word in db.execute(sql, (corpus,)):
        members[scale].append(word)
    return random.Random(1).sample(list(members.values()), len(members))


@cache
def scales() -> list[list[str]]:
    with closing(database.connect()) as db:
        return read_scales(db)


def end_pairs(found: list[list[str]]) -> list[tuple[str, str]]:
    return list(dict.fromkeys((words[0], words[-1]) for words in found))


def pairs(count: int) -> list[tuple[str, str]]:
    """Distinct pairs of words that share a scale."""
    return end_pairs(scales())[:count]


def word_lists(count: int, length: int) -> list[tuple[str]]:
    """Words of one scale, filled up from the next ones where it has too few."""
    longest = sorted(scales(), key=lambda words: len(words) < length)
    lists = []
    for first in range(min(count, len(longest))):
        words = dict.fromkeys(word for scale in longest[first : first + length] for word in scale)
        lists.append((", ".join(sorted(list(words)[:length])),))
    return lists
