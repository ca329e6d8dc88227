"""Encoder layers that serve the crisis head alone. They branch off the reader above the layers that step 2 froze.

Layers that are tuned for emotions hear a calm farewell and a contented evening alike. These start from the base model.
"""

import torch
from encoder import WIDTH, Encoder, mean_of
from reader import CRISIS, Reader, load_reader

SHARED_LAYERS = 1
LEFT_OUT = -1e4
# The rest is the main encoder's crisis head, which makes other mistakes.
BRANCH_SHARE = 0.7


def through(layers, states, attention_mask):
    bias = LEFT_OUT * (1 - attention_mask[:, None, None, :].to(states.dtype))
    for layer in layers:
        states = layer(states, bias)
    return states


def shared_states(reader: Reader, input_ids, attention_mask):
    bert = reader.encoder.bert
    return through(bert.encoder.layer[:SHARED_LAYERS], bert.embeddings(input_ids), attention_mask)


class CrisisBranch(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = Encoder().bert.encoder.layer[SHARED_LAYERS:]
        self.head = torch.nn.Linear(2 * WIDTH, 1)

    def forward(self, shared, attention_mask):
        states = through(self.layers, shared, attention_mask)
        # The mean alone would thin out one sentence among many.
        peaks = (states + LEFT_OUT * (1 - attention_mask.unsqueeze(-1))).amax(1)
        return self.head(torch.cat([mean_of(states, attention_mask), peaks], dim=1))


class BranchedReader(torch.nn.Module):
    """What is shipped: the reader's logits, with the branch's verdict weighed into the last."""

    def __init__(self, step_5, step_4):
        super().__init__()
        self.reader, self.branch = load_reader(step_5), CrisisBranch()
        self.branch.load_state_dict(torch.load(step_4))

    def forward(self, input_ids, attention_mask):
        shared = shared_states(self.reader, input_ids, attention_mask)
        states = through(self.reader.encoder.bert.encoder.layer[SHARED_LAYERS:], shared, attention_mask)
        logits = self.reader.heads(mean_of(states, attention_mask))
        crisis = BRANCH_SHARE * self.branch(shared, attention_mask) + (1 - BRANCH_SHARE) * logits[:, CRISIS:]
        return torch.cat([logits[:, :CRISIS], crisis], dim=1)
