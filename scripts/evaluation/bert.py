"""A baseline after Garí Soler & Apidianaki (2020): a direction of intensity in BERT's states.

The direction is the mean of strongest minus weakest over the other gold set's scales. Each layer is
tried, and the best is reported, which flatters the baseline.
"""

import sys
from pathlib import Path

import torch
import transformers

from common import gold, metrics, report

NAME = "google-bert/bert-base-uncased"
FRAMES = (
    "it was {} .",
    "they are {} .",
    "what a {} thing that is .",
    "the whole place seemed {} to me .",
)
SETS = ("half-scales-demelo", "half-scales-wilkinson")


def hidden_states(words: list[str]) -> dict[str, torch.Tensor]:
    """Each word's state in every layer, averaged over its pieces and the frames."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(NAME)
    model = transformers.AutoModel.from_pretrained(NAME).eval()
    states = dict.fromkeys(words, torch.zeros(1))
    for frame in FRAMES:
        first = 1 + frame.split().index("{}")
        batch = tokenizer([frame.format(word) for word in words], padding=True, return_tensors="pt")
        with torch.inference_mode():
            layers = torch.stack(model(**batch, output_hidden_states=True).hidden_states, 1)
        for word, own in zip(words, layers, strict=True):
            states[word] = states[word] + own[
                :, first : first + len(tokenizer.tokenize(word))
            ].mean(1)
    return states


def main(data: Path) -> None:
    sets = [gold.scales(data, name) for name in SETS]
    states = hidden_states(sorted({word for scales in sets for scale in scales for word in scale}))
    scores = []
    for tested, source in zip(sets, reversed(sets), strict=True):
        ends = [sorted(scale, key=scale.__getitem__) for scale in source]
        direction = torch.stack([states[end[-1]] - states[end[0]] for end in ends]).mean(0)
        along = {word: torch.cosine_similarity(state, direction) for word, state in states.items()}
        by_layer = [
            metrics.order_scores(tested, [{w: float(along[w][layer]) for w in s} for s in tested])
            for layer in range(1, len(direction))
        ]
        scores.append(max(by_layer))
    report.heading("BERT baseline", "Pairwise / rho", "de Melo halves", "Wilkinson halves")
    report.row("Intensity direction, best layer", *scores)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
