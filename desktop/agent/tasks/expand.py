"""Making a bullet say more: ask for what is missing, then work the answer in."""

import re

from desktop.agent import gate
from desktop.agent.desk import Desk
from desktop.agent.prompts import phrase
from desktop.agent.tasks.passage import picked
from desktop.agent.tasks.rewrite import ask_model, card_for, what_is_lost
from desktop.agent.tasks.wording import by_rules
from desktop.agent.writer import Order
from desktop.analysis.match.wording import units
from desktop.analysis.writing.weakness import weaknesses
from desktop.analysis.writing.words import is_known
from desktop.domain.recall import Fact
from desktop.domain.resume import Passage
from desktop.domain.run import ToolCall
from desktop.domain.suggestion import Question, Suggestion
from desktop.domain.text import language_of, plain
from desktop.runtime.i18n import tr

_STOPS = ".。;； "


def ask_for_more(desk: Desk, call: ToolCall) -> None:
    desk.journal.ask(question_about(picked(desk, call)))


def question_about(passage: Passage) -> Question:
    """Its term is the bullet itself, by which the answer later finds its way back."""
    text = plain(passage.bullet.text)
    if lacks_result(text):
        asked = tr("“{bullet}”: how many, how often, or what changed as a result?", bullet=text)
    else:
        asked = tr("“{bullet}”: how did you do it, or whom did it help?", bullet=text)
    return Question(term=text, text=asked, item_id=passage.bullet.id, entry_id=passage.entry.id)


def lacks_result(text: str) -> bool:
    return any(weakness.code == "no_result" for weakness in weaknesses(text))


def merge_by_rule(desk: Desk) -> None:
    for bullet_id, fact in desk.answers.items():
        passage = desk.passages[bullet_id]
        card = _card(desk, passage, fact).replace(after=_joined(by_rules(desk, passage), fact.text))
        gate.offer(desk, card, original=card.after)


def merge_by_model(desk: Desk, bullet_id: str) -> None:
    passage, fact = desk.passages[bullet_id], desk.answers[bullet_id]
    text, language = plain(by_rules(desk, passage)), language_of(passage.bullet.text)
    joined = _joined(by_rules(desk, passage), fact.text)

    def objection(merged: str) -> str:
        if not (set(units(fact.text)) - set(units(text))) & set(units(merged)):
            return tr("It leaves out your answer.")
        return what_is_lost(desk, joined, merged)

    order = Order("rewrite", "expand", language, phrase("facts", language, passage=text, facts=fact.text))
    card = _card(desk, passage, fact).replace(alternatives=(joined,))
    if suggestion := ask_model(desk, passage, order, card, objection, facts=(fact.text,)):
        desk.journal.offer(suggestion)


def _card(desk: Desk, passage: Passage, fact: Fact) -> Suggestion:
    told = tr("You said: {answer}", answer=fact.text)
    return card_for(desk, passage, tr("Adds what you confirmed.")).replace(evidence=(told,))


def _joined(bullet: str, answer: str) -> str:
    answer = re.sub(r"^(?:I |我)", "", " ".join(answer.split())).rstrip(_STOPS)
    first = answer.partition(" ")[0]
    if first.istitle() and is_known(first):
        answer = answer[0].lower() + answer[1:]
    stem = bullet.rstrip(_STOPS)
    return phrase("joined", language_of(bullet), passage=stem, addition=answer) + bullet[len(stem) :].strip()
