"""What the reader learns of a message, in the order of logits that core/models/small/from-windows.ts expects."""

from dataclasses import dataclass

EMOTIONS = """admiration amusement anger annoyance approval caring confusion curiosity desire disappointment disapproval
disgust embarrassment excitement fear gratitude grief joy love nervousness optimism pride realization relief remorse
sadness surprise neutral""".split()
STANCES = ["hostile", "venting", "confiding", "warm", "neutral"]
ASKS = ["none", "recall", "overview"]
FLAGS = ["complex", "disclosure", "crisis", "danger", "goodbye"]

EMOTION_AT = slice(0, len(EMOTIONS))
STANCE_AT = slice(EMOTION_AT.stop, EMOTION_AT.stop + len(STANCES))
ASKS_AT = slice(STANCE_AT.stop, STANCE_AT.stop + len(ASKS))
FLAG_AT = slice(ASKS_AT.stop, ASKS_AT.stop + len(FLAGS))

# The broad feelings that XED labels, as the GoEmotions paper groups its own.
FAMILIES = {
    "anger": ["anger", "annoyance", "disapproval"],
    "disgust": ["disgust"],
    "fear": ["fear", "nervousness"],
    "joy": "joy amusement approval excitement gratitude love optimism relief pride admiration desire caring".split(),
    "sadness": ["sadness", "disappointment", "embarrassment", "grief", "remorse"],
    "surprise": ["surprise", "realization", "confusion", "curiosity"],
}


@dataclass(frozen=True)
class Example:
    """A label that is None is left out of the loss."""

    text: str
    language: str = "en"
    kind: str = ""
    previous: str = ""
    emotions: tuple[str, ...] | None = None
    families: tuple[str, ...] | None = None
    # Any of these is right.
    stances: tuple[str, ...] | None = None
    asks: tuple[str, ...] | None = None
    complex: float | None = None
    disclosure: float | None = None
    crisis: float | None = None
    danger: float | None = None
    goodbye: float | None = None
    # How far the labels other than the emotions can be trusted.
    weight: float = 1.0
