"""The prep sheet: the questions with the user's answers, the requirements, and what to ask in return."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from desktop.agent.dossier import Dossier
from desktop.agent.phrasebook import book, fill
from desktop.domain.interview import Practice
from desktop.exporters.document import Block, Bullets, Document, Heading, Paragraph, Table


def prep_sheet(dossier: Dossier, practices: Sequence[Practice]) -> Document:
    words = book("words", dossier.language)["sheet"]
    blocks: list[Block] = []
    for level, group in groupby(enumerate(practices, 1), key=lambda numbered: numbered[1].question.level):
        blocks.append(Heading(words["levels"][level]))
        for number, practice in group:
            blocks += [Heading(f"{number}. {practice.question.text}", 2), *_under_question(practice, dossier)]
    rows = tuple(
        (match.label, match.evidence[0].text if match.evidence else words["no_evidence"])
        for match in dossier.requirements
        if match.requirement.terms
    )
    if rows:
        blocks += [Heading(words["requirements"]), Table(tuple(words["columns"]), rows)]
    blocks += [Heading(words["yours"]), Bullets(_to_ask(dossier))]
    label = book("words", dossier.language)["comma"].join(filter(None, (dossier.company, dossier.role)))
    return Document(fill(words["title"], label=label), tuple(blocks))


def _under_question(practice: Practice, dossier: Dossier) -> Iterator[Block]:
    words, question = book("words", dossier.language)["sheet"], practice.question
    yield Paragraph("\n".join((fill(words["why"], text=question.why), fill(words["advice"], text=question.advice))))
    yield Bullets(tuple(fill(words["evidence"], text=e.text, where=e.where) for e in question.evidence))
    for part, text in practice.answer.parts.items():
        name = words["parts"][part] if question.wants_story else words["answer"]
        yield Paragraph(fill(words["part"], name=name, text=text))


def _to_ask(dossier: Dossier) -> tuple[str, ...]:
    def first_term(status: str) -> str:
        skills = (m for m in dossier.requirements if m.requirement.category == "skill" and m.requirement.kind != "soft")
        terms = [m.term or m.requirement.terms[0] for m in skills if m.status == status and m.requirement.terms]
        return dossier.in_sentence(terms[0]) if terms else ""

    values = {"role": dossier.role, "strong": first_term("shown"), "weak": first_term("missing")}
    templates = book("words", dossier.language)["sheet"]["to_ask"]
    return tuple(filter(None, (fill(template, **values) for template in templates)))
