"""Choosing the next token, within a JSON schema if the request has one."""

import ctypes
import math
from typing import Any

import llama_cpp as llama

from desktop.llm.local.grammar import grammar_of
from desktop.llm.provider import Request

_TOP_K = 40
_MIN_P = 0.05


class Sampler:
    def __init__(self, vocabulary: Any, request: Request) -> None:
        self._grammar = _grammar(vocabulary, request.schema) if request.schema is not None else None
        self._free = _chain(request)
        self._held = _chain(request, self._grammar) if self._grammar else None

    def close(self) -> None:
        for chain in filter(None, (self._free, self._held)):
            llama.llama_sampler_free(chain)

    def sample(self, context: Any, row: int) -> int:
        token: int = llama.llama_sampler_sample(self._free, context, row)
        if self._grammar is None:
            return token
        # Checking one token is far cheaper than filtering the vocabulary, and the first choice usually fits.
        if self._allows(token):
            llama.llama_sampler_accept(self._grammar, token)
            return token
        return int(llama.llama_sampler_sample(self._held, context, row))

    def _allows(self, token: int) -> bool:
        candidate = llama.llama_token_data(id=token, logit=0.0, p=0.0)
        candidates = llama.llama_token_data_array(data=ctypes.pointer(candidate), size=1, selected=-1, sorted=False)
        llama.llama_sampler_apply(self._grammar, ctypes.pointer(candidates))
        return math.isfinite(candidate.logit)


def _grammar(vocabulary: Any, schema: dict[str, Any]) -> Any:
    grammar = llama.llama_sampler_init_grammar(vocabulary, grammar_of(schema).encode(), b"root")
    if not grammar:
        raise ValueError(f"llama.cpp cannot make a grammar of {schema}")
    return grammar


def _chain(request: Request, *first: Any) -> Any:
    if request.temperature:
        steps = [
            llama.llama_sampler_init_top_k(_TOP_K),
            llama.llama_sampler_init_min_p(_MIN_P, 1),
            llama.llama_sampler_init_temp(request.temperature),
            llama.llama_sampler_init_dist(request.seed),
        ]
    else:
        steps = [llama.llama_sampler_init_greedy()]
    chain = llama.llama_sampler_chain_init(llama.llama_sampler_chain_default_params())
    for step in (*first, *steps):
        llama.llama_sampler_chain_add(chain, step)
    return chain
