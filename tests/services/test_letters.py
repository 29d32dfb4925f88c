from dataclasses import replace
from datetime import date

import docx
import pytest

from desktop.agent.letters.argument import points_of
from desktop.domain.application import Person
from desktop.domain.edit import SetField, apply_edits
from desktop.domain.interview import Answer
from desktop.domain.letter import LENGTH_TITLES, LETTER_TITLES
from desktop.domain.recall import Fact
from desktop.domain.resume import Resume
from desktop.runtime.errors import UserError
from desktop.runtime.tasks import CancelToken
from desktop.services.preparing import Preparer
from desktop.text.splitting import split_sentences
from tests.support.applicants import APPLICANTS, apply_as, resume_of
from tests.support.scripted_reading import Entailing
from tests.support.tailoring import use_model


def draft(services, application, kind="cover", **brief):
    blank = services.letters.get(application, kind).replace(**brief)
    return services.letters.draft(application, blank, CancelToken()).letter


def changed(who, kind, **fields):
    resume = resume_of(who)
    entry = next(resume.entries(kind))
    return apply_edits(resume, [SetField(item_id=entry.id, field=name, value=value) for name, value in fields.items()])


@pytest.mark.parametrize("who", APPLICANTS)
def test_every_kind_of_letter_claims_only_what_the_resume_holds(services, who):
    application = apply_as(services, who)
    dossier = services.interviews.brief(application).dossier
    lacking = [term for match in dossier.requirements if match.status == "missing" for term in match.requirement.terms]
    for kind in LETTER_TITLES.keys() - {"greeting"}:
        letter = draft(services, application, kind)
        assert application.company in letter.text
        assert letter.text.endswith(dossier.resume.contact.name)
        assert letter.claims
        assert all(claim.text in letter.text for claim in letter.claims)
        assert services.letters.doubts(letter, dossier) == []
        claimed = " ".join(claim.text for claim in letter.claims)
        assert [term for term in lacking if term in claimed and term not in APPLICANTS[who][0]] == []


def test_a_cover_letter_argues_from_the_need_to_the_move(services):
    letter = draft(services, apply_as(services, "teacher"), personal="my school uses your software")
    _, opening, first, second, move, *_ = letter.text.split("\n\n")
    assert "someone who can host webinars for your customers, and who can write release notes" in opening
    assert "I hosted 12 webinars for parents on the new portal. That cut help requests by 40%." in first
    assert "my time as a Library Assistant at Elm Public Library. I wrote release notes" in second
    assert move.endswith("as a Customer Trainer at Pinecone Software. My school uses your software.")
    assert "I also" not in letter.text
    assert "choir" not in letter.text


def test_a_quoted_duty_is_not_taken_for_the_users_claim(services):
    application = apply_as(services, "teacher")
    letter = draft(services, application)
    assert "30 products" in letter.text
    assert services.letters.doubts(letter, services.interviews.brief(application).dossier) == []


@pytest.mark.parametrize(("term", "is_named"), [("webinars", True), ("IT-related", False), ("check out", False)])
def test_only_a_noun_is_named_as_a_need(services, term, is_named):
    dossier = services.interviews.brief(apply_as(services, "teacher")).dossier
    match = next(match for match in dossier.requirements if "webinars" in match.requirement.terms)
    report = dossier.report.replace(requirements=(match.replace(links=(match.links[0].replace(term=term),)),))
    assert bool(points_of(replace(dossier, report=report))[0].term) is is_named


def test_a_graduate_leads_with_her_school(services):
    resume = changed("graduate", "education", end=str(date.today().year - 1), start="2020-09")
    text = draft(services, apply_as(services, "graduate", resume)).text
    assert "我毕业于江南财经大学" in text.split("\n\n")[1]
    assert "从新媒体运营专员做起" in text


def test_a_career_break_is_not_called_a_job(services):
    resume = changed("nurse", "work", title="Career break", organization="")
    application = apply_as(services, "nurse", resume)
    assert "Most recently I was a Staff Nurse" in draft(services, application).text
    assert "lists “Career break”" in str(services.interviews.brief(application).questions)


@pytest.mark.parametrize("who", ["engineer", "graduate"])
def test_length_tone_and_drafting_again_each_change_the_text(services, who):
    application = apply_as(services, who)
    short, standard, long = (draft(services, application, length=length) for length in LENGTH_TITLES)
    assert len(short.text) < len(standard.text) < len(long.text)
    assert draft(services, application, tone="conversational").text != standard.text
    again = services.letters.draft(application, standard, CancelToken()).letter
    assert {part.text for part in again.paragraphs}.isdisjoint(part.text for part in standard.paragraphs)


def test_one_paragraph_is_reworded_and_edits_to_the_others_stay(services):
    application = apply_as(services, "teacher")
    letter = draft(services, application)
    edited = letter.replace(text=letter.text.replace("Sincerely", "Yours").replace("new portal", "portal"))
    redone = services.letters.redraft(application, edited, edited.text.index("12 webinars"), CancelToken()).letter
    pairs = zip(edited.text.split("\n\n"), redone.text.split("\n\n"), strict=True)
    assert ["12 webinars" in new for old, new in pairs if old != new] == [True]
    assert all(claim.text in redone.text for claim in redone.claims)
    with pytest.raises(UserError, match="Click in"):
        services.letters.redraft(application, edited, 0, CancelToken())


@pytest.mark.parametrize("who", APPLICANTS)
def test_a_greeting_has_three_sentences(services, who):
    assert len(split_sentences(draft(services, apply_as(services, who), "greeting").text)) == 3


def test_a_banned_word_stays_out_of_the_frames(services):
    services.settings.set("banned_words", ["welcome", "host"])
    text = draft(services, apply_as(services, "teacher")).text
    assert "welcome" not in text
    assert "can host" not in text


def answer(services, application, question, limit=0, example=None):
    return services.letters.answer(application, question, limit, CancelToken(), example)


@pytest.mark.parametrize(
    ("who", "question", "expected"),
    [
        ("teacher", "Why do you want this role?", "make it my main work"),
        ("teacher", "Tell us about yourself", "I am currently a History Teacher"),
        ("teacher", "Describe a time when you ran a webinar, and why.", "As a History Teacher at Oak Hill School, I"),
        ("nurse", "What is your experience with Epic?", "documenting in Epic"),
        ("graduate", "请举例说明你如何使用SPSS", "用SPSS完成数据分析"),
    ],
)
def test_a_form_is_answered_from_the_resume(services, who, question, expected):
    assert expected in answer(services, apply_as(services, who), question).answer.text


def test_a_form_answer_keeps_to_its_limit(services):
    application = apply_as(services, "teacher")
    answers = [answer(services, application, "Why us?", limit) for limit in (0, 100, 5)]
    assert len(answers[0].answer.text.split()) > 100 >= len(answers[1].answer.text.split()) > 0
    assert (answers[2].answer.text, "Raise the limit" in answers[2].question.advice) == ("", True)


@pytest.mark.parametrize("question", ["Your experience with Cerner?", "Describe a time you failed.", "Desired salary"])
def test_with_no_evidence_a_form_asks_and_keeps_the_reply_for_the_next(services, question):
    first = apply_as(services, "nurse")
    asked = answer(services, first, question)
    assert (asked.answer.text, bool(asked.question.advice)) == ("", True)
    services.letters.keep_answer(first.id, asked.replace(answer=Answer(action="My own words.")))
    reused = answer(services, apply_as(services, "engineer", resume_of("nurse")), question.upper())
    assert (reused.answer.text, reused.carried_from) == ("My own words.", first.label)
    assert answer(services, apply_as(services, "teacher"), question).answer.text == ""


@pytest.mark.parametrize("fields", [{"end": "2099"}, {"current": True}, {"detail": "90 credits, not completed"}])
def test_an_unfinished_degree_is_not_claimed(services, fields):
    assert "earned" not in draft(services, apply_as(services, "nurse", changed("nurse", "education", **fields))).text


def test_an_expired_licence_is_not_claimed(services):
    resume = changed("nurse", "certificates", end="2001-01")
    assert "(RN)" not in draft(services, apply_as(services, "nurse", resume)).text


def test_an_empty_resume_gives_a_frame_with_no_holes(services):
    letter = draft(services, apply_as(services, "nurse", Resume()))
    assert (letter.claims, letter.text.count("\n\n")) == ((), 3)


def test_a_confirmed_fact_is_used_and_a_denied_one_is_not(services):
    resume = resume_of("nurse")
    job = next(resume.entries("work")).id
    text = "Managed mechanical ventilation for 2 patients a shift"
    services.memories.remember(Fact(term="mechanical ventilation", text=text, entry_id=job))
    services.memories.remember(Fact(term="Cerner", text="Used Cerner", entry_id=job, confirmed=False))
    letter = draft(services, apply_as(services, "nurse", resume))
    assert "managed mechanical ventilation for 2 patients a shift" in letter.text
    assert "Cerner" not in letter.text


def test_a_follow_up_names_the_contact_and_the_day(services):
    application = services.applications.update(apply_as(services, "nurse").id, contacts=(Person(name="Ms. Oyelaran"),))
    text = draft(services, application, "follow_up").text
    assert text.startswith("Dear Ms. Oyelaran,")
    assert f" {application.applied_on.day}, and I remain" in text


@pytest.mark.parametrize(
    ("reply", "is_used"),
    [
        ("I hosted 12 webinars on the new portal for parents, cutting help requests by 40%.", True),
        ("I hosted 12 webinars for parents on the new portal in Zoom, cutting help requests by 40%.", False),
        ("I successfully hosted 12 webinars for parents on the new portal, cutting help requests by 40%.", False),
        ("I hosted 12 webinars for parents on the new portal.", False),
    ],
)
def test_the_model_may_retell_a_story_but_not_add_or_drop_a_fact(services, reply, is_used):
    model = use_model(services, {"Hosted": reply})
    letter = draft(services, apply_as(services, "teacher"))
    assert [claim.text for claim in letter.claims if claim.model] == [reply] * is_used
    assert "40%" in letter.text
    assert not any(word in str(model.requests) for word in ("Pinecone", "your customers"))


@pytest.mark.parametrize(("whose", "is_used"), [("粉丝", True), ("客户", False)])
def test_a_chinese_retelling_keeps_every_noun_whatever_the_reading_model_says(services, monkeypatch, whose, is_used):
    reply = f"我负责微信公众号的选题和文案撰写，半年内{whose}从8000增长到15000。"
    use_model(services, {"负责微信": reply})
    monkeypatch.setattr(Preparer, "reading", lambda _: Entailing())
    letter = draft(services, apply_as(services, "graduate"))
    assert (reply in [claim.text for claim in letter.claims if claim.model]) is is_used


def test_the_users_own_additions_are_kept_and_pointed_out(services):
    application = apply_as(services, "nurse")
    letter = draft(services, application)
    services.letters.save(letter := letter.replace(text=letter.text + "\nI trained 90 nurses in Cerner."))
    assert services.letters.get(application, "cover") == letter
    assert services.letters.doubts(letter, services.interviews.brief(application).dossier) == ["Cerner", "90"]


def test_export_has_the_resumes_letterhead_and_only_a_saved_letter_goes_with_it(services, tmp_path):
    application = apply_as(services, "nurse")
    with pytest.raises(UserError, match="empty"):
        services.letters.export(application, services.letters.get(application, "cover"), tmp_path / "letter.docx")
    letter = draft(services, application)
    assert services.letters.cover_letter(application.posting_id) is None
    services.letters.save(letter)
    assert services.letters.cover_letter(application.posting_id).letterhead
    services.letters.export(application, letter, tmp_path / "letter.docx")
    lines = [paragraph.text for paragraph in docx.Document(tmp_path / "letter.docx").paragraphs]
    assert "dana.whitfield@example.com" in "".join(lines[:3])
    assert lines[-2:] == ["Sincerely,", "Dana Whitfield"]


@pytest.mark.parametrize(
    ("duty", "term", "expected"),
    [
        ("Administer medications and titrate drips", "Administer medications", "administering medications"),
        ("Administer medications and titrate drips", "titrate drips", "titrating drips"),
        ("Plan menus for the week", "Plan menus", "planning menus"),
        ("Take part in design reviews", "design reviews", "design reviews"),
        ("Wound care and discharge", "Wound care", "wound care"),
    ],
)
def test_a_duty_reads_as_a_noun_in_a_sentence(services, duty, term, expected):
    dossier = services.interviews.brief(apply_as(services, "nurse")).dossier
    match = dossier.requirements[0]
    asked = match.replace(requirement=match.requirement.replace(text=duty, terms=(term,), stated=False))
    assert replace(dossier, report=dossier.report.replace(requirements=(asked,))).in_sentence(term) == expected
