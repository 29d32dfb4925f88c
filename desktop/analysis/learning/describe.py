"""Memories in plain words."""

from desktop.domain.memory import REJECT_REASONS, Content, Decision, KeptFact, KeptNote, Preference
from desktop.domain.recall import Fact, InterviewNote
from desktop.domain.suggestion import KIND_NAMES
from desktop.runtime.i18n import mark, tr

_UNWANTED = {
    "rewrite": mark("You turn down rewrites."),
    "keyword": mark("You turn down changes to the posting's own terms."),
    "proofread": mark("You turn down spelling and grammar fixes."),
    "shorten": mark("You turn down shortened bullets."),
    "summary": mark("You turn down new summaries."),
    "add": mark("You turn down additions."),
    "reorder": mark("You turn down changes of order."),
    "hide": mark("You turn down hiding things."),
    "show": mark("You turn down showing hidden bullets again."),
    "layout": mark("You turn down changes of layout."),
}


def describe(content: Content) -> str:
    match content:
        case Preference():
            return _preference(content)
        case Decision():
            return _decision(content)
        case KeptFact():
            return _fact(content.fact)
        case KeptNote():
            return _note(content.note)
        case _:
            return ""


def _preference(preference: Preference) -> str:
    word = preference.subject
    match preference.kind:
        case "avoid":
            return tr("You avoid “{word}”.", word=word)
        case "replace":
            return tr("You write “{instead}” rather than “{word}”.", word=word, instead=preference.instead)
        case "drop":
            return tr("You take out “{word}”.", word=word)
        case "favour":
            return tr("You like to keep “{word}”.", word=word)
        case "length":
            return tr(
                "You keep a bullet within {words} words, or {characters} Chinese characters.",
                words=preference.limit,
                characters=2 * preference.limit,
            )
        case "kind":
            return tr(_UNWANTED[word]) if word in _UNWANTED else tr("You turn down “{kind}” suggestions.", kind=word)


def _decision(decision: Decision) -> str:
    offered, final = decision.offered or decision.before, decision.final
    if decision.structural and decision.kind in KIND_NAMES:
        offered = f"[{tr(KIND_NAMES[decision.kind])}] {offered}"
    if not decision.accepted and decision.reason:
        reason = tr(REJECT_REASONS.get(decision.reason, decision.reason))
        return tr("Rejected ({reason}): {text}", reason=reason, text=offered)
    if not decision.accepted:
        return tr("Rejected: {text}", text=offered)
    if final == decision.offered:
        return tr("Accepted: {text}", text=offered)
    if final in decision.alternatives:
        return tr("Chose “{final}” over “{offered}”", final=final, offered=offered)
    return tr("Changed “{offered}” to “{final}”", final=final, offered=offered)


def _fact(fact: Fact) -> str:
    if not fact.confirmed:
        return tr("You said no to {term}, so you are not asked again.", term=fact.term)
    return tr("{term}: {text}", term=fact.term, text=fact.text) if fact.text else tr("You have {term}.", term=fact.term)


def _note(note: InterviewNote) -> str:
    if note.kind == "strength":
        return tr("{term} went well in an interview. {text}", term=note.term, text=note.text).strip()
    return tr("{term} was a gap in an interview. {text}", term=note.term, text=note.text).strip()
