"""The base model's tokenizer with every emoji added, and cut down to the pieces that are worth their size."""

import json
import unicodedata

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Regex, Tokenizer, normalizers

BASE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
SPECIAL_TOKENS = 4
EMOJI = [chr(code) for code in [*range(0x2600, 0x27C0), *range(0x1F300, 0x1FB00)] if unicodedata.name(chr(code), "")]


class Vocabulary:
    def __init__(self, pieces: list, embeddings: torch.Tensor, template: dict):
        self.pieces, self.embeddings, self.template = pieces, embeddings, template
        model = template["model"] | {"vocab": pieces}
        self.tokenizer = Tokenizer.from_str(json.dumps(template | {"model": model, "added_tokens": []}))
        # The base's own normaliser is a compiled table, which the product's tokenizer only approximates.
        self.tokenizer.normalizer = normalizers.Sequence([
            normalizers.NFKC(),
            normalizers.Replace(Regex("[‘’]"), "'"),
            normalizers.Replace(Regex("\ufe0f|\u200d|\u200b|🏻|🏼|🏽|🏾|🏿"), ""),
        ])
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()

    def ids(self, text: str) -> list[int]:
        return self.tokenizer.encode(text, add_special_tokens=False).ids

    def keeping(self, size: int, texts: list[str]) -> "Vocabulary":
        """Every piece of `texts` and every single character, so that nothing is unknown, and then the commonest."""
        kept = {*range(SPECIAL_TOKENS), *(each for text in texts for each in self.ids(text))}
        kept |= {index for index, (piece, _) in enumerate(self.pieces) if len(piece) == 1}
        for index in sorted(range(len(self.pieces)), key=lambda index: -self.pieces[index][1]):
            if len(kept) < size:
                kept.add(index)
        order = sorted(kept)
        return Vocabulary([self.pieces[index] for index in order], self.embeddings[order], self.template)


def base_vocabulary(embeddings: torch.Tensor) -> Vocabulary:
    """An emoji that the base lacks starts as the words of its Unicode name."""
    with open(hf_hub_download(BASE_MODEL, "tokenizer.json", revision=REVISION), encoding="utf-8") as file:
        template = json.load(file)
    pieces = template["model"]["vocab"]
    base = Vocabulary(pieces, embeddings[: len(pieces)], template)
    new = sorted({*EMOJI} - {piece for piece, _ in pieces})
    named = [embeddings[base.ids(unicodedata.name(emoji).lower())] for emoji in new]
    rows = [each.sum(0) / len(each) ** 0.5 for each in named]
    return Vocabulary(pieces + [[emoji, -14.0] for emoji in new], torch.cat([base.embeddings, torch.stack(rows)]), template)
