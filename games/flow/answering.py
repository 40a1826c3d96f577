"""The commands by which seats choose and answer, and people mark (Q2, Q3, M7)."""

from dataclasses import replace

from decks.judging import Verdict, judge
from games.flow import timing, turns
from games.flow.answer_details import Given
from games.flow.command import Command, Details, checked_text
from games.flow.keys import key_of, strictness_of
from games.flow.refusals import Refusal, RefusedError
from games.flow.state import Phase, Question, Try
from games.flow.step import Step
from rulesets.engines import Action, Rules


class Act(Details):
    kind: str
    args: tuple[int, ...] = ()


class Mark(Details):
    right: bool


def read_answer(command: Command, question: Question) -> tuple[str, int | None]:
    given = command.read(Given)
    if given.text is not None and not question.options:
        return checked_text(given.text), None
    if given.option is None or given.option >= len(question.options):
        raise RefusedError(Refusal.BAD_COMMAND)
    return question.options[given.option], given.option


def assess(rules: Rules, question: Question, attempt: Try) -> Try:
    """The attempt with the judge's verdict, or its best guess if it is unsure."""
    if attempt.option is not None:
        return replace(attempt, right=attempt.option == question.right_option, by="judge")
    judgement = judge(key_of(question), strictness_of(rules, question), attempt.text)
    return replace(
        attempt,
        right=judgement.likely,
        by="guess" if judgement.verdict is Verdict.REFER else "judge",
        judge_said=judgement.verdict.value,
        reason=judgement.reason.value,
    )


def submit(step: Step, attempt: Try) -> None:
    attempt = assess(step.rules, step.asked.question, attempt)
    if attempt.by == "guess" and step.host_is_watching:
        step.decision = True
        step.tell({"kind": "referred", "seat": attempt.seat})
        turns.refer(step, attempt)
    else:
        turns.give_verdict(step, attempt)


def _in_time(step: Step) -> None:
    if not step.actor.hosts and timing.is_late(step):
        raise RefusedError(Refusal.TOO_LATE)


def act(step: Step, command: Command) -> None:
    seat = step.named_seat(command) if step.actor.hosts else step.acting_seat()
    _in_time(step)
    details = command.read(Act)
    turns.choose(step, Action(details.kind, seat, details.args))


def _answering_seat(step: Step) -> int:
    """A host or a reader speaks for the seat that is asked."""
    if step.actor.hosts or step.acting_seat() == step.asked.reader:
        return step.asking.seat
    return step.acting_seat()


def _lock_in(step: Step, attempt: Try) -> None:
    step.asked.locked = {**step.asked.locked, attempt.seat: attempt}


def answer(step: Step, command: Command) -> None:
    text, option = read_answer(command, step.asked.question)
    if option is not None and any(earlier.option == option for earlier in step.asked.tries):
        raise RefusedError(Refusal.OPTION_TRIED)
    attempt = Try(_answering_seat(step), text, option, player=step.actor.player)
    if attempt.seat != step.asking.seat:
        _lock_in(step, attempt)
        return
    _in_time(step)
    submit(step, attempt)


def pass_up(step: Step, command: Command) -> None:
    attempt = Try(_answering_seat(step), passed=True, by="host" if step.actor.hosts else "seat")
    if attempt.seat != step.asking.seat:
        _lock_in(step, attempt)
    else:
        turns.decline(step, attempt)


def mark(step: Step, command: Command) -> None:
    seat = step.asking.seat
    attempt = step.asked.pending or step.asked.locked.get(seat)
    attempt = attempt or Try(seat, by_bot=step.night.seats[seat].is_bot)
    by = "host" if step.actor.hosts else "reader"
    turns.give_verdict(step, replace(attempt, right=command.read(Mark).right, by=by, reason=""))


def show_answer(step: Step, command: Command) -> None:
    step.asked.shown = True
    step.tell({"kind": "answer_shown"})
    if step.play.phase is Phase.QUESTION and step.night.clock:
        step.night.clock = None  # From here on it is for the host to mark.
        turns.let_bot_answer(step)


def start_clock(step: Step, command: Command) -> None:
    timing.start_clock(step)
    turns.let_bot_answer(step)


def end_reveal(step: Step, command: Command) -> None:
    turns.advance(step)
