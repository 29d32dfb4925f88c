"""Text from a picture of a page, in English and Chinese.

Lines are found on a small copy and read one by one from the large one, which is several times faster than
RapidOCR's own pipeline and lets the work be cancelled.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from desktop.importers.characters import clean, without_mark
from desktop.importers.fragment import Box, Fragment, Style
from desktop.importers.readers.ink import Ink, find_ink, has_dot_before, settled_styles, without_dot

PAGE_PIXELS = 2200
_DETECTION_PIXELS = 1120
_LEAST_SCORE = 0.6
_LEAST_SCORE_OF_STROKE = 0.97  # an ornament or a bar is read as 1
_UPRIGHT_SCORE = 0.93
_NEVER_SURE = 0.99
_SMALLEST_SKEW = 0.1  # degrees
_LINE_HEIGHT = 48
# Without serifs, the I of "API" and "UI" is an l to the eye.
_SMALL_L = re.compile(r"\b(?!El\b)([A-Z]+)l(?=[A-Z]*s?\b)")
_SPACED_AT = re.compile(r" ?@ ?(?=[a-z\d-]+\.[a-z])")


def recognise(
    picture: Image.Image, page: int, width: float, on_line: Callable[[int, int], None]
) -> tuple[list[Fragment], Image.Image]:
    """The text, and the picture turned level. `width` is the page's in points; `on_line` hears of each line done."""
    picture, inks = _upright(ImageOps.contain(picture, (PAGE_PIXELS, PAGE_PIXELS)))
    gray = np.asarray(picture.convert("L"))
    scale = width / picture.width
    fragments, weights = [], []
    for done, found in enumerate(inks):
        on_line(done, len(inks))
        ink, dotted = without_dot(found)
        text, score = _read(gray, ink)
        if score < (_LEAST_SCORE_OF_STROKE if text in "1Il" else _LEAST_SCORE) or not any(map(str.isalnum, text)):
            continue
        size, baseline = ink.type_size(text)
        box = Box.of_line(page, *(scale * x for x in (ink.left, ink.right, baseline, size)))
        fragment = without_mark(Fragment.plain(text, Style(scale * size), box, min(score, _NEVER_SURE)))
        fragments.append(replace(fragment, bullet=fragment.bullet or dotted or has_dot_before(gray, ink, size)))
        weights.append(ink.stroke / size)
    return settled_styles(fragments, weights), picture


def _upright(picture: Image.Image) -> tuple[Image.Image, list[Ink]]:
    """A page may have been scanned on its side or upside down."""
    lines = _detect(picture)
    sizes = [np.ptp(corners, axis=0) for corners in lines]
    if sum(height for _, height in sizes) > sum(width for width, _ in sizes):
        picture = picture.rotate(90, expand=True)
        lines = _detect(picture)
    level, inks = _straightened(picture, lines)
    if (score := _legibility(level, inks)) > _UPRIGHT_SCORE:
        return level, inks
    turned = _straightened(picture.rotate(180), [np.array(picture.size) - corners for corners in lines])
    return turned if _legibility(*turned) > score else (level, inks)


def _legibility(picture: Image.Image, inks: list[Ink]) -> float:
    gray = np.asarray(picture.convert("L"))
    samples = sorted(inks, key=lambda ink: abs((ink.right - ink.left) / ink.height - 10))[:3]
    return median([_read(gray, ink)[1] for ink in samples] or [0.0])


def _straightened(picture: Image.Image, lines: list[Any]) -> tuple[Image.Image, list[Ink]]:
    """The picture with its lines level, and where they lie in it."""
    skew = _skew(picture) if lines else 0.0
    if abs(skew) > _SMALLEST_SKEW:
        paper = tuple(int(shade) for shade in np.median(np.asarray(picture)[::16, ::16], axis=(0, 1)))
        picture = picture.rotate(skew, Image.Resampling.BILINEAR, fillcolor=paper)
        centre, cos, sin = np.array(picture.size) / 2, np.cos(np.radians(skew)), np.sin(np.radians(skew))
        lines = [(corners - centre) @ np.array([[cos, -sin], [sin, cos]]) + centre for corners in lines]
    gray, inks = np.asarray(picture.convert("L")), []
    for corners in lines:
        xs, ys = np.sort(corners[:, 0]).clip(0), np.sort(corners[:, 1]).clip(0)
        inks += find_ink(gray, (int(xs[0]), int(ys[:2].mean()), int(xs[3]) + 1, int(ys[2:].mean()) + 1))
    return picture, inks


def _skew(picture: Image.Image) -> float:
    """The angle at which the edges of letters pile up in the fewest rows."""
    gray = np.asarray(picture.convert("L").reduce(2), dtype=np.int16)
    ys, xs = np.nonzero(np.abs(np.diff(gray, axis=1)) > 50)
    if not len(ys):
        return 0.0

    def sharpness(angle: float) -> float:
        rows = np.rint(ys - xs * np.tan(np.radians(angle))).astype(int)
        return float(np.square(np.bincount(rows - rows.min())).sum())

    rough = max(np.arange(-8, 8.1, 0.5), key=sharpness)
    return float(max(np.arange(rough - 0.4, rough + 0.41, 0.05), key=sharpness))


def _detect(picture: Image.Image) -> list[Any]:
    """The four corners of each line."""
    small = ImageOps.contain(picture, (_DETECTION_PIXELS, _DETECTION_PIXELS))
    if min(small.size) < 32:
        return []
    boxes = _engine()(np.asarray(small), use_det=True, use_cls=False, use_rec=False)
    found = getattr(boxes, "boxes", None)
    return [] if found is None else [corners * picture.width / small.width for corners in found]


def _read(gray: Any, ink: Ink) -> tuple[str, float]:
    return read_line(Image.fromarray(ink.cut_from(gray)))


def read_line(line: Image.Image) -> tuple[str, float]:
    """The text in a picture of one line, and how sure that is."""
    width = max(round(line.width / line.height * _LINE_HEIGHT), 16)
    line = line.resize((width, _LINE_HEIGHT), Image.Resampling.BILINEAR).convert("RGB")
    result = _engine().recognize_txt([np.asarray(line)])
    text = _SPACED_AT.sub("@", " ".join(clean(result.txts[0]).split()))
    return _SMALL_L.sub(r"\1I", text), float(result.scores[0])


@cache
def _engine() -> Any:
    import rapidocr

    # Named, because it would try to download any model that is not.
    models = Path(rapidocr.__file__).parent / "models"
    return rapidocr.RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_vertical_padding": False,
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Det.limit_type": "max",
            "Det.limit_side_len": _DETECTION_PIXELS,
            "Cls.model_path": str(models / "ch_ppocr_mobile_v2.0_cls_mobile.onnx"),
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            "Rec.rec_img_shape": [3, _LINE_HEIGHT, 96],
            "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
        }
    )
