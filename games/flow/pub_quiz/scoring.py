"""Scores, worked out from the marks in force (N8, N9, N11)."""

from collections import Counter
from math import inf

from games.flow.all_seats.marks import is_counted, marked_seats, share_of
from games.flow.pub_quiz import order
from games.flow.state import Marksheet, RoundRecord, State
from games.flow.step import Step
from rulesets.engines import with_marks
from rulesets.engines.pub_quiz.engine import tidy_score


def points_of(sheet: Marksheet, seat: int) -> float:
    """Before any joker."""
    worth: float = sheet.worth
    if worth and sheet.speed_bonus and (judged := sheet.answers.get(seat)):
        worth += sheet.speed_bonus * judged.answer.time_left
    points = share_of(sheet, seat) * worth
    # Every reveal adds up the whole night, and rounding is the dearest part of that.
    return round(points, 6) if points % 1 else points


def record_of(state: State, item: int | None) -> RoundRecord:
    return state.night.rounds.get(-1 if item is None else item, RoundRecord())


def points_won(state: State, sheet: Marksheet, seat: int) -> float:
    is_doubled = seat in record_of(state, sheet.item).jokers
    return tidy_score(points_of(sheet, seat) * (1 + is_doubled))


def scores_by_round(state: State) -> dict[int, dict[int, float]]:
    """By item and seat. A paper total counts once its round is played out, in place of marks."""
    scores: dict[int, dict[int, float]] = {item: {} for item in order.rounds_of(state.night)}
    for sheet in state.night.marksheets.values():
        if sheet.item is not None and is_counted(state, sheet):
            of_round = scores[sheet.item]
            for seat in marked_seats(sheet):
                of_round[seat] = of_round.get(seat, 0) + points_of(sheet, seat)
    for item, record in state.night.rounds.items():
        if order.is_played_out(state.play, item):
            scores[item] |= record.totals
        for seat in scores[item].keys() & record.jokers:
            scores[item][seat] *= 2
    return scores


def _tie_break(sheet: Marksheet) -> dict[int, int]:
    """Each of its seats' rank, with 0 the best."""

    def merit(seat: int) -> tuple[float, float]:
        judged = sheet.answers.get(seat)
        share, distance = share_of(sheet, seat), judged.distance if judged else None
        if distance is None:  # Marked right with no number, as on paper, it is the nearest.
            distance = -inf if share == 1 else inf
        return -share, distance

    merits = sorted(map(merit, sheet.only))
    return {seat: merits.index(merit(seat)) for seat in sheet.only}


def score_again(step: Step) -> None:
    earned: Counter[int] = Counter()
    for of_round in scores_by_round(step.state).values():
        earned.update(of_round)
    sheets = step.night.marksheets.values()
    ties = [_tie_break(each) for each in sheets if each.only and is_counted(step.state, each)]
    step.play.engine = with_marks(step.engine).scored(step.play.engine, earned, ties)
