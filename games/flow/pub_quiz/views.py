"""What each audience is shown of the running order, and what it may do there."""

from collections.abc import Callable
from typing import TypedDict

from games.flow.all_seats import marks
from games.flow.pub_quiz import commands, order, scoring
from games.flow.state import Phase, State
from rulesets.engines import Rules, Standing


class QuizView(TypedDict):
    name: str
    kind: str
    part: str
    title: str
    text: str
    picture: str | None
    round: int
    rounds: int
    position: int
    questions: int
    answering: str
    speed_bonus: int
    standings_hidden: bool
    places_shown: int
    tied: tuple[int, ...]
    takes_jokers: bool
    jokers: tuple[int, ...]


class JokerView(TypedDict):
    round: int
    title: str
    played: bool
    left: int


class SeatTotal(TypedDict):
    seat: int
    points: float


class RoundView(TypedDict):
    title: str
    questions: list[int]
    jokers: tuple[int, ...]
    totals: list[SeatTotal]
    takes_jokers: bool
    unentered: list[int]


class HostQuizView(TypedDict):
    next: str | None
    next_title: str
    rounds: list[RoundView]
    tie_breaks_left: int


def quiz_view(rules: Rules, state: State, picture: Callable[[str], str | None]) -> QuizView:
    night, play = state.night, state.play
    item, rounds = order.current_item(state), order.rounds_of(night)
    now, sheet = order.rules_in(rules, item), play.asked and night.marksheets[play.asked.number]
    return {
        "name": order.order_of(night).name,
        "kind": item.kind if item else "tie_break" if sheet else "end",
        "part": play.cue.part,
        "title": item.title if item else "",
        "text": item.text if item else "",
        "picture": picture(item.picture) if item else None,
        "round": sum(index <= play.cue.item for index in rounds),
        "rounds": len(rounds),
        "position": sheet.index + 1 if sheet else 0,
        "questions": len(item.questions) if item else 0,
        "answering": now.answering if item else "live",
        "speed_bonus": sheet.speed_bonus if sheet else 0,
        "standings_hidden": item is not None and order.hides_standings(rules, state),
        "places_shown": play.places_shown,
        "tied": sheet.only if sheet else (),
        "takes_jokers": order.next_round(state) == play.cue.item and now.jokers > 0,
        "jokers": scoring.record_of(state, play.cue.item).jokers,
    }


def public_standings(rules: Rules, state: State, standings: list[Standing]) -> list[Standing]:
    """N10, N11: none while they are kept back, and at the end only the places that are out."""
    if order.current_item(state) is None:
        shown = state.play.places_shown
        return [row for row in standings if shown and row.place >= shown]
    is_called_for = state.night.showing is not None and state.night.showing.what == "standings"
    return [] if order.hides_standings(rules, state) and not is_called_for else standings


def joker_view(rules: Rules, state: State, seat: int, item: int | None) -> JokerView | None:
    """`item` is the round that a joker would be for."""
    if item is None:
        return None
    played = seat in scoring.record_of(state, item).jokers
    left = commands.jokers_left(rules, state, seat, item)
    if not (played or left):
        return None
    number = order.rounds_of(state.night).index(item) + 1
    title = order.order_of(state.night).items[item].title
    return {"round": number, "title": title, "played": played, "left": left}


def host_view(rules: Rules, state: State) -> HostQuizView:
    night, play = state.night, state.play
    items, follows = order.order_of(night).items, order.what_follows(rules, state)
    coming = items[play.cue.item + 1 :][:1]
    if follows == "item":
        follows = coming[0].kind if coming else "places"
    if night.clock and night.clock.ends_at is None and night.act_at is None:
        follows = "clock"
    return {
        "next": None if play.phase is Phase.OVER else follows,
        "next_title": coming[0].title if coming and follows == coming[0].kind else "",
        "rounds": [_round(rules, state, index) for index in order.rounds_of(night)],
        "tie_breaks_left": commands.tie_breaks_left(state),
    }


def _round(rules: Rules, state: State, item: int) -> RoundView:
    record, sheets = scoring.record_of(state, item), state.night.marksheets.values()
    planned, asked = order.order_of(state.night).items[item], order.sheets_in(state.night, item)
    blank = [set(marks.unmarked_by_host(state.night, sheet)) for sheet in asked]
    return {
        "title": planned.title,
        "takes_jokers": order.rules_in(rules, planned).jokers > 0,
        "unentered": sorted(set.intersection(*blank) - record.totals.keys()) if blank else [],
        "questions": [s.number for s in sheets if s.item == item and (s.was_shown or not s.void)],
        "jokers": record.jokers,
        "totals": [{"seat": seat, "points": points} for seat, points in record.totals.items()],
    }


def host_abilities(rules: Rules, state: State) -> list[str]:
    night, play = state.night, state.play
    can = ["show", "adjust", "set_total", "joker"]
    if night.marksheets:
        can.append("void_question")
    if play.cue.part == "places" and commands.tie_breaks_left(state):
        can.append("break_tie")
    if play.phase is Phase.OVER:
        return can
    can += ("continue", "end", "take_break", "pause" if night.paused_at is None else "resume")
    if commands.may_go_back(rules, state):
        can.append("back")
    is_newest = play.asked is not None and play.asked.number == night.drawn
    if is_newest and play.cue.part == "question" and order.current_item(state):
        can.append("swap_question")
    return can
