"""Having the model write only the words that change. Once it is copying the bullet again, code copies the rest."""

import re
from dataclasses import dataclass

from desktop.agent.evidence import says
from desktop.text.inflection import is_past
from desktop.text.numbers import find_numbers

_COPIED_CHARACTERS = 14
_PATIENCE = 12  # words, after which the model has seldom gone on to use the term
_JOINED_WORD = re.compile(r"(?:,|\band|\bthen) (?=(\w+))")


@dataclass(frozen=True)
class Rejoining:
    """Called with the reply so far, it says whether the model may stop."""

    passage: str
    term: str

    def __call__(self, reply: str) -> bool:
        is_copying = len(reply.split()) > _PATIENCE and not says(reply, self.term)
        return is_copying or self._rest(reply) is not None

    def completed(self, reply: str) -> str:
        return reply + (self._rest(reply) or "")

    def _rest(self, reply: str) -> str | None:
        length, reply = _COPIED_CHARACTERS, reply.rstrip()
        copied = reply[-length:]
        if not says(reply[:-length] + copied[:1], self.term) or self.passage.count(copied) != 1:
            return None
        end = self.passage.index(copied) + length
        head, rest = self.passage[:end], self.passage[end:]
        # Other numbers than the passage has up to here mean that the model is changing the order.
        if sorted(n.value for n in find_numbers(head)) != sorted(n.value for n in find_numbers(reply)):
            return None
        # After "by setting up accounts", a copied "and ran walkthroughs" would not match.
        has_new_verb = self.passage.partition(" ")[0].lower() not in reply.lower().split()
        return None if has_new_verb and has_second_verb(head[-len(" and ") :] + rest) else rest


def has_second_verb(text: str) -> bool:
    """Whether a verb in the past tense is joined on."""
    return any(is_past(joined[1]) for joined in _JOINED_WORD.finditer(text))
