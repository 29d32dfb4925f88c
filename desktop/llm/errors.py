"""The ways in which a model fails, for callers that treat them differently."""

from desktop.llm.provider import ModelError
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr


class PromptTooLong(ModelError):
    """The prompt and its answer do not fit in the context. Nothing was cut."""


class ModelUnavailable(ModelError):
    """The file cannot be loaded, the process crashed, or the server does not answer."""


class ModelStalled(ModelUnavailable):
    """No token arrived within the stall time-out."""


class UnknownInstruction(ModelUnavailable):
    """The library that runs the model was built for another processor."""


class KeyRefused(ModelUnavailable):
    """The server wants a key, or another one."""


class RateLimited(ModelUnavailable):
    """The server still asked for patience after every retry."""


class BadAnswer(ModelError):
    """The answer is not what the request's schema asks for."""


class NoText(BadAnswer):
    """The answer is empty, most often because the model spent its tokens on thinking."""


class DownloadError(UserError):
    """The model hub refused, could not be reached, or sent a damaged file."""


def check_fit(name: str, tokens: int, context_size: int) -> None:
    if tokens > context_size:
        raise PromptTooLong(
            tr(
                "This text and its answer need {tokens} tokens, and {name} takes {size}. "
                "Shorten the text, or raise the context size in Settings.",
                tokens=tokens,
                name=name,
                size=context_size,
            )
        )
