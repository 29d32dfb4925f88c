"""Reading models of the real architectures with a few random weights, published as the hub would have them."""

import json
import math
import string

import numpy as np

ARCHITECTURES = {"english": "mpnet", "multilingual": "xlm-roberta", "entailment": "deberta-v2"}
_WIDTH = 64
_TOKENS = ["<s>", "<pad>", "</s>", "<unk>", *string.ascii_lowercase]
_CONFIG = {
    "hidden_size": _WIDTH,
    "intermediate_size": 2 * _WIDTH,
    "num_attention_heads": 4,
    "num_hidden_layers": 2,
    "layer_norm_eps": 1e-5,
    "pad_token_id": 1,
    "relative_attention_num_buckets": 32,
    "position_buckets": 256,
}
_ATTENTION = {
    "mpnet": "attn.q attn.k attn.v attn.o LayerNorm",
    "xlm-roberta": "self.query self.key self.value output.dense output.LayerNorm",
    "deberta-v2": "self.query_proj self.key_proj self.value_proj output.dense output.LayerNorm",
}
_TABLES = {
    "mpnet": {"embeddings.position_embeddings": (514, _WIDTH), "encoder.relative_attention_bias": (32, 4)},
    "xlm-roberta": {"embeddings.position_embeddings": (514, _WIDTH), "embeddings.token_type_embeddings": (1, _WIDTH)},
    "deberta-v2": {"encoder.rel_embeddings": (512, _WIDTH)},
}


def published_files(architecture):
    return {
        "config.json": json.dumps(_CONFIG | {"model_type": architecture}).encode(),
        "tokenizer.json": json.dumps(_tokenizer()).encode(),
        "model.safetensors": _safetensors(_weights(architecture)),
    }


def install_tiny_reading_models(folder, scratch):
    from desktop.llm.install.to_onnx import convert

    for part, architecture in ARCHITECTURES.items():
        for name, data in published_files(architecture).items():
            (scratch / name).write_bytes(data)
        convert(scratch, folder / part)


def _weights(architecture):
    random = np.random.RandomState(0)  # the one generator whose numbers NumPy promises never to change
    tables = {"embeddings.word_embeddings": (len(_TOKENS), _WIDTH)} | _TABLES[architecture]
    weights = {f"{name}.weight": random.normal(size=shape) for name, shape in tables.items()}
    for name, shape in _layers(architecture).items():
        weights[f"{name}.weight"] = random.normal(len(shape) == 1, 1 / math.sqrt(shape[-1]), shape)
        weights[f"{name}.bias"] = random.normal(0, 0.1, shape[0])
    return weights


def _layers(architecture):
    square, norm = (_WIDTH, _WIDTH), (_WIDTH,)
    layers = {"embeddings.LayerNorm": norm}
    for number in range(_CONFIG["num_hidden_layers"]):
        attention = [f"attention.{name}" for name in _ATTENTION[architecture].split()]
        names = [*attention, "intermediate.dense", "output.dense", "output.LayerNorm"]
        shapes = [*[square] * 4, norm, (2 * _WIDTH, _WIDTH), (_WIDTH, 2 * _WIDTH), norm]
        layers |= {f"encoder.layer.{number}.{name}": shape for name, shape in zip(names, shapes, strict=True)}
    if architecture == "deberta-v2":
        layers |= {"encoder.LayerNorm": norm, "pooler.dense": square, "classifier": (3, _WIDTH)}
    return layers


def _safetensors(weights):
    header, data = {}, b""
    for name, values in weights.items():
        start, data = len(data), data + values.astype("<f4").tobytes()
        header[name] = {"dtype": "F32", "shape": values.shape, "data_offsets": [start, len(data)]}
    text = json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + data


def _tokenizer():
    """One token for each letter."""
    vocabulary = {token: number for number, token in enumerate(_TOKENS)}
    return {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": {"type": "Lowercase"},
        "pre_tokenizer": {"type": "Whitespace"},
        "post_processor": {"type": "BertProcessing", "cls": ["<s>", 0], "sep": ["</s>", 2]},
        "model": {"type": "BPE", "vocab": vocabulary, "merges": [], "unk_token": "<unk>"},
    }
