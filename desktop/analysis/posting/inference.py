"""What a terse posting probably also expects."""

from collections import Counter
from collections.abc import Iterable, Iterator

from desktop.analysis.lexicon import Lexicon, Term
from desktop.domain.posting import Posting, Requirement
from desktop.runtime.i18n import tr

_TERSE_BELOW = 8
_MOST_INFERRED = 6
_SHARED_TERMS = 2


def is_terse(posting: Posting) -> bool:
    return sum(bool(r.terms) and r.kind != "soft" and not r.inferred for r in posting.requirements) < _TERSE_BELOW


def with_inferred(posting: Posting, lexicon: Lexicon, saved: Iterable[Posting] = ()) -> Posting:
    if not is_terse(posting):
        return posting
    named = _named_terms(posting, lexicon)
    covered = {*named, *(term for own in named for term in lexicon.implied(own))}
    reasons: dict[Term, str] = {}
    for term, reason in (*_from_similar(posting, named, saved, lexicon), *_from_lexicon(named, lexicon)):
        if term not in covered:
            reasons.setdefault(term, reason)
    inferred = [
        Requirement(
            text=reason,
            terms=(term.name_in(posting.language),),
            kind="preferred",
            category="licence" if term.category == "licence" else "skill",
            inferred=True,
        )
        for term, reason in reasons.items()
    ]
    return posting.replace(requirements=(*posting.requirements, *inferred[:_MOST_INFERRED]))


def _named_terms(posting: Posting, lexicon: Lexicon) -> dict[Term, str]:
    printed = [term for r in posting.requirements if r.kind != "soft" and not r.inferred for term in r.terms]
    return {m.term: m.printed for text in (*printed, posting.title) for m in lexicon.find(text)}


def _from_lexicon(named: dict[Term, str], lexicon: Lexicon) -> Iterator[tuple[Term, str]]:
    for term, printed in named.items():
        for companion in sorted(lexicon.suggested(term)):
            yield companion, tr("Usually comes with {term}.", term=printed)


def _from_similar(
    posting: Posting, named: dict[Term, str], saved: Iterable[Posting], lexicon: Lexicon
) -> Iterator[tuple[Term, str]]:
    """Terms that at least half of the similar postings ask for."""
    similar = []
    for other in saved:
        terms = _named_terms(other, lexicon)
        same_title = posting.title and posting.title.casefold() == other.title.casefold()
        if other.text != posting.text and (same_title or len(terms.keys() & named.keys()) >= _SHARED_TERMS):
            similar.append(terms)
    for term, count in Counter(term for terms in similar for term in terms).most_common():
        if count * 2 >= len(similar):
            yield term, tr("Asked for in {count} of your {total} similar postings.", count=count, total=len(similar))
