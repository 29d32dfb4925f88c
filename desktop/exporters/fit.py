"""Meeting a page target with the design alone. No word is touched."""

from collections.abc import Iterator
from functools import lru_cache

from desktop.domain.design import Design
from desktop.domain.original import ORIGINAL_TEMPLATE
from desktop.domain.resume import Resume
from desktop.exporters.layout.compose import compose
from desktop.exporters.layout.look import look_of
from desktop.exporters.typeset.pages import typeset

_TIGHTEST_SPACING = 0.65
_NARROWEST_MARGIN_MM = 12.0
_STEPS = 12
_STUB = 0.2  # of a full page
_DENSEST_TEMPLATE = "dense"


def count_pages(resume: Resume) -> int:
    return _pages(as_printed(resume))


@lru_cache(maxsize=16)
def as_printed(resume: Resume) -> Resume:
    """Tightened to the page count that its design keeps to, if that can be done.

    A template that the user did not choose gives way to the densest, in the same font if that is enough.
    """
    design = resume.design
    if design.pages is None:
        return _without_a_stub(resume)
    dense = design.replace(nearest_template=_DENSEST_TEMPLATE)
    denser = () if design.template else (dense.replace(font=look_of(resume).font), dense)
    fitted = (fit(resume.replace(design=each), design.pages) for each in (design, *denser))
    return next((each for each in fitted if _pages(each) <= design.pages), resume)


def fit(resume: Resume, pages: int) -> Resume:
    """The loosest design that fits or, if none does, the tightest that still reads well. A Word file stays as it is."""
    if resume.design.template == ORIGINAL_TEMPLATE:
        return resume
    ladder = [resume.replace(design=design) for design in _tighter_designs(resume)]

    def fits(step: int) -> bool:
        return _pages(ladder[step]) <= pages

    if fits(0):
        return resume
    too_long, enough = 0, len(ladder) - 1
    while fits(enough) and enough - too_long > 1:
        middle = (too_long + enough) // 2
        too_long, enough = (too_long, middle) if fits(middle) else (middle, enough)
    return ladder[enough]


def _without_a_stub(resume: Resume) -> Resume:
    """A last page of a few lines is drawn back onto the others, unless the user has set the measures."""
    design = resume.design
    if design.font_size or design.margin_mm or design.spacing:
        return resume
    *full, last = _rows_on_each_page(resume)
    if not full or last > _STUB * full[-1]:
        return resume
    return tighter if _pages(tighter := fit(resume, len(full))) == len(full) else resume


def _pages(resume: Resume) -> int:
    return len(_rows_on_each_page(resume))


@lru_cache(maxsize=16)
def _rows_on_each_page(resume: Resume) -> tuple[int, ...]:
    return tuple(len(page.rows) for page in typeset(compose(resume)))


def _tighter_designs(resume: Resume) -> Iterator[Design]:
    """White space gives way from the first step, the type only from half-way."""
    look = look_of(resume)
    yield resume.design
    for step in range(1, _STEPS + 1):
        share = step / _STEPS
        values = {
            "spacing": (look.spacing, _TIGHTEST_SPACING, min(1, share * 1.5), 0.05),
            "margin_mm": (look.margin_mm, _NARROWEST_MARGIN_MM, min(1, share * 1.2), 1),
            "font_size": (look.size, look.family.smallest_size, max(0, share * 2 - 1), 0.25),
        }
        changes = {}
        for field, (now, least, part, unit) in values.items():
            tighter = round(round((now + (least - now) * part) / unit) * unit, 2)
            if part and tighter < now:
                changes[field] = tighter
        yield resume.design.replace(**changes)
