"""A read-through with no posting: weak bullets are improved, and what the resume lacks is pointed out."""

from collections import Counter
from collections.abc import Iterator

from desktop.agent.context import TailoringContext
from desktop.agent.evidence import has_result
from desktop.agent.proposal import Notice, Result
from desktop.agent.tasks.answers import question_about
from desktop.agent.tasks.rewrite import rewrite_weak_bullets
from desktop.agent.tasks.wording import by_rules, revise_all
from desktop.analysis.writing.weakness import weaknesses
from desktop.domain.resume import SectionKind
from desktop.runtime.i18n import mark, tr
from desktop.text.emphasis import plain

_MOST_QUESTIONS = 3
_MOST_BULLETS = 8
_MOST_SAME_OPENERS = 3
_IF_MISSING: dict[tuple[SectionKind, ...], str] = {
    ("work", "projects"): mark("There is no experience. Add a job, an internship or a project."),
    ("education",): mark("There is no Education section. Add your highest degree or training."),
    ("skills",): mark("There is no Skills section. Recruiters search for the tools that you know."),
    ("summary",): mark("There is no summary. “Write a summary” makes one from your bullets."),
}


def improve(context: TailoringContext) -> Iterator[Result]:
    yield from revise_all(context)
    yield from map(Notice, _findings(context))
    settled = {fact.term for fact in context.recall.facts}
    bare = [p for p in context.achievements if not has_result(p.bullet.text) and plain(p.bullet.text) not in settled]
    yield from map(question_about, bare[:_MOST_QUESTIONS])
    yield from rewrite_weak_bullets(context)


def _findings(context: TailoringContext) -> Iterator[str]:
    contact = context.resume.contact
    if not (contact.email and contact.phone):
        yield tr("Give both an email address and a phone number.")
    for kinds, finding in _IF_MISSING.items():
        if not any(entry.label or entry.bullets for entry in context.visible.entries(*kinds)):
            yield tr(finding)
    for entry in context.visible.entries("work"):
        if not (entry.start or entry.end or entry.date_text):
            yield tr("{entry} has no dates.", entry=entry.label)
        if not entry.bullets:
            yield tr("{entry} has no bullets. Say what you did there.", entry=entry.label)
        elif len(entry.bullets) > _MOST_BULLETS:
            yield tr("{entry} has {count} bullets. Hide the weakest.", entry=entry.label, count=len(entry.bullets))
    texts = [plain(by_rules(context, passage)) for passage in context.achievements]
    for opener, count in Counter(text.split()[0] for text in texts if text.split()).most_common(1):
        if count > _MOST_SAME_OPENERS:
            yield tr("{count} bullets open with “{word}”. Vary them.", count=count, word=opener)
    for text in (*texts, *(passage.bullet.text for passage in context.visible.passages("summary"))):
        yield from (weakness.message for weakness in weaknesses(text) if weakness.code == "cliche")
