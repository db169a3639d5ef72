"""How the trained corpus uses each word, read from its shadow tables."""

import re
import sqlite3
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from .teachers import Floats
from .wordnet import WordNet

# CountKind in core/model/counts.h.
TOTAL, WORD, MODIFIER, RATING, PREDICATE = range(5)
GRADERS = "very so too quite rather fairly pretty extremely more less most absolutely totally"
QUANTIFIERS = "few some several many much all most none numerous countless".split()
IRREGULAR = "better best worse worst farther farthest further furthest more less least".split()
NOT_INFLECTED = "inner outer upper modest earnest".split()
# These negate or point; they have no degree.
GRAMMATICAL = (
    "not no nt how when where why as there here then also only just even own other".split()
)


class Counts:
    def __init__(self, path: Path) -> None:
        self.by_pos: dict[str, Counter[str]] = defaultdict(Counter)
        self.uses: Counter[str] = Counter()
        self.graded: Counter[str] = Counter()
        self.modifying: Counter[str] = Counter()
        self.predicate: Counter[str] = Counter()
        self.words = 0
        graders = set(GRADERS.split())
        rows = sqlite3.connect(path).execute("SELECT * FROM english_counts WHERE kind < 16")
        for kind, first, second, count in rows:
            if kind == TOTAL and first == "words":
                self.words = count
            elif kind == WORD:
                self.by_pos[second][first] += count
                self.uses[first] += count
            elif kind == MODIFIER:
                self.graded[first] += count * (second in graders)
                self.modifying[second] += count
            elif kind == PREDICATE:
                self.predicate[first] += count

    def as_graded(self, word: str) -> int:
        if word in QUANTIFIERS:
            return self.uses[word]
        # The tagger takes a good share of a participle's uses as an adjective for verbs.
        missed = min(self.by_pos["VERB"][word] // 3, 20 * self.graded[word])
        return self.by_pos["ADJ"][word] + self.by_pos["ADV"][word] + missed

    def as_verdict(self, word: str) -> float:
        """Less for an adjective that is seldom graded or predicated: "tropical", "major"."""
        if word in QUANTIFIERS:
            return self.uses[word]
        # A participle that is ever graded is often a verdict where the tagger sees a verb.
        missed = min(self.by_pos["VERB"][word], 100 * self.graded[word])
        verdicts = self.predicate[word] + self.graded[word]
        return missed + min(self.by_pos["ADJ"][word] + self.by_pos["ADV"][word], 4 * verdicts + 10)

    def is_adverb(self, word: str, wordnet: WordNet) -> bool:
        letters = {sense.key[0] for sense in wordnet.senses(word)}
        if word in QUANTIFIERS or len(letters) == 1:
            return letters == {"r"} and word not in QUANTIFIERS
        # Words that are both, such as "fast" and "pretty", mostly belong with adjectives.
        return self.by_pos["ADV"][word] > 10 * self.by_pos["ADJ"][word]

    def is_modifier(self, word: str, wordnet: WordNet) -> bool:
        """Whether it is an adverb that mostly stands before graded words, or too rare to tell."""
        rare = self.uses[word] < 30
        often = self.modifying[word] > 0.45 * self.uses[word]
        return word.endswith("ly") and self.is_adverb(word, wordnet) and (often or rare)

    def adjective_share(self, word: str, wordnet: WordNet) -> float:
        """The tagger's, unless WordNet says that the word can be nothing else."""
        tagged = (self.by_pos["ADJ"][word] + 0.5) / (self.uses[word] + 1)
        letters = {sense.key[0] for sense in wordnet.senses(word, "arnv")}
        return max(tagged, 0.8) if letters == {"a"} and not word.endswith(("ed", "ing")) else tagged

    def measures(self, words: list[str]) -> Floats:
        def row(word: str) -> list[float]:
            uses = self.as_graded(word)
            parts = (self.graded[word], self.predicate[word], self.modifying[word])
            shares = [np.log((part + 0.3) / (uses + 10)) for part in parts]
            return [np.log1p(uses), np.log1p(self.graded[word]), *shares]

        return np.array([row(word) for word in words], dtype=np.float32)


def is_inflected(word: str, bases: set[str]) -> bool:
    """As FindInflected in core/text/inflection.cc, which reads such words as their bases."""
    match = re.fullmatch(r"(.{3,}?)(er|est)", word)
    if not match or word in NOT_INFLECTED:
        return word in IRREGULAR
    stem = match[1]
    undoubled = stem[:-1] if stem[-1] == stem[-2] else stem
    return bool({stem + "e", re.sub("i$", "y", stem), undoubled, stem} & bases) or word in IRREGULAR


def choose_words(counts: Counts, wordnet: WordNet, labelled: set[str]) -> list[str]:
    """WordNet's adjectives and adverbs that the corpora use, and the graded words that it lacks."""

    def wanted(word: str) -> bool:
        uses, graded = counts.as_graded(word), counts.graded[word]
        if word in labelled:
            return True
        if wordnet.senses(word):
            return uses >= 5 or graded >= 1 or counts.modifying[word] >= 1
        if word.endswith(("ing", "ed")) and uses >= 8 and graded >= 2:
            return True  # A participle, which the tagger mostly takes for a verb.
        return graded >= 4 and uses >= 12 and uses > 0.3 * counts.uses[word]

    spelled = (word for word in counts.uses if re.fullmatch("[a-z]{2,}(-[a-z]+)*", word))
    chosen = ({word for word in spelled if wanted(word)} | set(QUANTIFIERS)) - set(GRAMMATICAL)
    plain = [word for word in chosen if not is_inflected(word, chosen)]
    return sorted(plain, key=lambda word: (-counts.as_graded(word), word))
