import pytest

from desktop.analysis.guard.check import check_claims
from desktop.analysis.lexicon import load_lexicon
from tests.support.scripted_reading import Entailing

SOURCES = (
    "Support Specialist at Norvik",
    "Cut first response time from 6 hours to 2 by rewriting 40 Zendesk macros",
    "Helped migrate 900 accounts to a new billing system",
    "Trained 12 agents in a year when renewals rose 15%",
)
CHINESE = ("门店店长", "带领8名店员，将月销售额提升20%", "协助区域经理筹备3家新店")


def check(text, sources=SOURCES, terms=(), reading=None):
    return check_claims(text, sources, load_lexicon(), reading=reading, terms=terms)


@pytest.mark.parametrize(
    ("text", "sources", "terms"),
    [
        (
            "Support Specialist with experience in onboarding and Zendesk. Cut first response time from 6 hours to 2.",
            SOURCES,
            ["onboarding"],
        ),
        ("Support Specialist with hands-on experience in billing systems.", SOURCES, []),
        (
            "At Norvik, I trained 12 agents and helped migrate 900 accounts. I would welcome a conversation.",
            SOURCES,
            [],
        ),
        ("门店店长，具备团队管理的经验。曾带领8名店员，将月销售额提升20%。期待与您面谈。", CHINESE, ["团队管理"]),
    ],
)
def test_a_true_summary_or_letter_passes_without_a_model(text, sources, terms):
    assert check(text, sources, terms).faults == ()


@pytest.mark.parametrize(
    ("sentence", "rule"),
    [
        ("I migrated 900 accounts.", "limit"),
        ("I raised renewals 15%.", "cause"),
        ("I cut first response time by training 12 agents.", "join"),
        ("I trained 40 agents.", "count"),
        ("I have 7 years of experience.", "number"),
        ("I would welcome the chance to use Salesforce.", "name"),
    ],
)
def test_the_sentence_at_fault_is_named(sentence, rule):
    text = f"I rewrote 40 Zendesk macros. {sentence} Thank you for your time."
    faults = check(text, reading=Entailing()).faults
    assert rule in {fault.rule for fault in faults}
    assert {fault.sentence for fault in faults} == {sentence}
    assert all(text[fault.start : fault.end] in sentence for fault in faults)


def test_a_boast_does_not_hide_in_a_courtesy():
    assert check("I would welcome the chance to bring my deep expertise in pottery.").outcome == "stretch"


def test_the_model_reads_only_the_sources_that_a_sentence_retells():
    reading = Entailing()
    check("I taught 12 agents.", reading=reading)
    assert reading.asked == [("I trained 12 agents in a year when renewals rose 15%.", "I taught 12 agents.")]


def test_the_real_model_passes_a_retelling_and_stops_an_invention(reading):
    assert check("While at Norvik, I brought our first response time down from 6 hours to 2.", reading=reading).faithful
    assert not check("I trained 12 agents and earned praise from customers.", reading=reading).faithful
