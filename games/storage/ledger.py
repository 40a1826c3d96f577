"""The one way in which a game changes: decide a command, then append its move."""

import logging
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from weakref import WeakValueDictionary

import orjson
from django.db import OperationalError, transaction
from django.dispatch import Signal
from django.utils import timezone

from games.flow import encoding, timing
from games.flow.all_seats.sending import Kind
from games.flow.command import Actor, Command, Presence
from games.flow.decide import decide
from games.flow.events import Event
from games.flow.refusals import Refusal, RefusedError
from games.flow.state import Answer, Person, Phase, Question, RunningOrder, State
from games.flow.step import PastMove, Setup, Step
from games.models import Game, Move, Player, Status, StoredStanding
from games.storage import log, seat_answers, snapshots
from games.storage.dealer import Cursors, Dealer
from games.storage.seat_answers import Arrival, Outcome
from rulesets.engines import Asking, Rules, engine_for

logger = logging.getLogger(__name__)
every_move = logging.getLogger("games.moves")  # Off unless an operator asks for it.

# Each lost race means that another worker's move got in, so the game is never stuck.
ATTEMPTS = 25
NOBODY = Presence()
# Sent with `game_id` once a page's, the API's or a command's move is committed.
moved_outside_a_room = Signal()


@dataclass(frozen=True)
class Head:
    """A game as of its latest known move."""

    game: Game
    setup: Setup
    seq: int
    at: int
    state: State
    events: list[Event]
    parts: encoding.Parts


def setup_of(game: Game, rules: Rules | None = None) -> Setup:
    rules = rules or game.rules
    return Setup(rules, engine_for(rules, game.seed), game.seed, game.secret, game.screen_key)


# The ledgers of this process's rooms, by their games' ids and secrets.
_lenders: WeakValueDictionary[tuple[int, str], "Ledger"] = WeakValueDictionary()


class Ledger:
    """For one thread at a time. Several may serve one game: the log's unique key settles races."""

    def __init__(self, game: Game, *, just_read: bool = False) -> None:
        """`just_read` spares reading the game's row again."""
        lender = _lenders.get((game.pk, game.secret))
        parts = lender.head.parts if lender else {}
        self.head: Head = Head(game, setup_of(game), -1, 0, State(), [], parts)
        self._until_stored: ExitStack | None = None  # While a move is being made.
        self._catch_up(rereads_game=not just_read)

    def lend_parts(self) -> None:
        """Spares pages the decoding of every marksheet. Its head must only ever be committed."""
        _lenders[self.head.game.pk, self.head.game.secret] = self

    def refresh(self) -> bool:
        """Catches up with moves made elsewhere, and says whether there were any."""
        return self._catch_up(rereads_game=True)

    def _catch_up(self, *, rereads_game: bool) -> bool:
        game, setup = self.head.game, self.head.setup
        row = log.latest(game.pk, after=self.head.seq)
        if row is None:
            return False
        # Rules can change only in the lobby.
        if rereads_game and self.head.state.play.phase is Phase.LOBBY:
            settings = game.settings
            game = Game.objects.filter(pk=game.pk).first() or game
            setup = setup if game.settings == settings else setup_of(game)
        state, parts = encoding.decode(
            row.format, row.state, setup.engine, self.head.parts, self._parts_of
        )
        self.head = Head(game, setup, row.seq, row.at, state, orjson.loads(row.events), parts)
        return True

    def next_step(self, actor: Actor, presence: Presence = NOBODY, now: int | None = None) -> Step:
        head = self.head
        return Step(
            setup=head.setup,
            sources=self,
            state=head.state,
            seq=head.seq + 1,
            now=max(log.now() if now is None else now, head.at),
            actor=actor,
            presence=presence,
        )

    def _parts_of(self, moves: Collection[int]) -> dict[int, str]:
        return log.parts_of(self.head.game.pk, moves)

    def take_answers(self, arrivals: Sequence[Arrival]) -> list[Outcome]:
        """Under the lock that a close takes too, so each is either counted by it or late."""
        with transaction.atomic():
            log.lock(self.head.game.pk)
            self.refresh()
            return seat_answers.take(self.head.game.pk, self.head.state, arrivals)

    def submit(
        self, actor: Actor, command: Command, presence: Presence = NOBODY, now: int | None = None
    ) -> int:
        """Returns the move's `seq`, which for a repeated command is that of the first time."""
        command_id = f"{actor}:{command.id}"
        for _ in range(ATTEMPTS):
            head, step = self.head, self.next_step(actor, presence, now)
            refusal = None
            try:
                with self._making_a_move():
                    decide(step, command)
                    stored = self._store(step, command, command_id)
                if stored:
                    self.head = stored
                    return step.seq
            except RefusedError as error:
                refusal = error
            moved = self.refresh()
            if (seq := log.seq_of_command(head.game.pk, command_id)) is not None:
                return seq
            if refusal and not moved:
                raise refusal
        raise OperationalError(f"Other writers got in first {ATTEMPTS} times")

    @contextmanager
    def _making_a_move(self) -> Iterator[None]:
        try:
            with ExitStack() as self._until_stored:
                yield
        finally:
            self._until_stored = None

    def _begin(self) -> bool:
        """A transaction for the rest of this move, which most moves do without."""
        if self._until_stored:
            self._until_stored.enter_context(transaction.atomic())
        return self._until_stored is not None

    def _store(self, step: Step, command: Command, command_id: str) -> Head | None:
        head, state = self.head, step.state
        encoded = encoding.encode(state, step.engine, step.seq, head.parts)
        game = head.game
        presence = {**step.presence._asdict(), "players": sorted(step.presence.players)}
        logged = {"name": command.name, "details": command.used, "presence": presence}
        values = [
            *(game.pk, step.seq, step.parent, step.now, timing.due_at(step.night), step.decision),
            *(encoding.FORMAT, str(step.actor), command_id, orjson.dumps(logged).decode()),
            *(orjson.dumps(step.events).decode(), encoded.state, encoded.changed_parts),
        ]
        drew = step.night.drawn != head.state.night.drawn
        changes = _changes_to_game(head.state, step)
        if drew or changes:
            self._begin()
        if changes:
            # Pages lock the game and then append. The other order would deadlock with them.
            log.lock(game.pk)
        if not log.append(values):
            return None
        if drew:
            log.note_asked(game.history, [step.asked.question.id], game.heard_at)
        if changes:
            Game.objects.filter(pk=game.pk).update(**changes, is_counted=False)
        book = logger if changes else every_move
        book.info("game %s move %s: %s by %s", game.pk, step.seq, command.name, step.actor)
        return Head(game, head.setup, step.seq, step.now, state, step.events, encoded.parts)

    # What the flow may ask: see games.flow.step.Sources.

    def shuffle(self, seats: int) -> Cursors | None:
        return Dealer(self.head.game, self.head.setup.rules).shuffle(seats, after=self.head.seq)

    def draw(
        self, asking: Asking, cursors: Cursors, number: int
    ) -> tuple[Question | None, Cursors]:
        return Dealer(self.head.game, self.head.setup.rules).draw(asking, cursors, number)

    def answers(self, number: int, kinds: Sequence[str]) -> dict[int, Answer]:
        game = self.head.game.pk
        if self._begin():
            log.lock(game)
        rows = seat_answers.load(game, [number])[number]
        return {seat: each for kind in kinds for seat, each in rows.get(Kind(kind), {}).items()}

    def running_order(self) -> RunningOrder | None:
        return snapshots.quiz_of(self.head.game, self.head.setup.rules)

    def spare(self, like: Question, without: set[int]) -> Question | None:
        return snapshots.spare_for(self.head.game, self.head.setup.rules, like.id, without)

    def state_after(self, seq: int) -> State:
        stored = Move.objects.values_list("format", "state").get(game=self.head.game, seq=seq)
        return encoding.decode(*stored, self.head.setup.engine, self.head.parts, self._parts_of)[0]

    def moves_up_to(self, seq: int) -> list[PastMove]:
        moves = Move.objects.filter(game=self.head.game, seq__lte=seq)
        rows = {row[0]: row for row in moves.values_list("seq", "parent", "command", "events")}
        return [
            PastMove(each, orjson.loads(rows[each][2])["name"], orjson.loads(rows[each][3]))
            for each in log.lineage({row[0]: row[1] for row in rows.values()}, seq)
        ]

    def is_decision(self, seq: int) -> bool:
        moves = Move.objects.filter(game=self.head.game, seq=seq, decision=True)
        return seq <= self.head.seq and moves.exists()

    def person(self, player: int) -> Person:
        for row in Player.objects.filter(game=self.head.game, pk=player).values_list("pk", "name"):
            return Person(*row)
        raise RefusedError(Refusal.NO_SUCH_PLAYER)


def _status(state: State) -> Status:
    by_phase = {Phase.LOBBY: Status.LOBBY, Phase.OVER: Status.ENDED}
    return by_phase.get(state.play.phase, Status.PLAYING)


def _changes_to_game(before: State, step: Step) -> dict[str, object]:
    was, status = _status(before), _status(step.state)
    if step.night.closed:
        closing: dict[str, object] = {"closed_at": timezone.now()}
        if was is Status.ENDED:
            return closing
        # Q5: a game is won with the winning verdict, whatever was left to show or to play off.
        table = before.play.engine
        has_ended = table is not None and step.engine.table(table)["ending"] is not None
        status = Status.ENDED if has_ended else Status.ABANDONED
        return {**closing, "status": status, "standings": _standings(step)}
    if status is Status.ENDED:  # Again at each move, since the host may still rename a seat.
        return {"status": status, "standings": _standings(step)}
    return {} if status is was else {"status": status, "standings": []}


def _standings(step: Step) -> list[StoredStanding]:
    if step.play.engine is None:
        return []
    return [
        StoredStanding(
            seat=number, place=place, score=score, name=seat.name, pawn=seat.pawn, bot=seat.is_bot
        )
        for number, place, score in step.engine.standings(step.play.engine)
        for seat in [step.night.seats[number]]
    ]
