"""Calls the extension: on a GPU if there is one, and else as far as its own test of the arguments."""

import torch

__import__("table_lookup")

device = "cuda" if torch.cuda.is_available() else "cpu"
keys = torch.arange(100_000, device=device) // 700
seeds = torch.randint(-2, 3, keys.shape, device=device).float()
try:
    gradient = torch.ops.table_lookup.backward(keys, seeds, 150)
except RuntimeError as error:
    assert device == "cpu" and "must be on a GPU" in str(error), error
else:
    assert torch.equal(gradient, torch.zeros_like(gradient).index_add(0, keys, seeds))
print("called on", device)
