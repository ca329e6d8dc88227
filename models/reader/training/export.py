"""Writes the int8 model and its tokenizer to models/reader/, and their hashes to the manifest."""

import hashlib
import json
import tempfile
from pathlib import Path

import torch
from network import Reader
from onnxruntime.quantization import QuantType, quantize_dynamic

FOLDER = Path(__file__).resolve().parent.parent
PIECES = 80_000
INPUTS = ["input_ids", "attention_mask", "token_type_ids"]


class SmallTable:
    """Embeddings as int8 with a scale for each row. The quantiser would give the whole table one."""

    def __init__(self, table: torch.Tensor):
        self.scales = table.abs().amax(1, keepdim=True).clamp(min=1e-6) / 127
        self.rows = (table / self.scales).round().to(torch.int8)

    def __getitem__(self, ids):
        return self.rows[ids].float() * self.scales[ids]


def describe(path: Path) -> dict:
    content = path.read_bytes()
    return {"path": path.name, "bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}


def export(reader: Reader, texts: list[str]):
    """Keeps the pieces of `texts` in the vocabulary. The reader cannot be trained afterwards."""
    weights, tokenizer = FOLDER / "model.onnx", FOLDER / "tokenizer.json"
    reader.vocabulary = reader.vocabulary.keeping(PIECES, texts)
    reader.vocabulary.embeddings = SmallTable(reader.vocabulary.embeddings)
    reader.vocabulary.tokenizer.save(str(tokenizer), pretty=False)
    ids = torch.tensor([[0, 10, 11, 2, 12]])
    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch) / "full.onnx"
        torch.onnx.export(
            reader.eval(),
            (ids, torch.ones_like(ids), torch.tensor([[0, 0, 0, 0, 1]])),
            full,
            input_names=INPUTS,
            output_names=["logits"],
            dynamic_axes={name: {1: "tokens"} for name in INPUTS},
            opset_version=17,
            dynamo=False,
        )
        # Seven-bit weights cannot overflow on processors without VNNI, so every machine reads alike.
        quantize_dynamic(full, weights, ["MatMul"], weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
    manifest_path = FOLDER.parent / "manifest.json"
    manifest = json.loads(manifest_path.read_text())
    entry = next(model for model in manifest["emotionModels"] if model["id"] == "reader")
    entry.update(weights=describe(weights), tokenizer=describe(tokenizer))
    manifest_path.write_text(json.dumps(manifest, indent=2) + "\n")
