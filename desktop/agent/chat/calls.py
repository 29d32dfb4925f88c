"""From a request whose intent is known to typed tool calls. Every argument is checked against the resume."""

import re
from collections.abc import Callable, Iterator
from typing import Literal, cast

from desktop.agent.chat.corrections import correct, replace_words
from desktop.agent.chat.finding import Finder, shares_a_word
from desktop.agent.chat.intents import WORDS
from desktop.agent.chat.scene import SOME_FIT, Scene, Step
from desktop.agent.chat.spans import ARGUMENTS, argument, description, quotation, without
from desktop.domain.resume import Bullet, Entry
from desktop.domain.run import MAX_PAGES, ToolCall
from desktop.domain.tree import places
from desktop.runtime.i18n import tr
from desktop.text.contacts import EMAIL, LINK, find_phones
from desktop.text.inflection import is_past
from desktop.text.language import Language, has_han
from desktop.text.normalize import fold
from desktop.text.numbers import CHINESE, ENGLISH, find_numbers, value_of
from desktop.text.tokens import contains_phrase, content_stems, length_in_words, words

WHOLE_RESUME = ("tailor", "review", "proofread", "gaps", "fit", "translate", "save", "export")
_LONGEST_NAME = 6  # words


def read_step(intent: str, text: str, scene: Scene, given: str = "") -> Step:
    """`given` is the argument, if the model has picked it out."""
    step = Step(intent, text, given or (_argument(intent, text, scene) if intent in ARGUMENTS else ""))
    if intent in ("fact", "skill", "term", "stress", "headline", "summary") and WORDS.pattern("denial").search(text):
        return step._replace(intent="untrue", fit=2 * SOME_FIT)
    reader = _whole_resume if intent in WHOLE_RESUME else _READERS.get(intent)
    if intent == "where":
        return step._replace(fit=SOME_FIT * (_is_asked(step, scene) + bool(named_terms(text, scene))))
    return reader(step, scene) if reader else step


def _is_asked(step: Step, scene: Scene) -> bool:
    return any(contains_phrase(step.argument, term) for term in scene.terms)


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
    if intent in ("fact", "skill") and (job := scene.finder.job(text)):
        text = text.replace(job.words, " ", 1)
    if intent in ("term", "where", "stress"):
        text = _without_contrast(text, intent) if intent == "stress" else text
        bullets = "\n".join(passage.bullet.text for passage in scene.resume.achievements())
        new = [term for term in named_terms(text, scene) if intent != "term" or not contains_phrase(bullets, term)]
        asked, span = [term for term in new if fold(term) in map(fold, scene.terms)], argument(text, intent)
        for term in () if intent == "stress" else asked or new:
            is_part_of_it = contains_phrase(span, term) and length_in_words(span) <= length_in_words(term) + 1
            return span if is_part_of_it and (span.isascii() or not asked) else term
    return argument(text, intent).removeprefix("我" if intent == "fact" else "")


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


def _on_item(step: Step, scene: Scene, call: ToolCall, text: str | None = None) -> Step:
    """The call, on the item that the text describes or else refers back to."""
    text = step.text if text is None else text
    bullets_only = call.tool not in ("hide", "show", "move")
    finder = Finder(scene.resume, scene.reading) if call.tool == "show" else scene.finder
    described = description(text, step.intent)
    items = finder.find(text, described, bullets_only=bullets_only)
    found = [item.id for item in items]
    is_vague = bool(described) and all(isinstance(item, Bullet) and not shares_a_word(text, item) for item in items)
    if call.tool == "move" and items and isinstance(items[0], Entry) and WORDS.pattern("within_a_job").search(text):
        items = finder.find(text, described, bullets_only=True) or items
        found = [item.id for item in items]
    known = [scene.selected_id, scene.last_id][:: 1 if WORDS.pattern("this").search(text) else -1]
    known = [item_id for item_id in known if item_id in places(scene.resume)]
    step = step._replace(is_vague=is_vague, fit=-SOME_FIT / 3 if is_vague else SOME_FIT)
    says_it = WORDS.pattern("pronoun").search(text) and len(words(described)) < 2
    if known and (not (found or described) or (is_vague and says_it)):
        return step._replace(calls=(call.replace(item_id=known[0]),), is_vague=True)
    if not found and described:
        return step._replace(problem=tr("I cannot find that in the resume. Use a few of its own words, or click it."))
    if not found:
        return step._replace(problem=tr("Which bullet? Describe it, or click it in the editor."))
    calls = tuple(call.replace(item_id=item_id) for item_id in found)
    return step.meaning(calls)


def _on_each_item(step: Step, scene: Scene) -> Step:
    """“Drop the chalkboard and the contest” names two items, and “the sets and lighting one” names one."""
    call = ToolCall(tool="condense" if step.intent == "shorten" else step.intent)
    bullets = [passage.bullet for passage in scene.resume.visible().achievements()]
    calls: list[ToolCall] = []
    for part in WORDS.pattern("list_joint").split(step.text):
        nearest = scene.finder.ranked(description(part, step.intent), bullets)[:1]
        if nearest and nearest[0].shared >= 1 and WORDS.pattern("listed_item").search(part):
            calls += _on_item(step, scene, call, part).calls
    return step._replace(calls=tuple(dict.fromkeys(calls))) if len(set(calls)) > 1 else _on_item(step, scene, call)


def _shorten(step: Step, scene: Scene) -> Step:
    """Asked again, it goes on from the wording that is waiting."""
    step = _on_each_item(step, scene)
    waiting = {card.item_id: card.after for card in scene.cards if card.kind == "shorten"}
    return step._replace(calls=tuple(c.replace(text=waiting.get(c.item_id or "", "")) for c in step.calls))


def _move(step: Step, scene: Scene) -> Step:
    text, patterns = _without_contrast(step.text, "move"), WORDS.patterns("places")
    for place in ("before", "after"):
        if mark := patterns[place].search(text):
            verb = WORDS.pattern("moving_to").search(text)
            moved, anchor = (
                (text[: verb.start()], text[verb.end() : mark.start()])
                if verb
                else (text[: mark.start()], text[mark.end() :])
            )
            beside = _on_item(step, scene, ToolCall(tool="move"), anchor).calls
            if (
                beside
                and (
                    moving := _on_item(
                        step, scene, ToolCall(tool="move", place=place, anchor_id=beside[0].item_id), moved
                    )
                ).calls
            ):
                parents = {places(scene.resume)[call.item_id or ""].parent_id for call in (*beside, *moving.calls)}
                if len(parents) == 1 and beside[0].item_id != moving.calls[0].item_id:
                    return moving
    # "It is buried at the bottom, so move it up": the last word on the matter counts.
    said = sorted((found.end(), place) for place in ("first", "last") for found in patterns[place].finditer(text))
    is_last = bool(said) and said[-1][1] == "last"
    is_refusal = text == step.text and WORDS.pattern("contrast").search(text) is not None
    return _on_item(step, scene, ToolCall(tool="move", place="last" if is_last != is_refusal else "first"), text)


def _without_contrast(text: str, intent: str) -> str:
    """“Don't open with the tills, lead with hiring” is about hiring."""
    clauses = WORDS.pattern("clause_end").split(text)
    wanted = ", ".join(_before_contrast(clause) for clause in clauses)
    return wanted if wanted != ", ".join(clauses) and description(wanted, intent) else text


def _before_contrast(clause: str) -> str:
    found = WORDS.pattern("contrast").search(clause)
    return clause if not found else clause[: found.start()] if found["rest"] else ""


def _fact(step: Step, scene: Scene) -> Step:
    job = scene.finder.job(without(step.text, step.argument)) or scene.finder.job(step.text)
    entry = job.entry if job else next(iter(scene.finder.jobs()), None)
    if entry is None:
        return step._replace(problem=tr("Add the job or project in the editor first, and I will put this under it."))
    if len(words(step.argument)) < 2:
        return step._replace(problem=tr("What did you do? For example: “add that I trained 8 new hires”."))
    bullets = [passage.bullet for passage in scene.resume.achievements()]
    told = content_stems(step.argument)
    retells = max((len(set(told) & set(content_stems(bullet.text))) for bullet in bullets), default=0) >= max(
        2, len(told) / 2
    )
    is_a_deed = is_past(words(step.argument)[0]) or (has_han(step.argument) and "过" in step.argument[:5])
    fit = SOME_FIT * (is_a_deed + bool(job and find_numbers(step.argument)) - 2 * retells)
    return step._replace(calls=(ToolCall(tool="add_fact", item_id=entry.id, text=step.argument),), fit=fit)


def _skill(step: Step, scene: Scene) -> Step:
    listed = "\n".join(passage.bullet.text for passage in scene.resume.visible().passages("skills"))
    names = [name.strip() for name in WORDS.pattern("list_joint").split(step.argument) if name.strip()]
    known = [m.printed for m in scene.lexicon.find(step.text) if m.term.category in ("tool", "licence", "language")]
    known = [name for name in known if not contains_phrase(listed, name)]
    if known and not (
        any(contains_phrase(step.argument, name) for name in known)
        and length_in_words(step.argument) <= 2 * len(names) + 1
    ):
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
    found = _on_item(step, scene, call, rest)
    if found.is_vague or not found.calls:
        found = with_term if (with_term := _on_item(step, scene, call, step.text)).calls and not found.calls else found
    is_known = scene.lexicon.lookup(step.argument) or quotation(step.text)
    return found._replace(fit=found.fit / 2 + SOME_FIT * (1.5 if _is_asked(step, scene) else 0.5 if is_known else -1))


def _stress(step: Step, _scene: Scene) -> Step:
    if not step.argument:
        return step._replace(problem=tr("What shall I stress? For example: “emphasize leadership”."))
    return step._replace(calls=(ToolCall(tool="stress", text=step.argument),))


def _summary(step: Step, _scene: Scene) -> Step:
    call = ToolCall(tool="summary_to_wish", text=step.argument) if step.argument else ToolCall(tool="summary")
    return step._replace(calls=(call,))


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
    **dict.fromkeys(("hide", "show", "rewrite", "expand"), _on_each_item),
    "contact": _contact,
    "shorten": _shorten,
    "move": _move,
    "correct": correct,
    "fact": _fact,
    "skill": _skill,
    "term": _term,
    "stress": _stress,
    "summary": _summary,
}
