"""Word documents."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import docx
from docx.oxml.ns import qn

from decks.importing.formats.equations import EQUATION, typed_equation
from decks.importing.markup import shifted
from decks.importing.prose.document import Block, Writer, list_marker
from decks.importing.tables import PLAIN, Look, check_size

_LIST_STYLES = {"bullet": "", "lowerLetter": "a", "upperLetter": "A"}
_VALUE = qn("w:val")
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_UNSEEN = {qn("w:del"), qn("w:moveFrom"), _FALLBACK}
_NO_COLOUR = (None, "auto", "000000", "none")
_OFF = (None, "0", "false", "off", "none")
_NO_FILL = (*_NO_COLOUR, "FFFFFF", "ffffff", "white")
_IN_A_RUN = (qn("a:blip"), qn("w:txbxContent"), "{urn:schemas-microsoft-com:vml}imagedata")


def read_docx(data: bytes) -> list[Block]:
    """Pictures are named by their place in the archive."""
    reader = _Reader(docx.Document(io.BytesIO(data)))
    reader.read(reader.document.element.body, 0)
    return reader.blocks


def _tag(name: str) -> str:
    return str(qn(f"w:{name}"))


def _within(element: Any, *tags: str) -> Iterator[Any]:
    """The outermost with these tags, through links, tracked insertions and content controls."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _within(child, *tags)


def _value(element: Any, path: str, attribute: str = _VALUE) -> str | None:
    found = None if element is None else element.find("/".join(map(_tag, path.split("/"))))
    return None if found is None else str(found.get(attribute, ""))


class _Reader(Writer):
    def __init__(self, document: Any) -> None:
        super().__init__()
        self.document, self.links = document, document.part.rels
        self.styles = {style.style_id: style.element for style in document.styles}
        self.counts: dict[str, Counter[int]] = {}
        # That of the table's cell that is being read.
        self.shade: str | None = None
        self.looks: dict[object, Look] = {}

    def read(self, parent: Any, depth: int) -> None:
        check_size(depth=depth * 4)
        for element in _within(parent, qn("w:p"), qn("w:tbl")):
            if element.tag == qn("w:p"):
                self.paragraph(element, depth)
                continue
            outer, rows = self.blocks, []
            for row in _within(element, qn("w:tr")):
                cells = []
                for cell in _within(row, qn("w:tc")):
                    self.blocks = []
                    self.shade = _value(cell, "tcPr/shd", qn("w:fill"))
                    self.read(cell, depth + 1)
                    cells.append(self.blocks)
                rows.append(cells)
            self.blocks, self.shade = outer, None
            self.add(Block(self.number, rows=rows))

    def paragraph(self, element: Any, depth: int) -> None:
        self.number += 1
        style = self.styles.get(_value(element, "pPr/pStyle") or "")
        heading = re.fullmatch(r"heading (\d)|title", (_value(style, "name") or "").lower())
        self.heading = int(heading[1] or 1) if heading else 0
        self.start_list_item(element if _value(element, "pPr/numPr/numId") else style)
        boxes = []
        for run in _within(element, qn("w:r"), EQUATION):
            if run.tag == EQUATION:
                self.write(typed_equation(run))
                continue
            text, shift = run.text, _value(run, "rPr/vertAlign") or ""
            text = shifted(text, shift[:3]) if shift.startswith("su") else text
            is_tick = (_value(run, "sym", qn("w:char")) or "").upper() in ("F0FC", "F0FE")
            self.write(text + "✓" * is_tick, self.look(run, element, None if heading else style))
            for child in _within(run, *_IN_A_RUN):
                link = self.links.get(child.get(qn("r:embed")) or child.get(qn("r:id")))
                if link and not link.is_external:
                    self.attach(link.target_part.partname.lstrip("/"))
                boxes += [child] * (child.tag == qn("w:txbxContent"))
        self.end_line(or_gap=True)
        self.marker = ""
        for box in boxes:
            self.read(box, depth + 1)

    def look(self, run: Any, paragraph: Any, style: Any) -> Look:
        shade = _value(paragraph, "pPr/shd", qn("w:fill")) or self.shade
        if run.rPr is None and shade is None and style is None:
            return PLAIN
        own = ((each.tag, *each.values()) for each in (() if run.rPr is None else run.rPr))
        key = shade, style, *own
        if key not in self.looks:
            named = self.styles.get(_value(run, "rPr/rStyle") or "")
            holders = run, None if _value(named, "name") == "Hyperlink" else named, style

            def setting(name: str, attribute: str = _VALUE) -> str | None:
                """The run's own, or else its style's, or else that of its paragraph's style."""
                values = (_value(holder, f"rPr/{name}", attribute) for holder in holders)
                return next((value for value in values if value is not None), None)

            fills = setting("highlight"), setting("shd", qn("w:fill")), shade
            colour = setting("color")
            self.looks[key] = Look(
                setting("b") not in _OFF,
                next((str(fill) for fill in fills if fill not in _NO_FILL), ""),
                "" if colour in _NO_COLOUR else colour or "",
                setting("u") not in (*_OFF, ""),
                setting("i") not in _OFF,
            )
        return self.looks[key]

    @cached_property
    def lists(self) -> dict[str, tuple[str, Any, Any]]:
        """Each list's pattern, and its own changes to that. Lists of one pattern count on."""
        links = [link for link in self.links.values() if link.reltype.endswith("/numbering")]
        root = links[0].target_part.element if links else ()
        patterns = {each.get(qn("w:abstractNumId")): each for each in root}
        return {
            each.get(qn("w:numId")): (name, patterns[name], each)
            for each in root
            if (name := _value(each, "abstractNumId") or "") in patterns
        }

    def start_list_item(self, holder: Any) -> None:
        """Word stores no numbers, only which list each paragraph is in."""
        own_id = _value(holder, "pPr/numPr/numId") or ""
        level = int(_value(holder, "pPr/numPr/ilvl") or 0)
        self.depth = 0
        if own_id not in self.lists:
            return
        name, pattern, own = self.lists[own_id]
        at_level = f"[@{qn('w:ilvl')}='{level}']"
        rule = pattern.find(_tag("lvl") + at_level)
        change = own.find(_tag("lvlOverride") + at_level)
        restart = _value(change, "startOverride")
        is_apart = own.find(_tag("lvlOverride")) is not None
        counts = self.counts.setdefault(own_id if is_apart else name, Counter())
        counts[level] += 1
        for deeper in range(level + 1, 9):
            del counts[deeper]
        style = _value(change, "lvl/numFmt") or _value(rule, "numFmt") or ""
        number = counts[level] + int(restart or _value(rule, "start") or 1) - 1
        self.marker = "" if style == "none" else list_marker(number, _LIST_STYLES.get(style, "1"))
        self.depth = 2 * level
