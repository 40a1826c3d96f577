"""An equation of Word or PowerPoint, as it would be typed on one line."""

from typing import Any

from decks.importing.markup import shifted

_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
EQUATION = f"{_MATH}oMath"


def typed_equation(element: Any) -> str:
    name = element.tag.removeprefix(_MATH)
    if name == "t":
        return str(element.text or "")
    parts = [part for child in element if (part := typed_equation(child))]
    text = "".join(parts)

    def sign(path: str, usual: str) -> str:
        found = element.find(f"*/{_MATH}{path}")
        return usual if found is None else str(found.get(f"{_MATH}val", usual))

    if name in ("sup", "sub", "deg"):
        return text and shifted(text, "sub" if name == "sub" else "sup")
    if name == "d":
        return sign("begChr", "(") + sign("sepChr", "|").join(parts) + sign("endChr", ")")
    if name == "rad":
        return "".join(parts[:-1]) + "√" + _as_one("".join(parts[-1:]))
    if name == "nary":
        return sign("chr", "∫") + text
    if name == "f":  # The space keeps two and a half from becoming 21/2.
        before = element.getprevious()
        is_mixed = before is not None and "".join(before.itertext())[-1:].isdigit()
        return " " * is_mixed + "/".join(map(_as_one, parts))
    return text


def _as_one(text: str) -> str:
    return text if text.isdigit() or len(text) == 1 else f"({text})"
