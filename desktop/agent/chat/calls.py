"""From a request whose intent is known to typed tool calls. Every argument is checked against the resume."""

import re
from collections.abc import Callable, Iterator
from typing import Literal, cast

from desktop.agent.chat.corrections import correct, replace_words
from desktop.agent.chat.intents import WORDS
from desktop.agent.chat.items import move, on_each_item, on_item, shorten, without_contrast
from desktop.agent.chat.scene import SOME_FIT, Scene, Step
from desktop.agent.chat.spans import ARGUMENTS, argument, quotation, without
from desktop.domain.run import MAX_PAGES, ToolCall
from desktop.runtime.i18n import tr
from desktop.text.contacts import EMAIL, LINK, find_phones
from desktop.text.inflection import is_past
from desktop.text.language import Language, has_han
from desktop.text.normalize import fold
from desktop.text.numbers import CHINESE, ENGLISH, find_numbers, value_of
from desktop.text.tokens import contains_phrase, content_stems, length_in_words, tokenize, words

WHOLE_RESUME = ("tailor", "review", "proofread", "gaps", "fit", "translate", "save", "export")
_LONGEST_NAME = 6  # words


def read_step(intent: str, text: str, scene: Scene, given: str = "") -> Step:
    """`given` is the argument, if the model has picked it out."""
    step = Step(intent, text, given or (_argument(intent, text, scene) if intent in ARGUMENTS else ""))
    if intent in ("fact", "skill", "term", "stress", "headline", "summary") and WORDS.pattern("denial").search(text):
        return step._replace(intent="untrue", fit=3 * SOME_FIT)
    if intent == "untrue":
        return step._replace(fit=SOME_FIT / 2)  # in doubt, it is better to decline
    if intent == "where":
        return step._replace(fit=SOME_FIT * (_is_asked(step, scene) + bool(named_terms(text, scene))))
    return _READERS[intent](step, scene) if intent in _READERS else step


def _is_asked(step: Step, scene: Scene) -> bool:
    return any(contains_phrase(step.argument, term) for term in scene.terms) or any(
        _quoted_from_posting(step.argument, scene)
    )


def named_terms(text: str, scene: Scene) -> list[str]:
    """The posting's terms and the lexicon's, as the text has them."""
    asked = [term for term in scene.terms if contains_phrase(text, term)]
    known = [mention.printed for mention in scene.lexicon.find(text) if scene.lexicon.lookup(mention.printed)]
    named = list({fold(term): term for term in (*asked, *known)}.values())
    return [term for term in named if not any(other != term and contains_phrase(other, term) for other in named)]


def contact_details(text: str) -> Iterator[ToolCall]:
    yield from (ToolCall(tool="contact", field="email", text=found[0]) for found in EMAIL.finditer(text))
    text = EMAIL.sub(" ", text)
    links = (found[0].rstrip(".。") for found in LINK.finditer(text))
    yield from (ToolCall(tool="contact", field="links", text=link) for link in links if "/" in link or "www." in link)
    phones = [found[0] for found in find_phones(LINK.sub(" ", text)) if sum(map(str.isdigit, found[0])) > 7]
    yield from (ToolCall(tool="contact", field="phone", text=phone) for phone in phones)


def _argument(intent: str, text: str, scene: Scene) -> str:
    if quoted := quotation(text):
        return quoted
    if intent in ("term", "where"):
        return _term_meant(intent, text, scene)
    if intent == "headline":
        text = without(text, scene.resume.contact.name)
    if intent == "summary":  # "My summary is dull" holds no wish
        start = WORDS.pattern("wish_start").search(text)
        text = text[start.start() :] if start else ""
    if intent in ("fact", "skill") and (job := scene.finder.job(text)):
        text = " ".join(without(text, job.words).split())
    span = argument(without_contrast(text, intent) if intent == "stress" else text, intent)
    return span.removeprefix("我") if intent == "fact" else span


def _term_meant(intent: str, text: str, scene: Scene) -> str:
    """One of the posting's if there is any. A term that a bullet has already only describes that bullet."""
    span, bullets = argument(text, intent), "\n".join(passage.bullet.text for passage in scene.resume.achievements())
    new = [term for term in named_terms(text, scene) if intent == "where" or not contains_phrase(bullets, term)]
    asked = [term for term in new if fold(term) in map(fold, scene.terms)]
    asked = asked or [phrase for phrase in _quoted_from_posting(text, scene) if not contains_phrase(bullets, phrase)]
    is_clean = 0 < length_in_words(span) <= 3
    term = next(iter(asked or [term for term in new if contains_phrase(span, term) or not is_clean]), span)
    is_part_of_it = contains_phrase(span, term) and length_in_words(span) <= length_in_words(term) + 1
    return span if is_part_of_it and intent == "term" and not (asked and has_han(span)) else term


def _quoted_from_posting(text: str, scene: Scene) -> Iterator[str]:
    """Runs of two or three telling words that the posting has too, the longest first."""
    tokens = tokenize(text)
    for run in (tokens[start : start + size] for size in (3, 2) for start in range(len(tokens) - size + 1)):
        phrase = text[run[0].start : run[-1].end]
        if scene.posting and len(content_stems(phrase)) == len(run) and contains_phrase(scene.posting.text, phrase):
            yield phrase


def _contact(step: Step, scene: Scene) -> Step:
    own = {re.sub(r"\W", "", fold(detail)) for detail in scene.resume.contact.private}
    calls = tuple(call for call in contact_details(step.text) if re.sub(r"\W", "", fold(call.text)) not in own)
    return step._replace(calls=calls, problem="" if calls else tr("The resume already has that."))


def _header(step: Step, _scene: Scene) -> Step:
    if not step.argument:
        return step._replace(problem=tr("What should it say? Put the words in quotation marks."))
    field = cast(Literal["headline", "location", "name"], step.intent)
    fit = -2 * SOME_FIT * (length_in_words(step.argument) > _LONGEST_NAME)
    return step._replace(calls=(ToolCall(tool="contact", field=field, text=step.argument),), fit=fit)


def _fact(step: Step, scene: Scene) -> Step:
    job = scene.finder.job(without(step.text, step.argument)) or scene.finder.job(step.text)
    entry = job.entry if job else next(iter(scene.finder.jobs()), None)
    if entry is None:
        return step._replace(problem=tr("Add the job or project in the editor first, and I will put this under it."))
    if len(words(step.argument)) < 2:
        return step._replace(problem=tr("What did you do? For example: “add that I trained 8 new hires”."))
    told = set(content_stems(step.argument))
    shared = (told & set(content_stems(passage.bullet.text)) for passage in scene.resume.achievements())
    retells = max(map(len, shared), default=0) >= max(2, len(told) / 2)
    is_a_deed = is_past(words(step.argument)[0]) or (has_han(step.argument) and "过" in step.argument[:5])
    fit = SOME_FIT * (is_a_deed + bool(job and find_numbers(step.argument)) - 2 * retells)
    return step._replace(calls=(ToolCall(tool="add_fact", item_id=entry.id, text=step.argument),), fit=fit)


def _skill(step: Step, scene: Scene) -> Step:
    listed = "\n".join(passage.bullet.text for passage in scene.resume.visible().passages("skills"))
    parts = filter(None, map(str.strip, WORDS.pattern("list_joint").split(step.argument)))
    names = [part.removesuffix("'s") for part in parts]
    known = [m.printed for m in scene.lexicon.find(step.text) if m.term.category in ("tool", "licence", "language")]
    known = [name for name in known if not contains_phrase(listed, name)]
    is_too_long = length_in_words(step.argument) > 2 * len(names) + 1
    if known and (is_too_long or not any(contains_phrase(step.argument, name) for name in known)):
        names = known
    if not any(character.isalpha() for character in "".join(names)):
        return step._replace(problem=tr("Which skill shall I add?"))
    fit = SOME_FIT * (bool(known) - 2 * (max(map(length_in_words, names)) > 4))
    return step._replace(calls=(ToolCall(tool="add_skill", text=", ".join(names)),), fit=fit)


def _term(step: Step, scene: Scene) -> Step:
    if (replaced := replace_words(step, scene)).calls and len(words(replaced.calls[0].old)) <= 3:
        return replaced
    if not step.argument:
        return step._replace(problem=tr("Which term? Put it in quotation marks."))
    call, rest = ToolCall(tool="use_term", text=step.argument), without(step.text, step.argument)
    found = on_item(step, scene, call, rest)
    if not found.calls and (nearest := on_item(step, scene, call, step.text)).calls:
        found = nearest
    is_known = scene.lexicon.lookup(step.argument) or quotation(step.text)
    return found._replace(fit=found.fit / 2 + SOME_FIT * (1.5 if _is_asked(step, scene) else 0.5 if is_known else -1))


def _stress(step: Step, _scene: Scene) -> Step:
    if not step.argument:
        return step._replace(problem=tr("What shall I stress? For example: “emphasize leadership”."))
    return step._replace(calls=(ToolCall(tool="stress", text=step.argument),))


def _summary(step: Step, _scene: Scene) -> Step:
    call = ToolCall(tool="summary_to_wish", text=step.argument) if step.argument else ToolCall(tool="summary")
    return step._replace(calls=(call,), fit=SOME_FIT * bool(WORDS.pattern("sections.summary").search(step.text)))


def _whole_resume(step: Step, _scene: Scene) -> Step:
    text = fold(step.text)
    if WORDS.pattern("forbidding").search(text):
        return step._replace(intent="aside")
    named = re.search(rf"(\d{{1,9}}|{ENGLISH}|{CHINESE})[ -]?(?:page|页)", text.replace("single", "one"))
    pages = int(value_of(named[1])) if named and step.intent in ("fit", "export") else None
    if pages is not None and not 1 <= pages <= MAX_PAGES:
        return step._replace(problem=tr("Ask for between 1 and {limit} pages.", limit=MAX_PAGES))
    call = ToolCall(tool=step.intent, pages=pages if step.intent == "fit" else None)
    if step.intent == "translate":
        into = next((name for name, pattern in WORDS.patterns("into").items() if pattern.search(text)), None)
        call = call.replace(language=cast(Language | None, into))
    if step.intent == "export":
        call = call.replace(format="docx" if WORDS.pattern("word_format").search(text) else "pdf")
    # "Export a one-page PDF" asks for two things in one breath.
    fit_first = (ToolCall(tool="fit", pages=pages),) if pages and step.intent == "export" else ()
    return step._replace(calls=(*fit_first, call))


_READERS: dict[str, Callable[[Step, Scene], Step]] = {
    **dict.fromkeys(("headline", "location", "name"), _header),
    **dict.fromkeys(("hide", "show", "rewrite", "expand"), on_each_item),
    **dict.fromkeys(WHOLE_RESUME, _whole_resume),
    "contact": _contact,
    "shorten": shorten,
    "move": move,
    "correct": correct,
    "fact": _fact,
    "skill": _skill,
    "term": _term,
    "stress": _stress,
    "summary": _summary,
}
