"""A model with a few random weights, most of whose layers look only eight tokens back."""

from contextlib import closing

import gguf
import llama_cpp
import numpy as np
import pytest

from desktop.llm.local.context import Context
from desktop.llm.local.options import LoadOptions

WIDTH = 32
PROMPT = [number * 7 % WIDTH for number in range(40)]


@pytest.fixture
def context(tmp_path):
    writer = gguf.GGUFWriter(tmp_path / "window.gguf", "gemma3")
    writer.add_tokenizer_model("none")
    for add in (writer.add_vocab_size, writer.add_embedding_length, writer.add_feed_forward_length):
        add(WIDTH)
    writer.add_context_length(512)
    writer.add_block_count(1)
    writer.add_head_count(1)
    writer.add_layer_norm_rms_eps(1e-6)
    writer.add_sliding_window(8)
    random = np.random.default_rng(0)
    matrices = ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down")
    norms = ("attn_norm", "attn_q_norm", "attn_k_norm", "post_attention_norm", "ffn_norm", "post_ffw_norm")
    for name in ("token_embd", *(f"blk.0.{name}" for name in matrices)):
        writer.add_tensor(f"{name}.weight", random.normal(0, 0.2, (WIDTH, WIDTH)).astype(np.float32))
    for name in ("output_norm", *(f"blk.0.{name}" for name in norms)):
        writer.add_tensor(f"{name}.weight", np.ones(WIDTH, np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    llama_cpp.llama_backend_init()
    with closing(
        Context(LoadOptions(tmp_path / "window.gguf", "Window", 512, 1, False, tmp_path), lambda: None)
    ) as made:
        yield made


def logits_after(context, tokens):
    context.evaluate(tokens[len(context.tokens) :], outputs=1)
    return llama_cpp.llama_get_logits_ith(context.pointer, -1)[:WIDTH]


@pytest.mark.parametrize(("shared", "reused"), [(40, 40), (36, 0), (20, 0)])
def test_a_saved_prefix_is_reused_only_with_its_whole_window(context, shared, reused):
    logits_after(context, PROMPT)
    state, prompt = context.state(), [*PROMPT[:shared], 3]
    context.keep(0)
    afresh = logits_after(context, prompt)
    context.restore(PROMPT, state)
    context.keep(shared)
    kept = len(context.tokens)
    assert logits_after(context, prompt) == pytest.approx(afresh, abs=0.02)
    assert kept == reused
