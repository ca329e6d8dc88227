"""Step 6: writes the int8 model and its tokenizer to models/reader/, and their hashes to the manifest.

Usage: python export.py STEP_5_CHECKPOINT BRANCH_CHECKPOINT
"""

import hashlib
import json
import sys
import tempfile
from pathlib import Path

import torch
from crisis_branch import BranchedReader
from onnxruntime.quantization import QuantType, quantize_dynamic
from reader import make_tokenizer

FOLDER = Path(__file__).resolve().parent.parent


def export(reader: BranchedReader, target: Path):
    ids = torch.tensor([[101, 7592, 2045, 102]])
    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch) / "full.onnx"
        torch.onnx.export(
            reader.eval(),
            (ids, torch.ones_like(ids)),
            full,
            input_names=["input_ids", "attention_mask"],
            output_names=["logits"],
            dynamic_axes={"input_ids": {1: "tokens"}, "attention_mask": {1: "tokens"}},
            opset_version=17,
            dynamo=False,
        )
        # Seven-bit weights cannot overflow on processors without VNNI, so every machine reads alike.
        quantize_dynamic(full, target, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)


def describe(path: Path) -> dict:
    content = path.read_bytes()
    return {"path": path.name, "bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}


def main(step_5: Path, step_4: Path):
    weights, tokenizer = FOLDER / "model.onnx", FOLDER / "tokenizer.json"
    export(BranchedReader(step_5, step_4), weights)
    make_tokenizer().save(str(tokenizer), pretty=False)
    manifest_path = FOLDER.parent / "manifest.json"
    manifest = json.loads(manifest_path.read_text())
    entry = next(model for model in manifest["emotionModels"] if model["id"] == "reader")
    entry.update(weights=describe(weights), tokenizer=describe(tokenizer))
    manifest_path.write_text(json.dumps(manifest, indent=2) + "\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:3]))
