"""SmolLM2's or SmolLM3's safetensors to a quantized GGUF, one tensor in memory at a time."""

import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from desktop.llm.install.weights import Tensor, tensors_in

_Type = gguf.GGMLQuantizationType
_ROWS_AT_ONCE = 128  # a whole number of attention heads
# llama.cpp's name for the way in which each architecture's tokenizer splits text.
_PRE_TOKENIZERS = {"llama": "smollm", "smollm3": "smaug-bpe"}


def convert(source: Path, target: Path, quantization: str, on_tensor: Callable[[int, int], None]) -> None:
    config = json.loads((source / "config.json").read_bytes())
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    tensors = {f"{names[name.removesuffix('.weight')]}.weight": tensor for name, tensor in tensors_in(source).items()}
    kinds = {
        name: _stored_as(name, tensor, gguf.GGMLQuantizationType[quantization]) for name, tensor in tensors.items()
    }
    writer = gguf.GGUFWriter(target, config["model_type"])
    _describe_network(writer, config)
    _describe_tokenizer(writer, source, config)
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{quantization}"])
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    for name, tensor in tensors.items():
        byte_shape = gguf.quant_shape_to_byte_shape(tensor.shape, kinds[name])
        writer.add_tensor_info(name, byte_shape, np.dtype(np.uint8), math.prod(byte_shape), kinds[name])
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for done, (name, tensor) in enumerate(tensors.items()):
            on_tensor(done, len(tensors))
            parts = (_rows(name, tensor, start, config) for start in range(0, tensor.shape[0], _ROWS_AT_ONCE))
            writer.write_tensor_data(np.concatenate([gguf.quantize(part, kinds[name]) for part in parts]))
    finally:
        writer.close()


def _stored_as(name: str, tensor: Tensor, usual: _Type) -> _Type:
    if len(tensor.shape) == 1:
        return _Type.F32
    # The embeddings are also the output layer, where lost precision shows most.
    return _Type.Q8_0 if name == "token_embd.weight" else usual


def _rows(name: str, tensor: Tensor, start: int, config: dict[str, Any]) -> NDArray[np.float32]:
    rows = tensor.read(start, start + _ROWS_AT_ONCE)
    if name.endswith(("attn_q.weight", "attn_k.weight")):
        # llama.cpp rotates neighbouring rows of a head, where transformers rotates its two halves.
        half = config["hidden_size"] // config["num_attention_heads"] // 2
        return rows.reshape(-1, 2, half, tensor.shape[1]).swapaxes(1, 2).reshape(rows.shape)
    return rows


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
    added = tokenizer["added_tokens"]
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    pieces = sorted(vocabulary, key=vocabulary.get)
    types = {token["content"]: gguf.TokenType["CONTROL" if token["special"] else "USER_DEFINED"] for token in added}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_PRE_TOKENIZERS[config["model_type"]])
    writer.add_token_list(pieces)
    writer.add_token_types([types.get(piece, gguf.TokenType.NORMAL) for piece in pieces])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    template = json.loads((source / "tokenizer_config.json").read_bytes()).get("chat_template")
    writer.add_chat_template(template or (source / "chat_template.jinja").read_text(encoding="utf-8"))
