"""What happened in a night, read from its log."""

from dataclasses import dataclass
from typing import TypedDict

import orjson

from decks.play_feedback import QuestionTotals, record_play
from games.flow.all_seats import marks
from games.flow.events import Event, Revealed
from games.flow.state import Marksheet, State
from games.models import Game
from games.play_along.tally import Entry, Tally, load_entries
from games.results.tries import Attempt, attempts_at
from games.storage.ledger import Ledger
from games.storage.log import lineage

LOG_PAGE = 60


@dataclass(frozen=True)
class AskedQuestion:
    reveal: Revealed
    sheet: Marksheet | None  # If it was put to all.
    attempts: list[Attempt]
    along: list[Entry]


class LoggedMove(TypedDict):
    seq: int
    at: int
    events: list[Event]
    decision: bool
    undone: bool


class LogPage(TypedDict):
    moves: list[LoggedMove]
    more: bool


def standing_moves(game: Game) -> list[int]:
    """The moves that no undo or flip has taken back, in order."""
    parents = dict(game.moves.values_list("seq", "parent"))
    return lineage(parents, max(parents))


def standing_events(game: Game) -> list[tuple[int, Event]]:
    events = dict(game.moves.values_list("seq", "events"))
    standing = [seq for seq in standing_moves(game) if seq in events]
    return [(seq, event) for seq in standing for event in orjson.loads(events[seq])]


def revealed_questions(
    state: State, events: list[tuple[int, Event]], tally: Tally
) -> list[AskedQuestion]:
    """Less any that the host has voided. `tally` must be settled."""
    reveals = [event for _, event in events if event["kind"] == "revealed"]
    return [
        AskedQuestion(reveal, sheet, attempts_at(state, reveal), tally.counted(reveal["question"]))
        for reveal in reveals
        if (sheet := state.night.marksheets.get(reveal["question"])) is None or not sheet.void
    ]


def asked_questions(game: Game, state: State | None = None) -> list[AskedQuestion]:
    state, tally = state or Ledger(game).head.state, Tally(load_entries(game.pk))
    tally.settle(state)
    return revealed_questions(state, standing_events(game), tally)


def log_page(game: Game, before: int | None = None) -> LogPage:
    moves = game.moves.exclude(events="[]", decision=False).order_by("-seq")
    if before is not None:
        moves = moves.filter(seq__lt=before)
    rows = list(moves.values_list("seq", "at", "events", "decision")[: LOG_PAGE + 1])
    standing = set(standing_moves(game))
    return {
        "moves": [
            LoggedMove(
                seq=seq,
                at=at,
                events=orjson.loads(events),
                decision=decision,
                undone=seq not in standing,
            )
            for seq, at, events, decision in rows[:LOG_PAGE]
        ],
        "more": len(rows) > LOG_PAGE,
    }


def _totals(asked: AskedQuestion) -> QuestionTotals:
    # A bot says nothing about a question, and neither does a table that has gone to the bar.
    tries = [each for each in asked.attempts if not each.by_bot and each.by != "clock"]
    verdicts = [each.right for each in tries] + [entry.right for entry in asked.along]
    # One text cannot be proposed as the key of a question in parts, or of a nearest number.
    sheet = asked.sheet if asked.sheet and not asked.sheet.question.kind else None
    accepted = (each.text for each in tries if each.right and each.overruled)
    return QuestionTotals(
        question_id=asked.reveal["id"],
        asked=1,
        answers=len(verdicts),
        right=sum(verdicts),
        accepted_by_host=tuple(dict.fromkeys(accepted)) if sheet is asked.sheet else (),
        given_by_several=tuple(
            (group.example.answer.text, len(group.seats))
            for group in (marks.groups_of(sheet) if sheet else ())
            if group.needs_a_look and not group.share and len(group.seats) > 1
        ),
    )


def night_totals(game: Game, state: State | None = None) -> list[QuestionTotals]:
    return [_totals(each) for each in asked_questions(game, state)]


def tell_decks(game: Game, totals: list[QuestionTotals] | None = None) -> None:
    """Hands the decks this night's totals, replacing any sent before."""
    record_play(night=f"game {game.pk}", totals=night_totals(game) if totals is None else totals)
