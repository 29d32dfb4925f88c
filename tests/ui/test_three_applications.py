"""One base resume, three postings, in the real window: tailor, send, compare, and fix the base."""

from PySide6.QtCore import Qt

from desktop.domain.edit import Insert, SetField
from desktop.domain.resume import Bullet, Entry
from desktop.ui.pages.tailor.export.dialog import ExportDialog
from desktop.ui.pages.versions.carry import CarryNotice
from desktop.ui.pages.versions.merge_dialog import MergeDialog
from tests.support.tailoring import WEAK, resume_with, texts_of
from tests.support.window import SLOW, settle

POSTINGS = [
    f"{role}\n{company}\n\nRequirements\n- Strong {first}\n- Experience with {second}\n"
    for role, company, first, second in (
        ("Data Analyst", "Heron Foods", "Python", "PostgreSQL"),
        ("Reporting Analyst", "Plover Health", "Tableau", "Excel"),
        ("Web Developer", "Tern Media", "PHP", "SQL"),
    )
]
NEW_PHONE, NEW_DUTY = "(555) 010-9000", "Closed the books in 4 days"


def tailor(qtbot, window, services, posting):
    workspace = window.workspace
    workspace.go("tailor", tab="posting")
    page, before = window.pages.holders["tailor"].content, workspace.draft.id
    chooser = page.sources.panels["posting"].content.chooser
    chooser.text.setPlainText(posting)
    chooser.read_button.click()
    qtbot.waitUntil(lambda: workspace.draft.id != before, timeout=SLOW)
    window.commands["tailor"].trigger()
    assert services.runs.wait(SLOW / 1000)
    panel = page.advice.panels["suggestions"].content
    qtbot.waitUntil(lambda: len(panel.cards) == len(services.review.pending(workspace.draft.id)) > 0, timeout=SLOW)
    panel.accept_all_button.click()
    qtbot.waitUntil(lambda: not panel.cards, timeout=SLOW)
    return workspace.draft


def send(qtbot, window, folder):
    folder.mkdir()
    window.commands["export"].trigger()
    dialog = next(each for each in window.findChildren(ExportDialog) if each.isVisible())
    dialog.options.folder.setText(str(folder))
    qtbot.waitUntil(dialog.export_button.isEnabled, timeout=SLOW)
    with qtbot.waitSignal(dialog.accepted, timeout=SLOW):
        dialog.export_button.click()
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def compare_all(qtbot, window):
    window.pages.buttons["versions"].click()
    settle(qtbot, window.workspace)
    page = window.pages.holders["versions"].content
    page.tree.reveal(page.tree.nodes[0].version.id)
    qtbot.keyClick(page.tree, Qt.Key.Key_Return)
    for _ in POSTINGS:
        qtbot.keyClick(page.tree, Qt.Key.Key_Down)
        qtbot.keyClick(page.tree, Qt.Key.Key_Space)
    settle(qtbot, window.workspace)
    return page.panel


def fix_and_carry(qtbot, window, services, base):
    window.workspace.open_draft(base.id)
    window.workspace.go("tailor")
    job = Entry(title="Controller", organization="Vale Dairy", bullets=(Bullet(text=NEW_DUTY),))
    fixes = [SetField(item_id="contact", field="phone", value=NEW_PHONE), Insert.of(job, base.resume.sections[0].id, 0)]
    services.drafts.apply(base.id, fixes, "Edit")
    notice = window.findChild(CarryNotice)
    qtbot.waitUntil(notice.card.isVisible, timeout=SLOW)
    notice.review_button.click()
    qtbot.waitUntil(lambda: notice.findChild(MergeDialog) is not None, timeout=SLOW)
    notice.findChild(MergeDialog).carry_button.click()
    qtbot.waitUntil(notice.card.isHidden, timeout=SLOW)


def test_a_base_fix_reaches_three_drafts_and_nothing_that_was_sent(qtbot, window, services, tmp_path):
    base = services.drafts.create(resume_with(), "Odile")
    drafts, sent = [], []
    for number, posting in enumerate(POSTINGS):
        window.workspace.open_draft(base.id)
        drafts.append(tailor(qtbot, window, services, posting))
        sent.append(send(qtbot, window, tmp_path / str(number)))
    versions = [services.versions.get(services.applications.for_posting(d.posting_id).version_id) for d in drafts]
    wordings = [texts_of(services, draft) for draft in drafts]
    assert len(set(map(tuple, wordings))) == 3
    assert not any(WEAK in texts for texts in wordings)

    panel = compare_all(qtbot, window)
    assert [head.version.id for head in panel.heads] == [versions[0].parent_id, *(version.id for version in versions)]
    assert all(head.score.text().startswith("Match") for head in panel.heads)
    for version in versions:
        assert version.steps[0].why.reason in panel.text.toPlainText()

    fix_and_carry(qtbot, window, services, base)
    for number, (draft, version) in enumerate(zip(drafts, versions, strict=True)):
        assert services.drafts.get(draft.id).resume.contact.phone == NEW_PHONE
        texts = texts_of(services, draft)
        assert NEW_DUTY in texts
        assert [text for text in texts if text != NEW_DUTY] == wordings[number]
        (sending,) = services.applications.for_posting(draft.posting_id).sendings
        on_disk = {path.name: path.read_bytes() for path in (tmp_path / str(number)).iterdir()}
        assert services.applications.files(sending) == on_disk == sent[number] != {}
        assert services.versions.get(sending.version_id) == version
