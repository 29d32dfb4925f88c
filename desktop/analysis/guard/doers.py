"""Whose doing an English clause tells of."""

from itertools import pairwise, takewhile

from desktop.analysis.guard.claims import Claim, Doer
from desktop.analysis.guard.words import CHANGE, IN_CHARGE

WRITER = ("i", "we", "me", "us")


def doer_of(claim: Claim, previous: Claim | None) -> Doer:
    """`previous` is the clause before it in the sentence, with its doer known."""
    if claim.act is None:
        return "writer"
    opening = list(takewhile(lambda word: not word.is_act, claim.words))
    is_passive = claim.act.form == "past" and any(word.is_a("be") for word in opening[-3:])
    agents = [agent for by, agent in pairwise(claim.words[len(opening) + 1 :]) if by.key == "by"]
    if any(word.key in WRITER for word in agents) or (not is_passive and any(w.key in WRITER for w in opening)):
        return "writer"
    has_subject = any(word.is_nominal and not word.is_a("limit") and not word.key.endswith("ly") for word in opening)
    has_subject = has_subject and claim.act.gap != "-"
    has_agent = len(claim.words) > len(opening) + 2 and claim.words[len(opening) + 1].key == "by"
    has_agent = has_agent and not (agents[0].quantity and (agents[0].quantity.unit or claim.acts_as(*CHANGE)))
    if claim.link == "time" or has_agent:
        return "other"
    if claim.link == "detail" and previous:
        return _doer_of_a_detail(claim, previous, has_subject or is_passive)
    if has_subject:
        return _doer_with_a_subject(claim, previous, is_passive)
    if is_passive and not claim.acts_as("helped", "light", "managing"):
        return "other"  # "Was audited twice"
    if previous and claim.link == "and" and not claim.words[0].pauses and _goes_on(previous):
        return previous.doer
    if previous and previous.doer == "other" and previous.link == "time" and claim.link == "result":
        return "other"
    return "writer"


def _doer_with_a_subject(claim: Claim, previous: Claim | None, is_passive: bool) -> Doer:
    if claim.link == "result" or any(word.is_a("cause") for word in claim.words):
        return "work"
    if is_passive:
        return "writer"  # "Reports were sent weekly"
    # "Errors fell by half", said on its own, is how users tell their result.
    is_alone = previous is None and ";" not in claim.words[0].gap
    is_ours = claim.words[0].key in ("my", "our")
    is_a_change = claim.acts_as(*CHANGE) or bool(claim.act and claim.act.quantity)
    return "work" if is_ours or (is_alone and is_a_change) else "other"


def _doer_of_a_detail(claim: Claim, previous: Claim, is_done_to_it: bool) -> Doer:
    """ "A script that saved an hour" is the writer's work; "copy for a campaign that raised $2M" is not."""
    opener = claim.words[0]
    if previous.act is None or previous.act.key.startswith(("was ", "were ", "am ")):  # "was one of four who"
        return "other" if is_done_to_it and not claim.acts_as("light", "managing") else previous.doer
    if is_done_to_it or (claim.act and claim.act.form == "past" and not opener.is_a("relative")):
        return "work" if previous.acts_as("light") and previous.act.stem in ("keep", "get", "make") else "other"
    if opener.key in ("who", "whose", "where") or previous.doer == "other" or claim.acts_as("auxiliary"):
        return "other"
    if not previous.phrases or (opener.pauses and claim.acts_as(*CHANGE, "cause", "light")):
        return "work"
    # "A" announces a description, so the clause is about the last noun that has it.
    described = next((p for p in reversed(previous.phrases) if p.article in ("a", "an")), previous.phrases[-1])
    is_a_group = described.head is not None and described.head.is_a("group")
    if is_a_group or described.is_setting:
        return "work" if previous.acts_as(*IN_CHARGE) and described in previous.objects else "other"
    is_background = described.slot in ("for", "on", "in", "to") and (previous.objects or not previous.acts_as("light"))
    return "other" if is_background and described.article else "work"


def _goes_on(claim: Claim) -> bool:
    """Whether "and" continues this clause: "the director who set and managed", but not "who had left and"."""
    if claim.link not in ("detail", "time") and claim.doer != "other":
        return False
    is_simple_past = claim.act is not None and claim.act.form == "past"
    is_simple_past = is_simple_past and not any(word.is_a("be", "auxiliary") for word in claim.words[:3])
    return (claim.act is claim.words[-1] and claim.link == "detail") or (claim.words[0].key == "who" and is_simple_past)
