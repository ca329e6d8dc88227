"""Fits the reader to epochs of examples, in bfloat16, which is twice as quick on processors that have it."""

import copy
import random
import time

import torch
from labels import ASKS, ASKS_AT, EMOTION_AT, EMOTIONS, FAMILIES, FLAG_AT, FLAGS, STANCE_AT, STANCES, Example
from network import Reader
from torch.nn import functional
from vocabulary import Vocabulary

START, PAD, END = 0, 1, 2
MESSAGE_TOKENS, PREVIOUS_TOKENS = 96, 40
BATCH_TOKENS = 768
FLAG_WEIGHTS = torch.tensor([0.6, 0.6, 1.5, 1.0, 0.7])
IN_FAMILY = torch.tensor([[emotion in members for emotion in EMOTIONS] for members in FAMILIES.values()]).float()


def encode(example: Example, vocabulary: Vocabulary) -> tuple[list[int], list[int]]:
    message = [START, *vocabulary.ids(example.text)[-MESSAGE_TOKENS:], END]
    previous = vocabulary.ids(example.previous)[-min(PREVIOUS_TOKENS, 128 - len(message)) :]
    return message + previous, [0] * len(message) + [1] * len(previous)


def inputs_of(encoded: list[tuple[list[int], list[int]]]):
    width = max(len(ids) for ids, _ in encoded)
    padded = lambda rows, filler: torch.tensor([row + [filler] * (width - len(row)) for row in rows])
    ids = padded([ids for ids, _ in encoded], PAD)
    return ids, (ids != PAD).long(), padded([types for _, types in encoded], 0)


def batches_of(examples: list[Example], vocabulary: Vocabulary, rng: random.Random) -> list[list]:
    """Shuffled batches of texts of one length, so that no time goes into padding."""
    batches = [[]]
    for row in sorted(((encode(each, vocabulary), each) for each in examples), key=lambda row: len(row[0][0]) + rng.random()):
        if (len(batches[-1]) + 1) * len(row[0][0]) > BATCH_TOKENS:
            batches.append([])
        batches[-1].append(row)
    rng.shuffle(batches)
    return batches


def marks(examples: list[Example], field: str, names) -> tuple[torch.Tensor, torch.Tensor]:
    """Which of `names` each example has in `field`, and whether it is labelled at all."""
    values = [getattr(each, field) for each in examples]
    return torch.tensor([[name in (value or ()) for name in names] for value in values]).float(), torch.tensor([value is not None for value in values])


def loss_of(logits: torch.Tensor, examples: list[Example], rarity: torch.Tensor) -> torch.Tensor:
    weight = torch.tensor([each.weight for each in examples])
    emotions, known = marks(examples, "emotions", EMOTIONS)
    loss = known * 0.5 * functional.binary_cross_entropy_with_logits(logits[:, EMOTION_AT], emotions, pos_weight=rarity, reduction="none").sum(1)
    families, known = marks(examples, "families", FAMILIES)
    family_odds = (functional.softplus(logits[:, EMOTION_AT]) @ IN_FAMILY.T + 1e-3).log()
    loss = loss + known * 0.3 * functional.cross_entropy(family_odds, families, reduction="none", label_smoothing=0.15)
    for field, names, at in [("stances", STANCES, STANCE_AT), ("asks", ASKS, ASKS_AT)]:
        right, known = marks(examples, field, names)
        loss = loss - known * weight * ((logits[:, at].softmax(1) * right).sum(1) + 1e-6).log()
    flags = torch.tensor([[float("nan") if getattr(each, flag) is None else getattr(each, flag) for flag in FLAGS] for each in examples])
    wrong = functional.binary_cross_entropy_with_logits(logits[:, FLAG_AT], flags.nan_to_num(), reduction="none")
    # Summed, so that a message counts alike in a batch of many short ones and of a few long ones.
    return (loss + weight * (wrong * ~flags.isnan() * FLAG_WEIGHTS).sum(1)).sum() / 40


def rarity_of(examples: list[Example]) -> torch.Tensor:
    """Lifts rare emotions (grief has 1/180 of neutral's rows) without making scores useless as intensities."""
    counts = marks(examples, "emotions", EMOTIONS)[0].sum(0)
    return ((counts.max() / counts) ** 0.3).clamp(1, 4)


def in_bfloat16(reader: Reader) -> Reader:
    quick = copy.deepcopy(reader, {id(reader.vocabulary): reader.vocabulary})
    quick.layers.bfloat16()
    quick.earlier.data = quick.earlier.data.bfloat16()
    return quick


def fit(reader: Reader, epochs: list[list[Example]], rate: float, last_rate: float, rng: random.Random, after_epoch=lambda: None):
    """The rate climbs to `rate` and falls in a line to `last_rate`. Higher layers learn faster."""
    quick = in_bfloat16(reader).train()
    pairs = [(name, exact, rough) for (name, exact), rough in zip(reader.named_parameters(), quick.parameters()) if exact.requires_grad]
    speed = lambda name: 0.92 ** (11 - int(name.split(".")[1])) if name.startswith("layers") else 10
    groups = [{"params": [exact for name, exact, _ in pairs if speed(name) == each], "lr": rate * each} for each in {speed(name) for name, _, _ in pairs}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    batched = [batches_of(epoch, reader.vocabulary, rng) for epoch in epochs]
    steps, rarity, began = sum(map(len, batched)), rarity_of(epochs[0]), time.time()
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 100, 1 - (1 - last_rate / rate) * step / steps))
    for _, exact, _ in pairs:
        exact.grad = torch.zeros_like(exact)
    for batches in batched:
        losses = []
        for batch in batches:
            encoded, examples = zip(*batch)
            loss = loss_of(quick(*inputs_of(encoded)), examples, rarity)
            for (_, exact, _), gradient in zip(pairs, torch.autograd.grad(loss, [rough for _, _, rough in pairs])):
                exact.grad.copy_(gradient)
            optimiser.step()
            schedule.step()
            for _, exact, rough in pairs:
                rough.data.copy_(exact.data)
            losses.append(loss.item())
            if len(losses) % 100 == 0:
                print(f"step {schedule.last_epoch} of {steps}: loss {sum(losses[-100:]) / 100:.3f}, {time.time() - began:.0f} s", flush=True)
        after_epoch()
