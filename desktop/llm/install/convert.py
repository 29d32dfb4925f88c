"""SmolLM2's bfloat16 safetensors to a quantized GGUF, one tensor in memory at a time."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from desktop.runtime.tasks import CancelToken

_Type = gguf.GGMLQuantizationType


@dataclass(frozen=True)
class _Tensor:
    name: str  # as llama.cpp knows it
    shape: tuple[int, ...]
    offset: int

    def stored_as(self, usual: _Type) -> _Type:
        if len(self.shape) == 1:
            return _Type.F32
        # The embeddings are also the output layer, where lost precision shows most.
        return _Type.Q8_0 if self.name == "token_embd.weight" else usual


def convert(
    source: Path, target: Path, quantization: str, cancel: CancelToken, on_tensor: Callable[[int, int], None]
) -> None:
    config = json.loads((source / "config.json").read_bytes())
    weights = source / "model.safetensors"
    tensors = _list_tensors(weights, config["num_hidden_layers"])
    usual = gguf.GGMLQuantizationType[quantization]
    writer = gguf.GGUFWriter(target, "llama")
    _describe_network(writer, config)
    _describe_tokenizer(writer, source, config)
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{quantization}"])
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    for tensor in tensors:
        kind = tensor.stored_as(usual)
        byte_shape = gguf.quant_shape_to_byte_shape(tensor.shape, kind)
        writer.add_tensor_info(tensor.name, byte_shape, np.dtype(np.uint8), int(np.prod(byte_shape)), kind)
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for done, tensor in enumerate(tensors):
            cancel.check()
            on_tensor(done, len(tensors))
            writer.write_tensor_data(gguf.quantize(_read(weights, tensor, config), tensor.stored_as(usual)))
    finally:
        writer.close()


def _list_tensors(weights: Path, layers: int) -> list[_Tensor]:
    with weights.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        data_start = file.tell()
    header.pop("__metadata__", None)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
    return [
        _Tensor(f"{names[name.removesuffix('.weight')]}.weight", tuple(at["shape"]), data_start + at["data_offsets"][0])
        for name, at in header.items()
    ]


def _read(weights: Path, tensor: _Tensor, config: dict[str, Any]) -> NDArray[np.float32]:
    bits = np.fromfile(weights, np.uint16, int(np.prod(tensor.shape)), offset=tensor.offset).astype(np.uint32)
    bits <<= 16  # a bfloat16 is the upper half of a float32
    values = bits.view(np.float32)
    heads = {"attn_q": "num_attention_heads", "attn_k": "num_key_value_heads"}.get(tensor.name.split(".")[-2])
    if heads:
        # llama.cpp rotates neighbouring rows of a head, where transformers rotates its two halves.
        values = values.reshape(config[heads], 2, -1, tensor.shape[1]).swapaxes(1, 2)
    return values.reshape(tensor.shape)


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _describe_tokenizer(writer: gguf.GGUFWriter, source: Path, config: dict[str, Any]) -> None:
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    vocabulary = tokenizer["model"]["vocab"]
    pieces = sorted(vocabulary, key=vocabulary.get)
    control = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(pieces)
    writer.add_token_types([gguf.TokenType.CONTROL if piece in control else gguf.TokenType.NORMAL for piece in pieces])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(json.loads((source / "tokenizer_config.json").read_bytes())["chat_template"])
