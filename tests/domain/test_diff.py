import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from desktop.domain.align import aligned_diff, renamed
from desktop.domain.diff import Piece, diff, edits_between, word_diff
from desktop.domain.edit import Edit, Insert, Move, OutdatedError, Remove, SetField, apply_edits
from desktop.domain.tree import places
from desktop.runtime.errors import UserError
from tests.support.edited_resumes import forks, resumes
from tests.support.tailoring import HELPED, IRRELEVANT, STRONG, WEAK, resume_with

EDITS = TypeAdapter(list[Edit])
texts = st.text("ab 负责,.\n", max_size=30)


def summary(changes):
    return [(change.kind, change.before, change.after) for change in changes]


@given(forks())
def test_applying_a_diff_reproduces_its_target(fork):
    _, one, other = fork
    stored = EDITS.dump_json(edits_between(one, other))
    assert apply_edits(one, EDITS.validate_json(stored)) == other
    assert apply_edits(other, edits_between(other, one)) == one


@given(forks())
def test_only_equal_resumes_have_no_changes(fork):
    _, one, other = fork
    assert bool(diff(one, other)) == (one != other)


@given(texts, texts)
def test_a_word_diff_holds_both_texts(before, after):
    pieces = word_diff(before, after)
    assert "".join(text for kind, text in pieces if kind != "added") == before
    assert "".join(text for kind, text in pieces if kind != "removed") == after


def test_chinese_is_compared_by_character():
    assert word_diff("负责支付系统", "负责结算系统")[1:3] == [Piece("removed", "支付"), Piece("added", "结算")]


def test_only_the_item_that_rose_has_moved():
    resume = resume_with()
    job = next(resume.entries("work"))
    after = apply_edits(resume, [Move(item_id=job.bullets[3].id, parent_id=job.id, position=0)])
    (change,) = diff(resume, after)
    assert (change.kind, change.item_id, change.before, change.after) == ("moved", job.bullets[3].id, "4", "1")


def test_edits_that_no_longer_fit_are_refused():
    resume = resume_with()
    job = next(resume.entries("work"))
    for edit in (Remove(item_id="gone"), Insert.of(job.bullets[0], job.id)):
        with pytest.raises(OutdatedError):
            apply_edits(resume, [edit])
    with pytest.raises(UserError, match="not a valid start"):
        apply_edits(resume, [SetField(item_id=job.id, field="start", value="2020-13")])


@given(resumes())
def test_new_ids_alone_make_no_difference(resume):
    ids = {item_id: f"new-{item_id}" for item_id, place in places(resume).items() if place.parent_id}
    assert aligned_diff(resume, renamed(resume, ids)) == []


def test_separately_imported_resumes_are_aligned_by_their_words():
    reworded = "Wrote reports that were used by 4 managers"
    changes = aligned_diff(
        resume_with(IRRELEVANT, WEAK, HELPED, STRONG), resume_with(STRONG, reworded, HELPED, "Ran payroll")
    )
    assert summary(changes) == [
        ("moved", "4", "1"),
        ("changed", WEAK, reworded),
        ("added", "", "Ran payroll"),
        ("removed", IRRELEVANT, ""),
    ]


def test_chinese_bullets_are_aligned_too():
    before, after = "负责门诊患者的护理与健康宣教", "承担门诊患者的护理与宣教"
    changes = aligned_diff(resume_with(before, language="zh"), resume_with(after, language="zh"))
    assert summary(changes) == [("changed", before, after)]
