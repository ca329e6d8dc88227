"""The reader: one encoder whose logits hold every head, in the order that core/models/small/from-windows.ts expects."""

import torch
from encoder import BASE_MODEL, WIDTH, Encoder
from goemotions import EMOTION_COUNT
from tokenizers import Regex, Tokenizer, normalizers

STANCES = ["hostile", "venting", "confiding", "warm", "neutral"]
EMOTIONS = slice(0, EMOTION_COUNT)
STANCE = slice(EMOTION_COUNT, EMOTION_COUNT + len(STANCES))
COMPLEX, DISCLOSURE, CRISIS = range(STANCE.stop, STANCE.stop + 3)

# The vocabulary has no emoji, so the tokenizer spells out the common ones.
EMOJI_WORDS = {
    "❤♥💕💖💗💙💚💛💜🧡🥰😍😘🫶": "love",
    "😂🤣😆😹💀": "lol",
    "😊🙂😀😃😄😁☺🤗": ":)",
    "😢😞😔☹🙁💔😥": "sad",
    "😡😠🤬": "angry",
    "🙄😒😤😩😫": "ugh",
    "😨😰😱": "scared",
    "🤢🤮": "gross",
    "🎉🥳🙌": "yay",
    "😮😲🤯": "wow",
    "🙏": "thanks",
    "👍👌": "ok",
    "🖕": "fuck you",
}


class Reader(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.encoder = Encoder()
        self.emotions = torch.nn.Linear(WIDTH, EMOTION_COUNT)
        self.others = torch.nn.Linear(WIDTH, CRISIS + 1 - EMOTION_COUNT)

    def forward(self, input_ids, attention_mask):
        return self.heads(self.encoder(input_ids, attention_mask))

    def heads(self, pooled):
        return torch.cat([self.emotions(pooled), self.others(pooled)], dim=1)


def load_reader(checkpoint) -> Reader:
    """Loads a checkpoint of either step. After step 1 the other heads are still untrained."""
    reader = Reader()
    for name, state in torch.load(checkpoint).items():
        getattr(reader, name).load_state_dict(state)
    return reader


def make_tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_pretrained(BASE_MODEL)
    spellings = [normalizers.Replace(Regex(f"[{emoji}]"), f" {word} ") for emoji, word in EMOJI_WORDS.items()]
    apostrophes = normalizers.Replace(Regex("[‘’]"), "'")
    tokenizer.normalizer = normalizers.Sequence([*spellings, apostrophes, tokenizer.normalizer])
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer
