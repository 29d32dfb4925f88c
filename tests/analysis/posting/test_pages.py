"""Postings as people paste them: whole pages, banners, and the facts in their first lines."""

from pathlib import Path

import pytest

from desktop.analysis.lexicon import load_lexicon
from desktop.analysis.posting.parser import parse_posting


def parse(text):
    return parse_posting(text, load_lexicon())


def page(site):
    return parse((Path(__file__).parent / "postings" / f"page_{site}.txt").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("site", "title", "company", "salary"),
    [
        ("linkedin_search", "Senior Payroll Administrator", "Calder Mills", "£32,000 to £36,000 per year"),
        ("indeed", "Dental Hygienist (Part-Time, 3 Days)", "Alder Creek Dental", "$48 - $55 an hour"),
        ("workday", "Claims Adjuster II", "Norvale Insurance", "$61,500.00 - $84,000.00"),
        ("boss", "新媒体运营（小红书方向）", "栖木家居", "8-12K·13薪"),
    ],
)
def test_a_whole_page_gives_the_open_job(site, title, company, salary):
    posting = page(site)
    assert (posting.title, posting.company, posting.salary) == (title, company, salary)


@pytest.mark.parametrize(
    ("site", "expected"),
    [
        ("linkedin_search", "payroll|pension auto-enrolment|Sage"),
        ("indeed", "Dentrix|patient records|CPR"),
        ("workday", "claims|Xactimate|property claims"),
        ("boss", "大专|剪映|小红书|内容策划|选题|文案撰写|数据复盘|新媒体运营"),
    ],
)
def test_nothing_around_the_posting_is_a_requirement(site, expected):
    assert [term for r in page(site).requirements for term in r.terms] == expected.split("|")


@pytest.mark.parametrize(
    ("top", "title", "company", "salary"),
    [
        (
            "[Hiring] Senior Buyer (Packaging)\nTolland Foods · Leeds, UK",
            "Senior Buyer (Packaging)",
            "Tolland Foods",
            "",
        ),
        ("URGENT: Line Cook - $22/hr\nThe Copper Pot\nAustin, TX", "Line Cook", "The Copper Pot", "$22/hr"),
        ("Tutor Coordinator, K-8\nOwlet Learning - Remote", "Tutor Coordinator, K-8", "Owlet Learning", ""),
        ("Software Engineer\nSalesforce\nDenver, CO", "Software Engineer", "Salesforce", ""),
        ("Data Analyst\nPartner Health (Remote)", "Data Analyst", "Partner Health", ""),
        ("2027届秋招火热进行中\n质量培训生\n远山云\n石家庄", "质量培训生", "远山云", ""),
        ("Barista\nGrind House Coffee, Portland, OR", "Barista", "Grind House Coffee", ""),
        (
            "Buyer\nTolland Foods\nOur revenue is $310 million. We pay a $5,000 signing bonus.",
            "Buyer",
            "Tolland Foods",
            "",
        ),
        ("【2027秋招】算法工程师-推荐方向\n云帆科技\n北京", "算法工程师", "云帆科技", ""),
        ("【数据分析师】\n星河传媒\n薪资：8千-1.2万", "数据分析师", "星河传媒", "8千-1.2万"),
        (
            "品牌策划（美妆方向） 15-25K·14薪\n广州 3-5年 本科\n花屿美妆",
            "品牌策划（美妆方向）",
            "花屿美妆",
            "15-25K·14薪",
        ),
    ],
)
def test_the_first_lines_name_the_job(top, title, company, salary):
    posting = parse(f"{top}\nRequirements\n- SQL")
    assert (posting.title, posting.company, posting.salary) == (title, company, salary)
