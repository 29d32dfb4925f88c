"""The guard's three questions: is this rewrite true to its original, this summary to its sources, this translation?"""

from collections.abc import Mapping, Sequence

from desktop.analysis.guard.comparison import Comparison
from desktop.analysis.guard.result import Fault, GuardResult
from desktop.analysis.guard.rules import CLAIM_RULES, COURTESY_RULES, RULES, Rule
from desktop.analysis.guard.statement import read
from desktop.analysis.guard.translation import TRANSLATION_RULES
from desktop.analysis.lexicon import Lexicon
from desktop.domain.reading_models import ReadingModels
from desktop.runtime.i18n import tr
from desktop.text.splitting import split_sentences

MOST_CHARACTERS = 5000
_MOST_SOURCES = 8  # for one sentence: the reading model loses its way in a longer premise


def check_rewrite(
    original: str,
    rewrite: str,
    lexicon: Lexicon,
    facts: Sequence[str] = (),
    *,
    reading: ReadingModels | None = None,
    terms: Sequence[str] = (),
) -> GuardResult:
    """`facts` are what else the user has confirmed about the entry, `terms` the posting's terms that it shows."""
    if rewrite.strip() and rewrite == original:
        return GuardResult()
    source = "\n".join((original, *facts))
    return _unfit(source, rewrite) or _apply(RULES, Comparison(source, rewrite, lexicon, reading, terms, original))


def check_claims(
    text: str,
    sources: Sequence[str],
    lexicon: Lexicon,
    *,
    reading: ReadingModels | None = None,
    terms: Sequence[str] = (),
) -> GuardResult:
    """Checks each sentence of a summary, a headline or a letter against those of the passages that it retells."""
    if unfit := _unfit(max(sources, key=len, default=""), text):
        return unfit
    topics = {source: _topics(source, lexicon) for source in sources}
    faults: list[Fault] = []
    start = 0
    for sentence in (sentence for line in text.splitlines() for sentence in split_sentences(line)):
        start = text.index(sentence, start)
        pair = Comparison("\n".join(_retold(_topics(sentence, lexicon), topics)), sentence, lexicon, reading, terms)
        for fault in _apply(COURTESY_RULES if _is_a_courtesy(pair) else CLAIM_RULES, pair).faults:
            faults.append(fault._replace(start=start + fault.start, end=start + fault.end, sentence=sentence))
        start += len(sentence)
    return GuardResult(tuple(faults))


def check_translation(
    text: str, translation: str, lexicon: Lexicon, *, reading: ReadingModels | None = None
) -> GuardResult:
    """Numbers, dates and names are locked: none may be added, changed or lost."""
    return _unfit(text, translation) or _apply(TRANSLATION_RULES, Comparison(text, translation, lexicon, reading, ()))


def _apply(rules: Mapping[str, Rule], pair: Comparison) -> GuardResult:
    faults: list[Fault] = []
    for name, rule in rules.items():
        if name != "entailment" or not any(fault.sure for fault in faults):
            faults += (objection.as_fault(name) for objection in rule(pair))
    return GuardResult(tuple(dict.fromkeys(faults)))


def _topics(text: str, lexicon: Lexicon) -> set[object]:
    terms = {term for mention in lexicon.find(text) for term in (mention.term, *lexicon.implied(mention.term))}
    return {*terms, *(word.stem for word in read(text).words if word.is_content or word.quantity)}


def _retold(wanted: set[object], sources: Mapping[str, set[object]]) -> list[str]:
    """The fewest sources that hold a sentence's topics, in their own order."""
    chosen: set[str] = set()
    while sources and len(chosen) < _MOST_SOURCES:
        best = max(sources, key=lambda source: (len(sources[source] & wanted), -len(sources[source])))
        if wanted.isdisjoint(sources[best]):
            break
        chosen.add(best)
        wanted = wanted - sources[best]
    return [source for source in sources if source in chosen] or list(sources)[:1]


def _is_a_courtesy(pair: Comparison) -> bool:
    """ "I would welcome a conversation" says nothing about the writer's past or skills."""
    text = pair.text
    tells_of_the_past = any(claim.act and claim.act.form == "past" and claim.objects for claim in text.claims)
    skills = (pair.within(m.start, m.end) for m in pair.mentions if m.term.category != "soft")
    names_a_skill = not all(map(pair.established.issuperset, skills))
    return text.has("courtesy") and not (tells_of_the_past or names_a_skill or text.has("boast"))


def _unfit(source: str, text: str) -> GuardResult | None:
    if max(len(source), len(text)) > MOST_CHARACTERS:
        reason = tr("It is too long to check. The limit is {limit} characters.", limit=MOST_CHARACTERS)
    elif not read(text).words:
        reason = tr("It is empty.")
    else:
        return None
    return GuardResult((Fault("length", 0, len(text), reason),))
