"""Who sits where: joining, leaving and handing over (Q7, V4)."""

from collections import Counter
from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta

from games.flow import corrections, turns, who_answers
from games.flow.all_seats import stage
from games.flow.automatic import DEFAULT_PERCENT
from games.flow.command import Command, Details, Number, checked_name
from games.flow.credentials import derive_seat_code, same
from games.flow.refusals import Refusal, RefusedError
from games.flow.state import Night, Person, Phase, Play, Replacement, Seat
from games.flow.step import Step
from games.flow.typed_text import name_key
from rulesets.engines import GAMES, Rules

MAX_MEMBERS = 12
REMOVED_SEATS_LISTED = 80  # The host may still restore them.
PAWNS = 20  # In a larger room they repeat.


class Named(Details):
    name: str


class ForPlayer(Details):
    player: Number


class Join(Details):
    player: Number
    name: str
    seat_code: str | None = None
    replace: bool = False  # A teammate of the same name is this person, on their last phone.


class AddSeat(Named):
    accuracy: Annotated[int, Meta(ge=0, le=100)] | None = None


class Customise(Details):
    name: str | None = None
    pawn: Annotated[int, Meta(ge=0)] | None = None


class Remove(Details):
    bar: bool = False


class HandOver(Details):
    to: Number | Literal["bot", "hosted"]


class SetJunior(Details):
    on: bool


class SetLevel(Details):
    level: Literal["", "strong", "beginner"]


def _present(night: Night) -> list[Seat]:
    return [seat for seat in night.seats if not seat.removed]


def has_free_seat(night: Night, rules: Rules) -> bool:
    most = GAMES[rules.game].max_seats
    return len(_present(night)) < most and len(night.seats) < most + REMOVED_SEATS_LISTED


def takes_newcomers(rules: Rules, play: Play) -> bool:
    """Whether a phone gets a seat without the host. In a quiz a latecomer does (N2)."""
    is_running = GAMES[rules.game].plays_a_quiz and play.cue.part != "places"
    return play.phase is Phase.LOBBY or is_running


def seat_with_code(night: Night, code: str) -> int:
    for number, seat in enumerate(night.seats):
        if not seat.removed and same(seat.code, code):
            return number
    raise RefusedError(Refusal.NO_SUCH_SEAT)


def _new_code(step: Step, number: int) -> str:
    return derive_seat_code(step.setup.secret, f"seat {step.now} {step.seq} {number}")


def _free_pawn(night: Night) -> int:
    """The first of those that are least used."""
    used = Counter(seat.pawn for seat in _present(night))
    return min(range(PAWNS), key=used.__getitem__)


def _name_is_taken(night: Night, name: str, own: int | None = None) -> bool:
    key = name_key(name)
    return any(
        name_key(seat.name) == key and number != own and not seat.removed
        for number, seat in enumerate(night.seats)
    )


def _unused_name(step: Step, name: str, own: int | None = None) -> str:
    if _name_is_taken(step.night, name, own):
        raise RefusedError(Refusal.NAME_TAKEN)
    return name


def new_seat(
    step: Step, name: str, members: tuple[Person, ...] = (), accuracy: int | None = None
) -> int:
    night, number = step.night, len(step.night.seats)
    in_lobby = step.play.phase is Phase.LOBBY
    if not has_free_seat(night, step.rules) or (
        not in_lobby and number >= GAMES[step.rules.game].max_seats
    ):
        raise RefusedError(Refusal.SEATS_FULL)
    name = _unused_name(step, name)
    night.seats += (Seat(name, _free_pawn(night), _new_code(step, number), members, accuracy),)
    if in_lobby:
        step.tell({"kind": "joined", "seat": number, "name": name})
    else:
        before = step.play.engine
        step.take(step.engine.add_seat(before))
        turns.catch_up(step, before)
    return number


def _phones_changed(step: Step, number: int, kind_before: str) -> None:
    """A seat that has become a bot's, or stopped being one, needs a different clock."""
    if step.play.phase is Phase.CHOICE:
        turns.wake_bots(step)
    elif step.play.taking:
        if not step.setup.kind.plays_a_quiz:
            who_answers.appoint_answerers(step, step.asking)
        stage.hurry_bots(step)
    elif step.play.phase is Phase.QUESTION:
        if step.asking.seat == number and step.night.seats[number].kind != kind_before:
            turns.put_question(step)
        if not step.night.seats[number].members and step.asked.reader == number:
            step.asked.reader = None
        who_answers.appoint_answerers(step, step.asking)


def _set_phones(
    step: Step, number: int, members: tuple[Person, ...], accuracy: int | None = None
) -> None:
    kind_before = step.night.seats[number].kind
    step.change_seat(number, members=members, accuracy=accuracy)
    _phones_changed(step, number, kind_before)


def _unseat(step: Step, player: int) -> None:
    number = step.night.seat_of(player)
    if number is None:
        return
    others = tuple(member for member in step.night.seats[number].members if member.id != player)
    _set_phones(step, number, others)
    if not others and step.play.phase is Phase.LOBBY:
        step.change_seat(number, removed_at=step.seq)


def _change_phone(step: Step, number: int, old: Person, new: Person) -> None:
    seat = step.night.seats[number]
    step.night.replacements += (Replacement(old.id, new.id, step.night.drawn),)
    if seat.captain == old.id:
        step.change_seat(number, chosen_captain=new.id)
    _set_phones(step, number, tuple(new if each == old else each for each in seat.members))


def namesake(seat: Seat, name: str) -> Person | None:
    return next((each for each in seat.members if name_key(each.name) == name_key(name)), None)


def _sit_down(step: Step, number: int, person: Person, old: Person | None) -> None:
    """`old` is this same person, on the phone that they had before."""
    if step.night.seat_of(person.id) is not None:
        if step.play.phase is not Phase.LOBBY or step.night.seat_of(person.id) == number:
            raise RefusedError(Refusal.ALREADY_SEATED)
        _unseat(step, person.id)
    seat = step.night.seats[number]
    if old:
        _change_phone(step, number, old, person)
        return
    # Without teams a seat has one phone, so the new one takes over from the old.
    teammates = seat.members if step.rules.teams else ()
    if len(teammates) >= MAX_MEMBERS:
        raise RefusedError(Refusal.TEAM_FULL)
    _set_phones(step, number, (*teammates, person))


def join(step: Step, command: Command) -> None:
    details = command.read(Join)
    person = Person(details.player, checked_name(details.name))
    if details.seat_code is not None:
        number = seat_with_code(step.night, details.seat_code)
        seat, old = step.night.seats[number], None
        if not step.rules.teams:
            old = next(iter(seat.members), None)
        elif details.replace:
            old = namesake(seat, person.name)
        _sit_down(step, number, person, old)
        step.tell({"kind": "joined", "seat": number, "name": person.name})
    elif not takes_newcomers(step.rules, step.play):
        raise RefusedError(Refusal.NOT_NOW)
    elif step.night.seat_of(person.id) is not None:
        raise RefusedError(Refusal.ALREADY_SEATED)
    else:
        new_seat(step, person.name, (person,))


def _named_player(step: Step, player: int) -> Person:
    person = step.sources.person(player)
    if step.night.is_barred(person.id):
        raise RefusedError(Refusal.BARRED)
    return person


def add_seat(step: Step, command: Command) -> None:
    details = command.read(AddSeat)
    new_seat(step, checked_name(details.name), accuracy=details.accuracy)


def admit(step: Step, command: Command) -> None:
    person = _named_player(step, command.read(ForPlayer).player)
    if step.night.seat_of(person.id) is not None:
        raise RefusedError(Refusal.ALREADY_SEATED)
    name, count = person.name, 1
    while _name_is_taken(step.night, name):
        count += 1
        name = f"{person.name[:27]} {count}"
    new_seat(step, name, (person,))


def _seat_in_play(step: Step, command: Command) -> int:
    number = step.named_seat(command)
    if step.night.seats[number].removed:
        raise RefusedError(Refusal.STALE)
    return number


def _rename(step: Step, number: int, name: str) -> None:
    seat = step.night.seats[number]
    # A seat that is named after its one player would otherwise keep a rude name among its members.
    members = tuple(Person(m.id, name) if m.name == seat.name else m for m in seat.members)
    keeps_own_name = step.rules.teams and not step.actor.hosts
    name = _unused_name(step, name, number)
    step.change_seat(number, name=name, members=seat.members if keeps_own_name else members)


def rename(step: Step, command: Command) -> None:
    _rename(step, step.named_seat(command), checked_name(command.read(Named).name))


def customise(step: Step, command: Command) -> None:
    number, details = step.acting_seat(), command.read(Customise)
    if details.name is not None:
        _rename(step, number, checked_name(details.name))
    if (pawn := details.pawn) is not None:
        if pawn >= PAWNS:
            raise RefusedError(Refusal.BAD_COMMAND)
        own = step.night.seats[number]
        is_taken = any(seat.pawn == pawn and seat is not own for seat in _present(step.night))
        if is_taken and not step.setup.kind.plays_a_quiz:  # There no phone sees the others'.
            raise RefusedError(Refusal.PAWN_TAKEN)
        step.change_seat(number, pawn=pawn)


def take_captaincy(step: Step, command: Command) -> None:
    step.change_seat(step.acting_seat(), chosen_captain=step.actor.player)


def remove(step: Step, command: Command) -> None:
    number = _seat_in_play(step, command)
    seat = step.change_seat(number, removed_at=step.seq)
    if command.read(Remove).bar:
        step.night.barred += seat.members
    if step.play.phase is Phase.LOBBY:
        step.night.sent_away += tuple(member.id for member in seat.members)
    else:
        before = step.play.engine
        step.take(step.engine.remove_seat(before, number))
        turns.catch_up(step, before)


def _before_removal_ended_it(step: Step, removed_at: int) -> int | None:
    """An undo repeats removals, so it may be the move that ended the game."""
    for before, move in reversed(list(pairwise(step.sources.moves_up_to(step.parent)))):
        if any(event["kind"] == "game_over" for event in move.events):
            return before.seq if move.seq == removed_at or move.command == "undo" else None
    return None


def restore(step: Step, command: Command) -> None:
    night, number = step.night, step.named_seat(command)
    seat = night.seats[number]
    if seat.removed_at is None:
        raise RefusedError(Refusal.STALE)
    if len(_present(night)) >= GAMES[step.rules.game].max_seats:
        raise RefusedError(Refusal.SEATS_FULL)
    members = tuple(member for member in seat.members if night.seat_of(member.id) is None)
    night.barred = tuple(p for p in night.barred if all(p.id != member.id for member in members))
    pawn_taken = any(other.pawn == seat.pawn for other in _present(night))
    step.change_seat(
        number,
        name=_unused_name(step, seat.name),
        pawn=_free_pawn(night) if pawn_taken else seat.pawn,
        members=members if step.rules.teams else members[:1],
        removed_at=None,
    )
    if step.play.phase is Phase.LOBBY:
        return
    before = step.play.engine
    if step.setup.kind.plays_a_quiz or not step.engine.is_over(before):
        step.take(step.engine.restore_seat(before, number))
        turns.catch_up(step, before)
    elif (running := _before_removal_ended_it(step, seat.removed_at)) is not None:
        # Removing it left one seat and ended the game, so that is taken back too.
        step.tell({"kind": "seat_restored", "seat": number})
        corrections.go_back(step, running)
    else:
        raise RefusedError(Refusal.NOT_NOW)


def bar(step: Step, command: Command) -> None:
    person = _named_player(step, command.read(ForPlayer).player)
    if (number := step.night.seat_of(person.id)) is not None:
        step.change_seat(number, code=_new_code(step, number))
        _unseat(step, person.id)
    step.night.barred += (person,)


def unbar(step: Step, command: Command) -> None:
    player = command.read(ForPlayer).player
    if not step.night.is_barred(player):
        raise RefusedError(Refusal.STALE)
    step.night.barred = tuple(person for person in step.night.barred if person.id != player)


def hand_over(step: Step, command: Command) -> None:
    number, to = _seat_in_play(step, command), command.read(HandOver).to
    if isinstance(to, int):
        person = _named_player(step, to)
        old = namesake(step.night.seats[number], person.name)
        # If that phone is alive, the host is seating another person of the same name.
        is_another = old and step.rules.teams and old.id in step.presence.players
        _sit_down(step, number, person, None if is_another else old)
        if not step.rules.teams:  # The old phone must not take the seat straight back.
            step.change_seat(number, code=_new_code(step, number))
    else:
        _set_phones(step, number, (), DEFAULT_PERCENT if to == "bot" else None)
    step.tell({"kind": "handed_over", "seat": number, "to": step.night.seats[number].kind})


def set_level(step: Step, command: Command) -> None:
    number, level = _seat_in_play(step, command), command.read(SetLevel).level
    step.change_seat(number, level=level)
    if step.play.phase is not Phase.LOBBY:
        before = step.play.engine
        step.play.engine = step.engine.set_level(before, number, level)
        turns.catch_up(step, before)


def set_junior(step: Step, command: Command) -> None:
    """J1. It counts from the next question that is drawn."""
    step.change_seat(_seat_in_play(step, command), junior=command.read(SetJunior).on)
