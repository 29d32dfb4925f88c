"""The posting's spelling of a tool or licence that a passage already names."""

import re

from desktop.agent.context import TailoringContext
from desktop.analysis.lexicon import Mention
from desktop.analysis.writing.revision import Revision
from desktop.runtime.i18n import tr
from desktop.text.language import has_han
from desktop.text.tokens import contains_phrase, is_function_word, words


def in_posting_spelling(context: TailoringContext, text: str) -> Revision:
    """Postgres becomes PostgreSQL if the posting says so. Only another name of the same thing is ever put in."""
    reasons = []
    was_capitalized = text[:1].isupper()
    for mention in reversed(context.lexicon.find(text)):
        wanted = context.posting_spellings.get(mention.term)
        # "Optimized search engines" shows SEO, but is no name of it.
        is_a_name = context.lexicon.lookup(mention.printed) is not None
        posting = context.posting
        if wanted and is_a_name and posting and _is_worth_swapping(mention, wanted, text, posting.text):
            text = text[: mention.start] + wanted + text[mention.end :]
            reasons.append(tr("Spells {ours} as the posting does: {theirs}.", ours=mention.printed, theirs=wanted))
    return Revision(
        text[:1].upper() + text[1:] if was_capitalized and text[:2].islower() else text, tuple(reversed(reasons))
    )


def _is_worth_swapping(mention: Mention, wanted: str, text: str, posting_text: str) -> bool:
    ours = mention.printed
    if has_han(ours) != has_han(wanted) or contains_phrase(text, wanted) or contains_phrase(posting_text, ours):
        return False
    # Other aliases ("ICU", "critical care") do not fit each other's place in a sentence.
    is_name = mention.term.category == "tool" or _initials(ours) == wanted or _initials(wanted) == ours
    adds_a_version = bool(set(re.findall(r"\d+", wanted)) - set(re.findall(r"\d+", ours)))
    follows_an_article = re.search(r"\ban? $", text[: mention.start], re.IGNORECASE)
    return is_name and not adds_a_version and not follows_an_article and not contains_phrase(wanted, ours)


def _initials(name: str) -> str:
    return "".join(word[0].upper() for word in words(name) if not is_function_word(word))
