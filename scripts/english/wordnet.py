"""The adjectives and adverbs of WordNet 3.0, read from Debian's wordnet-base."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("/usr/share/wordnet")
FILES = {"a": "adj", "r": "adv", "n": "noun", "v": "verb"}

ANTONYM, SIMILAR, SEE_ALSO, ATTRIBUTE, PERTAINS, DERIVED = "!", "&", "^", "=", "\\", "+"


@dataclass(frozen=True)
class Pointer:
    kind: str
    target: str
    source_word: int  # From 1; 0 when the pointer joins whole synsets.
    target_word: int


@dataclass
class Synset:
    key: str  # A letter of FILES, then the offset.
    words: list[str]
    is_satellite: bool
    pointers: list[Pointer]
    definition: str


def parse_synset(letter: str, line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    words = [re.sub(r"\(.*", "", word).lower() for word in fields[4:end:2]]
    pointers = []
    for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
        kind, offset, pos, ends = fields[at : at + 4]
        target = pos.replace("s", "a") + offset
        pointers.append(Pointer(kind, target, int(ends[:2], 16), int(ends[2:], 16)))
    definition = gloss.split('"')[0].strip(" ;:\n")
    return Synset(letter + fields[0], words, fields[2] == "s", pointers, definition)


def data_lines(name: str) -> list[str]:
    return [line for line in (FOLDER / name).read_text().splitlines() if line[0] != " "]


class WordNet:
    def __init__(self) -> None:
        self.synsets: dict[str, Synset] = {}
        self._senses: dict[str, list[Synset]] = defaultdict(list)
        for letter, name in FILES.items():
            for line in data_lines(f"data.{name}"):
                synset = parse_synset(letter, line)
                self.synsets[synset.key] = synset
            for line in data_lines(f"index.{name}"):
                fields = line.split()
                offsets = fields[-int(fields[2]) :]
                self._senses[fields[0]] += [self.synsets[letter + at] for at in offsets]

    def senses(self, word: str, letters: str = "ar") -> list[Synset]:
        """Commonest first within each part of speech."""
        return [sense for sense in self._senses.get(word, []) if sense.key[0] in letters]

    def linked(self, synset: Synset, kind: str) -> list[Synset]:
        return [self.synsets[p.target] for p in synset.pointers if p.kind == kind]

    def linked_words(self, word: str, kind: str, letters: str = "ar") -> list[str]:
        """Follows the pointers that leave this very word, commonest sense first."""
        found = [
            self.synsets[p.target].words[p.target_word - 1]
            for sense in self.senses(word, letters)
            for p in sense.pointers
            if p.kind == kind and p.source_word and sense.words[p.source_word - 1] == word
        ]
        return list(dict.fromkeys(found))

    def head(self, synset: Synset) -> Synset:
        """The centre of the synset's half of a dumbbell."""
        return self.linked(synset, SIMILAR)[0] if synset.is_satellite else synset

    def cluster(self, synset: Synset) -> list[Synset]:
        head = self.head(synset)
        return [head, *self.linked(head, SIMILAR)]

    def opposite_heads(self, synset: Synset) -> list[Synset]:
        return self.linked(self.head(synset), ANTONYM)
