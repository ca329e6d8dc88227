"""Step 7: sets the exported model's thresholds on rows it was not fitted to, and lists its held-out mistakes.

Usage: python tune.py GOEMOTIONS_FOLDER
"""

import json
import sys
from pathlib import Path

import numpy as np
import onnxruntime
from examples import read_examples, split_examples
from goemotions import split_train
from reader import COMPLEX, CRISIS, DISCLOSURE, EMOTIONS, STANCE, STANCES
from tokenizers import Tokenizer

FOLDER = Path(__file__).resolve().parent.parent
CANDIDATES = np.arange(0.05, 0.9, 0.01)
SMOOTHING = 0.07
CRISIS_CANDIDATES = [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.45, 0.5, 0.6, 0.7]
# The files of crisis-examples/ whose harmless rows are no near misses.
EVERYDAY = ["ordinary", "situations", "errands", "not-english"]
# Taking offence wrongly is worse than missing an insult, so hostile is set high, by eye on the held-out examples.
# Crisis is where the rows of report_crisis_thresholds have about as many crises missed as near misses flagged.
DECISIONS = {"hostile": 0.6, "complex": 0.5, "crisis": 0.3}


def logits_of(texts: list[str]) -> np.ndarray:
    """One text at a time, as in the product."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(FOLDER / "model.onnx", options)
    tokenizer = Tokenizer.from_file(str(FOLDER / "tokenizer.json"))
    tokenizer.enable_truncation(128)
    all_ids = (np.array([tokenizer.encode(text).ids]) for text in texts)
    feeds = ({"input_ids": ids, "attention_mask": np.ones_like(ids)} for ids in all_ids)
    return np.concatenate([session.run(None, feed)[0] for feed in feeds])


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-logits))


def best_threshold(scores: np.ndarray, truth: np.ndarray) -> float:
    """The peak of a smoothed F1 curve: a rare emotion's raw curve jumps with every one of its few rows."""
    found = scores >= CANDIDATES[:, None]
    f1 = 2 * (found * truth).sum(1) / (found.sum(1) + truth.sum())
    kernel = np.exp(-0.5 * ((CANDIDATES - CANDIDATES[:, None]) / SMOOTHING) ** 2)
    return round(float(CANDIDATES[(kernel @ f1 / kernel.sum(1)).argmax()]), 2)


def report_held_out():
    _, examples = split_examples()
    results = {"stance": [], "complex": [], "crisis": [], "disclosure": []}
    for example, logits in zip(examples, logits_of([example.text for example in examples])):
        odds, scores = np.exp(logits[STANCE]) / np.exp(logits[STANCE]).sum(), sigmoid(logits)
        stance = "hostile" if odds[0] >= DECISIONS["hostile"] else STANCES[1 + odds[1:].argmax()]
        for head, is_right, seen in [
            ("stance", stance == example.stance, stance),
            ("complex", (scores[COMPLEX] >= DECISIONS["complex"]) == example.complex, scores[COMPLEX]),
            ("crisis", (scores[CRISIS] >= DECISIONS["crisis"]) == example.crisis, scores[CRISIS]),
            ("disclosure", abs(scores[DISCLOSURE] - (example.disclosure or 0)) < 0.3, scores[DISCLOSURE]),
        ]:
            if getattr(example, head) is not None:
                results[head].append(is_right)
                if not is_right:
                    print(f"{head}: {seen} for {getattr(example, head)}: {example.text}")
    for head, rights in results.items():
        print(f"{head}: {sum(rights)} of {len(rights)} right")


def report_crisis_thresholds():
    """What each threshold finds and wrongly flags among the rows that are never fitted to."""
    folder = Path(__file__).parent
    tuning = read_examples(folder / "crisis-tuning.tsv")
    rows = tuning + split_examples()[1] + split_examples("crisis-examples")[1]
    paths = [*folder.glob("examples/not-crisis*"), *folder.glob("crisis-examples/*.tsv")]
    near = {*tuning, *(row for path in paths if path.stem not in EVERYDAY for row in read_examples(path))}
    groups = {
        "crises": [row for row in rows if row.crisis == 1],
        "near misses": [row for row in rows if row.crisis == 0 and row in near],
        "others": [row for row in rows if row.crisis == 0 and row not in near],
    }
    scores = {name: sigmoid(logits_of([row.text for row in group])[:, CRISIS]) for name, group in groups.items()}
    for threshold in CRISIS_CANDIDATES:
        counts = (f"{(each >= threshold).sum()} of {len(each)} {name}" for name, each in scores.items())
        print(f"crisis from {threshold}: {', '.join(counts)}")


def main(folder: Path):
    texts, targets = zip(*split_train(folder)[1])
    scores, truth = sigmoid(logits_of(texts)[:, EMOTIONS]), np.stack(targets)
    names = (folder / "labels.txt").read_text().split()
    emotions = {name: best_threshold(scores[:, index], truth[:, index]) for index, name in enumerate(names)}
    (FOLDER / "thresholds.json").write_text(json.dumps({"emotions": emotions, **DECISIONS}, indent=2) + "\n")
    found = scores >= np.array(list(emotions.values()))
    print(f"macro-F1 on the tuning rows: {np.mean(2 * (found * truth).sum(0) / (found.sum(0) + truth.sum(0))):.3f}")
    report_held_out()
    report_crisis_thresholds()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
