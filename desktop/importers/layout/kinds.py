"""What a section is, where its content says more than its heading."""

from desktop.importers.document import Block, Document
from desktop.importers.fragment import Fragment
from desktop.importers.phrases import (
    LABEL,
    has_contact,
    has_range,
    heading_period,
    is_degree,
    is_school,
    is_sentence,
    title_score,
)
from desktop.importers.vocabulary import HEADINGS, HeadingKind, heading_kind, kind_by_keyword
from desktop.text.contacts import EMAIL

_LONGEST_BARE_DATE, _LONGEST_ANNOUNCEMENT = 26, 40  # characters


def settle_kinds(document: Document) -> None:
    blocks = document.blocks
    for position, block in enumerate(blocks):
        block.kind = _kind_by_content(block, is_first=position == 1)
    for block in blocks:
        _infer_kind(block, {other.kind for other in blocks})
    _move_closing_contact(blocks)
    untitled = [entries for block in blocks if block.kind == "contact" for entries in _split_off_entries(block)]
    document.blocks = [settled for block in blocks for settled in _without_skills(block)]
    document.blocks[1:1] = untitled


def _kind_by_content(block: Block, is_first: bool) -> HeadingKind:
    if block.heading is None:
        return block.kind
    heading, texts = block.heading.text, [cell.text for cell in block.cells]
    # "About me" may be a list of contact details.
    if block.kind == "summary" and any(map(has_contact, texts)) and 2 * sum(map(is_sentence, texts)) < len(texts):
        return "contact"
    if _holds_jobs(heading, [cell.text for cell in block.cells if not cell.bullet]):
        return "work"
    if heading_kind(heading):
        return block.kind
    # "Outside Work" has the word, but neither dates nor job titles.
    kind = (
        "custom" if block.kind == "work" and not any(heading_period(t) or title_score(t) for t in texts) else block.kind
    )
    # A summary may be headed by the job that its writer wants.
    return "summary" if kind == "custom" and is_first and title_score(heading) == 1 else kind


def _holds_jobs(heading: str, texts: list[str]) -> bool:
    """As "Customer Service Experience" and "Experience and Projects" do, whatever their other words suggest."""
    worded = HEADINGS.pattern("experience").search(heading) and not HEADINGS.finder("not_jobs").search(heading)
    return (
        bool(worded) and any(map(heading_period, texts)) and any(title_score(t) and not is_sentence(t) for t in texts)
    )


def _split_off_entries(block: Block) -> list[Block]:
    """A job or a school that has no heading of its own: it begins at its date, or just above."""
    rows = block.rows
    for index, row in enumerate(rows):
        if any(map(has_range, row)):
            start = index - 1 if index and len(row) == 1 and len(row[0].text) < _LONGEST_BARE_DATE else index
            schooling = any(is_school(cell.text) for above in rows[start : index + 1] for cell in above)
            cells = [cell for below in rows[start:] for cell in below]
            block.remove(cells)
            return [Block("education" if schooling else "work", None, [cells])]
    return []


def _move_closing_contact(blocks: list[Block]) -> None:
    """Some templates print the contact details at the foot of the page, under the last section."""
    last = blocks[-1]
    if last.kind in {"contact", "custom"} or len(rows := last.rows) < 2:
        return
    known = any(EMAIL.search(cell.text) for block in blocks if block.kind == "contact" for cell in block.cells)
    if not known and any(EMAIL.search(c.text) for c in rows[-1]) and not any(is_sentence(c.text) for c in rows[-1]):
        last.remove(rows[-1])
        blocks[0].parts.append(rows[-1])


def _infer_kind(block: Block, present: set[str]) -> None:
    """Jobs stand under "Where I've been", and in Britain under "Career Summary"."""
    if block.heading is None or block.kind not in {"custom", "summary"}:
        return
    cells = [cell for cell in block.cells if not cell.bullet]
    ranges = sum(map(has_range, cells))
    if not ranges or (heading_kind(block.heading.text) and (block.kind == "custom" or ranges < 2)):
        return
    schooling = min(sum(is_school(cell.text) for cell in cells), sum(is_degree(cell.text) for cell in cells))
    if 2 * schooling > ranges:
        block.kind = "custom" if "education" in present else "education"
    elif "work" not in present:
        block.kind = "work"


def _without_skills(block: Block) -> list[Block]:
    """ "Additional information" often holds a line of skills."""
    if block.kind not in {"custom", "certificates", "summary"} or any(map(has_range, block.cells)):
        return [block]
    skills = _announced_skills(block.rows)
    if block.kind != "summary":
        skills = skills or [cell for row in block.rows if _labels_skills(row[0]) for cell in row]
    if not skills:
        return [block]
    block.remove(skills)
    return [block, Block("skills", None, [skills])] if block.parts else [Block("skills", block.heading, [skills])]


def _announced_skills(rows: list[list[Fragment]]) -> list[Fragment]:
    """Short items that close a section, after a line such as "Areas of expertise include:"."""
    for index, row in enumerate(rows):
        announces = (
            len(row) == 1
            and row[0].text[-1] in ":："
            and kind_by_keyword(row[0].text[-_LONGEST_ANNOUNCEMENT:]) == "skills"
        )
        rest = [cell for below in rows[index + 1 :] for cell in below] if announces else []
        if len(rest) > 2 and not any(is_sentence(cell.text) or ":" in cell.text for cell in rest):
            return row + rest
    return []


def _labels_skills(cell: Fragment) -> bool:
    label = LABEL.match(cell.text)
    return label is not None and (heading_kind(label[1]) or heading_kind(f"{label[1]} skills")) == "skills"
