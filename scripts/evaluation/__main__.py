import argparse
import subprocess
import tempfile
from pathlib import Path

from common import database
from english.corpora import all_documents

from . import built_in, corpora, papers, parsing
from .tasks import Scorer


def english(scorer: Scorer) -> None:
    built_in.headlines(scorer)
    built_in.answers(scorer)
    built_in.ablation(scorer)


def thesis(scorer: Scorer) -> None:
    database.insert(scorer.db, "everything", all_documents(scorer.data))
    database.train(scorer.db, "everything", pic=True, context2vec=True, discover=False)
    papers.thesis(Scorer(scorer.db, scorer.data, "everything"))


def bert(scorer: Scorer) -> None:
    command = [str(database.ROOT / "scripts/with-packages"), "english", "-m", "evaluation.bert"]
    subprocess.run([*command, scorer.data], check=True)


PARTS = {
    "english": english,
    "parsing": lambda scorer: parsing.run(scorer.db, scorer.data),
    "hotels": corpora.alone,
    "growth": corpora.growth,
    "thesis": thesis,
    "shivade": papers.shivade,
    "bert": bert,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/evaluate")
    parser.add_argument(
        "data", type=Path, help="the folder that holds gold/, corpora/ and treebanks/"
    )
    parser.add_argument(
        "parts", nargs="*", help=f"of {', '.join(PARTS)}, or all; by default the first two"
    )
    arguments = parser.parse_args()
    names = list(PARTS) if arguments.parts == ["all"] else arguments.parts or list(PARTS)[:2]
    if unknown := set(names) - set(PARTS):
        parser.error(f"no part is named {unknown.pop()}")
    if not (arguments.data / "gold").is_dir():
        parser.error(f"{arguments.data} has no folder named gold")
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            db = database.connect(Path(folder) / "evaluation.db")
            PARTS[name](Scorer(db, arguments.data.resolve()))
            db.close()


main()
