"""Trains one corpus on all of a data folder: python3 -m english.corpora DATA_DIR DATABASE"""

import sys
from collections.abc import Iterator
from pathlib import Path

from common import database


def all_documents(data: Path) -> Iterator[database.Document]:
    for name in database.corpus_names(data):
        for number, (text, rating) in enumerate(database.documents(data, name)):
            if name == "hotels" and number % database.HELD_OUT_EVERY == 0:
                continue
            # Films are rated out of ten, hotels out of five.
            yield text, (rating + 1) // 2 if name == "imdb" and rating else rating


if __name__ == "__main__":
    db = database.connect(sys.argv[2])
    database.insert(db, "english", all_documents(Path(sys.argv[1])))
    print(database.train(db, "english", discover=False, pic=True))
