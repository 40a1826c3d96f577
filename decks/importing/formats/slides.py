"""PowerPoint presentations."""

import io
import re
from typing import Any

import pptx
from pptx.oxml.ns import qn

from decks.importing.columns.profiles import SOUND_NAME
from decks.importing.formats.equations import EQUATION, typed_equation
from decks.importing.formats.slide_shapes import Shape, seen_shapes, text_of
from decks.importing.markup import shifted
from decks.importing.prose.document import Block, Gap, Writer, list_marker
from decks.importing.prose.tokens import Kind, kind_of
from decks.importing.tables import Look, check_size
from decks.importing.words import asks

_PICTURE = "self::p:pic[not(.//a:audioFile | .//a:videoFile)]//a:blip/@r:embed"
_UNFINISHED = re.compile(r"(?i)(?:,|\b(?:the|of|and|to|w|z|na|oraz|il|la|di|del|della))$")


def read_pptx(data: bytes) -> list[Block]:
    """Pictures and clips are named by their place in the archive."""
    presentation, writer = pptx.Presentation(io.BytesIO(data)), Writer()
    check_size(pages=len(presentation.slides))
    width, height = presentation.slide_width or 1, presentation.slide_height or 1
    for writer.number, slide, shapes in seen_shapes(presentation.slides, width, height):
        writer.gap, writer.is_aside, first = Gap.PAGE, False, len(writer.blocks)
        for shape in shapes:
            writer.heading = int(shape.is_title)
            if shape.element.find(qn("p:txBody")) is not None:
                _write(writer, shape.element, shape.fill, shape.letter)
            elif rows := list(shape.element.iter(qn("a:tr"))):
                cells = [[_cell(c, writer.number) for c in row.iter(qn("a:tc"))] for row in rows]
                writer.add(Block(writer.number, rows=cells))
        links = [link for link in slide.part.rels.values() if not link.is_external]
        names = [str(link.target_part.partname) for link in links]
        clips = [name for name in names if SOUND_NAME.search(name)][:1]
        # The largest is the question's; one that fills the slide behind text is its background.
        areas = sorted((shape.area, name) for shape in shapes if (name := _picture(slide, shape)))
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


def _picture(slide: Any, shape: Shape) -> str:
    links = shape.element.xpath(_PICTURE)
    return str(slide.part.related_part(links[0]).partname) if links else ""


def _colour(properties: Any, tag: str = "a:solidFill") -> str:
    fill = None if properties is None else properties.find(qn(tag))
    colour = "" if fill is None or not len(fill) else str(fill[0].get("val", ""))
    return "" if colour in ("tx1", "dk1", "000000") else colour


def _cell(cell: Any, number: int) -> list[Block]:
    writer = Writer()
    writer.number = number
    _write(writer, cell, _colour(cell.find(qn("a:tcPr"))))
    return writer.blocks


def _write(writer: Writer, holder: Any, fill: str, letter: str = "") -> None:
    counts: dict[int, int] = {}
    first = len(writer.blocks)
    for paragraph in holder.iter(qn("a:p")):
        level = int(next(iter(paragraph.xpath("a:pPr/@lvl")), 0))
        writer.depth, writer.marker = 2 * level, letter if len(writer.blocks) == first else ""
        numbering = paragraph.find(f"{qn('a:pPr')}/{qn('a:buAutoNum')}")
        if has_text := bool(text_of(paragraph)):
            counts = {at: n for at, n in counts.items() if at < level + (numbering is not None)}
        if numbering is not None and has_text:
            counts[level] = counts.get(level, int(numbering.get("startAt", 1)) - 1) + 1
            style = "a" if numbering.get("type", "").startswith("alpha") else "1"
            writer.marker = list_marker(counts[level], style)
        for child in paragraph.iter(qn("a:r"), qn("a:br"), EQUATION):
            if child.tag == EQUATION:
                writer.write(typed_equation(child), Look(fill=fill))
                continue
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
    if len(writer.blocks) > first + 1 and kind_of(writer.blocks[first].text) is Kind.ANSWER:
        writer.blocks[first:] = _with_answer_whole(writer.blocks[first:])


def _with_answer_whole(lines: list[Block]) -> list[Block]:
    """People press Enter to fit an answer into its box."""
    kept = lines[:1]
    for line in lines[1:]:
        above = kept[-1].text
        is_rest = line.text[0].islower() and not above.islower() and above[-1].isalnum()
        if (
            (is_rest or _UNFINISHED.search(above))
            and not line.depth
            and kind_of(line.text) is Kind.PLAIN
        ):
            kept[-1] = kept[-1].joined(line)
        else:
            kept.append(line)
    return kept
