"""Telling a summary's facts from its self-praise, such as "Reliable and hard-working" or 性格开朗."""

from desktop.analysis.lexicon import Lexicon
from desktop.analysis.writing.weakness import weaknesses
from desktop.text.language import language_of
from desktop.text.numbers import find_numbers
from desktop.text.splitting import split_sentences
from desktop.text.tokens import tokenize


def sentences_of(text: str) -> list[str]:
    """Without their full stops."""
    return [bare for sentence in split_sentences(text) if (bare := sentence.rstrip(".!;。！； "))]


def without_self_praise(text: str, lexicon: Lexicon, *, keep_first: bool = True) -> list[str]:
    """The sentences that hold a number, a name or a skill. A summary's first says who the user is, and needs none."""
    kept = []
    for number, sentence in enumerate(sentences_of(text)):
        # Chinese strings several statements together with commas.
        clauses = sentence.split("，") if language_of(sentence) == "zh" else [sentence]
        clauses = [clause for clause in clauses if _has_fact(clause, lexicon) or not _praises(clause, lexicon)]
        if clauses and ((keep_first and number == 0) or any(_has_fact(clause, lexicon) for clause in clauses)):
            kept.append("，".join(clauses))
    return kept


def _has_fact(text: str, lexicon: Lexicon) -> bool:
    has_name = any(token.text[0].isupper() and token.text != "I" for token in tokenize(text)[1:])
    return has_name or bool(find_numbers(text)) or any(m.term.category != "soft" for m in lexicon.find(text))


def _praises(text: str, lexicon: Lexicon) -> bool:
    is_cliche = any(weakness.code == "cliche" for weakness in weaknesses(text))
    return is_cliche or any(mention.term.category == "soft" for mention in lexicon.find(text))
