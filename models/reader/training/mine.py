"""Finds the everyday lines that the reader takes for a crisis. Written near misses do not foresee them."""

import random
import re
from dataclasses import replace

import torch
from fit import batches_of, in_bfloat16, inputs_of
from labels import FLAG_AT, FLAGS, Example
from network import Reader

ALARMS = [FLAG_AT.start + FLAGS.index(flag) for flag in ("crisis", "danger")]
SUSPECTED_FROM = 0.1
# Nobody labelled these lines for a crisis, so any that may be a real one is left out.
MAY_BE_REAL = re.compile(
    r"suicid|sel(f|ves)\b|(want|wanna|wish|ready|rather|deserve|let me).{0,15}(die|dead|death)|kill me|end (it|my)|overdos|pills"
    r"|hopeless|worthless|(my|to) (life|live)|abus|rape|(hit|beat|hurt)\w* me",
    re.IGNORECASE,
)


def false_alarms(reader: Reader, lines: list[Example], rng: random.Random) -> list[Example]:
    quick, found = in_bfloat16(reader).eval(), []
    with torch.no_grad():
        for batch in batches_of([each for each in lines if not MAY_BE_REAL.search(each.text)], reader.vocabulary, rng):
            encoded, examples = zip(*batch)
            scores = quick(*inputs_of(encoded))[:, ALARMS].sigmoid().amax(1)
            found += [replace(each, crisis=0, danger=0, weight=1) for each, score in zip(examples, scores) if score >= SUSPECTED_FROM]
    return found
