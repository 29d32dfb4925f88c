"""A resume set according to a template's habits."""

import calendar
import re
from random import Random
from typing import Literal

from benchmarks.layouts.habits import Habits
from benchmarks.layouts.page import Block, Page, Row, Run, Text
from benchmarks.layouts.people import material
from desktop.domain.resume import Entry, Resume, Section

_SIDE_SHARE = 0.31
_LABELS = {"en": ("Phone: ", "Email: ", "Address: "), "zh": ("电话：", "邮箱：", "现居：")}


class Composer:
    def __init__(self, resume: Resume, habits: Habits, random: Random) -> None:
        self._resume, self._habits, self._random = resume, habits, random
        self._size = habits.size
        self._chinese = resume.language == "zh"

    def page(self) -> Page:
        habits = self._habits
        blocks = self._one_column() if habits.frame in {"single", "heading gutter"} else self._two_columns()
        shaded = _SIDE_SHARE if habits.frame in {"left sidebar", "network profile"} else 0
        margin = self._random.choice((36, 48, 60))
        return Page(blocks, habits.font, habits.leading, margin, habits.mark == "drawn", habits.footer, shaded)

    def _one_column(self) -> list[Block]:
        how = self._habits.contact
        align: Literal["left", "center"] = "center" if self._habits.heading == "centred" else "left"
        blocks = self._name(align)
        if how == "split":
            blocks = [Row([(0.6, self._name("left")), (0.4, [self._text(t, align="right") for t in self._details()])])]
        elif how == "section":
            grid: list[Block] = [self._text(text) for text in self._details(labelled=True)]
            blocks += self._titled(self._contact_title(), [Row([(0.5, grid[::2]), (0.5, grid[1::2])])])
        elif how == "stack":
            blocks += [self._text(text, align=align) for text in self._details()]
        else:
            separator = self._random.choice((" | ", " • ", "    "))
            blocks.append(self._text(separator.join(self._details(labelled=how == "labelled")), align=align))
        return blocks + [block for section in self._resume.sections for block in self._section(section)]

    def _two_columns(self) -> list[Block]:
        frame, random = self._habits.frame, self._random
        profile = frame == "network profile"
        kinds = {"skills", "certificates", "custom"} | (
            {"education"} if random.random() < 0.6 and not profile else set()
        )
        side: list[Block] = [self._text(text) for text in self._details(self._habits.contact == "labelled")]
        if profile or random.random() < 0.7:
            side = self._titled(self._contact_title(), side, narrow=True)
        main: list[Block] = []
        for section in self._resume.sections:
            (side if section.kind in kinds else main).extend(self._section(section, narrow=section.kind in kinds))
        top: list[Block] = []
        (main if profile else random.choice((top, top, main, side)))[:0] = self._name("left")
        share = 0.46 if frame == "two halves" else _SIDE_SHARE
        cells: list[tuple[float, list[Block]]] = [(share, side), (0.04, []), (0.96 - share, main)]
        return [*top, Row(cells[::-1] if frame == "right sidebar" else cells, before=10)]

    def _contact_title(self) -> str:
        return str(self._random.choice(material(self._resume.language)["headings"]["contact"]))

    def _name(self, align: Literal["left", "center"]) -> list[Block]:
        contact, how = self._resume.contact, self._habits.name
        name = contact.name.upper() if how in {"capitals", "spaced"} else contact.name
        lines = name.split(" ", 1) if how == "stacked" else [name]
        blocks: list[Block] = [Text([Run(line, 22, True)], 0, align, tracking=3 * (how == "spaced")) for line in lines]
        if contact.headline:
            blocks.append(Text([Run("求职意向：" * self._chinese + contact.headline, self._size + 2)], 2, align))
        return blocks

    def _details(self, labelled: bool = False) -> list[str]:
        contact = self._resume.contact
        labels = _LABELS[self._resume.language] if labelled else ("", "", "")
        values = (contact.phone, contact.email, contact.location)
        facts = ["政治面貌：中共党员", "出生年月：1994.05"] * self._chinese
        return [*(label + value for label, value in zip(labels, values, strict=True)), *contact.links, *facts]

    def _text(self, text: str, before: float = 1, align: Literal["left", "center", "right"] = "left") -> Text:
        return Text([Run(text, self._size)], before, align)

    def _titled(self, title: str, body: list[Block], narrow: bool = False) -> list[Block]:
        how = self._habits.heading
        size = self._size + {"bold": 1.5, "capitals": 0, "large": 5, "spaced": 2, "centred": 1}[how]
        size -= 2.5 * (narrow and how == "large")
        run = Run(title if how in {"bold", "large"} else title.upper(), size, how != "large", color=self._habits.accent)
        heading = Text([run], 14, "center" if how == "centred" else "left", "", 2.5 * (how == "spaced"), heading=True)
        if self._habits.frame != "heading gutter":
            return [heading, *body]
        heading.before = body[0].before = 0
        return [Row([(0.24, [heading]), (0.76, body)], before=14)]

    def _section(self, section: Section, narrow: bool = False) -> list[Block]:
        body: list[Block] = []
        for previous, entry in zip((None, *section.entries), section.entries, strict=False):
            if section.kind == "skills":
                body += self._skills(entry, narrow)
            elif section.kind in {"work", "education"}:
                pattern = self._habits.entry if section.kind == "work" else self._habits.school.lstrip("~")
                pattern = Random(self._size).choice(("T/O/D", "D/O/T", "O/T/D")) if narrow else pattern
                body += self._entry(entry, pattern, previous)
            elif section.kind == "projects":
                body += [Text([Run(entry.title, self._size, True)], 7), *self._bullets(entry)]
            else:
                body += [self._text(text, 3) for text in (entry.title, *(b.text for b in entry.bullets)) if text]
        return self._titled(section.title, body, narrow)

    def _skills(self, entry: Entry, narrow: bool) -> list[Block]:
        names, how = [bullet.text for bullet in entry.bullets], self._habits.skills
        if how in {"commas", "dots"}:
            separator = " · " if how == "dots" else "、" if self._chinese else ", "
            label = [Run(entry.title + ("：" if self._chinese else ": "), self._size, True)] * bool(entry.title)
            return [Text([*label, Run(separator.join(names), self._size)], 3)]
        items: list[Block] = [Text([Run(name, self._size)], 2, mark="•" * (how != "lines")) for name in names]
        if how == "grid" and not narrow:
            items = [Row([(1 / 3, items[column::3]) for column in range(3)])]
        return [*([Text([Run(entry.title, self._size, True)], 5)] if entry.title else []), *items]

    def _entry(self, entry: Entry, pattern: str, previous: Entry | None) -> list[Block]:
        if pattern[0] == "^":
            gutter, beside = pattern[1:].split("|")
            cells = [(0.27, self._lines(entry, gutter)), (0.73, self._lines(entry, beside) + self._bullets(entry))]
            return [Row(cells, before=9)]
        if pattern[0] == "~" and previous and previous.organization == entry.organization:
            pattern = pattern.split("/", 1)[1]
        blocks = self._lines(entry, pattern.lstrip("~"))
        blocks[0].before = 9
        return blocks + self._bullets(entry)

    def _lines(self, entry: Entry, pattern: str) -> list[Block]:
        blocks: list[Block] = []
        for line in pattern.split("/"):
            cells = [Text(runs) for cell in line.split("|") if (runs := self._runs(entry, cell))]
            if len(cells) > 1:
                cells[-1].align = "left" if line[0] == "D" and len(cells) == 2 else "right"
                lengths = [len("".join(run.text for run in cell.runs).encode("gb18030")) + 6 for cell in cells]
                blocks.append(Row([(n / sum(lengths), [c]) for n, c in zip(lengths, cells, strict=True)], tabbed=True))
            else:
                blocks += cells
        return blocks

    def _runs(self, entry: Entry, cell: str) -> list[Run]:
        habits = self._habits
        dates = self._date(entry.start) + habits.dash + (habits.now if entry.current else self._date(entry.end))
        values = {"T": entry.title, "O": entry.organization, "P": entry.location, "D": dates.replace("至 至", "至")}
        first = re.findall("[TO]", habits.entry)[0]
        runs = []
        for piece in re.findall("[TOPD]|[^TOPD]+", cell if entry.location else re.sub(r"[^TOD]*P", "", cell)):
            run = Run(values.get(piece, piece.replace("¦", "|").replace("⁄", "/")), self._size)
            if piece == first and habits.emphasis == "large":
                run = run._replace(size=self._size + 1.5)
            elif piece == first and habits.emphasis != "plain":
                run = run._replace(bold=True, text=run.text.upper() if habits.emphasis == "capitals" else run.text)
            elif piece in "TO":
                run = run._replace(italic=habits.accent == "222222" and habits.emphasis == "bold")
            elif piece in "DP" and habits.accent != "222222":
                run = run._replace(color="666666")
            runs.append(run)
        return runs

    def _date(self, date: str) -> str:
        year, _, month = date.partition("-")
        if not month:
            return year
        name = calendar.month_name[int(month)]
        return self._habits.date.format(Y=year, MM=month, M=int(month), Month=name, Mon=name[:3], MON=name[:3].upper())

    def _bullets(self, entry: Entry) -> list[Block]:
        mark = self._habits.mark
        blocks: list[Block] = []
        for number, bullet in enumerate(entry.bullets, start=1):
            typed = f"{number}、" if mark == "1" else mark if mark.endswith(" ") else ""
            hanging = "" if typed else "•" if mark == "drawn" else mark
            blocks.append(Text([Run(typed + bullet.text, self._size)], 1.5 if mark else 4, mark=hanging))
        return blocks
