"""Fits the lexicon and writes it for tools/pack_english.

python3 -m english.lexicon DATA_DIR WORK_DIR [--without-gold-words]
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch

from common import gold

from . import labels, student
from .counts import Counts, choose_words
from .features import Features, describe, standardize
from .teachers import Floats, Teachers
from .wordnet import ANTONYM, ATTRIBUTE, DERIVED, PERTAINS, WordNet

BARE = "(none)"  # In modifier-pairs.tsv, the adjective with no modifier.


def fit_gradability(
    x: Floats, rows: list[labels.Row], ids: dict[str, int], data: Path, wordnet: WordNet
) -> Floats:
    votes = np.zeros((len(ids), 2), dtype=np.float32)

    def vote(word: str, gradable: bool, weight: float) -> None:
        if word in ids:
            votes[ids[word], int(gradable)] += weight

    for row in rows:
        if row["relation"] == "ungraded":
            vote(row["word"], False, 2)
        elif row["relation"] != "unrelated":
            vote(row["word"], True, 0.1)
            vote(row["other"], True, 0.2)
    votes = np.minimum(votes, [2, 1], dtype=np.float32)
    for word in ids:
        senses = wordnet.senses(word, "a")
        if senses and all(wordnet.linked(sense, PERTAINS) for sense in senses):
            vote(word, False, 1)
    for row in gold.table(data, "scalar-or-relational"):
        if row["split"] == "train":
            vote(row["word"], row["class"] == "scalar", 2)
        elif row["word"] in ids:
            votes[ids[row["word"]]] = 0
    total = votes.sum(1)
    return student.logistic(student.fit_labels(x, votes[:, 1] / (total + 1e-9), total, 0.15))


def fit_valence(
    x: Floats, features: Features, counts: Counts, words: list[str], strength: Floats
) -> Floats:
    """The stars and the sentiment teacher, each smoothed over like words, and where they agree."""
    expected, rated = counts.expected_ratings(words)
    by_stars = student.fit_labels(x, (1 + expected) / 2, np.minimum(rated, 300) / 10, 1)
    by_teacher = student.fit_labels(x, student.logistic(features.praise / 3), 0 * rated + 1, 1)
    lean = 1.1 * by_stars + 0.25 * by_teacher
    valence: Floats = np.tanh(lean * (0.6 + 0.6 * student.logistic(0.4 * strength)))
    return valence


def fit_degrees(x: Floats, rows: list[labels.Row], ids: dict[str, int]) -> Floats:
    """How far each degree adverb moves a word, against the bare word. 0 for other words."""
    modifiers = sorted({row[key] for row in rows for key in ("word", "other")} & ids.keys())
    local = {word: i for i, word in enumerate([*modifiers, BARE])}
    own = x[[ids[word] for word in modifiers]]
    padded = np.vstack([own, own.mean(0)])
    lead = student.fit_strength(padded, student.strength_pairs(rows, local), 0.05, 0.05)
    degrees = np.zeros(len(ids), dtype=np.float32)
    lead = lead[:-1] - lead[-1]
    # Every booster does a good deal; the rarest do about twice what "very" does.
    shifts = np.where(lead > 0, 0.45 * np.sqrt(np.abs(lead)) + 0.1 * lead, 0.22 * lead - 0.15)
    degrees[[ids[word] for word in modifiers]] = shifts
    return degrees


def links(words: list[str], counts: Counts, wordnet: WordNet) -> Iterator[tuple[str, str, str]]:
    known = set(words)
    adjective_of: dict[str, str] = {}
    for word in words:
        senses = wordnet.senses(word)
        for other in sorted({w for sense in senses for w in sense.words} & known - {word}):
            yield "synonym", word, other
        for other in wordnet.linked_words(word, ANTONYM):
            if other in known:
                yield "antonym", word, other
        nouns = [noun.words[0] for sense in senses for noun in wordnet.linked(sense, ATTRIBUTE)]
        for noun in dict.fromkeys(nouns):
            yield "attribute", word, noun.replace("_", " ")
        stems = [word.removesuffix("ful"), *wordnet.linked_words(word, DERIVED, "a")]
        for stem in stems:
            if stem != word and counts.graded[word] >= 3 and wordnet.senses(stem, "nv"):
                adjective_of.setdefault(stem, word)
    for stem, word in adjective_of.items():
        yield "adjective", stem, word


def write_vectors(path: Path, words: list[str], vectors: Floats) -> None:
    lines = (
        f"{w} {' '.join(f'{v:.4f}' for v in row)}\n" for w, row in zip(words, vectors, strict=True)
    )
    path.write_text("".join(lines))


def without_gold_words(rows: list[labels.Row], data: Path) -> list[labels.Row]:
    """A stricter test: no label at all for any word of a gold scale."""
    banned = {w for name in gold.SCALE_FILES for scale in gold.scales(data, name) for w in scale}
    return [row for row in rows if not {row["word"], row["other"]} & banned]


def build(data: Path, work: Path, strict: bool) -> None:
    torch.set_num_threads(1)  # Sums then come out the same on any number of cores.
    wordnet, counts = WordNet(), Counts(work / "english.db")
    rows, modifier_rows = (labels.read(name, data) for name in labels.FILES)
    words = choose_words(
        counts, wordnet, {r["other"] for r in rows if r["relation"] != "unrelated"}
    )
    if strict:
        rows = without_gold_words(rows, data)
    ids = {word: i for i, word in enumerate(words)}
    measures = counts.measures(words)
    features = describe(words, measures, wordnet, Teachers(work))
    x = features.all()
    # Strength is also a matter of rarity, which a modifier's few labels could not dig out.
    rarity = standardize(
        np.hstack([measures[:, :1], [[len(word)] for word in words]], dtype=np.float32)
    )

    strength = student.fit_strength(x, student.strength_pairs(rows, ids))
    strength -= np.median(strength[:3000])
    polarity = student.fit_polarity(x, rows, ids)
    columns = [
        strength,
        [np.log10(1e9 * (counts.as_graded(word) + 1) / counts.words) for word in words],
        fit_gradability(x, rows, ids, data, wordnet),
        polarity,
        fit_valence(x, features, counts, words, strength),
        fit_degrees(np.hstack([x, rarity]), modifier_rows, ids),
        [counts.adjective_share(word, wordnet) for word in words],
    ]
    with (work / "words.tsv").open("w") as file:
        for word, *values in zip(words, *columns, strict=True):
            pos = "ADV" if counts.is_adverb(word, wordnet) else "ADJ"
            print(word, *(f"{value:.4f}" for value in values), pos, sep="\t", file=file)
    found = links(words, counts, wordnet)
    (work / "links.tsv").write_text("".join("\t".join(link) + "\n" for link in found))

    linked = student.wordnet_pairs(words, wordnet)
    write_vectors(
        work / "side.vec", words, student.fit_side_vectors(x, rows, linked, polarity, ids)
    )
    write_vectors(work / "scale.vec", words, student.fit_scale_vectors(x, rows, linked, ids))


if __name__ == "__main__":
    build(Path(sys.argv[1]), Path(sys.argv[2]), "--without-gold-words" in sys.argv)
