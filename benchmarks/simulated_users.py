"""Fictional bullets, a stand-in for the model, and users whose taste the app is never told."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from desktop.domain.suggestion import Suggestion
from desktop.llm.provider import Completion, Message, Request
from desktop.runtime.tasks import CancelToken
from desktop.text.language import Language


class Duty(NamedTuple):
    verb: str
    rewordings: tuple[str, ...]  # the stand-in picks one at random
    seen: tuple[str, ...]  # objects in the bullets that the user decides on
    unseen: tuple[str, ...]  # objects in the bullets that are counted


def _duties(*rows: str) -> tuple[Duty, ...]:
    cells = ([tuple(cell.split("/")) for cell in row.split("|")] for row in rows)
    return tuple(Duty(verb[0], *others) for verb, *others in cells)


_DUTIES = {
    "en": _duties(
        "building|Built/Crafted/Developed|Excel rotas/intake forms/sales reports|SQL reports/checklists/price lists",
        "organizing|Organized/Orchestrated/Coordinated|training/stock counts/visits|open days/fire drills/audits",
        "improving|Improved/Enhanced|handover notes/Excel invoices/filing system|SQL queries/rota/menu",
        "using|Used/Leveraged/Utilized|Excel macros/staff surveys|SQL console/wall charts",
    ),
    "zh": _duties(
        "搭建|搭建/打造/构建|Excel排班表/客户档案库/销售台账|SQL报表/库存看板/培训题库",
        "提高|提高/拉升/提升|回款速度/Excel对账效率/到课率|SQL查询速度/复诊率/发货准确率",
        "支持|支持/赋能/支撑|门店盘点/新人培训/月末结账|年度审计/病区交接/展会筹备",
        "使用|使用/运用/采用|Excel编制预算/问卷收集意见|SQL核对账单/图表汇报进度",
    ),
}
_OPENERS = {"en": ("Was responsible for {} the ", "Duties included {} the "), "zh": ("本人主要负责{}", "工作内容是{}")}
_SEEN_ENDS = {
    "en": (
        "",
        " at 3 sites",
        " for 40 staff",
        " for the northern region, its 12 branches and the head office finance team",
    ),
    "zh": ("", "，覆盖3家门店", "，服务40名员工", "，覆盖华北区域12家分公司以及总部财务、人事和行政三个部门"),
}
_UNSEEN_ENDS = {
    "en": (
        " in 2 wards",
        " for 9 clerks",
        " each month",
        " across 5 coastal depots, their night crews and two outside firms",
    ),
    "zh": ("，涉及2个病区", "，面向9名柜员", "，每月一次", "，涉及沿海5个仓库的夜班班组以及两家长期合作的外部供应商"),
}


def bullets(language: Language, *, seen: bool, seed: int) -> Iterator[str]:
    ends = (_SEEN_ENDS if seen else _UNSEEN_ENDS)[language]
    texts = [
        opener.format(duty.verb) + thing + end
        for duty in _DUTIES[language]
        for opener, thing, end in product(_OPENERS[language], duty.seen if seen else duty.unseen, ends)
    ]
    random.Random(seed).shuffle(texts)
    return iter(texts)


class StandInModel:
    """Shortens the opening and picks a verb by chance. It ignores examples, so all gains come from code."""

    name = "stand-in"
    languages: frozenset[Language] = frozenset({"en", "zh"})
    context_size = 4096

    def count_tokens(self, messages: Sequence[Message]) -> int:
        return 1

    def complete(
        self, request: Request, cancel: CancelToken, on_text: Callable[[str], None] | None = None
    ) -> Completion:
        passage = request.messages[-1].content
        for duty in (*_DUTIES["en"], *_DUTIES["zh"]):
            if duty.verb in passage:
                verb = random.Random(passage).choice(duty.rewordings)
                return Completion(verb + passage.partition(duty.verb)[2].removeprefix(" the"), self.name, 1, 1)
        return Completion(passage, self.name, 1, 1)


Objection = Callable[[Suggestion], bool]


@dataclass(frozen=True)
class User:
    name: str
    language: Language
    objects: Objection
    at_first: Objection | None = None  # the taste that they give up midway
    reason: str = ""  # given for every other rejection
    slips: float = 0.0  # the share of decisions that go against their own taste


def _says(pattern: str) -> Objection:
    return lambda card: card.is_wording and bool(re.search(pattern, card.after))


def _longer_than(characters: int) -> Objection:
    return lambda card: card.kind == "rewrite" and len(card.after) > characters


_GRAND = _says("Crafted|Orchestrated|Enhanced|Leveraged|Utilized")
_JARGON = _says("打造|拉升|赋能")

USERS = (
    User("plain words", "en", _GRAND),
    User("plain words", "zh", _JARGON),
    User("plain words, 1 slip in 10", "en", _GRAND, reason="wording", slips=0.1),
    User("short bullets", "en", _longer_than(60), reason="too_long"),
    User("short bullets", "zh", _longer_than(28)),
    User("keeps the order", "en", lambda card: card.kind == "reorder", reason="kind"),
    User("changes their mind", "en", _says("Built|Used|Improved"), at_first=_GRAND),
    User("changes their mind", "zh", _JARGON, at_first=_says("搭建|提高|支持")),
    User("changes their mind, says why", "zh", _JARGON, at_first=_says("搭建|提高|支持"), reason="wording"),
    User("turns to short bullets", "en", _longer_than(60), at_first=lambda _: False, reason="too_long"),
)
