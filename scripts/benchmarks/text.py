"""Reading running text on one core."""

import re
from contextlib import closing

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from common import database

from . import peers
from .measure import ask, compare, comparisons, fastest, speed
from .workload import Workload, count_words


def ours(texts: list[str], function: str) -> float:
    with closing(database.connect()) as db:
        db.execute("CREATE TABLE texts(body)")
        db.executemany("INSERT INTO texts VALUES (?)", zip(texts))
        return fastest(ask, db, f"SELECT count(word) FROM texts, {function}(body)")


def vader(texts: list[str]) -> float:
    analyzer = SentimentIntensityAnalyzer()
    return fastest(lambda: [analyzer.polarity_scores(text) for text in texts])


def run(work: Workload) -> None:
    texts = work.texts(peers.PARSED_WORDS)
    words = count_words(texts)
    comparisons(f"Reading {words:,} words of hotel reviews on one core")
    parsing = ours(texts, "scale_parse") / words
    spacy = peers.spacy_seconds_a_word(work)
    notes = "en_core_web_sm, tagger and parser only, in batches"
    compare("Tag and parse", parsing, "spaCy", spacy, 20, notes, speed)
    mentions = ours(texts, "scale_mentions") / words
    sentences = [part for text in texts for part in re.split(r"(?<=[.!?])\s+", text)]
    for given, notes in (
        (texts, "Both read whole reviews"),
        (sentences, "VADER at its best: on sentences, split off the clock"),
    ):
        compare("`scale_mentions`", mentions, "VADER", vader(given) / words, 2, notes, speed)
