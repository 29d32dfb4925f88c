from collections import Counter

import pytest

from desktop.analysis.lexicon import Term, load_lexicon


def found(text, lexicon=None):
    return [mention.term.name for mention in (lexicon or load_lexicon()).find(text)]


def test_it_covers_many_occupations():
    terms = load_lexicon().terms
    assert len(terms) >= 3500
    fields = Counter(term.field for term in terms)
    assert len(fields) >= 14
    assert min(fields.values()) >= 40


def test_every_spelling_has_one_term_and_every_link_a_target():
    lexicon = load_lexicon()
    assert [s for term in lexicon.terms for s in term.spellings if lexicon.lookup(s) != term] == []
    assert [n for term in lexicon.terms for n in term.implies + term.suggests if not lexicon.lookup(n)] == []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("JavaScript", ["JavaScript"]),
        ("Services in Go and R", ["Go", "R"]),
        ("Go above and beyond, and excel at R&D", ["research and development"]),
        ("We go where you excel", []),
        ("word, excel and PowerPoint", ["Word", "Excel", "PowerPoint"]),
        ("熟练使用Python开发", ["Python"]),
        ("Ｐｙｔｈｏｎ3, k8s, NodeJS, C++17", ["Python", "Kubernetes", "Node.js", "C++"]),
        ("backend development", ["back-end development"]),
        ("data visualisation", ["data visualization"]),
        ("Cleaned a window in Leeds", []),
        ("注册会计师", ["CPA"]),
    ],
)
def test_what_is_a_term_and_what_only_looks_like_one(text, names):
    assert found(text) == names


def test_implying_is_followed_through_and_suggesting_proves_nothing():
    lexicon = load_lexicon()
    assert {"SQL", "databases"} <= {term.name for term in lexicon.implied(lexicon.lookup("Postgres"))}
    alibaba = lexicon.lookup("Spring Cloud Alibaba")
    assert {"Nacos", "Sentinel"} <= {term.name for term in lexicon.suggested(alibaba) - lexicon.implied(alibaba)}


def test_own_terms_are_added_and_extend_shipped_ones():
    lexicon = load_lexicon((Term("Kardex", implies=("nursing",)), Term("Excel", ("表格软件",), "tool")))
    assert found("Kardex 表格软件", lexicon) == ["Kardex", "Excel"]
    assert lexicon.lookup("nursing") in lexicon.implied(lexicon.lookup("kardex"))


@pytest.mark.parametrize(
    ("bullet", "skills"),
    [
        ("Entered data for 3 clinics", ["data entry"]),
        ("Picked and packed 200 boxes", ["order picking"]),
        ("Managed projects for the council", ["project management"]),
        ("Managed project paperwork", []),
    ],
)
def test_a_skill_is_found_as_a_bullet_tells_it(bullet, skills):
    assert [mention.term.name for mention in load_lexicon().find(bullet)] == skills
