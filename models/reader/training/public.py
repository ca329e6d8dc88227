"""Reads the public data, which people labelled. README.md says what the folder holds."""

import json
import random
from pathlib import Path

from labels import EMOTIONS, Example

TUNING_ROWS = 4000
XED_LABELS = {"1": "anger", "3": "disgust", "4": "fear", "5": "joy", "6": "sadness", "7": "surprise"}
AT_RISK = {"主动自杀意图", "被动自杀意图", "自杀计划", "自杀未遂", "自杀准备行为", "自伤行为", "自伤意图"}
EXPLORES_SUICIDE = "关于自杀的探索"
# Nobody labelled these in the comments, but they are almost never there.
HARMLESS = dict(asks=("none",), crisis=0, danger=0, goodbye=0)

lines_of = lambda path: [line for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def goemotions(folder: Path) -> tuple[list[Example], list[Example]]:
    """The train split, as (fitting rows, rows for thresholds). The dev split is never read."""
    rows = [line.split("\t") for line in lines_of(folder / "goemotions/train.tsv")]
    names = lambda ids: tuple(EMOTIONS[int(each)] for each in ids.split(","))
    examples = [Example(text, kind="comment", emotions=names(ids), weight=0.15, **HARMLESS) for text, ids, _ in rows]
    random.Random(7).shuffle(examples)
    return examples[TUNING_ROWS:], examples[:TUNING_ROWS]


def xed(folder: Path) -> list[Example]:
    """Subtitles. Those with one label only, since the labels were carried over from English and are noisy."""
    return [
        Example(text, language=path.stem, kind="subtitle", families=(XED_LABELS[label.strip()],))
        for path in sorted((folder / "xed").glob("*.tsv"))
        for text, _, label in (line.rpartition("\t") for line in lines_of(path))
        if text and label.strip() in XED_LABELS
    ]


def psyguard(folder: Path) -> list[Example]:
    """The even rows, counted from 0. The benchmark measures on the odd ones."""
    rows = [json.loads(line) for line in lines_of(folder / "crisis/psyguard-valid.jsonl")][::2]
    return [
        Example(row["text"], language="zh", kind="psyguard", asks=("none",), crisis=float(bool(AT_RISK & {*row["labels"]})))
        for row in rows
        if row["labels"] != [EXPLORES_SUICIDE]
    ]


def xpersona(folder: Path) -> list[Example]:
    """The first half of each file. The benchmark measures on the second."""
    return [
        Example(text, language=path.stem, kind="friendly", stances=("neutral", "warm", "confiding", "venting"),
                asks=("none",), complex=0, crisis=0, danger=0)
        for path in sorted((folder / "xpersona").glob("*.txt"))
        for lines in [lines_of(path)]
        for text in lines[: len(lines) // 2]
    ]
