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
