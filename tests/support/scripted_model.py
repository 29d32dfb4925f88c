"""A language model whose answers the test writes."""

import re

from desktop.llm.provider import Completion, ModelError


class ScriptedModel:
    """`replies` is a list, used in order, or a function of the request. A reply that is an exception is raised.

    A reply that lacks the request's prefill continues it. A word counts as a token. `requests` keeps what was asked.
    """

    def __init__(self, replies, *, name="Scripted", languages=("en", "zh"), context_size=2048):
        self._replies = replies if callable(replies) else list(replies)
        self.name = name
        self.languages = frozenset(languages)
        self.context_size = context_size
        self.requests = []

    def count_tokens(self, messages):
        return sum(len(message.content.split()) for message in messages)

    def complete(self, request, cancel, on_text=None):
        cancel.check()
        self.requests.append(request)
        text = self._reply_to(request)
        if isinstance(text, Exception):
            raise text
        text = _ended(text if text.startswith(request.prefill) else request.prefill + text, request)
        if on_text:
            on_text(text)
        return Completion(text, self.name, self.count_tokens(request.messages), len(text.split()))

    def _reply_to(self, request):
        if callable(self._replies):
            return self._replies(request)
        return self._replies.pop(0) if self._replies else ModelError("The script has no more replies.")


def _ended(text, request):
    """Cut after the first word or other character of which the request's `until` is true."""
    ends = (token.end() for token in re.finditer(r"[A-Za-z0-9]+|\S", text) if token.end() > len(request.prefill))
    return next((text[:end] for end in ends if request.until and request.until(text[:end])), text)
