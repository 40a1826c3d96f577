"""HTML, and Markdown by way of HTML."""

import html
import re
from functools import cache
from itertools import cycle
from typing import TYPE_CHECKING

from selectolax.lexbor import LexborHTMLParser, LexborNode

from decks.importing.markup import KNOWN_TAG, shifted
from decks.importing.prose.document import Block, Gap, Writer, list_marker, of_plain_text
from decks.importing.tables import MAX_DEPTH, PLAIN, Look, check_size, physical_lines
from decks.importing.words import asks, whole_number, word_set

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

_UNSEEN = word_set("head script style template nav footer noscript svg select textarea -comment")
_PARAGRAPHS = word_set("p h1 h2 h3 h4 h5 h6 pre blockquote details section article fieldset")
_LINES = _PARAGRAPHS | word_set("div li ol ul dt dd summary button label legend figure figcaption")
_NESTING = word_set("div ul ol table span section blockquote b> font")
_IS_RIGHT = re.compile(r"(?:^|[\s_-])(?:correct|poprawna|corretta)(?:$|[\s_-])")
_IS_ANSWER = re.compile(r"(?:^|\s)(?:answer|solution|spoiler|odpowiedz|risposta)(?:$|\s)")
_MARKDOWN = re.compile(
    r"^#{1,6} \S|(?<![\w*])\*\*\S[^*\n]*\*\*|^```|<details>|!\[[^\]\n]*\]\(", re.MULTILINE
)
_PLAIN_TEXT = re.compile(r"(?:[^\n\\`*_<&!\[\]]++|\[[ xX]\](?= ))++")
_HEADING = re.compile(r"(#{1,6}) +")
_BOLD = re.compile(r"(?<![\w*])\*\*(?! )([^\\`*_<&\[|\n]+)(?<! )\*\*(?![\w*])")
_MARKUP = re.compile(r"[\\`_<&|\t]|\*(?! )|\[(?![ xX]\] )|==|~~~|#$", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w -]+:.*\n|[ -] .*\n)+---$", re.MULTILINE)
# An option that is a block of code, or a sentence that goes on after one.
_FENCED_ITEM = re.compile(
    r"^( *+(?:[-+*]|[a-hA-H][.)]) (?:\[[ xX]\] )?)([^\n`?]{1,200}\n ++)?```[\w+#-]*+ *\n"
    r"([^`]{1,2000}+)```(?(2) *\n ++([a-z]++ .*))",
    re.MULTILINE,
)
_TABLE_RULE = re.compile(r"^[ |:]*-{3,}[ :]*\|[-| :]*$", re.MULTILINE)


def looks_like_markdown(sample: str) -> bool:
    return bool(_MARKDOWN.search(sample)) or has_markdown_table(sample)


def has_markdown_table(sample: str) -> bool:
    return bool(_TABLE_RULE.search(sample))


def looks_like_html(sample: str) -> bool:
    tags = "!doctype html|html|head|body|meta|h[1-6]|p|div|[ou]l|table"
    return bool(re.match(rf"(?i)\s*(?:<[?!][^<>]*>\s*)*<(?:{tags})[\s>]", sample))


def read_html(text: str, source: list[str] | None = None) -> list[Block]:
    """`source` is the Markdown that it was made from, whose lines give the numbers."""
    check_size(markup=text.count("<"))
    # The parser slows down badly among many open elements.
    check_size(depth=sum(text.count(f"<{tag}") - text.count(f"</{tag}") for tag in _NESTING) // 100)
    page = _Page(source)
    if body := LexborHTMLParser(text).body:
        page.walk(body, PLAIN, 0)
    page.end_line()
    return page.blocks


class _Page(Writer):
    def __init__(self, source: list[str] | None) -> None:
        super().__init__()
        self.source = source

    def end_line(self, *, or_gap: bool = False) -> None:
        if self.source and 0 < self.number <= len(self.source):
            line = self.source[self.number - 1].expandtabs(4)
            self.depth = len(line) - len(line.lstrip())
        count = len(self.blocks)
        super().end_line(or_gap=or_gap)
        self.number += not self.source and len(self.blocks) > count

    def walk(self, parent: LexborNode, look: Look, depth: int) -> None:
        check_size(depth=depth // 8)
        number = whole_number(parent.attributes.get("start") or "") or 1
        for node in parent.iter(include_text=True):
            if node.is_text_node:
                text = node.text()
                if not self.is_code:
                    text = text.replace("\n", "") if self.source else re.sub(r"\s+", " ", text)
                self.write(text, look)
            elif node.tag not in _UNSEEN and node.is_element_node:
                if node.tag == "li":
                    self.end_line()
                    is_lettered = re.search("alpha|latin", parent.attributes.get("style") or "")
                    style = parent.attributes.get("type") or ("a" if is_lettered else "1")
                    self.marker = list_marker(number, style if parent.tag == "ol" else "")
                    number += 1
                self.element(node, _look(node, look), depth + 1)

    def element(self, node: LexborNode, look: Look, depth: int) -> None:
        tag, attributes = node.tag or "", node.attributes
        if tag == "br":
            self.end_line(or_gap=not self.source)
            self.number += bool(self.source)
        elif tag in ("img", "audio", "source") and attributes.get("src"):
            self.attach(attributes["src"] or "")
        elif tag == "input" and "checked" in attributes:
            self.write("[x] ")
        elif tag in ("sup", "sub"):
            self.write(shifted(node.text(), tag), look)
        elif tag == "hr":
            self.end_line()
            self.gap = Gap.PAGE
        elif tag == "table":
            self.end_line()
            self.table(node, depth)
        elif tag in _LINES or _IS_ANSWER.search(attributes.get("class") or ""):
            self.block(node, look, depth)
        else:
            self.walk(node, look, depth)

    def block(self, node: LexborNode, look: Look, depth: int) -> None:
        tag, names = node.tag or "", node.attributes.get("class") or ""
        if tag != "label":
            self.end_line()
        before = self.depth, self.heading, self.is_aside, self.is_code
        if self.source and (line := whole_number(node.attributes.get("data-line") or "")):
            self.number = line
        above = "".join((self.source or [])[self.number - 2 : self.number - 1]).strip()
        if tag in _PARAGRAPHS and not (above or self.marker):
            self.gap = max(self.gap, Gap.BLANK)
        self.depth += 2 * (tag in ("ol", "ul", "dd"))
        self.heading = int(tag[1]) if re.fullmatch("h[1-6]", tag) else self.heading
        self.is_code |= tag == "pre"
        self.is_aside |= tag in ("details", "blockquote") or bool(_IS_ANSWER.search(names))
        # A fold's caption is the question itself, or only says "Show me".
        is_caption = tag == "summary" and not asks(node.text())
        self.is_aside &= tag != "summary" or is_caption
        if not is_caption or re.search(r"(?i)answers|odpowiedzi|risposte|soluzioni", node.text()):
            self.walk(node, look, depth)
        if tag in ("li", "label") and _IS_RIGHT.search(names):
            self.write(" ✓")
        self.end_line()
        self.depth, self.heading, self.is_aside, self.is_code = before

    def table(self, table: LexborNode, depth: int) -> None:
        outer, rows = self.blocks, []
        for row in (row for part in table.iter() for row in part.iter() if row.tag == "tr"):
            self.number = whole_number(row.attributes.get("data-line") or "") or self.number
            cells = []
            for cell in row.iter():
                self.blocks = []
                self.walk(cell, _look(cell, PLAIN), depth + MAX_DEPTH)
                self.end_line()
                cells.append(self.blocks)
            rows.append(cells)
        self.blocks = outer
        self.add(Block(self.number, rows=rows))


def _look(node: LexborNode, look: Look) -> Look:
    tag, style = node.tag, (node.attributes.get("style") or "").lower()
    if not style and tag not in ("b", "strong", "i", "em", "u", "mark", "font"):
        return look
    colours = dict(re.findall(r"(background|color)(?:-color)?\s*:\s*([^;]+)", style))
    colour = colours.get("color") or node.attributes.get("color") or look.colour
    is_heavy = tag in ("b", "strong") or bool(re.search(r"weight:\s*(?:bold|[6-9])", style))
    return Look(
        look.is_bold or is_heavy,
        "mark" if tag == "mark" else colours.get("background", look.fill),
        "" if colour in ("black", "#000", "#000000") else colour,
        look.is_underlined or tag == "u" or "underline" in style,
        look.is_italic or tag in ("i", "em") or "italic" in style,
    )


@cache
def _markdown() -> "MarkdownIt":
    """Lists and quotes stay as typed: their own numbers and signs say more than a tidy list's."""
    from markdown_it import MarkdownIt

    unwanted = ["list", "blockquote", "code", "lheading", "html_block"]
    parser = MarkdownIt("commonmark", {"breaks": True}).enable("table").disable(unwanted)
    parser.inline.ruler.at("text", _take_plain_text)
    return parser


def _take_plain_text(state: "StateInline", silent: bool) -> bool:
    """The stock rule stops at every dash, colon and tick box, to try all the others there."""
    found = _PLAIN_TEXT.match(state.src, state.pos, state.posMax)
    if found:
        state.pending += "" if silent else found[0]
        state.pos = found.end()
    return bool(found)


def read_markdown(text: str) -> list[Block]:
    check_size(markup=2 * sum(map(text.count, "*_[<`\n")))
    if _is_simple(text):
        return [_with_stars_read(block) for block in of_plain_text(text)]
    source = physical_lines(text)
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    text = re.sub(r"(?<=\S)\[\^\w+\]", "", text)  # A footnote's mark.
    text = re.sub(r"(?m)^( *)\[\^\w+\]: ", r"\1Note: ", text)
    text = _FENCED_ITEM.sub(_in_one_line, text) if "```" in text else text
    text = re.sub(r"(?m)^[ \t]++(?=```)", "", text)  # It is indented to lie within a list's item.
    # Many editors highlight what stands between pairs of equals signs.
    text = re.sub(r"(?<!\S)==([^\s=][^=\n]{0,500})(?<=\S)==(?!\S)", r"<mark>\1</mark>", text)
    parser = _markdown()
    tokens = parser.parse(text)
    for token in tokens:
        if token.map and token.nesting > 0:
            token.attrSet("data-line", token.map[0] + 1)
        _keep_literal(token.children or [])
    return read_html(parser.renderer.render(tokens, parser.options, {}), source)


def _in_one_line(item: re.Match[str]) -> str:
    """The parser, with its lists turned off, sees a fence only at the start of a line."""
    marker, before, code, after = item.groups("")
    words = f"{before.strip()} `{' '.join(code.split())}` {after}".strip()
    # Spaces of no width stand for the lines that are gone, so that later ones keep their numbers.
    return marker + words + "\n\u200b" * item[0].count("\n")


def with_pasted_markdown_read(blocks: list[Block]) -> list[Block]:
    """A document into which Markdown was pasted, stars and all."""
    is_plain = not any(block.spans or block.media or block.rows for block in blocks)
    if not is_plain or sum(looks_like_markdown(b.text) for b in blocks) * 8 < len(blocks):
        return [block if block.spans else _with_stars_read(block) for block in blocks]
    lines = ("\n" * bool(block.gap) + "# " * bool(block.heading) + block.text for block in blocks)
    return read_markdown("\n".join(lines))


def _is_simple(text: str) -> bool:
    """With no markup but headings and bold, it is read in a fraction of the parser's time."""
    return not (text.startswith("---") or _MARKUP.search(_BOLD.sub("b", text)))


def _with_stars_read(block: Block) -> Block:
    if heading := _HEADING.match(block.text):
        block.heading, block.text = len(heading[1]), block.text[heading.end() :]
    if "**" in block.text and (parts := _BOLD.split(block.text))[1:]:
        block.text = "".join(parts)
        looks = cycle((PLAIN, Look(is_bold=True)))
        block.spans = tuple(span for span in zip(parts, looks, strict=False) if span[0])
    return block


def _keep_literal(tokens: "list[Token]") -> None:
    """Nobody means 2*3*4, __init__ or List<String> as markup."""
    is_literal: list[bool] = []
    for at, token in enumerate(tokens):
        if token.type in ("em_open", "strong_open"):
            is_within = at and tokens[at - 1].content[-1:].isalnum()
            is_name = token.markup == "__" and re.fullmatch("[a-z]+", tokens[at + 1].content)
            is_literal.append(bool(is_within or is_name))
        is_emphasis = token.tag in ("em", "strong")
        if is_emphasis and (is_literal[-1] if token.nesting > 0 else is_literal.pop()):
            token.type, token.content = "text", token.markup
        elif token.type == "html_inline" and not KNOWN_TAG.match(token.content):
            token.content = html.escape(token.content)
