"""Tells which kind of text a file is, by trying the readers on its beginning."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element

from decks.importing.columns.assignment import UNMARKED
from decks.importing.columns.by_headers import ALL_RIGHT
from decks.importing.columns.grids import table_of
from decks.importing.columns.headers import meaning_of
from decks.importing.columns.roles import assign_roles
from decks.importing.formats import (
    flashcards,
    json_and_yaml,
    moodle,
    records,
    separated_values,
    web_pages,
)
from decks.importing.formats.safe_xml import elements, inner_tags, root_of
from decks.importing.formats.settings_text import looks_like_settings, read_settings
from decks.importing.markup import html_to_text
from decks.importing.prose.as_tables import UNRECOGNISED, NoQuestions, read_document
from decks.importing.prose.best_reading import best_reading
from decks.importing.prose.document import Block, of_plain_text
from decks.importing.prose.embedded_tables import is_labelled, of_rows
from decks.importing.prose.habits import read_tokens
from decks.importing.prose.tokens import Kind
from decks.importing.tables import (
    MEGABYTE,
    Document,
    Message,
    OverLimit,
    Role,
    Unreadable,
    check_size,
    gettext_noop,
)

_TYPED = gettext_noop("typed text")
_INLINE_TAGS = ("b", "i", "u", "em", "strong", "sub", "sup", "br", "code", "span")
_SAMPLE_LENGTH = 40_000
_SURE, _LEAST_FITNESS = 0.5, 0.4
_KEY_HEADING = re.compile(r"(?im)^\W*(?:answers|answer key|odpowiedzi|risposte|soluzioni)\W*$")
# Counting these refuses a file of too many questions long before parsing it would.
_ONCE_A_QUESTION = ('"question":', "question: ", "<questiontext", "?\n", "{=", "\nANSWER:", "\n#Q ")


def read_text(text: str, file_name: str) -> Document:
    check_size(rows=max(map(text.count, _ONCE_A_QUESTION)) - 1)
    path = PurePosixPath(file_name)
    sample = text[:_SAMPLE_LENGTH]
    if len(sample) < len(text):
        sample = sample.rpartition("\n")[0] or sample
    is_markdown = path.suffix.lower() in (".md", ".markdown")
    if web_pages.looks_like_html(sample) and not is_markdown:
        if re.match(r"(?i)\s*<(?:div|p|h\d)", sample) and web_pages.looks_like_markdown(sample):
            return read_document("Markdown", web_pages.read_markdown(text))
        return read_document("HTML", web_pages.read_html(text))
    if not is_markdown and re.match(
        r"\s*<(?:\?xml|!--|!doctype|\w+(?:\s[^<>]*)?>\s*<)", sample, re.IGNORECASE
    ):
        return _read_xml(text)
    if flashcards.looks_like_open_trivia_qa(sample):
        return Document("OpenTriviaQA", [flashcards.read_open_trivia_qa(text, path.stem)])
    if looks_like_settings(sample):
        return _from_records("INI", read_settings(text), path)
    if json_and_yaml.looks_like_json(text):
        value, is_lines = json_and_yaml.parse_json(text)
        return _from_records("JSON Lines" if is_lines else "JSON", value, path)
    is_one_table = all(line.startswith("|") for line in sample.strip().split("\n"))
    if (is_markdown or web_pages.has_markdown_table(sample)) and not is_one_table:
        with suppress(NoQuestions):
            return read_document("Markdown", web_pages.read_markdown(text))
    if declared := separated_values.declared_separator(text):
        return _read_separated("\n" + text.partition("\n")[2], declared)
    if separated_values.has_rows_as_cells(sample):
        text, sample = separated_values.unwrapped(text), separated_values.unwrapped(sample)
    separator, fitness = separated_values.best_separator(sample)
    # YAML's "answer: [a, b]" has the words of a header too.
    has_header = fitness > 1 and not re.match(r"- +\w+: ", sample)
    if flashcards.looks_like_anki(sample) and (sample.startswith("#") or not has_header):
        return Document("Anki", [flashcards.read_anki(text)])
    if has_header and separator in "\t,;|":
        return _read_separated(text, separator)
    if moodle.looks_like_gift(sample):
        return Document("GIFT", [moodle.read_gift(text)])
    if document := _try_yaml(text, sample, path):
        return document
    if rare := separated_values.rare_separator(sample):
        return _read_separated(text, rare)
    if is_markdown and not is_one_table:
        raise NoQuestions(UNRECOGNISED)
    is_markdown = web_pages.looks_like_markdown(sample)
    blocks_of = web_pages.read_markdown if is_markdown else of_plain_text
    cells = min(fitness, 1)
    if cells > _LEAST_FITNESS:
        # The sample of a long list does not reach the answers at its end.
        has_key = _KEY_HEADING.search(text)
        tokens = read_tokens(blocks_of(sample))
        has_labels = any(token.kind is Kind.ANSWER for token in tokens)
        if separated_values.is_grid(sample, separator) and not has_labels and not has_key:
            return _read_separated(text, separator)
        score = best_reading(tokens).score
        is_keyed = has_key and score.whole > 0.2
        if score.labelled <= _SURE and score.whole <= cells and not is_keyed:
            return _read_separated(text, separator)
    is_aiken = re.search(r"^ANSWER: ?[A-Z]\s*$", sample, re.MULTILINE)
    return read_document(
        "Aiken" if is_aiken else "Markdown" if is_markdown else _TYPED, blocks_of(text)
    )


def read_column(blocks: list[Block]) -> Document:
    """A sheet's only column holds typed questions, or the rows of a CSV opened wrongly."""
    if any(block.spans or block.media for block in blocks):
        with suppress(NoQuestions):
            return read_document(_TYPED, blocks)
    numbers = [0, *(block.number for block in blocks)]
    lines = (
        "\n" * min(max(block.number - numbers[at], 1), 100) + block.text
        for at, block in enumerate(blocks)
    )
    return read_text("".join(lines)[1:], "")


def _read_separated(text: str, separator: str) -> Document:
    lines = separated_values.mended_rows(text, separator)
    if separator in "\t,;" and len(lines) > 3 and is_labelled(lines):
        return read_document(_TYPED, of_rows(lines))
    table = table_of(lines, separator)
    if separator != "*":
        return Document("TSV" if separator == "\t" else "CSV", [table])
    if not table.roles:
        assign_roles(table)
    if not table.headers and (not table.doubt or table.doubt.text == UNMARKED):
        # In this format whatever follows the answer is accepted too.
        first = table.roles.index(Role.QUESTION) + 1
        is_keyed = Role.OPTION in table.roles and not table.doubt
        if not is_keyed and first < len(table.roles):
            table.roles[first:] = [
                Role.ANSWER,
                *[Role.ALSO_ACCEPT] * (len(table.roles) - first - 1),
            ]
            table.guesses += [Message(ALL_RIGHT)] if table.doubt else []
            table.doubt, table.notes = None, []
    return Document(gettext_noop("question*answer lines"), [table])


def _from_records(name: str, value: object, path: PurePosixPath) -> Document:
    if isinstance(value, list) and value and all(isinstance(item, str) for item in value):
        return replace(read_text("\n".join(value).lstrip("[{< \n"), ""), format=name)
    return Document(name, records.tables_of(value, path.stem))


def _try_yaml(text: str, sample: str, path: PurePosixPath) -> Document | None:
    is_named = path.suffix.lower() in (".yaml", ".yml")
    lines = [line for line in sample.split("\n") if line.strip() and not line.startswith("#")]
    keys = [
        found[1]
        for line in lines
        if (found := re.match(r"(?:\s*- +| +)\{?[\"']?(\w+)[\"']?:(?: |$)", line))
    ]
    has_questions = any(meaning_of(key) is Role.QUESTION or key == "text" for key in keys[:100])
    heads = [line for line in lines if not line.startswith((" ", "-"))]
    is_list = len(heads) < len(lines) and sum(
        h.rstrip().endswith(("?:", '":', "':")) for h in heads
    ) * 2 > len(heads)
    is_nested = len(re.findall(r"^( +)\S[^:\n]*:\n\1 +answer:", sample, re.MULTILINE)) > 1
    is_sure = (
        is_list
        or is_nested
        or sample.startswith(("AUTHOR:", "%YAML"))
        or (has_questions and ":" in lines[0] + "".join(lines[1:2]))
    )
    if not (is_named or is_sure or re.search(r": (?:!!|&\w+ \[)", sample)):
        return None
    try:
        document = _from_records("YAML", json_and_yaml.parse_yaml(text), path)
    except OverLimit:
        raise
    except Unreadable:
        if is_named or is_list:
            raise
        return None
    if is_nested and not document.tables:  # As typed text, its keys would become questions.
        raise Unreadable(UNRECOGNISED)
    return document if document.tables else None


def _read_xml(text: str) -> Document:
    # It is decoded already, whatever its first line claims.
    text = re.sub(r"^\s*<\?xml[^>]*\?>", "", text)
    text = re.sub(r"&nbsp;|[\0-\x08\x0b\x0c\x0e-\x1f]", " ", text)

    def chunks() -> Iterator[bytes]:
        for start in range(0, len(text), MEGABYTE):
            yield text[start : start + MEGABYTE].encode(errors="replace")

    if re.search(r"<question\s[^<>]*type=", text) and "<questiontext" in text:
        questions = (question for question, _ in elements(chunks(), "question"))
        return Document("Moodle XML", [moodle.read_moodle_xml(questions)])
    return Document("XML", records.tables_of(_as_record(root_of(chunks()))))


def _as_record(element: Element) -> object:
    """XML of a maker's own, in the shape that the same data would have in JSON."""
    text, inner = (element.text or "").strip(), list(element)
    is_mixed = text or any((child.tail or "").strip() for child in inner)
    if inner and is_mixed and all(child.tag in _INLINE_TAGS for child in inner):
        text, inner = html_to_text(html.escape(element.text or "") + inner_tags(element)), []
    if not inner and not element.attrib:
        return text
    children: dict[str, list[object]] = {}
    for child in inner:
        children.setdefault(child.tag, []).append(_as_record(child))
    if len(children) == 1 and len(element) > 1 and not element.attrib and not text:
        return next(iter(children.values()))
    fields = {tag: values if len(values) > 1 else values[0] for tag, values in children.items()}
    return {**element.attrib, **fields} | ({"text": text} if text else {})
