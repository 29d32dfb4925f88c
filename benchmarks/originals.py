"""Does "My original" carry every kind of tailored change, and does the file import back as the tailored resume?

python -m benchmarks.originals [FILE.docx ...] [--seeds 100 140] [--keep FOLDER]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.layouts.samples import make_sample
from desktop.domain.original import Original
from desktop.domain.resume import Bullet, Entry, Resume, Section
from desktop.exporters.formats import Rendered
from desktop.exporters.original.write import write_into
from desktop.importers.read import read_resume
from desktop.text.emphasis import plain
from desktop.text.normalize import letters

_WORDS = {
    "en": {
        "rewording": "Reliably ",
        "bullet": "Trained four new colleagues on the weekly close.",
        "skill": "Forecasting",
        "headline": "Operations Analyst",
        "summary": "Analyst who turns weekly figures into decisions that teams can act on.",
        "title": "Summary",
    },
    "zh": {
        "rewording": "独立",
        "bullet": "带教四名新同事完成每周结算。",
        "skill": "预算编制",
        "headline": "运营分析师",
        "summary": "善于把每周的数据整理成团队可以执行的决定。",
        "title": "个人简介",
    },
}


def tailored(resume: Resume) -> Resume:
    """With each change that tailoring makes: bullets reworded, moved, hidden and added, skills, headline, summary."""
    words = _WORDS[resume.language]

    def job(entry: Entry, is_first: bool) -> Entry:
        if len(entry.bullets) < 2:
            return entry
        first, *middle, last = entry.bullets
        reworded = last.replace(text=words["rewording"] + last.text[0].lower() + last.text[1:])
        hidden = [bullet.replace(hidden=True) for bullet in middle[:1]]
        return entry.replace(
            bullets=(reworded, first, *hidden, *middle[1:], *[Bullet(text=words["bullet"])] * is_first)
        )

    def changed(section: Section) -> Section:
        first, *others = section.entries
        if section.kind == "work":
            return section.replace(entries=tuple(job(entry, entry is first) for entry in section.entries))
        if section.kind == "skills" and first.bullets:
            first = first.replace(bullets=(first.bullets[-1], *first.bullets[:-1], Bullet(text=words["skill"])))
        if section.kind == "summary" and first.bullets:
            first = first.replace(bullets=(first.bullets[0].replace(text=words["summary"]), *first.bullets[1:]))
        return section.replace(entries=(first, *others))

    sections = [changed(section) if section.entries else section for section in resume.sections]
    if not any(resume.passages("summary")):
        entry = Entry(bullets=(Bullet(text=words["summary"]),))
        sections.insert(0, Section(kind="summary", title=words["title"], entries=(entry,)))
    return resume.replace(contact=resume.contact.replace(headline=words["headline"]), sections=tuple(sections))


def said(resume: Resume) -> Counter[tuple[object, ...]]:
    """Each text with its place: the kind of section, the entry, and the position there."""
    contact = resume.contact
    facts: list[tuple[object, ...]] = [(letters(text),) for text in (contact.name, contact.headline, contact.email)]
    for section in resume.visible().sections:
        for entry in section.entries:
            facts.append(head := (section.kind, letters(entry.label), entry.start, entry.end))
            facts += [(*head, number, letters(plain(bullet.text))) for number, bullet in enumerate(entry.bullets)]
    return Counter(facts)


def round_trip(data: bytes) -> tuple[Resume, Rendered, Resume]:
    """The tailored resume, its Word file, and what that imports as."""
    imported = read_resume(data, "resume.docx").resume
    wanted = tailored(imported)
    written = write_into(wanted, Original(data=data, resume=imported))
    return wanted, written, read_resume(written.data, "resume.docx").resume


def _files(paths: list[Path], seeds: range) -> Iterator[tuple[str, bytes]]:
    yield from ((path.stem, path.read_bytes()) for path in paths)
    yield from ((f"seed-{seed}", make_sample(seed, "docx", "zh" if seed % 3 == 0 else "en").data) for seed in seeds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--seeds", nargs=2, type=int, default=(0, 0), help="also generate files with these seeds")
    parser.add_argument("--keep", type=Path, help="write each file before and after into this folder")
    arguments = parser.parse_args()
    totals: Counter[str] = Counter()
    for name, data in _files(arguments.files, range(*arguments.seeds)):
        wanted, written, again = round_trip(data)
        lost, extra = said(wanted) - said(again), said(again) - said(wanted)
        totals.update(files=1, all_placed=int(not written.warnings), imports_back=int(not lost and not extra))
        totals.update(unexplained=int(bool(lost or extra) and not written.warnings))
        for line in written.warnings or (*(f"- {fact}" for fact in lost), *(f"+ {fact}" for fact in extra)):
            print(f"{name}: {line}")
        if arguments.keep:
            (arguments.keep / f"{name}-before.docx").write_bytes(data)
            (arguments.keep / f"{name}-tailored.docx").write_bytes(written.data)
    print(dict(totals))


if __name__ == "__main__":
    main()
