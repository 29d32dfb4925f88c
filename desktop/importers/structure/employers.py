"""Several roles under one employer's name, or degrees under one school's. Each becomes an entry that has the name."""

from dataclasses import dataclass
from itertools import pairwise, zip_longest

from desktop.domain.resume import SectionKind
from desktop.importers import vocabulary
from desktop.importers.dates import Period
from desktop.importers.phrases import is_organization
from desktop.importers.result import GUESSED, LIKELY
from desktop.importers.structure.asides import Heading
from desktop.importers.structure.grouping import WIDER_GAP, Group
from desktop.importers.structure.roles import Roles
from desktop.importers.vocabulary import WORDS


@dataclass
class EntryParts:
    group: Group
    heading: Heading
    roles: Roles

    @property
    def period(self) -> Period | None:
        return self.heading.periods[0][0] if self.heading.periods else None


def share_employers(entries: list[EntryParts], kind: SectionKind) -> list[EntryParts]:
    kept: list[EntryParts] = []
    lead: EntryParts | None = None
    for entry, following in zip_longest(entries, entries[1:]):
        if lead and (roles := _as_role_under(lead, entry, kind)):
            entry.roles = roles
            _share_place(lead, entry)
        else:
            lead = entry if _opens_with_employer(entry) else None
            if lead and following and _is_bare(entry, kind) and _as_role_under(entry, following, kind):
                following.heading.labelled.setdefault("detail", []).extend(line.whole for line in entry.group.body)
                following.heading.labelled["detail"] += entry.roles.detail + entry.heading.labelled.get("detail", [])
                following.heading.periods = following.heading.periods or entry.heading.periods
                continue
        kept.append(entry)
    # Titles may also be stacked above the one employer and description that they share.
    for below, above in pairwise(reversed(kept)):
        stacked = above.period and not (above.roles.organization or above.group.body or _stands_alone(above))
        if stacked and above.roles.title and below.roles.title and not _opens_with_employer(below):
            above.roles = above.roles._replace(organization=below.roles.organization, confidence=LIKELY)
            _share_place(below, above)
    return kept


def _opens_with_employer(entry: EntryParts) -> bool:
    """An employer that is named after its title covers that title only."""
    title, organization = entry.roles[:2]
    return bool(organization) and (not title or organization[0].comes_before(title[0]))


def _is_bare(entry: EntryParts, kind: SectionKind) -> bool:
    """Only an employer's name, perhaps with a line that says what it does."""
    body = entry.group.body
    return not entry.roles.title and (not body or (kind == "work" and len(body) == 1 and not body[0].bullet))


def _stands_alone(entry: EntryParts) -> bool:
    texts = (name.text for name in entry.heading.names)
    return any(vocabulary.is_career_break(text) or WORDS.finder("self_employment").match(text) for text in texts)


def _as_role_under(lead: EntryParts, entry: EntryParts, kind: SectionKind) -> Roles | None:
    """The entry's roles if it belongs to the employer that `lead` opens with."""
    title, organization, detail, confidence = entry.roles
    employer = lead.roles.organization
    is_announced = not entry.period and any(line.leads for line in entry.group.heads)  # as "Earlier roles"
    if is_announced or _stands_alone(entry) or _covers(lead, entry) is False:
        return None
    if not organization:
        return Roles(title, employer, detail, min(confidence, LIKELY)) if title else None
    if kind != "work" or _opens_line_apart(entry) or not _opens_line_apart(lead):
        return None
    if not title:
        # A title in unknown words looks like an employer with no title.
        alike = lead.roles.title and organization[0].style == lead.roles.title[0].style
        fits = (alike or _covers(lead, entry)) and entry.group.body and not is_organization(organization[0].text)
        return Roles(organization, employer, detail, GUESSED) if fits else None
    if not (likelihood := _names_team(lead, entry)):
        return None
    unsplit = entry.heading.unsplit
    whole = len(unsplit) == 1
    return Roles(unsplit if whole else title, employer, [] if whole else organization + detail, likelihood)


def _opens_line_apart(entry: EntryParts) -> bool:
    """Whether the employer is on another line than the title, or has none and describes nothing."""
    title, organization = entry.roles[:2]
    if not title:
        return not any(line.bullet for line in entry.group.body)
    return not organization[0].is_beside(title[0])


def _covers(lead: EntryParts, entry: EntryParts) -> bool | None:
    """Whether the role began in the years printed beside the employer. None if there is no telling."""
    whole, role = lead.period, entry.period
    if lead.roles.title or not (whole and role and whole.is_range and whole.start and role.start):
        return None
    return whole.start[:4] <= role.start[:4] and (whole.current or role.start[:4] <= whole.end[:4])


def _names_team(lead: EntryParts, entry: EntryParts) -> float:
    """How sure it is that the second name in "Analyst, Fraud Prevention" is a team, and no employer. 0 if it is not."""
    name, line = entry.roles.organization[0], entry.group.heads[0]
    if not entry.period or _opens_with_employer(entry) or WORDS.finder("legal_forms").search(name.text):
        return 0.0
    if _covers(lead, entry) or any(
        found.end() == len(name.text) for found in WORDS.finder("teams").finditer(name.text)
    ):
        return LIKELY
    if "location" in entry.heading.labelled or line.look != (lead.roles.title or entry.roles.title)[0].styles[0]:
        return 0.0
    set_apart = line.gap > lead.group.heads[-1].gap + WIDER_GAP
    if not lead.roles.title or lead.roles.detail or any(mark in lead.roles.title[0].text for mark in ",-–—("):
        return 0.0 if set_apart and is_organization(name.text) else LIKELY
    styled = lead.roles.organization[0].style != name.style
    return GUESSED if (styled or not set_apart) and not is_organization(name.text) else 0.0


def _share_place(giver: EntryParts, taker: EntryParts) -> None:
    """A place on the employer's line, or above the first role, holds for every role."""
    places, (title, organization) = giver.heading.labelled.get("location"), giver.roles[:2]
    if places and organization:
        beside = organization[0].is_beside(places[0])
        if beside or not title or places[0].comes_before(title[0]):
            taker.heading.labelled.setdefault("location", places)
