"""Contact details, from the top of a resume and from wherever else they are printed."""

import re
from collections.abc import Iterator
from functools import reduce
from urllib.parse import unquote

from desktop.domain.resume import Contact, Detail
from desktop.importers import vocabulary
from desktop.importers.characters import width_in_ems
from desktop.importers.document import Block, Document
from desktop.importers.fragment import Fragment
from desktop.importers.line import Line
from desktop.importers.phrases import LABEL, PRONOUNS, find_phone, is_address, is_place, is_sentence, title_score
from desktop.importers.result import GUESSED, LIKELY, SURE, Ledger
from desktop.importers.structure.splitting import EDGE_MARKS, split_at
from desktop.importers.vocabulary import WORDS
from desktop.text.contacts import EMAIL, LINK
from desktop.text.language import HAN, has_han, language_of

_AROUND_SEX = r"(?<![:： ])[ /，,]+(?=[男女](?:[ /，,]|$))|(?<=[ /，,][男女])[ /，,]+"
_SEPARATOR = re.compile(rf" ?[|｜丨•◆◇⋄♦▪●] ?| [·∙⋅*~] |  +|(?<=\S\S) (?=[{HAN}]{{2,5}}[:：])|{_AROUND_SEX}")
_KIND_OF_NUMBER = re.compile(r"(?i) ?\(?(?:mobile|home|work|cell|linkedin|personal|portfolio|blog|company|other)\)?$")
_BETWEEN_FACTS = re.compile(r"(?<![\d年]) +|(?<=\d) +(?![岁年月日c])|[，,·]|(?<!\d)/|/(?!\d)")
_LETTERS_AFTER_NAME = re.compile(r"(?=.*[A-Z][a-z]?\.?[A-Z])(?:[A-Z][\w.+()®-]{0,12}(?:[ ,/]+|$)){1,8}")
_WIDEST_DETAIL, _WIDEST_HEADLINE = 25, 60  # ems
_LONGEST_LABEL, _FEWEST_DIGITS, _LINES_UNDER_NAME = 20, 10, 3


def read_contact(document: Document) -> None:
    """Sentences at the top that are no contact details become the summary."""
    language = language_of(" ".join(fragment.text for fragment in document.fragments))
    sheets, reader = document.sheets, _ContactReader(document.ledger, chinese=language == "zh")
    left = reader.read_name(*document.name) if document.name else []
    for block in (block for block in document.blocks if block.kind == "contact"):
        above = block.heading.text if block.heading else ""
        for line in block.lines:
            if not _asks_for_aim(line.text):
                left += reader.read_row(line.cells, states_aim=_asks_for_aim(above))
            above = line.text
    shown = set(document.fragments)
    reader.look_elsewhere(sheets.footer + [f for f in sheets.fragments if f.box.page == 0 or f not in shown])
    for fragment in (fragment for fragment in left + reader.displaced if not is_sentence(fragment.text)):
        document.ledger.leave(fragment)
    if prose := [Line([fragment]) for fragment in left + reader.displaced if is_sentence(fragment.text)]:
        document.blocks.insert(1, Block("summary", lines=prose))
    document.resume = document.resume.replace(language=language, contact=reader.contact(sheets.photo))


def _asks_for_aim(text: str) -> bool:
    return vocabulary.label_meaning(text) == "headline"


class _ContactReader:
    """Is given the top of a resume piece by piece, and hands back what is no contact detail."""

    def __init__(self, ledger: Ledger, chinese: bool) -> None:
        self._ledger, self._chinese = ledger, chinese
        self._fields: dict[str, str] = {}
        self._links: list[str] = []
        self._details: list[Detail] = []
        self._shown: dict[str, list[Fragment]] = {"links": [], "details": []}
        self._name: Fragment | None = None
        self._guessed_headline: Fragment | None = None
        self.displaced: list[Fragment] = []  # taken for the headline, until the resume named another

    def contact(self, photo: str) -> Contact:
        for name, fragments in self._shown.items():
            self._ledger.note("contact", name, fragments)
        return Contact.model_validate({**self._fields, "links": self._links, "details": self._details, "photo": photo})

    def read_name(self, name: Fragment, rest: Fragment) -> list[Fragment]:
        if pronouns := PRONOUNS.search(rest.text):
            self._add_detail("Pronouns", rest.part(*pronouns.span(1)))
            rest = rest.without(PRONOUNS).part(0)
        self._name, after_comma = name, rest.text.startswith(",")
        rest = rest.part(0, None, EDGE_MARKS)
        self._set("name", name, SURE if " " in name.text or has_han(name.text) else GUESSED)
        if re.fullmatch(rf"(?:[{HAN}] ?)+", name.text):
            self._fields["name"] = name.text.replace(" ", "")
        if suffix := re.match(r"(?:Jr|Sr|II|III|IV)\b\.?", rest.text):
            self._fields["name"] += f", {suffix[0]}"
            rest = rest.part(suffix.end(), None, EDGE_MARKS)
        letters = re.split(" ?[|•·–—]| - ", rest.text)[0]
        named = title_score(letters) or is_place(letters) or name.text.isupper()
        if _are_credentials(letters) or (after_comma and _LETTERS_AFTER_NAME.fullmatch(letters) and not named):
            self._set("credentials", rest.part(0, len(letters)))
            rest = rest.part(len(letters), None, EDGE_MARKS)
        return (
            self.read_row([rest])
            if rest.text and not vocabulary.is_document_title(rest.text.removeprefix("'s"))
            else []
        )

    def read_row(self, row: list[Fragment], states_aim: bool = False) -> list[Fragment]:
        """`states_aim` if it stands first under a heading such as 求职意向."""
        left = []
        for cell in _with_labels_joined(row):
            pieces = [fact for piece in split_at(cell, _SEPARATOR, " ") for fact in self._facts_apart(piece)]
            if states_aim and pieces and not LABEL.match(pieces[0].text) and not is_sentence(pieces[0].text):
                self._set_headline(pieces.pop(0))
                states_aim = False
            if is_sentence(cell.text) and len(pieces) == 1 and not (EMAIL.search(cell.text) or self._labelled(cell)):
                left += [] if self._take_headline(cell) else [cell]
            else:
                left += self._read_pieces(cell, pieces)
        return left

    def _read_pieces(self, cell: Fragment, pieces: list[Fragment]) -> list[Fragment]:
        parts = [rest for piece in pieces for rest in self._read_part(piece)]
        took = len(parts) < len(pieces)
        opens = took and parts and cell.text.startswith(parts[0].text)
        if opens and "name" not in self._fields and re.fullmatch(f"[{HAN}]{{2,3}}", parts[0].text):
            self._name = parts.pop(0)
            self._set("name", self._name)
        self._read_links(cell)
        if len(parts) > 1 and not took and self._take_headline(cell):
            return []
        parts = [part for part in parts if not self._names_link(part)]
        if len(parts) > 1 and self._take_headline(reduce(lambda one, other: one.joined(other, " · "), parts)):
            return []
        return [part for part in parts if not self._take_headline(part)]

    def _facts_apart(self, piece: Fragment) -> list[Fragment]:
        """Chinese resumes list personal facts with no labels, and often with only a space between them."""
        parts = split_at(piece, _BETWEEN_FACTS, " ") if self._chinese and not LABEL.match(piece.text) else []
        facts = sum(bool(_fact_label(part.text)) for part in parts)
        return parts if facts and 3 * facts >= len(parts) and not find_phone(piece.text) else [piece]

    def look_elsewhere(self, fragments: list[Fragment]) -> None:
        """Some templates print the email address and phone number in a footer, or under any heading."""
        for fragment in fragments:
            if "email" not in self._fields and (email := EMAIL.search(fragment.text)):
                self._set("email", fragment.part(*email.span()), GUESSED)
            phone = None if "phone" in self._fields else find_phone(fragment.text)
            if phone and sum(map(str.isdigit, phone[0])) >= _FEWEST_DIGITS:
                self._set("phone", fragment.part(*phone.span()), GUESSED)

    def _labelled(self, cell: Fragment) -> bool:
        label = LABEL.match(cell.text)
        return label is not None and vocabulary.label_meaning(label[1]) is not None

    def _read_part(self, part: Fragment) -> list[Fragment]:
        label = LABEL.match(part.text)
        if label and label.end() < len(part.text) and not (EMAIL.search(label[1]) or LINK.search(label[1])):
            return self._read_labelled(part, label[1], part.part(label.end()))
        for name, match in (
            ("email", EMAIL.search(part.text)),
            ("link", LINK.search(part.text)),
            ("phone", find_phone(part.text)),
        ):
            if match:
                self._take(name, part.part(*match.span()))
                sides = part.part(0, match.start(), EDGE_MARKS + "("), part.part(match.end(), None, EDGE_MARKS)
                return [rest for side in sides if any(map(str.isalnum, side.text)) for rest in self._read_part(side)]
        return [fact for fact in self._facts_apart(part) if not self._read_bare(fact)]

    def _read_labelled(self, part: Fragment, label: str, value: Fragment) -> list[Fragment]:
        meaning = vocabulary.label_meaning(label)
        if meaning == "headline" and (meaning not in self._fields or self._guessed_headline):
            self._set_headline(value)
        elif meaning in {"name", "location"} and meaning not in self._fields:
            kind = _KIND_OF_NUMBER.search(value.text) if value.text.endswith(")") else None
            self._set(meaning, value.part(0, kind.start()) if kind and kind.start() else value)
        elif EMAIL.search(value.text) or LINK.search(value.text) or (meaning == "phone" and find_phone(value.text)):
            return self._read_part(value)
        elif width_in_ems(value.text) > _WIDEST_DETAIL and meaning is None:
            return [part]
        else:
            self._add_detail(label.replace(" ", "") if has_han(label) else label, value)
        return []

    def _read_bare(self, part: Fragment) -> bool:
        text = part.text
        if self._name and text == self._name.text:
            return True
        if _KIND_OF_NUMBER.fullmatch(text) or vocabulary.label_meaning(text) in {"email", "phone", "location", "link"}:
            return True
        if "credentials" not in self._fields and _are_credentials(text):
            self._set("credentials", part)
        elif is_address(text):
            known = self._fields.get("location")
            self._set("location", part, LIKELY)
            self._fields["location"] = f"{known}, {text}" if known and known != text else text
        elif self._chinese and (label := _fact_label(text.strip("()（）"))):
            self._add_detail(label, part.part(0, None, "()（）"))
        elif pronouns := PRONOUNS.fullmatch(text):
            self._add_detail("Pronouns", part.part(*pronouns.span(1)))
        elif WORDS.pattern("work_status").fullmatch(text):
            self._add_detail("", part)
        elif (
            (aim := WORDS.finder("labels.headline").match(text))
            and text[aim.end() :].startswith(" ")
            and has_han(aim[0])
        ):
            self._set_headline(part.part(aim.end()))
        else:
            return False
        return True

    def _take(self, name: str, part: Fragment) -> None:
        if name == "link":
            self._add_link(part.text.rstrip("."), part)
        elif name not in self._fields:
            self._set(name, part)
        elif self._fields[name] != part.text:
            labels = {"email": "邮箱", "phone": "电话"} if self._chinese else {"email": "Email", "phone": "Phone"}
            self._add_detail(labels[name], part)

    def _read_links(self, cell: Fragment) -> None:
        for address in cell.links:
            if address.startswith("mailto:"):
                self._fields.setdefault("email", unquote(address.removeprefix("mailto:").split("?")[0]))
            elif address.startswith(("http://", "https://")) and " " not in address:
                self._add_link(address, cell)

    def _names_link(self, part: Fragment) -> bool:
        """A user name or a site's name that only stands for its link."""
        return " " not in part.text and any(part.text.casefold().lstrip("@") in link.casefold() for link in self._links)

    def _add_link(self, address: str, shown: Fragment) -> None:
        same = next((index for index, link in enumerate(self._links) if _bare(address) == _bare(link)), None)
        if same is not None and address in shown.text:
            self._links[same] = address  # as printed, not as linked
        elif same is None:
            self._links.append(address)
            self._shown["links"].append(shown)

    def _add_detail(self, label: str, value: Fragment) -> None:
        self._details.append(Detail(label=label, value=value.text))
        self._shown["details"].append(value)

    def _take_headline(self, part: Fragment) -> bool:
        if (
            "headline" in self._fields
            or width_in_ems(part.text) > _WIDEST_HEADLINE
            or part.text.endswith((".", "。", ":", "："))
            or part.bullet
        ):
            return False
        if part.text.startswith("@"):
            return False
        name = self._name
        under_name = (
            name is not None
            and -name.size < part.box.top - name.boxes[-1].top < name.size + _LINES_UNDER_NAME * part.size
        )
        if title_score(part.text) or (under_name and not self._names_link(part) and any(map(str.isalpha, part.text))):
            self._guessed_headline = part
            self._set("headline", part.part(0, None, EDGE_MARKS), LIKELY)
            return True
        return False

    def _set_headline(self, part: Fragment) -> None:
        self.displaced += filter(None, [self._guessed_headline])
        self._guessed_headline = None
        self._set("headline", part)

    def _set(self, name: str, part: Fragment, confidence: float = SURE) -> None:
        self._fields[name] = part.text
        self._ledger.note("contact", name, [part], confidence)


def _fact_label(text: str) -> str | None:
    return next((label for label, form in WORDS.patterns("personal_facts").items() if form.fullmatch(text)), None)


def _bare(address: str) -> str:
    return re.sub(r"^(?:https?://)?(?:www\.)?|\?.*|/$", "", address.casefold())


def _are_credentials(text: str) -> bool:
    items = [item.replace(".", "") for item in re.split(r"[,/] ?| ", text) if item]
    known = [item.casefold() in WORDS.words("credentials") and not item.islower() for item in items]
    return (
        any(known)
        and all(sure or re.fullmatch(r"[A-Z][A-Z-]{1,6}", item) for sure, item in zip(known, items, strict=True))
        and known[0]
    )


def _with_labels_joined(row: list[Fragment]) -> Iterator[Fragment]:
    """A form has its labels in cells of their own, and Chinese labels are often spaced out: "姓  名：李明"."""
    pending: Fragment | None = None
    for cell in row:
        if pending and len(pending.text) == 1:
            cell = pending.joined(cell, "")
        elif pending:
            cell = pending.part(0, None, " :：").joined(cell, ": ")
        meaning = (
            vocabulary.label_meaning(cell.text)
            if len(cell.text) < _LONGEST_LABEL and not re.search(r"\d", cell.text)
            else None
        )
        is_label = cell.text[-1] in ":：" or (meaning not in {None, "link"} and len(cell.text) > 1)
        spaced_out = len(cell.text) == 1 and has_han(cell.text) and cell.text not in "男女汉"
        pending = cell if (is_label or spaced_out) and cell is not row[-1] else None
        if pending is None:
            yield cell
        elif cell.boxes[-1].right >= row[-1].box.right:
            yield cell
            pending = None
