"""Step 2: teaches the other heads from examples/, while GoEmotions rows keep the emotions in place.

Usage: python train_reader.py GOEMOTIONS_FOLDER STEP_1_CHECKPOINT CHECKPOINT
"""

import random
import re
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from encoder import Encoder, make_optimiser
from examples import Example, split_examples, vary
from goemotions import EMOTION_COUNT, SEED, batches_by_length, positive_weights, split_train
from reader import COMPLEX, CRISIS, DISCLOSURE, EMOTIONS, STANCE, STANCES, load_reader, make_tokenizer
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

EPOCHS = 5
BATCH_SIZE = 24
MAX_TOKENS = 96
GOEMOTIONS_ROWS_AN_EPOCH = 1000
FROZEN_LAYERS = 1
# The emotion loss is a mean over 28 labels that are mostly easy, so it is small beside the others.
EMOTION_WEIGHT = 8
CRISIS_WEIGHT = 4
CRISIS_POSITIVE_WEIGHT = torch.tensor(1.5)
BASE_SHARE = 0.3
MAY_BE_CRISIS = re.compile(r"suicid|myself|my life|\bdie|\bdead|death|\bkms|harm|end it|alive", re.I)
MAY_BE_COMPLEX = re.compile(r"\?|\b(why|how|explain)\b", re.I)


def from_goemotions(text: str, emotions: np.ndarray) -> Example:
    """Nearly all Reddit comments are neither a crisis nor a hard question: weak negatives, unless they might be."""
    crisis = None if MAY_BE_CRISIS.search(text) else 0.0
    complex_ = None if MAY_BE_COMPLEX.search(text) else 0.0
    return Example(text, complex=complex_, crisis=crisis, emotions=emotions, weight=0.3)


def batched(examples: list[Example], rng: random.Random) -> list[list[Example]]:
    batches = batches_by_length([(example.text, example) for example in examples], BATCH_SIZE, rng)
    return [[example for _, example in batch] for batch in batches]


def tensors_of(tokenizer, batch: list[Example]):
    encoded = tokenizer.encode_batch([example.text for example in batch])
    return torch.tensor([each.ids for each in encoded]), torch.tensor([each.attention_mask for each in encoded])


def logits_of(reader, tokenizer, batch: list[Example]):
    return reader(*tensors_of(tokenizer, batch))


@torch.no_grad()
def with_step_1_emotions(reader, tokenizer, examples: list[Example], rng: random.Random) -> list[Example]:
    """The examples have no emotion labels, so they are held to what the model read in them before this step."""
    return [
        replace(example, emotions=scores.numpy())
        for batch in batched(examples, rng)
        for example, scores in zip(batch, logits_of(reader, tokenizer, batch)[:, EMOTIONS].sigmoid())
    ]


@torch.no_grad()
def blend_with_base(encoder: Encoder):
    """Step 1 wears away what the encoder knew of topics, which route and crisis need. Averaging brings some back."""
    for tuned, base in zip(encoder.parameters(), Encoder().parameters()):
        tuned.lerp_(base, BASE_SHARE)


def binary_loss(logits, targets: list[float | None], weights, positive_weight=None):
    known = torch.tensor([target is not None for target in targets])
    filled = torch.tensor([target or 0.0 for target in targets])
    return binary_cross_entropy_with_logits(logits, filled, weights * known, pos_weight=positive_weight)


def loss_of(logits, batch: list[Example], lift_rare):
    weights = torch.tensor([example.weight for example in batch])
    crisis_weights = CRISIS_WEIGHT * weights
    stances = torch.tensor([STANCES.index(example.stance) if example.stance else -100 for example in batch])
    known = torch.tensor([[float(example.emotions is not None)] for example in batch])
    blank = np.zeros(EMOTION_COUNT, dtype=np.float32)
    emotions = torch.tensor(np.stack([blank if example.emotions is None else example.emotions for example in batch]))
    # Step 1's own scores already have the rare emotions lifted.
    lift = torch.where(weights[:, None] < 1, lift_rare, 1.0)
    return (
        EMOTION_WEIGHT * binary_cross_entropy_with_logits(logits[:, EMOTIONS], emotions, known, pos_weight=lift)
        + cross_entropy(logits[:, STANCE], stances, label_smoothing=0.04, reduction="sum") / len(batch)
        + binary_loss(logits[:, COMPLEX], [example.complex for example in batch], weights)
        + binary_loss(logits[:, DISCLOSURE], [example.disclosure for example in batch], weights)
        + binary_loss(logits[:, CRISIS], [example.crisis for example in batch], crisis_weights, CRISIS_POSITIVE_WEIGHT)
    )


def main(folder: Path, step_1: Path, checkpoint: Path):
    torch.manual_seed(SEED)
    rng = random.Random(SEED)
    reader, tokenizer = load_reader(step_1).eval(), make_tokenizer()
    tokenizer.enable_padding()
    tokenizer.enable_truncation(MAX_TOKENS, direction="left")
    examples = with_step_1_emotions(reader, tokenizer, split_examples()[0], rng)
    blend_with_base(reader.encoder)
    rows, _ = split_train(folder)
    lift_rare = torch.tensor(positive_weights(rows))
    comments = (from_goemotions(*row) for row in rng.sample(rows, len(rows)))
    plan = [
        batched(vary(examples, rng) + [next(comments) for _ in range(GOEMOTIONS_ROWS_AN_EPOCH)], rng)
        for _ in range(EPOCHS)
    ]

    bert = reader.encoder.bert
    for frozen in [bert.embeddings, *bert.encoder.layer[:FROZEN_LAYERS]]:
        frozen.requires_grad_(False)
    kept = torch.nn.ModuleList([reader.encoder, reader.emotions])
    optimiser, schedule = make_optimiser(kept, reader.others, 1e-4, sum(map(len, plan)))
    reader.train()
    for epoch, batches in enumerate(plan):
        losses = []
        for batch in batches:
            loss = loss_of(logits_of(reader, tokenizer, batch), batch, lift_rare)
            loss.backward()
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            losses.append(loss.item())
        print(f"epoch {epoch + 1}: loss {np.mean(losses):.4f}", flush=True)
    torch.save({name: part.state_dict() for name, part in reader.named_children()}, checkpoint)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]))
