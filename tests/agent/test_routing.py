import pytest

from desktop.agent.conversation.routing import position_named, read_request
from desktop.runtime.errors import UserError


@pytest.mark.parametrize(
    ("text", "tools"),
    [
        ("Tailor this, fit one page and export a PDF", ["tailor", "fit", "export"]),
        ("针对这个职位优化，压到一页，然后导出ＰＤＦ", ["tailor", "fit", "export"]),
        ("PLEASE PROOFREAD IT, THANKS!", ["proofread"]),
        ("check spelling and grammar", ["proofread"]),
        ("can you review my résumé?", ["review"]),
        ("make this bullet shorter", ["shorten"]),
        ("make my resume shorter", ["fit"]),
        ("rewrite my summary", ["summary"]),
        ("say this another way", ["rewrite"]),
        ("expand this then save a version", ["expand", "save"]),
        ("翻译成英文", ["translate"]),
        ("export a two-page PDF", ["fit", "export"]),
        ("tailor it but don’t export", ["tailor"]),
        ("ask me about gaps", ["gaps"]),
    ],
)
def test_a_request_becomes_a_plan(text, tools):
    reading = read_request(text, "bullet")
    assert ([call.tool for call in reading.plan], reading.unread) == (tools, ())


def test_arguments_are_read_and_checked():
    fit, export, shorten = read_request("fit to 2 pages; export as Word; shorten this", "bullet").plan
    assert (fit.pages, export.format, shorten.item_id) == (2, "docx", "bullet")
    with pytest.raises(UserError, match="between 1 and"):
        read_request("fit 0 pages", None)


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("why the second one?", "why"),
        ("and the third?", "why"),
        ("why did you shorten that?", "why"),
        ("第二条为什么这样改", "why"),
        ("why is my score so low", "score"),
        ("What is missing?", "missing"),
        ("yes", "decision"),
        ("accept all and export", "decision"),
        ("全部接受", "decision"),
        ("write a cover letter for this job", "letter"),
        ("帮我准备面试", "interview"),
        ("undo that", "undo"),
        ("use a different template", "design"),
        ("Hello!", "help"),
    ],
)
def test_talk_about_results_starts_nothing(text, topic):
    assert read_request(text, None)[:2] == ((), topic)


@pytest.mark.parametrize(
    ("text", "index"),
    [("the Second one", 1), ("why #3", 2), ("why the 4th?", 3), ("第二条", 1), ("the last", -1), ("why k8s", None)],
)
def test_a_card_is_named_by_its_place(text, index):
    assert position_named(text) == index
