"""HTML to text: where a format says that its fields are HTML, and where a program left some."""

import re
from dataclasses import replace

from selectolax.lexbor import LexborHTMLParser

from decks.importing.tables import Line
from decks.importing.words import without_entities

KNOWN_TAG = re.compile(
    r"<!--|</?(?:[abipu]|br|div|span|em|strong|su[bp]|font|mark|code|pre|img|audio|source|details"
    r"|summary|button|center|h[1-6r]|[ou]l|li|table|t[dhr]|thead|tbody|style|script|kbd"
    r"|section|article|figure|figcaption|blockquote|small|label|input)\b[^<>]*>",
    re.IGNORECASE,
)
_BLOCKS = "br, p, div, li, tr, h1, h2, h3, h4, h5, h6, ul, ol, table, pre"
# Moodle shows a player in place of a link to a clip.
_CLIP_LINKS = ", ".join(
    f'a[href^="@@PLUGINFILE@@"][href*=".{ending}" i]'
    for ending in ("mp3", "m4a", "ogg", "oga", "wav")
)
_STYLED = re.compile(
    r"<(b|strong|i|em|u|su[bp]|span|font|p|div)(?:\s[^<>]*)?>[^<>]*\w.*</\1>", re.DOTALL
)
_SLASHED = re.compile(r"""(?<=\w)\\(?='\w)|\\(?=")""")
_ABOUT_CODE = re.compile(
    r"(?i)\b(?:x?html|xml|css|tags?|element\w?|markup|znacznik\w*|escape\w*|string\w?|print\w*)\b"
)
_PLAIN = "0123456789+-−"
_SHIFTED = {"sup": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", "sub": "₀₁₂₃₄₅₆₇₈₉₊₋₋"}


def shifted(text: str, kind: str) -> str:
    """Raised ("sup") or lowered ("sub") text. Without this, ten to the third would become 103."""
    if set(text.strip()) <= set(_PLAIN):
        return text.translate(str.maketrans(_PLAIN, _SHIFTED[kind]))
    return f"^{text}" if kind == "sup" and text not in ("st", "nd", "rd", "th") else text


def html_to_text(markup: str) -> str:
    if "<" in markup or "&" in markup:
        tree = LexborHTMLParser(markup)
        tree.strip_tags(["script", "style", "audio", "video"])
        for node in tree.css(_CLIP_LINKS):
            if "." in node.text():  # The file's name may give the answer away.
                node.decompose()
        for node in reversed(tree.css("sup, sub")):
            node.replace_with(shifted(node.text(), node.tag or ""))
        for node in tree.css(_BLOCKS):
            node.insert_before("\n")
            node.insert_after("\n")
        for node in tree.css("td, th"):
            node.insert_after(" ")
        markup = tree.text()
    return "\n".join(filter(None, (" ".join(line.split()) for line in markup.split("\n"))))


def without_leftovers(line: Line, *, is_html: bool) -> Line:
    """Without the HTML and backslashes that a program left, unless they are the point."""
    whole = "".join([cell if isinstance(cell, str) else "".join(cell) for cell in line.cells])
    has_leftovers = "</" in whole or "\\" in whole
    has_leftovers = has_leftovers and not _ABOUT_CODE.search(re.sub("<[^<>]*>", "", whole[:5000]))
    if not (is_html or has_leftovers or "&" in whole):
        return line

    def tidy(text: str) -> str:
        if is_html or (has_leftovers and _STYLED.search(text[:5000])):
            return html_to_text(text)
        if has_leftovers and "\\" not in (bare := _SLASHED.sub("", text)):
            text = bare
        return without_entities(text)

    cells = [tidy(cell) if isinstance(cell, str) else list(map(tidy, cell)) for cell in line.cells]
    return replace(line, cells=cells)


def _first_source(markup: str, selector: str) -> str:
    found = LexborHTMLParser(markup).css_first(selector) if "<" in markup else None
    return (found and (found.attributes.get("src") or found.attributes.get("href"))) or ""


def first_image(markup: str) -> str:
    return _first_source(markup, "img[src]")


def first_sound(markup: str) -> str:
    return _first_source(markup, f"audio[src], audio source[src], {_CLIP_LINKS}")
