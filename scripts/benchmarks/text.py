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
    """VADER slows with the length of a text, so it gets sentences, split off the clock."""
    analyzer = SentimentIntensityAnalyzer()
    sentences = [part for text in texts for part in re.split(r"(?<=[.!?])\s+", text)]
    return fastest(lambda: [analyzer.polarity_scores(sentence) for sentence in sentences])


def run(work: Workload) -> None:
    texts = work.texts(peers.PARSED_WORDS)
    words = count_words(texts)
    comparisons(f"Reading {words:,} words of hotel reviews on one core")
    parsing = ours(texts, "scale_parse") / words
    spacy = peers.spacy_seconds_a_word(work)
    notes = "en_core_web_sm, tagger and parser only, in batches"
    compare("Tag and parse", parsing, "spaCy", spacy, 20, notes, speed)
    mentions = ours(texts, "scale_mentions") / words
    notes = "VADER is given split sentences"
    compare("`scale_mentions`", mentions, "VADER", vader(texts) / words, 2, notes, speed)
