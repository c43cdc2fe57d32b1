"""MiniLM with heads for tags, trees, voice and whole-sentence measures."""

from collections.abc import Sequence
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from plainly.engine.syntax.wordpiece import CASE_KINDS

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH, HEAD_WIDTH = 384, 32
BASE_SHAPE = ((12, 1536),) * 6
"""Each layer's attention heads and feed-forward units."""
MAX_DISTANCE = 40
DROPOUT = 0.1

Shape = Sequence[tuple[int, int]]
Labels = dict[str, list[str]]


def dropout(states: Tensor, training: bool, rate: float = DROPOUT) -> Tensor:
    """PyTorch's own dropout draws its mask so slowly on a CPU that it rivals the layers' cost."""
    if not training:
        return states
    noise = torch.empty((states.numel() + 3) // 4, dtype=torch.int64).random_(-(2**63), None)
    keep = noise.view(torch.int16)[: states.numel()].view(states.shape) >= (rate - 0.5) * 65536
    return states * (keep.to(states.dtype) / (1 - rate))


class Layer(nn.Module):
    def __init__(self, heads: int, units: int) -> None:
        super().__init__()
        self.query_key_value = nn.Linear(WIDTH, 3 * heads * HEAD_WIDTH)
        self.mix = nn.Linear(heads * HEAD_WIDTH, WIDTH)
        self.mix_norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.widen = nn.Linear(WIDTH, units)
        self.narrow = nn.Linear(units, WIDTH)
        self.norm = nn.LayerNorm(WIDTH, eps=1e-12)

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        batch, length, _ = states.shape
        parts = self.query_key_value(states).view(batch, length, 3, -1, HEAD_WIDTH)
        query, key, value = parts.permute(2, 0, 3, 1, 4).float()
        # Small products are faster in full precision than in bfloat16.
        with torch.autocast("cpu", enabled=False):
            seen = functional.scaled_dot_product_attention(query, key, value, padding)
        mixed = self.mix(seen.transpose(1, 2).reshape(batch, length, -1))
        states = self.mix_norm(states + dropout(mixed, self.training))
        change = self.narrow(functional.gelu(self.widen(states)))
        result: Tensor = self.norm(states + dropout(change, self.training))
        return result


class Encoder(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.pieces = nn.Embedding(30522, WIDTH, sparse=True).requires_grad_(False)
        self.positions = nn.Embedding(512, WIDTH).requires_grad_(False)
        self.cases = nn.Embedding(CASE_KINDS, WIDTH)
        self.norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.layers = nn.ModuleList(Layer(*sizes) for sizes in shape)

    def forward(self, pieces: Tensor, cases: Tensor) -> Tensor:
        padding = torch.where(pieces == 0, -1e4, 0.0)[:, None, None, :]
        states: Tensor = self.pieces(pieces) + self.cases(cases)
        states = self.norm(states + self.positions.weight[: pieces.shape[1]])
        states = dropout(states, self.training)
        for layer in self.layers:
            states = layer(states, padding)
        return states

    def load_base(self) -> None:
        base = load_file(hf_hub_download(BASE_MODEL, "model.safetensors"))
        segment = base["embeddings.token_type_embeddings.weight"][0]
        state = {
            "pieces.weight": base["embeddings.word_embeddings.weight"],
            "positions.weight": base["embeddings.position_embeddings.weight"] + segment,
            "cases.weight": torch.zeros(CASE_KINDS, WIDTH),
        }
        names = {
            "mix": "attention.output.dense",
            "mix_norm": "attention.output.LayerNorm",
            "widen": "intermediate.dense",
            "narrow": "output.dense",
            "norm": "output.LayerNorm",
        }
        for kind in ("weight", "bias"):
            state[f"norm.{kind}"] = base[f"embeddings.LayerNorm.{kind}"]
            for n in range(len(BASE_SHAPE)):
                theirs = f"encoder.layer.{n}"
                parts = ("query", "key", "value")
                state[f"layers.{n}.query_key_value.{kind}"] = torch.cat(
                    [base[f"{theirs}.attention.self.{part}.{kind}"] for part in parts]
                )
                for ours, name in names.items():
                    state[f"layers.{n}.{ours}.{kind}"] = base[f"{theirs}.{name}.{kind}"]
        self.load_state_dict(state)


def mean_state(states: Tensor, pieces: Tensor) -> Tensor:
    present = (pieces != 0).unsqueeze(-1)
    return (states * present).sum(1) / present.sum(1)


class Heads(nn.Module):
    def __init__(self, tags: int, relations: int, voices: int, scores: int) -> None:
        super().__init__()
        self.tag = nn.Linear(WIDTH, tags)
        self.voice = nn.Linear(WIDTH, voices)
        self.arc_dependent = nn.Linear(WIDTH, 256)
        self.arc_head = nn.Linear(WIDTH, 256)
        self.arc_product = nn.Linear(256, 256)
        self.distance = nn.Embedding(2 * MAX_DISTANCE + 1, 1)
        self.relation_dependent = nn.Linear(WIDTH, 256)
        self.relation_head = nn.Linear(WIDTH, 256)
        self.relation = nn.Linear(256, relations)
        self.meaning = nn.Linear(WIDTH, WIDTH)
        # The last input is the log of the length, which a mean cannot carry.
        self.score_hidden = nn.Linear(WIDTH + 1, 128)
        self.score = nn.Linear(128, scores)
        nn.init.zeros_(self.arc_product.weight)
        nn.init.zeros_(self.distance.weight)
        nn.init.eye_(self.meaning.weight)

    def arcs(self, words: Tensor) -> Tensor:
        """A score for each [dependent, head] pair. Word 0 is the root."""
        dependents = self.arc_product(functional.gelu(self.arc_dependent(words)))
        heads = functional.gelu(self.arc_head(words))
        place = torch.arange(words.shape[1])
        offset = (place[None, :] - place[:, None]).clamp(-MAX_DISTANCE, MAX_DISTANCE)
        bias = self.distance(offset + MAX_DISTANCE).squeeze(-1) * (place > 0)
        scores: Tensor = dependents @ heads.transpose(1, 2) / 4 + bias
        return scores

    def relations(self, words: Tensor, heads: Tensor) -> Tensor:
        governors = words[torch.arange(len(words))[:, None], heads]
        pair = self.relation_dependent(words) + self.relation_head(governors)
        scores: Tensor = self.relation(functional.relu(pair))
        return scores

    def scores(self, mean: Tensor, length: Tensor) -> Tensor:
        inputs = torch.cat([mean, 4 * (length.float().log()[:, None] - 3)], dim=1)
        scores: Tensor = self.score(functional.gelu(self.score_hidden(inputs)))
        return scores


def _shape(state: dict[str, Tensor]) -> Shape:
    return [
        (
            state[f"encoder.layers.{n}.mix.weight"].shape[1] // HEAD_WIDTH,
            state[f"encoder.layers.{n}.narrow.weight"].shape[1],
        )
        for n in range(len(BASE_SHAPE))
    ]


class Network(nn.Module):
    def __init__(self, labels: Labels, shape: Shape = BASE_SHAPE) -> None:
        super().__init__()
        self.labels = labels
        self.encoder = Encoder(shape)
        self.heads = Heads(*(len(labels[k]) for k in ("tags", "relations", "voices", "scores")))

    @property
    def shape(self) -> Shape:
        return _shape(self.state_dict())

    @classmethod
    def load(cls, checkpoint: Path) -> "Network":
        saved = torch.load(checkpoint)
        network = cls(saved["labels"], _shape(saved["network"]))
        network.load_state_dict(saved["network"])
        return network.eval()

    def save(self, checkpoint: Path, **extras: object) -> None:
        checkpoint.parent.mkdir(exist_ok=True)
        part = checkpoint.with_suffix(".part")
        torch.save({"network": self.state_dict(), "labels": self.labels, **extras}, part)
        part.replace(checkpoint)
