"""Chooses the word pairs that are put to a language model for labelling (model/pairs.tsv)."""

from collections.abc import Iterable

import numpy as np

from .teachers import Floats
from .wordnet import ANTONYM, SEE_ALSO, WordNet


def propose(head: int, words: list[str], appeal: Floats, wordnet: WordNet) -> list[str]:
    """The head's likeliest scalemates: WordNet's on either side, then the nearest of the rest.

    `appeal` is each word's similarity to the head, raised a little for familiar words.
    """
    ranked = [words[i] for i in np.argsort(-appeal)[:3000] if i != head]
    senses = wordnet.senses(words[head])[:3]

    def best(pool: Iterable[str], count: int) -> list[str]:
        allowed = set(pool)
        return [word for word in ranked if word in allowed][:count]

    near = [s for sense in senses for s in wordnet.cluster(sense)]
    near += [s for sense in senses for s in wordnet.linked(wordnet.head(sense), SEE_ALSO)]
    poles = [pole for sense in senses for pole in wordnet.opposite_heads(sense)]
    far = [s for pole in poles for s in wordnet.cluster(pole)]
    chosen = best(wordnet.linked_words(words[head], ANTONYM) + [p.words[0] for p in poles], 2)
    chosen += best((w for s in near for w in s.words), 8)
    chosen += best((w for s in far for w in s.words), 3)
    return list(dict.fromkeys(chosen + ranked))[:20]


def propose_unlabelled(
    head: int, words: list[str], appeal: Floats, labelled: set[str]
) -> list[str]:
    """The second round: the head's nearest words in a first fit that it has no label with.

    These are the pairs that the fit is likeliest to have wrong in a way that users would see.
    """
    nearest = (words[i] for i in np.argsort(-appeal)[:200] if i != head)
    return [word for word in nearest if word not in labelled][:16]


def propose_for_senses(
    word: str, mates: set[str], familiarity: dict[str, float], wordnet: WordNet
) -> list[str]:
    """The words to sort by which sense of `word` they go with (model/sense-pairs.tsv).

    They are WordNet's most familiar for each of its senses, then its most familiar scalemates.
    """

    def best(pool: Iterable[str], count: int) -> list[str]:
        known = set(pool) & familiarity.keys() - {word}
        return sorted(known, key=lambda other: (-familiarity[other], other))[:count]

    chosen = []
    for sense in wordnet.senses(word)[:7]:
        chosen += best((w for s in wordnet.cluster(sense) for w in s.words), 4)
        poles = wordnet.opposite_heads(sense)
        chosen += best((w for pole in poles for s in wordnet.cluster(pole) for w in s.words), 3)
    return list(dict.fromkeys(chosen + best(mates, 26)))
