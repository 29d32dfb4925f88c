import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop.domain.diff import child_ids
from desktop.domain.edit import Insert, Move, Remove, SetField, apply_edits
from desktop.domain.merge import Merge, merged_text
from desktop.domain.resume import Bullet, Entry
from desktop.domain.tree import own_fields, places
from tests.support.edited_resumes import forks
from tests.support.tailoring import HELPED, IRRELEVANT, STRONG, WEAK, resume_with

ANCESTOR = resume_with()
WORK = ANCESTOR.sections[0]
JOB = WORK.entries[0]
FERNS, REPORTS, LEDGER, INVOICES = (bullet.id for bullet in JOB.bullets)
thorough = settings(max_examples=100)


def facts(resume):
    """Every value, and every item's parent."""
    return {
        (item_id, field): value
        for item_id, place in places(resume).items()
        for field, value in (own_fields(place.item) | {"parent": place.parent_id}).items()
    }


def edits_of(resume, ancestor):
    """What it says that the ancestor did not, with None for what it no longer says."""
    now, then = facts(resume), facts(ancestor)
    changed = {key: value for key, value in now.items() if key not in then or then[key] != value}
    return changed | dict.fromkeys(then.keys() - now.keys())


def merge_of(draft_edits, base_edits):
    return Merge(ANCESTOR, apply_edits(ANCESTOR, draft_edits), apply_edits(ANCESTOR, base_edits))


def write(item_id, text):
    return SetField(item_id=item_id, field="text", value=text)


def job_texts(resume):
    return [bullet.text for bullet in places(resume)[JOB.id].item.bullets]


@thorough
@given(forks())
def test_a_merge_loses_no_edit_of_the_draft(fork):
    ancestor, draft, _ = fork
    merged = facts(Merge(*fork).result())
    assert {key: merged.get(key) for key in edits_of(draft, ancestor)} == edits_of(draft, ancestor)


@thorough
@given(forks())
def test_each_edit_of_the_base_is_carried_or_shown_as_a_conflict(fork):
    ancestor, draft, base = fork
    merge = Merge(*fork)
    merged, conflicts = facts(merge.result()), {fix.item_id for fix in merge.fixes if fix.conflict}

    def in_conflict(item_id, tree):
        return item_id in tree and (item_id in conflicts or in_conflict(tree[item_id].parent_id, tree))

    for (item_id, field), value in edits_of(base, ancestor).items():
        carried = merged.get((item_id, field)) == value
        assert carried or in_conflict(item_id, places(base)) or in_conflict(item_id, places(draft))


@thorough
@given(forks())
def test_taking_every_fix_loses_no_edit_of_the_base(fork):
    ancestor, _, base = fork
    merge = Merge(*fork)
    merged = facts(merge.result(merge.fixes))
    assert {key: merged.get(key) for key in edits_of(base, ancestor)} == edits_of(base, ancestor)


@given(forks(), st.data())
def test_any_choice_of_fixes_can_be_applied(fork, data):
    merge = Merge(*fork)
    merged = merge.result([fix for fix in merge.fixes if data.draw(st.booleans())])
    held = [child for place in places(merged).values() for child in child_ids(place.item)]
    assert len(held) == len(set(held))
    assert merge.result([]) == fork[1]


@thorough
@given(forks())
def test_an_untouched_draft_becomes_the_base(fork):
    ancestor, draft, base = fork
    merge = Merge(ancestor, ancestor, base)
    assert not any(fix.conflict for fix in merge.fixes)
    assert merge.result() == base
    assert Merge(ancestor, draft, ancestor).fixes == Merge(ancestor, base, base).fixes == []


def test_a_corrected_number_reaches_a_reworded_bullet():
    merge = merge_of([write(REPORTS, "Wrote reports used by 4 managers")], [write(REPORTS, WEAK.replace("4", "6"))])
    assert "Wrote reports used by 6 managers" in job_texts(merge.result())


@pytest.mark.parametrize(
    ("was", "ours", "theirs", "both"),
    [
        ("负责护理30名患者", "独立护理30名患者", "负责护理40名患者", "独立护理40名患者"),
        ("Led 4 nurses", "Led 5 nurses", "Led 6 nurses", None),
        ("Saved 1.5 days", "Saved 2.5 days", "Saved 1.8 days", None),
        ("Led 4 nurses", "Led 4 teams", "Led 12 nurses", None),
        ("Ran audits", "Ran audits yearly", "Ran audits monthly", None),
    ],
)
def test_edits_of_one_text_are_joined_only_if_a_word_parts_them(was, ours, theirs, both):
    assert merged_text(was, ours, theirs) == both


def test_a_conflict_keeps_the_draft_until_the_fix_is_taken():
    merge = merge_of([write(FERNS, "Kept plants")], [write(FERNS, "Grew ferns")])
    (fix,) = merge.fixes
    assert (fix.conflict, fix.was, fix.draft, fix.base) == (True, IRRELEVANT, "Kept plants", "Grew ferns")
    assert (job_texts(merge.result())[0], job_texts(merge.result([fix]))[0]) == ("Kept plants", "Grew ferns")


def test_removing_what_the_other_side_edited_is_a_conflict():
    edit, removal = [write(FERNS, "Grew ferns")], [Remove(item_id=FERNS)]
    assert [fix.conflict for fix in (*merge_of(edit, removal).fixes, *merge_of(removal, edit).fixes)] == [True, True]


def test_the_drafts_order_survives_an_addition():
    to_top = Move(item_id=INVOICES, parent_id=JOB.id, position=0)
    merge = merge_of([to_top], [Insert.of(Bullet(text="Ran payroll"), JOB.id, 2)])
    assert job_texts(merge.result()) == [STRONG, IRRELEVANT, WEAK, "Ran payroll", HELPED]
    (fix,) = merge_of([to_top], [Move(item_id=LEDGER, parent_id=JOB.id, position=0)]).fixes
    assert (fix.kind, fix.conflict) == ("reordered", True)


def test_a_job_typed_into_both_is_not_doubled():
    def new_job(text):
        return [Insert.of(Entry(title="Controller", organization="Vale", bullets=(Bullet(text=text),)), WORK.id, 0)]

    assert merge_of(new_job("Closed the books"), new_job("Closed the books")).fixes == []
    (fix,) = merge_of(new_job("Closed the books"), new_job("Closed the books monthly")).fixes
    assert (fix.kind, fix.conflict) == ("changed", True)
