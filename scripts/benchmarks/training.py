"""The whole of scale_train: against its peers, after an addition, and on more threads."""

import hashlib
from contextlib import closing
from itertools import islice

from common import database, report

from . import peers
from .measure import compare, comparisons, duration, speed, verdict
from .workload import CORPUS, LARGE, MEDIUM, SMALL, THREADS, Trained, Workload, train

PUBMED_WORDS = 2.5e9
FEWEST_EPOCHS = 2  # What scale_train chooses for a corpus of that size.


def retrain(work: Workload, corpus: Trained, **options: bool) -> float:
    with closing(corpus.copy()) as db:
        (count,) = db.execute(f"SELECT count(*) FROM {CORPUS}").fetchone()
        more = islice(database.documents(work.data, "hotels"), count, count + max(1, count // 100))
        database.insert(db, CORPUS, more)
        return train(db, **options)


def run(work: Workload) -> None:
    comparisons(f"Training on hotel reviews with {THREADS} threads")
    spacy = peers.spacy_seconds_a_word(work) / THREADS
    gensim = peers.word2vec(work)[0] / work.trained(MEDIUM).words
    notes = (
        f"Peers scaled from samples: spaCy from {work.sized(peers.PARSED_WORDS):,} words, as if "
        f"{THREADS} cores were {THREADS}x one; default gensim from {work.sized(MEDIUM):,}"
    )
    for corpus in map(work.trained, (SMALL, LARGE)):
        name = f"`scale_train`, {corpus.words:,} words"
        compare(name, corpus.seconds, "spaCy + gensim", (spacy + gensim) * corpus.words, 20, notes)
        notes = "Scaled likewise"
    corpus = work.trained(LARGE)
    notes = f"With `discover` off: {duration(retrain(work, corpus, discover=False))}"
    name = "Again after 1% more documents"
    compare(name, retrain(work, corpus), "From scratch", corpus.seconds, 10, notes)


def model_digest(corpus: Trained) -> bytes:
    digest = hashlib.sha256()
    with closing(database.connect(corpus.path)) as db:
        for table in ("parses", "counts", "exemplars", "vectors", "contexts", "scales"):
            for row in db.execute(f"SELECT * FROM {CORPUS}_{table}"):
                digest.update(repr(row).encode())
    return digest.digest()


def threads(work: Workload) -> None:
    documents = list(work.documents(MEDIUM))
    runs = [[work.train_on(documents, threads=n) for n in (THREADS, 1)] for _ in range(3)]
    two, one = (min(tries, key=lambda run: run.seconds) for tries in zip(*runs, strict=True))
    comparisons("Threads")
    same = verdict("Identical models", model_digest(one) == model_digest(two))
    name = f"`scale_train`, {two.words:,} words, {THREADS} threads"
    compare(name, two.seconds, "One thread", one.seconds, 1.8, same)


def projection(work: Workload) -> None:
    corpus = work.trained(MEDIUM, "pubmed-abstracts", epochs=FEWEST_EPOCHS)
    report.heading(
        f"Projection to {PUBMED_WORDS / 1e9:g} billion words of PubMed",
        "Measured on",
        "Inserting and training",
        "Projected linearly",
    )
    seconds_a_word = (corpus.insert_seconds + corpus.seconds) / corpus.words
    report.row(
        f"{corpus.words:,} words of abstracts, {THREADS} threads, {FEWEST_EPOCHS} epochs",
        speed(seconds_a_word),
        duration(seconds_a_word * PUBMED_WORDS),
    )
