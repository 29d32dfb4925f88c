"""Saying in the posting's term what a bullet already shows. The prompt holds one bullet and one term."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from desktop.agent.context import TailoringContext
from desktop.agent.evidence import Proof, says
from desktop.agent.prompts import phrase
from desktop.agent.proposal import Grounds, ModelWording, Proposal
from desktop.agent.tasks.manner import in_the_manner_of, is_ongoing, is_shared, what_is_lost
from desktop.agent.tasks.openings import as_part_of, in_tense, is_activity, labelled, opened_with, postings_opening
from desktop.agent.tasks.rejoining import Rejoining, has_second_verb
from desktop.agent.tasks.term_edits import repeats, why_unnatural
from desktop.agent.tasks.wording import by_rules, card_for, typed_wording
from desktop.agent.writer import Order
from desktop.analysis.writing.revision import Revision
from desktop.analysis.writing.weakness import tells_an_outcome
from desktop.domain.suggestion import Question
from desktop.runtime.i18n import tr
from desktop.text.emphasis import plain
from desktop.text.language import has_han, language_of
from desktop.text.splitting import split_sentences
from desktop.text.tokens import contains_phrase, content_stems, words

MOST_REWORDED = 7  # each costs the model several seconds


def terms_to_use(context: TailoringContext) -> list[Proof]:
    """The weightiest terms that bullets show and none says, one for a bullet. Tools go to the skills instead."""
    texts = [by_rules(context, p) for p in context.achievements if context.evidence.proofs(p.bullet.id)]
    free = {p.bullet.id for p in context.achievements if not typed_wording(context, p.bullet)}
    chosen: dict[str, Proof] = {}
    for proof in context.evidence.skills_shown:
        term, bullet_id = proof.link.term, proof.link.item_id
        # One Chinese word, such as 接待, is too general to open a bullet.
        fits = not proof.requirement.named and (
            not has_han(term) or (context.resume.language == "zh" and len(term) > 2)
        )
        # A model bends a bullet toward an incidental term. In Chinese the term only goes in front.
        fits = fits and not (proof.link.is_incidental and context.resume.language == "en")
        if fits and bullet_id in free and not any(says(text, term) for text in texts):
            chosen.setdefault(bullet_id, proof)
    return list(chosen.values())[:MOST_REWORDED]


def use_posting_terms(context: TailoringContext) -> Iterator[Proposal]:
    proofs = terms_to_use(context)
    patterns = _Patterns(len(proofs))
    for proof in proofs:
        rewording = _Rewording(context, proof, patterns)
        accepted = (own.text for own in context.recall.wordings_of(rewording.passage.bullet.text))
        if known := next((text for text in accepted if says(text, proof.link.term)), None):
            card = rewording.proposal(known).card
            memory = tr("You accepted this wording for another posting.")
            yield Proposal(card.replace(memories=(memory,)), Grounds(original=known))
        else:
            yield from map(rewording.proposal, rewording.by_rule())
            yield from rewording.by_model()


def ask_about_link(
    context: TailoringContext, proof: Proof, question: Question, *, by_model: bool
) -> Iterator[Proposal]:
    """The question comes with the line that a yes applies."""
    rewording = _Rewording(context, proof, _Patterns(1))
    lines = rewording.by_rule()
    ruled = map(rewording.proposal, (labelled(proof.link.term, rewording.ruled), *lines))
    written = rewording.by_model() if by_model and not lines else ()
    return (replace(proposal, question=question) for proposal in (*ruled, *written))


def with_term(context: TailoringContext, proof: Proof) -> Iterator[Proposal]:
    """Every wording of one bullet with one term, the best last."""
    rewording = _Rewording(context, proof, _Patterns(1))
    yield from map(rewording.proposal, rewording.by_rule())
    yield from rewording.by_model()


class _Patterns:
    """Keeps any one turn of phrase to a third of the reworded bullets."""

    def __init__(self, bullets: int) -> None:
        self._most = max(1, bullets // 3)
        self._used: Counter[str] = Counter()

    def take(self, pattern: str) -> bool:
        self._used[pattern] += 1
        return self._used[pattern] <= self._most


class _Rewording:
    """One term into one bullet."""

    def __init__(self, context: TailoringContext, proof: Proof, patterns: _Patterns) -> None:
        self._context, self._proof, self._patterns, self._term = context, proof, patterns, proof.link.term
        self.passage = context.passages[proof.link.item_id]
        self.ruled = by_rules(context, self.passage)
        self._text = " ".join(plain(self.ruled).split())
        self._language = language_of(self._text)
        self._rejoining = Rejoining(self._text, self._term)
        # "Provided in-service training by delivering in-service sessions" would say it twice.
        is_new = not any(contains_phrase(self._text, word) for word in words(self._term) if content_stems(word))
        is_new = is_new and set(content_stems(self._text)[:1]).isdisjoint(content_stems(self._term))
        self._is_new = is_new if self._language == "en" else self._term[-2:] not in self._text
        self._is_activity = is_activity(proof) and self._is_new
        # A bullet that opens with its outcome, as "Raised use to 82%" does, would only be weakened by another opening.
        self._keeps_opening = tells_an_outcome(self._text.partition(" ")[0]) and self._language == "en"
        self._opening = "" if self._keeps_opening else self._postings_opening()
        # A second clause in -ing is hard to read after a comma.
        self._joint = " by " if re.search(r", \w+ing\b", self._text) and patterns.take("by") else ", "

    def proposal(self, text: str) -> Proposal:
        why = tr("Says it in the posting's term, “{term}”.", term=self._term)
        card = card_for(self._context, self.passage.bullet, Revision(text, (why,)), "keyword")
        within = phrase("term.within", "en", before="", term=self._term, after="").strip()
        grounds = Grounds(original=self.ruled, terms=(self._term, *((within,) if within in text else ())))
        return Proposal(card.replace(evidence=(self._proof.asked,)), grounds)

    def by_rule(self) -> list[str]:
        """The best wording comes last, and takes the card unless the guard objects. A thing needs the model."""
        opened = [opened_with(self._opening, self.ruled, self._joint)] if self._opening else []
        if self._language == "zh":
            return [labelled(self._term, self.ruled), *(opened or self._plainly_opened())] if self._is_new else []
        if not self._is_activity or self._keeps_opening:
            return []
        within = as_part_of(self._term, self.ruled)
        if opened and not repeats(self._text, plain(opened[0])):
            return [*filter(None, (within,)), *opened]
        return [within] if within and self._patterns.take("within") else self._plainly_opened()

    def by_model(self) -> Iterator[Proposal]:
        """It goes on from the posting's verb and an activity. Otherwise it picks a verb, or a word to replace."""
        # In Chinese, a clause in front reads better than a small model's edit. Nor can it edit a whole paragraph.
        if self._language == "zh" or len(split_sentences(self._text)) > 1:
            return
        asked = phrase("term.input", self._language, term=self._term, passage=self._text)
        free = Order("rewrite", "term", self._language, asked, until=self._rejoining)
        opened = replace(free, prefill=self._opening) if self._opening else None
        first, second = (opened, None) if opened and self._is_activity else (free, opened)
        yield replace(self.proposal(""), wording=ModelWording(first, self._polish, self._objection, second))

    def _postings_opening(self) -> str:
        opening = postings_opening(self._proof, self._language, self._context.lexicon)
        if is_shared(self._text):
            return self._in_tense(phrase("term.shared", self._language, term=self._term)) if self._is_activity else ""
        # In Chinese the opening is a clause of its own, so the bullet's first verb would be said twice.
        is_said = self._language == "zh" and self._text.startswith(opening.removesuffix(self._term))
        return self._in_tense(opening) if opening and not is_said and self._patterns.take(words(opening)[0]) else ""

    def _plainly_opened(self) -> list[str]:
        """With a verb that claims nothing."""
        verbs = phrase("term.verbs", self._language).split("|") if self._is_activity else ()
        verb = next((v for v in verbs if not repeats(self._text, f"{v} {self._text}") and self._patterns.take(v)), None)
        opening = self._in_tense(f"{verb}{phrase('space', self._language)}{self._term}")
        return [opened_with(opening, self.ruled, self._joint)] if verb else []

    def _in_tense(self, opening: str) -> str:
        return opening if self._language == "zh" else in_tense(opening, is_past=not is_ongoing(self.passage))

    def _polish(self, reply: str) -> str:
        text = self._rejoining.completed(reply)
        # "Resolved it by calling and paid" needs its "by", or "calling and paid" would seem to belong together.
        joint = " by " if has_second_verb(text) else self._joint
        text = re.sub(rf"(?i)(?<={re.escape(self._term)})(?: by |, )(?!including)(?=\w+ing\b)", joint, text)
        return in_the_manner_of(self._context, self.passage, text)

    def _objection(self, worded: str) -> str:
        verb = words(self._text)[0]
        # An activity may stand for the bullet's verb, but "Displayed feedback from surveys" is not "Coded surveys".
        if self._opening and worded.startswith(self._opening) and not (is_activity(self._proof) or says(worded, verb)):
            return tr("It leaves out {words}.", words=verb)
        return why_unnatural(self._term, self._text, plain(worded)) or what_is_lost(self._context, self._text, worded)
