"""Which of a slide's shapes the audience sees, in what order, and what lies behind each."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.oxml.ns import qn
from pptx.shapes.group import GroupShape

from decks.importing.prose.labels import pattern
from decks.importing.prose.tokens import Kind, kind_of
from decks.importing.words import asks, truth

_TITLES = (PP_PLACEHOLDER.TITLE, PP_PLACEHOLDER.CENTER_TITLE)
_MARGINS = (PP_PLACEHOLDER.FOOTER, PP_PLACEHOLDER.SLIDE_NUMBER, PP_PLACEHOLDER.DATE)
_BUTTON = pattern("<button>")
_LETTER = re.compile(r"\(?([A-Ha-h])[.:)]?")
_OUTLINED = "p:spPr[a:ln/a:solidFill or ../p:style]/a:prstGeom/@prst"
# Every shape is compared with every other, which a drawing of thousands would make slow.
_MOST_COMPARED = 100


@dataclass(eq=False)
class Shape:
    element: Any
    text: str
    is_title: bool
    left: float
    top: float
    width: float
    height: float
    # Its own colours, and those of the plates and rings at its place.
    fill: str
    # An option's letter that has a box of its own.
    letter: str = ""

    @property
    def area(self) -> float:
        return self.width * self.height

    def holds(self, other: "Shape") -> bool:
        across = other.left + other.width / 2 - self.left
        return 0 < across < self.width and self.is_level_with(other)

    def is_level_with(self, other: "Shape") -> bool:
        return 0 < other.top + other.height / 2 - self.top < self.height


def seen_shapes(slides: Any, width: int, height: int) -> Iterator[tuple[int, Any, list[Shape]]]:
    """Each slide that is shown, with its number and its shapes in the order of reading."""
    shown = [
        (number, slide, _in_view(slide, width, height))
        for number, slide in enumerate(slides, 1)
        if slide.element.get("show") not in ("0", "false")
    ]
    counts = Counter(text for *_, shapes in shown for text in {shape.text for shape in shapes})

    def is_furniture(shape: Shape) -> bool:
        """Buttons, and slogans along the edge, come on slide after slide."""
        text, count = shape.text, counts[shape.text]
        if not text or count <= max(0.3 * len(shown), 2) or kind_of(text) is not Kind.PLAIN:
            return False
        is_at_edge = not 0.12 < (shape.top + shape.height / 2) / height < 0.88
        is_idle = text[1:] and not (shape.is_title or asks(text)) and truth(text) is None
        return bool(_BUTTON.fullmatch(text) or (is_at_edge and is_idle and count > len(shown) / 2))

    texts = [{shape.text for shape in shapes} - {""} for *_, shapes in shown]
    for at, (number, slide, shapes) in enumerate(shown):
        kept = [shape for shape in shapes if not is_furniture(shape)]
        if len(kept) < _MOST_COMPARED:
            _add_plates(kept, width * height / 4)
            _attach_letters(kept, width / 20)
        # Of two slides with the same words, the first may light up a guess, and the second the key.
        for shape in kept if texts[at + 1 : at + 2] == [texts[at]] else ():
            shape.fill = ""
        yield number, slide, _in_reading_order(kept, height // 25)


def _in_view(slide: Any, width: int, height: int) -> list[Shape]:
    """What is under a backdrop is not seen, nor what is off the slide, unless it is animated."""
    moved = set(slide.element.xpath("p:timing//p:spTgt/@spid"))
    # The library skips a box with an equation, which is stored beside a picture of itself.
    for box in slide.element.xpath(".//*[local-name()='Choice']/p:sp"):
        box.getparent().getparent().addnext(box)
    seen: list[Shape] = []
    for shape in _placed(slide.shapes, (0, 0, 1, 1)):
        is_on = -shape.width <= shape.left < width and -shape.height <= shape.top < height
        # Pasting from a browser leaves boxes of no height along the top edge.
        is_on = is_on and not (
            shape.height == 0 and shape.width == width and shape.top < height / 10
        )
        is_still = shape.element[0][0].get("id") not in moved
        is_backdrop = shape.element.tag == qn("p:pic") and shape.area > 0.95 * width * height
        if is_backdrop and is_still and _is_opaque(slide, shape):
            seen = [each for each in seen if not shape.holds(each)]
        seen += [shape] * (is_on or not is_still)
    return seen


def _is_opaque(slide: Any, shape: Shape) -> bool:
    links = shape.element.xpath(".//a:blip[not(a:alphaModFix)]/@r:embed")
    return bool(links) and slide.part.related_part(links[0]).content_type == "image/jpeg"


def _placed(shapes: Any, frame: tuple[float, float, float, float]) -> Iterator[Shape]:
    """A group measures its members from an origin and on a scale of its own: the frame."""
    x, y, across, down = frame
    for shape in shapes:
        element = shape.element
        role = shape.placeholder_format.type if shape.is_placeholder else None
        if role in _MARGINS or element[0][0].get("hidden") in ("1", "true"):
            continue
        left, top = x + (shape.left or 0) * across, y + (shape.top or 0) * down
        width, height = (shape.width or 0) * across, (shape.height or 0) * down
        if not isinstance(shape, GroupShape):
            text = text_of(element)
            yield Shape(element, text, role in _TITLES, left, top, width, height, _fill(element))
            continue
        origin, size = element.chOff, element.chExt
        wide, high = width / size.cx if size.cx else across, height / size.cy if size.cy else down
        yield from _placed(
            shape.shapes, (left - origin.x * wide, top - origin.y * high, wide, high)
        )


def text_of(element: Any) -> str:
    """Equations included."""
    return "".join(each.text or "" for each in element.iter("{*}t")).strip()


def _fill(element: Any, properties: str = "p:spPr") -> str:
    if element.find(f"{qn(properties)}/{qn('a:grpFill')}") is not None:
        return _fill(element.getparent(), "p:grpSpPr")
    colours = element.xpath(f"{properties}/*[self::a:solidFill | self::a:gradFill]//@val")
    return "" if colours in (["tx1"], ["dk1"], ["000000"]) else " ".join(colours)


def _add_plates(shapes: list[Shape], largest: float) -> None:
    plates = [s for s in shapes if s.element.tag == qn("p:sp") and not s.text and s.area < largest]
    colours = {plate: plate.fill or "".join(plate.element.xpath(_OUTLINED)) for plate in plates}
    for shape in (shape for shape in shapes if shape.text):
        shape.fill += "".join(colours[plate] for plate in plates if plate.holds(shape))


def _attach_letters(shapes: list[Shape], reach: float) -> None:
    labels = {shape: found[1] for shape in shapes if (found := _LETTER.fullmatch(shape.text))}
    for label, letter in labels.items() if len(labels) > 1 else ():
        beside = [
            shape
            for shape in shapes
            if shape.text
            and not shape.letter
            and shape not in labels
            and shape.is_level_with(label)
            if label.left - reach < shape.left < label.left + label.width + reach
        ]
        if beside:
            option = min(beside, key=lambda shape: shape.area)
            option.letter, option.top = f"{letter})", label.top
            shapes.remove(label)


def _in_reading_order(shapes: list[Shape], leeway: int) -> list[Shape]:
    """The title, then row by row. Boxes placed by hand are never quite level."""
    placed, row = {}, -1e12
    for shape in sorted(shapes, key=lambda shape: shape.top if shape.text else 1e12):
        row = shape.top if abs(shape.top - row) > leeway else row
        placed[shape] = (not shape.is_title, row, shape.left)
    return sorted(shapes, key=placed.__getitem__)
