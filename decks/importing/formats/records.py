"""Finds the questions in parsed JSON or YAML, whatever its shape, and lays them out as tables."""

import re
from collections import Counter
from typing import Any

from decks.importing.columns.grids import table_of
from decks.importing.columns.headers import ANSWER_MEANINGS, Hint, meaning_of, read_header
from decks.importing.formats.record_fields import (
    WRAPPERS,
    as_text,
    decoded,
    flattened,
    is_flag,
    is_scalar,
)
from decks.importing.tables import Cell, Line, Message, Role, Table, check_size, gettext_noop
from decks.importing.words import asks, difficulty_word, plain_words

Record = dict[str, Cell]
_LIST_SETTINGS = ("AUTHOR", "DESCRIPTION", "CONFIG", "$schema")
_NOT_AN_OBJECT = gettext_noop("This item is not a question with an answer.")


def tables_of(document: object, topic: str = "") -> list[Table]:
    """`topic` names the questions of a bare map from question to answers."""
    finder = _Finder(topic)
    finder.walk(document, {}, 0)
    tables = [Table(list(columns), lines) for columns, lines in finder.shapes.values()]
    if finder.grid:
        tables.append(table_of(finder.grid))
    if tables and finder.strays:
        tables[0].lines += finder.strays
    return tables


def _question_key(node: dict[str, object]) -> str | None:
    """The key of the object's own question, if it is one and not a container of them."""
    answers = [key for key in node if meaning_of(key) in ANSWER_MEANINGS]
    for meaning in (Role.QUESTION, Hint.TEXT):
        for key, value in node.items():
            if meaning_of(key) is not meaning:
                continue
            if is_scalar(value) and (answers or (meaning is Role.QUESTION and len(node) > 1)):
                return key
            is_worded = isinstance(value, dict) and any(isinstance(v, str) for v in value.values())
            is_wrapped = isinstance(value, list) and len(value) == 1 and is_scalar(value[0])
            if answers and (is_worded or is_wrapped):
                return key
    # Beside a list of options, the text that asks is the question, whatever its key.
    if any(isinstance(node[key], list) and meaning_of(key) is not Hint.RIGHT for key in answers):
        unknown = (key for key in node if meaning_of(key) is Hint.UNKNOWN)
        return next((k for k in unknown if isinstance(v := node[k], str) and asks(v)), None)
    return None


def _holds_questions(node: dict[str, object]) -> bool:
    return any(
        meaning_of(key) not in ANSWER_MEANINGS and _question_key(value[0]) is not None
        for key, value in node.items()
        if isinstance(value, list) and value and isinstance(value[0], dict)
    )


def _is_question(node: object) -> bool:
    return isinstance(node, dict) and _question_key(node) is not None and not _holds_questions(node)


class _Finder:
    def __init__(self, topic: str) -> None:
        self.topic = topic
        self.count = 0
        # Objects that name their question and answer alike share a table.
        self.shapes: dict[frozenset[str], tuple[dict[str, int], list[Line]]] = {}
        self.grid: list[Line] = []
        self.strays: list[Line] = []

    def number(self) -> int:
        self.count += 1
        check_size(rows=self.count)
        return self.count

    def walk(self, node: object, context: dict[str, str], depth: int) -> None:
        check_size(depth=depth)
        if isinstance(node, list):
            self.walk_list(node, context, depth)
        elif isinstance(node, dict):
            self.walk_object(node, context, depth)

    def walk_list(self, node: list[Any], context: dict[str, str], depth: int) -> None:
        objects = [item for item in node[:50] if isinstance(item, dict)]
        has_questions = any(map(_is_question, objects))
        are_rows = has_questions or (objects and all(map(_asks_in_unknown_words, objects[:3])))
        for item in node:
            if isinstance(item, list) and _is_row(item):
                cells = [list(map(as_text, c)) if isinstance(c, list) else as_text(c) for c in item]
                check_size(columns=len(cells))
                self.grid.append(Line(self.number(), cells, topic=context.get("topic", "")))
            elif isinstance(item, dict) and are_rows and not _holds_questions(item):
                self.add(item, context, depth)
            elif has_questions and is_scalar(item):
                self.strays.append(
                    Line(self.number(), [as_text(item)], fault=Message(_NOT_AN_OBJECT))
                )
            else:
                self.walk(item, context, depth + 1)

    def walk_object(self, node: dict[str, object], context: dict[str, str], depth: int) -> None:
        if rows := _transposed(node):
            self.walk_list(rows, context, depth)
        elif _is_question(node):
            self.add(node, context, depth)
        elif _is_keyed_by_question(node):
            self.walk_map(node, {"topic": self.topic} | context, depth)
        elif node and all(
            k.isdigit() and isinstance(v, list) and _is_row(v) for k, v in node.items()
        ):
            self.walk_list(list(node.values()), context, depth)
        else:
            self.walk_container(_with_answers_joined(node), context, depth)

    def walk_container(self, node: dict[str, object], context: dict[str, str], depth: int) -> None:
        inherited = context | _described(node)
        meanings = {meaning_of(key) for key, value in node.items() if is_scalar(value)}
        if Role.QUESTION in meanings and meanings & {Role.ANSWER, Hint.RIGHT}:
            # A question of its own, with further ones inside it.
            inner = {key: value for key, value in node.items() if _holds_questions({key: value})}
            self.add({key: node[key] for key in node if key not in inner}, context, depth)
            node = inner
        # Among questions under their ids, one with a misspelt key is listed as faulty.
        are_rows = 2 * sum(map(_is_question, list(node.values())[:50])) > min(len(node), 50)
        for key, value in node.items():
            if are_rows and isinstance(value, dict) and _asks_in_unknown_words(value):
                self.add(value, inherited | _named(key), depth + 1)
            elif not is_scalar(value):
                self.walk(value, inherited | _named(key), depth + 1)

    def walk_map(self, node: dict[str, object], context: dict[str, str], depth: int) -> None:
        """From each question to its answer, its accepted answers or its options."""
        if "AUTHOR" not in node and _are_options(list(node.values())):
            rows = [[key, *value] for key, value in node.items() if isinstance(value, list)]
            self.walk_list(rows, context, depth)
            return
        for question, value in node.items():
            if question not in _LIST_SETTINGS:
                parts = value if isinstance(value, dict) else {"answer": value}
                if len(parts) > 1 and all(map(is_flag, parts.values())):
                    parts = {"options": parts}
                self.add({"question": question, **parts}, context, depth)

    def add(self, node: dict[str, object], context: dict[str, str], depth: int) -> None:
        record = dict(flattened(decoded(node), "", depth))
        if "difficulty" in context and not any(
            meaning_of(key) is Role.DIFFICULTY for key in record
        ):
            record["difficulty"] = context["difficulty"]
        columns, lines = self.table_for(_shape(record))
        for key in record:
            columns.setdefault(key, len(columns))
        check_size(columns=len(columns), cells=len(columns) * len(lines))
        cells = [record.get(key, "") for key in columns]
        lines.append(Line(self.number(), cells, topic=context.get("topic", "")))

    def table_for(self, shape: frozenset[str]) -> tuple[dict[str, int], list[Line]]:
        """An object that only lacks a key stays with the rest, where it is seen to be faulty."""
        if shape in self.shapes:
            return self.shapes[shape]
        check_size(columns=len(self.shapes))
        for known in self.shapes:
            if shape < known:
                return self.shapes[known]
        lesser = next((known for known in self.shapes if known < shape), None)
        self.shapes[shape] = ({}, []) if lesser is None else self.shapes.pop(lesser)
        return self.shapes[shape]


def _shape(record: Record) -> frozenset[str]:
    meanings = (Role.QUESTION, Role.ANSWER, Hint.RIGHT, Hint.ANSWERS)
    return frozenset(k for k in record if meaning_of(k) in meanings and not read_header(k).label)


def _is_row(items: list[Any]) -> bool:
    flat = all(is_scalar(i) or (isinstance(i, list) and all(map(is_scalar, i))) for i in items)
    return flat and len(items) > 1 and any(isinstance(item, str) for item in items)


def _asks_in_unknown_words(node: dict[str, object]) -> bool:
    nested = any(isinstance(v, list) and v and isinstance(v[0], dict) for v in node.values())
    texts = [value for value in node.values() if isinstance(value, str)]
    return len(node) > 1 and not nested and any(asks(t) and "://" not in t for t in texts)


def _is_keyed_by_question(node: dict[str, object]) -> bool:
    keys = [key for key in list(node)[:100] if key not in _LIST_SETTINGS]
    if any(
        (isinstance(v, dict) and (_question_key(v) is not None or _holds_questions(v)))
        or (isinstance(v, list) and not all(map(is_scalar, v)) and not _is_row(v))
        for v in map(node.get, keys)
    ):
        return False
    is_trivia_list = "AUTHOR" in node or (
        len(keys) > 2 and all(_has_only_answers(node[key]) for key in keys) and not _are_ids(keys)
    )
    return bool(keys) and (
        is_trivia_list or sum(asks(key) or key.count(" ") > 2 for key in keys) > len(keys) / 2
    )


def _are_ids(keys: list[str]) -> bool:
    """Such as "q1", "q2" and "q3", where "H2O" and "Apollo 11" are terms to be explained."""
    stems = {re.sub(r"\d+", "0", key) for key in keys}
    codes = sum(bool(re.fullmatch(r"(?=.*\d)[-\w]{12,}|[0-9a-f]{6,}", key[:50])) for key in keys)
    return len(stems) * 3 <= len(keys) or codes * 2 > len(keys)


def _has_only_answers(value: object) -> bool:
    meanings = set(map(meaning_of, value)) if isinstance(value, dict) else set()
    return Role.ANSWER in meanings and meanings <= set(ANSWER_MEANINGS)


def _are_options(values: list[Any]) -> bool:
    """Lists of accepted answers vary in length; lists of options do not."""
    if not all(isinstance(value, list) and value for value in values):
        return False
    sizes = Counter(map(len, values))
    size, count = sizes.most_common(1)[0]
    is_even = size > 2 and count > max(0.8 * len(values), 2)
    return is_even or all(isinstance(value[0], list) for value in values)


def _with_answers_joined(node: dict[str, object]) -> dict[str, object]:
    """A list of right answers beside the list of questions: by their ids, or else in step."""
    lists = {key: value for key, value in node.items() if isinstance(value, list) and value}
    asked = next((key for key in lists if meaning_of(key) is Role.QUESTION), None)
    keyed = next((key for key in lists if meaning_of(key) in (Hint.ANSWERS, Hint.RIGHT)), None)
    if asked is None or keyed is None or not all(isinstance(q, dict) for q in lists[asked]):
        return node
    questions, keys = lists[asked], lists[keyed]
    if all(isinstance(key, dict) and len(key) == 2 and "id" in key for key in keys):
        by_id = {as_text(key["id"]): key for key in keys}
        keys = [by_id.get(as_text(question.get("id")), {}) for question in questions]
        if len(by_id) < len(lists[keyed]):
            return node
    elif all(map(is_scalar, keys)) and len(keys) == len(questions):
        keys = [{"correct": key} for key in keys]
    else:
        return node
    joined = [question | (key | question) for question, key in zip(questions, keys, strict=True)]
    return node | {asked: joined, keyed: []}


def _transposed(node: dict[str, object]) -> list[dict[str, object]]:
    """One list for the questions and one for the answers, as data tools write a table."""
    columns = {
        key: list(value.values()) if isinstance(value, dict) else value
        for key, value in node.items()
        if isinstance(value, list) or (isinstance(value, dict) and all(map(str.isdigit, value)))
    }
    questions = [values for key, values in columns.items() if meaning_of(key) is Role.QUESTION]
    if not questions or len(questions[0]) < 2 or not all(isinstance(q, str) for q in questions[0]):
        return []
    columns = {key: values for key, values in columns.items() if len(values) == len(questions[0])}
    if not any(meaning_of(key) in ANSWER_MEANINGS for key in columns):
        return []
    check_size(rows=len(questions[0]))
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _named(key: str) -> dict[str, str]:
    """What a container's key says of the questions inside."""
    if difficulty_word(key):
        return {"difficulty": key}
    words = [word for word in plain_words(key) if not word.isdigit()]
    is_wrapper = all(word in WRAPPERS or meaning_of(word) is not Hint.UNKNOWN for word in words)
    is_code = re.fullmatch(r"[-\w]*\d[-\w]*|[a-z]{2}", key)
    return {} if is_wrapper or is_code else {"topic": key}


def _described(node: dict[str, object]) -> dict[str, str]:
    """What a container's own fields say of the questions inside."""
    found: dict[str, str] = {}
    for key, value in node.items():
        if isinstance(value, str) and value:
            if meaning_of(key) is Role.CATEGORY:
                found["topic"] = value
            elif key.lower() in ("name", "title", "nazwa", "tytul", "nome", "titolo"):
                found = _named(value) | found
            elif meaning_of(key) is Role.DIFFICULTY:
                found["difficulty"] = value
    return found
