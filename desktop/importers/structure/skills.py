"""Skills, from lists, grids, chips and labelled rows."""

import re
from dataclasses import dataclass, field

from desktop.domain.resume import Bullet, Entry
from desktop.importers.characters import BULLETS, width_in_ems
from desktop.importers.fragment import Fragment
from desktop.importers.line import Line
from desktop.importers.phrases import LABEL, is_sentence
from desktop.importers.result import Ledger
from desktop.importers.structure.levels import is_level, with_level_grid_read
from desktop.importers.structure.splitting import split_at
from desktop.importers.vocabulary import WORDS
from desktop.text.contacts import LINK
from desktop.text.emphasis import Span, marked
from desktop.text.language import HAN, has_han

_SEPARATOR = re.compile(rf"[●○◯★☆■□]{{3,}}|(?:[,;，；、|｜丨¦‧]|(?![→⇒])[{BULLETS}]) ?(?!\d{{3}}\b)| [/~♦*] |  +|。")
# Any other mark that stands between spaces, if it does so more than once.
_SPACED_MARK = re.compile(r" ([^\w\s&()]{1,2}) (?=.* \1 )")
_LATIN_PAIR = re.compile(rf"(?<=[A-Za-z+#]) ?[和及与] ?(?=[A-Za-z])|(?<=[{HAN}]{{2}}) (?=[{HAN}]{{2}})")
_SLASH = re.compile("/")
_AND = re.compile(r"^(?:and|&) ")
_LAST_PAIR = re.compile(r" and (?=[A-Z]\S*(?: [A-Z]\S*)?$)")
_EXPLAINED = re.compile(r"([^,:(]{2,40}?) [-–—] (?=\S+ \S+ \S+)")
_LONGEST_SKILL, _LONGEST_CHINESE_SKILL, _LONGEST_CHINESE_LIST = 22, 14, 28  # ems
_ALIGNED = 3.0  # points
_MOST_LABEL_WORDS = 3


@dataclass
class _Group:
    label: Fragment | None = None
    skills: list[Fragment] = field(default_factory=list)
    level: Fragment | None = None


def read_skills(lines: list[Line], ledger: Ledger) -> list[Entry]:
    groups = [_Group()]
    lines = with_level_grid_read(lines, ledger)
    for index, line in enumerate(lines):
        cells = line.cells
        label = groups[-1].label
        like_last = len(cells) == 2 and label and groups[-1].skills and _stand_alike(cells, label, groups[-1].skills[0])
        rates = is_level(line.text) and groups[-1].label and not groups[-1].skills
        if not rates and (
            line.leads or like_last or _labels_row(cells) or _labels_next_line(line, lines[index + 1 : index + 3])
        ):
            groups.append(_Group(cells[0].part(0, None, " :：")))
            cells = cells[1:]
        elif _leaves_group(line, groups[-1]):
            groups.append(_Group())
        for cell in cells:
            _add(cell, groups)
    return [_entry(group, ledger) for group in groups if group.skills or group.label]


def _stand_alike(cells: list[Fragment], label: Fragment, skill: Fragment) -> bool:
    """Whether this is another row of a table of labels and skills."""
    aligned = all(abs(cell.box.left - other.box.left) < 2 for cell, other in zip(cells, (label, skill), strict=True))
    return aligned and cells[0].style == label.style and not is_level(cells[1].text)


def _leaves_group(line: Line, group: _Group) -> bool:
    """A label that shares its line with its skills does not reach to the next paragraph."""
    if not (group.skills and group.label and group.label.box.top == group.skills[0].box.top):
        return False
    return line.bullet or (line.cells[0].box.left < group.label.box.left + 2 and line.cells[0].whole)


def _labels_row(cells: list[Fragment]) -> bool:
    if len(cells) != 2 or is_level(cells[1].text) or cells[1].bullet or LABEL.match(cells[1].text):
        return False
    first, second = cells
    set_apart = (first.style.bold and not second.style.bold) or first.text[-1] in ":："
    return not _SEPARATOR.search(first.text) and (set_apart or bool(_SEPARATOR.search(second.text)))


def _labels_next_line(line: Line, following: list[Line]) -> bool:
    cells = next((other.cells for other in following if not is_level(other.text)), [])
    cell = line.cells[0]
    if len(line.cells) > 1 or not cells:
        return False
    below = cells[0]
    # Plain text has only the order: one or two words, then a list.
    short = cell.text.count(" ") < _MOST_LABEL_WORDS and not cell.bullet
    stronger = cell.is_stronger_than(below) or (short and (below.bullet or len(cells) + len(_split(below)) > 3))
    return cell.text[-1] in ":：" or (stronger and not _SEPARATOR.search(cell.text) and not LABEL.match(cell.text))


def _add(cell: Fragment, groups: list[_Group]) -> None:
    explained = None if LABEL.match(cell.text) or _SPACED_MARK.search(cell.text) else _EXPLAINED.match(cell.text)
    if end := _end_of_label(cell, explained or LABEL.match(cell.text)):
        groups.append(_Group(cell.part(0, end, " -–—:：")))
        cell = cell.part(end)
        if explained:
            groups[-1].skills = _split(cell)
            groups.append(_Group())
            return
    skills = groups[-1].skills
    if is_level(cell.text) and skills:
        _rate(groups, cell)
    elif is_level(cell.text) and (rated := next((g for g in groups[:-3:-1] if g.label and not g.level), None)):
        rated.level = cell
    elif (opener := WORDS.finder("skill_openers").match(cell.text)) and len(_split(cell.part(opener.end()))) > 1:
        _add_announced(cell.part(0, opener.end()), cell.part(opener.end()), groups)
    elif cell.text:
        skills += _split(cell)


def _end_of_label(cell: Fragment, label: re.Match[str] | None) -> int:
    """Of a label before a colon or a dash, or in bold. 0 if there is none."""
    text = cell.text
    if (
        label
        and label.end() < len(text)
        and label[1].count("(") == label[1].count(")")
        and not is_level(text[label.end() :])
    ):
        return label.end()
    if cell.styles[0].bold and not cell.style.bold and _SEPARATOR.search(text) and not is_sentence(text):
        end = next(index for index, style in enumerate(cell.styles) if not style.bold)
        return 0 if _SEPARATOR.search(text[: end + 1]) else end + len(text[end:]) - len(text[end:].lstrip(" -–—"))
    return 0


def _add_announced(opener: Fragment, rest: Fragment, groups: list[_Group]) -> None:
    """ "Proficient in Word, Excel and Sage" is a label and three skills."""
    listed = [skill for item in _split(rest) for skill in split_at(item, _LAST_PAIR, " ")]
    label = groups.pop().label if groups[-1].label and not groups[-1].skills else None
    groups += [_Group(label, listed, opener) if label else _Group(opener, listed), _Group()]


def _rate(groups: list[_Group], level: Fragment) -> None:
    """Skills that are rated one by one are grouped by their level, unless they have a group already."""
    group = groups[-1]
    over = [
        s for s in group.skills if abs(s.box.left - level.box.left) < _ALIGNED and s.box.top < level.box.top - _ALIGNED
    ]
    beside = group.skills[-1].box.top > level.box.top - _ALIGNED
    group.skills.remove(skill := over[-1] if over and not beside else group.skills[-1])
    if group.label or level.text.endswith("%"):
        group.skills.append(skill.joined(Fragment.plain(f"({level.text.strip('()')})", level.style, level.box)))
    elif alike := next((other for other in groups if other.label and other.label.text == level.text.strip("()")), None):
        alike.skills.append(skill)
    else:
        groups.insert(-1, _Group(level.part(0, None, "()"), [skill]))


def _split(cell: Fragment) -> list[Fragment]:
    """A list becomes its items. A sentence stays whole, since its clauses are no skills."""
    items = [part for item in split_at(cell, _SEPARATOR, " ") for part in split_at(item, _LATIN_PAIR, " ")]
    if len(items) == 1 and not LINK.search(cell.text):
        mark = _SPACED_MARK.search(cell.text)
        parts = split_at(cell, re.compile(re.escape(mark[0])) if mark else _SLASH, " ")
        if len(parts) > 2 and (mark or all(len(part.text) < _LONGEST_SKILL for part in parts)):
            items = parts
    if len(items) < 2 or _are_clauses(cell.text, items):
        return [cell.part(0, None, " ,，、·•|●○◯★☆■□")]
    if "," in cell.text and not _AND.match(items[-1].text):
        items[-1:] = split_at(items[-1], _LAST_PAIR, " ")
    return [skill for skill in map(_bare, items) if skill.text]


def _are_clauses(text: str, items: list[Fragment]) -> bool:
    names = (re.sub(r"[(（].*[)）]", "", item.text) for item in items)
    long = sum(width_in_ems(name) > (_LONGEST_CHINESE_SKILL if has_han(name) else _LONGEST_SKILL) for name in names)
    chinese = len(text) > _LONGEST_CHINESE_LIST and text.count("，") > text.count("、") and "。" in text
    return chinese or long > len(items) / 3


def _bare(item: Fragment) -> Fragment:
    item = item.part(joiner.end()) if (joiner := _AND.match(item.text)) else item
    return item.part(0, -1) if item.text.endswith(".") and item.text.count(".") == 1 else item


def _entry(group: _Group, ledger: Ledger) -> Entry:
    if group.label and not group.skills and group.level:
        group = _Group(group.level, [group.label])
    elif group.label and not group.skills:
        group = _Group(None, [group.label])
    bullets = [Bullet(text=marked([Span(skill.text)])) for skill in group.skills]
    for bullet, skill in zip(bullets, group.skills, strict=True):
        ledger.note(bullet.id, "text", [skill])
    entry = Entry(
        title=group.label.text if group.label else "",
        detail=group.level.text.strip("()") if group.level else "",
        bullets=tuple(bullets),
    )
    ledger.note(entry.id, "detail", [group.level] if group.level else [])
    ledger.note(entry.id, "title", [group.label] if group.label else [])
    return entry
