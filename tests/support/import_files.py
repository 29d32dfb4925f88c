"""Small resume files made in code, and short ways to look at what was read from them."""

import io
import zipfile
from xml.sax.saxutils import escape

import pymupdf

from desktop.importers.read import read_resume

NURSE = """\
Odile Marchetti, RN, BSN
odile@example.com | (503) 555-0142 | Salem, OR

EXPERIENCE
Charge Nurse, Fernhill Hospital    Mar 2021 - Present
- Led a night team of twelve nurses on a cardiac unit
- Cut falls by a third with hourly rounds

Staff Nurse, Brookside Clinic    2017 - 2021
- Triaged forty patients a day

EDUCATION
Bachelor of Science in Nursing, Cascade State University    2013 - 2017

SKILLS
Triage, Wound care, Epic
"""
NURSE_JOBS = [
    ("Charge Nurse", "Fernhill Hospital", "2021-03", "now"),
    ("Staff Nurse", "Brookside Clinic", "2017", "2021"),
]
# Neither name says which is the title, and one line belongs nowhere.
DOUBTFUL = """\
Tamsin Okoro
tamsin@example.com | 503 555 0177
Salem, OR

Spreadsheet wrangling

EXPERIENCE
Quillfeather | Customer Success    2020 - 2023
- Answered sixty calls a day
- Wrote the handbook for new colleagues
"""


def read(content, name="resume"):
    return read_resume(content.encode() if isinstance(content, str) else content, name)


def jobs(imported, kind="work"):
    return [(e.title, e.organization, e.start, "now" if e.current else e.end) for e in imported.resume.entries(kind)]


def texts(imported, kind="work"):
    return [passage.bullet.text for passage in imported.resume.passages(kind)]


def outline(imported):
    return [(section.kind, section.title) for section in imported.resume.sections]


def fields(resume):
    """Everything but ids, the design and the photo."""
    entries = {"id": True, "bullets": {"__all__": {"id"}}}
    sections = {"__all__": {"id": True, "entries": {"__all__": entries}}}
    return resume.model_dump(exclude={"design": True, "contact": {"photo"}, "sections": sections})


class Paper:
    """A PDF written by position. `y` is the baseline, from the top."""

    def __init__(self):
        self.document = pymupdf.open()
        self.turn()

    def turn(self):
        self.page = self.document.new_page(width=595, height=842)

    def write(self, x, y, text, size=10, bold=False, **options):
        for number, line in enumerate(text.split("\n")):
            writer = pymupdf.TextWriter(self.page.rect)
            writer.append((x, y + 1.3 * size * number), line, pymupdf.Font("hebo" if bold else "helv"), size)
            writer.write_text(self.page, **options)
        return self

    def heading(self, x, y, text):
        return self.write(x, y, text, 13, bold=True)

    def top(self):
        return self.write(50, 60, "Odile Marchetti", 22, bold=True).write(50, 80, "odile@example.com | (503) 555-0142")

    def job(self, x, y, title="Charge Nurse", employer="Fernhill Hospital", dates="Mar 2021 - Present"):
        return self.write(x, y, title, bold=True).write(455, y, dates).write(x, y + 13, employer)

    def data(self, **options):
        return self.document.tobytes(**options)

    def read(self):
        return read(self.data())


def one_job():
    paper = Paper().top().heading(50, 120, "Experience").job(50, 140)
    return paper.write(50, 168, "• Led a night team of twelve nurses")


def run(text, look=""):
    pieces = (f'<w:t xml:space="preserve">{escape(piece)}</w:t>' for piece in text.split("\t"))
    return f"<w:r><w:rPr>{look}</w:rPr>{'<w:tab/>'.join(pieces)}</w:r>"


def paragraph(text, look="", properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{text if text.startswith('<') else run(text, look)}</w:p>"


def heading(text):
    return paragraph(text, '<w:b/><w:sz w:val="28"/>', '<w:spacing w:before="200"/>')


def listed(text):
    return paragraph(text, properties='<w:numPr><w:numId w:val="1"/></w:numPr><w:ind w:left="360"/>')


def table(widths, *rows):
    """Widths in points. A cell is its content, after its properties if it has any."""
    grid = "".join(f'<w:gridCol w:w="{20 * width}"/>' for width in widths)
    cells = ("".join(f"<w:tc>{c if c.startswith('<') else paragraph(c)}</w:tc>" for c in row) for row in rows)
    return f"<w:tbl><w:tblGrid>{grid}</w:tblGrid>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def zipped(files):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return output.getvalue()
