"""A saved web page as text. Nothing in it is run or fetched."""

import re
from html.parser import HTMLParser

_UNSEEN = {"script", "style", "title", "noscript", "template", "svg", "nav", "button", "select"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = {"p", "div", "br", "tr", "ul", "ol", "dt", "dd", "section", "article", "header", "footer", "li", *_HEADINGS}
_LISTS = {"ul", "ol"}
_EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}


def html_to_text(html: str, *, marks: bool) -> str:
    """With `marks`, headings and emphasis are kept as Markdown. Without, nested lists are indented."""
    parser = _TextParser(marks)
    parser.feed(html)
    parser.close()
    text = re.sub(r"(?m)^- \s+", "- ", re.sub(r" *\n[\n ]*", "\n", "".join(parser.pieces)))
    return re.sub(r"(?m)^(\t*)-\s+", r"\1- ", text).replace("\f", "\n").strip()


class _TextParser(HTMLParser):
    def __init__(self, marks: bool) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._marks = marks
        self._unseen = 0
        self._open_lists = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._unseen += tag in _UNSEEN
        self._open_lists += tag in _LISTS
        if tag in _HEADINGS:
            self.pieces.append("\n\f" + ("#" * int(tag[1]) + " ") * self._marks)
        elif tag == "li":
            self.pieces.append("\n" + "\t" * (self._open_lists - 1) * (not self._marks) + "- ")
        else:
            self._edge(tag)

    def handle_endtag(self, tag: str) -> None:
        self._unseen = max(self._unseen - (tag in _UNSEEN), 0)
        self._open_lists -= tag in _LISTS
        self._edge(tag)

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            text = re.sub(r"[ \t\r\n\f]+" if self._marks else r"\s+", " ", data)
            self.pieces.append(re.sub(r"[\\`*_<\[&]", r"\\\g<0>", text) if self._marks else text)

    def _edge(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.pieces.append("\n")
        elif tag in {"td", "th"}:
            self.pieces.append("  " if self._marks else " ")
        elif self._marks and self.pieces and self.pieces[-1] == _EMPHASIS.get(tag):
            self.pieces.pop()  # an empty element, as icons are, or two in a row
        elif self._marks and tag in _EMPHASIS:
            self.pieces.append(_EMPHASIS[tag])
