import json

import pymupdf
import pytest

from desktop.agent.interview.debrief import Finding
from desktop.domain.application import Application
from desktop.domain.edit import SetField, apply_edits
from desktop.domain.interview import Answer
from desktop.domain.recall import Fact
from desktop.domain.resume import Resume
from desktop.llm.provider import ModelError
from desktop.runtime.errors import UserError
from desktop.runtime.tasks import CancelToken, no_progress
from desktop.text.language import language_of
from tests.support.applicants import APPLICANTS, apply_as, resume_of
from tests.support.tailoring import draft_for, resume_with, run_tool, use_model


def practices_of(services, application):
    dossier, questions = services.interviews.brief(application)
    return dossier, services.interviews.practices(application.id, questions, dossier.answers)


def about(practices, *words):
    return next(practice for practice in practices if all(word in practice.question.text for word in words))


@pytest.mark.parametrize("who", APPLICANTS)
def test_questions_cover_three_levels_and_quote_only_the_resume(services, who):
    dossier, questions = services.interviews.brief(apply_as(services, who))
    assert {question.level for question in questions} == {"basic", "deep", "challenge"}
    assert {question.origin for question in questions} == {"general", "bullet", "requirement", "gap"}
    assert len({question.id for question in questions}) == len({question.text for question in questions})
    assert len({question.id for question in questions}) == len(questions)
    bullets = {passage.bullet.id: passage.bullet.text for passage in dossier.resume.passages()}
    for question in questions:
        assert all((question.why, question.advice))
        assert language_of(question.text) == dossier.language
        if question.origin == "bullet":
            assert bullets[question.evidence[0].item_id] == question.evidence[0].text


def test_a_nurse_is_asked_about_her_own_figures_gaps_and_trade(services):
    _, practices = practices_of(services, apply_as(services, "nurse"))
    assert about(practices, "How was the 28% worked out").question.level == "deep"
    assert about(practices, "ACLS").question.origin == "gap"
    assert "Epic" in about(practices, "Cerner").question.advice
    assert about(practices, "10 months between").question.origin == "gap"
    assert about(practices, "prescriber").question.level == "challenge"


def test_a_hidden_bullet_raises_no_question(services):
    resume = resume_of("nurse")
    falls = next(passage.bullet for passage in resume.passages() if "28%" in passage.bullet.text)
    sent = apply_edits(resume, [SetField(item_id=falls.id, field="hidden", value=True)])
    assert "28%" not in str(services.interviews.brief(apply_as(services, "nurse", sent)).questions)


def test_an_empty_resume_still_gets_questions_in_every_level(services):
    questions = services.interviews.brief(apply_as(services, "nurse", Resume())).questions
    assert {question.level for question in questions if question.text} == {"basic", "deep", "challenge"}


def test_a_confirmed_fact_answers_a_gap(services):
    services.memories.remember(Fact(term="Cerner", text="Charted in it during my placement"))
    _, practices = practices_of(services, apply_as(services, "nurse"))
    assert about(practices, "Cerner").question.evidence[0].text == "Charted in it during my placement"


def test_an_application_without_a_resume_says_what_to_do(services):
    with pytest.raises(UserError, match="Attach"):
        services.interviews.brief(Application(company="Heron"))


def test_an_answer_outlives_the_bullet_that_raised_it(services):
    application = apply_as(services, "nurse")
    answered = about(practices_of(services, application)[1], "28%").replace(answer=Answer(action="I counted."))
    services.interviews.save(application.id, answered)
    resent = apply_as(services, "nurse", resume_with())
    assert resent.id == application.id
    assert answered in practices_of(services, resent)[1]


def test_feedback_names_each_fault_and_passes_a_good_answer(services):
    dossier, practices = practices_of(services, apply_as(services, "nurse"))
    practice = about(practices, "How was the 28%")
    poor = Answer(situation="Falls were up.", action="We basically did rounds.", result="Falls dropped 35%.")
    faults = " ".join(
        r.text for r in services.interviews.feedback(practice.replace(answer=poor), dossier) if not r.good
    )
    assert all(words in faults for words in ("Add the task", "“we”", "35%, but the resume says 28%", "basically"))
    good = Answer(
        situation="In 2022 our unit had 25 falls, most of them at night.",
        task="My manager asked me to bring that down.",
        action="I read every incident report and found that most falls were on the way to the bathroom. "
        "I proposed hourly rounds, taught them to the night shift, and audited the logs each week.",
        result="The next year there were 18 falls, which is 28% fewer.",
    )
    assert {remark.good for remark in services.interviews.feedback(practice.replace(answer=good), dossier)} == {True}


def test_an_empty_introduction_gets_no_tick_and_is_told_which_bullet_would_help(services):
    dossier, practices = practices_of(services, apply_as(services, "teacher"))

    def remarks_on(text):
        return services.interviews.feedback(about(practices, "yourself").replace(answer=Answer(action=text)), dossier)

    vague = remarks_on("Um, I've been in teaching a long time and I like it")
    assert not any(remark.good for remark in vague)
    assert all(words in str(vague) for words in ("would help: “Hosted 12 webinars", "any employer", "“Um”"))
    sound = remarks_on("I teach history, and my webinars for parents cut help requests. Pinecone Software is next.")
    assert all(remark.good for remark in sound)


def test_what_is_always_asked_carries_over_but_not_the_motive(services):
    first = apply_as(services, "teacher")
    always = ("about yourself", "leave Oak Hill", "move from History Teacher", "salary")
    for words in (*always, "want to join"):
        practice = about(practices_of(services, first)[1], words)
        services.interviews.save(first.id, practice.replace(answer=Answer(action=f"Pinecone Software, {words}")))
    second = apply_as(services, "engineer", resume_of("teacher"))
    dossier, practices = practices_of(services, second)
    carried = [practice for practice in practices if practice.answer.text]
    assert [practice.answer.text.partition(", ")[2] for practice in carried] == list(always)
    assert "still names Pinecone Software" in str(services.interviews.feedback(carried[0], dossier))
    services.interviews.save(second.id, carried[0].replace(answer=Answer()))
    assert about(practices_of(services, second)[1], "about yourself").answer.text == ""
    assert not any(practice.answer.text for practice in practices_of(services, apply_as(services, "nurse"))[1])


def test_feedback_reads_chinese(services):
    dossier, practices = practices_of(services, apply_as(services, "graduate"))
    practice = about(practices, "这个18%").replace(answer=Answer(action="我们大概调整了推送时间", result="效果很好"))
    faults = " ".join(remark.text for remark in services.interviews.feedback(practice, dossier) if not remark.good)
    assert all(words in faults for words in ("“we”", "大概", "nothing to check"))


def test_the_model_sees_no_posting_and_its_inventions_are_dropped(services):
    application = apply_as(services, "nurse")
    dossier = services.interviews.brief(application).dossier
    replies = {"Precepted": "Which of the 7 nurses needed most help?", "Led unit": "How did Cerner record the falls?"}
    model = use_model(services, replies)
    asked = services.interviews.ask_more(application.id, dossier, CancelToken(), no_progress).questions
    assert [question.text.rpartition(". ")[2] for question in asked] == [replies["Precepted"]]
    assert about(practices_of(services, application)[1], "needed most help").question.model == "Scripted"
    assert not any(word in str(model.requests) for word in ("Brigid", "ACLS", "ventilation"))
    assert services.interviews.ask_more(application.id, dossier, CancelToken(), no_progress).questions == []


def test_a_failing_model_leaves_the_rules_questions_and_a_notice(services):
    dossier, ruled = services.interviews.brief(apply_as(services, "nurse"))
    use_model(services, [ModelError("It ran out of memory.")])
    asked = services.interviews.questions(dossier, None, CancelToken())
    assert asked.questions == ruled
    assert "out of memory" in asked.notices[0]


@pytest.mark.parametrize(("who", "heading"), [("nurse", "Questions to ask them"), ("graduate", "可以反问的问题")])
def test_the_prep_sheet_holds_the_answers_as_typed(services, tmp_path, who, heading):
    dossier, practices = practices_of(services, apply_as(services, who))
    practices[0] = practices[0].replace(answer=Answer(action="I use <b>rounds</b> & lists"))
    services.interviews.export_sheet(dossier, practices, tmp_path / "sheet.PDF")
    text = "".join(page.get_text() for page in pymupdf.open(tmp_path / "sheet.PDF"))
    assert "I use <b>rounds</b> & lists" in text
    assert heading in text
    with pytest.raises(UserError, match=r"\.pdf or \.docx"):
        services.interviews.export_sheet(dossier, practices, tmp_path / "sheet.xls")


def test_a_strength_under_another_name_reorders_the_next_tailoring_and_is_its_why(services):
    resume = resume_with("Wrote scripts in Python", "Moved the ledger to Postgres")
    before = run_tool(services, draft_for(services, resume))
    assert not [card for card in before.suggestions if card.kind == "reorder" and "ledger" in card.after]
    application = apply_as(services, "engineer")
    (finding,) = services.interviews.findings(application, "They liked my PostgreSQL story.")
    services.interviews.remember(application, finding)
    after = run_tool(services, draft_for(services, resume))
    card = next(card for card in after.suggestions if card.kind == "reorder" and "ledger" in card.after)
    assert card.after.startswith("Moved the ledger")
    assert "They liked my PostgreSQL story." in card.why
    assert services.interviews.findings(application, "They liked my PostgreSQL story.") == []


def test_a_gap_is_held_back_asked_about_first_and_practised_next_time(services):
    application = apply_as(services, "engineer")
    for term in ("Python", "Tableau", "Rust"):
        services.interviews.remember(application, Finding(term, "gap", f"I froze on {term}."))
    outcome = run_tool(services, draft_for(services, resume_with("Wrote scripts in Python", "Moved data to Postgres")))
    card = next(card for card in outcome.suggestions if card.kind == "reorder" and "scripts" in card.after)
    assert card.after.startswith("Moved data")
    assert "I froze on Python." in card.why
    assert "I froze on Tableau." in outcome.questions[0].text
    assert "earlier interview" in about(practices_of(services, application)[1], "Rust").question.why


def test_emptying_the_trash_takes_answers_and_notes_along(services):
    application = apply_as(services, "nurse")
    services.interviews.add_own(application.id, "Why nights?", "basic")
    services.interviews.save_notes(application.id, "Went well")
    services.applications.set_trashed([application.id], True)
    services.applications.empty_trash()
    assert (services.interviews.practices(application.id, []), services.interviews.notes(application.id)) == ([], "")


def test_the_command_prints_json_and_writes_a_sheet(cli, tmp_path):
    resume, posting, sheet = tmp_path / "resume.txt", tmp_path / "posting.txt", tmp_path / "sheet.docx"
    for path, text in zip((resume, posting), APPLICANTS["graduate"], strict=True):
        path.write_text(text, "gb18030")
    status, out, _ = cli("interview", resume, posting, "--json", "--model", "none", "-o", sheet)
    question = next(found for found in json.loads(out) if "从8000到15000" in found["question"])
    assert (status, question["level"]) == (0, "deep")
    assert question["evidence"][0] in APPLICANTS["graduate"][0]
    assert sheet.read_bytes().startswith(b"PK")
