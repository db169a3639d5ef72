"""Each task's score for one corpus and one set of options."""

import html
import json
import random
import re
import sqlite3
from array import array
from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations, product
from math import sqrt
from pathlib import Path
from statistics import fmean
from typing import Any

from common import database, gold, metrics


@dataclass
class Scorer:
    db: sqlite3.Connection
    data: Path
    corpus: str | None = None

    def value(self, sql: str, *arguments: object) -> Any:
        return self.db.execute(sql, arguments).fetchone()[0]

    def ranks(self, words: list[str], **options: Any) -> dict[str, int]:
        shuffled = random.Random(1).sample(words, len(words))
        sql = "SELECT word, rank FROM scale_order(?, ?, ?) WHERE rank IS NOT NULL"
        return dict(self.db.execute(sql, (json.dumps(shuffled), self.corpus, json.dumps(options))))

    def order(self, name: str, split: str | None = None, **options: Any) -> tuple[float, float]:
        if name.startswith("half"):
            options["kind"] = "half"
        scales = gold.scales(self.data, name, split)
        return metrics.order_scores(scales, [self.ranks(list(s), **options) for s in scales])

    def all_orders(self, **options: Any) -> list[tuple[float, float]]:
        names = ("half-scales-demelo", "half-scales-wilkinson", "full-scales")
        return [self.order(name, **options) for name in names]

    def members(self, split: str, told_size: bool = False, **options: Any) -> tuple[float, ...]:
        scores = []
        for scale in gold.scales(self.data, "full-scales", split):
            if told_size:
                options["limit"] = len(scale) - 2
            for seeds in combinations(scale, 2):
                sql = "SELECT word FROM scale_members(?, ?, ?, ?) WHERE NOT is_seed"
                rows = self.db.execute(sql, (*seeds, self.corpus, json.dumps(options)))
                scores.append(metrics.set_scores([w for (w,) in rows], scale.keys() - seeds))
        return tuple(map(fmean, zip(*scores, strict=True)))

    def answers(
        self, items: list[dict[str, str]], fallback: str = "uncertain", **options: Any
    ) -> tuple[float, float]:
        sql, settings = "SELECT iqap_answer(?, ?, ?, ?)", json.dumps(options)
        found = [self.value(sql, i["question"], i["answer"], self.corpus, settings) for i in items]
        found = [fallback if answer == "uncertain" else answer for answer in found]
        return metrics.answer_scores(found, [item["label"] for item in items])

    def gradability(self) -> float:
        rows = [r for r in gold.table(self.data, "scalar-or-relational") if r["split"] == "dev"]
        sql = "SELECT coalesce(scale_gradability(?, ?) >= 0.5, 0)"
        return fmean(
            self.value(sql, r["word"], self.corpus) == (r["class"] == "scalar") for r in rows
        )

    def positions(self, measured: dict[str, float]) -> float:
        """Spearman's rho. An unknown phrase is put at 0."""
        sql = "SELECT coalesce(scale_position(?, ?), 0)"
        found = [self.value(sql, phrase, self.corpus) for phrase in measured]
        return metrics.spearman(found, list(measured.values()))

    def valence(self) -> float:
        """On the hotel reviews that built-in English was not made from. No valence counts as 0."""
        held_out = list(database.documents(self.data, "hotels"))[:: database.HELD_OUT_EVERY]
        rated = [(text, stars) for text, stars in held_out if stars]
        sql = "SELECT coalesce(avg(valence), 0) FROM scale_mentions(?, ?)"
        found = [self.value(sql, text, self.corpus) for text, _ in rated]
        return metrics.spearman(found, [stars for _, stars in rated])

    def simlex(self) -> float:
        cosines, truth = [], []
        for row in gold.table(self.data, "simlex999"):
            sql = "SELECT scale_vector(?, ?)"
            blobs = [self.value(sql, row[key], self.corpus) for key in ("word1", "word2")]
            if all(blobs):
                a, b = (array("f", blob) for blob in blobs)
                cosines.append(dot(a, b) / sqrt(dot(a, a) * dot(b, b)))
                truth.append(float(row["SimLex999"]))
        return metrics.spearman(cosines, truth)

    def substitution(self, method: str) -> float:
        """Mean GAP over single-word substitutes, ranking each item's pooled candidates."""
        folder = self.data / "gold/lexsub2007"
        lines = (folder / "lst.gold.candidates").read_text("latin-1").splitlines()
        pools = {item: pool.split(";") for item, pool in (line.split("::") for line in lines)}
        pattern = r'<instance id="(\d+)">\s*<context>(.*?)<head>(.*?)</head>(.*?)</context>'
        text = (folder / "lst_all.xml").read_text("latin-1")
        sentences = {found[0]: found[1:] for found in re.findall(pattern, text, re.S)}
        scores = []
        for (item, instance), all_votes in gold.substitutes(self.data).items():
            votes = {word: count for word, count in all_votes.items() if word.isalpha()}
            if not votes:
                continue
            before, word, after = map(html.unescape, sentences[instance])
            pool = [word for word in pools[".".join(item.split(".")[:2])] if word.isalpha()]
            occurrence = 1 + before.lower().split().count(word.lower())
            options = json.dumps({"method": method, "candidates": pool, "occurrence": occurrence})
            sql = "SELECT word FROM scale_substitutes(?, ?, ?, ?)"
            try:
                rows = self.db.execute(sql, (before + word + after, word, self.corpus, options))
                scores.append(metrics.average_precision([word for (word,) in rows], votes))
            except sqlite3.OperationalError as error:
                if "sentence" not in str(error):  # Our tokens may not have the word on its own.
                    raise
                scores.append(0)
        return fmean(scores)

    def clustering(self, **options: Any) -> tuple[float, float]:
        """Shivade et al. 4.1: F1 over pairs that share a cluster, with and without each word's pair
        with itself, averaged over five seeds."""
        scales = gold.scales(self.data, "half-scales-demelo")
        uses = [word for scale in scales for word in scale]
        hard = [[word for word in scale if uses.count(word) == 1] for scale in scales]
        truth = [cluster for cluster in hard if len(cluster) > 1]
        words = [word for cluster in truth for word in cluster]
        scores = []
        for seed in range(5):
            settings = {"method": "shivade", "words": words, "clusters": len(truth), "seed": seed}
            self.value("SELECT scale_discover(?, ?)", self.corpus, json.dumps(settings | options))
            clusters = defaultdict(list)
            for scale, word in self.db.execute(
                "SELECT scale, word FROM scale_lexicon(?)", [self.corpus]
            ):
                clusters[scale].append(word)
            found, wanted = (
                {pair for cluster in groups for pair in product(cluster, cluster)}
                for groups in (clusters.values(), truth)
            )
            selves = {(word, word) for word in words}
            scores.append(
                [
                    metrics.set_scores(found | selves, wanted)[2],
                    metrics.set_scores(found - selves, wanted - selves)[2],
                ]
            )
        return fmean(score[0] for score in scores), fmean(score[1] for score in scores)


def dot(a: "array[float]", b: "array[float]") -> float:
    return sum(x * y for x, y in zip(a, b, strict=True))
