"""What all domain types have in common."""

import hashlib
import uuid
from datetime import UTC, datetime
from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    # Schemas are built on first use, which keeps start-up short.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def replace(self, **changes: Any) -> Self:
        """A validated copy with some fields changed."""
        return type(self)(**{**self.__dict__, **changes})


def new_id() -> str:
    return uuid.uuid4().hex[:12]


def id_from(source: str) -> str:
    """The same every time, so that one fact or bullet can be added to a draft only once."""
    return hashlib.sha256(source.encode()).hexdigest()[:12]


def now() -> datetime:
    return datetime.now(UTC)
