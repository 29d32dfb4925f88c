"""The posting's words, where a passage already supports them."""

import re

from desktop.agent.desk import Desk
from desktop.analysis.lexicon import Mention
from desktop.analysis.match.wording import fold, prints
from desktop.analysis.writing.revision import Revision
from desktop.domain.text import has_han
from desktop.runtime.i18n import tr


def in_posting_spelling(desk: Desk, text: str) -> Revision:
    """Postgres becomes PostgreSQL if the posting says so. Only another name of the same thing is ever put in."""
    reasons = []
    was_capitalized = text[:1].isupper()
    for mention in reversed(desk.lexicon.find(text)):
        wanted = desk.posting_spellings.get(mention.term)
        # "Optimized search engines" shows SEO, but is no name of it.
        is_a_name = desk.lexicon.lookup(mention.printed) is not None
        if wanted and is_a_name and desk.posting and _is_worth_swapping(mention, wanted, text, desk.posting.text):
            text = text[: mention.start] + wanted + text[mention.end :]
            reasons.append(tr("Spells {ours} as the posting does: {theirs}.", ours=mention.printed, theirs=wanted))
    return Revision(
        text[:1].upper() + text[1:] if was_capitalized and text[:2].islower() else text, tuple(reversed(reasons))
    )


def evidence_for(desk: Desk, item_id: str) -> tuple[str, ...]:
    """What the posting asks for that this item shows."""
    printed = (match for match in desk.report.requirements if not match.requirement.inferred)
    met = (m.requirement.text for m in printed if any(e.item_id == item_id for e in m.evidence))
    return tuple(tr("The posting asks: {requirement}", requirement=text) for text in dict.fromkeys(met))[:2]


def _is_worth_swapping(mention: Mention, wanted: str, text: str, posting_text: str) -> bool:
    ours = mention.printed
    if has_han(ours) != has_han(wanted) or prints(fold(text), wanted) or prints(fold(posting_text), ours):
        return False
    # The aliases of an activity ("mentored", "coaching") do not fit each other's place in a sentence.
    is_name = mention.term.category in ("tool", "licence") or ours.isupper() or wanted.isupper()
    adds_a_version = bool(set(re.findall(r"\d+", wanted)) - set(re.findall(r"\d+", ours)))
    follows_an_article = re.search(r"\ban? $", text[: mention.start], re.IGNORECASE)
    return is_name and not adds_a_version and not follows_an_article and not prints(fold(wanted), ours)
