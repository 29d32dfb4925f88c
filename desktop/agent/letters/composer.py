"""The sentences of a letter or a form answer: frames from resources/prepare around the user's stories."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from desktop.agent.dossier import Dossier, Story, plain_title
from desktop.agent.evidence import says
from desktop.agent.letters.argument import Point
from desktop.agent.letters.background import credentials, standing
from desktop.agent.letters.telling import Telling, by_rule
from desktop.agent.phrasebook import book, fill, joined, with_article
from desktop.analysis.writing.banned import banned_in
from desktop.domain.letter import Claim, Tone
from desktop.domain.resume import Entry

Retell = Callable[[Story, int], Telling | None]

_SURE_ENOUGH = 0.8  # to name a need in passing


@dataclass
class Composer:
    dossier: Dossier
    retell: Retell = lambda _story, _take: None
    avoided: Sequence[str] = ()
    tone: Tone = "formal"
    take: int = 0  # which of each frame's wordings
    claims: list[Claim] = field(default_factory=list)

    def say(self, frame: str, turn: int = 0, /, **values: str) -> str:
        """`turn` keeps a frame that comes twice from reading the same."""
        dossier, frames = self.dossier, book("letters", self.dossier.language)
        is_relaxed = self.tone == "conversational"
        found = frames["conversational"].get(frame, frames[frame]) if is_relaxed else frames[frame]
        templates = [found] if isinstance(found, str) else found
        for pattern, contracted in frames.replacements("contractions") if is_relaxed else ():
            templates = [pattern.sub(contracted, template) for template in templates]
        role = plain_title(dossier.role)
        job = {"company": dossier.company, "role": dossier.role, "short_role": role, "a_role": with_article(role)}
        values |= {**job, "position": fill(frames["position"], **job), "name": dossier.resume.contact.name}
        welcome = [template for template in templates if not banned_in(template, self.avoided)]
        return fill(welcome, self.take + turn, **values) or fill(templates, self.take + turn, **values)

    def join(self, *sentences: str) -> str:
        return joined(sentences, self.dossier.language)

    def standing(self) -> str:
        claim = standing(self.dossier, self.take)
        self.claims += filter(None, [claim])
        return claim.text if claim else ""

    def credentials(self) -> str:
        claims = list(credentials(self.dossier))
        self.claims += claims
        return self.join(*(claim.text for claim in claims))

    def needs(self, leads: Sequence[Point]) -> str:
        """What the employer needs, and who the user is."""
        named = [point for point in leads if point.term][:2]
        values = {
            prefix + name: value
            for prefix, point in zip(("", "second_"), named, strict=False)
            for name, value in (
                ("term", point.term),
                ("duty", "" if banned_in(point.duty, self.avoided) else point.duty),
            )
        }
        them = book("letters", self.dossier.language)["them"][len(named) - 1] if named else ""
        return self.join(self.say("needs", **values), self.say("prepared", standing=self.standing(), them=them))

    def examples(self, points: Sequence[Point], number: int, before: Entry | None = None) -> str:
        """The paragraph of that number, from 0. `before` is the job that the paragraph above it told of."""
        lead, *others = points
        frame = "first_example" if not number else "same_job_example" if lead.story.entry == before else "next_example"
        if frame == "same_job_example" and says(lead.story.text, lead.term):
            lead = lead._replace(term="")
        sentences = [self.example(frame, lead, max(0, number - 1))]
        for point in others:
            # Naming a need adds nothing if the story says it, and in every paragraph it would read as a list.
            is_named = number % 2 == 0 and point.confidence >= _SURE_ENOUGH and not says(point.story.text, point.term)
            term = point.term if is_named else ""
            sentences.append(self.example("support", point._replace(term=term), number, by_model=False))
        return self.join(*sentences)

    def example(
        self,
        frame: str,
        point: Point,
        turn: int = 0,
        *,
        by_model: bool = True,
        is_introduced: bool = True,
    ) -> str:
        story, dossier = point.story, self.dossier
        retold = self.retell(story, self.take) if by_model else None
        telling = retold or by_rule(story, dossier, self.take + turn, in_one_sentence=frame == "greeting.example")
        self.claims.append(Claim(text=telling.text, evidence=story.evidence, model=telling.model))
        is_current = story.entry.current and story.entry in dossier.jobs[:1] and not dossier.is_starting_out
        ending = "_current" if is_current and is_introduced else ""
        title = "" if story.in_project else plain_title(story.entry.title)
        kind = book("letters", dossier.language)["kinds"]["project" if story.in_project else "job"]
        where = {"employer": story.employer, "project": story.project, "title": title, "a_title": with_article(title)}
        place, at = (self.say(name + ending, **where) for name in ("place", "at"))
        values = {"place": place, "at": at, "At": at[:1].upper() + at[1:], "kind": kind}
        return self.say(frame, turn, term=point.term, story=telling.text, **values)

    def move(self, leads: Sequence[Point]) -> str:
        """Why this job: only what follows from applying for it. Feelings about the employer are the user's to add."""
        if not (leads and self.dossier.role):
            return ""
        if not self.dossier.is_changing_trade:
            return self.say("move.starting" if self.dossier.is_starting_out else "move.staying")
        return self.say("move.changing" if any(point.term for point in leads) else "move.unproven")
