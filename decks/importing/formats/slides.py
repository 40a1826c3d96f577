"""PowerPoint presentations."""

import io
from collections import Counter
from collections.abc import Iterator
from typing import Any

import pptx
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.oxml.ns import qn
from pptx.shapes.group import GroupShape

from decks.importing.columns.profiles import SOUND_NAME
from decks.importing.markup import shifted
from decks.importing.prose.document import Block, Gap, Writer, list_marker
from decks.importing.prose.labels import pattern
from decks.importing.prose.tokens import Kind, kind_of
from decks.importing.tables import Look, check_size
from decks.importing.words import asks

_TITLES = (PP_PLACEHOLDER.TITLE, PP_PLACEHOLDER.CENTER_TITLE)
_BUTTON = pattern("<button>")
_PICTURE = "self::p:pic[not(.//a:audioFile | .//a:videoFile)]//a:blip/@r:embed"
_MARGINS = (PP_PLACEHOLDER.FOOTER, PP_PLACEHOLDER.SLIDE_NUMBER, PP_PLACEHOLDER.DATE)


def read_pptx(data: bytes) -> list[Block]:
    """Pictures and clips are named by their place in the archive."""
    presentation, writer = pptx.Presentation(io.BytesIO(data)), Writer()
    check_size(pages=len(presentation.slides))
    width, height = presentation.slide_width or 1, presentation.slide_height or 1
    furniture = _furniture(presentation.slides)
    for writer.number, slide in enumerate(presentation.slides, 1):
        if slide.element.get("show") in ("0", "false"):
            continue
        writer.gap, writer.is_aside, first = Gap.PAGE, False, len(writer.blocks)
        shapes = [each for each in _shapes(slide.shapes) if _role(each) not in _MARGINS]
        shapes = [shape for shape in shapes if _text(shape) not in furniture]
        for shape in _in_reading_order(shapes, height // 25):
            writer.heading = int(_role(shape) in _TITLES)
            if shape.has_text_frame:
                _write(writer, shape.element, _colour(shape.element.find(qn("p:spPr"))))
            elif getattr(shape, "has_table", False):
                rows = [
                    [_cell(cell, writer.number) for cell in row.iter(qn("a:tc"))]
                    for row in shape.element.iter(qn("a:tr"))
                ]
                writer.add(Block(writer.number, rows=rows))
        links = [link for link in slide.part.rels.values() if not link.is_external]
        names = [str(link.target_part.partname) for link in links]
        clips = [name for name in names if SOUND_NAME.search(name)][:1]
        # The largest is the question's; one that fills the slide behind text is its background.
        areas = sorted(
            ((shape.width or 0) * (shape.height or 0), name)
            for shape in shapes
            if (name := _picture(slide, shape))
        )
        most = width * height * (0.95 if len(writer.blocks) > first else 9)
        pictures = [name for area, name in areas if width * height / 50 < area < most][-1:]
        shown = range(first, len(writer.blocks))
        place = next((at + 1 for at in shown if asks(writer.blocks[at].text)), len(writer.blocks))
        for name in pictures + clips:
            writer.add(Block(writer.number, media=name.lstrip("/")))
            writer.blocks.insert(place, writer.blocks.pop())
            place += 1
        writer.is_aside, writer.heading = True, 0
        if slide.has_notes_slide and slide.notes_slide.notes_placeholder is not None:
            _write(writer, slide.notes_slide.notes_placeholder.element, "")
    return writer.blocks


def _furniture(slides: Any) -> set[str]:
    """Buttons and slogans, which come on slide after slide."""
    counts = Counter(_text(shape) for slide in slides for shape in _shapes(slide.shapes))
    usual = [text for text, count in counts.items() if count > max(0.3 * len(slides), 2)]
    return {text for text in usual if _BUTTON.fullmatch(text) and kind_of(text) is Kind.PLAIN}


def _text(shape: Any) -> str:
    return "".join(shape.element.xpath(".//a:t/text()")).strip()


def _shapes(shapes: Any) -> Iterator[Any]:
    for shape in shapes:
        yield from _shapes(shape.shapes) if isinstance(shape, GroupShape) else (shape,)


def _role(shape: Any) -> object:
    return shape.placeholder_format.type if shape.is_placeholder else None


def _in_reading_order(shapes: list[Any], leeway: int) -> list[Any]:
    """The title, then row by row. Boxes placed by hand are never quite level."""
    placed, row = [], -(10**12)
    for top, at, shape in sorted((shape.top or 0, at, shape) for at, shape in enumerate(shapes)):
        row = top if top > row + leeway else row
        placed.append((_role(shape) not in _TITLES, row, shape.left or 0, at))
    return [shapes[at] for *_, at in sorted(placed)]


def _picture(slide: Any, shape: Any) -> str:
    links = shape.element.xpath(_PICTURE)
    return str(slide.part.related_part(links[0]).partname) if links else ""


def _colour(properties: Any, tag: str = "a:solidFill") -> str:
    fill = None if properties is None else properties.find(qn(tag))
    colour = "" if fill is None or not len(fill) else str(fill[0].get("val", ""))
    return "" if colour in ("tx1", "dk1", "000000") else colour


def _cell(cell: Any, number: int) -> list[Block]:
    writer = Writer()
    writer.number = number
    _write(writer, cell, "")
    return writer.blocks


def _write(writer: Writer, holder: Any, fill: str) -> None:
    counts: dict[int, int] = {}
    for paragraph in holder.iter(qn("a:p")):
        level = int(next(iter(paragraph.xpath("a:pPr/@lvl")), 0))
        writer.depth, writer.marker = 2 * level, ""
        numbering = paragraph.find(f"{qn('a:pPr')}/{qn('a:buAutoNum')}")
        if paragraph.text.strip():
            counts = {at: n for at, n in counts.items() if at < level + (numbering is not None)}
        if numbering is not None and paragraph.text.strip():
            counts[level] = counts.get(level, int(numbering.get("startAt", 1)) - 1) + 1
            style = "a" if numbering.get("type", "").startswith("alpha") else "1"
            writer.marker = list_marker(counts[level], style)
        for child in paragraph.iterchildren(qn("a:r"), qn("a:br")):
            style = child.find(qn("a:rPr"))
            given = {} if style is None else style.attrib
            shift = int(given.get("baseline", "0").rstrip("%"))
            look = Look(
                given.get("b") in ("1", "true"),
                _colour(style, "a:highlight") or fill,
                _colour(style),
                given.get("u", "none") != "none",
                given.get("i") in ("1", "true"),
            )
            text = shifted(child.text, "sup" if shift > 0 else "sub") if shift else child.text
            writer.write(text, look)
        writer.end_line()
