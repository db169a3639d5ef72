"""A row of numbers for each word, from the teachers and WordNet."""

import re

import numpy as np

from .teachers import DEGREE_ADVERBS, Floats, Teachers
from .wordnet import PERTAINS, Synset, WordNet

SENSE_WEIGHTS = (1.0, 0.5, 0.3)
STRONG_GLOSS = r"\b(extreme|very|intense|exceed|great|high|complete|utter|extraordinar|excess|so )"
MILD_GLOSS = r"\b(somewhat|slight|moderate|mild|rather|fairly|a little|tending|not very)"


def standardize(matrix: Floats) -> Floats:
    scaled: Floats = (matrix - matrix.mean(0)) / (matrix.std(0) + 1e-6)
    return scaled


def compress(matrix: Floats, width: int) -> Floats:
    """The first principal components, half whitened, with rows of about length 1."""
    centered = matrix - matrix.mean(0)
    variances, axes = np.linalg.eigh(centered.T @ centered)
    kept = centered @ (axes[:, -width:] * variances[-width:] ** -0.25)
    scaled: Floats = kept / np.sqrt((kept**2).sum(1).mean())
    return scaled


def by_sense(senses: list[list[Synset]], rows: dict[str, Floats], fallback: Floats) -> Floats:
    """The weighted sum of each word's senses' rows, at length 1."""
    total = 0.01 * fallback
    for i, own in enumerate(senses):
        for weight, sense in zip(SENSE_WEIGHTS, own, strict=False):
            total[i] += weight * rows.get(sense.key, 0)
    unit: Floats = total / np.linalg.norm(total, axis=1, keepdims=True)
    return unit


def meanings(words: list[str], wordnet: WordNet, teachers: Teachers) -> Floats:
    alone = teachers.meanings(words)
    by_word = dict(zip(words, alone, strict=True))
    senses = [wordnet.senses(word)[: len(SENSE_WEIGHTS)] for word in words]
    synsets = {sense.key: sense for own in senses for sense in own}
    definitions = teachers.meanings([synset.definition for synset in synsets.values()])
    glosses = dict(zip(synsets, definitions, strict=True))

    def lemmas(group: list[Synset]) -> Floats:
        known = [by_word[word] for s in group for word in s.words if word in by_word]
        mean: Floats = np.mean(known, 0) if known else np.zeros_like(alone[0])
        return mean

    synonyms = {key: lemmas([s]) + lemmas([wordnet.head(s)]) for key, s in synsets.items()}
    poles = {
        key: lemmas([wordnet.head(s), *wordnet.opposite_heads(s)]) for key, s in synsets.items()
    }
    parts = [compress(by_sense(senses, rows, alone), 160) for rows in (glosses, synonyms, poles)]
    return np.hstack([compress(alone, 256), *parts])


def wordnet_signs(word: str, wordnet: WordNet) -> list[float]:
    senses = wordnet.senses(word)[:3]
    tests = [
        [
            bool(re.search(STRONG_GLOSS, sense.definition)),
            bool(re.search(MILD_GLOSS, sense.definition)),
            sense.is_satellite,
            bool(wordnet.linked(sense, PERTAINS)),
            bool(wordnet.opposite_heads(sense)),
            sense.key[0] == "r",
        ]
        for sense in senses
    ] or [[False] * 6]
    negative = bool(re.match("un|in|im|dis|non", word))
    shape = [np.log1p(len(wordnet.senses(word))), len(word), negative, word.endswith("ish")]
    return [*tests[0], *np.mean(tests, 0), *shape]


def describe(words: list[str], counted: Floats, wordnet: WordNet, teachers: Teachers) -> Floats:
    """`counted` holds measures from the corpora, a row for each word."""
    masked = teachers.masked([f"It was <mask> {word}." for word in words])
    adverbs, states = np.hsplit(masked, [len(DEGREE_ADVERBS)])
    usage = np.hstack([compress(standardize(layer), 192) for layer in np.hsplit(states, 3)])
    praise = teachers.praise([f"it was {word}" for word in words])
    lexical = np.array([wordnet_signs(word, wordnet) for word in words], dtype=np.float32)
    signs = 0.15 * standardize(np.hstack([adverbs, lexical, counted, praise, np.abs(praise)]))
    return np.hstack([meanings(words, wordnet, teachers), usage, signs], dtype=np.float32)
