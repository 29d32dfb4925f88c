import json

import pytest

from tests.support.import_files import NURSE, read

UNCLEAR = NURSE.replace("Mar 2021 - Present", "01/09/2021 - Present")


def first_job(imported):
    entry = next(iter(imported.resume.entries("work")))
    return entry, imported.sources.get((entry.id, "dates"))


@pytest.mark.parametrize(
    ("old", "new", "start"),
    [
        ("2017 - 2021", "15/02/2017 - 01/08/2021", "2021-09"),
        ("2017 - 2021", "02/15/2017 - 08/01/2021", "2021-01"),
        ("2017 - 2021", "09/01/2017 - 02/06/2017", "2021-09"),
        ("Salem, OR", "Salem, OR\nDate of birth: 23/04/1990", "2021-09"),
    ],
)
def test_another_date_tells_the_day_from_the_month(old, new, start):
    entry, source = first_job(read(UNCLEAR.replace(old, new)))
    assert (entry.start, entry.current, entry.date_text, source.doubtful) == (start, True, "", False)


@pytest.mark.parametrize("other", ["2017 - 2021", "05/05/2017 - 2021", "15/02/2017 - 08/31/2021"])
def test_a_date_that_nothing_settles_stays_as_printed_and_says_why(other):
    entry, source = first_job(read(UNCLEAR.replace("2017 - 2021", other)))
    assert (entry.start, entry.date_text, source.doubtful) == ("2021", "01/09/2021 - Present", True)
    assert "day or the month" in source.cause


def test_both_dates_of_a_licence_are_settled():
    licence = "\nLICENSES\nRegistered Nurse, Issued 03/04/2020, Expires 02/04/2026\n"
    imported = read(NURSE.replace("2017 - 2021", "15/02/2017 - 2021") + licence)
    assert [(e.start, e.end, e.date_text) for e in imported.resume.entries("certificates")] == [
        ("2020-04", "2026-04", "")
    ]


def test_json_dates_are_settled_too():
    work = [{"name": "Fernhill", "startDate": "01/09/2019", "endDate": "30/06/2021"}]
    entry, _ = first_job(read(json.dumps({"work": work})))
    assert (entry.start, entry.end, entry.date_text) == ("2019-09", "2021-06", "")
