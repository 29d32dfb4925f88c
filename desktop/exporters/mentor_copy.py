"""A DOCX for a mentor to comment on. Each paragraph is bookmarked, so that a comment finds its way back."""

import io
from dataclasses import replace

import docx
from docx.text.paragraph import Paragraph as WordParagraph

from desktop.domain.mentor_marks import Mark
from desktop.domain.resume import Resume
from desktop.exporters.layout.blocks import Paragraph, Run, paragraphs
from desktop.exporters.layout.compose import compose
from desktop.exporters.word import write_docx
from desktop.exporters.word_styles import element

_INVITATIONS = {
    "en": "A copy for comments. Select any words and add a comment, or reword a bullet. Then send this file back.",
    "zh": "审阅稿。请选中文字添加批注，或直接修改条目，然后把此文件发回。",
}


def write_mentor_copy(resume: Resume) -> bytes:
    """In one column, which leaves the margin to the comments."""
    layout = compose(resume)
    invitation = Paragraph("body", (Run(_INVITATIONS[resume.language], layout.look.tint(0.9)),))
    header = tuple(replace(paragraph, item_id=resume.contact.id) for paragraph in layout.header)
    body = (*layout.body, *layout.sidebar)
    layout = replace(layout, header=(invitation, *header), body=body, sidebar=(), photo=None)
    document = docx.Document(io.BytesIO(write_docx(layout)))
    sources = paragraphs(*layout.header, *layout.body)
    for number, (written, source) in enumerate(zip(document.paragraphs, sources, strict=True)):
        if source.item_id:
            _bookmark(written, number, Mark.of(source.item_id, written.text).name(number))
    output = io.BytesIO()
    document.save(output)
    return output.getvalue()


def _bookmark(paragraph: WordParagraph, number: int, name: str) -> None:
    paragraph._p.get_or_add_pPr().addnext(element("bookmarkStart", id=number, name=name))
    paragraph._p.append(element("bookmarkEnd", id=number))
