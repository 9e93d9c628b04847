"""Writes the pair model's network as one ONNX file with 8-bit weights."""

import tempfile
from pathlib import Path

import onnx
import torch
from onnx import TensorProto, helper
from onnxruntime.quantization import QuantType, quantize_dynamic

from tests.training.pair_network import EFFECTS, HEAD_SIZE, HEADS


class _First(torch.nn.Module):
    def __init__(self, network):
        super().__init__()
        self.network = network

    def forward(self, ids):
        hidden, early = self.network.first(ids)
        return hidden, early.sigmoid()


class _Rest(_First):
    def forward(self, hidden):
        return self.network.rest(hidden).softmax(-1)[0]


def as_onnx(network):
    """It takes one pair's token `ids` and a `floor`, and gives the probabilities `early` and `effects`.

    Where `early` is below the floor, the later layers are not run, and the pair is compatible.
    """
    network.freeze()
    model = _quantized(_First(network), torch.ones(1, 20, dtype=torch.long), "ids", ["hidden", "early"])
    rest = _quantized(_Rest(network), torch.ones(1, 20, HEADS * HEAD_SIZE), "hidden", ["judged"]).graph
    rest = onnx.compose.add_prefix_graph(rest, "rest/", rename_inputs=False)
    del rest.input[:]
    certain = helper.make_node(
        "Constant", [], ["spared"], value_floats=[float(e == "compatible") for e in EFFECTS]
    )
    spared = helper.make_graph([certain], "spared", [], [_floats("spared", len(EFFECTS))])
    model.graph.node.extend(
        [
            helper.make_node("Less", ["early", "floor"], ["is_spared"]),
            helper.make_node("If", ["is_spared"], ["effects"], then_branch=spared, else_branch=rest),
        ]
    )
    model.graph.input.append(_floats("floor", 1))
    del model.graph.output[:]
    model.graph.output.extend([_floats("effects", len(EFFECTS)), _floats("early", 1)])
    return model


def _floats(name, length):
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, [length])


def _quantized(module, example, takes, gives):
    with tempfile.TemporaryDirectory() as folder:
        full, small = Path(folder) / "full.onnx", Path(folder) / "small.onnx"
        names = {"input_names": [takes], "output_names": gives, "dynamic_axes": {takes: {1: "tokens"}}}
        torch.onnx.export(module.eval(), (example,), full, dynamo=False, **names)
        graph = onnx.load(full).graph
        # The codebook and attention's tables of positions are small, and stay exact.
        tables = {each.name for each in graph.initializer if len(each.dims) == 3}
        exact = [
            node.name for node in graph.node if node.op_type == "Gather" or tables.intersection(node.input)
        ]
        # Seven bits of the eight, since processors without VNNI overflow on the full range.
        quantize_dynamic(
            full,
            small,
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,
            nodes_to_exclude=exact,
        )
        return onnx.load(small)
