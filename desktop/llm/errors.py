"""The ways in which a model fails, for callers that treat them differently."""

from desktop.llm.provider import ModelError
from desktop.runtime.errors import UserError


class PromptTooLong(ModelError):
    """The prompt and its answer do not fit in the context. Nothing was cut."""


class ModelUnavailable(ModelError):
    """The file cannot be loaded, the process crashed, or the server does not answer."""


class ModelStalled(ModelUnavailable):
    """No token arrived within the stall time-out."""


class KeyRefused(ModelUnavailable):
    """The server wants a key, or another one."""


class RateLimited(ModelUnavailable):
    """The server still asked for patience after every retry."""


class BadAnswer(ModelError):
    """The answer is not what the request's schema asks for."""


class DownloadError(UserError):
    """The model hub refused, could not be reached, or sent a damaged file."""
