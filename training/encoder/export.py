"""Writes a network as int8 ONNX that takes a list of sentences, and runs each by itself."""

import copy
import tempfile
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from torch.nn import functional

from plainly.engine.syntax.parser import PASSIVE_KINDS
from training.encoder.examples import VOICES
from training.encoder.network import HEAD_WIDTH, Layer, Network
from training.encoder.train import base_vocabulary

_ONE = "one_"
INPUTS = {"pieces": "length", "cases": "length", "firsts": "count"}
OUTPUTS = ["choices", "passive", "arcs", "sides", "state", "meaning", "scores", "words"]


class OneSentence(nn.Module):
    """The network without batches or padding. It makes its own choices, which spares Python.

    `choices` has each word's likeliest tag, head word, relation to that word and kind of passive.
    Where those heads make no tree, the app picks others from `arcs`, and relations from `sides`.
    """

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.encoder, self.heads = network.encoder, network.heads
        # A scale for each piece loses far less than the single one that the quantiser would use.
        table = self.encoder.pieces.weight
        scales = table.abs().amax(dim=1, keepdim=True) / 127
        self.scales = nn.Buffer(scales)
        self.table = nn.Buffer((table / scales).round().to(torch.int8))
        is_root = torch.tensor([name == "root" for name in network.labels["relations"]])
        self.no_root = nn.Buffer(-1e9 * is_root)
        self.passives = nn.Buffer(torch.tensor(list(map(VOICES.index, PASSIVE_KINDS))))

    def forward(self, pieces: Tensor, cases: Tensor, firsts: Tensor) -> tuple[Tensor, ...]:
        encoder, heads = self.encoder, self.heads
        states = self.table[pieces].float() * self.scales[pieces] + encoder.cases(cases)
        states = encoder.norm(states + encoder.positions.weight[: pieces.shape[0]])
        for layer in encoder.layers:
            assert isinstance(layer, Layer)
            count = layer.mix.in_features // HEAD_WIDTH
            parts = layer.query_key_value(states).view(-1, 3 * count, HEAD_WIDTH)
            query, key, value = parts.transpose(0, 1).split(count)
            attention = (query @ key.transpose(1, 2) * HEAD_WIDTH**-0.5).softmax(-1)
            seen = (attention @ value).transpose(0, 1).reshape(-1, count * HEAD_WIDTH)
            states = layer.mix_norm(states + layer.mix(seen))
            states = layer.norm(states + layer.narrow(functional.gelu(layer.widen(states))))
        words, mean = states[firsts], states.mean(0)
        place = torch.arange(firsts.shape[0])
        arcs = heads.arcs(words[None])[0].masked_fill(place[:, None] == place, -1e9)
        sides = heads.relation_dependent(words), heads.relation_head(words)
        governors = arcs.argmax(1)
        relations = heads.relation(functional.relu(sides[0] + sides[1][governors])) + self.no_root
        passive = heads.voice(words).softmax(1)[:, self.passives]
        choices = heads.tag(words).argmax(1), governors, relations.argmax(1), passive.argmax(1)
        return (
            torch.stack(choices)[:, 1:],
            passive.sum(1)[1:],
            arcs,
            torch.stack(sides),
            mean,
            functional.normalize(heads.meaning(mean[None]))[0],
            heads.scores(mean[None], torch.ones_like(pieces).sum(0, keepdim=True))[0],
            words,
        )


def _for_each(model: onnx.ModelProto) -> onnx.ModelProto:
    """The model in a loop over lists of inputs."""
    body = model.graph
    inputs, outputs = (
        [
            helper.make_tensor_sequence_value_info(
                value.name.removeprefix(_ONE), value.type.tensor_type.elem_type, None
            )
            for value in values
        ]
        for values in (body.input, body.output)
    )
    # Weights inside the loop would be copied twice as the model loads.
    weights = copy.deepcopy(list(body.initializer))
    del body.initializer[:]
    loop = helper.make_node("SequenceMap", list(INPUTS), OUTPUTS, body=body)
    graph = helper.make_graph([loop], "encoder", inputs, outputs, weights)
    return helper.make_model(graph, opset_imports=model.opset_import, ir_version=model.ir_version)


def export(network: Network, destination: Path) -> None:
    single = OneSentence(network).eval()
    example = (torch.tensor([101, 1996, 4937, 102]), torch.tensor([0, 2, 1, 0]), torch.arange(3))
    with tempfile.TemporaryDirectory() as folder, torch.no_grad():
        full, small = Path(folder, "full.onnx"), Path(folder, "small.onnx")
        torch.onnx.export(
            single,
            example,
            full,
            input_names=[_ONE + name for name in INPUTS],
            output_names=[_ONE + name for name in OUTPUTS],
            dynamic_axes={_ONE + name: {0: size} for name, size in INPUTS.items()},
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
        onnx.save(_for_each(onnx.load(small)), destination / "encoder.onnx")
    np.savez_compressed(
        destination / "encoder.npz",
        vocabulary=base_vocabulary(),
        relation_weights=network.heads.relation.weight.detach().numpy().T.copy(),
        relation_bias=(network.heads.relation.bias + single.no_root).detach().numpy(),
        tags=network.labels["tags"],
        relations=network.labels["relations"],
        scores=network.labels["scores"],
    )
