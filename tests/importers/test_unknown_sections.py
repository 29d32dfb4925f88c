"""Entries that their heading or their dates do not announce."""

import pytest

from tests.support.import_files import NURSE, NURSE_JOBS, Paper, jobs, outline, read, texts

TOP, WORK, SCHOOL, SKILLS = (
    NURSE[: NURSE.index("EXPERIENCE")],
    NURSE[NURSE.index("Charge") : NURSE.index("EDUCATION")],
    NURSE[NURSE.index("Bachelor") : NURSE.index("SKILLS")],
    "Skills\nTriage, Wound care, Epic\n\n",
)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("skills_first", [True, False])
def test_jobs_under_a_heading_in_unknown_words(gap, skills_first):
    known = [SKILLS, f"Education{gap}{SCHOOL}"]
    imported = read(TOP + "".join(known if skills_first else known[::-1]) + f"The road so far{gap}{WORK}")
    assert jobs(imported) == NURSE_JOBS
    assert outline(imported)[-1] == ("work", "The road so far")
    assert texts(imported, "skills") == ["Triage", "Wound care", "Epic"]


def test_a_school_under_a_heading_in_unknown_words():
    imported = read(f"{TOP}{SKILLS}Experience\n{WORK}Where I learnt it\n{SCHOOL}")
    assert jobs(imported) == NURSE_JOBS
    assert [entry.organization for entry in imported.resume.entries("education")] == ["Cascade State University"]


def test_other_roles_under_a_heading_in_unknown_words_are_no_jobs():
    giving = "Giving back\n\nCoach, Salem Swim Club    2018 - 2020\n- Taught thirty children to swim\n"
    imported = read(f"{TOP}{SKILLS}Experience\n\n{WORK}{giving}")
    assert (jobs(imported), outline(imported)[-1]) == (NURSE_JOBS, ("custom", "Giving back"))


def test_project_names_in_a_gutter_without_dates():
    rows = {
        "Tidepool": "Maps the rock pools of the coast for school trips.",
        "pantry": "Recipe finder",
        "Wren": "Bird log",
    }
    paper = Paper().top().heading(50, 120, "Experience").job(50, 140).heading(50, 200, "Projects")
    for index, (name, description) in enumerate(rows.items()):
        paper.write(50, 220 + 16 * index, name).write(130, 220 + 16 * index, description)
    assert {e.title: e.bullets[0].text for e in paper.read().resume.entries("projects")} == rows


def test_an_issuer_where_the_other_entries_have_their_date_is_no_date():
    paper = Paper().top().heading(50, 120, "Experience").job(50, 140).heading(50, 200, "Certifications")
    paper.write(50, 220, "First Aid", bold=True).write(455, 220, "Harbor Institute")
    assert [(e.organization, e.date_text) for e in paper.read().resume.entries("certificates")] == [
        ("Harbor Institute", "")
    ]
