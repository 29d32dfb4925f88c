"""Fitting a suggestion to the user's settings and to what was learned. The truth guard comes after this.

Taste steers a card. It takes one away only if that would leave the user further from their taste than they are now.
"""

import re
from functools import partial
from typing import NamedTuple

from desktop.analysis.learning import rewording
from desktop.analysis.learning.describe import describe
from desktop.analysis.learning.signals import SIZED_KINDS
from desktop.analysis.learning.vocabulary import Word, find, key_of, same_meaning, swaps
from desktop.analysis.writing.banned import banned_in
from desktop.analysis.writing.tighten import shorten
from desktop.domain.memory import Preference, PreferenceKind, fingerprint
from desktop.domain.recall import Taste
from desktop.domain.settings.writing import WritingSettings
from desktop.domain.suggestion import Suggestion
from desktop.runtime.i18n import tr
from desktop.text.language import has_han
from desktop.text.splitting import split_sentences
from desktop.text.tokens import length_in_words


class _Fitted(NamedTuple):
    text: str
    memories: list[str]


def adapt(suggestion: Suggestion, taste: Taste, settings: WritingSettings) -> Suggestion | None:
    """The suggestion as this user would want it, or None if they would not.

    One that changes nothing may be given too. It comes back only if the user's taste changes the bullet.
    """
    before = suggestion.before
    if suggestion.kind in taste.unwanted_kinds or fingerprint(before, suggestion.after) in taste.rejected:
        return None
    if not suggestion.is_wording:
        return suggestion
    taste = _overruled(taste, settings)
    options: dict[str, list[str]] = {}
    for wording in (suggestion.after, *suggestion.alternatives):
        fitted = _Fitting(suggestion, taste, settings).fit(wording)
        if fitted and fitted.text != before and fingerprint(before, fitted.text) not in taste.rejected:
            options.setdefault(*fitted)
    if not options:
        return None
    after, *alternatives = options
    return suggestion.reworded(after).replace(
        alternatives=tuple(alternatives),
        why=suggestion.why or tr("Closer to how you write."),
        memories=tuple(dict.fromkeys((*suggestion.memories, *options[after]))),
    )


def in_own_words(suggestion: Suggestion, taste: Taste, settings: WritingSettings) -> Suggestion:
    """The suggestion with unwanted words replaced, and its length left alone."""
    fitted = _Fitting(suggestion, _overruled(taste, settings).replace(max_words=None), settings).fit(suggestion.after)
    if fitted is None:
        return suggestion
    return suggestion.reworded(fitted.text).replace(memories=(*suggestion.memories, *fitted.memories))


def _overruled(taste: Taste, settings: WritingSettings) -> Taste:
    """What the user set comes before what was learned."""
    preferred = {key_of(word) for word in settings.preferred_words}
    return taste.replace(
        avoided_words=tuple(word for word in taste.avoided_words if key_of(word) not in preferred),
        replacements=tuple(pair for pair in taste.replacements if key_of(pair[0]) not in preferred),
        favoured_words=tuple(word for word in taste.favoured_words if not banned_in(word, settings.banned_words)),
        max_words=None if settings.detail == "full" else taste.max_words,
    )


class _Fitting:
    """Applies the preferences to one wording, and records each that changed it."""

    def __init__(self, suggestion: Suggestion, taste: Taste, settings: WritingSettings) -> None:
        self._before = suggestion.before
        self._kind = suggestion.kind
        self._taste = taste
        self._settings = settings
        # A summary, an addition or a correction is worth having even if it is not quite to the user's taste.
        self._strict = suggestion.kind in SIZED_KINDS
        self._limit = taste.max_words if self._strict else None
        self._liked = (*settings.preferred_words, *taste.favoured_words)
        self._text = ""
        self._memories: list[str] = []

    def fit(self, wording: str) -> _Fitted | None:
        self._text = wording
        self._shorten()
        self._keep_favoured()
        self._replace_habits()
        self._replace_unwanted()
        self._use_preferred()
        self._leave_out_parts()
        return _Fitted(self._text, self._memories) if self._is_wanted() else None

    def _shorten(self) -> None:
        if self._limit and length_in_words(self._text) > self._limit:
            self._change(shorten(self._text).text, _said("length", limit=self._limit))

    def _keep_favoured(self) -> None:
        for word in self._lost_favourites(self._text):
            for removed, added in swaps(self._before, self._text):
                if len(removed) == len(added) == 1 and removed[0].key == key_of(word):
                    self._change(rewording.put(self._text, added[0], removed[0].text), _said("favour", word))
                    break

    def _replace_habits(self) -> None:
        for old, new in self._taste.replacements:
            text = rewording.replace_each(self._text, find(old, self._text), partial(self._habit, old, new))
            self._change(text, _said("replace" if new else "drop", old, new))

    def _replace_unwanted(self) -> None:
        unwanted = {word: _said("avoid", word) for word in self._taste.avoided_words}
        for word in self._settings.banned_words:
            unwanted[word] = tr("“{word}” is one of your banned words.", word=word)
        for word, why in unwanted.items():
            self._change(rewording.replace_each(self._text, find(word, self._text), self._stand_in), why)

    def _use_preferred(self) -> None:
        for word in self._settings.preferred_words:
            rivals = [other for other in same_meaning(word) if key_of(other) in map(key_of, self._liked)]
            if self._is_allowed(word) and not any(find(present, self._text) for present in (word, *rivals)):
                self._change(rewording.prefer(self._text, word), tr("“{word}” is a word that you prefer.", word=word))

    def _leave_out_parts(self) -> None:
        """A skill, or a later sentence of a summary, that would bring in an unwanted word goes, and the rest stays."""
        if self._kind == "skills":
            kept, parts, unwanted = [], re.split(r"(?=[,，、])", self._text), self._settings.banned_words
        elif self._kind == "summary" and (parts := split_sentences(self._text)):
            kept, unwanted = [parts.pop(0)], (*self._settings.banned_words, *self._taste.avoided_words)
        else:
            return
        new = [word for word in banned_in(self._text, unwanted) if not banned_in(self._before, [word])]
        kept += [part for part in parts if not banned_in(part, new)]
        if new and kept:
            joint = "" if self._kind == "skills" or has_han(self._text) else " "
            self._change(joint.join(kept).lstrip(",，、 "), _said("avoid", new[0]))

    def _is_wanted(self) -> bool:
        banned = self._settings.banned_words
        if not set(banned_in(self._text, banned)) <= set(banned_in(self._before, banned)):
            return False
        pairs = list(zip(self._distances(self._text), self._distances(self._before), strict=True))
        return not self._strict or any(new < old for new, old in pairs) or all(new == old for new, old in pairs)

    def _distances(self, text: str) -> tuple[int, int, int]:
        """How far a text is from the user's taste: in unwanted words, in length, and in liked words that it lost."""
        unwanted = (*self._taste.avoided_words, *self._settings.banned_words)
        excess = max(0, length_in_words(text) - self._limit) if self._limit else 0
        return len(banned_in(text, unwanted)), excess, len(self._lost_favourites(text))

    def _habit(self, old: str, new: str, text: str, word: Word) -> str | None:
        if rewording.is_name(word):
            return None
        if not new:
            return "" if rewording.can_drop(text, word) else None
        return rewording.in_form_of(word, old, new) if self._is_allowed(new) else None

    def _stand_in(self, text: str, word: Word) -> str | None:
        options = () if rewording.is_name(word) else rewording.stand_ins(text, word, self._before, self._liked)
        return next(filter(self._is_allowed, options), None)

    def _is_allowed(self, word: str) -> bool:
        avoided = any(find(other, word) for other in self._taste.avoided_words)
        return not avoided and not banned_in(word, self._settings.banned_words)

    def _lost_favourites(self, text: str) -> list[str]:
        preferred = {key_of(word) for word in self._settings.preferred_words}
        liked = self._taste.favoured_words if self._strict else ()
        lost = (word for word in liked if find(word, self._before) and not find(word, text))
        return [word for word in lost if preferred.isdisjoint(map(key_of, same_meaning(word)))]

    def _change(self, text: str, memory: str) -> None:
        if text != self._text:
            self._text = text
            self._memories.append(memory)


def _said(kind: PreferenceKind, subject: str = "", instead: str = "", limit: int = 0) -> str:
    return describe(Preference(id="", kind=kind, subject=subject, instead=instead, limit=limit))
