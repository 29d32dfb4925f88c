"""Reading requests by their words alone, as on a computer with no models. One test adds the real encoders."""

import numpy as np
import pytest

from desktop.agent.chat.finding import position_named
from desktop.agent.chat.intents import examples
from desktop.agent.chat.routing import read_message
from desktop.agent.chat.scene import Scene
from desktop.analysis.lexicon import load_lexicon
from desktop.domain.tree import item_text, places
from desktop.llm.reading.models import LocalReadingModels
from desktop.runtime.paths import resource
from tests.support.tailoring import IRRELEVANT, STRONG, WEAK, resume_with

RESUME = resume_with(summary="Analyst with six years in finance.")
CHINESE = resume_with("组织部门羽毛球比赛", "分析退货记录，退货率下降21%", "整理常见问题150条", language="zh")
BANK = "Reconciled 14 bank accounts each month and prepared the schedules for 2 annual audits"


def steps_of(text, resume=RESUME, **scene):
    return read_message(text, Scene(resume, None, load_lexicon(), **scene))


def calls_of(text, resume=RESUME, **scene):
    names = {item_id: item_text(place.item) for item_id, place in places(resume).items()}
    calls = (call for step in steps_of(text, resume, **scene) for call in step.calls)
    return [tuple(filter(None, (call.tool, names.get(call.item_id), call.text))) for call in calls]


def id_of(text):
    return next(passage.bullet.id for passage in RESUME.passages() if passage.bullet.text == text)


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("put Finance Analyst under my name pls", [("contact", "Finance Analyst")]),
        ("my number is 555-010-9921 now", [("contact", "555-010-9921")]),
        ("remvoe the fern thing", [("hide", IRRELEVANT)]),
        ("drop my first job", [("hide", "Clerk, Rowe Timber")]),
        ("remove my first job, it was just bank accounts and audits", [("hide", "Clerk, Rowe Timber")]),
        ("remove the bank accounts from my first job", [("hide", BANK)]),
        ("drop the ferns, managers don't care", [("hide", IRRELEVANT)]),
        ("I don't have Xero listed, add it to my skills", [("add_skill", "Xero")]),
        ("get rid of the skills section", [("hide", "Skills")]),
        ("take PHP out of my skills", [("hide", "PHP")]),
        ("delete the second bullet", [("hide", WEAK)]),
        ("drop the ferns and the reports one", [("hide", IRRELEVANT), ("hide", WEAK)]),
        ("don't open with the ferns, lead with the invoice one", [("move", STRONG)]),
        ("the bank accounts line is too long", [("condense", BANK)]),
        ("it was 16 accounts not 14", [("correct", BANK, "16")]),
        ("at Rowe I also trained 5 clerks, add that", [("add_fact", "Clerk, Rowe Timber", "trained 5 clerks")]),
        ("add that I managed a budget of $2M", [("add_fact", "Analyst, Pellam Mills", "managed a budget of $2M")]),
        ('call the invoice bullet "data quality"', [("use_term", STRONG, "data quality")]),
        ("make me sound more like a trainer and less like a clerk", [("stress", "trainer")]),
        ("Emphasise leadership", [("stress", "leadership")]),
        ("hide the ferns and add Xero to my skills", [("hide", IRRELEVANT), ("add_skill", "Xero")]),
        ("shorten the invoice one and move it to the top", [("condense", STRONG), ("move", STRONG)]),
        ("Tailor this, fit one page and export a PDF", [("tailor",), ("fit",), ("export",)]),
        ("针对这个职位优化，压到一页，然后导出ＰＤＦ", [("tailor",), ("fit",), ("export",)]),
        ("PLEASE PROOFREAD IT, THANKS!", [("proofread",)]),
        ("check spelling and grammar", [("proofread",)]),
        ("make my resume shorter", [("fit",)]),
        ("rewrite my summary", [("summary",)]),
        ("export a two-page PDF", [("fit",), ("export",)]),
        ("tailor it but don’t export", [("tailor",)]),
    ],
)
def test_a_request_becomes_calls(text, calls):
    assert calls_of(text) == calls


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("羽毛球那条删了吧", [("hide", "组织部门羽毛球比赛")]),
        ("常见问题是180条，不是150条", [("correct", "整理常见问题150条", "180")]),
        ("退货率应该是25", [("correct", "分析退货记录，退货率下降21%", "25%")]),
        ("求职意向改成售后经理吧", [("contact", "售后经理")]),
    ],
)
def test_a_chinese_request_becomes_calls(text, calls):
    assert calls_of(text, CHINESE) == calls


def test_arguments_are_read_and_checked():
    fit, export = (step.calls[0] for step in steps_of("fit to 2 pages; export as Word"))
    assert (fit.pages, export.format) == (2, "docx")
    assert "between 1 and" in steps_of("fit 0 pages")[0].problem
    (move,) = steps_of("put the ferns below the invoice one")[0].calls
    assert (move.item_id, move.place, move.anchor_id) == (id_of(IRRELEVANT), "after", id_of(STRONG))


def test_this_is_the_selected_bullet_and_that_one_is_the_last_turns():
    both = {"selected_id": id_of(WEAK), "last_id": id_of(STRONG)}
    assert calls_of("shorten this bullet", **both) == [("condense", WEAK)]
    assert calls_of("hide that one", **both) == [("hide", STRONG)]
    assert calls_of("remove the juggling bullet", **both) == []


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("why the second one?", "why"),
        ("第二条为什么这样改", "why"),
        ("why is my score so low", "score"),
        ("what should I cut?", "cut"),
        ("全部接受", "decision"),
        ("write a cover letter for this job", "letter"),
        ("Hello!", "help"),
        ("add Kafka to my skills, I have never used it though", "untrue"),
        ("Kafka我没用过，技能里加上", "untrue"),
    ],
)
def test_talk_starts_nothing(text, intent):
    assert [(step.intent, step.calls) for step in steps_of(text)] == [(intent, ())]


@pytest.mark.parametrize("text", ["?", "。。。", "🙂", "and, and; also", '""', "a " * 400, "at the , I"])
def test_noise_changes_nothing(text):
    assert calls_of(text) == []


@pytest.mark.parametrize(
    ("text", "index"),
    [("the Second one", 1), ("why #3", 2), ("why the 4th?", 3), ("第二条", 1), ("the last", -1), ("why k8s", None)],
)
def test_a_card_is_named_by_its_place(text, index):
    assert position_named(text) == index


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_fitted_weights_have_a_column_for_each_intent(language):
    assert list(examples(language)) == list(examples("en"))
    assert np.load(resource("chat", f"{language}.npy")).shape[1] == len(examples(language))


@pytest.mark.inference
def test_the_reading_models_find_a_bullet_that_is_described_in_other_words(reading_path):
    reading = LocalReadingModels("test", reading_path)
    try:
        assert calls_of("nobody cares about the houseplants", reading=reading) == [("hide", IRRELEVANT)]
    finally:
        reading.close()
