import pytest

from desktop.text.contacts import contact_spans
from desktop.text.dates import month_number
from desktop.text.numbers import find_numbers


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Managed a $5M budget", [("$5M", 5e6, "$")]),
        ("Cut 1,200 hours, or twenty-five percent", [("1,200", 1200, ""), ("twenty-five percent", 25, "%")]),
        ("Sold half a million units", [("half a million", 5e5, "")]),
        ("新增2.1万用户，增长百分之三十", [("2.1万", 21000, ""), ("百分之三十", 30, "%")]),
        ("三个月回款两千五", [("三", 3, ""), ("两千五", 2500, "")]),
        ("回款1亿2000万，用户1万2千", [("1亿2000万", 1.2e8, ""), ("1万2千", 12000, "")]),
        ("二〇二三年新增一点五万", [("二〇二三", 2023, ""), ("一点五万", 15000, "")]),
        ("一万零五十人，两三个月", [("一万零五十", 10050, ""), ("两三", 3, "")]),
        ("Saved 10,00,000 rupees, or .5%", [("10,00,000", 1e6, ""), (".5%", 0.5, "%")]),
        ("Often sold B2B in Q3", []),
        ("统一部署，十分顺利", []),
    ],
)
def test_numbers_are_found_with_their_value_and_place(text, expected):
    assert [(text[n.start : n.end], n.value, n.unit) for n in find_numbers(text)] == expected


def test_months_are_known_by_full_and_short_name():
    assert [month_number(word) for word in ("January", "SEPT.", "dec", "janitor")] == [1, 9, 12, 0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann  Lee, ann.lee@example.com.", ["Ann  Lee", "ann.lee@example.com"]),
        ("Call +1 (555) 010-2233 or see github.com/ann", ["+1 (555) 010-2233", "github.com/ann"]),
        ("电话13800138000，主页https://example.cn/a。", ["13800138000", "https://example.cn/a"]),
        ("Joann Leeds used ASP.NET/C# in 2019-2021 on $12000000", []),
    ],
)
def test_contact_details_are_found(text, expected):
    assert [text[start:end] for start, end in contact_spans(text, ["ann lee"])] == expected
