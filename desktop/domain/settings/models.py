"""Settings that choose and run language models."""

import ipaddress
import json
from typing import Any, Self
from urllib.parse import urlsplit

from pydantic import Field, HttpUrl, field_validator, model_validator

from desktop.domain.base import Frozen
from desktop.runtime.i18n import mark, tr

AUTO = "auto"
NO_MODEL = "none"
SERVER_PREFIX = "server:"
EXTRA_FIELDS_EXAMPLE = '{"top_p": 0.9}'


class Server(Frozen):
    """An OpenAI-compatible server. Its key is in the system keyring, never here."""

    name: str
    url: str
    model: str
    extra_fields: str = ""  # a JSON object, added to every request

    @field_validator("name", "model")
    @classmethod
    def _filled(cls, text: str) -> str:
        if not text.strip():
            raise ValueError(tr("A server needs a name and a model"))
        return text.strip()

    @field_validator("url")
    @classmethod
    def _base_address(cls, url: str) -> str:
        """Providers' pages show the address with and without its ends; all of those forms are taken."""
        url = _web_address(url).removesuffix("/chat/completions")
        parts = urlsplit(url)
        if "@" in parts.netloc or parts.query:
            raise ValueError(tr("Put the key in its own field, not in the address"))
        return url if parts.path else f"{url}/v1"

    @field_validator("extra_fields")
    @classmethod
    def _json_object(cls, text: str) -> str:
        try:
            fields = json.loads(text.strip() or "{}")
        except ValueError:
            fields = None
        if not isinstance(fields, dict):
            raise ValueError(tr("Extra fields must be a JSON object, such as {example}", example=EXTRA_FIELDS_EXAMPLE))
        if taken := sorted(fields.keys() & {"messages", "model", "stream"}):
            raise ValueError(tr("The app sets “{field}” itself. Take it out of the extra fields", field=taken[0]))
        return text.strip()

    @property
    def added_fields(self) -> dict[str, Any]:
        return dict(json.loads(self.extra_fields or "{}"))

    @property
    def choice(self) -> str:
        return SERVER_PREFIX + self.name

    @property
    def host(self) -> str:
        """Where the text ends up."""
        passed_on = is_this_computer(self.url) and not self.on_this_computer
        return "ollama.com" if passed_on else urlsplit(self.url).hostname or ""

    @property
    def on_this_computer(self) -> bool:
        return keeps_text_here(self.url, self.model)


def keeps_text_here(url: str, model: str) -> bool:
    """Ollama listens on this computer, but passes the text for its cloud models on to its own servers."""
    return is_this_computer(url) and not model.strip().casefold().endswith((":cloud", "-cloud"))


def _web_address(typed: str) -> str:
    url = typed.strip().rstrip("/")
    if "://" not in url:
        url = f"{'http' if is_this_computer(url) else 'https'}://{url}"
    try:
        HttpUrl(url)
    except ValueError as error:
        raise ValueError(tr("The address must look like https://example.com")) from error
    return url


def is_this_computer(url: str) -> bool:
    try:
        host = urlsplit(url if "://" in url else f"//{url}").hostname or ""
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


class ModelSettings(Frozen):
    model: str = Field(
        default=AUTO,
        title=mark("Model"),
        description=mark("A catalogue id, a GGUF file, “server:NAME”, “none”, or “auto” for the best one installed."),
    )
    fallback_models: tuple[str, ...] = Field(
        default=(),
        title=mark("Fallback models"),
        description=mark("Tried in order when the model fails. Rules always come last."),
    )
    servers: tuple[Server, ...] = Field(
        default=(), title=mark("Servers"), description=mark("OpenAI-compatible servers that can serve as a model.")
    )
    temperature: float = Field(
        default=0.0,
        ge=0,
        le=2,
        title=mark("Temperature"),
        description=mark("0 always gives the likeliest wording. Higher values vary more and are refused more often."),
    )
    token_budget: int = Field(
        default=6000,
        ge=100,
        title=mark("Token budget"),
        description=mark("The most tokens that one run may read and write."),
    )
    context_size: int = Field(
        default=2048,
        ge=512,
        le=131072,
        title=mark("Context size"),
        description=mark("The most tokens in one prompt and its answer. On this computer, more needs more memory."),
    )
    stall_seconds: int = Field(
        default=120,
        ge=1,
        le=3600,
        title=mark("Stall time-out"),
        description=mark("Seconds without any progress after which a model is given up. Slow work is never cut."),
    )
    threads: int = Field(
        default=0,
        ge=0,
        le=256,
        title=mark("Processor threads"),
        description=mark("For a model on this computer. 0 uses one for each core."),
    )
    use_gpu: bool = Field(
        default=True,
        title=mark("Use the graphics card"),
        description=mark("Has an effect only if llama.cpp was built for one."),
    )

    hub_mirror: str = Field(
        default="",
        title=mark("Download mirror"),
        description=mark(
            "Where models are downloaded from, if huggingface.co is out of reach. "
            "In mainland China, try https://hf-mirror.com."
        ),
    )

    offer_models: bool = Field(
        default=True,
        title=mark("Offer missing models"),
        description=mark("Shows a bar at the foot of the window while the recommended models are not downloaded."),
    )

    @field_validator("hub_mirror")
    @classmethod
    def _mirror_address(cls, url: str) -> str:
        return _web_address(url) if url.strip() else ""

    @model_validator(mode="after")
    def _distinct_servers(self) -> Self:
        if len({server.name for server in self.servers}) < len(self.servers):
            raise ValueError(tr("Two servers have the same name"))
        return self
