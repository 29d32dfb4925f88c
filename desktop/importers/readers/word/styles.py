"""Formatting in a Word file, which a paragraph or run may set itself or inherit from its styles."""

from typing import Any

from desktop.importers.fragment import Style

Element = Any  # lxml has no types

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
TWIPS_PER_POINT = 20
_OFF = {"0", "false", "off", "none"}
_DEEPEST_INHERITANCE = 12


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def number(text: str | None, default: float = 0.0) -> float:
    try:
        value = float(text or "")
    except ValueError:
        return default
    return value if abs(value) < 1e10 else default


def points(element: Element | None, attribute: str, default: float = 0.0) -> float:
    """An attribute that is given in twentieths of a point."""
    value = None if element is None else element.get(W + attribute)
    return number(value, default * TWIPS_PER_POINT) / TWIPS_PER_POINT


class Format:
    """Property elements, the nearest first."""

    def __init__(self, layers: list[Element], inherited: "Format | None" = None) -> None:
        self._elements: dict[str, tuple[Element, ...]] = dict(inherited._elements) if inherited else {}
        for layer in reversed(layers):
            for element in () if layer is None else layer.iterchildren(W + "*", reversed=True):
                name = element.tag[len(W) :]
                self._elements[name] = (element, *self._elements.get(name, ()))

    def get(self, name: str, attribute: str = "val") -> str | None:
        for element in self._elements.get(name, ()):
            if (value := element.get(W + attribute)) is not None:
                return str(value)
        return None

    def is_on(self, name: str) -> bool:
        return name in self._elements and self._elements[name][0].get(W + "val") not in _OFF

    def points(self, name: str, attribute: str) -> float:
        return number(self.get(name, attribute)) / TWIPS_PER_POINT

    def find(self, name: str) -> Element | None:
        return self._elements.get(name, (None,))[0]

    @property
    def style(self) -> Style:
        color = self.get("color") or ""
        shade = int(color, 16) if len(color) == 6 and set(color.lower()) <= set("0123456789abcdef") else 0
        return Style(max(number(self.get("sz"), 21) / 2, 0.5), self.is_on("b"), self.is_on("i"), shade)


class StyleSheet:
    def __init__(self, root: Element | None) -> None:
        styles = [] if root is None else root.findall(W + "style")
        self._styles = {style.get(W + "styleId"): style for style in styles}
        defaults = (s for s in styles if s.get(W + "type") == "paragraph" and s.get(W + "default") in {"1", "true"})
        self._normal = next((style.get(W + "styleId") for style in defaults), None)
        self._formats: dict[tuple[str | None, str], Format] = {}
        self._defaults = {
            tag: None if root is None else root.find(f"{W}docDefaults/{W}{tag}Default/{W}{tag}")
            for tag in ("pPr", "rPr")
        }

    def of_paragraph(self, paragraph: Element) -> Format:
        return Format([paragraph.find(W + "pPr")], self._inherited(paragraph, "pPr"))

    def of_run(self, properties: Element | None, paragraph: Element) -> Format:
        named = self._chain(_value(properties, "rStyle"), "rPr")
        return Format([properties, *named], self._inherited(paragraph, "rPr"))

    def _inherited(self, paragraph: Element, tag: str) -> Format:
        name = _value(paragraph.find(W + "pPr"), "pStyle") or self._normal
        if (name, tag) not in self._formats:
            self._formats[name, tag] = Format([*self._chain(name, tag), self._defaults[tag]])
        return self._formats[name, tag]

    def _chain(self, name: str | None, tag: str) -> list[Element]:
        layers: list[Element] = []
        while name in self._styles and len(layers) < _DEEPEST_INHERITANCE:
            layers.append(self._styles[name].find(W + tag))
            name = _value(self._styles[name], "basedOn")
        return layers


def _value(parent: Element | None, name: str) -> str | None:
    element = None if parent is None else parent.find(W + name)
    return None if element is None else str(element.get(W + "val"))
