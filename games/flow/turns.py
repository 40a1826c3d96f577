"""Carries play from one phase to the next: choice, question, take-overs, reveal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from games.flow import timing, who_answers
from games.flow.all_seats import stage
from games.flow.events import Event, Judged, PublicTry, RecordedTry, revealed
from games.flow.state import Asked, Marksheet, Phase, Try
from games.flow.step import Step
from games.flow.typed_text import answer_key
from rulesets.engines import PASS, Action, Adjustment, Asking, Rules, with_turns


def apply(step: Step, action: Action) -> None:
    timing.watch_time_limit(step)
    before = with_turns(step.engine).turn(step.play.engine)[0]
    step.take(step.engine.apply(step.play.engine, action))
    if with_turns(step.engine).turn(step.play.engine)[0] != before:
        step.night.silent_turns += 1


def advance(step: Step) -> None:
    """Clears the table and opens whatever the engine waits for."""
    step.play.asked, step.play.unrevealed = None, ()
    if step.engine.is_over(step.play.engine):
        timing.new_prompt(step, Phase.OVER)
        step.night.paused_at, step.night.paused_by = None, ""
    elif asking := step.engine.asking(step.play.engine):
        _draw(step, asking)
    else:
        timing.new_prompt(step, Phase.CHOICE)
        timing.set_clock(step, "choice", step.rules.choice_seconds)
        wake_bots(step)


def choosing_seats(step: Step) -> list[int]:
    return list(
        dict.fromkeys(action.seat for action in step.engine.legal_actions(step.play.engine))
    )


def wake_bots(step: Step) -> None:
    if not any(step.night.seats[seat].is_bot for seat in choosing_seats(step)):
        step.night.act_at = None
    elif step.night.act_at is None:
        timing.act_soon(step, timing.BOT_CHOICE_SECONDS)


def choose(step: Step, action: Action) -> None:
    legal = step.engine.legal_actions(step.play.engine)
    others = {other for other in legal if other.seat != action.seat}
    apply(step, action)
    step.decision = True
    if others and others == set(step.engine.legal_actions(step.play.engine)):
        wake_bots(step)  # The other seats are still answering the same prompt.
    else:
        advance(step)


def label_of(rules: Rules, asked: Asked) -> int | None:
    """Q1: with mixed categories, a question goes under its own category or under none."""
    return asked.question.own_category if rules.categories == "mixed" else asked.category


def _draw(step: Step, asking: Asking) -> None:
    night = step.night
    asking = asking._replace(junior=night.seats[asking.seat].junior)
    question, night.cursors = step.sources.draw(asking, night.cursors, night.drawn + 1)
    if question is None:
        step.take(step.engine.end(step.play.engine, questions_left=False))
        advance(step)
        return
    night.drawn += 1
    step.play.asked = Asked(
        number=night.drawn,
        question=question,
        owner=asking.seat,
        category=asking.category,
        difficulty=asking.difficulty,
        opened_at=step.seq,
        first_prompt=step.seq,
        for_all=bool(asking.others),
    )
    if asking.others:
        stage.put(step, Marksheet(night.drawn, question, owner=asking.seat, opened_at=step.seq))
        step.play.unrevealed = (night.drawn,)
    step.tell(
        {
            "kind": "asked",
            "question": night.drawn,
            "seat": asking.seat,
            "category": asking.category,
            "label": label_of(step.rules, step.asked),
        }
    )
    who_answers.appoint_reader(step, asking)
    put_question(step)


def put_question(step: Step) -> None:
    """Puts the question on the table to the seat that the engine names, with a fresh clock."""
    asking, asked, rules = step.asking, step.asked, step.rules
    timing.new_prompt(step, Phase.QUESTION)
    asked.pending = None
    who_answers.appoint_answerers(step, asking)
    seconds = 0 if step.night.seats[asking.seat].junior else rules.answer_seconds  # J1
    if asked.for_all:
        stage.take_answers(step, seconds, running=rules.pace == "automatic")
        return
    if asking.seat in asked.locked:
        timing.act_soon(step, timing.LOCKED_TRY_SECONDS)
        return
    binding = not who_answers.is_spoken(rules, step.night, asked, asking.seat)
    if asking.takeover:
        timing.set_clock(step, "takeover", rules.takeover_seconds, binding=binding)
    else:
        running = rules.pace == "automatic"
        timing.set_clock(step, "answer", seconds, binding=binding, running=running)
    let_bot_answer(step)


def let_bot_answer(step: Step) -> None:
    asking, clock = step.asking, step.night.clock
    if step.night.seats[asking.seat].is_bot and (clock is None or clock.ends_at is not None):
        seconds = timing.BOT_TAKEOVER_SECONDS if asking.takeover else timing.BOT_ANSWER_SECONDS
        timing.act_soon(step, seconds)


def refer(step: Step, attempt: Try) -> None:
    timing.new_prompt(step, Phase.REFERRED)
    timing.set_clock(step, "referral", step.rules.choice_seconds)
    step.asked.pending = attempt


def public_try(attempt: Try, *, shown: bool = True) -> PublicTry:
    """A reason such as "the full name is needed" would hand the answer to a take-over (M7)."""
    return {
        "seat": attempt.seat,
        "text": attempt.text,
        "right": attempt.right,
        "takeover": attempt.takeover,
        "by": attempt.by,
        "reason": attempt.reason if shown else "",
    }


def _apply_to_the_same_answers(step: Step, attempt: Try) -> None:
    play, asked, key = step.play, step.asked, answer_key(attempt.text)
    if key and attempt.by == "host":
        marks = {**play.host_marks.get(asked.number, {}), key: attempt.right}
        play.host_marks = {**play.host_marks, asked.number: marks}
    if attempt.option is not None and not attempt.right:  # Whoever locked it in chooses again.
        asked.locked = {
            seat: locked
            for seat, locked in asked.locked.items()
            if seat == attempt.seat or locked.option != attempt.option
        }


def give_verdict(step: Step, attempt: Try, also_right: Sequence[int] = ()) -> None:
    play, asked, seat = step.play, step.asked, attempt.seat
    attempt = replace(attempt, takeover=step.asking.takeover, seq=step.seq, base=step.parent)
    asked.tries += (attempt,)
    play.verdict = attempt
    _apply_to_the_same_answers(step, attempt)
    play.appealable = {other: seq for other, seq in play.appealable.items() if other != seat}
    if not attempt.right and not attempt.by_bot:
        play.appealable[seat] = step.seq
    if (member := attempt.player or asked.duty.get(seat)) is not None:
        play.rotation = {**play.rotation, seat: member}
    step.decision = True
    judged: Judged = {"kind": "judged", **public_try(attempt, shown=False)}
    step.tell(judged)
    apply(step, step.asking.verdict({*also_right, seat} if attempt.right else also_right))
    offer_or_reveal(step)
    judged["reason"] = public_try(attempt, shown=asked.shown)["reason"]


def decline(step: Step, attempt: Try) -> None:
    """No answer: wrong on a seat's own turn, but free in a take-over (M7)."""
    if not step.asking.takeover:
        give_verdict(step, replace(attempt, passed=True))
        return
    step.decision = True
    apply(step, Action(PASS, attempt.seat))
    offer_or_reveal(step)


def may_take_over(asked: Asked, seat: int) -> bool:
    if seat in asked.seen_by or (asked.shown and seat not in asked.locked):
        return False
    if not asked.question.options:
        return True
    # Q8. A spoken try has used up an option too, though the server cannot tell which.
    tried = {attempt.option for attempt in asked.tries if attempt.option is not None}
    spoken = sum(attempt.option is None and not attempt.passed for attempt in asked.tries)
    return len(asked.question.options) - len(tried) - spoken > 1


def offer_or_reveal(step: Step) -> None:
    asked = step.asked
    while (asking := step.engine.asking(step.play.engine)) and asking.takeover:
        seat = asking.seat
        eligible = may_take_over(asked, seat)
        if eligible and not (seat in asked.locked and asked.locked[seat].passed):
            put_question(step)
            return
        apply(step, Action(PASS, seat))
        if not eligible:
            # The offer never reached this seat, whatever the engine thought.
            step.events = [
                event
                for event in step.events
                if event.get("seat") != seat or event["kind"] not in ("takeover_offered", "passed")
            ]
    _reveal(step)


def _reveal(step: Step) -> None:
    play, asked = step.play, step.asked
    timing.new_prompt(step, Phase.REVEAL)
    timing.time_reveal(step)
    asked.shown, asked.pending = True, None
    play.voided += tuple(range(play.revealed + 1, asked.number))
    play.revealed, play.unrevealed = asked.number, ()
    tries = [_recorded_try(attempt) for attempt in asked.tries]
    step.tell(revealed(asked, label_of(step.rules, asked), tries))


def _recorded_try(attempt: Try) -> RecordedTry:
    by_host = attempt.by == "host"
    return {
        **public_try(attempt),
        "bot": attempt.by_bot,
        "overruled": by_host and attempt.judge_said not in ("", _verdict_word(attempt)),
    }


def _verdict_word(attempt: Try) -> str:
    return "accept" if attempt.right else "reject"


def amend(step: Step, change: Adjustment) -> None:
    table = step.play.engine
    if change.what == "score" and not change.right_answers:
        step.take(step.engine.adjust(table, change.seat, change.category, change.amount))
    else:
        table, events = with_turns(step.engine).amend(table, change)
        step.take((table, [_as_given(event) for event in events]))


def _as_given(event: Event) -> Event:
    """A token that an adjustment brings is in the record as the host's doing."""
    if event["kind"] != "token_won":
        return event
    return {
        "kind": "adjusted",
        "seat": event["seat"],
        "category": event["colour"],
        "from": 0,
        "to": 1,
    }


def adjust(step: Step, change: Adjustment, reason: str) -> None:
    """Goes into the game's record with its reason, and stands through a flip (Q5, Q7)."""
    before, told = step.play.engine, len(step.events)
    amend(step, change)
    made = [event for event in step.events[told:] if event["kind"] == "adjusted"]
    capped = made and change.what == "score"
    step.tell(
        {
            "kind": "reason_given",
            "seat": change.seat,
            "reason": reason,
            "what": change.what,
            "category": change.category,
            "amount": made[0]["to"] - made[0]["from"] if capped else change.amount,
            "right_answers": change.right_answers,
        }
    )
    step.decision = True
    catch_up(step, before)


def catch_up(step: Step, engine_before: Any, *, question_goes: bool = False) -> None:
    """Brings the phase into line after the host has reached into the engine."""
    engine, play = step.engine, step.play
    if step.setup.kind.plays_a_quiz:
        return  # No question is any one seat's.
    if play.open_question:
        was, now = engine.asking(engine_before), engine.asking(play.engine)
        if question_goes or not was or not now or _asked_of(was) != _asked_of(now):
            offer_or_reveal(step)
        else:
            who_answers.dismiss_absent_reader(step)
    elif play.phase is Phase.CHOICE:
        unchanged = list(engine.legal_actions(engine_before)) == list(
            engine.legal_actions(play.engine)
        )
        if question_goes or not unchanged:
            advance(step)


def _asked_of(asking: Asking) -> tuple[int, int, bool]:
    return asking.seat, asking.category, asking.takeover
