"""The verdict on each requirement, and the must-haves among them."""

from collections.abc import Iterator, Mapping
from typing import cast

from desktop.analysis.match import credentials
from desktop.analysis.match.credentials import DEGREE_NAMES, Check, best_of, with_leeway
from desktop.analysis.match.evidence import terms_in
from desktop.analysis.match.profile import Job, Profile
from desktop.domain.match import KnockOut, Outcome, Overrule, RequirementMatch, Status, requirement_subject
from desktop.domain.posting import Category, Posting, Requirement
from desktop.runtime.i18n import tr
from desktop.text.tokens import content_stems

_CONDITIONS: tuple[Category, ...] = ("licence", "language", "permit", "graduation", "detail")


def is_skill(requirement: Requirement, posting: Posting) -> bool:
    """Whether it is shown by work, and not met or unmet like a licence."""
    if requirement.category == "experience":
        return bool(requirement.terms) or not posting.min_years
    return requirement.category == "skill"


class Judge:
    def __init__(self, profile: Profile, overrules: Mapping[str, Overrule]) -> None:
        self._profile = profile
        self._overrules = overrules

    def requirements(
        self, posting: Posting, skills: Mapping[str, RequirementMatch], related_jobs: list[Job]
    ) -> list[RequirementMatch]:
        """In the posting's order. `skills` are those that the links have decided, by the requirement's id."""
        matches = []
        for requirement in posting.requirements:
            match = skills.get(requirement.id) or _from_check(
                requirement, self._check(requirement, posting, related_jobs)
            )
            if overrule := self._overrules.get(match.subject):
                links = () if overrule.verdict == "missing" else match.links
                match = match.replace(status=overrule.verdict, overrule=overrule, links=links)
            matches.append(match)
        return matches

    def knock_outs(self, posting: Posting, related_jobs: list[Job]) -> tuple[KnockOut, ...]:
        found = {}
        for category, key, label, check in self._conditions(posting, related_jobs):
            subject = f"knock-out:{key}"
            overrule = self._overrules.get(subject)
            found[subject] = KnockOut(
                subject=subject,
                category=category,
                label=label,
                outcome=cast(Outcome, overrule.verdict) if overrule else check.outcome,
                reason=check.reason,
                evidence=check.evidence,
                overrule=overrule,
            )
        return tuple(found.values())

    def _conditions(self, posting: Posting, related_jobs: list[Job]) -> Iterator[tuple[Category, str, str, Check]]:
        required = [r for r in posting.requirements if r.kind == "required" and not r.inferred]
        for requirement in required:
            if requirement.category in _CONDITIONS:
                check = self._check(requirement, posting, related_jobs)
                label = " / ".join(requirement.terms) or requirement.text
                if requirement.category == "graduation":
                    label = tr("Graduating in {years}", years=label)
                yield requirement.category, requirement_subject(requirement), label, check
        kinds = {r.kind for r in posting.requirements if r.category == "degree"}
        if posting.degree and kinds != {"preferred"}:
            wording = " ".join(r.text for r in required if r.category == "degree")
            check = with_leeway(credentials.check_degree(self._profile, posting.degree), wording)
            yield "degree", posting.degree, tr(DEGREE_NAMES[posting.degree]), check
        if years := posting.min_years:
            check = credentials.check_years(self._profile, related_jobs, years)
            # Whether work is related depends on the role, so an overrule holds for this title only.
            yield "experience", f"{years}:{posting.title}", tr("{years}+ years of experience", years=years), check

    def _check(self, requirement: Requirement, posting: Posting, related_jobs: list[Job]) -> Check:
        profile, names = self._profile, requirement.terms or (requirement.text,)
        match requirement.category:
            case "licence":
                return with_leeway(best_of([credentials.check_licence(profile, n) for n in names]), requirement.text)
            case "language":
                return best_of([credentials.check_language(profile, name) for name in names])
            case "permit":
                return credentials.check_permit(profile)
            case "degree":
                return self._degree(requirement, posting)
            case "graduation":
                return credentials.check_graduation(profile, names)
            case "detail":
                return credentials.check_detail(profile, names)
            case _:
                return credentials.check_years(profile, related_jobs, posting.min_years or 0)

    def _degree(self, requirement: Requirement, posting: Posting) -> Check:
        levels = credentials.degree_levels(" ".join(requirement.terms)) or credentials.degree_levels(requirement.text)
        level = levels[-1] if levels else posting.degree
        check = credentials.check_degree(self._profile, level) if level else None
        subjects = [term for term in requirement.terms if not credentials.degree_levels(term)]
        if check and (not subjects or check.outcome != "met"):
            return check
        for subject in subjects:
            studied = [line for line in self._profile.education if self._is_about(subject, line.evidence.text)]
            if studied:
                return Check("met", tr("Studied {subject}.", subject=subject), (studied[0].evidence,))
        return Check("unclear", tr("The degree is in another subject."), check.evidence if check else ())

    def _is_about(self, subject: str, text: str) -> bool:
        lexicon = self._profile.lexicon
        shares_term = set(terms_in(subject, lexicon)) & set(terms_in(text, lexicon))
        return bool(shares_term) or set(content_stems(subject)) <= set(content_stems(text))


def _from_check(requirement: Requirement, check: Check) -> RequirementMatch:
    status: Status = "missing"
    if check.outcome == "met":
        status = "shown" if check.evidence else "implied"
    elif check.outcome == "unclear" and check.evidence:
        status = "listed"
    return RequirementMatch(requirement=requirement, status=status, evidence=check.evidence, reason=check.reason)
