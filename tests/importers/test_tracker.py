import csv
import io
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from office_oxide import XlsxWriter

from desktop.domain.application import Move, Person
from desktop.exporters.tracker import guarded, unguarded, write_tracker
from desktop.importers.tracker.days import AmbiguousDates, read_day
from desktop.importers.tracker.read import read_tracker
from desktop.importers.tracker.words import status_named
from desktop.runtime.errors import UserError
from tests.support.tracked import application, appointment

TODAY = date(2026, 6, 15)
CLEAN = (
    "Company,Role,Status,Date applied\nCafé Müller,Accountant,Interview,2026-03-25\nHarrow,Nurse,Applied,2026-04-03\n"
)


def read(text, order=None):
    return read_tracker(text.encode() if isinstance(text, str) else text, TODAY, order)


def facts(tracker):
    return [each.model_dump(exclude={"id", "created_at", "appointments"}) for each in tracker.applications]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        '"My search,\nspring",,,\n,,,\n' + CLEAN + ",,,\n\nTotal,2,,\n",
        CLEAN.replace(",", ", "),
        CLEAN.replace("Company,Role,Status,Date applied", 'EMPLOYER,job_title,Stage,"Applied\non (y-m-d)"'),
        CLEAN.replace("2026-03-25", "25/03/2026").replace("2026-04-03", "03/04/2026"),
        CLEAN.replace("2026-03-25", "3/25/26").replace("2026-04-03", '"4/3/26, 3:04 PM"'),
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(saved):
    assert facts(read(saved)) == facts(read(CLEAN))


def test_a_chinese_sheet_from_excel():
    text = "公司名称,岗位,投递日期,状态,备注\r\n星河科技,数据分析师,2026/3/4,二面,内推，联系王老师\r\n"
    (found,) = read(text.encode("gb18030")).applications
    assert (found.label, found.status, found.applied_on) == ("星河科技，数据分析师", "interview", date(2026, 3, 4))
    assert found.notes == "内推，联系王老师\n状态: 二面"


@pytest.mark.parametrize(
    "cell",
    [
        *("2026.3.4", "20260304", "46085", "2026年3月4日", "3月4日", "２０２６／３／４", "2026-03-04T09:30:00Z"),
        *("4-Mar-26", "4-Mar", "March 4, 2026 9:30 AM", "Wednesday, 4th of March 2026"),
    ],
)
def test_date_spellings(cell):
    assert read_day(cell, "dmy", TODAY) == read_day(cell, "mdy", TODAY) == date(2026, 3, 4)


@pytest.mark.parametrize("cell", ["March 2026", "2026-02-30", "last week", "########", "2026-03", "7", "9" * 5000])
def test_what_is_no_day_is_not_guessed(cell):
    assert read_day(cell, "mdy", TODAY) is None


def test_ambiguous_dates_are_named_until_the_order_is_given():
    text = "Company,Applied\nHarrow,05/05/2026\nLarkspur,03/04/2026\n"
    with pytest.raises(AmbiguousDates, match=r"03/04/2026 in row 3.*2026-04-03.*2026-03-04"):
        read(text)
    assert read(text, "dmy").applications[1].applied_on == date(2026, 4, 3)
    assert read(text, "mdy").applications[1].applied_on == date(2026, 3, 4)


@pytest.mark.parametrize(
    ("cell", "status"),
    [
        ("Rejected after interview", "rejected"),
        ("Not applied", "saved"),
        ("No offer", "rejected"),
        ("Offer declined", "withdrawn"),
        ("📞 Phone Screen", "interview"),
        ("笔试挂了", "rejected"),
        ("Latest", None),
    ],
)
def test_statuses(cell, status):
    assert status_named(cell) == status


@pytest.mark.parametrize(
    ("status", "cells"),
    {
        "rejected": "Not accepted|Not hired|No offer|Interviewed, no offer|Didn't pass the test|Offer rescinded|"
        "Not shortlisted|Rejected, no offer|Failed final round|未录取|面试没过|二面挂|流程终止|未进面|被拒|没拿到offer",
        "withdrawn": "Turned down the offer|Offer rejected|Offer not accepted|"
        "拒offer|已拒绝offer|offer已拒|婉拒Offer|主动放弃",
        "applied": "No interview yet|Applied - no interview|Not rejected yet|No offer yet|Haven't heard back|"
        "暂无面试|还没回复",
        "interview": "Awaiting offer|Interviewed, no offer yet|Passed first round|已约面|待面试|一面通过|等offer",
        "offer": "Offer accepted|Verbal offer|已录用|待入职|已发offer",
        "saved": "Haven't applied yet|Not submitted|还没投",
    }.items(),
)
def test_a_status_is_read_with_its_negation(status, cells):
    assert {cell: status_named(cell) for cell in cells.split("|")} == dict.fromkeys(cells.split("|"), status)


def test_a_status_in_unknown_words_is_shown_and_can_be_chosen():
    sheet = b"Company,Status\nHarrow,Applied\nQuillon,Awaiting offer\nBirch,On ice\n"
    assert read_tracker(sheet, TODAY).guesses == {"Awaiting offer": "interview", "On ice": None}
    tracker = read_tracker(sheet, TODAY, chosen={"awaiting offer": "offer", "On ice": "rejected"})
    assert ([each.status for each in tracker.applications], tracker.warnings) == (["applied", "offer", "rejected"], [])


def test_a_workbook_reads_like_its_csv(tmp_path):
    book = XlsxWriter()
    book.set_cell(book.add_sheet("Notes"), 0, 0, "Ask Sam for a reference")
    sheet = book.add_sheet("2026")
    for row, line in enumerate(CLEAN.replace("2026-03-25", "46106").splitlines(), 2):
        for column, cell in enumerate(line.split(",")):
            book.set_cell(sheet, row, column, int(cell) if cell.isdigit() else cell)
    book.save(tmp_path / "jobs.xlsx")
    assert facts(read((tmp_path / "jobs.xlsx").read_bytes())) == facts(read(CLEAN))


def test_what_cannot_be_placed_is_kept_in_the_notes_and_reported():
    tracker = read("Company,Status,Applied,Shift\nHarrow,On ice,soon,Nights\n,,,stray\nA,,26/3/4,x,y\n")
    assert tracker.applications[0].notes == "Shift: Nights\nApplied: soon\nStatus: On ice"
    expected = ("Row 2: “soon”", "Row 2: the status", "Row 3 names no", "Row 4 has more", "Row 4: “26/3/4”")
    assert all(warning.startswith(start) for warning, start in zip(tracker.warnings, expected, strict=True))


def test_columns_of_dates_become_the_history_and_reminders():
    text = "Company,Applied?,Interview date,Follow up,Recruiter,Email\n"
    text += "Harrow,Yes,2026-06-20 14:00,2026-06-30,Mia,m@example.com"
    (found,) = read(text).applications
    assert found.history == (Move(status="applied"), Move(status="interview", on=date(2026, 6, 20)))
    assert [(each.on.day, each.note) for each in found.appointments] == [
        (30, ""),
        (20, "Interview date: 2026-06-20 14:00"),
    ]
    assert found.contacts == (Person(name="Mia", email="m@example.com"),)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04...", "damaged"),
        (b"", "empty"),
        ("a,b\n1,2\n", "headings"),
        ("Company,Role\n", "no applications"),
        ('Company,Role\nA,B\n"Harrow,Nurse\nC,D\n', "Row 3 has a quotation mark"),
        ("Company,Applied\nA,25/03/2026\nB,03/25/2026\n", "Row 2 puts the day first"),
    ],
)
def test_a_bad_file_names_the_cause(data, cause):
    with pytest.raises(UserError, match=cause):
        read(data)


def test_an_export_comes_back_whole():
    original = application(
        "=星河",
        '-C++, "senior"',
        applied=20,
        interview=9,
        rejected=2,
        salary="10-15",
        link="https://example.com/1",
        notes="'=kept\n- a point;=1+1",
        posting_text="Line one\n\nLine two",
        contacts=[Person(name="Mia", phone="+44 20 7946 0000"), Person(email="@a")],
        appointments=[appointment("reminder", 3)],
    )
    tracker = read_tracker(write_tracker([original]), date.today())
    assert facts(tracker) == [original.model_dump(exclude={"id", "created_at", "appointments"})]
    assert [each.on for each in tracker.applications[0].appointments] == [original.appointments[0].on]


cells = st.text("=+-@' \t\n;,\"a1＝", max_size=8)


@given(cells)
def test_no_exported_cell_is_a_formula_and_the_guard_comes_off(text):
    sheet = write_tracker([application(text, text, notes=text)]).decode("utf-8-sig")
    for row in csv.reader(io.StringIO(sheet, newline="")):
        assert not [cell for cell in row if cell.lstrip().startswith(tuple("=+-@＝"))]
    assert ";=" not in sheet
    assert unguarded(guarded(text)) == text
