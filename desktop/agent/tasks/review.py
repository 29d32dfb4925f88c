"""A read-through with no posting: what is missing from the resume as a whole."""

from collections import Counter
from collections.abc import Iterator

from desktop.agent.desk import Desk
from desktop.agent.tasks.expand import lacks_result, question_about
from desktop.agent.tasks.wording import by_rules
from desktop.analysis.writing.weakness import weaknesses
from desktop.domain.text import plain
from desktop.runtime.i18n import tr

_MOST_QUESTIONS = 3
_MOST_BULLETS = 8
_MOST_SAME_OPENERS = 3


def inspect(desk: Desk) -> None:
    for finding in _findings(desk):
        desk.journal.notify(finding)
    settled = {fact.term for fact in desk.recall.facts}
    bare = [p for p in desk.achievements if lacks_result(p.bullet.text) and plain(p.bullet.text) not in settled]
    for passage in bare[:_MOST_QUESTIONS]:
        desk.journal.ask(question_about(passage))


def _findings(desk: Desk) -> Iterator[str]:
    contact = desk.resume.contact
    if not (contact.email and contact.phone):
        yield tr("Give both an email address and a phone number.")
    for entry in desk.visible.entries("work"):
        if not (entry.start or entry.end or entry.date_text):
            yield tr("{entry} has no dates.", entry=entry.label)
        if not entry.bullets:
            yield tr("{entry} has no bullets. Say what you did there.", entry=entry.label)
        elif len(entry.bullets) > _MOST_BULLETS:
            yield tr("{entry} has {count} bullets. Hide the weakest.", entry=entry.label, count=len(entry.bullets))
    texts = [plain(by_rules(desk, passage)) for passage in desk.achievements]
    for opener, count in Counter(text.split()[0] for text in texts if text.split()).most_common(1):
        if count > _MOST_SAME_OPENERS:
            yield tr("{count} bullets open with “{word}”. Vary them.", count=count, word=opener)
    for text in (*texts, *(passage.bullet.text for passage in desk.visible.passages("summary"))):
        yield from (weakness.message for weakness in weaknesses(text) if weakness.code == "cliche")
