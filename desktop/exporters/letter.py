"""A letter under the resume's own letterhead."""

import re
from datetime import date

from desktop.domain.letter import Letter
from desktop.exporters.document import Document, Paragraph
from desktop.text.dates import MONTHS
from desktop.text.language import language_of


def letter_document(letter: Letter, today: date) -> Document:
    paragraphs = [Paragraph(part) for part in re.split(r"\n\s*\n", letter.text.strip())]
    # A Chinese letter is dated under the signature, an English one at the top.
    if language_of(letter.text) == "zh":
        blocks = (*paragraphs, Paragraph(f"{today.year}年{today.month}月{today.day}日"))
    else:
        blocks = (Paragraph(f"{MONTHS[today.month - 1]} {today.day}, {today.year}"), *paragraphs)
    return Document(letter.subject, blocks, letterhead=True)
