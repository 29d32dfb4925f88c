"""What OCR does not tell, measured from the pixels: a line's type size and weight, and its bullet."""

import re
from dataclasses import dataclass, replace
from statistics import median
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from desktop.importers.fragment import Fragment, Style
from desktop.text.language import has_han

Gray = Any  # a two-dimensional array of bytes

_FAINTEST_INK = 30
_CELL_GAP, _BARRED_GAP = 1.5, 0.6  # in heights of the line
_FAINTEST_WORDS = 0.5  # of the darkest ink in their line
_BOLDER = 1.27
_SAME_SIZE = 1.09
# Shares of the type size.
_CAPITAL_HEIGHT, _SMALL_LETTER_HEIGHT, _HAN_HEIGHT = 0.73, 0.5, 0.93
_TALL_LETTER = re.compile(r"[A-Z\dbdfhijklt()/]")


@dataclass(frozen=True)
class Ink:
    """A run of words, in pixels."""

    left: int
    top: int
    mask: Any
    paper: float
    contrast: float  # below 0 for dark ink on light paper
    stroke: float

    @property
    def height(self) -> int:
        return int(self.mask.shape[0])

    @property
    def right(self) -> int:
        return self.left + int(self.mask.shape[1])

    def type_size(self, text: str) -> tuple[float, float]:
        """And where the baseline lies."""
        if has_han(text):
            size = self.height / _HAN_HEIGHT
            return size, self.top + self.height - 0.1 * size
        rows = self.mask.sum(axis=1)
        above_baseline = int(np.nonzero(rows > 0.35 * rows.max())[0][-1]) + 1
        share = _CAPITAL_HEIGHT if _TALL_LETTER.search(text) else _SMALL_LETTER_HEIGHT
        return above_baseline / share, self.top + above_baseline

    def cut_from(self, gray: Gray) -> Gray:
        """Black on white with a margin, whatever its colours were."""
        area = gray[max(self.top - 1, 0) : self.top + self.height + 1, max(self.left - 1, 0) : self.right + 1]
        shades = 255 - 255 * ((area - self.paper) / self.contrast).clip(0, 1)
        margin = self.height // 5 + 1
        return np.pad(shades.astype(np.uint8), ((margin, margin), (2 * margin, 2 * margin)), constant_values=255)


def find_ink(gray: Gray, area: tuple[int, int, int, int]) -> list[Ink]:
    """The text in a detected area, parted at wide gaps and without slivers of its neighbours."""
    left, top, right, bottom = area
    pixels = gray[top:bottom, left:right].astype(np.float32)
    if min(pixels.shape) < 5:
        return []
    paper = float(np.median(np.concatenate([pixels[:2].ravel(), pixels[-2:].ravel(), pixels[:, 0], pixels[:, -1]])))
    contrast = float(max(np.percentile(pixels, (2, 98)) - paper, key=abs))
    if abs(contrast) < _FAINTEST_INK:
        return []
    cover = ((pixels - paper) / contrast).clip(0, 1)
    mask = cover > _darkest_nearby(cover) / 2
    mask[mask.mean(axis=1) > 0.93] = False  # a rule
    bands = _runs(mask.any(axis=1), len(mask) // 9)
    if not bands:
        return []
    first, last = max(bands, key=lambda band: mask[band[0] : band[1]].sum())
    found = []
    for start, end in _cells(mask[first:last], cover[first:last]):
        rows = np.nonzero(mask[first:last, start:end].any(axis=1))[0] + first
        window = np.s_[rows[0] : rows[-1] + 1, start:end]
        if rows[-1] - rows[0] > 4:
            found.append(Ink(left + start, top + int(rows[0]), mask[window], paper, contrast, _stroke(cover[window])))
    return found


def _darkest_nearby(cover: Any) -> Any:
    """For each column, so that thin or grey words count as ink beside bold ones."""
    reach = len(cover)
    darkest = sliding_window_view(np.pad(cover.max(axis=0), reach), 2 * reach + 1).max(axis=1)
    return darkest.clip(_FAINTEST_WORDS)


def _cells(mask: Any, cover: Any) -> list[tuple[int, int]]:
    """A narrower gap parts two cells if a bar stands in it, too faint to count as ink."""
    cells: list[tuple[int, int]] = []
    for start, end in _runs(mask.any(axis=0), int(_BARRED_GAP * len(mask))):
        gap = cover[:, cells[-1][1] + 3 : max(start - 3, 0)] if cells else None
        if gap is not None and gap.shape[1] < _CELL_GAP * len(mask) - 5 and not ((gap > 0.1).mean(axis=0) > 0.8).any():
            cells[-1] = (cells[-1][0], end)
        else:
            cells.append((start, end))
    return cells


def without_dot(ink: Ink) -> tuple[Ink, bool]:
    """Take off a dot that stands before the text, and say whether there was one."""
    runs = _runs(ink.mask.any(axis=0), ink.height // 4)
    if len(runs) < 2 or not _is_dot(ink.mask[:, : runs[0][1]], ink.height):
        return ink, False
    return replace(ink, left=ink.left + runs[1][0], mask=ink.mask[:, runs[1][0] :]), True


def has_dot_before(gray: Gray, ink: Ink, size: float) -> bool:
    area = gray[ink.top : ink.top + ink.height, max(ink.left - int(2.4 * size), 0) : max(ink.left - 2, 0)]
    mask = (area - ink.paper) / ink.contrast > 0.4
    return len(_runs(mask.any(axis=0), 1)) == 1 and not mask[:, 0].any() and _is_dot(mask, ink.height)


def settled_styles(fragments: list[Fragment], weights: list[float]) -> list[Fragment]:
    """Measured sizes scatter, so each takes the nearest common one. Bold is what is heavier than most."""
    sizes: dict[Fragment, float] = {}
    while rest := [fragment for fragment in fragments if fragment not in sizes]:

        def near(size: float, rest: list[Fragment] = rest) -> list[Fragment]:
            return [f for f in rest if 1 / _SAME_SIZE < f.size / size < _SAME_SIZE]

        group = max((near(f.size) for f in rest), key=lambda group: sum(len(f.text) for f in group))
        sizes |= dict.fromkeys(group, round(median(f.size for f in group), 1))
    usual = {
        han: median(
            [w for f, w in zip(fragments, weights, strict=True) if has_han(f.text) == han for _ in f.text] or [1]
        )
        for han in (False, True)
    }
    return [
        replace(f, styles=(Style(sizes[f], weight > _BOLDER * usual[has_han(f.text)]),) * len(f.text))
        for f, weight in zip(fragments, weights, strict=True)
    ]


def _is_dot(mask: Any, line_height: int) -> bool:
    rows, columns = np.nonzero(mask)
    if len(rows) < 5:
        return False
    height, width = np.ptp(rows) + 1, np.ptp(columns) + 1
    central = 0.2 * line_height < rows.mean() < 0.72 * line_height
    return bool(central and 0.6 < width / height < 1.6 and height < 0.5 * line_height)


def _stroke(cover: Any) -> float:
    """The mean thickness of the strokes: twice their area over their outline."""
    down, across = np.gradient(np.pad(np.where(cover > 0.15, cover, 0), 1))
    return float(2 * cover[cover > 0.15].sum() / max(np.hypot(down, across).sum(), 1))


def _runs(filled: Any, gap: int) -> list[tuple[int, int]]:
    """Where the array is true, bridging gaps up to that length."""
    places = np.nonzero(filled)[0]
    parts = np.split(places, np.nonzero(np.diff(places) > gap + 1)[0] + 1)
    return [(int(part[0]), int(part[-1]) + 1) for part in parts if len(part)]
