"""Which of the user's role types, industries and companies a posting belongs to."""

from collections.abc import Iterable

from desktop.domain.posting import Posting
from desktop.domain.recall import Strategy
from desktop.domain.settings.strategy import Employer, RoleType, StrategySettings
from desktop.runtime.i18n import tr
from desktop.text.tokens import contains_phrase


def strategy_for(posting: Posting, settings: StrategySettings) -> Strategy:
    title = posting.title or posting.text.strip().partition("\n")[0]
    roles = [role for role in settings.role_types if names_any(title, (role.name, *role.titles))]
    # What was said of one company is more exact than what was said of its industry.
    employers = sorted((e for e in settings.employers if _applies(e, posting)), key=lambda e: e.kind != "company")
    favoured = [employer for employer in employers if employer.stance == "favour"]
    choosers: list[Employer | RoleType] = [*favoured, *roles]
    return Strategy(
        names=tuple(chooser.name for chooser in choosers),
        skills=tuple(dict.fromkeys(skill for role in roles for skill in role.skills)),
        projects=tuple(dict.fromkeys(project for role in roles for project in role.projects)),
        scenario=next((chooser.scenario for chooser in choosers if chooser.scenario), ""),
        template=next((employer.template for employer in favoured if employer.template), ""),
        warnings=tuple(
            tr("This posting matches “{name}”, which is on your list to avoid.", name=employer.name)
            for employer in employers
            if employer.stance == "avoid"
        ),
    )


def names_any(text: str, names: Iterable[str]) -> bool:
    """Whole words only, whatever their case, width or accents."""
    return any(contains_phrase(_spaced(text), _spaced(name)) for name in names)


def _applies(employer: Employer, posting: Posting) -> bool:
    where = posting.company if employer.kind == "company" and posting.company else f"{posting.company} {posting.text}"
    return names_any(where, (employer.name, *employer.words))


def _spaced(text: str) -> str:
    return " ".join(text.replace("-", " ").split())
