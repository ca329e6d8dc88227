"""The reader: the base encoder, and one layer that gives every head's logits."""

import torch
from labels import EMOTION_AT, FLAG_AT
from torch.nn import functional
from transformers import BertModel
from vocabulary import BASE_MODEL, REVISION, base_vocabulary

WIDTH, HEADS = 384, 12
# What aligns the languages lies low in the network, and training on mostly English would wear it away.
FROZEN_LAYERS = 2


def run_layer(layer, states, allowed):
    attention = layer.attention.self
    split = lambda projection: projection(states).unflatten(-1, (HEADS, WIDTH // HEADS)).transpose(1, 2)
    scores = split(attention.query) @ split(attention.key).transpose(2, 3) * (WIDTH // HEADS) ** -0.5
    mixed = (scores.masked_fill(~allowed, -1e4).softmax(-1) @ split(attention.value)).transpose(1, 2).flatten(2)
    states = layer.attention.output.LayerNorm(states + layer.attention.output.dense(mixed))
    return layer.output.LayerNorm(states + layer.output.dense(functional.gelu(layer.intermediate.dense(states))))


class Reader(torch.nn.Module):
    """Tokens of type 0 are the message, and those of type 1 the exchange before it. Only the message is pooled."""

    def __init__(self):
        super().__init__()
        base = BertModel.from_pretrained(BASE_MODEL, revision=REVISION, add_pooling_layer=False)
        self.vocabulary = base_vocabulary(base.embeddings.word_embeddings.weight.detach())
        self.positions = base.embeddings.position_embeddings.weight[:128].detach() + base.embeddings.token_type_embeddings.weight[0].detach()
        self.norm, self.layers = base.embeddings.LayerNorm, base.encoder.layer
        self.earlier = torch.nn.Parameter(torch.randn(WIDTH) * 0.05)
        self.heads = torch.nn.Linear(WIDTH, FLAG_AT.stop)
        torch.nn.init.constant_(self.heads.bias[EMOTION_AT], -3)
        self.norm.requires_grad_(False)
        self.layers[:FROZEN_LAYERS].requires_grad_(False)

    def pooled(self, input_ids, attention_mask, token_type_ids):
        states = self.norm(self.vocabulary.embeddings[input_ids] + self.positions[: input_ids.shape[1]]).to(self.earlier.dtype)
        present = attention_mask.bool()[:, None, None, :]
        same_part = token_type_ids[:, None, :, None] == token_type_ids[:, None, None, :]
        for layer in self.layers[:FROZEN_LAYERS]:
            states = run_layer(layer, states, present & same_part)
        states = states + token_type_ids[..., None] * self.earlier
        for layer in self.layers[FROZEN_LAYERS:]:
            states = run_layer(layer, states, present)
        in_message = (attention_mask * (1 - token_type_ids))[..., None]
        return (states.float() * in_message).sum(1) / in_message.sum(1)

    def forward(self, input_ids, attention_mask, token_type_ids):
        return self.heads(functional.dropout(self.pooled(input_ids, attention_mask, token_type_ids), 0.1, self.training))
