"""What an import found and did, as plain data for the admin, the API and the command."""

import base64
from collections.abc import Iterable
from typing import NotRequired, TypedDict

from django.utils.translation import gettext

from decks.importing.content import Candidate, Content
from decks.importing.mappings import signature
from decks.importing.merging.planning import Change, Plan
from decks.importing.reading import Reading, Remark
from decks.importing.tables import Doubt, Message, Table, shortened
from decks.media.cleaning import content_type

# Of each kind. The counts are always whole, and so is the file of faulty rows.
MOST_LISTED = 200
_CARDS_SHOWN = 6
_LARGEST_PREVIEW_BYTES = 400_000


class RowRemark(TypedDict):
    row: int
    reason: str
    sheet: NotRequired[str]
    text: NotRequired[str]


class Column(TypedDict):
    header: str
    role: str
    samples: list[str]


class ShownTable(TypedDict):
    signature: str
    is_in_doubt: bool
    sheet: str
    columns: list[Column]


class Recognition(TypedDict):
    """All that can be said before the columns are settled."""

    format: str
    encoding: str
    doubt: str
    notes: list[str]
    tables: list[ShownTable]


class Version(TypedDict):
    id: int
    name: str


class CategoryUse(TypedDict):
    name: str
    count: int
    slug: str


class Brief(TypedDict):
    row: int
    text: str
    answer: str


class Held(TypedDict):
    """A question that the deck has."""

    id: int
    key: str
    text: str


class FieldChange(TypedDict):
    field: str
    old: str
    new: str


class Changed(Held):
    row: int
    fields: list[FieldChange]


class Example(TypedDict):
    row: int
    sheet: str
    source: str
    text: str
    answer: str
    other_text: str
    other_answer: str


class ShownDoubt(TypedDict):
    id: str
    reason: str
    count: int
    rows: list[int]
    examples: list[Example]
    has_other: bool
    has_questions: bool


class Report(Recognition):
    doubts: list[ShownDoubt]
    language: str
    scale: float | None
    version_of: Version | None
    counts: dict[str, int]
    categories: list[CategoryUse]
    # By the columns of an export, with `row` and perhaps a picture's `preview`.
    cards: list[dict[str, object]]
    created: list[Brief]
    updated: list[Changed]
    conflicts: list[Changed]
    duplicates: list[Brief]
    repeats: list[RowRemark]
    faulty: list[RowRemark]
    warnings: list[RowRemark]
    gone: list[Held]


class Summary(TypedDict):
    created: int
    updated: int
    unchanged: int
    skipped: list[RowRemark]
    warnings: list[RowRemark]
    doubts: list[ShownDoubt]
    conflicts: int
    gone: int
    retired: int
    notes: list[str]


def worded(message: Message) -> str:
    return message.worded(gettext)


def remarks(items: Iterable[Remark]) -> list[RowRemark]:
    return [
        RowRemark(row=row, reason=worded(message), sheet=shortened(sheet))
        if sheet
        else RowRemark(row=row, reason=worded(message))
        for row, sheet, message in items
    ]


def faults(reading: Reading) -> list[Remark]:
    return [Remark(ln.number, ln.sheet, ln.fault) for _, ln in reading.faulty if ln.fault]


def skipped(plan: Plan) -> list[RowRemark]:
    items = faults(plan.reading) + plan.repeats
    return remarks(sorted(items, key=lambda remark: (remark.sheet, remark.row)))


def doubts(reading: Reading, most_rows: int | None = None) -> list[ShownDoubt]:
    return [
        {
            "id": key,
            "reason": worded(asked.message),
            "count": len(asked.rows),
            "rows": [row for row, _ in asked.rows[:most_rows]],
            "examples": [
                _example(*place, doubt, content or Content())
                for place, (doubt, content) in zip(asked.rows, asked.examples, strict=False)
            ],
            "has_other": asked.has_other,
            "has_questions": asked.has_questions,
        }
        for key, asked in reading.doubts.asked.items()
    ]


def _example(row: int, sheet: str, doubt: Doubt, content: Content) -> Example:
    return {
        "row": row,
        "sheet": shortened(sheet),
        "source": "\n".join(shortened(line, 300) for line in doubt.source.split("\n", 14)[:14]),
        "text": shortened(content.text),
        "answer": shortened(content.answer),
        "other_text": shortened(doubt.other_question or content.text) * bool(doubt.other_answer),
        "other_answer": shortened(doubt.other_answer),
    }


def recognition(reading: Reading) -> Recognition:
    return {
        "format": gettext(reading.document.format),
        "encoding": reading.document.encoding,
        "doubt": worded(reading.doubt) if reading.doubt else "",
        "notes": list(dict.fromkeys(map(worded, reading.notes))),
        "tables": [_table(table) for table in reading.tables],
    }


def _table(table: Table) -> ShownTable:
    lines = table.lines[:20]
    return {
        "signature": signature(table),
        "is_in_doubt": table.doubt is not None,
        "sheet": shortened(lines[0].sheet) if lines else "",
        "columns": [
            {
                "header": shortened(table.header(column), 60),
                "role": role.value,
                "samples": [shortened(t, 70) for line in lines if (t := line.text(column))][:3],
            }
            for column, role in enumerate(table.roles)
        ],
    }


def report(plan: Plan) -> Report:
    reading, categories = plan.reading, plan.reading.categories
    warnings = reading.warnings + plan.warnings
    previous = plan.previous
    return {
        **recognition(reading),
        "doubts": doubts(reading, MOST_LISTED)[:MOST_LISTED],
        "language": reading.language,
        "scale": reading.scale.top if reading.scale else None,
        "version_of": {"id": previous.pk, "name": previous.file_name} if previous else None,
        "counts": {
            "created": len(plan.additions),
            "updated": len(plan.changes),
            "unchanged": plan.unchanged + plan.deleted + len(plan.duplicates),
            "duplicates": len(plan.duplicates),
            "deleted": plan.deleted,
            "repeats": len(plan.repeats),
            "faulty": len(reading.faulty),
            "warnings": len(warnings),
            "conflicts": len(plan.conflicts),
            "gone": len(plan.gone),
            "retired": len(plan.retirements),
            "uncategorised": sum(not new.candidate.content.category for new in plan.additions),
        },
        "categories": [
            {"name": name, "count": count, "slug": categories.slugs[name]}
            for name, count in categories.counts.most_common(MOST_LISTED)
        ],
        "cards": [_card(reading, row) for row in reading.candidates[:_CARDS_SHOWN]],
        "created": [_brief(new.candidate) for new in plan.additions[:MOST_LISTED]],
        "updated": [_change(change) for change in plan.changes[:MOST_LISTED]],
        "conflicts": [_change(change) for change in plan.conflicts[:MOST_LISTED]],
        "duplicates": [_brief(row) for row in plan.duplicates[:MOST_LISTED]],
        "repeats": remarks(plan.repeats[:MOST_LISTED]),
        "faulty": [
            {**remark, "text": shortened(max(map(str, line.cells), key=len, default=""), 120)}
            for remark, (_, line) in zip(
                remarks(faults(reading)[:MOST_LISTED]), reading.faulty, strict=False
            )
        ],
        "warnings": remarks(warnings[:MOST_LISTED]),
        "gone": [
            {"id": question.pk, "key": question.key, "text": shortened(question.content.text)}
            for question in plan.gone[:MOST_LISTED]
        ],
    }


def _brief(row: Candidate) -> Brief:
    content = row.content
    return {"row": row.row, "text": shortened(content.text), "answer": shortened(content.answer)}


def _card(reading: Reading, row: Candidate) -> dict[str, object]:
    card = reading.resource.render_row(row.content, flat=False) | {"row": row.row}
    picture = reading.attachments.cleaned(row.content.picture)
    if picture and len(picture) <= _LARGEST_PREVIEW_BYTES:
        encoded = base64.b64encode(picture).decode()
        card["preview"] = f"data:{content_type(row.content.picture)};base64,{encoded}"
    return card


def _shown(value: object) -> str:
    return shortened(
        " | ".join(value) if isinstance(value, tuple) else "" if value is None else str(value)
    )


def _change(change: Change) -> Changed:
    now = change.question.content
    return {
        "row": change.row,
        "id": change.question.pk,
        "key": change.question.key,
        "text": shortened(now.text),
        "fields": [
            {
                "field": name,
                "old": _shown(change.question.card if name == "card" else getattr(now, name)),
                "new": _shown(value),
            }
            for name, value in change.values.items()
        ],
    }
