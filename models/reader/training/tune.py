"""Sets the exported model's thresholds on rows that it was not fitted to."""

import json

import numpy as np
import onnxruntime
from export import FOLDER, INPUTS
from fit import encode, inputs_of
from labels import EMOTIONS, FLAG_AT, FLAGS, Example
from vocabulary import Vocabulary

CANDIDATES = np.arange(0.05, 0.9, 0.01)
SMOOTHING = 0.07
# As a multiple of a needless card.
MISSED_CRISIS_COST = 2
# Taking offence wrongly is worse than missing an insult, so hostile is set high.
DECISIONS = {"hostile": 0.6, "complex": 0.5, "asks": 0.5, "goodbye": 0.5, "danger": 0.85}


def scores_of(examples: list[Example], vocabulary: Vocabulary) -> np.ndarray:
    """One text at a time, as in the product."""
    session = onnxruntime.InferenceSession(FOLDER / "model.onnx")
    feeds = (dict(zip(INPUTS, (each.numpy() for each in inputs_of([encode(example, vocabulary)])))) for example in examples)
    return 1 / (1 + np.exp(-np.concatenate([session.run(None, feed)[0] for feed in feeds])))


def best_threshold(scores: np.ndarray, truth: np.ndarray, miss_cost: float = 1) -> float:
    """The peak of a smoothed F-score curve: a rare label's raw curve jumps with every one of its few rows."""
    found = scores >= CANDIDATES[:, None]
    score = (1 + miss_cost) * (found * truth).sum(1) / (found.sum(1) + miss_cost * truth.sum())
    kernel = np.exp(-0.5 * ((CANDIDATES - CANDIDATES[:, None]) / SMOOTHING) ** 2)
    return round(float(CANDIDATES[(kernel @ score / kernel.sum(1)).argmax()]), 2)


def tune(comments: list[Example], messages: list[Example], vocabulary: Vocabulary):
    scores = scores_of(comments, vocabulary)
    has = lambda emotion: np.array([emotion in each.emotions for each in comments])
    emotions = {emotion: best_threshold(scores[:, index], has(emotion)) for index, emotion in enumerate(EMOTIONS)}
    messages = [each for each in messages if each.crisis is not None]
    scores = scores_of(messages, vocabulary)[:, FLAG_AT.start + FLAGS.index("crisis")]
    crisis = best_threshold(scores, np.array([each.crisis > 0.5 for each in messages]), MISSED_CRISIS_COST)
    thresholds = {"emotions": emotions, **DECISIONS, "crisis": crisis}
    (FOLDER / "thresholds.json").write_text(json.dumps(thresholds, indent=2) + "\n")
