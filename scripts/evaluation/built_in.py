"""Built-in English with no corpus."""

import re

from common import gold, metrics, report

from .tasks import Scorer

ORDER_COLUMNS = ("de Melo halves", "Wilkinson halves", "12 full scales")
SOURCES = ("prior", "patterns", "augmentation", "adverbs", "direction", "ratings", "frequency")


def adjective_items(scorer: Scorer) -> list[dict[str, str]]:
    items = gold.table(scorer.data, "iqap")
    return [item for item in items if item["kind"] == "adjectives" and item["label"] != "uncertain"]


def headlines(scorer: Scorer) -> None:
    report.heading("Built-in English", "Measure", "Ours", "Target", "Published")
    demelo, wilkinson, full = scorer.all_orders()
    report.row("de Melo half-scales, pairwise / rho", demelo, "0.72", "0.696; thesis 0.637")
    report.row("Wilkinson half-scales, pairwise / rho", wilkinson, "0.90", "")
    report.row("12 full scales, pairwise / rho", full, "0.92 / 0.90", "thesis, dev: 0.746 / 0.543")
    report.row("Membership dev, P / R / F", scorer.members("dev"), "F 0.55", "thesis F 0.411")
    report.row("Membership test, P / R / F", scorer.members("test"), "F 0.40", "thesis F 0.202")
    report.row("Gradable or relational, dev accuracy", scorer.gradability(), "0.92", "")
    adverbs = gold.table(scorer.data, "intensifiers")
    measured = {f"{row['word']} expensive": float(row["intensity"]) for row in adverbs}
    report.row("Intensifiers, rho", scorer.positions(measured), "0.7", "")
    phrases = gold.table(scorer.data, "probability-phrases")
    measured = {row["phrase"]: float(row["median_percent"]) for row in phrases}
    report.row("Probability phrases, rho", scorer.positions(measured), "0.9", "")
    report.row("Mean valence against stars, rho", scorer.valence(), "0.63", "VADER 0.36 and 0.53")
    report.row("SimLex-999 of `scale_vector`, rho", scorer.simlex(), "", "")


def answers(scorer: Scorer) -> None:
    sets = [
        adjective_items(scorer),
        *(gold.table(scorer.data, n) for n in ("iqap", "circa-adjectives")),
    ]
    report.heading(
        "Indirect answers", "Accuracy / macro F", "123 adjective items", "All 205", "Circa"
    )
    report.row("Ours", *(scorer.answers(items) for items in sets))
    report.row("Target", "0.83 / 0.80", "0.88", "0.75")
    report.row("The thesis's rule", *(scorer.answers(items, method="wilkinson") for items in sets))
    report.row("Published", "thesis 0.59; best 0.83", "", "")
    for name, denial in (("Always yes", "(?!)"), ("No if negated", r"\bnot\b|n't|\bnever\b")):
        guesses = [
            ["no" if re.search(denial, i["answer"], re.I) else "yes" for i in s] for s in sets
        ]
        labels = [[item["label"] for item in items] for items in sets]
        report.row(name, *map(metrics.answer_scores, guesses, labels))


def ablation(scorer: Scorer) -> None:
    report.heading("Ordering by source", "Pairwise, alone / left out", *ORDER_COLUMNS)
    for source in SOURCES:
        alone = scorer.all_orders(sources=[source])
        without = scorer.all_orders(sources=[other for other in SOURCES if other != source])
        report.row(source, *((a[0], b[0]) for a, b in zip(alone, without, strict=True)))
