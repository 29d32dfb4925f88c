"""The rule about names, which a reading model cannot tell apart."""

from collections.abc import Iterator

from desktop.analysis.guard.comparison import Comparison
from desktop.analysis.guard.result import Objection
from desktop.runtime.i18n import tr
from desktop.text.inflection import is_known


def new_names(pair: Comparison) -> Iterator[Objection]:
    """No new tool, credential or proper name, and no name turned into a word, as when "AT&T" becomes "at&T"."""
    new = set(pair.new)
    named = [
        words
        for mention in pair.mentions
        if mention.term.category in ("tool", "licence", "language")
        and new.intersection(words := pair.within(mention.start, mention.end))
    ]
    listed = {word for mention in pair.mentions for word in pair.within(mention.start, mention.end)}
    is_titled = all(not word.text.islower() for word in pair.text.words if word.is_content)
    openers = {sentence[0].words[0] for sentence in pair.text.sentences}
    for word in pair.new:
        is_capital = word.text[0].isupper() or (word.text.isascii() and not word.text.islower())
        is_ordinary = (word in openers or is_titled or ":" in word.gap) and (is_known(word.key) or word.is_act)
        is_name = is_capital and word.is_content and word not in listed and not is_ordinary and " " not in word.text
        if is_name or (word.is_a("credential") and not pair.source.has("credential")):
            named.append([word])
    for words in named:
        name = pair.text.quote(words)
        # "Portuguese" may come from "Portugal", and an unlisted acronym may be a common term.
        may_be_true = words[0] not in listed and not words[0].is_a("credential") and (is_known(name) or name.isupper())
        yield Objection(words, tr("The original does not mention {name}.", name=name), sure=not may_be_true)
    written = {word.text for word in pair.text.words}
    lowered = {word.key: word for word in pair.text.words if word.text[0].islower()}
    for old in pair.source.words if not pair.source.text.isupper() else ():
        is_lost = len(old.text) > 1 and old.text.isupper() and old.text not in written and not old.quantity
        if is_lost and (plain := lowered.get(old.key)):
            yield Objection([plain], tr("The original says “{old}”, not “{new}”.", old=old.text, new=plain.text))
