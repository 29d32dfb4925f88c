"""What a section is, where its content says more than its heading."""

from desktop.importers.fragment import Fragment
from desktop.importers.layout.blocks import Block
from desktop.importers.phrases import LABEL, has_contact, heading_period, is_degree, is_school, is_sentence, title_score
from desktop.importers.vocabulary import heading_kind, kind_by_keyword
from desktop.text.contacts import EMAIL


def settle_kinds(blocks: list[Block]) -> list[Block]:
    for block in blocks:
        # "Outside Work" has the word, but neither dates nor job titles.
        guessed = block.kind == "work" and block.heading and not heading_kind(block.heading.text)
        if guessed and not any(heading_period(c.text) or title_score(c.text) for row in block.rows for c in row):
            block.kind = "custom"
        # "About me" may be a list of contact details.
        cells = [cell.text for row in block.rows for cell in row] if block.kind == "summary" else []
        if any(map(has_contact, cells)) and 2 * sum(map(is_sentence, cells)) < len(cells):
            block.kind = "contact"
    for block in blocks[1:2]:
        # A summary may be headed by the job that its writer wants.
        if block.kind == "custom" and block.heading and not heading_kind(block.heading.text):
            block.kind = "summary" if title_score(block.heading.text) == 1 else "custom"
    for block in blocks:
        _infer_kind(block, {other.kind for other in blocks})
    _move_closing_contact(blocks)
    return [settled for block in blocks for settled in _without_skills(block)]


def _move_closing_contact(blocks: list[Block]) -> None:
    """Some templates print the contact details at the foot of the page, under the last section."""
    last = blocks[-1]
    if last.kind in {"contact", "custom"} or len(last.rows) < 2:
        return
    row = last.rows[-1]
    known = any(EMAIL.search(c.text) for block in blocks if block.kind == "contact" for r in block.rows for c in r)
    if not known and any(EMAIL.search(cell.text) for cell in row) and not any(is_sentence(c.text) for c in row):
        last.parts = [kept for part in last.parts if (kept := [cell for cell in part if cell not in row])]
        blocks[0].parts.append(row)


def _infer_kind(block: Block, present: set[str]) -> None:
    """Jobs stand under "Where I've been", and in Britain under "Career Summary"."""
    if block.heading is None or block.kind not in {"custom", "summary"}:
        return
    cells = [cell for part in block.parts for cell in part if not cell.bullet]
    ranges = sum(map(_is_range, cells))
    if not ranges or (heading_kind(block.heading.text) and (block.kind == "custom" or ranges < 2)):
        return
    schooling = min(sum(is_school(cell.text) for cell in cells), sum(is_degree(cell.text) for cell in cells))
    if 2 * schooling > ranges:
        block.kind = "custom" if "education" in present else "education"
    elif "work" not in present:
        block.kind = "work"


def _without_skills(block: Block) -> list[Block]:
    """ "Additional information" often holds a line of skills."""
    if block.kind not in {"custom", "certificates", "summary"} or any(_is_range(c) for r in block.rows for c in r):
        return [block]
    skills = _announced_skills(block.rows)
    if block.kind != "summary":
        skills = skills or [cell for row in block.rows if _labels_skills(row[0]) for cell in row]
    if not skills:
        return [block]
    parts = [kept for part in block.parts if (kept := [cell for cell in part if cell not in skills])]
    return (
        [Block(block.kind, block.heading, parts), Block("skills", None, [skills])]
        if parts
        else [Block("skills", block.heading, [skills])]
    )


def _announced_skills(rows: list[list[Fragment]]) -> list[Fragment]:
    """Short items that close a section, after a line such as "Areas of expertise include:"."""
    for index, row in enumerate(rows):
        rest = [cell for below in rows[index + 1 :] for cell in below]
        announces = len(row) == 1 and row[0].text[-1] in ":：" and kind_by_keyword(row[0].text[-40:]) == "skills"
        if announces and len(rest) > 2 and not any(is_sentence(cell.text) or ":" in cell.text for cell in rest):
            return row + rest
    return []


def _is_range(cell: Fragment) -> bool:
    period = heading_period(cell.text)
    return period is not None and period.is_range


def _labels_skills(cell: Fragment) -> bool:
    label = LABEL.match(cell.text)
    return label is not None and (heading_kind(label[1]) or heading_kind(f"{label[1]} skills")) == "skills"
