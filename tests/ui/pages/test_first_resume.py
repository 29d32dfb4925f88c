from desktop.ui.pages.resumes.interview import InterviewDialog


def fill(page, facts, answers):
    for field, text in zip(page.facts, facts, strict=True):
        field.setText(text)
    for field, text in zip(page.answers, answers, strict=True):
        field.setPlainText(text)


def test_a_students_answers_become_a_resume_that_leads_with_school(window, workspace):
    window.intake.start_interview()
    dialog = window.findChild(InterviewDialog)
    dialog.contact[0].setText("Ada Quill")
    dialog.stage.choose("student")
    dialog.next_button.click()
    fill(dialog.pages[0], ("BA History", "Elm College", "2021 - 2025"), ("", "No", "Excel"))
    dialog.next_button.click()
    dialog.next_button.click()
    fill(dialog.pages[2], ("Barista", "Bean There", "Jun 2023 - now"), ("I trained 4 new staff.", "", "excel, tills"))
    assert dialog.pages[2].preview.text() == "• Trained 4 new staff"
    dialog.next_button.click()
    resume = workspace.draft.resume
    assert [section.kind for section in resume.sections] == ["education", "work", "skills"]
    assert [p.bullet.text.lower() for p in resume.passages()] == ["trained 4 new staff", "excel", "tills"]
    assert next(resume.entries("work")).current


def test_closing_keeps_what_was_answered_and_makes_nothing_of_silence(window, services):
    for name, drafts in (("", []), ("Ada Quill", ["Ada Quill"])):
        window.intake.start_interview()
        dialog = window.findChildren(InterviewDialog)[-1]
        dialog.contact[0].setText(name)
        dialog.reject()
        assert [info.name for info in services.drafts.all()] == drafts
