"""Writes the last checkpoint to `models/` as int8 ONNX, for one sentence at a time."""

import tempfile
from pathlib import Path

import numpy as np
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from torch.nn import functional

from training.data import MODELS
from training.encoder.network import ATTENTION_HEADS, WIDTH, Layer, Network
from training.encoder.train import CHECKPOINT, base_vocabulary

INPUTS = ["pieces", "cases", "firsts"]
OUTPUTS = [
    "tags",
    "voices",
    "arcs",
    "as_dependent",
    "as_head",
    "state",
    "meaning",
    "scores",
    "words",
]


class OneSentence(nn.Module):
    """The network without batches or padding."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.encoder, self.heads = network.encoder, network.heads
        # A scale for each piece loses far less than the single one that the quantiser would use.
        table = self.encoder.pieces.weight
        scales = table.abs().amax(dim=1, keepdim=True) / 127
        self.scales = nn.Buffer(scales)
        self.table = nn.Buffer((table / scales).round().to(torch.int8))

    def forward(self, pieces: Tensor, cases: Tensor, firsts: Tensor) -> tuple[Tensor, ...]:
        encoder, heads = self.encoder, self.heads
        states = self.table[pieces].float() * self.scales[pieces] + encoder.cases(cases)
        states = encoder.norm(states + encoder.positions.weight[: pieces.shape[0]])
        for layer in encoder.layers:
            assert isinstance(layer, Layer)
            parts = layer.query_key_value(states).view(
                -1, 3 * ATTENTION_HEADS, WIDTH // ATTENTION_HEADS
            )
            query, key, value = parts.transpose(0, 1).split(ATTENTION_HEADS)
            attention = (query @ key.transpose(1, 2) * (ATTENTION_HEADS / WIDTH) ** 0.5).softmax(-1)
            seen = (attention @ value).transpose(0, 1).reshape(-1, WIDTH)
            states = layer.mix_norm(states + layer.mix(seen))
            states = layer.norm(states + layer.narrow(functional.gelu(layer.widen(states))))
        words, mean = states[firsts], states.mean(0)
        return (
            heads.tag(words).argmax(1),
            heads.voice(words).softmax(1),
            heads.arcs(words[None])[0],
            heads.relation_dependent(words),
            heads.relation_head(words),
            mean,
            functional.normalize(heads.meaning(mean[None]))[0],
            heads.scores(mean[None], torch.ones_like(pieces).sum(0, keepdim=True))[0],
            words,
        )


def export() -> None:
    saved = torch.load(CHECKPOINT)
    network = Network(saved["labels"])
    network.load_state_dict(saved["network"])
    example = (torch.tensor([101, 1996, 4937, 102]), torch.tensor([0, 2, 1, 0]), torch.arange(3))
    with tempfile.TemporaryDirectory() as folder, torch.no_grad():
        full, small = Path(folder, "full.onnx"), Path(folder, "small.onnx")
        torch.onnx.export(
            OneSentence(network).eval(),
            example,
            full,
            input_names=INPUTS,
            output_names=OUTPUTS,
            dynamic_axes={"pieces": {0: "length"}, "cases": {0: "length"}, "firsts": {0: "count"}},
            opset_version=17,
            dynamo=False,
        )
        # Seven-bit weights cannot overflow on processors without VNNI, so all give like answers.
        quantize_dynamic(
            full,
            small,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
        (MODELS / "encoder.onnx").write_bytes(small.read_bytes())
    np.savez_compressed(
        MODELS / "encoder.npz",
        vocabulary=base_vocabulary(),
        relation_weights=network.heads.relation.weight.detach().numpy().T.copy(),
        relation_bias=network.heads.relation.bias.detach().numpy(),
        **saved["labels"],
    )


if __name__ == "__main__":
    export()
