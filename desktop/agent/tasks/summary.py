"""A summary for this job: who the user is, what they have proved of the posting's terms, and one real result."""

import re
from collections.abc import Collection, Iterator, Sequence

from desktop.agent.context import TailoringContext
from desktop.agent.evidence import has_result, says
from desktop.agent.prompts import phrase
from desktop.agent.proposal import Grounds, ModelWording, Proposal
from desktop.agent.tasks.headline import held_role, sought_title
from desktop.agent.tasks.highlights import highlights
from desktop.agent.tasks.keywords import in_posting_spelling
from desktop.agent.tasks.manner import is_ongoing, is_shared, unwrapped
from desktop.agent.tasks.rewrite import faults
from desktop.agent.tasks.selection import NEAR_THE_POSTING, hide
from desktop.agent.tasks.self_praise import sentences_of, without_self_praise
from desktop.agent.tasks.wording import by_rules
from desktop.agent.writer import Order
from desktop.analysis.writing.proofread import proofread
from desktop.analysis.writing.weakness import tells_an_outcome
from desktop.domain.edit import Insert
from desktop.domain.resume import DEFAULT_TITLES, Bullet, Entry, Passage, Section
from desktop.domain.suggestion import Suggestion
from desktop.runtime.i18n import tr
from desktop.text.emphasis import plain
from desktop.text.inflection import article_for
from desktop.text.language import Language
from desktop.text.numbers import find_numbers
from desktop.text.tokens import content_stems, length_in_words

_MOST_TERMS = 4
_OWN_SENTENCES = 2
_RESULT_WORDS = 22
_AFTERTHOUGHT = re.compile(r"[,;，；]| (?:through|by|using) ")
_NEW_SECTION_ID = "summary"
_OURS = ("summary.skills", "summary.move", "summary.aim")


def write_summary(context: TailoringContext, *, by_model: bool = True) -> Iterator[Proposal]:
    """Code joins the user's opening, the proven terms and a result. The model may offer the same in other words."""
    language, paragraphs = context.resume.language, [p.bullet for p in context.visible.passages("summary")]
    for paragraph in paragraphs[1:]:
        if not without_self_praise(paragraph.text, context.lexicon, keep_first=False):
            yield hide(paragraph, tr("It praises you without a fact, which recruiters skip."))
    proven = _terms(context)
    own, result = _own_sentences(context, paragraphs[0].text if paragraphs else ""), _result(context, proven)
    # A sentence that retells a bullet was chosen for an earlier posting.
    own[1:] = [s for s in own[1:] if not _retells_a_bullet(context, s)][: _OWN_SENTENCES - 1]
    opening = own or list(filter(None, (held_role(context),)))
    terms = {term: source for term, source in proven.items() if not says(" ".join(own), term)}
    result = "" if any(map(tells_an_outcome, own)) else result
    if not opening or not (terms or own):
        return
    listed, sought = _listed(list(terms), language) if terms else "", _new_field(context)
    name = "summary.role" if not own else "summary.move" if sought else "summary.skills"
    values = {"role": opening[0], "terms": listed, "title": sought, "a": article_for(sought or "role")}
    strengths = phrase(name, language, **values) if terms else ""
    told = phrase("summary.result", language, result=result) if result[:1].isalpha() else result
    aim = phrase("summary.aim", language, title=sought) if sought and terms else ""
    card = summary_card(context, _prose([*own, strengths, told, aim], language), [result, *terms.values()])
    # The fixed phrase is ours and claims only the terms, so the guard is told that its words are established.
    grounds = Grounds("claims", facts=(*opening, result, *terms.values()), terms=(*terms, strengths, aim))
    yield Proposal(card, grounds)

    def objection(text: str) -> str:
        if sum(says(text, term) for term in terms) < min(2, len(terms)):
            return tr("It leaves out the posting's terms.")
        return tr("It leaves out the result.") if find_numbers(result) and not _shares_a_number(text, result) else ""

    if by_model and result and terms:
        notes = phrase("summary.input", language, title=opening[0], terms=listed, work=result)
        wording = ModelWording(Order("summary", "summary", language, notes), unwrapped, objection)
        yield Proposal(card, grounds, wording)


def _own_sentences(context: TailoringContext, text: str) -> list[str]:
    """The user's opening, then their other sentences, the nearest to the posting first."""
    corrected = in_posting_spelling(context, proofread(text, context.lexicon).text).text if text else ""
    first, *others = without_self_praise(corrected, context.lexicon) or [""]
    asked = set(content_stems(context.posting.text)) if context.posting else set()
    # What was written for an earlier posting starts with a fixed phrase, and is written afresh.
    ours = (phrase(name, context.resume.language, terms="|", title="|", a="") for name in _OURS)
    starts = tuple(template.partition("|")[0] for template in ours if template)
    others = [sentence for sentence in others if not sentence.startswith(starts)]
    others.sort(key=lambda sentence: len(asked & set(content_stems(sentence))), reverse=True)
    return [first, *others] if first else []


def _retells_a_bullet(context: TailoringContext, sentence: str) -> bool:
    told = set(content_stems(sentence.removeprefix(phrase("summary.result", context.resume.language, result=""))))
    return any(len(told - set(content_stems(p.bullet.text))) <= 1 < len(told) for p in context.achievements)


def _terms(context: TailoringContext) -> dict[str, str]:
    """Each term to name, with the bullet that proves it. With no posting, they are the best bullets' own."""
    if context.posting:
        return {p.link.term: context.passages[p.link.item_id].bullet.text for p in highlights(context).summary}
    bullets = sorted((passage.bullet for passage in context.achievements), key=context.evidence.value, reverse=True)
    named = ((mention, bullet) for bullet in bullets for mention in context.lexicon.find(bullet.text))
    skills = {m.term.name_in(context.resume.language): b.text for m, b in named if m.term.category in ("tool", "skill")}
    return dict(list(skills.items())[:_MOST_TERMS])


def _result(context: TailoringContext, terms: Collection[str]) -> str:
    """The most telling bullet that serves the posting, without its trailing detail."""

    def merit(passage: Passage) -> tuple[bool, bool, bool, bool, bool, float]:
        bullet = passage.bullet
        proves = bool(context.evidence.proofs(bullet.id))
        is_short = length_in_words(_main_clauses(bullet.text)) <= _RESULT_WORDS
        is_plain = not (is_shared(ruled := by_rules(context, passage)) or faults(ruled))
        is_fresh = not any(says(bullet.text, term) for term in terms)  # the sentence before it names them
        return tells_an_outcome(bullet.text), is_plain, is_fresh, proves, is_short, context.evidence.value(bullet)

    # In a paragraph, "Draw blood from 15 patients" would read as an order.
    done = (p for p in context.achievements if context.resume.language == "zh" or not is_ongoing(p))
    fitting = (p for p in done if has_result(p.bullet.text) and not _is_beside_the_point(context, p))
    best = max(fitting, key=merit, default=None)
    return _main_clauses(plain(by_rules(context, best))) if best else ""


def _is_beside_the_point(context: TailoringContext, passage: Passage) -> bool:
    evidence = context.evidence
    is_far = evidence.closeness(passage.bullet) < NEAR_THE_POSTING and not evidence.proofs(passage.bullet.id)
    return context.posting is not None and is_far


def _main_clauses(text: str) -> str:
    """Without the means, or the one further clause, that follows the last number."""
    first, *others = text.split("，")
    if length_in_words(text) > _RESULT_WORDS and others and tells_an_outcome(others[-1]):
        return f"{first}，{others[-1]}"  # Chinese tells the deed, its steps and its outcome in that order
    last = max((number.end for number in find_numbers(text)), default=len(text))
    ends = [end.start() for end in _AFTERTHOUGHT.finditer(text, last)]
    return text[: ends[0]] if len(ends) == 1 and not tells_an_outcome(text[ends[0] :]) else text


def _new_field(context: TailoringContext) -> str:
    """The title that is sought, if the user has held none like it."""
    sought = sought_title(context)
    trade = set(content_stems(sought)[-1:])  # the last word names it: an Analyst is no stranger to Data Analyst
    return "" if any(trade <= set(content_stems(entry.title)) for entry in context.visible.entries("work")) else sought


def _shares_a_number(text: str, other: str) -> bool:
    return bool({number.value for number in find_numbers(text)} & {number.value for number in find_numbers(other)})


def _listed(names: Sequence[str], language: Language) -> str:
    return phrase("and", language).join(filter(None, (phrase("comma", language).join(names[:-1]), names[-1])))


def _prose(parts: Sequence[str], language: Language) -> str:
    whole = (sentence + phrase("stop", language) for part in parts for sentence in sentences_of(part))
    return phrase("space", language).join(whole)


def summary_card(context: TailoringContext, text: str, bullets: Sequence[str]) -> Suggestion:
    why = tr("Says what this posting asks for and your bullets prove, where a recruiter looks first.")
    evidence = tuple(tr("Your resume says: {bullet}", bullet=bullet) for bullet in dict.fromkeys(bullets) if bullet)
    card = Suggestion(kind="summary", item_id=context.resume.id, before="", after=text, why=why, evidence=evidence)
    shown = (p.bullet for p in context.visible.passages("summary"))
    empty = (p.bullet for p in context.resume.passages("summary") if not (p.bullet.text.strip() or p.section.hidden))
    if bullet := next(shown, None) or next(empty, None):
        return card.replace(item_id=bullet.id, before=bullet.text)
    title = DEFAULT_TITLES[context.resume.language]["summary"]
    section = Section(id=_NEW_SECTION_ID, kind="summary", title=title, entries=(Entry(bullets=(Bullet(text=text),)),))
    return card.replace(structure=(Insert.of(section, context.resume.id, 0),))
