"""Running rules over a resume. The highest score wins in a dimension, and flags always show."""

import re
from collections.abc import Iterator, Sequence

from desktop.analysis.match.profile import Profile
from desktop.analysis.match.weights import overall, overrules_for, trust, weighted
from desktop.analysis.screening.expression import check_condition, holds
from desktop.analysis.screening.facts import example_values, read_facts
from desktop.analysis.screening.shipped import SHIPPED
from desktop.domain.match import Overrule, Score
from desktop.domain.posting import Posting
from desktop.domain.screening import Finding, Rule, RuleSet, Screening
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.text.normalize import fold

_PLACE = re.compile(r"\{(\w+)\}")


def check_rule(rule: Rule) -> None:
    if not rule.dimension.strip() or not rule.evidence.strip():
        raise UserError(tr("A rule needs a dimension and the text that the report should give."))
    example = example_values(rule.scope)
    check_condition(rule.condition, example)
    for name in _PLACE.findall(rule.evidence):
        check_condition(name, example)


def version_name(rule_set: RuleSet) -> str:
    if rule_set.version:
        return tr("your rules, version {number}", number=rule_set.version)
    return tr("the standard rules, edition {number}", number=SHIPPED["edition"])


def screen(
    profile: Profile, posting: Posting | None, rule_set: RuleSet, overrules: Sequence[Overrule] = ()
) -> Screening:
    own = overrules_for(profile.resume.contact.name, overrules)
    applying = [rule for rule in rule_set.rules if _applies(rule, posting)]
    found = list(findings(profile, sorted(applying, key=lambda rule: -rule.priority)))
    best: dict[str, Score] = {}
    for finding in found:
        dimension, value = finding.rule.dimension, finding.rule.score
        if value is not None and (dimension not in best or value > best[dimension].value):
            best[dimension] = Score(
                subject=f"screening:{dimension}",
                dimension=dimension,
                label=tr(dimension),
                value=value,
                reason=finding.text,
                evidence=finding.evidence,
            )
    scores = weighted(list(best.values()), dict.fromkeys(best, 1), trust(overrules), own)
    return Screening(
        rules_version=version_name(rule_set),
        score=round(overall(scores)) if scores else None,
        scores=scores,
        flags=tuple(f.replace(overrule=own.get(f.subject)) for f in found if f.rule.score is None),
    )


def findings(profile: Profile, rules: Sequence[Rule]) -> Iterator[Finding]:
    facts = read_facts(profile)
    for rule in rules:
        if met := [item for item in facts[rule.scope] if holds(rule.condition, item.values)]:
            text = tr(rule.evidence)
            for name, value in met[0].values.items():
                text = text.replace(f"{{{name}}}", str(value))
            evidence = tuple(item.evidence for item in met if item.evidence)
            yield Finding(subject=f"flag:{rule.id}", rule=rule, text=text, evidence=evidence)


def _applies(rule: Rule, posting: Posting | None) -> bool:
    title, seniority = (fold(posting.title), posting.seniority) if posting else ("", None)
    fits_role = not rule.roles or any(fold(role) in title for role in rule.roles)
    return fits_role and (not rule.seniority or seniority in rule.seniority)
