"""Careers as people have them: promotions, breaks, self-employment and roles without dates."""

import pytest

from tests.support.import_files import Paper, jobs, one_job, outline, read, texts

TOP = "Odile Marchetti\nodile@example.com\n\n"
PROMOTED = [("Charge Nurse", "Fernhill Hospital"), ("Staff Nurse", "Fernhill Hospital"), ("Aide", "Oakum Care")]


def section(body, heading="EXPERIENCE"):
    return read(f"{TOP}{heading}\n{body}\n")


def names(imported, kind="work"):
    return [job[:2] for job in jobs(imported, kind)]


@pytest.mark.parametrize("gap", ["\n", ""])
@pytest.mark.parametrize("place", [", Salem, OR", ", London", ", Ohio", " - Leeds, UK", " | Remote", "\tSalem, OR", ""])
@pytest.mark.parametrize(
    "layout",
    [
        "Fernhill Hospital{place}\nCharge Nurse\t2021 - Present\n- Led nights\nStaff Nurse\t2017 - 2021\n- Gave care\n"
        "{gap}Oakum Care{place}\nAide\t2014 - 2017\n- Served meals",
        "Fernhill Hospital{place}\t2017 - Present\nCharge Nurse (2021 - Present)\nStaff Nurse (2017 - 2021)\n"
        "- Gave care\n{gap}Oakum Care{place}\t2014 - 2017\nAide\n- Served meals",
        "Fernhill Hospital{place}\nCharge Nurse\n2021 - Present\n- Led nights\n{gap}Staff Nurse\n2017 - 2021\n"
        "- Gave care\n{gap}Oakum Care{place}\nAide\n2014 - 2017\n- Served meals",
        "Charge Nurse\t2021 - Present\nStaff Nurse\t2017 - 2021\nFernhill Hospital{place}\n- Gave care\n"
        "{gap}Aide\t2014 - 2017\nOakum Care{place}\n- Served meals",
        "Fernhill Hospital{place}\nCharge Nurse (2021 - Present), Staff Nurse (2017 - 2021)\n- Gave care\n"
        "{gap}Oakum Care{place}\nAide (2014 - 2017)\n- Served meals",
    ],
    ids=["under", "stacked", "dates below", "employer last", "one line"],
)
def test_a_promotion_stays_with_its_employer(layout, place, gap):
    assert names(section(layout.format(place=place, gap=gap))) == PROMOTED


@pytest.mark.parametrize("place", ["", "深圳，"])
def test_long_chinese_names_between_commas_are_no_sentence(place):
    head = f"高级质量管理工程师，深圳砺石精密机械有限公司，{place}2022.03 - 至今"
    imported = read(f"林小雨\nlin@example.com\n\n工作经历\n{head}\n- 每月审核供应商的检验报告。")
    assert jobs(imported) == [("高级质量管理工程师", "深圳砺石精密机械有限公司", "2022-03", "now")]


@pytest.mark.parametrize("mark", [", ", " - ", " | "])
def test_a_team_is_no_employer(mark):
    roles = f"Analyst{mark}Claims\t2021 - 2023\n- Built reports\n"
    roles += f"Associate{mark}Customer Services\t2019 - 2021\n- Took calls"
    later = f"Clerk{mark}Pinecrest Grocers LLC\t2015 - 2019\n- Counted stock"
    imported = section(f"Larkmoor\n{roles}\n\n{later}")
    assert [employer for _, employer in names(imported)] == ["Larkmoor", "Larkmoor", "Pinecrest Grocers LLC"]


def test_a_role_outside_the_employers_years_is_not_given_to_it():
    imported = section("Fernhill Hospital\t2017 - 2021\nNurse\t2017 - 2021\n- Gave care\nTutor\t2012 - 2014\n- Taught")
    tutor = list(imported.resume.entries("work"))[1]
    assert (tutor.organization, imported.sources[tutor.id, "organization"].doubtful) == ("", True)


def test_roles_in_a_profile_saved_from_linkedin():
    paper, y = Paper().top().write(50, 120, "Experience", 16), 130
    for text, size, space in [
        *[("Fernhill Hospital", 12, 24), ("6 years 2 months", 10.5, 16)],
        *[("Charge Nurse", 11.5, 22), ("May 2021 - Present (2 years)", 10.5, 15)],
        *[("Staff Nurse", 11.5, 22), ("March 2017 - April 2021 (4 years 2 months)", 10.5, 15)],
        *[("Oakum Care", 12, 32), ("Aide", 11.5, 16), ("2014 - 2017 (3 years)", 10.5, 15), ("Ely", 10.5, 14)],
    ]:
        paper.write(50, y := y + space, text, size)
    assert names(paper.read()) == PROMOTED


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Career Break\t2015 - 2017", ("Career Break", "")),
        ("Career break to care for a family member, 2015 - 2017", ("Career break to care for a family member", "")),
        ("Parental leave (2015 - 2017)", ("Parental leave", "")),
        ("Dog Walker, Self-employed\t2015 - 2017", ("Dog Walker", "Self-employed")),
        ("Freelance | Translator\t2015 - 2017", ("Translator", "Freelance")),
        ("Freelance Designer\t2015 - 2017", ("Freelance Designer", "")),
        ("Oakum Clinic: Receptionist\t2015 - 2017", ("Receptionist", "Oakum Clinic")),
        ("Corvane University: Lecturer\n2015 - 2017", ("Lecturer", "Corvane University")),
        ("Earlier roles: Clerk, Pinecrest Grocers", ("Clerk", "Pinecrest Grocers")),
        ("Previous experience:\n- Clerk, Pinecrest Grocers", ("Clerk", "Pinecrest Grocers")),
        ("Clerk, Pinecrest Grocers", ("Clerk", "Pinecrest Grocers")),
        ("Various retail roles\n- Worked the tills", ("Various retail roles", "")),
        ("Earlier career includes work in shops and on farms.", ("Earlier career", "")),
    ],
)
def test_what_follows_a_job_is_no_part_of_it(line, expected):
    imported = section(f"Fernhill Hospital\nCharge Nurse\t2017 - 2021\n- Led nights\n\n{line}")
    first, second = imported.resume.entries("work")
    assert ([bullet.text for bullet in first.bullets], (second.title, second.organization)) == (
        ["Led nights"],
        expected,
    )


@pytest.mark.parametrize("names_as_bullets", ["• Head Chef, Saltmarsh Kitchen", "• Head Chef\n• Saltmarsh Kitchen"])
def test_names_set_as_bullets_under_a_date(names_as_bullets):
    imported = section(f"Apr 2020 - Present\n{names_as_bullets}\n• Wrote four menus")
    assert (names(imported), texts(imported)) == ([("Head Chef", "Saltmarsh Kitchen")], ["Wrote four menus"])


@pytest.mark.parametrize("facts", ["Band 7 · 18 staff", "Full-time · Night shifts", "Retail · Hybrid"])
def test_facts_beside_the_date_are_no_employer(facts):
    assert names(section(f"Store Manager · Tidewell\n2022 - 2024 · {facts}\n- Raised sales")) == [
        ("Store Manager", "Tidewell")
    ]


@pytest.mark.parametrize("mark", ["- ", ""])
def test_several_degrees_under_one_school(mark):
    imported = section(
        f"Corvane University\t2012 - 2018\n{mark}M.S. in Accounting, 2018\n{mark}B.S. in Finance, 2016", "EDUCATION"
    )
    assert [(school, end) for _, school, _, end in jobs(imported, "education")] == [
        ("Corvane University", "2018"),
        ("Corvane University", "2016"),
    ]


@pytest.mark.parametrize(
    ("heading", "kind"),
    [("FOOD SERVICE EXPERIENCE", "work"), ("Customer Service Experience", "work"), ("VOLUNTEER EXPERIENCE", "custom")],
)
def test_a_second_section_of_jobs(heading, kind):
    body = f"Nurse, Fernhill Hospital, 2017 - 2021\n- Led\n\n{heading}\nCook, Oakum Cafe, 2012 - 2015\n- Cooked"
    assert outline(section(body)) == [("work", "Experience"), (kind, heading.title())]


@pytest.mark.parametrize(
    ("heading", "project"),
    [("EXPERIENCE & PROJECTS", "Tide Table\t2022"), ("EXPERIENCE", "Tide Table, Personal Project\t2021 - 2022")],
)
def test_jobs_and_projects_under_one_heading(heading, project):
    imported = section(
        f"Developer, Kestrel Shop\t2020 - 2023\n- Built a till\n\n{project}\n- Printed tide times", heading
    )
    assert (names(imported), names(imported, "projects")) == ([("Developer", "Kestrel Shop")], [("Tide Table", "")])


@pytest.mark.parametrize(
    ("end", "rest"),
    [("Sep 2015 - Jun", "2019"), ("Sep 2015 -", "Jun 2019"), ("Sep 2015", "- Jun 2019"), ("Sep", "2015 - Jun 2019")],
)
def test_a_date_that_runs_onto_the_next_line(end, rest):
    paper = (
        Paper().top().heading(50, 120, "Education").write(50, 140, "B.S. Nursing, Cascade State University", bold=True)
    )
    imported = paper.write(480, 140, end).write(50, 153, rest).read()
    assert jobs(imported, "education") == [("B.S. Nursing", "Cascade State University", "2015-09", "2019-06")]


@pytest.mark.parametrize("dates", ["2023.05\n2019.09", "2019.09\n2023.05"])
def test_two_dates_stacked_in_a_gutter_are_one_range(dates):
    paper = Paper().top().heading(50, 120, "Education").write(50, 140, dates)
    paper.write(120, 140, "Cascade State University", bold=True).write(120, 153, "B.S. Nursing")
    assert jobs(paper.read(), "education") == [("B.S. Nursing", "Cascade State University", "2019-09", "2023-05")]


@pytest.mark.parametrize("bold", [True, False])
@pytest.mark.parametrize("date_line", [0, 1, None])
def test_a_project_name_that_wraps(bold, date_line):
    lines = [
        "Bedside Handover and Its Effect on Medication Errors in Three Rural Hospitals During a Long",
        "Winter Season",
    ]
    paper = (
        one_job()
        .heading(50, 200, "Projects")
        .write(50, 220, "\n".join(lines), 11.5 if date_line is None else 9.5, bold)
    )
    if date_line is not None:
        paper.write(489, 220 + 12.35 * date_line, "2021 - 2022", 9.5)
    paper.write(50, 252, "• Interviewed forty nurses on both shifts")
    assert names(paper.read(), "projects") == [(" ".join(lines), "")]


def test_a_grid_of_language_levels():
    rows = "\t\t\t\t\t\t\t\t\tListening  Writing\nEnglish\t\t\t\t\t\tC1\t\t\t\t\tB2"
    assert texts(section(rows, "LANGUAGES"), "skills") == ["English (Listening C1, Writing B2)"]


@pytest.mark.parametrize(
    "mark", [" - ", " – ", " / ", " + ", " ⋅ ", "・", " ◆ ", " ✓ ", " :: ", " \\ ", "；", "\t", " | "]
)
def test_skills_between_any_marks(mark):
    skills = ["Wound care", "Patient triage and intake", "Epic", "C++"]
    assert texts(section(mark.join(skills), "SKILLS"), "skills") == skills


def test_a_summary_beside_a_photo_is_one_paragraph():
    lines = [
        "Calm charge nurse who has run cardiac wards at night for the Fernhill Trust in",
        "Oregon and taught at Cascade State University and the Brookside Clinic in",
        "Salem since qualifying.",
    ]
    paper = Paper().top().write(50, 100, "\n".join(lines)).heading(50, 160, "Experience").job(50, 180)
    assert texts(paper.read(), "summary") == [" ".join(lines)]


def test_labels_in_a_gutter_are_no_skills():
    paper = one_job().heading(50, 200, "Skills").write(50, 220, "Systems\nProficient\nBasic")
    imported = paper.write(130, 220, "Linux\nPython, SQL\nRust, Go").read()
    assert [entry.title for entry in imported.resume.entries("skills")] == ["Systems", "Proficient", "Basic"]
    assert texts(imported, "skills") == ["Linux", "Python", "SQL", "Rust", "Go"]
