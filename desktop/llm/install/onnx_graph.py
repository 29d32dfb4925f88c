"""Writing an ONNX graph one operator at a time."""

from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

INPUT = "words"
_OUTPUT = "result"
_RUNTIME_DOMAIN = "com.microsoft"
_MIDDLE = np.uint8(128)
_STEP = np.float32(1 / 127)
# Processors without VNNI add two byte products in 16 bits, which weights of more than 7 bits would overflow.
_LARGEST_WEIGHT = 63
# A Hadamard matrix: it is its own inverse, and spreads each value evenly over a run of 64.
_SPREAD: NDArray[Any] = reduce(np.kron, [np.array([[1, 1], [1, -1]], np.float32)] * 6) / 8


class Graph:
    """A value is the name of an operator's output; anything else that is passed as an input becomes a constant."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._quantized: dict[str, tuple[str, str]] = {}

    def add(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """Append an operator and return its output: `graph.add("Softmax", scores, axis=-1)`."""
        output = f"value{len(self._nodes)}"
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def constant(self, value: Any) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def linear(self, values: str, weight: NDArray[np.float32], bias: NDArray[np.float32]) -> str:
        """`values @ weight.T + bias`, multiplied in bytes.

        A few of a token's values are far larger than the rest, in DeBERTa above all, and would leave the others no
        precision. So both sides are first rotated, which evens them out and leaves the product as it was.
        """
        rotated = (weight.reshape(-1, len(_SPREAD)) @ _SPREAD).reshape(weight.shape)
        weights, scales = quantized(rotated, _LARGEST_WEIGHT)
        inputs, largest = self._in_bytes(values)
        product = self.add(
            "MatMulIntegerToFloat", inputs, weights.T, _STEP, scales[:, 0], _MIDDLE, domain=_RUNTIME_DOMAIN
        )
        return self.add("Add", self.add("Mul", product, largest), bias)

    def _in_bytes(self, values: str) -> tuple[str, str]:
        """Each token has a scale of its own, so a text's result does not depend on the others in its batch."""
        if values not in self._quantized:
            runs = self.add("MatMul", self.add("Reshape", values, [-1, len(_SPREAD)]), _SPREAD)
            rotated = self.add("Reshape", runs, self.add("Shape", values))
            largest = self.add("ReduceMax", self.add("Abs", rotated), [-1])
            self._quantized[values] = (
                self.add("QuantizeLinear", self.add("Div", rotated, largest), _STEP, _MIDDLE),
                largest,
            )
        return self._quantized[values]

    def save(self, result: str, path: Path) -> None:
        nodes = [*self._nodes, helper.make_node("Identity", [result], [_OUTPUT])]
        takes = helper.make_tensor_value_info(INPUT, onnx.TensorProto.FLOAT, ["texts", "tokens", "width"])
        gives = helper.make_tensor_value_info(_OUTPUT, onnx.TensorProto.FLOAT, ["texts", "outputs"])
        graph = helper.make_graph(nodes, path.stem, [takes], [gives], self._constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME_DOMAIN, 1)]
        onnx.save(helper.make_model(graph, opset_imports=versions, ir_version=9), path)


def quantized(values: NDArray[np.float32], top: int = 127) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Bytes and a scale for each run along the last axis, whose product is close to the values."""
    scales = np.maximum(np.abs(values).max(axis=-1, keepdims=True), 1e-12) / top
    return np.rint(values / scales).astype(np.int8), scales
