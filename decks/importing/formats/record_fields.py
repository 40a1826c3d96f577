"""One question's object, in JSON or YAML, as the cells of a row."""

import base64
import re
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote, unquote_plus

from decks.importing.columns.headers import ANSWER_MEANINGS, Hint, meaning_of, read_header
from decks.importing.markup import html_to_text
from decks.importing.tables import Cell, Role, check_size
from decks.importing.words import LISTS, truth, word_set

WRAPPERS = word_set(LISTS["other"]["wrappers"])
_OPTIONS = (Role.OPTION, Hint.ANSWERS)
_WORDING = (Hint.TEXT, Role.ANSWER, Role.OPTION)
_LABEL_KEYS = ("key", "label", "value", "option", "code")


def as_text(value: object) -> str:
    return "" if value is None else str(value)


def is_scalar(value: object) -> bool:
    return not isinstance(value, dict | list)


def is_flag(value: object) -> bool:
    """YAML's come as text."""
    return isinstance(value, bool) or value in ("true", "false")


def decoded(node: dict[str, object]) -> dict[str, object]:
    """The Open Trivia Database can reply in Base64 or percent-encoded; Kahoot's JSON has HTML."""
    if "choices" in node and "pointsMultiplier" in node:
        return node | {"question": html_to_text(as_text(node.get("question")))}
    if "incorrect_answers" not in node:
        return node
    decode: Callable[[str], str]
    question = as_text(node.get("question"))[:500]
    if node.get("type") in ("bXVsdGlwbGU=", "Ym9vbGVhbg=="):
        decode = _from_base64
    elif re.fullmatch(r"\S+%20\S+", question):
        decode = unquote
    elif re.fullmatch(r"(?=.*[a-z]{2})[-\w.%*]+(?:\+[-\w.%*]*){2,}", question):
        decode = unquote_plus
    else:
        return node
    return {
        key: [decode(as_text(v)) for v in value]
        if isinstance(value, list)
        else decode(as_text(value))
        for key, value in node.items()
    }


def _from_base64(text: str) -> str:
    try:
        return base64.b64decode(text, validate=True).decode()
    except ValueError:
        return text


def flattened(node: dict[str, object], prefix: str, depth: int) -> Iterator[tuple[str, Cell]]:
    """Each cell under its header."""
    check_size(depth=depth, columns=len(node))
    for key, value in node.items():
        name = _joined(prefix, key)
        if is_scalar(value):
            yield name, as_text(value)
        elif isinstance(value, list) and all(map(is_scalar, value)):
            yield name, list(map(as_text, value))
        elif isinstance(value, list):
            yield from _list_cells(value, name, node)
        elif isinstance(value, dict):
            if _has_options_as_keys(value, name):
                yield from _with_marks(list(value), list(value.values()))
            elif meaning_of(name) in _OPTIONS and value and all(map(_is_object, value.values())):
                yield from _option_objects([{"id": k} | v for k, v in value.items()], name, node)
            else:
                yield from flattened(value, name, depth + 1)


def _is_object(value: object) -> bool:
    return isinstance(value, dict)


def _has_options_as_keys(value: dict[str, object], name: str) -> bool:
    """As in {"Nile": true, "Congo": false}."""
    flags = [truth(as_text(flag)) if is_scalar(flag) else None for flag in value.values()]
    if len(flags) < 2 or None in flags:
        return False
    if meaning_of(name) in _OPTIONS and all(map(is_flag, value.values())):
        return True
    are_names = all(
        h.label or h.meaning in (Hint.RIGHT, Role.WRONG) for h in map(read_header, value)
    )
    return (meaning_of(name) in (*_OPTIONS, Role.ANSWER) or "scores" in name) and not are_names


def _list_cells(
    items: list[Any], name: str, question: dict[str, object]
) -> Iterator[tuple[str, Cell]]:
    """No item is dropped, since a letter or a number counts them."""
    nested = [item for item in items if not is_scalar(item)]
    pairs = [pair for pair in map(_as_pair, nested) if pair]
    keys, values = [as_text(key) for key, _ in pairs], [value for _, value in pairs]
    # In [{"text": "Nile"}, {"text": "Congo"}] the key is a field's name.
    are_pairs = len(pairs) == len(nested) and (len(set(keys)) > 1 or len(keys) < len(items))
    if are_pairs and len(pairs) == len(items) and all(map(is_flag, values)):
        yield from _with_marks(keys, values)
    elif are_pairs and len(pairs) == len(items) and all(map(_is_name, keys)):
        yield name, list(map(as_text, values))
    elif are_pairs and set(values) == {""}:  # In YAML, a colon after one option sets it apart.
        texts = [_as_written(item).removesuffix(": ") for item in items]
        yield from _with_marks(texts, list(map(_is_object, items)))
    elif are_pairs or not all(map(_is_object, nested)):  # YAML makes a pair of "Tron: Legacy".
        yield name, list(map(_as_written, items))
    else:
        objects = [item if _is_object(item) else {"text": item} for item in items]
        yield from _option_objects(objects, name, question)


def _is_name(key: str) -> bool:
    return key.islower() or meaning_of(key) is not Hint.UNKNOWN


def _as_pair(item: object) -> tuple[object, object] | None:
    """From ["Nile", true] or {"a": "Nile"}, but not from the point [1, 2]."""
    pair = next(iter(item.items())) if isinstance(item, dict) and len(item) == 1 else item
    if not (isinstance(pair, list | tuple) and len(pair) == 2 and all(map(is_scalar, pair))):
        return None
    is_point = isinstance(item, list) and as_text(pair[0]).isdigit() and not is_flag(pair[1])
    return None if is_point else (pair[0], pair[1])


def _as_written(item: object, depth: int = 0) -> str:
    check_size(depth=depth)
    if isinstance(item, dict):
        return ", ".join(f"{key}: {_as_written(value, depth + 1)}" for key, value in item.items())
    if isinstance(item, list):
        return f"[{', '.join(_as_written(part, depth + 1) for part in item)}]"
    return as_text(item)


def _joined(prefix: str, key: str) -> str:
    """Both "options A" and "question text" need both names; "fields answer" only the last."""
    if not prefix:
        return key
    outer, inner = meaning_of(prefix), read_header(key)
    names_answers = inner.meaning in ANSWER_MEANINGS and inner.words
    if outer is Hint.UNKNOWN and prefix.lower() in WRAPPERS | {"metadata", "meta", "attributes"}:
        return key
    return key if outer is Role.QUESTION and names_answers else f"{prefix} {key}"


def _with_marks(options: list[str], flags: list[Any]) -> Iterator[tuple[str, Cell]]:
    yield "options", options
    yield "is correct", [str(bool(truth(as_text(flag)))) for flag in flags]


def _option_objects(
    items: list[dict[str, object]], name: str, question: dict[str, object]
) -> Iterator[tuple[str, Cell]]:
    """Of each object's fields, one is its text. Another may be its label, and another its mark."""
    items = items[:100]
    keys = list(dict.fromkeys(k for item in items for k, v in item.items() if is_scalar(v)))[:50]
    fields = {key: [as_text(item.get(key)) for item in items] for key in keys}
    labels = [key for key in keys if len(keys) > 1 and _is_label(key, fields[key])]
    marks = [key for key in keys if key not in labels and _is_mark(key, fields[key])]
    texts = [key for key in keys if key not in labels + marks] or labels
    if not texts:
        return
    options = fields[max(texts, key=lambda key: meaning_of(key) in _WORDING)]
    if marks and meaning_of(name) not in (Role.WRONG, Role.TAGS):
        mark = max(marks, key=lambda key: meaning_of(key) is Hint.RIGHT)
        yield from _with_marks(options, _flags(fields[mark]))
        return
    yield name, options
    # The question may point to an option's own id, which need not be its place.
    for key, value in question.items():
        if meaning_of(key) in (Hint.RIGHT, Role.ANSWER) and "index" not in key.lower():
            named = list(map(as_text, value if isinstance(value, list) else [value]))
            for label in labels:
                by_id = dict(zip(fields[label], options, strict=True))
                is_text = value in options and type(value) is not type(items[0].get(label))
                if named and by_id.keys() >= set(named) and not is_text:
                    right = [by_id[each] for each in named]
                    question[key] = cell = right if isinstance(value, list) else right[0]
                    yield key, cell
                    return


def _is_label(key: str, values: list[str]) -> bool:
    run = "".join(values).lower()
    counts = run in "abcdefgh" or run in "012345678"
    return meaning_of(key) is Role.ID or (counts and key.lower() in _LABEL_KEYS)


def _are_flags(values: list[str]) -> bool:
    return all(not value or truth(value) is not None for value in values)


def _is_mark(key: str, values: list[str]) -> bool:
    if key.lower() in ("fraction", "score", "points", "weight", "punkty", "punti"):
        return all(re.fullmatch(r"-?\d{0,9}(?:\.\d{1,9})?", value) for value in values)
    if {"correct"} < set(values) <= {"correct", "wrong", "incorrect"}:
        return True
    if meaning_of(key) is Hint.RIGHT:
        return _are_flags(values)
    is_text = meaning_of(key) in _WORDING and not key.startswith("is")
    is_other = meaning_of(key) in (Role.IGNORE, Role.WRONG) or not any(values)
    return set(values) <= {"True", "False", "true", "false", ""} and not is_text and not is_other


def _flags(values: list[str]) -> list[str] | list[bool]:
    if _are_flags(values):
        return values
    scores = [float(value) if value.strip("-") else 0 for value in values]
    return [0 < score == max(scores) for score in scores]
