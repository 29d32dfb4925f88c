from dataclasses import replace

import docx
import pytest

from desktop.domain.application import Person
from desktop.domain.edit import SetField, apply_edits
from desktop.domain.letter import LETTER_TITLES
from desktop.domain.recall import Fact
from desktop.domain.resume import Resume
from desktop.runtime.errors import UserError
from desktop.runtime.tasks import CancelToken
from tests.support.applicants import APPLICANTS, apply_as, resume_of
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
    for kind in LETTER_TITLES:
        letter = draft(services, application, kind)
        assert application.company in letter.text
        assert letter.text.endswith(dossier.resume.contact.name)
        assert letter.claims
        assert all(claim.text in letter.text for claim in letter.claims)
        assert services.letters.doubts(letter, dossier) == []
        assert [
            term for term in lacking if term in letter.text and term not in APPLICANTS[who][0] + application.role
        ] == []


def test_a_cover_letter_reads_as_prose(services):
    text = draft(services, apply_as(services, "nurse"), personal="my sister was treated on your unit").text
    assert "I currently work as a Registered Nurse at Harbor View Medical Center. My sister was treated" in text
    assert "led a unit project that reduced patient falls by 28% in one year." in text
    assert "Basic Life Support (BLS)" in text


def test_a_graduate_leads_with_her_school(services):
    text = draft(services, apply_as(services, "graduate")).text
    assert "我毕业于江南财经大学" in text
    assert "担任新媒体运营实习生期间，我" in text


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


def test_the_model_may_mend_grammar_but_not_add_or_drop_a_fact(services):
    replies = {
        "Administer": "I administer medications and IV therapy, documenting in Epic and Cerner.",
        "Provide": "I provide direct patient care for 5 to 6 adults a shift on a 32-bed telemetry unit.",
        "Led": "I led a unit project.",
    }
    model = use_model(services, replies)
    letter = draft(services, apply_as(services, "nurse"))
    assert ["adults a shift" in claim.text for claim in letter.claims if claim.model] == [True]
    assert "Cerner" not in letter.text
    assert "28%" in letter.text
    assert not any(word in str(model.requests) for word in ("Brigid", "ACLS", "ventilation"))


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
