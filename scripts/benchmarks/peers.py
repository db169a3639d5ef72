"""The peers that more than one part times, each set up to run at its best."""

import subprocess
import sys
from collections import deque
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

import spacy
from gensim.models import Word2Vec

from common import database

from .measure import seconds
from .workload import CORPUS, MEDIUM, THREADS, Workload, count_words

PARSED_WORDS = 100_000
SPACY_BATCH = 32  # Documents. Larger batches leave the cache and are slower.


def spacy_model(work: Workload) -> Path:
    folder = work.spacy_model or database.ROOT / "build/spacy-model"
    if not work.spacy_model and not folder.is_dir():
        create = "micromamba create --quiet --yes --no-deps --channel conda-forge --prefix".split()
        package = "spacy-model-en_core_web_sm=3.8.0"
        subprocess.run([*create, str(folder), package], check=True, stdout=sys.stderr)
    for config in folder.rglob("config.cfg"):
        return config.parent
    sys.exit(f"{folder} holds no spaCy model")


@cache
def spacy_seconds_a_word(work: Workload) -> float:
    """Tagging and parsing on one core, with the model loaded and warm."""
    unused = ["senter", "attribute_ruler", "lemmatizer", "ner"]
    nlp = spacy.load(spacy_model(work), exclude=unused)
    texts = work.texts(PARSED_WORDS)
    nlp(texts[0])
    return seconds(deque, nlp.pipe(texts, batch_size=SPACY_BATCH), 0) / count_words(texts)


@cache
def sentence_file(work: Workload) -> Path:
    """The medium corpus as our vectors see it, a sentence a line: gensim's fastest input."""
    path = work.folder / "sentences.txt"
    sql = """SELECT group_concat(normal, ' ') FROM scale_parse(?)
             WHERE pos <> 'PUNCT' GROUP BY sentence"""
    with closing(database.connect(work.trained(MEDIUM).path)) as db, path.open("w") as file:
        for text in db.execute(f"SELECT text FROM {CORPUS}"):
            file.writelines(f"{line}\n" for (line,) in db.execute(sql, text))
    return path


def word2vec(work: Workload, **options: Any) -> tuple[float, Word2Vec]:
    """Counts and trains on the medium corpus. Tokenising and saving are not timed."""
    path = str(sentence_file(work))
    model = Word2Vec(workers=THREADS, **options)
    counting = seconds(model.build_vocab, corpus_file=path)
    words = model.corpus_total_words
    training = seconds(model.train, corpus_file=path, total_words=words, epochs=model.epochs)
    return counting + training, model
