"""The window in Simplified Chinese, with the Chinese sample."""

import re

import pytest
from PySide6.QtGui import QAction, QInputMethodEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QPushButton,
    QTabBar,
    QWidget,
)

from desktop.agent.chat.routing import read_message
from desktop.agent.chat.scene import Scene
from desktop.analysis.lexicon import load_lexicon
from desktop.analysis.screening.facts import example_values
from desktop.analysis.screening.shipped import shipped_rules
from desktop.runtime.paths import resource
from desktop.ui.app import open_window, speak
from desktop.ui.shell.pages import PAGES
from scripts.update_translations import read
from tests.support.tailoring import run_tool
from tests.support.window import WAIT, field_of, page, panel, settle

SHOWN = ("text", "placeholderText", "toolTip", "accessibleName", "accessibleDescription", "windowTitle", "suffix")
LATIN_WORD = re.compile(r"[A-Za-z]{3,}")
# Markup, paths, file endings, places to fill and JSON.
NOT_PROSE = re.compile(r"<[^>]*>|&\w+;|[^\s<]*/[^\s<]+|\.\w+|\{[^}]+\}", re.ASCII)
NAMES = """Resume Agent PDF Word DOCX CSV Ctrl Shift Alt English Qwen SmolLM MiniLM DeepSeek Studio Ollama OpenAI vLLM
    Zhipu Noto Sans Serif Source Lato Open Roboto Garamond Gentium Book Plus"""


@pytest.fixture
def window(qtbot, qapp, services):
    services.settings.set("language", "zh")
    with open_window(qapp, services) as shown:
        shown.resize(1366, 740)
        shown.activateWindow()
        qtbot.waitUntil(shown.isActiveWindow)
        yield shown
        shown.close()
    speak(qapp, "en")


@pytest.fixture
def sample(qtbot, window):
    window.commands["sample"].trigger()
    qtbot.waitUntil(lambda: window.pages.current == "tailor", **WAIT)
    return window.workspace.draft


def texts_in(window):
    for widget in window.findChildren(QWidget):
        yield from (widget.property(name) for name in SHOWN)
        if isinstance(widget, QTabBar):
            yield from map(widget.tabText, range(widget.count()))
        if isinstance(widget, QAbstractItemView) and (model := widget.model()):
            yield from (model.index(row, 0).data() for row in range(model.rowCount()))
    yield from (action.text() for action in window.findChildren(QAction))


def english_in(window):
    samples = (
        resource("samples", name).read_text("utf-8")
        for name in ("hotel-supervisor-zh.txt", "support-lead-posting-zh.txt")
    )
    names = set(LATIN_WORD.findall(" ".join((NAMES, *samples))))
    # A rule's condition is code.
    code = {rule.condition for rule in shipped_rules()} | {", ".join(example_values("resume"))}
    texts = {line for text in texts_in(window) if isinstance(text, str) for line in text.splitlines()}
    texts -= {*read().values(), *code}
    return {text for text in texts if set(LATIN_WORD.findall(NOT_PROSE.sub(" ", text))) - names}


def visit_every_page(qtbot, window):
    """Opens every tab on the way."""
    for key in PAGES:
        window.workspace.go(key)
        settle(qtbot, window.workspace)
        for bar in page(window, key).findChildren(QTabBar):
            for index in reversed(range(bar.count())):
                bar.setCurrentIndex(index)
                settle(qtbot, window.workspace)


def test_no_empty_page_has_english(qtbot, window):
    visit_every_page(qtbot, window)
    assert window.pages.buttons["settings"].text() == "设置"
    assert not english_in(window)


def test_no_full_page_or_dialog_has_english(qtbot, services, window, sample):
    first, second, *_ = run_tool(services, sample).suggestions
    services.review.accept(first)
    services.review.reject(second, "kind")
    services.applications.record(services.versions.save(sample.id).id, sample.posting_id, {})
    visit_every_page(qtbot, window)
    field_of(window, next(sample.resume.passages()).bullet.id)
    for key in ("export", "note", "history", "paste", "palette"):
        window.commands[key].trigger()
    settle(qtbot, window.workspace)
    assert len(window.findChildren(QDialog)) >= 5
    assert not english_in(window)


def test_qts_own_menus_and_dialogs_are_chinese(window):
    menu = QLineEdit(window).createStandardContextMenu()
    dialog = QFileDialog(window, options=QFileDialog.Option.DontUseNativeDialog)
    assert any(action.text().startswith("粘贴") for action in menu.actions())
    assert any(button.text().startswith("取消") for button in dialog.findChildren(QPushButton))


def test_a_standard_rule_is_shown_in_chinese_and_saved_unchanged(window):
    window.workspace.go("settings", tab="rules")
    form = page(window, "settings").panels["rules"].content.form
    assert (form.dimension.text(), form.rule()) == ("主导经历", shipped_rules()[0])


def test_the_example_requests_are_understood(window, sample):
    chat = panel(window, "chat")
    examples = [each.text() for each in chat.findChildren(QPushButton) if each.text() and not each.isHidden()]
    scene = Scene(window.workspace.draft.resume, None, load_lexicon())
    understood = [step.intent for example in examples for step in read_message(example, scene)]
    assert understood == ["chances", "cut", "stress", "fact", "tailor", "fit", "export"]


def test_half_typed_pinyin_survives_the_saving_of_the_word_before(qtbot, services, window, sample):
    bullet = next(sample.resume.entries("work")).bullets[0]
    field, preview = field_of(window, bullet.id), page(window, "tailor").preview

    def compose(chosen, pinyin):
        event = QInputMethodEvent(pinyin, [])
        event.setCommitString(chosen)
        QApplication.sendEvent(field, event)

    def text_in(resume):
        return next(resume.entries("work")).bullets[0].text

    compose("", "shu ju")
    compose("数据", "fen xi")
    qtbot.waitUntil(lambda: bool(preview.shown_resume) and text_in(preview.shown_resume).endswith("数据"), **WAIT)
    services.versions.save(sample.id)
    settle(qtbot, window.workspace)
    assert (QApplication.focusWidget(), field.textCursor().block().layout().preeditAreaText()) == (field, "fen xi")
    assert text_in(services.drafts.get(sample.id).resume) == f"{bullet.text}数据"
    compose("分析", "")
    assert text_in(services.drafts.get(sample.id).resume) == f"{bullet.text}数据分析"
