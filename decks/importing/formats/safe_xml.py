"""XML, read as a stream of bounded depth. No entity is ever expanded."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from decks.importing.tables import OverLimit, Unreadable, check_size, gettext_noop

ENTITIES = gettext_noop("The XML declares entities of its own, which are never expanded.")
_BROKEN = gettext_noop("The XML is broken at line %(line)s, column %(column)s.")
# That are in memory at one time.
_MOST_ELEMENTS = 1_000_000


def local(name: str) -> str:
    return name.rpartition("}")[2]


class _Builder(TreeBuilder):
    def __init__(self, wanted: tuple[str, ...]) -> None:
        super().__init__()
        self.wanted = wanted
        self.open: list[Element] = []
        self.ready: list[tuple[Element, tuple[Element, ...]]] = []
        self.held = 0

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        element = super().start(local(tag), {local(key): value for key, value in attrs.items()})
        self.open.append(element)
        self.held += 1
        if self.held > _MOST_ELEMENTS or len(self.open) > 16:
            check_size(depth=len(self.open), cells=self.held * 5)
        return element

    def end(self, tag: str, /) -> Element:
        element = super().end(local(tag))
        self.open.pop()
        if element.tag in self.wanted or not (self.open or self.wanted):
            self.ready.append((element, tuple(self.open)))
            if self.open:
                del self.open[-1][-1]
                self.held -= sum(1 for _ in element.iter())
        return element


def elements(
    chunks: Iterable[bytes], *wanted: str
) -> Iterator[tuple[Element, tuple[Element, ...]]]:
    """Each wanted element with its ancestors, or else the root. Names lose their namespaces."""
    builder = _Builder(wanted)
    parser = DefusedXMLParser(target=builder)
    try:
        for chunk in chunks:
            parser.feed(chunk)
            yield from builder.ready
            builder.ready.clear()
        parser.close()
    except DefusedXmlException as error:
        raise OverLimit(ENTITIES) from error
    except (ParseError, LookupError, ValueError) as error:
        line, column = getattr(error, "position", (1, 0))
        raise Unreadable(_BROKEN, line=line, column=column + 1) from error
    yield from builder.ready


def root_of(chunks: Iterable[bytes]) -> Element:
    return list(elements(chunks))[-1][0]


def inner_tags(element: Element) -> str:
    """All that follows its first text, as markup."""
    return "".join(tostring(child, encoding="unicode") for child in element)
