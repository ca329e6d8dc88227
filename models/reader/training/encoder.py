"""The MiniLM encoder with mean pooling, and the optimiser that both training steps use."""

import torch
from transformers import AutoModel, AutoTokenizer, get_linear_schedule_with_warmup

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH = 384


def mean_of(states, attention_mask):
    mask = attention_mask.unsqueeze(-1).to(states.dtype)
    return (states * mask).sum(1) / mask.sum(1)


class Encoder(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.bert = AutoModel.from_pretrained(BASE_MODEL, add_pooling_layer=False, attn_implementation="eager")

    def forward(self, input_ids, attention_mask):
        states = self.bert(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state
        return mean_of(states, attention_mask)


def load_tokenize(max_tokens: int):
    tokenizer = AutoTokenizer.from_pretrained(BASE_MODEL)

    def tokenize(texts):
        encoded = tokenizer(list(texts), padding=True, truncation=True, max_length=max_tokens, return_tensors="pt")
        return encoded["input_ids"], encoded["attention_mask"]

    return tokenize


def make_optimiser(encoder, heads, learning_rate: float, steps: int):
    groups = [
        {"params": encoder.parameters(), "lr": learning_rate},
        {"params": heads.parameters(), "lr": learning_rate * 15},
    ]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    return optimiser, get_linear_schedule_with_warmup(optimiser, steps // 15, steps)
