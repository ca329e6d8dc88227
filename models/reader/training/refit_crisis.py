"""Step 5: fits the main encoder's crisis head again, with crisis-examples/, which step 2 does not see.

Usage: python refit_crisis.py STEP_3_CHECKPOINT CHECKPOINT
"""

import sys
from pathlib import Path

from examples import split_examples
from reader import CRISIS
from refit_disclosure import refit

ANCHOR = 0.001
# Step 2 has already fitted examples/, so a part of them is enough to hold the head in place.
GENERAL_ONE_IN = 4


def main(step_3: Path, checkpoint: Path):
    examples = split_examples("crisis-examples")[0] + split_examples()[0][::GENERAL_ONE_IN]
    refit(step_3, checkpoint, examples, "crisis", CRISIS, ANCHOR)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:3]))
