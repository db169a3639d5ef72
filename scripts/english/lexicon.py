"""Fits the lexicon and writes it for tools/pack_english.

python3 -m english.lexicon DATA_DIR WORK_DIR [--without-gold-words]
"""

import sys
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path

import numpy as np
import torch

from common import gold

from . import labels, student
from .counts import Counts, choose_words
from .features import describe
from .senses import Senses, fit_scale_vectors
from .teachers import Floats, Teachers
from .wordnet import ANTONYM, ATTRIBUTE, DERIVED, PERTAINS, WordNet

BARE = "(none)"  # In the pair files: the adjective with no modifier, or a neutral word.
STRONG_ADJECTIVE = 2.5  # A strength from which its adverb is a booster.
COMMON_ADVERB = 5000  # Uses.


def fit_gradability(
    x: Floats,
    rows: list[labels.Row],
    ids: dict[str, int],
    data: Path,
    counts: Counts,
    wordnet: WordNet,
) -> Floats:
    votes = np.zeros((len(ids), 2), dtype=np.float32)

    def vote(word: str, gradable: bool, weight: float) -> None:
        if word in ids:
            votes[ids[word], int(gradable)] += weight

    for row in rows:
        if row["relation"] == "ungraded":
            vote(row["word"], False, 2)
        else:
            vote(row["word"], True, 0.06)
            vote(row["other"], True, 0.15 * (row["relation"] != "unrelated"))
    votes = np.minimum(votes, [2, 1], dtype=np.float32)
    for word in ids:
        senses = wordnet.senses(word, "a")
        if senses and all(wordnet.linked(sense, PERTAINS) for sense in senses):
            vote(word, False, 1)
        if counts.as_graded(word) > 300 * (counts.graded[word] + 0.3) and not votes[ids[word], 1]:
            vote(word, False, 0.5)
    for row in gold.table(data, "scalar-or-relational"):
        if row["split"] == "train":
            vote(row["word"], row["class"] == "scalar", 4)
        elif row["word"] in ids:
            votes[ids[row["word"]]] = 0
    total = votes.sum(1)
    return student.logistic(student.fit_labels(x, votes[:, 1] / (total + 1e-9), total, 0.3))


def fit_valence(x: Floats, rows: list[labels.Row], ids: dict[str, int], strength: Floats) -> Floats:
    """The chance that a word praises, less the chance that it blames, times how strongly."""
    labelled = np.zeros(len(ids), dtype=np.float32)
    chances = []
    for relation in ("better", "worse"):
        targets = np.zeros_like(labelled)
        for row in rows:
            if row["other"] in ids:
                labelled[ids[row["other"]]] = 1
                targets[ids[row["other"]]] = row["relation"] == relation
        chances.append(student.logistic(student.fit_labels(x, targets, labelled, 0.04)))
    valence: Floats = (chances[0] - chances[1]) * (0.25 + 0.75 * student.logistic(0.5 * strength))
    return valence


def adjective_of(adverb: str, wordnet: WordNet) -> str:
    return [*wordnet.linked_words(adverb, PERTAINS, "r"), adverb.removesuffix("ly")][0]


def fit_degrees(
    x: Floats,
    rows: list[labels.Row],
    words: list[str],
    forces: dict[str, float],
    counts: Counts,
    wordnet: WordNet,
) -> Floats:
    """How far each degree adverb moves a word, against the bare word. 0 for other words.

    `forces` holds the strengths of the gradable words.
    """
    named = {row[key] for row in rows for key in ("word", "other")}
    chosen = [
        i for i, word in enumerate(words) if word in named or counts.is_modifier(word, wordnet)
    ]
    modifiers = [words[i] for i in chosen]
    local = {word: i for i, word in enumerate([*modifiers, BARE])}
    padded = np.vstack([x[chosen], x[chosen].mean(0)])
    fitted = student.fit_strength(padded, student.strength_pairs(rows, local), 0.05, 0.05)
    lead = fitted[:-1] - fitted[-1]
    # An adverb keeps some of its adjective's force: "colossally" is stronger than "largely".
    force = np.array([forces.get(adjective_of(word, wordnet), 0) for word in modifiers])
    # A rarer booster costs more to say, and is heard as stronger (Bennett & Goodman 2018).
    rarity = np.log(COMMON_ADVERB / np.clip([counts.uses[w] for w in modifiers], 10, COMMON_ADVERB))
    boosts = 0.3 + 0.4 * np.sqrt(lead.clip(0)) + 0.05 * force + 0.17 * rarity
    shifts = np.where(lead > 0, boosts.clip(0.25, 2.8), 0.25 * lead - 0.15)
    # An adverb that no pair names is taken for a booster only if its adjective is a strong one.
    shifts[~np.isin(modifiers, list(named)) & ((lead <= 0) | (force < STRONG_ADJECTIVE))] = 0
    degrees = np.zeros(len(words), dtype=np.float32)
    degrees[chosen] = shifts
    return degrees


def familiarity(words: list[str], counts: Counts, wordnet: WordNet) -> list[float]:
    """0 for misspellings, which are read in text but never offered."""
    common = words[:2500]

    def is_misspelt(word: str) -> bool:
        if wordnet.senses(word, "arnv") or "-" in word or counts.uses[word] > 1000:
            return False
        alike = get_close_matches(word, [w for w in common if w[0] == word[0]], 2, 0.8)
        return any(counts.uses[other] > 8 * counts.uses[word] for other in alike)

    def rate(word: str) -> float:
        uses = (
            counts.as_graded(word) if counts.is_adverb(word, wordnet) else counts.as_verdict(word)
        )
        return float(np.log10(1e9 * (uses + 1) / counts.words))

    return [0 if is_misspelt(word) else rate(word) for word in words]


def links(words: list[str], counts: Counts, wordnet: WordNet) -> Iterator[tuple[str, str, str]]:
    known = set(words)
    adjectives: dict[str, str] = {}
    for word in words:
        senses = wordnet.senses(word)
        for other in sorted({w for sense in senses for w in sense.words} & known - {word}):
            yield "synonym", word, other
        for other in wordnet.linked_words(word, ANTONYM):
            if other in known:
                yield "antonym", word, other
        stems = [word.removesuffix("ful"), *wordnet.linked_words(word, DERIVED, "a")]
        for stem in stems:
            if stem != word and counts.graded[word] >= 3 and wordnet.senses(stem, "nv"):
                adjectives.setdefault(stem, word)
    for stem, word in adjectives.items():
        yield "adjective", stem, word


def attributes(senses: Senses, counts: Counts, wordnet: WordNet) -> Iterator[tuple[str, str, str]]:
    """The noun that each sense grades, by its row: its label, or else WordNet's."""
    for row, sense in enumerate(senses.all):
        usual = wordnet.senses(sense.word)[:1]
        nouns = [noun.words[0] for own in usual for noun in wordnet.linked(own, ATTRIBUTE)]
        # Nobody would call a scale "numerousness".
        for noun in [sense.name] if sense.name else [n for n in nouns if counts.uses[n] >= 150]:
            yield "attribute", str(row), noun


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
    rows, modifier_rows, valence_rows, sense_rows = (
        labels.read(name, data) for name in labels.FILES
    )
    mates = [row for row in rows if row["relation"] not in ("unrelated", "ungraded")]
    labelled = {row[key] for row in mates + modifier_rows for key in ("word", "other")}
    words = choose_words(counts, wordnet, labelled)
    if strict:
        rows, sense_rows = without_gold_words(rows, data), without_gold_words(sense_rows, data)
    ids = {word: i for i, word in enumerate(words)}
    x = describe(words, counts.measures(words), wordnet, Teachers(work))

    antonyms = [(w, other) for w in words[:4000] for other in wordnet.linked_words(w, ANTONYM)[:1]]
    strength = student.fit_strength(x, student.strength_pairs(rows, ids, antonyms))
    strength -= np.median(strength[:3000])
    polarity = student.fit_polarity(x, rows, ids)
    gradability = fit_gradability(x, rows, ids, data, counts, wordnet)
    forces = {w: s for w, s, g in zip(words, strength, gradability, strict=True) if g > 0.5}
    columns: list[Iterable[float]] = [
        strength,
        familiarity(words, counts, wordnet),
        gradability,
        polarity,
        fit_valence(x, valence_rows, ids, strength),
        fit_degrees(x, modifier_rows, words, forces, counts, wordnet),
        [counts.adjective_share(word, wordnet) for word in words],
    ]
    with (work / "words.tsv").open("w") as file:
        for word, *values in zip(words, *columns, strict=True):
            pos = "ADV" if counts.is_adverb(word, wordnet) else "ADJ"
            print(word, *(f"{value:.4f}" for value in values), pos, sep="\t", file=file)
    senses = Senses(words, sense_rows)
    found = [*links(words, counts, wordnet), *attributes(senses, counts, wordnet)]
    (work / "links.tsv").write_text("".join("\t".join(link) + "\n" for link in found))

    linked = student.wordnet_pairs(words, wordnet)
    write_vectors(
        work / "side.vec", words, student.fit_side_vectors(x, rows, linked, polarity, ids)
    )
    features = senses.features(dict(zip(words, x, strict=True)))
    names = [f"{sense.word}#{sense.name}" for sense in senses.all]
    write_vectors(
        work / "scale.vec", names, fit_scale_vectors(features, senses.choices(rows, linked))
    )


if __name__ == "__main__":
    build(Path(sys.argv[1]), Path(sys.argv[2]), "--without-gold-words" in sys.argv)
