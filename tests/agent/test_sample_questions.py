"""The questions that a new user meets first: those about the sample posting."""

import pytest

from desktop.analysis.lexicon import load_lexicon
from desktop.analysis.posting.grammar import verb_form
from desktop.runtime.paths import resource
from desktop.text.tokens import content_stems
from tests.support.tailoring import draft_for, run_tool


@pytest.mark.parametrize("sample", ["backend-posting.txt", "analyst-posting-zh.txt"])
def test_the_sample_posting_yields_questions_about_skills(services, sample):
    posting = resource("samples", sample).read_text(encoding="utf-8")
    questions = run_tool(services, draft_for(services, posting=posting)).questions

    assert len(questions) >= 3
    for question in questions:
        assert set(content_stems(question.term)) <= set(content_stems(posting))
        quoted = question.text.partition("“")[2].partition("”")[0] or question.term
        assert not (quoted.istitle() and verb_form(quoted.split()[0].lower())), question.text
    assert sum(load_lexicon().lookup(question.term) is not None for question in questions) > 0.5 * len(questions)
