"""Every SQL function on a small input and a large one."""

import json
import lzma
import random
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from common import database, gold, report

from . import samples
from .measure import Arguments, ask, duration, megabytes, seconds, speed
from .workload import CORPUS, MEDIUM, SMALL, Trained, Workload, count_words

CALLS = 200
SECONDS_A_CASE = 0.3
SURVEY_ENDS = (
    ("terrible", "excellent"),
    ("tiny", "huge"),
    ("freezing", "hot"),
    ("ugly", "gorgeous"),
)


@dataclass(frozen=True)
class Input:
    name: str
    calls: Sequence[Arguments]
    words: int = 0  # Of running text in each call.


Case = tuple[str, str, Input, Input]  # The function, its SQL, a small input and a large one.


def repeated(name: str, *arguments: object) -> Input:
    return Input(name, [arguments] * CALLS)


def with_corpus(name: str, calls: Sequence[Arguments]) -> tuple[Input, Input]:
    return (
        Input(name, [(*arguments, None) for arguments in calls]),
        Input("The same, with a corpus", [(*arguments, CORPUS) for arguments in calls]),
    )


def rows(function: str, arguments: str, small: Input, large: Input) -> Case:
    return function, f"SELECT count(*) FROM {function}({arguments})", small, large


def value(function: str, arguments: str, small: Input, large: Input) -> Case:
    return function, f"SELECT {function}({arguments})", small, large


def free_lists(informants: int, items: int) -> Input:
    draw = random.Random(1)
    names = [f"item {number}" for number in range(items)]
    weights = [1 / rank for rank in range(1, items + 1)]
    lists = [list(dict.fromkeys(draw.choices(names, weights, k=15))) for _ in range(informants)]
    return repeated(f"{informants:,} lists from {items:,} items", json.dumps(lists))


def scale_cases() -> Iterator[Case]:
    pairs = samples.pairs(CALLS)
    words = list(zip(dict(pairs)))
    phrases = [(f"not very {low}",) for low, _ in pairs]

    def word_lists(length: int, **options: str) -> Input:
        lists = samples.word_lists(CALLS, length)
        name = ", ".join([f"{length} words", *options.values()])
        return Input(name, [(*each, json.dumps(options)) for each in lists])

    def members(**options: object) -> Input:
        text = json.dumps(options)
        return Input(f"Two seeds, `{text}`", [(*pair, text) for pair in pairs])

    def labels(count: int) -> Input:
        return Input(f"{count} labels", [(*ends, count) for ends in SURVEY_ENDS])

    yield rows("scale_members", "?, NULL, ?", *with_corpus("One seed", words))
    yield rows("scale_members", "?, ?, NULL, ?", members(method="wilkinson"), members(limit=100))
    yield rows("scale_order", "?, NULL, ?", word_lists(3), word_lists(200))
    papers = word_lists(4, method="wilkinson"), word_lists(20, method="wilkinson")
    yield rows("scale_order", "?, NULL, ?", *papers)
    yield value("scale_compare", "?, ?, ?", *with_corpus("Two words", pairs))
    yield rows("scale_evidence", "?, ?, ?", *with_corpus("Two words", pairs))
    yield value("scale_position", "?, ?", *with_corpus("A phrase", phrases))
    for function in ("scale_gradability", "scale_vector"):
        yield value(function, "?, ?", *with_corpus("A word", words))
    yield rows("scale_labels", "?, ?, ?", labels(3), labels(9))
    for function in ("scale_lexicon", "scale_patterns"):
        yield rows(function, "?", *with_corpus("All rows", [()] * CALLS))
    yield value("scale_info", "?", *with_corpus("Built-in English", [()] * CALLS))
    yield rows("scale_consensus", "?", free_lists(10, 30), free_lists(500, 1_000))
    plot = "SELECT scale_plot(word, position) FROM labels WHERE rowid <= ?"
    yield "scale_plot", plot, repeated("5 labels", 5), repeated("200 labels", 200)


def text_cases(work: Workload) -> Iterator[Case]:
    dialogues = [(row["question"], row["answer"]) for row in gold.table(work.data, "iqap")]
    turns = Input("A short turn", [(answer,) for _, answer in dialogues])
    essay = "\n\n".join(work.texts(100_000, "gutenberg"))
    words = count_words([essay])
    book = Input(f"{words:,} words in one text", [(essay,)] * CALLS, words)
    yield rows("scale_parse", "?", turns, book)
    yield rows("scale_mentions", "?", turns, book)
    yield rows("scale_tree_match", "?, 'ADJP << JJ=adjective'", turns, book)
    reviews = work.texts(50_000)
    rambles = Input("A review as the answer", [("Was it good?", text) for text in reviews])
    for function in ("iqap_answer", "iqap_explain"):
        yield value(function, "?, ?", Input("A dialogue", dialogues), rambles)
    sentences = [(f"The place was {word} when we came.", word) for word, _ in samples.pairs(CALLS)]
    in_reviews = [(f"{text} It was good.", "good") for text in reviews]
    small, large = Input("A sentence", sentences), Input("A review", in_reviews)
    yield rows("scale_substitutes", "?, ?", small, large)


def describe(db: sqlite3.Connection, sql: str, given: Input) -> tuple[str, str]:
    """The mean over as many of the calls as fit in the time."""
    times: list[float] = []
    while len(times) < len(given.calls) and sum(times) < SECONDS_A_CASE:
        times.append(seconds(ask, db, sql, [given.calls[len(times)]]))
    mean = sum(times) / len(times)
    return given.name, speed(mean / given.words) if given.words else duration(mean)


def corpus_rows(corpora: Sequence[Trained]) -> None:
    def on_copy(corpus: Trained, sql: str) -> str:
        with closing(corpus.copy()) as db:
            return duration(seconds(ask, db, sql))

    def row(name: str, results: Sequence[str]) -> None:
        sizes = (f"{corpus.words:,} words" for corpus in corpora)
        report.row(name, *(cell for pair in zip(sizes, results, strict=True) for cell in pair))

    row("INSERT", [speed(corpus.insert_seconds / corpus.words) for corpus in corpora])
    for name, sql in (
        ("First query of a corpus", f"SELECT scale_position('good', '{CORPUS}')"),
        ("`scale_discover`", f"""SELECT scale_discover('{CORPUS}', '{{"progress": false}}')"""),
    ):
        row(name, [on_copy(corpus, sql) for corpus in corpora])


def import_files(work: Workload, corpus: Trained) -> Iterator[tuple[str, Path]]:
    """A file of each kind, in proportion to the corpus."""
    yield "shard", corpus.path
    path = work.folder / "import"
    with closing(database.connect(corpus.path)) as db:
        vectors = db.execute(f"SELECT name, vector FROM {CORPUS}_vectors").fetchall()
        texts = db.execute(f"SELECT text FROM {CORPUS} WHERE rowid % 20 = 1").fetchall()
    header = f"{len(vectors)} {len(vectors[0][1]) // 4}\n".encode()
    path.write_bytes(header + b"".join(b"%s %s\n" % (name.encode(), row) for name, row in vectors))
    yield "vectors", path
    words = [word for (text,) in texts for word in text.split()]
    path.write_text("".join(f"{' '.join(words[i : i + 5])}\t40\n" for i in range(len(words))))
    yield "ngrams", path
    for kind, name in (("conllu", "gum-train.conllu.xz"), ("trees", "gum-train.ptb.xz")):
        with lzma.open(work.data / "treebanks" / name, "rt", encoding="utf-8") as file:
            sentences = file.read().split("\n\n")
        path.write_text("\n\n".join(sentences[: corpus.words // 1_000]) + "\n\n")
        yield kind, path


def import_rows(work: Workload, corpora: Sequence[Trained]) -> None:
    cells: dict[str, list[str]] = {}
    for corpus in corpora:
        for kind, path in import_files(work, corpus):
            with closing(database.connect()) as db:
                database.insert(db, CORPUS, [])
                taken = seconds(
                    ask, db, "SELECT scale_import(?, ?, ?)", [(CORPUS, kind, str(path))]
                )
            cells.setdefault(kind, []).extend((megabytes(path.stat().st_size), duration(taken)))
    for kind, row in cells.items():
        report.row(f"`scale_import`, {kind}", *row)


def run(work: Workload) -> None:
    corpora = work.trained(SMALL), work.trained(MEDIUM)
    report.heading("Every function", "Function", "Small input", "A call", "Large input", "A call")
    with closing(database.connect(corpora[-1].path)) as db:
        ask(db, "SELECT scale_position('good', ?)", [(CORPUS,)])  # Loading has a row of its own.
        db.execute("CREATE TEMP TABLE labels AS SELECT word, position FROM scale_lexicon")
        for function, sql, small, large in (*scale_cases(), *text_cases(work)):
            report.row(f"`{function}`", *describe(db, sql, small), *describe(db, sql, large))
    corpus_rows(corpora)
    import_rows(work, corpora)
