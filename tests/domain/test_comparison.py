from hypothesis import given

from desktop.domain.base import now
from desktop.domain.comparison import Comparison
from desktop.domain.edit import Insert, Move, SetField, apply_edits
from desktop.domain.family import Listed, families
from desktop.domain.resume import Bullet
from desktop.domain.tree import places
from tests.support.edited_resumes import forks
from tests.support.tailoring import BETTER, HELPED, IRRELEVANT, STRONG, WEAK, resume_with


@given(forks())
def test_every_item_of_every_version_has_one_row(fork):
    rows = [row.item_id for row in Comparison(fork).rows if not row.field]
    assert sorted(rows) == sorted({key for each in fork for key, place in places(each).items() if place.parent_id})


@given(forks())
def test_taking_every_change_across_gives_that_version(fork):
    ancestor, other, _ = fork
    comparison, target = Comparison([ancestor, other]), ancestor
    for row in comparison.rows:
        target = comparison.take(target, 1, row)
    assert without_order(target) == without_order(other)


def without_order(resume):
    return {
        key: (place.parent_id, place.item.model_dump(exclude={"sections", "entries", "bullets"}))
        for key, place in places(resume).items()
    }


def test_changes_only_keeps_the_headings_above_a_change():
    base = resume_with()
    job = next(base.entries("work"))
    edits = [
        SetField(item_id=job.bullets[1].id, field="text", value=BETTER),
        SetField(item_id=job.bullets[0].id, field="hidden", value=True),
        Move(item_id=job.bullets[3].id, parent_id=job.id, position=0),
    ]
    rows = Comparison([base, apply_edits(base, edits)]).changed_rows()
    assert [row.cells[1].marks for row in rows] == [(), (), ("hidden",), ("changed",), ("moved",)]
    assert (rows[0].cells[0].text, rows[-1].cells[1].positions) == ("Experience", (4, 1))


def test_a_change_crosses_between_separately_imported_resumes():
    ours, theirs = resume_with(), resume_with(IRRELEVANT, WEAK.replace("4", "9"), HELPED, STRONG)
    comparison = Comparison([theirs, ours])
    ((number, column),) = comparison.takeable(ours)
    taken = comparison.take(ours, column, comparison.rows[number])
    assert list(places(taken)) == list(places(ours))
    assert not Comparison([theirs, taken]).changed_rows()


def info(name, parent, draft):
    return Listed(name, parent, draft, name, "", now())


def test_a_copy_branches_from_the_version_that_it_was_made_from():
    first, copy, second = info("b1", None, "base"), info("t1", "b1", "copy"), info("b2", "b1", "base")
    trees = families([first, copy, second, info("t2", "t1", "copy"), info("o1", None, "other")])
    assert list(trees) == ["base", "other"]
    drawn = [(node.version.id, node.lane, node.branches, node.passing) for node in trees["base"]]
    assert drawn == [("b1", 0, False, ()), ("t1", 1, True, (0,)), ("t2", 1, False, (0,)), ("b2", 0, False, ())]
    assert [node.version.id for node in families([copy, second], trashed=[first])["base"]] == ["t1", "b2"]


def test_a_very_long_line_of_versions_is_laid_out():
    line = [info(str(number), str(number - 1) if number else None, "base") for number in range(3000)]
    assert [node.version for node in families(line)["base"]] == line


def test_a_line_that_one_version_added_is_not_removed_from_its_siblings():
    base = resume_with()
    added = Bullet(text="Chaired the safety meeting")
    longer = apply_edits(base, [Insert.of(added, next(base.entries("work")).id, 0)])
    row = next(row for row in Comparison([longer, base, base], base).rows if row.item_id == added.id)
    assert [cell.marks for cell in row.cells] == [("added",), (), ()]
