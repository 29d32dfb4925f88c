"""A fictional bookkeeper, a posting for her, and short ways to run the agent on them."""

from types import SimpleNamespace

from desktop.analysis.match.estimates import Candidate, Estimates
from desktop.domain.resume import Bullet, Contact, Entry, Resume, Section
from desktop.domain.run import ToolCall
from tests.support.scripted_model import ScriptedModel

WEAK = "Responsible for writing reports that were used by 4 managers"
BETTER = "Wrote reports used by 4 managers"
HELPED = "Was involved in moving the ledger to Postgres"
STRONG = "Cut invoice errors from 12 a month to 3 with checks in Python"
IRRELEVANT = "Watered the office ferns"

POSTING = """Data Analyst
Heron Foods

Requirements
- Strong Python
- Experience with PostgreSQL
- Experience with Kafka
- Experience with Tableau
"""


def bullets(*texts):
    return tuple(Bullet(text=text) for text in texts)


def resume_with(*texts, language="en", summary=""):
    texts = texts or (IRRELEVANT, WEAK, HELPED, STRONG)
    job = Entry(title="Analyst", organization="Pellam Mills", start="2020-01", current=True, bullets=bullets(*texts))
    earlier = Entry(
        title="Clerk",
        organization="Rowe Timber",
        start="2017-02",
        end="2019-12",
        bullets=bullets("Reconciled 14 bank accounts each month and prepared the schedules for 2 annual audits"),
    )
    sections = (
        *((Section(kind="summary", title="Summary", entries=(Entry(bullets=bullets(summary)),)),) if summary else ()),
        Section(kind="work", title="Experience", entries=(job, earlier)),
        Section(kind="skills", title="Skills", entries=(Entry(bullets=bullets("Word", "PHP", "Python", "Tableau")),)),
    )
    contact = Contact(name="Odile Marsh", email="odile@example.com", phone="(555) 010-4477")
    return Resume(language=language, contact=contact, sections=sections)


def draft_for(services, resume=None, posting=POSTING):
    base = services.drafts.create(resume or resume_with(), "Odile")
    if posting is None:
        return base
    return services.drafts.for_posting(base.id, services.postings.add(services.postings.parse(posting)))


def use_model(services, replies, **options):
    """`replies` may be a dict by the start of the passage; any other passage comes back unchanged."""

    def look_up(request):
        passage = request.messages[-1].content
        return next((reply for start, reply in replies.items() if passage.startswith(start)), passage)

    model = ScriptedModel(look_up if isinstance(replies, dict) else replies, **options)
    services.models.for_task = lambda task, choice=None: model
    return model


def run_tool(services, draft, tool="tailor", **arguments):
    run = services.runs.start(draft.id, (ToolCall(tool=tool, **arguments),), always=True)
    assert services.runs.wait(60)
    return services.tailoring.outcome(run.id)


def card_on(outcome, before):
    return next((card for card in outcome.suggestions if card.before == before and card.is_wording), None)


def id_of(draft, text):
    return next(passage.bullet.id for passage in draft.resume.passages() if passage.bullet.text == text)


def texts_of(services, draft):
    return [passage.bullet.text for passage in services.drafts.get(draft.id).resume.visible().passages()]


def use_links(services, sure=None, likely=None, idle=()):
    """Stands in for the reading models. `sure` and `likely` give, by term, the bullet that shows it."""
    sure, likely = sure or {}, likely or {}

    def estimate(comparison):
        def candidates(term):
            wanted = ((sure.get(term), 0.95, True), (likely.get(term), 0.4, False))
            return [Candidate(comparison.bullets.index(b), *rest) for b, *rest in wanted if b in comparison.bullets]

        closeness = [0.05 if bullet in idle else 0.6 for bullet in comparison.bullets]
        return Estimates([candidates(ask.term) for ask in comparison.asks], closeness)

    services.matching._link_estimates = lambda: SimpleNamespace(estimate=estimate, stored=estimate, failure="")
