"""Parses JSON, JSON Lines and YAML. Every number stays the text that was written."""

import json
import re
from typing import Any

import yaml

from decks.importing.tables import (
    MAX_CELLS,
    MAX_DEPTH,
    OverLimit,
    Unreadable,
    check_size,
    gettext_noop,
)

_BAD_JSON = gettext_noop("The JSON is broken at line %(line)s, column %(column)s.")
_JSON_CUT_SHORT = gettext_noop("The JSON ends too soon: the file seems to be cut short.")
_BAD_YAML = gettext_noop("The YAML is broken at line %(line)s.")
_YAML_TAG = gettext_noop("Line %(line)s has a YAML tag or alias. These are never run or expanded.")
# As pasted from a chat, or saved from a script: `const questions = [...];`
_OPENING = re.compile(
    r"\s*+(?>(?://[^\n]*|/\*.*?\*/|```\w*|import [^\n]*"
    r"|(?:export )?(?:interface|type) \w+[ =]*\{[^{}]*\};?)\s*)*+"
    r"(?:export default\s*|(?:(?:export|const|let|var)\s+){0,2}[\w.]+(?:: ?[\w<>\[\]]+)?\s*=\s*)?"
    r"(?=\{\s*(?:[\"'}/]|\w+\s*:)|\[\s*(?:[\[\]{\"'/]|\Z|\d+\s*[,\]]|null))",
    re.DOTALL,
)
_LOOSE_TOKEN = re.compile(
    r"""(?P<kept>"(?:[^"\\]++|\\.)*+"?)|'(?P<quoted>(?:[^'\\\n]++|\\.)*+)'"""
    r"|(?P<dropped>//[^\n]*|/\*.*?(?:\*/|\Z)|,(?=\s*+[\]}]))|(?P<word>\b[^\W\d]\w*+)(?P<key>\s*+:)?",
    re.DOTALL,
)
_AS_SPACING = str.maketrans("01", " \t")
_CONSTANTS = {"True": "true", "False": "false", "None": "null", "undefined": "null"}


class _Number(str):
    """As it was written, yet told by its type from the same digits in quotes."""

    __slots__ = ()


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, object]:
    """A repeated key would hide a question or a whole category, so it is told apart by spacing."""
    found = dict(pairs)
    if len(found) < len(pairs):
        found = {}
        check_size(rows=len(pairs))
        for at, (key, value) in enumerate(pairs):
            found[key + f"{at:b}".translate(_AS_SPACING) * (key in found)] = value
    return found


_DECODER = json.JSONDecoder(
    parse_int=_Number,
    parse_float=str,
    parse_constant=lambda _: None,
    object_pairs_hook=_unique,
    strict=False,
)


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text[:5000]))


def parse_json(text: str) -> tuple[object, bool]:
    """The value, and whether the file is JSON Lines, whose values come as one list."""
    containers = text.count("[") + text.count("{")
    check_size(cells=max(text.count(","), 3 * containers))
    opening = _OPENING.match(text[:5000])
    start = opening.end() if opening else 0
    try:
        return _values(text, start)
    except json.JSONDecodeError as error:
        try:
            return _values(_LOOSE_TOKEN.sub(_strict_token, text[start:]), 0)
        except json.JSONDecodeError:
            if lines := _sound_lines(text):
                return lines, True
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise Unreadable(_JSON_CUT_SHORT) from error
        raise Unreadable(_BAD_JSON, line=error.lineno, column=error.colno) from error


def _values(text: str, at: int) -> tuple[object, bool]:
    values = []
    gap = re.compile(r"[\s,;]*(?:(?:```|export |module\.exports)[^\n]*\s*)?")
    while at < len(text):
        try:
            value, at = _DECODER.raw_decode(text, at)
        except RecursionError:
            check_size(depth=MAX_DEPTH + 1)
        values.append(value)
        check_size(rows=len(values))
        at = found.end() if (found := gap.match(text, at)) else at
    return (values[0], False) if len(values) == 1 else (values, True)


def _sound_lines(text: str) -> list[object]:
    """In JSON Lines one broken line spoils no other. It stays as text, to be reported."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if len(lines) < 2 or not all(line.startswith("{") for line in lines[:2]):
        return []
    check_size(rows=len(lines))
    values: list[object] = []
    for line in lines:
        try:
            values.append(_DECODER.decode(line))
        except (json.JSONDecodeError, RecursionError):
            values.append(line)
    return values if sum(isinstance(v, dict) for v in values) * 2 >= len(values) else []


def _strict_token(token: re.Match[str]) -> str:
    if token["kept"]:
        return re.sub(r"\\(.)", lambda m: "'" if m[1] == "'" else m[0], token["kept"])
    if token["quoted"] is not None:
        inner = re.sub(
            r"\\.|\"", lambda m: {"\\'": "'", '"': '\\"'}.get(m[0], m[0]), token["quoted"]
        )
        return f'"{inner}"'
    if token["word"]:
        return f'"{token["word"]}":' if token["key"] else _CONSTANTS.get(token[0], token[0])
    return ""


def parse_yaml(text: str) -> object:
    """Built from the parser's events, so no tag can run, and "no" or "1:30" stays as written."""
    stack: list[list[Any]] = [[]]
    try:
        events = yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        for count, event in enumerate(events):
            if count > MAX_CELLS or len(stack) > MAX_DEPTH or count % 1000 == 0:
                check_size(cells=count, depth=len(stack), rows=len(stack[-1]) // 2)
            tag = getattr(event, "tag", None) or "!"
            if isinstance(event, yaml.AliasEvent) or not re.fullmatch(
                r"!|tag:yaml.org,2002:(?:str|int|float|bool|null|seq|map)", tag
            ):
                raise OverLimit(_YAML_TAG, line=getattr(event.start_mark, "line", 0) + 1)
            if isinstance(event, yaml.ScalarEvent):
                is_null = not event.style and event.value in ("~", "null")
                stack[-1].append("" if is_null else event.value)
            elif isinstance(event, yaml.CollectionStartEvent):
                stack.append([])
            elif isinstance(event, yaml.CollectionEndEvent):
                items = stack.pop()
                if isinstance(event, yaml.MappingEndEvent):
                    pairs = list(zip(map(str, items[::2]), items[1::2], strict=True))
                    stack[-1].append(_unique(pairs))
                else:
                    stack[-1].append(items)
    except (yaml.YAMLError, UnicodeError) as error:
        mark = getattr(error, "problem_mark", None)
        raise Unreadable(_BAD_YAML, line=mark.line + 1 if mark else 1) from error
    return stack[0][0] if len(stack[0]) == 1 else stack[0]
