import calendar

import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop.domain.resume import Entry
from desktop.importers.dates import date_fields, find_periods
from desktop.importers.phrases import find_phone, heading_period


def read_dates(text):
    found = date_fields(text)
    return found["start"], "now" if found["current"] else found["end"]


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("Summer 2022", "2022", "2022"),
        ("03/19 - now", "2019-03", "now"),
        ("2013.10至今", "2013-10", "now"),
        ("2018年9月—2022年6月", "2018-09", "2022-06"),
        ("17.01-17.12", "2017-01", "2017-12"),
        ("Sept. '19 to Jan '21", "2019-09", "2021-01"),
        ("2013-9至2016-6", "2013-09", "2016-06"),
        ("201309-201606", "2013-09", "2016-06"),
        ("2021-03-15 —", "2021-03", "now"),
        ("Summers 2020, 2021", "2020", "2021"),
        ("Month 20XX - Present", "", "now"),
        ("2019-21", "2019", "2021"),
        ("2020.06-09", "2020-06", "2020-09"),
        ("Nov - Feb 2021", "2020-11", "2021-02"),
        ("since January 2016", "2016-01", "now"),
        ("May 2019 - Present (5 years 2 months)", "2019-05", "now"),
        ("03/04/2020 - 25/12/2021", "2020-04", "2021-12"),
        ("03/04/20 - 12/25/21", "2020-03", "2021-12"),
        ("09/01/2019 - 02/06/2019", "2019-01", "2019-06"),
        ("01.09.2019 - 05/05/2020", "2019-09", "2020-05"),
        ("Jan 20XX - Dec 20XX", "", ""),
    ],
)
def test_dates_as_people_write_them(text, start, end):
    assert read_dates(text) == (start, end)


def test_words_that_say_more_than_a_date_are_kept():
    assert date_fields("Expected May 2027")["date_text"] == "Expected May 2027"
    assert date_fields("When I was young")["date_text"] == "When I was young"


@pytest.mark.parametrize("text", ["Saved $2000 a month", "Led the move to Linux in 2021", "(503) 555-2019"])
def test_other_numbers_head_no_entry(text):
    assert heading_period(text) is None


def test_a_range_of_years_is_no_phone_number():
    assert find_phone("2015 - 2019") is None


FORMS = ["{name} {y}", "{short}. {y}", "{m:02}/{y}", "{m}/{y}", "{y}-{m:02}", "{y}.{m}", "{y}年{m}月", "{y}/{m:02}"]
months = st.tuples(st.integers(1970, 2035), st.integers(1, 12))


@given(months, months, st.sampled_from(FORMS), st.sampled_from([" - ", "–", " to ", "~", "—", "-"]))
def test_any_range_in_any_spelling(first, last, form, dash):
    printed = (
        form.format(y=y, m=m, name=calendar.month_name[m], short=calendar.month_abbr[m]) for y, m in (first, last)
    )
    assert read_dates(dash.join(printed)) == tuple(f"{y}-{m:02}" for y, m in (first, last))


PIECES = [*"0123456789-/.–年月至 '(２", "20", "19", "2020", "xx", "May", "now", "to", "Fall", "Q3", "exp", "٣"]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_gives_valid_dates_or_none(text):
    Entry.model_validate(date_fields(text))
    for period in find_periods(text):
        assert Entry(start=period.start, end=period.end)
