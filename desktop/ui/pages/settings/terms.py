"""The Terms tab: look a term up in the lexicon, and add the ones that it lacks."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QLineEdit

from desktop.analysis.lexicon import Term
from desktop.domain.posting import OwnTerm, TermCategory
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import mark, series, tr
from desktop.services.postings import PostingService
from desktop.text.normalize import fold
from desktop.text.splitting import split_list
from desktop.ui.theme import GRID
from desktop.ui.widgets.basics import button, clear, column, icon_button, label, row
from desktop.ui.widgets.choices import Choice
from desktop.ui.widgets.containers import Card, ScrollColumn
from desktop.ui.widgets.refresh import Refresher
from desktop.ui.workspace import Workspace

_CATEGORIES: dict[TermCategory, str] = {
    "skill": mark("Skill"),
    "tool": mark("Tool or product"),
    "licence": mark("Licence"),
    "language": mark("Language"),
    "soft": mark("Soft skill"),
}
_MOST_RESULTS = 12


class TermsTab(ScrollColumn):
    def __init__(self, workspace: Workspace, postings: PostingService) -> None:
        super().__init__(margin=GRID * 3)
        self._workspace = workspace
        self._postings = postings
        self._editing = ""
        self.name = _field(tr("Term"), tr("For example: Kardex"))
        self.aliases = _field(tr("Other names"), tr("Acronyms and translations, with commas between"))
        self.implies = _field(tr("It also shows"), tr("Known terms that using it proves, with commas between"))
        self.category = Choice(tr("Kind of term"), _CATEGORIES, "skill")
        self.save_button = button(tr("Save term"), self._save, "primary")
        self.search = _field(tr("Search the known terms"), tr("Search the known terms"))
        self.search.textChanged.connect(self._list_results)
        self._own, self._results = column(), column()
        form = QFormLayout()
        for field in (self.name, self.aliases, self.implies, self.category):
            form.addRow(label(field.accessibleName(), tone="muted", wrap=False), field)
        for line in (self.name, self.aliases, self.implies):
            line.returnPressed.connect(self._save)
        advice = tr("Postings and resumes are read with these terms. Add the ones that your trade uses.")
        self.body.addLayout(
            column(
                label(tr("Your terms"), "heading"),
                label(advice, tone="muted"),
                Card(form, row(self.save_button, button(tr("Clear"), self._empty_form, "quiet"), None)),
                self._own,
                label(tr("Known terms"), "heading"),
                self.search,
                self._results,
            )
        )
        Refresher(self, workspace, self._list_own, "postings")

    def edit(self, term: OwnTerm) -> None:
        self._editing = term.name
        self.name.setText(term.name)
        self.aliases.setText(series(term.aliases))
        self.implies.setText(series(term.implies))
        self.category.choose(term.category)
        self.aliases.setFocus()
        self.ensureWidgetVisible(self.name)

    def remove(self, term: OwnTerm) -> None:
        self._postings.remove_term(term.name)
        undo = (tr("Undo"), partial(self._postings.save_term, term))
        self._workspace.notify(tr("Removed “{name}”.", name=term.name), undo)

    def _empty_form(self) -> None:
        self.edit(OwnTerm(name=""))
        self.name.setFocus()

    def _save(self) -> None:
        term = OwnTerm(
            name=self.name.text().strip(),
            aliases=split_list(self.aliases.text()),
            category=self.category.currentData(),
            implies=split_list(self.implies.text()),
        )
        try:
            self._postings.save_term(term, replacing=self._editing)
        except UserError as error:
            self._workspace.fail(error)
        else:
            self._empty_form()

    def _list_own(self) -> None:
        clear(self._own)
        for term in self._postings.own_terms():
            self._own.addLayout(
                row(
                    label(_describe(term)),
                    icon_button("pencil-outline", tr("Correct “{name}”", name=term.name), partial(self.edit, term)),
                    icon_button("close", tr("Remove “{name}”", name=term.name), partial(self.remove, term)),
                )
            )
        self._list_results()

    def _list_results(self) -> None:
        clear(self._results)
        terms, wanted = self._postings.lexicon().terms, fold(self.search.text().strip())
        found = [term for term in terms if any(wanted in fold(spelling) for spelling in term.spellings)]
        self._results.addWidget(label(tr("Terms found: {count}", count=f"{len(found):,}"), "small", "muted"))
        own = {term.name.casefold(): term for term in self._postings.own_terms()}
        for term in sorted(found, key=lambda term: len(term.name))[: _MOST_RESULTS if wanted else 0]:
            addition = own.get(term.name.casefold(), OwnTerm(name=term.name, category=term.category))
            extend = icon_button("plus", tr("Add a name to “{name}”", name=term.name), partial(self.edit, addition))
            self._results.addLayout(row(label(_describe(term)), extend))


def _field(name: str, hint: str) -> QLineEdit:
    made = QLineEdit(placeholderText=hint)
    made.setAccessibleName(name)
    return made


def _describe(term: Term | OwnTerm) -> str:
    names = " · ".join((term.name, *term.aliases))
    return tr("{names} (shows {implied})", names=names, implied=series(term.implies)) if term.implies else names
