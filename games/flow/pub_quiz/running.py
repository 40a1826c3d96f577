"""Carries a quiz from one cue to the next. `continue` and the clock both do the next thing."""

from dataclasses import replace

from games.flow import timing
from games.flow.all_seats import marks, stage
from games.flow.events import revealed
from games.flow.pub_quiz import order, scoring
from games.flow.state import Asked, Cue, Marksheet, Phase, Question
from games.flow.step import Step
from rulesets.engines import Rules

SLIDE_SECONDS = 8
JOKER_SECONDS = 15  # A team has to agree first.
PLACE_SECONDS = 3
SILENT_QUESTIONS = 3


def rules_now(step: Step) -> Rules:
    return order.rules_in(step.rules, order.current_item(step.state))


def _is_automatic(step: Step) -> bool:
    return rules_now(step).pace == "automatic"


def _cue(step: Step, part: str, index: int | None = None) -> None:
    cue = step.play.cue
    step.play.cue = Cue(cue.item, part, cue.index if index is None else index)


def _show(step: Step, seconds: float) -> None:
    """Something to look at, with no question."""
    timing.new_prompt(step, Phase.SLIDE)
    step.play.asked = None
    if _is_automatic(step):
        timing.set_clock(step, "slide", round(seconds * step.night.options.tempo / 100, 1))


def go_to_item(step: Step, index: int) -> None:
    step.play.cue = Cue(index, "title")
    scoring.score_again(step)
    item = order.current_item(step.state)
    if item is None:
        step.take(step.engine.end(step.play.engine, questions_left=False))
        _places(step)
    elif item.kind == "break":
        _show(step, 0)
        timing.set_clock(step, "break", item.minutes * 60, binding=_is_automatic(step))
    elif item.kind == "round" and rules_now(step).jokers:
        _show(step, JOKER_SECONDS)
    else:
        _show(step, SLIDE_SECONDS + len(item.text) / timing.CHARACTERS_READ_A_SECOND)


def go_on(step: Step, *, by_host: bool) -> None:
    cue = step.play.cue
    match order.what_follows(step.rules, step.state):
        case "question":
            ask(step, order.next_index(step.state))
        case "last_call":
            last_call(step)
        case "close":
            _close(step, by_host=by_host)
        case "reveal":
            _reveal(step)
        case "standings":
            _cue(step, "standings")
            scoring.score_again(step)
            _show(step, SLIDE_SECONDS)
        case "item":
            go_to_item(step, cue.item + 1)
        case "places":
            _places(step)
        case _:
            places = [row.place for row in step.engine.standings(step.play.engine)]
            step.play.places_shown = order.next_place(places, step.play.places_shown)
            _places(step)


def put_up(step: Step, sheet: Marksheet) -> None:
    step.play.asked = Asked(
        sheet.number, sheet.question, None, None, None, step.seq, step.seq, for_all=True
    )


def _open(step: Step, sheet: Marksheet) -> None:
    step.night.drawn = sheet.number
    stage.put(step, sheet)
    step.play.unrevealed += (sheet.number,)
    step.tell(
        {"kind": "asked", "question": sheet.number, "seat": None, "category": None, "label": None}
    )


def ask(step: Step, index: int, question: Question | None = None) -> None:
    """The round's question at `index`, or another in its place. In a sheet it may be up already."""
    item, rules, place = order.current_item(step.state), rules_now(step), step.play.cue.item
    assert item is not None
    _cue(step, "question", index)
    is_live = rules.answering == "live"
    sheet = next((s for s in order.sheets_in(step.night, place) if s.index == index), None)
    if sheet is None:
        planned, bonus = item.questions[index], rules.speed_bonus if is_live else 0
        sheet = Marksheet(step.night.drawn + 1, question or planned, item=place, index=index)
        sheet = replace(sheet, worth=planned.points, speed_bonus=bonus)
        _open(step, sheet)
    put_up(step, sheet)
    # A sheet stays open until its last call, so only an automatic pace gives its questions a clock.
    seconds = rules.answer_seconds if is_live or _is_automatic(step) else 0
    stage.take_answers(
        step,
        seconds,
        running=_is_automatic(step),
        closes_early=is_live,
        clock="answer" if is_live else "question",
    )


def ask_tie_break(step: Step, seats: tuple[int, ...], question: Question) -> None:
    _cue(step, "question")
    sheet = Marksheet(step.night.drawn + 1, question, worth=0, only=seats)
    _open(step, sheet)
    put_up(step, sheet)
    stage.take_answers(step, step.rules.answer_seconds, running=_is_automatic(step))


def last_call(step: Step) -> None:
    _cue(step, "last_call")
    put_up(step, step.night.marksheets[step.play.unrevealed[-1]])
    seconds = rules_now(step).answer_seconds if _is_automatic(step) else 0
    stage.take_answers(step, seconds, running=True, closes_early=False)


def has_doubts(step: Step) -> bool:
    return any(marks.has_doubts(step.night.marksheets[n]) for n in step.play.unrevealed)


def _lacks_paper_numbers(step: Step) -> bool:
    """N6, N9: who is nearest is not known until the host has typed them in."""
    sheets = (step.night.marksheets[number] for number in step.play.unrevealed)
    return any(
        s.question.kind == "nearest" and marks.unmarked_by_host(step.night, s) for s in sheets
    )


def _close(step: Step, *, by_host: bool) -> None:
    was_live = step.play.cue.part == "question"
    step.night.silent_turns += len(step.play.taking)
    stage.close(step)
    _cue(step, "marking")
    if _is_automatic(step) or (by_host and was_live):
        _reveal_if_marked(step, has_host=by_host or step.presence.host)


def after_marking(step: Step) -> None:
    """With an automatic pace the last doubt or paper number was all that held the reveal."""
    if step.play.cue.part == "marking" and _is_automatic(step):
        _reveal_if_marked(step, has_host=True)


def _reveal_if_marked(step: Step, *, has_host: bool) -> None:
    if _lacks_paper_numbers(step):
        return  # With no clock, since the host is walking round the tables.
    if not (has_doubts(step) and has_host) or step.night.options.one_screen:
        _reveal(step)
    elif _is_automatic(step) and step.night.clock is None:
        timing.set_clock(step, "referral", step.rules.choice_seconds)


def _reveal(step: Step) -> None:
    play = step.play
    sheet, play.unrevealed = step.night.marksheets[play.unrevealed[0]], play.unrevealed[1:]
    _cue(step, "reveal")
    put_up(step, sheet)
    stage.put(step, replace(sheet, was_shown=True))
    step.asked.shown, play.revealed = True, sheet.number
    timing.new_prompt(step, Phase.REVEAL)
    timing.time_reveal(step, rules_now(step))
    scoring.score_again(step)
    step.tell(revealed(step.asked, None, []))
    people = any(seat.members and not seat.removed for seat in step.night.seats)
    if step.night.silent_turns >= SILENT_QUESTIONS and people and _is_automatic(step):
        timing.pause_for_silence(step)


def _places(step: Step) -> None:
    _cue(step, "places")
    if step.play.places_shown == 1:
        finish(step)
    else:
        _show(step, PLACE_SECONDS)


def finish(step: Step) -> None:
    play = step.play
    play.asked, play.unrevealed, play.places_shown = None, (), 1
    timing.new_prompt(step, Phase.OVER)
    step.night.paused_at, step.night.paused_by = None, ""
    winners = [row.seat for row in step.engine.standings(play.engine) if row.place == 1]
    step.tell({"kind": "game_over", "winners": winners})
