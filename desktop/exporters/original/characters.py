"""Editing a Word file's text as one run for each character, so that every character keeps its formatting."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from difflib import SequenceMatcher
from itertools import count

from docx.oxml import parse_xml
from docx.shared import Pt
from docx.text.font import Font
from lxml import etree

from desktop.domain.diff import word_diff
from desktop.exporters.original.package import Element, Package, detach, find, tag, word
from desktop.text.emphasis import plain, spans

Runs = list[Element]

_ORIGIN = "origin"  # an attribute that numbers the run which a character was cut from
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "sym": "•"}


def split_runs(package: Package) -> None:
    numbers = count()
    for paragraph in package.paragraphs():
        for run in _own_runs(paragraph):
            contents = [child for child in run if tag(child) != "rPr"]
            detach(*contents)
            run.set(_ORIGIN, str(next(numbers)))
            for content in contents:
                for piece in map(_text, content.text or "") if tag(content) == "t" else [content]:
                    run.addprevious(single := deepcopy(run))
                    single.append(piece)
            detach(run)


def join_runs(package: Package) -> None:
    """Undoes `split_runs`."""
    for part in package.parts:
        for run in find(part, f"//w:r[@{_ORIGIN}]"):
            previous = run.getprevious()
            if previous is None or previous.get(_ORIGIN) != run.get(_ORIGIN):
                continue
            if tag(previous[-1]) == tag(run[-1]) == "t":
                previous[-1].text += run[-1].text
            else:
                previous.append(run[-1])
            detach(run)
        etree.strip_attributes(part, _ORIGIN)


def character(run: Element) -> str:
    """Empty for a picture or a field code."""
    return str(run[-1].text) if tag(run[-1]) == "t" else _CHARACTERS.get(tag(run[-1]), "")


def text_of(runs: Runs) -> str:
    return "".join(map(character, runs))


def characters_in(paragraph: Element) -> Runs:
    return [run for run in _own_runs(paragraph) if character(run)]


def paragraph_of(run: Element) -> Element:
    return next(run.iterancestors(word("p")), None)


def paragraphs_of(runs: Runs) -> list[Element]:
    return [paragraph for paragraph in dict.fromkeys(map(paragraph_of, runs)) if paragraph is not None]


def rewrite(runs: Runs, old: str, new: str) -> Runs:
    """The runs that print `old` now print `new`. Only the words that differ are touched."""
    if old == new:
        return runs
    # Word would fill a bound content control from the file's properties again, or show its text as a grey prompt.
    detach(*find(runs[0], "ancestor::w:sdt/w:sdtPr/*[self::w:dataBinding or self::w:showingPlcHdr]"))
    old_emphasis, new_emphasis = _emphasis(old), iter(_emphasis(new))
    edges = _edges(plain(old), text_of(runs))
    written: Runs = []
    removed: Runs = []
    at, model_at = 0, 0
    for kind, text in word_diff(plain(old), plain(new)):
        if kind == "added":
            model = runs[min(edges[model_at], len(runs) - 1)]
            added = [_emphasised(_typed(model, c), old_emphasis[model_at], next(new_emphasis)) for c in text]
            if written or edges[at]:
                insert_after(written[-1] if written else runs[0], added)
            else:
                insert_before(runs[0], added)
            written += added
            continue
        for index in range(at, at + len(text)):
            printed = runs[edges[index] : edges[index + 1]]
            if kind == "same":
                wanted = next(new_emphasis)
                written += [_emphasised(run, old_emphasis[index], wanted) for run in printed]
            else:
                removed += printed
        # New words look like those that they replace, or else like the word before them.
        model_at, at = at if kind == "removed" else at + len(text) - 1, at + len(text)
    detach(*removed)
    return written


def typed_like(runs: Runs, text: str) -> Runs:
    """New runs, not yet in the file, in the formatting that most of these have."""
    looks = [b"".join(map(etree.tostring, run[:-1])) for run in runs]
    model = runs[looks.index(Counter(looks).most_common(1)[0][0])]
    return [_emphasised(_typed(model, c), (False, False), e) for c, e in zip(plain(text), _emphasis(text), strict=True)]


def set_font(run: Element, **values: float) -> None:
    """Such as `bold=True` or `size=12`. python-docx knows the order that a run's properties must have."""
    styled = parse_xml(etree.tostring(run))
    for name, value in values.items():
        setattr(Font(styled), name, Pt(value) if name == "size" else value)
    run[:-1] = [etree.fromstring(etree.tostring(styled[0]))]
    run.set(_ORIGIN, f"{run.get(_ORIGIN)}{values}")


def insert_after(anchor: Element, elements: Sequence[Element]) -> None:
    for element in reversed(elements):
        anchor.addnext(element)


def insert_before(anchor: Element, elements: Sequence[Element]) -> None:
    for element in elements:
        anchor.addprevious(element)


def _own_runs(parent: Element) -> Runs:
    """Also those in links and content controls, but not those in a text box that the paragraph anchors."""
    return [run for child in parent for run in ([child] if tag(child) == "r" else _own_runs(child))]


def _text(letter: str) -> Element:
    text = etree.Element(word("t"), {"{http://www.w3.org/XML/1998/namespace}space": "preserve"})
    text.text = letter
    return text


def _typed(model: Element, letter: str) -> Element:
    run = deepcopy(model)
    run[-1] = _text(letter)
    return run


def _emphasis(text: str) -> list[tuple[bool, bool]]:
    return [(span.bold, span.italic) for span in spans(text) for _ in span.text]


def _emphasised(run: Element, had: tuple[bool, bool], wanted: tuple[bool, bool]) -> Element:
    for name, before, after in zip(("bold", "italic"), had, wanted, strict=True):
        if before != after:
            set_font(run, **{name: after})
    return run


def _edges(field: str, printed: str) -> list[int]:
    """For each offset in a field's text, the offset in the file's, which may differ in case, spaces and marks."""

    def offsets() -> Iterator[int]:
        matcher = SequenceMatcher(None, [c.lower() for c in field], [c.lower() for c in printed], autojunk=False)
        for _, start, end, printed_start, printed_end in matcher.get_opcodes():
            yield from (min(printed_start + step, printed_end) for step in range(end - start))

    return [0, *list(offsets())[1:], len(printed)]
