import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from desktop.domain.edit import Remove, SetField
from desktop.runtime.errors import UserError
from tests.support.applicants import resume_of
from tests.support.tailoring import id_of, resume_with, texts_of

PRECEPTED = "Precepted 7 newly graduated nurses through their first 12 weeks"


class Review:
    """A mentor's copy, open in a mentor's word processor."""

    def __init__(self, services, path, resume):
        self.mentor, self.path = services.mentor, path
        self.draft = services.drafts.create(resume, "Main")
        self.mentor.export_copy(self.draft.id, path)
        self.document = docx.Document(path)

    def paragraph(self, words, skip=0):
        return [paragraph for paragraph in self.document.paragraphs if words in paragraph.text][skip]

    def comment(self, words, text, skip=0):
        self.document.add_comment(self.paragraph(words, skip).runs, text=text, author="Ruth")

    def track(self, paragraph, inserted):
        change = f'<w:ins {nsdecls("w")} w:id="900" w:author="Ruth"><w:r><w:t>{inserted}</w:t></w:r></w:ins>'
        paragraph._p.append(parse_xml(change))

    def drop_bookmarks(self):
        for mark in self.document.element.xpath("//w:bookmarkStart | //w:bookmarkEnd"):
            mark.getparent().remove(mark)

    def send_back(self):
        self.document.save(self.path)
        return self.mentor.import_comments(self.draft.id, self.path)


@pytest.fixture
def review(services, tmp_path):
    return lambda resume=None: Review(services, tmp_path / "review.docx", resume or resume_of("nurse"))


@pytest.mark.parametrize("bookmarks", [True, False])
@pytest.mark.parametrize("who", ["nurse", "graduate"])
def test_every_comment_lands_on_its_bullet_or_job(review, who, bookmarks):
    copy = review(resume_of(who))
    bullets = [passage.bullet for passage in copy.draft.resume.passages("work", "projects")]
    job = next(copy.draft.resume.entries("work"))
    for bullet in bullets:
        copy.comment(bullet.text, bullet.id)
    copy.comment(job.organization, job.id)
    if not bookmarks:
        copy.drop_bookmarks()
    notes = copy.send_back()
    assert [note.item_id for note in notes] == [note.text for note in notes]
    assert len(notes) == len(bullets) + 1


@pytest.mark.parametrize("template", ["sidebar", "academic", "chinese"])
def test_twin_bullets_are_told_apart_in_any_template(review, template):
    resume = resume_with("Filed the returns", "Filed the returns")
    copy = review(resume.replace(design=resume.design.replace(template=template)))
    copy.comment("Filed", "Twice?", skip=1)
    assert [note.item_id for note in copy.send_back()] == [next(resume.entries("work")).bullets[1].id]


def test_a_comment_follows_a_bullet_that_was_rewritten_meanwhile(services, review):
    copy = review()
    bullet_id = id_of(copy.draft, PRECEPTED)
    services.drafts.apply(copy.draft.id, [SetField(item_id=bullet_id, field="text", value="Coached new staff")], "Edit")
    copy.comment("Precepted", "How many stayed?\nSay so.")
    (note,) = copy.send_back()
    assert (note.item_id, note.author, note.text, note.quote) == (
        bullet_id,
        "Ruth",
        "How many stayed?\nSay so.",
        PRECEPTED,
    )
    services.drafts.apply(copy.draft.id, [Remove(item_id=bullet_id)], "Remove")
    assert services.mentor.notes(copy.draft.id) == {"resume": [note]}


@pytest.mark.parametrize("how", ["tracked", "tracked without bookmarks", "typed over"])
def test_a_rewording_is_offered_and_can_be_taken_and_undone(services, review, how):
    copy = review()
    if how == "typed over":
        copy.paragraph("Precepted").add_run(", all retained")
    else:
        copy.track(copy.paragraph("Precepted"), ", all retained")
    if how.endswith("bookmarks"):
        copy.drop_bookmarks()
    (note,) = copy.send_back()
    assert PRECEPTED in texts_of(services, copy.draft)
    undo = services.mentor.adopt(copy.draft.id, note)
    assert f"{PRECEPTED}, all retained" in texts_of(services, copy.draft)
    undo()
    assert PRECEPTED in texts_of(services, copy.draft)
    assert services.mentor.notes(copy.draft.id) == {note.item_id: [note]}


def test_an_added_paragraph_is_a_note_on_the_one_above(review):
    copy = review()
    copy.track(copy.paragraph("Led unit").insert_paragraph_before(), "Mention the award")
    (note,) = copy.send_back()
    assert (note.item_id, note.text) == (id_of(copy.draft, PRECEPTED), "Suggests adding: Mention the award")


def test_importing_again_brings_nothing_twice_even_if_dismissed(services, review):
    copy = review()
    copy.comment("Precepted", "Good")
    services.mentor.dismiss(copy.send_back()[0].id)
    assert (copy.send_back(), services.mentor.notes(copy.draft.id)) == ([], {})


def test_the_wrong_file_gets_a_message_that_names_the_cause(services, review):
    copy = review()
    with pytest.raises(UserError, match="no comments"):
        copy.send_back()
    with pytest.raises(UserError, match="not a copy of the open resume"):
        services.mentor.import_comments(services.drafts.create(resume_of("graduate"), "Other").id, copy.path)
    for data, cause in ((copy.path.read_bytes()[:900], "damaged"), (b"%PDF-1.7", "not a DOCX"), (b"", "not a DOCX")):
        copy.path.write_bytes(data)
        with pytest.raises(UserError, match=cause):
            services.mentor.import_comments(copy.draft.id, copy.path)
