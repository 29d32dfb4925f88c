import json
from contextlib import closing

import pytest

from desktop.domain.draft import Why
from desktop.domain.edit import OutdatedError, SetField
from desktop.runtime.errors import UserError
from desktop.services.comparing import Comparer
from desktop.services.startup import Services
from tests.support.tailoring import BETTER, WEAK, draft_for, id_of, resume_with, texts_of

BY_MODEL = Why(source="model", reason="Opens with a verb", model="Tiny", settings={"temperature": 0.2})


@pytest.fixture
def draft(services):
    """Tailored, with one bullet reworded by a model."""
    draft = draft_for(services)
    edit = SetField(item_id=id_of(draft, WEAK), field="text", value=BETTER)
    return services.drafts.apply(draft.id, [edit], "Accept", BY_MODEL)


def set_phone(services, draft_id, phone):
    return services.drafts.apply(draft_id, [SetField(item_id="contact", field="phone", value=phone)], "Edit")


def test_a_version_keeps_its_parent_diff_posting_and_whys_after_a_restart(services, draft, home):
    saved = services.versions.save(draft.id)
    with closing(Services(home)) as restarted:
        version = restarted.versions.get(saved.id)
        assert restarted.versions.get(version.parent_id).draft_id == draft.source_id
    assert [(change.before, change.after) for change in version.changes] == [(WEAK, BETTER)]
    assert (version.posting_id, version.whys(id_of(draft, BETTER))) == (draft.posting_id, [BY_MODEL])


def test_saving_twice_makes_one_version(services, draft):
    assert services.versions.save(draft.id) == services.versions.save(draft.id, name=draft.name)


@pytest.mark.parametrize("base_was_saved", [False, True])
def test_later_edits_of_the_base_are_not_blamed_on_the_copy(services, draft, base_was_saved):
    if base_was_saved:
        services.versions.save(draft.source_id)
    set_phone(services, draft.source_id, "555 0199")
    assert [change.after for change in services.versions.save(draft.id).changes] == [BETTER]
    assert [change.after for change in services.versions.save(draft.source_id).changes] == ["555 0199"]
    assert len(services.versions.all()) == 3


def test_a_restore_is_a_new_version_and_keeps_unsaved_work(services, draft):
    old = services.versions.save(draft.id)
    set_phone(services, draft.id, "555 0199")
    restored = services.versions.restore(old.id)
    assert restored.id != old.id
    assert restored.resume == old.resume == services.drafts.get(draft.id).resume
    assert services.versions.get(restored.parent_id).resume.contact.phone == "555 0199"


@pytest.mark.parametrize(
    "words", ["zoë SENT", "zoe", "wrote managers", "opens verb", "护理", "１００%", "for the fair"]
)
def test_search_reads_names_whys_and_text(services, draft, words):
    version = services.versions.save(draft.id, note="For the fair: 100% 护理")
    services.versions.rename(version.id, "Sent to Zoë")
    assert [found.id for found in services.versions.all(words)] == [version.id]


@pytest.mark.parametrize("words", ["%", "_", '"', "' OR 1=1", "wrote nonsense", "word " * 5000 + "\0"])
def test_search_takes_marks_as_text(services, draft, words):
    services.versions.save(draft.id)
    assert services.versions.all("x" + words) == []


def test_a_blank_name_is_refused(services, draft):
    with pytest.raises(UserError, match="needs a name"):
        services.versions.rename(services.versions.save(draft.id).id, " \n")


def test_a_trashed_version_leaves_the_list_and_can_still_be_read(services, draft):
    versions, version = services.versions, services.versions.save(draft.id)
    versions.set_trashed(version.id, True)
    assert ([v.id for v in versions.all()], [v.id for v in versions.all(trashed=True)]) == (
        [version.parent_id],
        [version.id],
    )
    assert versions.get(version.id) == version
    assert versions.save(draft.id).id != version.id


@pytest.mark.parametrize("saved", [False, True])
def test_a_bullets_history_goes_back_to_the_base(services, draft, saved):
    if saved:
        services.versions.save(draft.id)
    reworded, first = services.versions.provenance.history(draft.id, id_of(draft, BETTER))
    assert (reworded.changes[0].after, reworded.reason.step.why) == (BETTER, BY_MODEL)
    assert reworded.reason.posting == services.postings.get(draft.posting_id).label
    assert (first.changes[0].after, first.state.name) == (WEAK, "Odile")


def test_a_change_taken_across_keeps_its_why(services, draft):
    comparer = Comparer(services.drafts, services.versions)
    compared = comparer.compare([services.versions.save(draft.id).id])
    base = comparer.take(compared, 1, compared.comparison.changed_rows()[-1], draft.source_id)
    assert BETTER in texts_of(services, base)
    assert (base.steps[-1].why.model, BY_MODEL.reason in base.steps[-1].why.reason) == ("Tiny", True)


def test_a_carried_fix_is_offered_once_and_can_be_undone(services, draft):
    carrier = services.versions.carrier
    assert list(carrier.offers(draft.source_id)) == []
    set_phone(services, draft.source_id, "555 0199")
    (offer,) = carrier.offers(draft.source_id)
    undo = carrier.carry(offer)
    assert services.drafts.get(draft.id).resume.contact.phone == "555 0199"
    assert BETTER in texts_of(services, draft)
    assert list(carrier.offers(draft.id)) == []
    undo()
    assert services.drafts.get(draft.id).resume == draft.resume
    assert len(list(carrier.offers(draft.id))) == 1


def test_carrying_never_overwrites_later_typing(services, draft):
    carrier = services.versions.carrier
    set_phone(services, draft.source_id, "555 0199")
    (offer,) = carrier.offers(draft.id)
    undo = carrier.carry(offer, [])
    set_phone(services, draft.id, "555 0123")
    for late in (undo, lambda: carrier.carry(offer)):
        with pytest.raises(OutdatedError):
            late()
    assert services.drafts.get(draft.id).resume.contact.phone == "555 0123"


def test_the_commands_list_search_and_align(services, cli):
    reworded = WEAK.replace("Responsible for writing", "Wrote")
    one, other = (services.versions.save(services.drafts.create(resume_with(t), "CV").id) for t in (WEAK, reworded))
    listed = json.loads(cli("versions", "--json", "--search", "wrote")[1])
    assert [(each["id"], each["parent"], each["why"]) for each in listed] == [(other.id, None, "First version")]
    changes = json.loads(cli("diff", one.id, other.id, "--json")[1])
    assert [(change["kind"], change["before"], change["after"]) for change in changes] == [("changed", WEAK, reworded)]
    assert f"+ {reworded}" in cli("diff", one.id, other.id)[1]
    status, _, error = cli("diff", one.id, "0" * 12)
    assert (status, "There is no version" in error) == (1, True)
