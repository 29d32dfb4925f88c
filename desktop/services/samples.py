"""The sample resume and posting, for a first look at the app."""

from desktop.domain.draft import Draft
from desktop.runtime.i18n import interface_language, tr
from desktop.runtime.paths import resource
from desktop.services.startup import Services

_FILES = {
    "en": ("hotel-supervisor.txt", "support-lead-posting.txt"),
    "zh": ("hotel-supervisor-zh.txt", "support-lead-posting-zh.txt"),
}


def open_sample(services: Services) -> Draft:
    """The sample's copy for its posting, in the language of the window. Both are stored once."""
    files = _FILES.get(interface_language(), _FILES["en"])
    resume_text, posting_text = (resource("samples", name).read_text("utf-8") for name in files)
    resume, posting = services.imports.read_pasted(resume_text).resume, services.postings.parse(posting_text)
    drafts, name = services.drafts, tr("Sample resume")
    with services.database.transaction():
        stored = (info.id for info in drafts.all() if (info.kind, info.name) == ("base", name))
        base_id = next(stored, None) or drafts.create(resume, name).id
        return drafts.for_posting(base_id, services.postings.add(posting))
