"""The papers' own methods, on a corpus of all the text in the data folder."""

from typing import Any

from common import database, report

from .built_in import adjective_items
from .tasks import Scorer

Setting = tuple[str, dict[str, Any], str]  # A name, its options, and the published figures.

THESIS = {"method": "wilkinson"}
MEMBERSHIP: list[Setting] = [
    ("Ensemble", THESIS, "0.411 / 0.162"),
    ("P0.1N", THESIS | {"substitution": "npic", "length": 0.01}, "0.393 / 0.130"),
    ("Nearest vectors, told the size", {"method": "nearest", "told_size": True}, "0.368 / 0.166"),
    ("No10C", THESIS | {"substitution": "context2vec", "length": 10, "expansion": "none"}, "0.095"),
    ("van Miltenburg", {"method": "van-miltenburg"}, "0.090 / 0.056"),
]
ORDERING: list[Setting] = [
    ("context2vec", {"substitution": "context2vec"}, "0.727, 0.746, 0.736 / 0.444, 0.543, 0.498"),
    ("Random", {"substitution": "random"}, "0.713, 0.768, 0.735 / 0.443, 0.595, 0.518"),
    ("word2vec", {"substitution": "cosine"}, "0.730, 0.770, 0.740 / 0.471, 0.600, 0.521"),
    ("de Melo", {"augment": False, "ties": True}, "0.402, 0.621, 0.599 / 0.347, 0.415, 0.509"),
    ("de Melo, no ties", {"augment": False}, "0.670, 0.673, 0.715 / 0.330, 0.354, 0.469"),
]
DE_MELO: list[Setting] = [
    ("No ties, augmented", THESIS | {"substitution": "context2vec"}, "0.614 / 0.393"),
    ("No ties, unaugmented", THESIS | {"augment": False}, "0.601 / 0.349"),
    ("No ties, random", THESIS | {"substitution": "random"}, "0.637 / 0.447"),
    ("Ties, augmented", THESIS | {"substitution": "context2vec", "ties": True}, "0.578 / 0.460"),
    ("Ties, unaugmented", {"method": "de-melo"}, "0.506 / 0.462"),
    ("Ties, random", THESIS | {"substitution": "random", "ties": True}, "0.604 / 0.491"),
    ("Ties, with structural patterns", {"method": "shivade"}, ""),
    ("Ties, with WordNet synonyms", {"method": "de-melo", "synonyms": True}, ""),
]
SUBSTITUTERS = "cosine add baladd mult balmult npic pic context2vec combined".split()


def thesis(scorer: Scorer) -> None:
    report.heading(
        "Membership (thesis tables 4.4 and 4.5)",
        "Method",
        "Dev P / R / F",
        "Test P / R / F",
        "Thesis F, dev / test",
    )
    for name, options, published in MEMBERSHIP:
        report.row(
            name, *(scorer.members(split, **options) for split in ("dev", "test")), published
        )

    report.heading(
        "Ordering (thesis tables 5.3 and 5.4)",
        "Pairwise / rho",
        "Subscale",
        "Full",
        "Naive",
        "Thesis",
    )
    for name, options, published in ORDERING:
        halves = scorer.order("half-scales-wilkinson", **THESIS, **options)
        fulls = [
            scorer.order("full-scales", "dev", naive=n, **THESIS, **options) for n in (False, True)
        ]
        report.row(name, halves, *fulls, published)

    report.heading(
        "de Melo's half-scales (thesis table 5.11)", "Method", "Pairwise / rho", "Thesis"
    )
    for name, options, published in DE_MELO:
        report.row(name, scorer.order("half-scales-demelo", **options), published)

    items = adjective_items(scorer)
    report.heading(
        "Indirect answers (thesis table 6.5)", "With no scale, answer", "Accuracy", "Thesis"
    )
    for fallback, published in (("yes", "0.592"), ("uncertain", "0.51")):
        report.row(fallback, scorer.answers(items, fallback, prior=False, **THESIS)[0], published)

    report.heading("Lexical substitution (SemEval 2007)", "Method", "GAP")
    for method in SUBSTITUTERS:
        report.row(method, scorer.substitution(method))


def shivade(scorer: Scorer) -> None:
    """On the biomedical corpora, as theirs was on PubMed."""
    for name in ("pubmed-abstracts", "pmc-fulltext"):
        database.insert(scorer.db, "medicine", database.documents(scorer.data, name))
    medicine = Scorer(scorer.db, scorer.data, "medicine")
    report.heading(
        "Clustering (Shivade et al. 4.1: 0.57; target 0.65)",
        "Vectors",
        "F1",
        "F1 without self-pairs",
    )
    for architecture in ("skipgram", "cbow"):
        database.train(scorer.db, "medicine", vectors=architecture, dimensions=300, discover=False)
        report.row(f"{architecture}, biomedical", *medicine.clustering())
    report.row("Built-in scale and side vectors", *medicine.clustering(vectors="lexicon"))
