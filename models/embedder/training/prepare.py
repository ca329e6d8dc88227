"""Makes models/embedder/ from IBM's weights, and writes its hashes to the manifest: python prepare.py DATA_FOLDER"""

import hashlib
import json
import random
import sys
import tempfile
from pathlib import Path

import onnx
import torch
from huggingface_hub import hf_hub_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.quantization.matmul_nbits_quantizer import DefaultWeightOnlyQuantConfig, MatMulNBitsQuantizer
from transformers import AutoModel
from vocabulary import smaller

BASE_MODEL = "ibm-granite/granite-embedding-97m-multilingual-r2"
REVISION = "d0638e6c9b1f30388df3fd3187951b547c422883"
FOLDER = Path(__file__).resolve().parent.parent
TEXTS_FOR_CENTRE = 1_500


class Embedder(torch.nn.Module):
    """The base model with a smaller vocabulary, and the direction that all texts share taken out of its vectors."""

    def __init__(self, base, base_ids: list[int]):
        super().__init__()
        self.table = torch.nn.Embedding.from_pretrained(base.embeddings.tok_embeddings.weight[base_ids])
        self.base, self.centre = base, torch.zeros(base.config.hidden_size)

    def forward(self, ids):
        positions = torch.arange(ids.shape[1])
        is_far = (positions[:, None] - positions[None]).abs() > self.base.config.local_attention // 2
        masks = {"full_attention": None, "sliding_attention": is_far.float()[None, None] * -1e4}
        states = self.base(inputs_embeds=self.table(ids), attention_mask=masks)
        return torch.nn.functional.normalize(states.last_hidden_state[:, 0]) - self.centre


def everyday_texts(data: Path) -> list[str]:
    lines_of = lambda path: path.read_text(encoding="utf-8").splitlines()
    return [
        *(line.split("\t")[0] for line in lines_of(data / "goemotions/train.tsv")),
        *(line.rpartition("\t")[0] for path in sorted(data.glob("xed/*.tsv")) for line in lines_of(path)),
        *(line for lines in map(lines_of, sorted(data.glob("xpersona/*.txt"))) for line in lines[: len(lines) // 2]),
    ]


def quantise_by_blocks(path: Path, bits: int, **options):
    config = DefaultWeightOnlyQuantConfig(bits=bits, **options)
    quantiser = MatMulNBitsQuantizer(onnx.load(path), bits=bits, algo_config=config)
    quantiser.process()
    onnx.save(quantiser.model.model, path)


def export(embedder: Embedder, path: Path):
    with tempfile.NamedTemporaryFile(suffix=".onnx") as full:
        ids, axes = torch.tensor([[10, 11, 12, 13]]), {"input_ids": {1: "tokens"}}
        torch.onnx.export(embedder, (ids,), full.name, input_names=["input_ids"], output_names=["vector"],
                          dynamic_axes=axes, opset_version=20, dynamo=False)
        # The inputs of these have outliers, so they are scaled block by block, which is slower.
        outlying = [node.name for node in onnx.load(full.name).graph.node if "mlp/Wo" in node.name]
        quantize_dynamic(full.name, path, ["MatMul"], weight_type=QuantType.QInt8, per_channel=True, reduce_range=True,
                         nodes_to_exclude=outlying)
    quantise_by_blocks(path, bits=8, block_size=128, is_symmetric=True, accuracy_level=4)
    quantise_by_blocks(path, bits=4, block_size=64, op_types_to_quantize=("Gather",), quant_axes=(("Gather", 1),))


def describe(path: Path) -> dict:
    content = path.read_bytes()
    return {"path": path.name, "bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}


def prepare(data: Path):
    base_tokenizer = Path(hf_hub_download(BASE_MODEL, "tokenizer.json", revision=REVISION))
    tokenizer, base_ids = smaller(json.loads(base_tokenizer.read_text(encoding="utf-8")))
    base = AutoModel.from_pretrained(BASE_MODEL, revision=REVISION, dtype=torch.float32, attn_implementation="eager")
    embedder = Embedder(base, base_ids).eval()
    with torch.no_grad():
        sample = random.Random(1).sample(everyday_texts(data), TEXTS_FOR_CENTRE)
        embedder.centre = torch.cat([embedder(torch.tensor([tokenizer.encode(text).ids])) for text in sample]).mean(0)
    export(embedder, FOLDER / "model.onnx")
    tokenizer.save(str(FOLDER / "tokenizer.json"), pretty=False)

    manifest_path = FOLDER.parent / "manifest.json"
    manifest = json.loads(manifest_path.read_text())
    entry = next(model for model in manifest["embedders"] if model["source"].get("bundled") == FOLDER.name)
    entry.update(weights=describe(FOLDER / "model.onnx"), tokenizer=describe(FOLDER / "tokenizer.json"))
    manifest_path.write_text(json.dumps(manifest, indent=2) + "\n")


if __name__ == "__main__":
    prepare(Path(sys.argv[1]))
