import pytest

from desktop.text import word_lists

FILE = """
fruit: >-
  pear, blood orange,
  C++, 苹果
plurals: foot = feet, very =
prices:
  dollars: ['\\$\\d+', '\\d+ usd']
tidy: |-
  ,,+ => ,
"""


@pytest.fixture
def lists(tmp_path, monkeypatch):
    (tmp_path / "example.yaml").write_text(FILE, encoding="utf-8")
    monkeypatch.setattr(word_lists, "resource", tmp_path.joinpath)
    return word_lists.WordLists("example")


def test_lists_tables_patterns_and_replacements_are_read(lists):
    assert lists.entries("fruit") == ("pear", "blood orange", "C++", "苹果")
    assert lists.table("plurals") == {"foot": "feet", "very": ""}
    assert lists.patterns("prices")["dollars"].findall("$5 or 6 USD") == ["$5", "6 USD"]
    assert [pattern.sub(new, "a,,,b") for pattern, new in lists.replacements("tidy")] == ["a,b"]


def test_latin_entries_are_found_as_whole_words_and_chinese_ones_anywhere(lists):
    assert lists.finder("fruit").findall("Pear appears in c++ 红苹果") == ["Pear", "c++", "苹果"]
