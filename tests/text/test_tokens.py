import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop.text.normalize import fold
from desktop.text.tokens import contains_phrase, content_stems, cuts_a_word, length_in_words, pieces, tokenize, words

MIXED_TEXT = st.text(
    st.sampled_from("ab Z9.,+#&'-é\u0301Ａ的优化内容后端\n") | st.characters(codec="utf-8"), max_size=30
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("C++, C# and Java+Spring at AT&T", "c++ c# and java spring at at&t"),
        ("Saved $1,200.50 in 2019,2020", "saved 1,200.50 in 2019 2020"),
        ("The Café’s ＳＱＬ", "the cafe's sql"),
        ("持续优化内容策略", "持续 优化 内容 策略"),
        ("负责Python后端开发和数据分析", "负责 python 后端 开发 和 数据 分析"),
    ],
)
def test_words(text, expected):
    assert words(text) == expected.split()


@given(MIXED_TEXT)
@settings(derandomize=True, deadline=None)
def test_tokens_point_into_the_text_in_order(text):
    tokens = tokenize(text)
    edges = [edge for token in tokens for edge in (token.start, token.end)]
    assert edges == sorted(edges)
    assert [token.text for token in tokens] == [text[token.start : token.end] for token in tokens]
    assert "".join(pieces(text)) == text


def test_folding_ignores_case_width_accents_and_invisible_marks():
    assert fold("Ｒe\u0301su\u00admé’s ﬁle") == "resume's file"


@pytest.mark.parametrize(
    ("one", "other"),
    [("Strong experience in managing budgets", "budget management"), ("具备数据分析能力", "分析了数据")],
)
def test_the_same_subject_has_the_same_content_stems(one, other):
    assert set(content_stems(one)) == set(content_stems(other)) != set()


def test_a_name_that_is_spelled_like_a_function_word_is_content():
    assert content_stems("IT in the OR") == ("it", "or")
    assert content_stems("BED AND BREAKFAST") == ("bed", "breakfast")


@pytest.mark.parametrize(
    ("text", "phrase", "found"),
    [
        ("JavaScript and Java", "java", True),
        ("JavaScript", "Java", False),
        ("C++", "C", False),
        ("Set 3 BUDGETS", "budget", True),
        ("负责SQL优化3年", "优化", True),
        ("熟悉ＳＱＬ语句", "sql", True),
        ("anything", " ", False),
    ],
)
def test_contains_phrase(text, phrase, found):
    assert contains_phrase(text, phrase) is found


def test_length_counts_as_a_person_would():
    assert length_in_words("Ran end-to-end tests, 1,200 a day") == 6
    assert length_in_words("负责SQL优化") == 3


def test_a_span_across_two_chinese_words_cuts_them():
    assert cuts_a_word("甲方按时付款", 1, 3)
    assert not cuts_a_word("甲方按时付款", 2, 6)
