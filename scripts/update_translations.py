"""Bring resources/translations/zh.ts in step with the code: `python -m scripts.update_translations`.

Translations are kept, dead texts are dropped, and new ones are marked unfinished for Qt Linguist.
"""

import ast
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, parse, tostring

import yaml

ROOT = Path(__file__).parent.parent
CATALOGUE = ROOT / "resources" / "translations" / "zh.ts"


def sources() -> set[str]:
    """Every English text that can reach `tr`."""
    in_code = (text for path in (ROOT / "desktop").rglob("*.py") for text in literals(path.read_text("utf-8")))
    return {*in_code, *_screening_texts()}


def literals(code: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Call(func=ast.Name(id="tr" | "mark"), args=[ast.Constant(value=str(text))]):
                yield text


def _screening_texts() -> Iterator[str]:
    folder = ROOT / "resources" / "screening"
    for rule in yaml.safe_load((folder / "rules.yaml").read_bytes())["rules"]:
        yield from (rule["dimension"], rule["evidence"])
    report = yaml.safe_load((folder / "report.yaml").read_bytes())
    yield from (report["title"], report["opening"], *(section["heading"] for section in report["sections"]))


def read(path: Path = CATALOGUE) -> dict[str, str]:
    """Each text with its translation, which is empty if there is none yet."""
    return {each.findtext("source", ""): each.findtext("translation", "") for each in parse(path).iter("message")}


def write(translations: Mapping[str, str], path: Path = CATALOGUE) -> None:
    """One context and no line numbers, so that moving code changes nothing here."""
    root = Element("TS", version="2.1", language="zh_CN", sourcelanguage="en")
    context = SubElement(root, "context")
    SubElement(context, "name").text = "Resume Agent"
    for source, translation in sorted(translations.items()):
        message = SubElement(context, "message")
        SubElement(message, "source").text = source
        SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation
    indent(root)
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_text(f"{header}{tostring(root, encoding='unicode')}\n", encoding="utf-8", newline="\n")


def update(path: Path = CATALOGUE) -> list[str]:
    """Returns the texts that still need a translation."""
    known = read(path)
    current = {source: known.get(source, "") for source in sources()}
    write(current, path)
    return sorted(source for source, translation in current.items() if not translation)


if __name__ == "__main__":
    unfinished = update()
    print(*unfinished, f"{len(unfinished)} to translate in {CATALOGUE.relative_to(ROOT)}", sep="\n")
