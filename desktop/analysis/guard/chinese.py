"""Cuts a Chinese sentence into claims. Its words have no endings, so commas, 的 and a few joining words guide it."""

from collections.abc import Sequence
from itertools import pairwise

from desktop.analysis.guard.claims import Claim, Doer, Link, Phrase
from desktop.analysis.guard.words import CHANGE, IN_CHARGE, Word
from desktop.text.tokens import chinese_tag

_LINKS: dict[str, Link] = {"通过": "means", "使": "result", "使得": "result", "让": "result", "从而": "result"}
_OPENS_A_DESCRIPTION = frozenset(("为", "给", "向", "按照", "根据", "使用", "基于", "协助", "配合"))
_ENDS_A_SETTING = frozenset(("上", "中", "里", "下", "内", "时", "时候", "期间", "之际", "那一年", "那年"))
_PEOPLE = ("经理", "总监", "主管", "主任", "同事", "师", "员", "长", "组", "部", "队", "商")  # how their names end


def read_sentence(words: Sequence[Word]) -> list[Claim]:
    claims = [Claim("main")]
    for word in words:
        last = claims[-1].words
        lists_verbs = "、" in word.gap and len(last) == 1 and _is_verb(last[0])
        if last and (word.is_a("turn") or word.pauses or lists_verbs):
            claims.append(Claim(_LINKS.get(word.text, "and")))
        claims[-1].words.append(word)
    for index, claim in enumerate(claims):
        _mark_others_acts(claim.words)
        _fill_slots(claim.words)
        _find_act(claim)
        claim.doer = _doer(claim, claims[index - 1] if index else None)
    return claims


def _is_verb(word: Word) -> bool:
    return word.quantity is None and (chinese_tag(word.text).startswith("v") or word.is_a(*IN_CHARGE, *CHANGE))


def _is_somebody(word: Word) -> bool:
    return word.is_a("group") or (word.text.endswith(_PEOPLE) and not word.is_a(*CHANGE, "whole"))


def _find_act(claim: Claim) -> None:
    """The first verb outside a phrase such as 在…中, and the words after it as its object."""
    place = next((at for at, word in enumerate(claim.words) if word.text in _ENDS_A_SETTING), -1)
    start = place + 1 if claim.words[0].text == "在" else 0
    if start:
        claim.phrases.append(Phrase("at", [w for w in claim.words[:start] if w.is_nominal], is_setting=True))
    rest = [word for word in claim.words[start:] if word.is_nominal or word.is_a("light")]
    first = next((word for word in rest if not word.is_a("period")), None)
    if first and _is_verb(first) and "other" not in first.limits and not _is_somebody(first):
        claim.act, first.is_act = first, True
    claim.phrases.append(Phrase("", [word for word in rest if word.is_nominal]))
    claim.objects = claim.phrases[-1:] if claim.act and claim.phrases[-1].words else []


def _doer(claim: Claim, previous: Claim | None) -> Doer:
    words = [word for word in claim.words if word.is_content]
    if claim.link == "result" or any(word.is_a("cause") for word in claim.words):
        return "work" if claim.link == "result" else "writer"
    if any(word.text in ("我", "本人") for word in claim.words):
        return "writer"
    if previous and not claim.words[0].pauses and (previous.doer == "other" or "other" in previous.words[-1].limits):
        return "other"
    if claim.act or not words:
        return "writer"
    is_meanwhile = previous is not None and previous.words[-1].is_a("coincided")
    has_subject = claim.words[0] is words[0] and _is_somebody(words[0])
    if has_subject or (is_meanwhile and any(word.is_a(*CHANGE) for word in words)):
        return "other"
    return "work" if any(word.is_a(*CHANGE) for word in words) else "writer"


def _mark_others_acts(words: Sequence[Word]) -> None:
    """What follows 由 and a name, and a verb that describes a noun: 由厂长审批, 主管制定的方案, 为负责项目的经理."""
    described: list[Word] = []
    is_anothers = False
    for index in range(1, len(words)):
        before, word, after = words[index - 1], words[index], words[index + 1 : index + 3]
        is_anothers = (is_anothers and word.text != "的") or (before.text == "由" and word.is_content)
        describes = len(after) == 2 and after[0].text == "的" and not before.is_a("pronoun", "empty", "light", "joiner")
        if _is_verb(word) and is_anothers and not word.is_a(*CHANGE):
            word.limits.add("other")
        elif _is_verb(word) and (describes or before.text in _OPENS_A_DESCRIPTION or _is_somebody(before)):
            described.append(word)
        elif word.text == "的":
            for verb in described if after and after[0].is_nominal else ():
                verb.limits.add("other")
            described.clear()


def _fill_slots(words: Sequence[Word]) -> None:
    """Only the word next to 从, 到 or a verb of change is placed: there is no telling where a longer phrase ends."""
    for before, word in pairwise(word for word in words if word.text != "了"):
        if before.text in ("从", "由"):
            word.slot = "from"
        elif before.text in ("向", "给", "为") and not word.quantity:
            word.slot = "to"
        elif before.text == "被":
            word.slot = "by"
        elif before.text in ("作为", "担任"):
            word.slot = "as"
        elif before.text.endswith(("至", "到", "成", "改为", "转为")) and before.text not in ("完成", "达到"):
            word.slot = "to"
        elif before.is_a(*CHANGE) and word.quantity:
            word.slot = "by"
