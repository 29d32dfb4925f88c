"""Messages to tokens, by the GGUF's own vocabulary and chat template. The weights are not loaded."""

import ctypes
import logging
import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
import llama_cpp as llama
from llama_cpp.llama_chat_format import Jinja2ChatFormatter

from desktop.llm.errors import ModelUnavailable
from desktop.llm.local.prefixes import shared_length
from desktop.llm.provider import Message
from desktop.runtime.i18n import tr

_ZERO_WIDTH_SPACE = "\u200b"
_OWN_SYSTEM_TURN = "/system_override"
_PLAIN_SYSTEM_TURN = Message("system", "You are a helpful assistant.")
_CHINESE_SAMPLE = "负责项目的日常管理工作，提高了团队的效率和客户满意度"
# A model that was taught Chinese has a token for every common character. Others spell them out in bytes.
_MOST_TOKENS_PER_CHARACTER = 1.25


class ChatTokenizer:
    def __init__(self, path: Path) -> None:
        # Above every level: llama.cpp's own lines would bury the one message that the user should read.
        logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL + 1)
        llama.llama_backend_init()
        self._path = path
        parameters = llama.llama_model_default_params()
        parameters.vocab_only = True
        model = llama.llama_model_load_from_file(os.fsencode(path), parameters)
        if not model:
            raise ModelUnavailable(
                tr(
                    "{file} is incomplete, damaged, or not a GGUF model that this version can run. "
                    "Download it again, or choose another model.",
                    file=path.name,
                )
            )
        self._model = model
        self.vocabulary: Any = llama.llama_model_get_vocab(model)
        self._template: bytes | None = llama.llama_model_chat_template(model, None)

    def close(self) -> None:
        llama.llama_model_free(self._model)

    def encode(self, messages: Sequence[Message], prefill: str = "") -> list[int]:
        prompt = self._render([Message(role, self._as_plain_text(content)) for role, content in messages])
        tokens, start = self._tokens(prompt + self._as_plain_text(prefill)), llama.llama_vocab_bos(self.vocabulary)
        return [start, *tokens] if llama.llama_vocab_get_add_bos(self.vocabulary) and tokens[:1] != [start] else tokens

    def prefix_length(self, messages: Sequence[Message]) -> int:
        """How many tokens come before the text of the last message."""
        return shared_length(self.encode(messages), self.encode([*messages[:-1], Message(messages[-1].role, "\0")]))

    def piece(self, token: int, *, control: bool = False) -> bytes:
        buffer = ctypes.create_string_buffer(1024)
        length = llama.llama_token_to_piece(self.vocabulary, llama.llama_token(token), buffer, len(buffer), 0, control)
        return buffer.raw[: max(length, 0)]

    def ends_answer(self, token: int) -> bool:
        return bool(llama.llama_vocab_is_eog(self.vocabulary, token))

    def knows_chinese(self) -> bool:
        return len(self._tokens(_CHINESE_SAMPLE)) <= len(_CHINESE_SAMPLE) * _MOST_TOKENS_PER_CHARACTER

    def _tokens(self, text: str) -> list[int]:
        data = text.encode(errors="replace")
        room = len(data) + 8
        tokens = (llama.llama_token * room)()
        return tokens[: llama.llama_tokenize(self.vocabulary, data, len(data), tokens, room, False, True)]

    def _as_plain_text(self, content: str) -> str:
        """Break up what would be read as a control token, such as the end of a turn."""
        for token in set(self._tokens(content)):
            if llama.llama_vocab_is_control(self.vocabulary, token):
                marker = self._marker(token)
                content = content.replace(marker, marker[:1] + _ZERO_WIDTH_SPACE + marker[1:])
        return content

    def _marker(self, token: int) -> str:
        return self.piece(token, control=True).decode(errors="replace") if token >= 0 else ""

    def _render(self, messages: list[Message]) -> str:
        unusable = tr("{file} has no usable chat template. Choose an “instruct” or “chat” model.", file=self._path.name)
        if not self._template:
            raise ModelUnavailable(unusable)
        end, start = llama.llama_vocab_eos(self.vocabulary), llama.llama_vocab_bos(self.vocabulary)
        turns: Any = [message._asdict() for message in _without_preamble(messages, self._template)]
        try:
            formatter = _formatter(self._template.decode(), self._marker(end), self._marker(start))
            prompt: str = formatter(messages=turns, enable_thinking=False).prompt
            # Some templates open a thought whatever they are told. It is closed at once, empty.
            return prompt + "\n</think>\n\n" if prompt.rstrip().endswith("<think>") else prompt
        except (ValueError, jinja2.TemplateError) as error:
            if len(messages) < 2 or messages[0].role != "system":
                raise ModelUnavailable(unusable) from error
        # Some templates, such as Gemma's, refuse a system turn.
        return self._render([Message("user", f"{messages[0].content}\n\n{messages[1].content}"), *messages[2:]])


def _without_preamble(messages: list[Message], template: bytes) -> list[Message]:
    """SmolLM3's template opens with today's date, which would spoil every saved prefix daily, unless told not to."""
    if _OWN_SYSTEM_TURN.encode() not in template:
        return messages
    system, *rest = messages if messages[0].role == "system" else [_PLAIN_SYSTEM_TURN, *messages]
    return [Message("system", f"{system.content} {_OWN_SYSTEM_TURN} /no_think"), *rest]


_formatter = lru_cache(maxsize=4)(Jinja2ChatFormatter)
