"""One question's object, in JSON or YAML, as the cells of a row."""

import base64
import re
from collections.abc import Callable, Iterator
from urllib.parse import unquote, unquote_plus

from decks.importing.columns.headers import ANSWER_MEANINGS, Hint, meaning_of, read_header
from decks.importing.markup import html_to_text
from decks.importing.tables import Cell, Role, check_size
from decks.importing.words import LISTS, truth, word_set

WRAPPERS = word_set(LISTS["other"]["wrappers"])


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
    if node.get("type") in ("bXVsdGlwbGU=", "Ym9vbGVhbg=="):
        decode = _from_base64
    elif re.fullmatch(r"\S+%20\S+", as_text(node.get("question"))[:500]):
        decode = unquote
    elif re.fullmatch(r"[-\w.%*]+(?:\+[-\w.%*]*){2,}", as_text(node.get("question"))[:500]):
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
    check_size(depth=depth, columns=len(node))
    for key, value in node.items():
        name = _joined(prefix, key)
        if isinstance(value, dict):
            flags = [truth(as_text(flag)) for flag in value.values() if is_scalar(flag)]
            is_by_text = (
                (meaning_of(name) in (Role.OPTION, Hint.ANSWERS, Role.ANSWER) or "scores" in key)
                and len(flags) == len(value) > 1
                and None not in flags
                and not all(
                    read_header(option).label or meaning_of(option) in (Hint.RIGHT, Role.WRONG)
                    for option in value
                )
            ) or (
                len(value) > 1
                and meaning_of(name) in (Role.OPTION, Hint.ANSWERS)
                and all(map(is_flag, value.values()))
            )
            if is_by_text:
                yield from _with_marks(list(value), flags)
            elif (
                meaning_of(name) in (Role.OPTION, Hint.ANSWERS)
                and value
                and all(isinstance(v, dict) for v in value.values())
            ):
                yield from _option_objects([{"id": k} | v for k, v in value.items()], name, node)
            else:
                yield from flattened(value, name, depth + 1)
        elif not isinstance(value, list):
            yield name, as_text(value)
        elif all(map(is_scalar, value)):
            yield name, [as_text(item) for item in value]
        elif all(isinstance(item, dict) for item in value):
            yield from _option_objects(value, name, node)
        elif all(isinstance(i, list) and len(i) == 2 and is_flag(i[1]) for i in value):
            yield from _with_marks(
                [as_text(text) for text, _ in value], [truth(str(f)) for _, f in value]
            )
        elif all(is_scalar(i) or (isinstance(i, dict) and [*i.values()] == [""]) for i in value):
            # In YAML, a colon after one option sets it apart.
            texts = [as_text(item) if is_scalar(item) else "".join(item) for item in value]
            yield from _with_marks(texts, [not is_scalar(item) for item in value])
        else:
            yield name, [as_text(item) for item in value if is_scalar(item)]


def _joined(prefix: str, key: str) -> str:
    """Both "options A" and "question text" need both names; "fields answer" only the last."""
    if not prefix:
        return key
    outer, inner = meaning_of(prefix), read_header(key)
    names_answers = inner.meaning in ANSWER_MEANINGS and inner.words
    if outer is Hint.UNKNOWN and prefix.lower() in WRAPPERS | {"metadata", "meta", "attributes"}:
        return key
    return key if outer is Role.QUESTION and names_answers else f"{prefix} {key}"


def _with_marks(options: list[str], flags: list[bool | None]) -> Iterator[tuple[str, Cell]]:
    yield "options", options
    yield "is correct", [str(bool(flag)) for flag in flags]


def _option_objects(
    items: list[dict[str, object]], name: str, question: dict[str, object]
) -> Iterator[tuple[str, Cell]]:
    items = items[:100]
    keys = list(dict.fromkeys(k for item in items for k, v in item.items() if is_scalar(v)))[:50]
    if all(len(item) == 1 for item in items) and len(keys) == len(items) > 1:
        values = [as_text(value) for item in items for value in item.values()]
        if all(is_flag(value) for item in items for value in item.values()):
            yield from _with_marks(keys, list(map(truth, values)))
        else:
            yield name, values
        return

    def column(key: str) -> list[str]:
        return [as_text(item.get(key)) for item in items]

    def is_label(key: str) -> bool:
        texts = "".join(column(key)).lower()
        named = meaning_of(key) is Role.ID or key.lower() in (
            "key",
            "label",
            "value",
            "option",
            "code",
        )
        return named and (meaning_of(key) is Role.ID or texts in "abcdefgh" or texts in "012345678")

    labels = [key for key in keys if is_label(key)] if len(keys) > 1 else []
    marks = [key for key in keys if key not in labels and _is_mark(key, column(key))]
    texts = [key for key in keys if key not in labels + marks] or labels
    texts.sort(key=lambda key: meaning_of(key) not in (Hint.TEXT, Role.ANSWER, Role.OPTION))
    if not texts:
        return
    options = column(texts[0])
    if marks and meaning_of(name) not in (Role.WRONG, Role.TAGS):
        yield from _with_marks(options, _flags(column(marks[0])))
        return
    yield name, options
    # The question may point to an option's own id, which need not be its place.
    for key, value in question.items():
        if meaning_of(key) in (Hint.RIGHT, Role.ANSWER) and "index" not in key.lower():
            for label in labels:
                if is_scalar(value) and as_text(value) in column(label):
                    question[key] = options[column(label).index(as_text(value))]
                    yield key, as_text(question[key])
                    return


def _is_mark(key: str, values: list[str]) -> bool:
    if key.lower() in ("fraction", "score", "points", "weight", "punkty", "punti"):
        return all(re.fullmatch(r"-?\d{0,9}(?:\.\d{1,9})?", value) for value in values)
    if {"correct"} < set(values) <= {"correct", "wrong", "incorrect"}:
        return True
    are_flags = all(not value or truth(value) is not None for value in values)
    are_booleans = set(values) <= {"True", "False", "true", "false", ""}
    is_text = meaning_of(key) in (Hint.TEXT, Role.ANSWER, Role.OPTION) and not key.startswith("is")
    is_other = meaning_of(key) in (Role.IGNORE, Role.WRONG) or not any(values)
    return are_flags and (
        meaning_of(key) is Hint.RIGHT or (are_booleans and not is_text and not is_other)
    )


def _flags(values: list[str]) -> list[bool | None]:
    if all(not value or truth(value) is not None for value in values):
        return [truth(value) for value in values]
    scores = [float(value) if value.strip("-") else 0 for value in values]
    return [0 < score == max(scores) for score in scores]
