"""One press of Tailor on a competent resume: what is kept, its order, the headline, the summary and the skills."""

import sqlite3
from contextlib import closing

import pytest

from desktop.domain.recall import Fact
from desktop.domain.resume import Contact
from desktop.domain.run import ToolCall
from desktop.domain.suggestion import with_accepted
from desktop.exporters.fit import count_pages
from tests.support.tailoring import card_on, draft_for, resume_with, run_tool, texts_of, use_links, use_model

ARTICLES = "Wrote 30 searchable how-to articles for families"
WALKTHROUGHS = "Ran first-week walkthroughs for 46 teachers"
USAGE = "Raised weekly use of a reading app from 35% to 82%"
COMPLAINTS = "Settled the most heated parent complaints"
BUS = "Drove the activity bus to 12 away games"
POSTING = """Customer Success Manager

Responsibilities
- Maintain our knowledge base
- Lead onboarding for new schools
- Drive product adoption
- Handle escalations
- Negotiate contract renewals
"""
SURE = {"knowledge base": ARTICLES, "onboarding": WALKTHROUGHS, "product adoption": USAGE}


@pytest.fixture
def draft(services):
    use_links(services, SURE, likely={"escalations": COMPLAINTS}, idle=[BUS])
    resume = resume_with(BUS, COMPLAINTS, ARTICLES, WALKTHROUGHS, USAGE, summary="Teacher of nine years. Hard-working.")
    return draft_for(services, resume, POSTING)


def tailored(services, draft):
    return with_accepted(draft.resume, run_tool(services, draft).suggestions).visible()


def first_job(resume):
    return [bullet.text for bullet in next(resume.entries("work")).bullets]


def summary_of(resume):
    return next(resume.passages("summary")).bullet.text


def test_a_job_opens_with_its_strongest_evidence_and_loses_what_serves_nothing(services, draft):
    bullets = first_job(tailored(services, draft))
    assert bullets[0] == USAGE
    assert bullets[-1] == COMPLAINTS
    assert BUS not in bullets


def test_the_summary_has_proven_terms_a_result_and_the_move_but_no_praise(services, draft):
    summary = summary_of(tailored(services, draft))
    assert summary.startswith("Teacher of nine years")
    assert "35% to 82%" in summary
    assert "Customer Success Manager" in summary
    assert not any(words in summary for words in ("Hard-working", "renewals", "escalations"))


def test_the_summary_quotes_no_bullet_in_the_present_tense(services):
    teaching = "Run first-week walkthroughs for 46 teachers"
    use_links(services, {"onboarding": teaching})
    summary = summary_of(tailored(services, draft_for(services, resume_with(teaching, summary="Teacher."), POSTING)))
    assert "onboarding" in summary
    assert "46" not in summary


def test_a_term_raises_the_score_and_costs_its_bullet_no_other_link(services):
    use_links(services, {"onboarding": WALKTHROUGHS, "product adoption": WALKTHROUGHS, "escalations": WALKTHROUGHS})
    card = card_on(run_tool(services, draft_for(services, resume_with(WALKTHROUGHS), POSTING)), WALKTHROUGHS)
    assert card.score_change > 0


def test_the_headline_never_claims_the_title_that_is_sought(services, draft):
    use_links(services, SURE | {"contract renewals": COMPLAINTS})
    headline = tailored(services, draft).contact.headline
    assert headline.startswith("Analyst | ")
    assert "Manager" not in headline


def test_tailoring_again_does_not_pile_sentences_on_the_summary(services, draft):
    once = tailored(services, draft)
    twice = tailored(services, draft_for(services, once, POSTING))
    assert summary_of(twice).count(". ") == summary_of(once).count(". ")


def test_a_summary_with_an_invented_fact_gives_way_to_the_plain_one(services, draft):
    use_model(services, lambda request: "Teacher with 10 years of contract renewals in Salesforce.")
    (card,) = run_tool(services, draft, "summary").suggestions
    assert card.source == "rule"


def test_a_term_goes_into_its_bullet_and_the_prompt_holds_nothing_else_of_the_posting(services, draft):
    worded = "Wrote 30 searchable knowledge base articles for families"
    model = use_model(services, {ARTICLES: worded})
    card = card_on(run_tool(services, draft), ARTICLES)
    assert card.after == worded
    assert "Maintain our knowledge base" in card.evidence[0]
    assert not any("renewals" in message.content for request in model.requests for message in request.messages)


@pytest.mark.parametrize(
    "reply", ["Wrote 300 searchable knowledge base articles for families", "Built a knowledge base", ARTICLES]
)
def test_a_rewording_that_changes_a_number_drops_facts_or_lacks_the_term_is_no_card(services, draft, reply):
    use_model(services, {ARTICLES: reply})
    assert card_on(run_tool(services, draft), ARTICLES) is None


def test_a_likely_link_is_a_question_whose_yes_applies_the_line_and_is_remembered(services, draft):
    question = next(question for question in run_tool(services, draft).questions if question.kind == "link")
    assert (question.term, question.offer.before) == ("escalations", COMPLAINTS)
    services.review.accept_all(services.review.pending(draft.id))
    assert COMPLAINTS in texts_of(services, draft)

    services.review.decide(draft.id, question, True)
    assert question.offer.after in texts_of(services, draft)
    again = draft_for(services, draft.resume, POSTING.replace("schools", "districts"))
    assert "link" not in [question.kind for question in run_tool(services, again).questions]


def test_an_accepted_wording_is_offered_for_the_next_posting_without_the_model(services, draft):
    worded = "Wrote 30 searchable knowledge base articles for families"
    services.review.accept(card_on(_with_model(services, draft, {ARTICLES: worded}), ARTICLES))
    services.models.for_task = lambda task, choice=None: None
    posting = services.postings.add(services.postings.parse(POSTING.replace("schools", "districts")))
    assert card_on(run_tool(services, services.drafts.for_posting(draft.source_id, posting)), ARTICLES).after == worded


def _with_model(services, draft, replies):
    use_model(services, replies)
    return run_tool(services, draft)


def test_one_accepted_card_can_be_taken_back_after_later_ones(services, draft):
    cards = run_tool(services, draft).suggestions
    services.review.accept_all(cards)
    services.review.take_back(next(card for card in cards if card.kind == "hide").id)
    texts = texts_of(services, draft)
    assert BUS in texts
    assert texts.index(USAGE) < texts.index(COMPLAINTS)
    assert [card.kind for card in services.review.pending(draft.id)] == ["hide"]


def test_the_page_target_costs_the_least_valuable_bullets(services):
    filler = [f"Checked the stock of store {number} against its delivery notes" for number in range(60)]
    use_links(services, SURE)
    services.settings.set("page_target", 1)
    resume = tailored(services, draft_for(services, resume_with(*filler, ARTICLES), POSTING))
    assert count_pages(resume) == 1
    assert first_job(resume)[0] == ARTICLES


def test_a_chinese_list_keeps_its_punctuation_and_the_aim_follows_the_posting(services):
    lines = ("绘制海报6张；", "登记车辆里程；", "使用Excel完成140名员工的考勤统计。")
    resume = resume_with(*lines, language="zh", summary="工商管理专业应届毕业生。性格开朗，能吃苦耐劳。")
    resume = resume.replace(contact=resume.contact.replace(headline="求职意向：行政助理"))
    result = tailored(
        services, draft_for(services, resume, "人力资源专员\n岗位职责\n1. 完成每月考勤统计；\n2. 熟练使用Excel。")
    )
    bullets = first_job(result)
    assert bullets[0] == "使用Excel完成140名员工的考勤统计；"
    assert bullets[-1].endswith("。")
    assert result.contact.headline == "求职意向：人力资源专员"
    assert "性格开朗" not in summary_of(result)


def test_one_persons_fact_is_not_offered_on_anothers_resume(services, draft):
    services.memories.remember(Fact(term="contract renewals", person=Contact(name="Ravi Stone").person))
    outcome = run_tool(services, draft)
    assert not any("renewals" in card.after for card in outcome.suggestions)
    assert "contract renewals" in [question.term for question in outcome.questions]


def test_a_casual_answer_becomes_a_line_under_the_chosen_job(services, draft):
    line = "Handle contract renewals for 9 schools each spring"
    question = next(q for q in run_tool(services, draft).questions if q.term == "contract renewals")
    use_model(services, lambda request: line)
    answer = "That's my whole spring. I handle the contract renewals for 9 schools each spring"
    services.review.confirm(draft.id, question, answer, question.entry_id)
    assert services.runs.wait(60)
    (card,) = (card for card in services.review.pending(draft.id) if card.kind == "add")
    assert card.after == line
    assert "Pellam Mills" in card.why


def test_no_resume_text_enters_a_checkpoint(services, draft, home):
    use_model(services, {})
    services.runs.start(draft.id, (ToolCall(tool="tailor"), ToolCall(tool="save")))
    assert services.runs.wait(60)
    (path,) = (home / "checkpoints").glob("*.db")
    with closing(sqlite3.connect(path)) as database:
        stored = b"".join(
            repr(row).encode() for t in ("checkpoints", "writes") for row in database.execute(f"SELECT * FROM {t}")
        )
    assert b"waiting" in stored
    assert not any(word in stored for word in (b"articles", b"onboarding", b"Odile"))


def test_an_answer_about_a_bullets_work_is_folded_into_it_with_its_term(services):
    draft = draft_for(services, resume_with("Sent the weekly stock report to 4 managers"))
    job = next(draft.resume.entries("work"))
    services.memories.remember(Fact(term="Kafka", text="I used it for the weekly stock report", entry_id=job.id))
    (card,) = run_tool(services, draft, "facts").suggestions
    assert card.after == "Sent the weekly stock report to 4 managers; used Kafka for the weekly stock report"
