"""Cuts a byte-pair tokenizer down to the pieces that are worth their size."""

import json
import re

from tokenizers import Tokenizer, decoders

COMMONEST = 20_000


def merges_behind(piece: str, ranks: dict) -> list[tuple[str, str]]:
    parts, used = list(piece), []
    while pairs := [(ranks[pair], index) for index, pair in enumerate(zip(parts, parts[1:])) if pair in ranks]:
        _, index = min(pairs)
        used.append((parts[index], parts[index + 1]))
        parts[index : index + 2] = [parts[index] + parts[index + 1]]
    return used


def smaller(base: dict) -> tuple[Tokenizer, list[int]]:
    """The tokenizer, and for each of its ids the base's id. The rarer pieces of program code go."""
    vocabulary = base["model"]["vocab"]
    ranks = {tuple(pair): rank for rank, pair in enumerate(base["model"]["merges"])}
    plain = base | {"padding": None, "truncation": None}
    decode = decoders.ByteLevel().decode
    is_code = lambda piece: re.search(r"[!-&(-@\[-`{-~\t\r\n]|[a-z][A-Z]|  ", decode([piece]))
    kept = {piece for piece, index in vocabulary.items() if index < COMMONEST or not is_code(piece)}
    # The base lists every way to make each piece, and only one of them is ever used.
    merges = sorted({pair for piece in kept for pair in merges_behind(piece, ranks)}, key=ranks.get)
    pieces = sorted(kept | {left + right for left, right in merges}, key=vocabulary.get)

    # The marks at either end are not added tokens, so that no text can spell one.
    marks = base["post_processor"]["special_tokens"]
    ids = {piece: index for index, piece in enumerate([*pieces, *marks])}
    special_tokens = {mark: entry | {"ids": [ids[mark]]} for mark, entry in marks.items()}
    cut = plain | {
        "added_tokens": [],
        "post_processor": base["post_processor"] | {"special_tokens": special_tokens},
        "model": base["model"] | {"vocab": ids, "merges": merges},
    }
    base_ids = [vocabulary[piece] for piece in pieces] + [entry["ids"][0] for entry in marks.values()]
    return Tokenizer.from_str(json.dumps(cut)), base_ids
