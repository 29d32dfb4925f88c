"""The ways in which people set out an entry or a section."""

import pytest

from tests.support.import_files import jobs, outline, read, texts

TOP = "Odile Marchetti\nodile@example.com\n\n"
NURSE = ("Charge Nurse", "Fernhill Hospital", "2017", "2021")
CLERK = ("大堂经理助理", "江南银行滨湖支行", "2017-07", "2017-09")


def section(heading, body):
    return read(f"{TOP}{heading}\n{body}\n")


@pytest.mark.parametrize(
    "heading",
    [
        "Charge Nurse\nFernhill Hospital\n2017 - 2021",
        "Fernhill Hospital, Salem, OR\t2017 - 2021\nCharge Nurse",
        "2017 - 2021\nFernhill Hospital l 12 Elm St., Any City\nCharge Nurse",
        "Charge Nurse at Fernhill Hospital (2017 - 2021)",
        "Charge Nurse, Fernhill Hospital, Salem, OR\t2017 - 2021",
        "Fernhill Hospital\nA 300-bed teaching hospital that serves the whole valley.\n**Charge Nurse**\t2017 - 2021",
        "Worked as a Charge Nurse in Fernhill Hospital from 2017 to 2021",
        "Employer\t:\tFernhill Hospital\nDesignation\t:\tCharge Nurse\nDuration\t:\t2017 - 2021",
        "Charge Nurse\n🏥 Fernhill Hospital 📅 2017 - 2021 📍 Salem, OR",
        "Fernhill Hospital\n1200 First St NE\n2017 - 2021\nCharge Nurse",
        "Company\tPosition\tDates\nFernhill Hospital\tCharge Nurse\t2017 - 2021",
    ],
)
def test_one_job_however_it_is_headed(heading):
    imported = section("EMPLOYMENT DETAILS", f"{heading}\n- Led the night team")
    assert (jobs(imported), texts(imported)) == ([NURSE], ["Led the night team"])


@pytest.mark.parametrize(
    "body",
    [
        "2017.07-2017.09 在江南银行滨湖支行担任大堂经理助理，负责引导客户办理业务。",
        "2017.07-2017.09 江南银行滨湖支行 大堂经理助理 负责引导客户办理业务。",
        "【江南银行滨湖支行】大堂经理助理（2017.07-2017.09）\n负责引导客户办理业务。",
        "2017年7月——2017年9月\n公司名称：江南银行滨湖支行\n职位名称：大堂经理助理\n工作内容：负责引导客户办理业务。",
    ],
)
def test_one_chinese_job_however_it_is_headed(body):
    imported = section("▌工作经历", body)
    assert (jobs(imported), texts(imported)) == ([CLERK], ["负责引导客户办理业务。"])
    assert outline(imported) == [("work", "工作经历")]


def test_numbered_chinese_headings():
    imported = section(
        "一、教育背景：", "2015年9月至2019年6月，就读于江州大学护理学专业，本科。\n二、技能水平\n1、英语四级"
    )
    assert outline(imported) == [("education", "教育背景"), ("skills", "技能水平")]
    assert jobs(imported, "education") == [("护理学专业", "江州大学", "2015-09", "2019-06")]


def test_a_dated_remark_is_no_school():
    imported = section("教育背景", "2013.09-2016.06  江州大学  新闻学\n2014年11月获评优秀毕业论文报告人")
    assert (len(jobs(imported, "education")), texts(imported, "education")) == (1, ["2014年11月获评优秀毕业论文报告人"])


def test_the_title_of_a_thesis_is_not_the_degree():
    imported = section("EDUCATION", "Reed College\t2013 - 2017\nPhD\nThesis title: Tides")
    assert (jobs(imported, "education")[0][0], texts(imported, "education")) == ("PhD", ["Thesis title: Tides"])


def test_a_list_of_degrees():
    imported = section("EDUCATION", "- Master of Nursing, Cascade University, 2016\n- BSN, Reed College, 2014")
    assert [school for _, school, *_ in jobs(imported, "education")] == ["Cascade University", "Reed College"]


def test_several_roles_share_their_employer():
    roles = "Fernhill Hospital\nCharge Nurse\t2017 - 2021\n- Led nights\nStaff Nurse\t2015 - 2017\n- Gave care"
    assert jobs(section("EXPERIENCE", roles)) == [NURSE, ("Staff Nurse", "Fernhill Hospital", "2015", "2017")]


def test_type_tells_a_title_where_words_mislead():
    entries = [("Fernhill Hospital", "Charge Nurse"), ("Brookside Clinic", "Staff Nurse"), ("Lead Forensics", "Growth")]
    body = "\n".join(f"**{employer}**\t2017 - 2021\n{title}\n- Did the work\n" for employer, title in entries)
    assert [(employer, title) for title, employer, *_ in jobs(section("EXPERIENCE", body))] == entries


def test_an_unknown_town_is_told_by_where_it_stands():
    body = "Charge Nurse, Fernhill Hospital\tSalem, OR\n2017 - 2021\n- Led\n\nOutreach, Vireo\tLakewood\n2015 - 2017"
    assert [entry.location for entry in section("EXPERIENCE", body).resume.entries()] == ["Salem, OR", "Lakewood"]


def test_facts_between_the_employer_and_the_title():
    body = (
        "**Fernhill Hospital**\n2017 - 2021\nHours per week: 40\n**Charge Nurse**\nDuties, Results and Skills:\n- Led"
    )
    assert jobs(section("EXPERIENCE", body)) == [NURSE]


def test_a_subheading_among_bullets_is_no_job():
    imported = section("EXPERIENCE", "**Charge Nurse, Fernhill Hospital**\t2017 - 2021\n- Led\n**Quality**\n- Audited")
    assert (jobs(imported), texts(imported)) == ([NURSE], ["Led", "Quality", "Audited"])


def test_an_open_range_does_not_reach_to_the_next_job():
    body = "2018–\tProfessor, Department of Nursing, Cascade University\n2014–18\tLecturer, Reed College"
    expected = [("Professor", "Cascade University", "2018", "now"), ("Lecturer", "Reed College", "2014", "2018")]
    assert jobs(section("APPOINTMENTS", body)) == expected


def test_a_postcode_is_no_part_of_the_phone_number():
    contact = read("Odile Marchetti\nSalem, OR 97301 (503) 555-0142").resume.contact
    assert (contact.location, contact.phone) == ("Salem, OR 97301", "(503) 555-0142")


def test_undated_jobs_with_prose():
    body = "**Cook**, Blue Heron\nMade bread for the whole town.\n\n**Waiter**, Red Lion\nServed up to eighty guests."
    assert jobs(section("EXPERIENCE", body)) == [("Cook", "Blue Heron", "", ""), ("Waiter", "Red Lion", "", "")]


def test_a_degree_set_as_a_bullet():
    imported = section("EDUCATION", "Cascade State University\t2013 - 2017\n- Bachelor of Nursing\n- Led the choir")
    assert jobs(imported, "education") == [("Bachelor of Nursing", "Cascade State University", "2013", "2017")]


def test_projects_whose_names_run_into_their_descriptions():
    body = "- **Tidepool** – A map that volunteers keep up to date.\n- **PantryPal:** Warns before food goes off."
    assert [entry.title for entry in section("PROJECTS", body).resume.entries()] == ["Tidepool", "PantryPal"]


def test_a_licence_has_a_number_and_an_expiry():
    body = "Registered Nurse, Oregon Board of Nursing, License #RN955501, expires 06/2026"
    (licence,) = section("LICENSES", body).resume.entries("certificates")
    assert (licence.title, licence.detail, licence.end) == ("Registered Nurse", "License #RN955501", "2026-06")


@pytest.mark.parametrize(
    ("heading", "body"),
    [
        ("Skills", "Project Management\nLeadership\nEpic"),
        ("Skills", "Project Management ●●●○○\nLeadership ★★★★☆\nEpic"),
        ("Software", "Project Management ~ Leadership ~ Epic"),
        ("Skills", "Work: Proficient in Project Management and Leadership, Epic"),
        ("Summary", "Calm at night.\nAreas of expertise include:\n- Project Management\n- Leadership\n- Epic"),
    ],
)
def test_skills_however_they_are_listed(heading, body):
    imported = section("Education\nBSN, Cascade State University, 2017\n", f"{heading}\n{body}")
    assert texts(imported, "skills") == ["Project Management", "Leadership", "Epic"]
