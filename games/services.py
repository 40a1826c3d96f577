"""Every write to a game from outside its room: pages, the API and commands all call these."""

import re
import secrets
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial, wraps
from typing import ParamSpec, TypeVar, cast

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.utils.translation import gettext

from decks.models import Deck, Kind, Quiz
from decks.quizzes import services as quizzes
from decks.quizzes.for_play import quiz_for_play
from games.flow import roster
from games.flow.command import MAX_NAME_LENGTH, SERVER, Command, checked_text
from games.flow.credentials import CODE_LETTERS, normalise_code
from games.flow.refusals import Refusal, RefusedError
from games.flow.state import Night, Person
from games.models import Appearance, Game, Player, Series, Status, Team, Venue
from games.results import history
from games.seasons import teams as season_teams
from games.seasons.counting import count_games
from games.seasons.series import note_change, require_host, series_named
from games.seasons.table import games_of
from games.storage.failures import storage_refused
from games.storage.ledger import Ledger, moved_outside_a_room
from rulesets.engines import GAMES, Rules
from rulesets.engines.rules import TEAMS
from rulesets.engines.validation import problems
from rulesets.models import Ruleset, as_errors

CODE_LENGTH = 5
SEED_BITS = 62
MAX_PLAYERS = 5000
SPARE_PLAYERS = 500  # Spectators who fill a room cannot keep a team from its seat (C2).
_PLAYER_KEY = re.compile(r"[\w-]{22,64}", re.ASCII)
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def server_move(ledger: Ledger, name: str, /, **details: object) -> None:
    ledger.submit(SERVER, Command(name, details, secrets.token_hex(8)))
    transaction.on_commit(partial(moved_outside_a_room.send, Game, game_id=ledger.head.game.pk))


def _in_one_piece(service: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """One transaction on its `game`. A full disk or an absent database is a refusal."""

    @wraps(service)
    def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        game = cast(Game, kwargs["game"])
        with storage_refused(service.__name__, game.pk), transaction.atomic():
            return service(*args, **kwargs)

    return run


def _unused_code() -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if not Game.objects.filter(code=code, closed_at=None).exists():
            return code


def _check(rules: Rules, decks: Sequence[Deck], quiz: Quiz | None) -> None:
    if errors := as_errors(problems(rules)):
        raise ValidationError([error for listed in errors.values() for error in listed])
    if GAMES[rules.game].plays_a_quiz and quiz is None:
        raise ValidationError(gettext(Refusal.NO_QUIZ.value))
    if not decks and quiz is None:
        raise ValidationError(gettext("Choose at least one deck."))
    if quiz and quiz.order.has_doubts:
        message = gettext("“%(name)s” has doubts from its import. Answer them on its page first.")
        raise ValidationError(message % {"name": quiz.name})
    if quiz:
        kinds = {q.kind for each in quiz_for_play(quiz).rounds for q in each.questions}
        if not (kinds if GAMES[rules.game].plays_a_quiz else Kind.PLAIN in kinds):
            message = gettext("“%(name)s” has no question that this game can ask.")
            raise ValidationError(message % {"name": quiz.name})


def _copied_from(ruleset: Ruleset, rules: Rules) -> dict[str, object]:
    subjects = [
        {"slug": each.slug, "name": each.name, "colour": each.colour, "symbol": each.symbol}
        for each in ruleset.subjects()
    ]
    settings = rules.to_json()
    return {
        "ruleset_id": ruleset.pk,
        "name": ruleset.name,
        "settings": settings,
        "subjects": subjects,
    }


def _on_screen(venue: Venue) -> dict[str, str]:
    return {"name": venue.name, "logo": venue.logo_digest}


def _open(game: Game, decks: Iterable[Deck], **carried: object) -> Game:
    game.decks.set(decks)
    if venue := Venue.objects.filter(host=game.host_id).first():
        carried["venue"] = _on_screen(venue)
    server_move(Ledger(game), "open", **{"seats": [], "barred": [], **carried}, rules=game.settings)
    return game


def _own_series(series: Series | str | None, host: User) -> Series | None:
    if isinstance(series, str):
        return series_named(series, host) if series.strip() else None
    if series:
        require_host(series, host)
    return series


def create_game(
    *,
    host: User,
    ruleset: Ruleset,
    decks: Sequence[Deck] = (),
    quiz: Quiz | None = None,
    rules: Rules | None = None,
    series: Series | str | None = None,
    one_screen: bool = False,
) -> Game:
    """Opens a lobby. `rules` are the ruleset's with the host's adjustments.

    A series may be given by its name, and is made if the host has none so named.
    """
    if not host.has_perm("games.add_game") or (quiz and not quiz.is_visible_to(host)):
        raise PermissionDenied
    rules = rules or ruleset.rules()
    _check(rules, decks, quiz)
    with storage_refused("create_game", "to be opened"), transaction.atomic():
        game = Game.objects.create(
            code=_unused_code(),
            host=host,
            series=_own_series(series, host),
            quiz=quiz,
            seed=secrets.randbits(SEED_BITS),
            secret=secrets.token_hex(32),
            **_copied_from(ruleset, rules),
        )
        return _open(game, () if quiz else decks, one_screen=one_screen)


def _locked(game: Game) -> Game:
    """Queues this site's pages behind each other. Only a start or an end waits for it too."""
    found = Game.objects.select_for_update(no_key=True).filter(pk=game.pk, closed_at=None).first()
    if found is None:
        raise RefusedError(Refusal.NO_SUCH_ROOM)
    return found


@_in_one_piece
def configure_game(
    *, game: Game, rules: Rules, decks: Sequence[Deck] | None = None, quiz: Quiz | None = None
) -> Game:
    """Changes a lobby's rules, decks or quiz. Refused once the game has started."""
    game = _locked(game)
    if quiz and quiz != game.quiz and not (game.host and quiz.is_visible_to(game.host)):
        raise PermissionDenied
    if quiz or decks is not None:
        game.quiz = quiz
    decks = () if quiz else list(game.decks.all()) if decks is None else decks
    _check(rules, decks, game.quiz)
    game.settings = rules.to_json()
    game.save(update_fields=["settings", "quiz"])
    game.decks.set(decks)
    server_move(Ledger(game), "configure", rules=game.settings)
    return game


def set_series(*, game: Game, series: Series | str | None, by: User) -> None:
    """Moves a night, with its rematches, at any time. The old series' links and corrections go."""
    if not game.is_hosted_by(by):
        raise PermissionDenied
    with storage_refused("set_series", game.pk):
        _move_to_series(game, series, by)
        if game.series:
            count_games(game.series)


@transaction.atomic
def _move_to_series(game: Game, series: Series | str | None, by: User) -> None:
    games = list(games_of([game.night]).select_for_update(no_key=True).order_by("pk"))
    old, new = games[0].series, _own_series(series, by)
    if new == old:
        return
    games_of([game.night]).update(series=new, is_counted=False)
    game.series = new
    Appearance.objects.filter(game__in=games).delete()
    if old:
        note_change(old)
    if games[-1].status == Status.LOBBY and games[-1].closed_at is None:
        # The room reads the game afresh, and so draws by the new history.
        server_move(
            Ledger(Game.objects.get(pk=games[-1].pk)), "configure", rules=games[-1].settings
        )


def new_player_key() -> str:
    return secrets.token_urlsafe(24)


def is_player_key(key: object) -> bool:
    return isinstance(key, str) and bool(_PLAYER_KEY.fullmatch(key))


@_in_one_piece
def join_game(
    *,
    game: Game,
    key: str,
    name: str,
    seat_code: str = "",
    spectator: bool = False,
    replace: bool = False,
    team: Team | None = None,
) -> tuple[Player, int | None]:
    """The player and its seat. Whoever finds the game started or full can still play along.

    `replace` moves the teammate of that name to this phone.
    `team` is the one of the game's series that the phone says it is: unsaved, for a new one.
    """
    game = _locked(game)
    name, seat_code = checked_text(name, MAX_NAME_LENGTH), normalise_code(seat_code)
    ledger = Ledger(game, just_read=True)
    night = ledger.head.state.night
    invited_to = roster.seat_with_code(night, seat_code) if seat_code else None
    player = Player.objects.filter(game=game, key=key).first()
    if player is None:
        if night.options.locked and invited_to is None:
            raise RefusedError(Refusal.ROOM_LOCKED)
        spare = 0 if invited_to is None else SPARE_PLAYERS
        if game.players.count() >= MAX_PLAYERS + spare:
            raise RefusedError(Refusal.ROOM_FULL)
        player = Player.objects.create(game=game, key=key, name=name)
    elif night.is_barred(player.pk):
        raise RefusedError(Refusal.BARRED)

    seat = night.seat_of(player.pk)
    has_room = roster.takes_newcomers(
        ledger.head.setup.rules, ledger.head.state.play
    ) and roster.has_free_seat(night, ledger.head.setup.rules)
    if invited_to is not None and invited_to != seat:
        server_move(
            ledger, "join", player=player.pk, name=name, seat_code=seat_code, replace=replace
        )
    elif seat is None and has_room and not spectator and not night.options.locked:
        server_move(ledger, "join", player=player.pk, name=name)
        seat = ledger.head.state.night.seat_of(player.pk)
        if team and team.series_id == game.series_id and seat is not None:
            season_teams.seat_for(game=game, seat=seat, name=name, team=team, key=key)
    return player, ledger.head.state.night.seat_of(player.pk)


class _Closing:
    """Made before the transaction: on SQLite every room would wait while a long night is read."""

    def __init__(self, game: Game) -> None:
        self.ledger = Ledger(game)
        self._read_at = self.ledger.head.seq
        self._totals = history.night_totals(game, self.ledger.head.state)

    def store(self) -> None:
        with suppress(RefusedError):  # It is closed already, if only by a moment.
            server_move(self.ledger, "close")
            head = self.ledger.head
            if head.seq != self._read_at + 1:
                self._totals = history.night_totals(head.game, head.state)
            history.tell_decks(head.game, self._totals)
            head.game.draws.all().delete()


def close_game(*, game: Game) -> None:
    """Ends the game if need be, and frees its room code."""
    if game.closed_at is None:
        with storage_refused("close_game", game.pk):
            closing = _Closing(game)
            with transaction.atomic():
                closing.store()


def _carry_over(night: Night, old: Game, new: Game) -> dict[str, object]:
    players = list(old.players.all())
    copies = Player.objects.bulk_create(Player(game=new, name=p.name, key=p.key) for p in players)
    new_ids = {player.pk: copy.pk for player, copy in zip(players, copies, strict=True)}

    def moved(people: Iterable[Person]) -> list[dict[str, object]]:
        return [asdict(replace(person, id=new_ids[person.id])) for person in people]

    seats = [
        {**asdict(s), "members": moved(s.members), "chosen_captain": new_ids.get(s.captain or 0)}
        for s in night.seats
        if not s.removed
    ]
    people = {"seats": seats, "barred": moved(night.barred)}
    return {**asdict(night.options), **people, "cohost_key": night.cohost_key}


def rematch(*, game: Game, ruleset: Ruleset | None = None, decks: Sequence[Deck] = ()) -> Game:
    """A new lobby with the same teams, code and keys, so that every page follows by itself.

    The room knows a pub quiz's answers by now, so that quiz is not carried over: the next pub quiz
    waits in the lobby for the host to choose one, and a board game takes `decks`.
    """
    with storage_refused("rematch", game.pk):
        closing = _Closing(game)
        with transaction.atomic():
            game = _locked(game)
            if game.status != Status.ENDED:
                raise RefusedError(Refusal.NOT_NOW)
            closing.store()
            return _open_again(game, closing.ledger.head.state.night, ruleset, decks)


def _open_again(game: Game, night: Night, ruleset: Ruleset | None, decks: Sequence[Deck]) -> Game:
    kept = ("code", "host_id", "series_id", "ruleset_id", "name", "settings", "subjects", "secret")
    fields = {field: getattr(game, field) for field in kept}
    rules, quiz = ruleset.rules() if ruleset else game.rules, None
    if GAMES[rules.game].plays_a_quiz:
        decks = ()
    elif not GAMES[game.rules.game].plays_a_quiz:
        decks, quiz = list(game.decks.all()), game.quiz
    if ruleset is not None:
        if not GAMES[rules.game].plays_a_quiz:
            _check(rules, decks, quiz)
        teams = game.rules.variants & {TEAMS}
        fields |= _copied_from(ruleset, replace(rules, variants=rules.variants | teams))
    seed = secrets.randbits(SEED_BITS)
    again = Game.objects.create(**fields, quiz=quiz, rematch_of=game.night, seed=seed)
    return _open(again, decks, **_carry_over(night, game, again))


def save_venue(*, game: Game, venue: Venue) -> None:
    """For this night, the host's other open rooms and all their later ones."""
    with storage_refused("save_venue", game.pk):
        ledgers = [Ledger(room) for room in Game.objects.filter(host=game.host_id, closed_at=None)]
        with transaction.atomic():
            venue.save()
            for ledger in ledgers:
                with suppress(RefusedError):  # It has just been closed.
                    server_move(ledger, "set_venue", venue=_on_screen(venue))


def delete_quiz(*, quiz: Quiz, by: User) -> None:
    quizzes.require_owner(quiz, by)
    if quiz.games.filter(closed_at=None).exists():
        raise ValidationError(gettext("An open room is using this quiz. Close the room first."))
    quizzes.delete_quiz(quiz, by=by)


def delete_game(*, game: Game, by: User) -> None:
    """Its players' names and answers go with it. The decks keep their totals, which name nobody."""
    if not game.is_hosted_by(by):
        raise PermissionDenied
    close_game(game=game)  # So that its pages are told, and the decks get their totals.
    with storage_refused("delete_game", game.pk), transaction.atomic():
        game.delete()
        if game.series:
            note_change(game.series)
