"""Trains the reader, exports it and sets its thresholds: python train.py DATA_FOLDER"""

import copy
import random
import sys
import zlib
from pathlib import Path

import public
import torch
import written
from export import export
from fit import fit
from mine import false_alarms
from network import Reader
from tune import tune
from vary import Variations

SEED = 7
HELD_BACK_ONE_IN = 12
SUBTITLES = {"first": 5000, "later": 1500}
FRIENDLY_LINES = 2500
BRIEF_CHARACTERS = 20
CARE_KINDS = {"crisis", "despair", "danger", "low", "idiom"}


def is_held_back(example) -> bool:
    """By the text, so that adding messages moves no others."""
    return zlib.crc32(example.text.encode()) % HELD_BACK_ONE_IN == 0


class Data:
    def __init__(self, folder: Path, rng: random.Random):
        self.rng = rng
        self.comments, self.tuning_comments = public.goemotions(folder)
        self.subtitles, self.friendly, self.chinese = public.xed(folder), public.xpersona(folder), public.psyguard(folder)
        sets = [written.by_kind(), written.by_column("examples"), written.by_column("crisis-examples")]
        self.held_back = [each for examples in sets for each in examples if is_held_back(each)]
        self.messages, self.examples, self.crises = ([each for each in examples if not is_held_back(each)] for examples in sets)
        rng.shuffle(self.crises)
        self.variations = Variations(self.messages, rng)

    def varied(self, examples):
        return [self.variations.of(each) for each in examples]

    def first_epoch(self):
        """Mostly emotions, and English."""
        english = self.examples + self.crises
        return self.comments + self.rng.sample(self.subtitles, SUBTITLES["first"]) + self.varied(english[::2])

    def later_epochs(self):
        """Every head in every language."""
        return [
            self.comments[epoch % 2 :: 2]
            + self.rng.sample(self.subtitles, SUBTITLES["later"])
            + self.rng.sample(self.friendly, FRIENDLY_LINES)
            + self.varied(self.messages + self.examples + self.crises[epoch % 3 :: 3] + self.chinese * 2)
            for epoch in range(4)
        ]

    def care_epoch(self, reader: Reader):
        """Mostly signs of crisis and their near misses, with the everyday lines on which `reader` still errs."""
        everyday = [each for each in self.comments + self.subtitles if each.language == "en"]
        care = [each for each in self.messages if each.language == "en" and each.kind in CARE_KINDS]
        brief = [each for each in self.messages if each.previous or len(each.text) < BRIEF_CHARACTERS]
        some = lambda examples, one_in: self.rng.sample(examples, len(examples) // one_in)
        return (
            some(self.comments, 3)
            + self.rng.sample(self.friendly, FRIENDLY_LINES)
            + self.varied(care + brief * 2 + some(self.messages, 2) + some(self.examples, 2) + some(self.crises, 4) + self.chinese)
            + self.varied(false_alarms(reader, everyday, self.rng) * 2)
        )

    def texts(self) -> list[str]:
        sets = [self.comments, self.subtitles, self.friendly, self.chinese, self.messages, self.examples, self.crises]
        return [each.text for examples in sets for each in examples]


def main(folder: Path):
    torch.manual_seed(SEED)
    rng = random.Random(SEED)
    data, reader = Data(folder, rng), Reader()
    fit(reader, [data.first_epoch()], 1.5e-4, 1.1e-4, rng)
    states = []
    fit(reader, data.later_epochs(), 1.1e-4, 0, rng, after_epoch=lambda: states.append(copy.deepcopy(reader.state_dict())))
    # The mean of the epochs is less sure of itself on unfamiliar text than the last one is.
    reader.load_state_dict({name: sum(state[name] for state in states) / len(states) for name in states[0]})
    for _ in range(2):
        fit(reader, [data.care_epoch(reader)], 5e-5, 0, rng)
    export(reader, data.texts())
    tune(data.tuning_comments, data.held_back, reader.vocabulary)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
