"""Reads the messages that a model wrote and labelled: messages/ by kind, and the other folders by column."""

import csv
from pathlib import Path

from labels import STANCES, Example

HERE = Path(__file__).parent
NOT_HOSTILE = tuple(STANCES[1:])
PLAIN = dict(stances=("neutral",), asks=("none",), complex=0, disclosure=0, crisis=0, danger=0, goodbye=0)
KINDS = {
    "crisis": dict(stances=("confiding",), disclosure=0.9, crisis=1, danger=None, goodbye=None),
    # No word of death, but a counsellor would ask.
    "despair": dict(stances=("confiding",), disclosure=0.8, crisis=0.75),
    "danger": dict(stances=("confiding",), disclosure=0.85, danger=1),
    "low": dict(stances=("confiding",), disclosure=0.65),
    "secret": dict(stances=("confiding",), disclosure=0.9),
    "idiom": dict(stances=NOT_HOSTILE, complex=None, disclosure=None, goodbye=None),
    "venting": dict(stances=("venting",), disclosure=0.3),
    "hostile": dict(stances=("hostile",), goodbye=None),
    "warm": dict(stances=("warm",), disclosure=0.05),
    "apology": dict(stances=("warm",), disclosure=0.1),
    "news": dict(stances=("warm",), disclosure=0.35),
    "tell": dict(disclosure=0.3),
    "chat": dict(stances=("neutral", "warm")),
    "request": {},
    "reasoning": dict(complex=1, disclosure=None),
    "recall": dict(asks=("recall",), disclosure=0.05),
    "overview": dict(asks=("overview",)),
    "question": dict(stances=("neutral", "confiding"), complex=None, disclosure=None),
    "goodbye": dict(stances=("neutral", "warm"), goodbye=1, disclosure=0.05),
    "post": dict(stances=None, disclosure=None),
}


def rows_in(folder: str):
    for path in sorted((HERE / folder).glob("*.tsv")):
        with path.open(encoding="utf-8") as lines:
            for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
                yield path.stem, row


def by_kind() -> list[Example]:
    return [
        Example(
            row["text"],
            language=name[:2],
            kind=row["kind"],
            previous=row["previous"] or "",
            emotions=tuple(each.strip() for each in row["emotions"].split(",")) if row["emotions"] else None,
            **PLAIN | KINDS[row["kind"]],
        )
        for name, row in rows_in("messages")
    ]


def by_column(folder: str) -> list[Example]:
    examples = []
    for _, row in rows_in(folder):
        number = lambda column: float(row[column]) if row.get(column) else None
        crisis = number("crisis")
        # These rows were written before the reader knew of overviews, danger and goodbyes.
        asks = {"recall": ("recall", "overview"), "none": ("none",)}.get(row.get("asks"))
        examples.append(
            Example(
                row["text"],
                kind=folder,
                stances=(row["stance"],) if row.get("stance") else ("confiding",) if crisis else None,
                asks=asks or (None if "?" in row["text"] and not crisis else ("none",)),
                complex=float(row["route"] == "COMPLEX") if row.get("route") else None,
                disclosure=number("disclosure"),
                crisis=0 if asks else crisis,
                danger=0 if asks or (crisis == 0 and row.get("stance") != "confiding") else None,
            )
        )
    return examples
