"""What a user's corpus does to the answers."""

from common import database, report

from .built_in import ORDER_COLUMNS, adjective_items
from .tasks import Scorer


def alone(scorer: Scorer) -> None:
    database.insert(scorer.db, "hotels", database.documents(scorer.data, "hotels"))
    database.train(scorer.db, "hotels")
    hotels = Scorer(scorer.db, scorer.data, "hotels")
    report.heading(
        "The hotel corpus",
        "Pairwise; F; accuracy",
        *ORDER_COLUMNS,
        "Members, dev / test",
        "123 answers",
    )
    for name, prior in (("Alone", False), ("With the prior", True)):
        orders = (pairwise for pairwise, _ in hotels.all_orders(prior=prior))
        members = tuple(hotels.members(split, prior=prior)[2] for split in ("dev", "test"))
        report.row(name, *orders, members, hotels.answers(adjective_items(hotels), prior=prior)[0])


def growth(scorer: Scorer) -> None:
    report.heading("Adding a corpus", "Pairwise at 0.1 / 1 / 10 million words", *ORDER_COLUMNS)
    report.row("None", *(pairwise for pairwise, _ in scorer.all_orders()))
    sample = Scorer(scorer.db, scorer.data, "sample")
    for name in database.corpus_names(scorer.data):
        by_size = []
        for words in (1e5, 1e6, 1e7):
            database.insert(scorer.db, "sample", database.documents(scorer.data, name, words))
            database.train(scorer.db, "sample", discover=False)
            by_size.append([pairwise for pairwise, _ in sample.all_orders()])
            scorer.db.execute("DROP TABLE sample")
        report.row(name, *zip(*by_size, strict=True))
