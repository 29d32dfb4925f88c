"""Putting a posting's term into a bullet: by rule, and which of a model's edits are kept."""

import pytest

from desktop.agent.evidence import Proof
from desktop.agent.tasks.openings import postings_opening
from desktop.agent.tasks.rejoining import Rejoining
from desktop.agent.tasks.term_edits import why_unnatural
from desktop.analysis.lexicon import load_lexicon
from desktop.domain.match import Link
from desktop.domain.posting import Requirement
from tests.support.tailoring import card_on, draft_for, resume_with, run_tool, use_links, use_model

LOGGED = "Logged every invoice against the allowance"


def worded(services, duties, sure, language="en"):
    use_links(services, sure)
    heading = "Coordinator\nResponsibilities" if language == "en" else "专员\n岗位职责"
    posting = "\n".join((heading, *(f"- {duty}" for duty in duties)))
    outcome = run_tool(services, draft_for(services, resume_with(*sure.values(), language=language), posting))
    return [card.after if (card := card_on(outcome, bullet)) else bullet for bullet in sure.values()]


@pytest.mark.parametrize(
    ("duty", "bullet", "expected"),
    [
        ("Perform budget tracking", LOGGED, "Performed budget tracking, logging every invoice against the allowance"),
        ("Own budget tracking", LOGGED, f"{LOGGED} as part of budget tracking"),
        (
            "Perform budget tracking",
            "Logged bills and paid them",
            "Performed budget tracking: logged bills and paid them",
        ),
        ("Lead budget tracking", "Helped log the invoices", "Supported budget tracking, helping log the invoices"),
    ],
)
def test_an_activity_takes_the_postings_verb_unless_that_claims_more(services, duty, bullet, expected):
    assert worded(services, [duty], {"budget tracking": bullet}) == [expected]


@pytest.mark.parametrize("term", ["Budget tracking", "Budget Tracking"])
def test_a_term_loses_the_capitals_of_a_list(services, term):
    assert worded(services, [term], {term: LOGGED}) == [f"{LOGGED} as part of budget tracking"]


def test_the_postings_verb_does_not_push_out_the_deed(services):
    bullet = "Coded 300 survey comments by theme"
    use_model(services, {bullet: "Displayed rider insights from 300 survey comments by theme"})
    assert worded(services, ["Display rider insights"], {"rider insights": bullet}) == [bullet]


def test_a_term_that_only_follows_from_a_tool_stays_out_of_the_bullet(services):
    use_links(services)
    bullet = "Built Django services for 3 million requests a day"
    outcome = run_tool(services, draft_for(services, resume_with(bullet), "Engineer\nDuties\n- Handle web development"))
    assert card_on(outcome, bullet) is None


def test_a_term_does_not_go_into_the_middle_of_a_list(services):
    bullet = "Lined up movers, cabling installers and dealers, confirming their dates"
    (line,) = worded(services, ["Own vendor coordination"], {"vendor coordination": bullet})
    assert "vendor coordination" in line
    assert "movers, cabling installers and dealers, confirming" in line


def test_a_chinese_bullet_gets_a_clause_in_front(services):
    bullet = "对照岗位条件阅读600份应聘材料"
    assert worded(services, ["根据用人需求完成简历筛选"], {"简历筛选": bullet}, "zh") == [f"完成简历筛选，{bullet}"]


@pytest.mark.parametrize(
    ("before", "verb"), [("为新员工办理", "办理"), ("建立并维护", "维护"), ("对相关", ""), ("保证各时段有人", "")]
)
def test_only_the_postings_verb_opens_a_chinese_bullet(before, verb):
    requirement = Requirement(text=f"{before}社保账户", terms=("社保账户",), stated=False)
    proof = Proof(requirement, Link(item_id="bullet", term="社保账户", confidence=0.9, sure=True))
    assert postings_opening(proof, "zh", load_lexicon()) == (verb and f"{verb}社保账户")


def test_no_opening_is_used_for_more_than_a_third(services):
    sure = {
        "budget tracking": LOGGED,
        "vendor coordination": "Lined up movers for the office",
        "capacity planning": "Projected the servers needed for peak traffic",
    }
    lines = worded(services, [f"Handle {term}" for term in sure], sure)
    assert all(term in line for term, line in zip(sure, lines, strict=True))
    assert len({line.split()[0] for line in lines}) == 3


@pytest.mark.parametrize(
    ("term", "old", "new", "is_kept"),
    [
        ("adoption", "Raised weekly use of the app", "Raised weekly adoption of the app", True),
        ("toil", "Scripted away manual chores", "Reduced toil by scripting away manual chores", True),
        ("safety training", "Gave 20 safety sessions", "Gave 20 safety training sessions", True),
        ("vendor coordination", "Chased missed deliveries", "Chased missed vendor coordination deliveries", False),
        ("vendor coordination", "Lined up movers", "Coordinated vendor coordination, lining up movers", False),
        ("coaching", "Taught 6 apprentices conduit bending", "Coached 6 apprentices conduit bending", False),
        ("trouble-shooting", "Traced faults in panels", "Troubled-shooting faults in panels", False),
        ("load planning", "Stress-tested the servers", "Did load planning by stress-testing the servers", True),
        (
            "hiring plans",
            "Drew up a yearly list that sets each team's targets",
            "Drew up hiring plans that sets each team's targets",
            False,
        ),
        ("full-cycle hiring", "Carry 15 open roles", "Carry out full-cycle hiring, carrying 15 open roles", False),
        ("business partner", "Met sales managers monthly", "Met business partners, sales managers monthly", False),
    ],
)
def test_only_edits_that_read_well_are_kept(term, old, new, is_kept):
    assert (why_unnatural(term, old, new) == "") is is_kept


def test_the_model_stops_once_it_is_copying_and_code_copies_the_rest():
    rejoining = Rejoining("Wrote 30 how-to articles with screenshots for families", "knowledge base")
    assert not rejoining("Wrote 30 knowledge base articles")
    assert rejoining(reply := "Wrote 30 knowledge base articles with scr")
    assert rejoining.completed(reply) == "Wrote 30 knowledge base articles with screenshots for families"


def test_code_does_not_copy_a_past_verb_after_the_model_has_gone_over_to_ing():
    rejoining = Rejoining("Set up accounts for teachers, then ran walkthroughs", "onboarding")
    assert not rejoining("Handled onboarding by setting up accounts for teachers")
