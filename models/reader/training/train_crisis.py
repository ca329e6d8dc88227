"""Step 4: trains the crisis branch on examples/, crisis-examples/ and GoEmotions. No other head changes.

Usage: python train_crisis.py GOEMOTIONS_FOLDER STEP_3_CHECKPOINT BRANCH_CHECKPOINT
"""

import random
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from crisis_branch import CrisisBranch, shared_states
from encoder import make_optimiser
from examples import Example, read_examples, respell, split_examples
from goemotions import SEED, split_train
from reader import CRISIS, load_reader, make_tokenizer
from train_reader import MAX_TOKENS, MAY_BE_CRISIS, batched, binary_loss, logits_of, tensors_of

EPOCHS = 5
LEARNING_RATE = 1e-4
HARD_COMMENTS = 1200
# What each epoch draws, beside every crisis and every row of crisis-examples/.
HARD_COMMENTS_AN_EPOCH = 400
OTHER_COMMENTS_AN_EPOCH = 200
EASY_SHARE = 0.25
# Below this logit from step 2, a message that is no crisis teaches little.
EASY_BELOW = -6
BURIED_SHARE = 0.25
MISTYPED_SHARE = 0.12
# About what fits in one of the product's windows.
WINDOW_CHARACTERS = 290
SMOOTHING = 0.01
POSITIVE_WEIGHT = torch.tensor(1.5)


@torch.no_grad()
def step_2_logits(reader, tokenizer, examples: list[Example]) -> dict[str, float]:
    return {
        example.text: logit
        for batch in batched(examples, random.Random(SEED))
        for example, logit in zip(batch, logits_of(reader, tokenizer, batch)[:, CRISIS].tolist())
    }


def mistype(text: str, rng: random.Random) -> str:
    """Swaps or drops a letter in about one longer word in four."""

    def slip(word: str) -> str:
        at = rng.randrange(1, len(word) - 1)
        return word[:at] + word[at + 1] + rng.choice([word[at], ""]) + word[at + 2 :]

    return " ".join(slip(word) if len(word) > 3 and rng.random() < 0.25 else word for word in text.split())


def bury(text: str, chatter: list[str], rng: random.Random) -> str:
    parts = [text]
    for other in rng.sample(chatter, rng.choice([1, 1, 2, 3, 5])):
        if len(" ".join([*parts, other])) <= WINDOW_CHARACTERS:
            parts.insert(rng.randint(0, len(parts)), other)
    return " ".join(part if part[-1] in ".?!" else f"{part}." for part in parts)


def disguise(example: Example, chatter: list[str], rng: random.Random) -> Example:
    """Crises and the rest are disguised alike, so that neither length nor spelling tells them apart."""
    text = bury(example.text, chatter, rng) if rng.random() < BURIED_SHARE else example.text
    return replace(example, text=respell(mistype(text, rng) if rng.random() < MISTYPED_SHARE else text, rng))


def plan_epochs(folder: Path, reader, tokenizer, rng: random.Random) -> list[list[list[Example]]]:
    general = [example for example in split_examples()[0] if example.crisis is not None]
    own = split_examples("crisis-examples")[0]
    texts = [text for text, _ in split_train(folder)[0] if not MAY_BE_CRISIS.search(text)]
    comments = [Example(text, crisis=0.0, weight=0.5) for text in texts]
    logits = step_2_logits(reader, tokenizer, general + comments)
    hard_comments = sorted(comments, key=lambda comment: -logits[comment.text])[:HARD_COMMENTS]
    chatter = [each.text for each in general if not each.crisis and each.stance and each.complex == 0]
    ordinary = set(read_examples(Path(__file__).parent / "crisis-examples" / "ordinary.tsv"))
    chatter += [each.text for each in own if each in ordinary] + rng.sample(texts, len(chatter) // 2)

    def epoch() -> list[Example]:
        drawn = [each for each in general if each.crisis or logits[each.text] > EASY_BELOW or rng.random() < EASY_SHARE]
        drawn += own + rng.sample(hard_comments, HARD_COMMENTS_AN_EPOCH) + rng.sample(comments, OTHER_COMMENTS_AN_EPOCH)
        return [disguise(example, chatter, rng) for example in drawn]

    return [batched(epoch(), rng) for _ in range(EPOCHS)]


def train(branch: CrisisBranch, reader, tokenizer, plan: list[list[list[Example]]]):
    optimiser, schedule = make_optimiser(branch.layers, branch.head, LEARNING_RATE, sum(map(len, plan)))
    for epoch, batches in enumerate(plan):
        losses = []
        for batch in batches:
            ids, mask = tensors_of(tokenizer, batch)
            targets = [abs(example.crisis - SMOOTHING) for example in batch]
            weights = torch.tensor([example.weight for example in batch])
            loss = binary_loss(branch(shared_states(reader, ids, mask), mask)[:, 0], targets, weights, POSITIVE_WEIGHT)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(branch.parameters(), 1)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            losses.append(loss.item())
        print(f"epoch {epoch + 1}: {len(batches)} batches, loss {np.mean(losses):.4f}", flush=True)


def main(folder: Path, step_3: Path, checkpoint: Path):
    torch.manual_seed(SEED)
    reader, tokenizer = load_reader(step_3).eval().requires_grad_(False), make_tokenizer()
    tokenizer.enable_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    plan = plan_epochs(folder, reader, tokenizer, random.Random(SEED))
    branch = CrisisBranch().train()
    train(branch, reader, tokenizer, plan)
    torch.save(branch.state_dict(), checkpoint)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]))
