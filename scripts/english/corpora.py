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
            # Films, rated out of ten, get levels of their own between the hotels' one and five.
            # Levels are balanced, so this keeps "room" from seeming kinder than "plot".
            yield text, 1.1 + (rating - 1) * 3.8 / 9 if name == "imdb" and rating else rating


if __name__ == "__main__":
    db = database.connect(sys.argv[2])
    database.insert(db, "english", all_documents(Path(sys.argv[1])))
    print(database.train(db, "english", discover=False, pic=True))
