"""What pretrained language models say of each word. Answers are cached by model and text."""

import pickle
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from numpy.typing import NDArray

Floats = NDArray[np.float32]
# Takes the model, its tokenizer and a batch's encoding; gives a row for each text.
Probe = Callable[[Any, Any, Any], torch.Tensor]

BATCH = 96
DEGREE_ADVERBS = """absolutely almost completely entirely especially extremely fairly highly
incredibly just kinda mildly moderately more most much nearly not only perfectly positively
practically pretty quite rather really reasonably relatively simply slightly so somewhat
sufficiently too totally truly utterly very virtually downright barely less still also all
""".split()


def sentence_vector(model: Any, _: Any, batch: Any) -> torch.Tensor:
    mask = batch["attention_mask"].unsqueeze(-1)
    total: torch.Tensor = (model(**batch).last_hidden_state.float() * mask).sum(1)
    return torch.nn.functional.normalize(total)


def praise_logit(model: Any, _: Any, batch: Any) -> torch.Tensor:
    logits: torch.Tensor = model(**batch).logits.float()
    return logits[:, 1:] - logits[:, :1]


def word_after_mask(model: Any, tokenizer: Any, batch: Any) -> torch.Tensor:
    """For "... <mask> WORD.": each degree adverb's logit at the mask, then the word's hidden
    states a third and two thirds of the way up, then the mask's last one."""
    layers = model.base_model(**batch, output_hidden_states=True).hidden_states
    is_mask = batch["input_ids"] == tokenizer.mask_token_id
    places = torch.arange(is_mask.shape[1])
    full_stop = batch["attention_mask"].sum(1, keepdim=True) - 2
    in_word = ((places > is_mask.int().argmax(1, keepdim=True)) & (places < full_stop))[..., None]
    thirds = [layers[len(layers) * third // 3].float() for third in (1, 2)]
    states = [(layer * in_word).sum(1) / in_word.sum(1) for layer in thirds]
    adverbs = [tokenizer.encode(" " + word, add_special_tokens=False)[0] for word in DEGREE_ADVERBS]
    at_mask = layers[-1][is_mask]
    logits = model.lm_head(at_mask).float().log_softmax(1)[:, adverbs]
    return torch.cat([logits, *states, at_mask.float()], 1)


class Teachers:
    def __init__(self, cache: Path) -> None:
        self.cache = cache

    def ask(self, name: str, loader: Any, probe: Probe, texts: Sequence[str]) -> Floats:
        path = self.cache / f"{name.split('/')[1]}-{probe.__name__}.pickle"
        known: dict[str, Any] = pickle.loads(path.read_bytes()) if path.exists() else {}
        if missing := set(texts) - set(known):
            tokenizer = transformers.AutoTokenizer.from_pretrained(name)
            model = loader.from_pretrained(name).to(torch.bfloat16).eval()
            ordered = sorted(missing, key=lambda text: (len(tokenizer.tokenize(text)), text))
            for first in range(0, len(ordered), BATCH):
                chunk = ordered[first : first + BATCH]
                batch = tokenizer(chunk, padding=True, return_tensors="pt")
                with torch.inference_mode():
                    rows = probe(model, tokenizer, batch).half().numpy()
                known.update(zip(chunk, rows, strict=True))
            path.write_bytes(pickle.dumps(known))
        return np.array([known[text] for text in texts], dtype=np.float32)

    def meanings(self, texts: Sequence[str]) -> Floats:
        name = "sentence-transformers/all-mpnet-base-v2"
        return self.ask(name, transformers.AutoModel, sentence_vector, texts)

    def praise(self, texts: Sequence[str]) -> Floats:
        name = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
        return self.ask(name, transformers.AutoModelForSequenceClassification, praise_logit, texts)

    def masked(self, texts: Sequence[str]) -> Floats:
        name = "FacebookAI/roberta-large"
        return self.ask(name, transformers.AutoModelForMaskedLM, word_after_mask, texts)
