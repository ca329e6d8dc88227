"""Step 3: fits the disclosure head again on the finished encoder, with disclosure-extra.tsv. No other head changes.

Step 2 weighs crisis heavily, and leaves a secret that is told calmly reading as an everyday fact.

Usage: python refit_disclosure.py STEP_2_CHECKPOINT CHECKPOINT
"""

import random
import sys
from pathlib import Path

import torch
from examples import Example, read_examples, split_examples
from goemotions import EMOTION_COUNT, SEED
from reader import DISCLOSURE, load_reader, make_tokenizer
from torch.nn.functional import binary_cross_entropy_with_logits
from train_reader import batched, logits_of

EXTRA_REPEATS = 4
# Holds the head near where step 2 left it.
ANCHOR = 0.005


def refit(source: Path, checkpoint: Path, examples: list[Example], label: str, index: int, anchor: float):
    """Fits the one logit at `index` to the examples that have `label`."""
    reader, tokenizer = load_reader(source).eval().requires_grad_(False), make_tokenizer()
    tokenizer.enable_padding()
    batches = batched([each for each in examples if getattr(each, label) is not None], random.Random(SEED))
    states = torch.cat([logits_of(reader.encoder, tokenizer, batch) for batch in batches])
    targets = torch.tensor([getattr(example, label) for batch in batches for example in batch])

    row = index - EMOTION_COUNT
    weights, bias = reader.others.weight[row], reader.others.bias[row]
    change = torch.zeros_like(weights, requires_grad=True)
    optimiser = torch.optim.LBFGS([change], max_iter=200, line_search_fn="strong_wolfe")

    def loss():
        optimiser.zero_grad()
        fit = binary_cross_entropy_with_logits(states @ (weights + change) + bias, targets)
        value = fit + anchor * change.square().sum()
        value.backward()
        return value

    optimiser.step(loss)
    weights += change.detach()
    torch.save({name: part.state_dict() for name, part in reader.named_children()}, checkpoint)


def main(step_2: Path, checkpoint: Path):
    extra = read_examples(Path(__file__).parent / "disclosure-extra.tsv") * EXTRA_REPEATS
    refit(step_2, checkpoint, split_examples()[0] + extra, "disclosure", DISCLOSURE, ANCHOR)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:3]))
