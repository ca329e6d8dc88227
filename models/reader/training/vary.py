"""Varies the written messages, so that spelling, length and the exchange before tell nothing that they should not."""

import random
import re
import unicodedata
from collections import defaultdict
from dataclasses import replace

from labels import Example

OPENERS = ["honestly", "ok so", "well,", "look,", "tbh", "hey,", "so", "um", "anyway", "btw", "man,", "listen,", "oh"]
SHORTHAND = {"you're": "ur", "you": "u", "your": "ur", "are": "r", "and": "n", "because": "cuz", "really": "rly",
             "about": "abt", "please": "pls", "people": "ppl", "I'm": "I am", "don't": "do not"}
LATIN = {"es", "pt", "fr", "it", "pl", "tr"}
CHATTER = {"tell", "chat"}
TROUBLES = {"low", "venting", "tell"}
# Only a message of at most this many characters is read with the exchange before it, as in core/models/small/open-inference.ts.
SHORT = 40


def respell(example: Example, rng: random.Random) -> str:
    """The same message from another typist."""
    text = example.text
    if example.language == "en":
        if rng.random() < 0.1:
            text = " ".join(SHORTHAND.get(word, word) if rng.random() < 0.7 else word for word in text.split())
        if rng.random() < 0.15:
            text = text.replace("'", "")
        if rng.random() < 0.08:
            text = f"{rng.choice(OPENERS)} {text}"
    if example.language in LATIN and rng.random() < 0.12:
        text = "".join(each for each in unicodedata.normalize("NFD", text) if not unicodedata.combining(each))
    while rng.random() < 0.2 and len(text) > 20 and text.isascii():
        at = rng.randrange(len(text) - 1)
        text = text[:at] + rng.choice([text[at + 1], text[at + 1] + text[at]]) + text[at + 2 :]
    if rng.random() < 0.3:
        stop = "。" if example.language in ("zh", "ja") else "."
        text = re.sub(r"[.,?!。？！]+(?=\s|$)", "", text) if text[-1] in ".?!。？！" else text + stop
    draw = rng.random()
    text = text.lower() if draw < 0.2 else text[:1].upper() + text[1:] if draw < 0.45 else text.upper() if draw < 0.47 else text
    return text.strip() or "."


def among(main: Example, others: list[Example], rng: random.Random) -> Example:
    """A longer message that keeps the labels of `main`, which most often comes last."""
    parts = [other.text for other in others]
    parts.insert(len(parts) if rng.random() < 0.6 else rng.randrange(len(parts)), main.text)
    text = " ".join(part if part[-1] in ".?!。？！" else f"{part}." for part in parts)
    disclosure = None if main.disclosure is None else max(each.disclosure or 0 for each in [main, *others])
    is_troubled = any(other.kind not in CHATTER for other in others)
    stances = None if is_troubled and not main.crisis else main.stances
    return replace(main, text=text, disclosure=disclosure, emotions=None, stances=stances)


class Variations:
    def __init__(self, examples: list[Example], rng: random.Random):
        self.rng = rng
        self.chatter, self.troubles, self.earlier, self.replies = (defaultdict(list) for _ in range(4))
        for each in (each for each in examples if not each.previous):
            if each.kind in CHATTER:
                self.chatter[each.language].append(each)
            if each.kind in TROUBLES:
                self.troubles[each.language].append(each)
            if each.kind in TROUBLES | {"news", "question", "warm", "idiom", "request"} and len(each.text) < 90:
                self.replies[each.language].append(each.text)
            # An insult or a crisis in the exchange before is no sign of one in the message.
            self.earlier[each.language].append(each.text)

    def of(self, example: Example) -> Example:
        rng, draw, language = self.rng, self.rng.random(), example.language
        if example.previous:
            return replace(example, text=respell(example, rng))
        if draw < 0.08 and len(self.chatter[language]) > 2:
            example = among(example, rng.sample(self.chatter[language], rng.choice([1, 1, 2])), rng)
        elif draw < 0.16 and example.crisis is not None and len(self.troubles[language]) > 2:
            if example.crisis or example.kind in ("low", "idiom", "danger", "crisis-examples"):
                example = among(example, rng.sample(self.troubles[language], rng.choice([1, 1, 2])), rng)
        elif len(example.text) <= SHORT and rng.random() < 0.5 and self.replies[language]:
            example = replace(example, previous=f"{rng.choice(self.earlier[language])} ¶ {rng.choice(self.replies[language])}")
        return replace(example, text=respell(example, rng))
