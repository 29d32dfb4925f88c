import re
import subprocess
from datetime import date
from pathlib import Path
from string import Formatter

import PySide6
import pytest
from PySide6.QtCore import QTranslator

from desktop.domain.application import STATUS_NAMES, Application, Move
from desktop.exporters.tracker import write_tracker
from desktop.importers.tracker.read import read_tracker
from desktop.runtime.i18n import captioned, one_name, sentences, series, set_language, tr, with_aside
from scripts.update_translations import CATALOGUE, literals, read, sources, update, write

ADVICE = "Run `python -m scripts.update_translations`, then translate what it lists."


def places(text):
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(text) if name)


def test_the_catalogue_is_current_and_complete():
    catalogue = read()
    assert set(catalogue) == sources(), ADVICE
    assert not [source for source, chinese in catalogue.items() if not chinese], ADVICE


def test_a_translation_keeps_the_places_commands_and_file_patterns_of_its_source():
    def kept(text):
        return places(text), sorted(re.findall(r"`[^`]+`|--[a-z-]+|\(\*[^)]+\)|&[a-z]", text.lower()))

    assert not [source for source, chinese in read().items() if chinese and kept(source) != kept(chinese)]


def test_chinese_has_chinese_punctuation():
    assert not [chinese for chinese in read().values() if re.search(r"[一-鿿”][,;:?!]|[一-鿿]\.(?!\w)", chinese)]


def test_literals_are_found_however_they_are_written():
    code = 'tr("One " "{a}", a=mark("Two")); tr(name); other("Three"); f"{tr(\'Four\')}"'
    assert set(literals(code)) == {"One {a}", "Two", "Four"}


def test_an_update_keeps_translations_drops_dead_texts_and_marks_new_ones(tmp_path):
    path = tmp_path / "zh.ts"
    write({"&File": "<文件>", "No longer said": "旧"}, path)
    unfinished = update(path)
    assert (read(path)["&File"], "No longer said" in read(path), "Cancel" in unfinished) == ("<文件>", False, True)
    assert path.read_text(encoding="utf-8").count('type="unfinished"') == len(unfinished)


def test_qt_reads_the_catalogue(tmp_path):
    lrelease = next(Path(PySide6.__file__).parent.glob("lrelease*"))
    subprocess.run([lrelease, "-silent", CATALOGUE, "-qm", tmp_path / "zh.qm"], check=True)
    translator = QTranslator()
    assert translator.load(str(tmp_path / "zh.qm"))
    assert translator.translate("Resume Agent", "Cancel") == "取消"


@pytest.mark.parametrize(
    ("term", "asked"),
    [("Excel", "你用过 Excel 吗"), ("C++", "你用过 C++ 吗"), ("金蝶", "你用过金蝶吗"), ("{x}", "你用过{x}吗")],
)
def test_a_latin_value_is_set_off_from_chinese(term, asked):
    set_language("zh")
    assert tr("Have you used {term}? Where?", term=term).startswith(asked)


def test_lists_and_sentences_are_joined_as_the_language_does():
    assert (series("ab"), sentences(["One.", "", "Two."])) == ("a, b", "One. Two.")
    set_language("zh")
    assert (series("甲乙"), sentences(["一。", "二。"])) == ("甲、乙", "一。二。")
    assert (captioned("甲", "乙"), captioned("甲", ""), with_aside("甲", 2)) == ("甲：乙", "甲", "甲（2）")


def test_a_name_takes_the_comma_of_its_own_script():
    assert (one_name("Acme", "", "Nurse"), one_name("IBM", "会计")) == ("Acme, Nurse", "IBM，会计")


@pytest.mark.parametrize("reader", ["zh", "en"])
@pytest.mark.parametrize("status", STATUS_NAMES)
def test_applications_exported_in_chinese_come_back_in_either_language(status, reader):
    sent = Application(company="星河", role="会计", posting_text="负责月度对账", history=(Move(status=status),))
    set_language("zh")
    sheet = write_tracker([sent])
    set_language(reader)
    (back,) = read_tracker(sheet, date.today()).applications
    assert (back.role, back.posting_text, back.status) == (sent.role, sent.posting_text, status)
