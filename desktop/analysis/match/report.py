"""The whole verdict on a resume for a posting."""

from collections.abc import Sequence
from datetime import date

from desktop.analysis.lexicon import Lexicon
from desktop.analysis.match.estimates import Estimator
from desktop.analysis.match.links import Linker
from desktop.analysis.match.profile import Profile
from desktop.analysis.match.relevance import Relevance, judge_relevance
from desktop.analysis.match.requirements import Judge, is_skill
from desktop.analysis.match.scores import USUAL_WEIGHTS, keyword_coverage, scored, skill_fit
from desktop.analysis.match.thinness import filling_questions, is_thin
from desktop.analysis.match.weights import overall, overrules_for, trust, weighted
from desktop.domain.match import MEASURE_NAMES, Evidence, KnockOut, MatchReport, Overrule, RequirementMatch, Score
from desktop.domain.posting import Posting
from desktop.domain.resume import Resume
from desktop.runtime.i18n import series, tr

_KNOCKED_OUT_SHARE = 0.5


class Matcher:
    """Reads a resume once and matches it to any number of postings."""

    def __init__(
        self,
        resume: Resume,
        lexicon: Lexicon,
        *,
        estimator: Estimator | None = None,
        today: date | None = None,
        overrules: Sequence[Overrule] = (),
    ) -> None:
        self._profile = Profile(resume, lexicon, today or date.today())
        self._own = overrules_for(resume.contact.name, overrules)
        self._trust = trust(overrules)
        self._judge = Judge(self._profile, self._own)
        self._linker = Linker(self._profile, estimator, self._own)
        self._thin = is_thin(self._profile)

    def match(self, posting: Posting) -> MatchReport:
        linked = self._linker.link(posting, [r for r in posting.requirements if is_skill(r, posting)])
        relevance = judge_relevance(self._profile, posting, scored(list(linked.matches.values())))
        matches = self._judge.requirements(posting, linked.matches, relevance.related_jobs)
        knock_outs = self._judge.knock_outs(posting, relevance.related_jobs)
        report = MatchReport(
            score=None,
            requirements=tuple(matches),
            knock_outs=knock_outs,
            years=round(self._profile.years, 1),
            closeness=linked.closeness,
            by_meaning=linked.by_meaning,
        )
        if not knock_outs and all(match.requirement.inferred for match in matches):
            return report.replace(explanation=tr("No requirements were found in the posting. Paste all of its text."))
        if self._thin:
            return report.replace(
                explanation=tr("The resume says too little to judge. Answering these would fill it."),
                questions=filling_questions(self._profile, scored(matches)),
            )
        scores = weighted(self._scores(posting, scored(matches), relevance), USUAL_WEIGHTS, self._trust, self._own)
        failed = [knock_out for knock_out in knock_outs if knock_out.outcome == "unmet"]
        score = round(overall(scores) * (_KNOCKED_OUT_SHARE if failed else 1))
        return report.replace(score=score, scores=scores, explanation=_explain(scores, failed))

    def _scores(self, posting: Posting, skills: list[RequirementMatch], relevance: Relevance) -> list[Score]:
        def score(dimension: str, share: float, reason: str, evidence: tuple[Evidence, ...] = ()) -> Score:
            return Score(
                subject=f"score:{dimension}:{posting.id}",
                dimension=dimension,
                label=tr(MEASURE_NAMES[dimension]),
                value=10 * share,
                reason=reason,
                evidence=evidence,
            )

        scores = [score("skills", *skill_fit(skills))] if skills else []
        scores.append(score("experience", relevance.value, relevance.reason, relevance.evidence))
        if named := [match for match in skills if match.requirement.terms]:
            scores.append(score("keywords", *keyword_coverage(self._profile, named)))
        return scores


def _explain(scores: Sequence[Score], failed: Sequence[KnockOut]) -> str:
    parts = series(f"{score.label} {score.weight:.0%}" for score in scores)
    explanation = tr("Weights: {parts}.", parts=parts)
    if any(abs(score.weight - score.usual_weight) > 0.001 for score in scores):
        explanation += " " + tr("Your overrules have shifted them.")
    if failed:
        labels = series(knock_out.label for knock_out in failed)
        explanation = tr("Halved, because a must-have is not met: {labels}.", labels=labels) + " " + explanation
    return explanation
