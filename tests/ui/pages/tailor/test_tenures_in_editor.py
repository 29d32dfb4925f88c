from desktop.domain.edit import SetField
from desktop.ui.pages.tailor.editor.items import EntryEditor
from tests.support.import_files import NURSE, read


def test_roles_stand_under_their_employer_until_one_is_given_another(qtbot, window, services, workspace):
    resume = read(NURSE.replace("Brookside Clinic", "Fernhill Hospital")).resume
    draft, (_, earlier) = services.drafts.create(resume, "Nursing"), resume.entries("work")
    workspace.open_draft(draft.id)
    workspace.go("tailor", tab="sections", item_id=earlier.id)

    def shown():
        editors = window.findChildren(EntryEditor)
        return [("" if e.employer.isHidden() else e.employer.text(), e.heading.accessibleName()) for e in editors]

    qtbot.waitUntil(lambda: shown() == [("Fernhill Hospital · 2017 – Present", "Charge Nurse"), ("", "Staff Nurse")])
    services.drafts.apply(draft.id, [SetField(item_id=earlier.id, field="organization", value="Oakum")], "Edit")
    qtbot.waitUntil(lambda: shown() == [("", "Charge Nurse, Fernhill Hospital"), ("", "Staff Nurse, Oakum")])
