"""What a game reads of a question. `games` calls this; `decks` knows nothing of games."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, cast

import orjson
from django.db import connection
from django.db.models import Model, QuerySet
from django.dispatch import Signal

from decks.checks.duplicates import Entry, find_duplicates
from decks.models import Flag, Question, Status
from decks.models.flags import PAIRS
from decks.models.question import STRICTNESS_FIELDS


@dataclass(frozen=True)
class Part:
    label: str  # Empty in all the parts of a question whose answers may come in any order.
    answer: str
    also_accept: tuple[str, ...]


@dataclass(frozen=True)
class ApprovedQuestion:
    id: int
    text: str
    answer: str
    language: str
    category: int | None
    also_accept: tuple[str, ...]
    wrong_answers: tuple[str, ...]
    needs_options: bool
    explanation: str
    strictness_note: str
    picture: str
    sound: str
    # Only those fields of the game's Strictness that this question sets (Q3).
    overrides: dict[str, str | float | bool]
    kind: str  # "" (typed or choice), "parts" or "nearest" (N6).
    parts: tuple[Part, ...]
    parts_needed: int  # How many answers a seat gives, each worth an equal share. 0 with no parts.
    sound_start: float | None
    sound_length: float | None


_COLUMNS = (
    *("id", "text", "answer", "explanation", "strictness_note", "picture", "sound", "kind"),
    *("also_accept", "wrong_answers", "needs_options", "parts", "parts_needed"),
    *("sound_start", "sound_length", "category_id", *STRICTNESS_FIELDS),
)
# Plain SQL, since each draw runs it: through the ORM it costs as much as the rest of the move.
_READ = (
    f"SELECT d.language, {', '.join(f'q.{name}' for name in _COLUMNS)} FROM decks_question q"
    " JOIN decks_deck d ON d.id = q.deck_id WHERE q.status = %s AND q.id IN ({})"
)


def approved_question(question_id: int) -> ApprovedQuestion | None:
    """In one query. None if it has been deleted, or is not approved."""
    return approved_questions([question_id]).get(question_id)


def approved_questions(ids: Collection[int]) -> dict[int, ApprovedQuestion]:
    if not ids:
        return {}
    with connection.cursor() as cursor:
        cursor.execute(_READ.format(", ".join(["%s"] * len(ids))), [Status.APPROVED.value, *ids])
        rows = cursor.fetchall()
    found = {}
    for language, *values in rows:
        row = dict(zip(_COLUMNS, values, strict=True))
        parts = tuple(
            Part(part["label"], part["answer"], tuple(part["also_accept"]))
            for part in orjson.loads(row.pop("parts"))
        )
        overrides = {name: row.pop(name) for name in STRICTNESS_FIELDS}
        found[row["id"]] = ApprovedQuestion(
            language=language,
            category=row.pop("category_id"),
            needs_options=row.pop("needs_options") and not row["kind"],
            parts=parts,
            parts_needed=row.pop("parts_needed") or len(parts),
            also_accept=tuple(orjson.loads(row.pop("also_accept"))),
            wrong_answers=tuple(orjson.loads(row.pop("wrong_answers"))),
            overrides={name: v for name, v in overrides.items() if v not in (None, "")},
            **row,
        )
    return found


# Sent with `deck_id`. `games` replies with how many unfinished games draw from that deck.
counting_games = Signal()


def games_under_way(deck_id: int) -> int:
    return sum(int(count or 0) for _, count in counting_games.send(None, deck_id=deck_id))


class Audience(NamedTuple):
    """A series of nights, and the ids of the questions that it has heard."""

    id: int
    name: str
    heard: "QuerySet[Model, int]"


# `games` replies with a list of them.
listing_audiences = Signal()


def audiences() -> list[Audience]:
    replies = cast("list[tuple[object, list[Audience]]]", listing_audiences.send(None))
    return [each for _, listed in replies for each in listed]


# Comparing more wordings than this would hold up the start of a game. The checks get to the rest.
MOST_COMPARED = 2000


def duplicate_groups(questions: Iterable[tuple[int, str, bool]]) -> dict[int, int]:
    """For each question that has a duplicate, in any deck, an id that it shares with them all.

    `questions` are the id, answer and `checked` of those that matter. The checks' flags say which
    are duplicates. Those that they have not seen, such as a private deck's, are compared here.
    """
    flags = Flag.objects.filter(kind__in=PAIRS, dismissed=False, other__isnull=False)
    groups: dict[int, list[int]] = {}
    for pair in (*flags.values_list("question", "other"), *_unflagged_pairs(questions)):
        smaller, larger = sorted((groups.setdefault(pk, [pk]) for pk in pair), key=len)
        if smaller is not larger:
            larger += smaller
            groups |= dict.fromkeys(smaller, larger)
    return {pk: group[0] for pk, group in groups.items()}


def _unflagged_pairs(questions: Iterable[tuple[int, str, bool]]) -> Iterator[tuple[int, int]]:
    by_answer: dict[str, set[int]] = defaultdict(set)
    unchecked = set()
    for pk, answer, checked in questions:
        by_answer[answer.casefold()].add(pk)
        if not checked:
            unchecked.add(answer.casefold())
    # A rare answer that two questions share is the likeliest sign.
    alike = sorted(
        (ids for a, ids in by_answer.items() if a in unchecked and len(ids) > 1), key=len
    )
    ids = [pk for each in alike for pk in each][:MOST_COMPARED]
    # "Who is this?" with two pictures of one person is two questions.
    rows = Question.with_private.filter(pk__in=ids, picture="", sound="").order_by("pk")
    entries = [
        Entry.of(pk, text, answer, stands_alone=False)
        for pk, text, answer in rows.values_list("pk", "text", "answer")
    ]
    yield from find_duplicates(entries).items()
