"""The tagger and parser on EWT test, aligned by character spans as in CoNLL 2018."""

import lzma
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from common import metrics, report

# A token's text, part of speech, head (an index into the same list, or None) and relation.
Token = tuple[str, str, int | None, str]


def gold_sentences(data: Path) -> Iterator[tuple[str, bool, list[list[str]]]]:
    """Each sentence's text, whether it opens a paragraph, and its tokens' fields."""
    treebank = lzma.decompress((data / "treebanks/ewt-test.conllu.xz").read_bytes()).decode()
    for block in treebank.strip().split("\n\n"):
        lines = block.split("\n")
        text = next(line.removeprefix("# text = ") for line in lines if line.startswith("# text ="))
        rows = [line.split("\t") for line in lines if line.split("\t")[0].isdigit()]
        yield text, "# newpar" in block or "# newdoc" in block, rows


def parse(db: sqlite3.Connection, text: str, tokens: list[Token]) -> None:
    sql = "SELECT token, word, pos, head, relation FROM scale_parse(?)"
    for number, word, pos, head, relation in db.execute(sql, [text]):
        tokens.append((word, pos, len(tokens) + head - number if head else None, relation))


def facts(tokens: list[Token], letters: str) -> list[set[object]]:
    """What the tokens claim for UPOS, UAS and LAS, placed in the text without its spaces."""
    spans, end = [], 0
    for word, *_ in tokens:
        bare = "".join(word.split())
        start = letters.find(bare, end)
        end = start + len(bare)
        spans.append((start, end))
    heads = [None if head is None else spans[head] for _, _, head, _ in tokens]
    return [
        {(span, token[1]) for span, token in zip(spans, tokens, strict=True)},
        set(zip(spans, heads, strict=True)),
        {(span, head, token[3]) for span, head, token in zip(spans, heads, tokens, strict=True)},
    ]


def run(db: sqlite3.Connection, data: Path) -> None:
    truth: list[Token] = []
    by_sentence: list[Token] = []
    raw: list[Token] = []
    whole = ""
    for text, opens_paragraph, rows in gold_sentences(data):
        before = len(truth) - 1
        truth += [
            (r[1], r[3], before + int(r[6]) if int(r[6]) else None, r[7].split(":")[0])
            for r in rows
        ]
        parse(db, text, by_sentence)
        whole += ("\n\n" if opens_paragraph else " ") + text
    parse(db, whole, raw)
    letters = "".join(whole.split())
    report.heading("Parsing", "EWT test, our tokens", "UPOS / UAS / LAS", "Target or published")
    for name, found, other in (
        ("One gold sentence a call", by_sentence, "0.94 / 0.83 / 0.79"),
        ("Raw text", raw, "UDPipe 1: 0.933 / 0.802 / 0.770"),
    ):
        pairs = zip(facts(found, letters), facts(truth, letters), strict=True)
        report.row(name, tuple(metrics.set_scores(*pair)[2] for pair in pairs), other)
