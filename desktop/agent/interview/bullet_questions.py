"""What an interviewer would ask about the bullets: their figures, the user's own part, and the kind of work."""

import re
from collections import Counter
from collections.abc import Iterator

from desktop.agent.dossier import Dossier, Story
from desktop.agent.first_person import clause, object_of
from desktop.agent.interview.asking import ask
from desktop.agent.phrasebook import book, cue, fill, listed
from desktop.domain.interview import InterviewQuestion, Level
from desktop.text.inflection import lemma
from desktop.text.language import Language, language_of
from desktop.text.numbers import find_figures, has_amount
from desktop.text.tokens import words

_MOST: dict[Level, int] = {"basic": 2, "deep": 5, "challenge": 3}
_STORIES_READ = 12
_AMOUNT = r"[$£€¥]?\d[\d,]*(?:\.\d+)?"
_CHANGES = (
    re.compile(rf"\bfrom ((?:about |over )?{_AMOUNT}[^,;\d]{{0,20}}?) to ((?:under |over )?{_AMOUNT}(?:%|[kKM]\b)?)"),
    re.compile(
        rf"[从由] ?({_AMOUNT} ?[^，。；\d]{{0,4}}?) ?(?:[提缩降减增下上优压]\w?)?"
        rf"[到至为] ?({_AMOUNT} ?[^，。；、\d]{{0,3}})"
    ),
)


def bullet_questions(dossier: Dossier) -> Iterator[InterviewQuestion]:
    """No kind of question comes twice, and no bullet twice in a level."""
    stories = [story for story in dossier.stories if story.printed][:_STORIES_READ]
    offered = [list(_about(dossier, story)) for story in stories]
    used: set[str] = set()
    times_asked: Counter[int] = Counter()
    for level in ("deep", "challenge", "basic"):
        count = 0
        # A bullet that has had its turn gives way to the next few.
        for place in sorted(range(len(stories)), key=lambda place: place + 4 * times_asked[place]):
            fresh = (pair for pair in offered[place] if pair[1].level == level and pair[0] not in used)
            if count < _MOST[level] and (found := next(fresh, None)):
                used.add(found[0])
                times_asked[place] += 1
                count += 1
                yield found[1]


def lead_in(dossier: Dossier, story: Story) -> str:
    """The sentence with which an interviewer would bring the bullet up."""
    said = clause(story.text) if language_of(story.text) == dossier.language else None
    # "I" and "you" take the same verb, except for "was", and the writer's own pronouns would need turning.
    said = re.sub(r"^was\b", "were", said) if said and not re.search(r"\b(?:I|[Mm]y|me|our|we|was)\b", said[3:]) else ""
    return fill(
        book("words", dossier.language)["lead_in"],
        clause=said,
        employer=story.employer,
        project=story.project,
        quote=story.text.rstrip(".。;；"),
    )


def shown_terms(dossier: Dossier, story: Story) -> str:
    terms = dict.fromkeys(dossier.in_sentence(proof.link.term) for proof in story.proofs if proof.link.term)
    return listed(list(terms)[:3], dossier.language)


def _about(dossier: Dossier, story: Story) -> Iterator[tuple[str, InterviewQuestion]]:
    """The most telling first."""
    text, language = story.text, language_of(story.text)
    tools = [mention.printed for mention in dossier.lexicon.find(text) if mention.term.category == "tool"]
    values = {"lead": lead_in(dossier, story), "terms": shown_terms(dossier, story), "tool": tools[-1] if tools else ""}
    kinds = []
    if change := next((found for pattern in _CHANGES if (found := pattern.search(text))), None):
        values |= {"before": change[1].strip(), "after": change[2].strip()}
        kinds += ["change", "change.cause"]
    elif percentage := next((figure for figure in find_figures(text) if figure.unit == "%"), None):
        values["figure"] = percentage.text
        kinds += ["percentage", "change.cause"]
    if cue("shared", language).search(text):
        kinds.append("own_part")
    if theme := _theme(text, language):
        kinds += [theme, f"{theme}.hard"]
    kinds += ["hindsight" if has_amount(text) else "outcome", "obstacle", "walk_through", "plain_words"]
    return ((kind, ask(dossier, kind, text, [story.evidence], **values)) for kind in kinds)


def _theme(text: str, language: Language) -> str | None:
    """The kind of work, by its verb. After one that says little, as in "provided care", the object decides."""
    if language == "en":
        said = clause(text) or ""
        light = cue("light_verbs", "en").match(said)
        found_words = words(object_of(said[light.end() :]) if light else said)
        text = " ".join(lemma(word) for word in ((found_words[-1:] if light else []) + found_words[:1]))
    themes = book("words", language)["themes"]
    found = {theme: hit.start() for theme in themes if (hit := cue(f"themes.{theme}", language).search(text))}
    return min(found, key=found.__getitem__, default=None)
