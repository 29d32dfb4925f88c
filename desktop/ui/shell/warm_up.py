"""Loads what the pages will need on a background thread, so that no click has to wait for an import."""

import importlib

from desktop.runtime.tasks import CancelToken
from desktop.services.startup import Services

# Chroma, LangGraph, OCR and the model are not here: they load when first used, off the main thread.
_MODULES = (
    "desktop.services.carrying_back",
    "desktop.services.chat",
    "desktop.services.imports",
    "desktop.services.mentor",
    "desktop.services.screening",
    "desktop.ui.pages.import_check.page",
    "desktop.ui.pages.models.offer",
    "desktop.ui.pages.tailor.page",
    "desktop.ui.pages.tailor.header",
    "desktop.ui.pages.tailor.editor.panel",
    "desktop.ui.pages.tailor.posting.panel",
    "desktop.ui.pages.tailor.strategy_notice",
    "desktop.ui.pages.tailor.suggestions.panel",
    "desktop.ui.pages.versions.carry",
    "desktop.ui.pages.matching.panel",
    "desktop.services.applications",
    "desktop.services.letters",
    "desktop.exporters.file_names",
    "desktop.ui.pages.tailor.export.dialog",
    "desktop.ui.pages.versions.page",
    "desktop.ui.pages.jobs.page",
)


def warm_up(services: Services, cancel: CancelToken) -> None:
    for name in _MODULES:
        cancel.check()
        importlib.import_module(name)
    services.postings.lexicon()
    _load_pdf_fonts()


def _load_pdf_fonts() -> None:
    from desktop.domain.resume import Contact, Resume
    from desktop.exporters.pdf import render_pdf

    render_pdf(Resume(contact=Contact(name="A", email="a@example.com")))
