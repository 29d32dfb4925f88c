"""Where a Word file's text boxes and pictures lie. Modern (DrawingML) and old (VML) shapes, grouped or not."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from desktop.importers.readers.word.runs import RELATIONSHIP, unwrapped
from desktop.importers.readers.word.styles import Element, local_name, number

_EMUS_PER_POINT = 12700
_POINTS_PER_UNIT = {"pt": 1.0, "in": 72.0, "cm": 28.35, "mm": 2.835, "px": 0.75, "": 1.0}


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Shape(NamedTuple):
    area: Area
    content: Element | None  # the paragraphs and tables of a text box
    picture: str  # a relationship id
    centred: bool = False


class Anchors(NamedTuple):
    """What a floating shape may be placed against."""

    page: Area
    margin: Area
    paragraph: Area


def shapes_in(drawing: Element, anchors: Anchors) -> Iterator[Shape]:
    if local_name(drawing) == "pict":
        yield from _old_shapes(drawing, anchors, None)
        return
    for frame in unwrapped(drawing, {"anchor", "inline"}):
        width, height = _pair(frame.find("{*}extent"), "cx", "cy", _EMUS_PER_POINT)
        left, top = _position(frame, anchors, width, axis=0), _position(frame, anchors, height, axis=1)
        for child in unwrapped(frame, {"wsp", "wgp", "wpc", "pic"}):
            yield from _shapes(child, Area(left, top, width, height))


def inline_height(drawing: Element) -> float:
    return _pair(drawing.find("{*}inline/{*}extent"), "cx", "cy", _EMUS_PER_POINT)[1]


def _pair(element: Element | None, first: str, second: str, unit: float = 1) -> tuple[float, float]:
    return (0.0, 0.0) if element is None else (number(element.get(first)) / unit, number(element.get(second)) / unit)


def _base(relative_to: str, anchors: Anchors) -> Area:
    if relative_to in {"page", "leftMargin", "topMargin"}:
        return anchors.page
    return anchors.margin if relative_to == "margin" else anchors.paragraph


def _position(frame: Element, anchors: Anchors, length: float, axis: int) -> float:
    # A position given in percent comes with a fallback in lengths.
    tag = "{*}position" + "HV"[axis]
    position = next(iter(frame.findall(tag) + frame.findall("{*}AlternateContent/{*}Fallback/" + tag)), None)
    if position is None:
        return anchors.paragraph[axis]
    base = _base(position.get("relativeFrom", ""), anchors)
    share = {"center": 0.5, "right": 1.0, "bottom": 1.0}.get(position.findtext("{*}align", ""), 0.0)
    return base[axis] + share * (base[axis + 2] - length) + number(position.findtext("{*}posOffset")) / _EMUS_PER_POINT


def _shapes(shape: Element, area: Area) -> Iterator[Shape]:
    if local_name(shape) in {"wsp", "pic"}:
        picture, body = shape.find("{*}*/{*}blip"), shape.find("{*}bodyPr")
        if picture is None:
            picture = shape.find("{*}spPr/{*}blipFill/{*}blip")
        identifier = "" if picture is None else picture.get(RELATIONSHIP + "embed", "")
        centred = body is not None and body.get("anchor") == "ctr"
        yield Shape(area, shape.find("{*}txbx/{*}txbxContent"), identifier, centred)
        return
    # A group has a coordinate system of its own.
    origin = _pair(shape.find("{*}grpSpPr/{*}xfrm/{*}chOff"), "x", "y")
    extent = _pair(shape.find("{*}grpSpPr/{*}xfrm/{*}chExt"), "cx", "cy")
    for child in unwrapped(shape, {"wsp", "grpSp", "wgp", "pic"}):
        offset = _pair(child.find("{*}*/{*}xfrm/{*}off"), "x", "y")
        size = _pair(child.find("{*}*/{*}xfrm/{*}ext"), "cx", "cy")
        yield from _shapes(child, _within(area, Area(*origin, *extent), Area(*offset, *size)))


def _within(group: Area, system: Area, child: Area) -> Area:
    across = group.width / system.width if system.width else 1 / _EMUS_PER_POINT
    down = group.height / system.height if system.height else 1 / _EMUS_PER_POINT
    left, top = group.left + (child.left - system.left) * across, group.top + (child.top - system.top) * down
    return Area(left, top, child.width * across, child.height * down)


def _old_shapes(parent: Element, anchors: Anchors, group: tuple[Area, Area] | None) -> Iterator[Shape]:
    for shape in unwrapped(parent, {"shape", "rect", "roundrect", "oval", "group"}):
        css = dict(re.findall(r"([\w-]+) *: *([^;]+)", shape.get("style", "")))
        left, top = (_length(css.get(side, "")) + _length(css.get(f"margin-{side}", "")) for side in ("left", "top"))
        area = Area(left, top, _length(css.get("width", "")), _length(css.get("height", "")))
        if group:
            area = _within(*group, area)
        else:
            across, down = (
                _base(css.get(f"mso-position-{way}-relative", ""), anchors) for way in ("horizontal", "vertical")
            )
            area = area._replace(left=left + across.left, top=top + down.top)
        if local_name(shape) == "group":
            x, _, y = shape.get("coordorigin", "").partition(",")
            width, _, height = shape.get("coordsize", "").partition(",")
            yield from _old_shapes(
                shape, anchors, (area, Area(number(x), number(y), number(width, 1000), number(height, 1000)))
            )
        else:
            picture = shape.find("{*}imagedata")
            identifier = "" if picture is None else picture.get(RELATIONSHIP + "id", "")
            yield Shape(area, shape.find("{*}textbox/{*}txbxContent"), identifier)


def _length(text: str) -> float:
    match = re.fullmatch(r"(-?[\d.]+)(pt|in|cm|mm|px|)", text.strip())
    return number(match[1]) * _POINTS_PER_UNIT[match[2]] if match else 0.0
