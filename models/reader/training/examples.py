"""Reads the model-labelled messages in examples/ and varies them. A blank label is left out of the loss."""

import csv
import random
import re
import zlib
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

HELD_OUT_ONE_IN = 10
OPENERS = ["honestly", "ok so", "well,", "look,", "tbh", "hey,", "so", "um", "anyway", "btw", "man,", "listen,", "oh"]
CLOSERS = ["tbh", "honestly", "you know", "right now", "though", "...", "!!", "fr", "really"]
SHORTHAND = {"you're": "ur", "you": "u", "your": "ur", "are": "r", "to": "2", "and": "n", "because": "cuz",
             "really": "rly", "about": "abt", "please": "pls", "people": "ppl", "I'm": "I am", "don't": "do not"}


@dataclass(frozen=True)
class Example:
    text: str
    stance: str | None = None
    complex: float | None = None
    disclosure: float | None = None
    crisis: float | None = None
    emotions: np.ndarray | None = None
    # How far the labels other than the emotions can be trusted.
    weight: float = 1.0


def parse(row: dict) -> Example:
    number = lambda field: float(row[field]) if row.get(field) else None
    complex_ = float(row["route"] == "COMPLEX") if row.get("route") else None
    return Example(row["text"], row.get("stance") or None, complex_, number("disclosure"), number("crisis"))


def read_examples(path: Path) -> list[Example]:
    with path.open(encoding="utf-8") as lines:
        return [parse(row) for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)]


def split_examples(folder: str = "examples") -> tuple[list[Example], list[Example]]:
    """Returns (fitting, held out). The split goes by the text, so adding examples moves no others."""
    fitting, held_out = [], []
    for path in sorted((Path(__file__).parent / folder).glob("*.tsv")):
        for example in read_examples(path):
            is_held_out = zlib.crc32(example.text.encode()) % HELD_OUT_ONE_IN == 0
            (held_out if is_held_out else fitting).append(example)
    return fitting, held_out


def respell(text: str, rng: random.Random) -> str:
    """The same message from another typist. Case is left alone, since the tokenizer drops it."""
    if rng.random() < 0.15:
        text = " ".join(SHORTHAND.get(word, word) if rng.random() < 0.7 else word for word in text.split())
    if rng.random() < 0.2:
        text = text.replace("'", "")
    if rng.random() < 0.1 and len(text) > 25:
        at = rng.randrange(len(text))
        text = text[:at] + text[at + 1 :]
    if rng.random() < 0.15:
        text = f"{rng.choice(OPENERS)} {text}"
    if rng.random() < 0.1:
        text = f"{text.rstrip('.')} {rng.choice(CLOSERS)}"
    if rng.random() < 0.4:
        text = re.sub(r"[.,?!]+(?=\s|$)", "", text) if text[-1] in ".?!" else f"{text}."
    return text or "."


def join(main: Example, others: list[Example], rng: random.Random) -> Example:
    """A longer message that keeps the labels of `main`, which most often comes last."""
    parts = [other.text for other in others]
    parts.insert(len(parts) if rng.random() < 0.6 else rng.randrange(len(parts)), main.text)
    text = " ".join(part if part[-1] in ".?!" else f"{part}." for part in parts)
    disclosure = main.disclosure if main.disclosure is None else max(each.disclosure or 0 for each in [main, *others])
    return replace(main, text=text, disclosure=disclosure, emotions=None)


def vary(examples: list[Example], rng: random.Random) -> list[Example]:
    """One epoch: every example respelled, and some set among chatter or their own kind so that length tells nothing."""
    kind_of = lambda example: (example.stance, example.complex, example.crisis)
    chatter = [each for each in examples if kind_of(each) == ("neutral", 0, 0) and each.disclosure]
    varied = []
    for example in examples:
        draw = rng.random()
        if draw < 0.13:
            example = join(example, rng.sample(chatter, rng.choice([1, 1, 2, 3, 5])), rng)
        elif draw < 0.21 and example.stance:
            example = join(example, [rng.choice([each for each in examples if kind_of(each) == kind_of(example)])], rng)
        varied.append(replace(example, text=respell(example.text, rng)))
    return varied
