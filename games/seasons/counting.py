"""Reads games into their series: who played, how they did and what they heard."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import orjson
from django.db import transaction
from django.db.models import QuerySet

from decks.services.sql import update_each
from games.flow import encoding
from games.flow.events import Event
from games.flow.refusals import RefusedError
from games.flow.state import Seat
from games.models import Appearance, Game, Series, Status, Team
from games.results import history
from games.results.kept import kept_results
from games.results.shapes import Results
from games.seasons.names import name_key
from games.seasons.series import changing
from games.seasons.teams import TeamFinder, remember_phones, team_like
from games.storage import log
from games.storage.glance import glance_at
from games.storage.ledger import setup_of

logger = logging.getLogger(__name__)


class Outcome(NamedTuple):
    place: int
    score: float


class Reading(NamedTuple):
    """All that a series takes from a game, as of one move."""

    seq: int
    heard: set[int]
    seats: Sequence[Seat] = ()
    outcomes: Mapping[int, Outcome] = {}
    categories: Mapping[int, dict[str, list[int]]] = {}


def count_games(series: Series) -> None:
    """Catches up with the games that have changed. Every reader of a series calls it first."""
    waiting = series.games.filter(is_counted__in=[False])  # SQLite uses no index for NOT.
    for pk in list(waiting.order_by("pk").values_list("pk", flat=True)):
        try:
            _count(series, waiting.filter(pk=pk), pk)
        except RefusedError as error:
            logger.warning("Game %s is left out of its series: %s", pk, error.refusal.code)


def _count(series: Series, if_waiting: QuerySet[Game], pk: int) -> None:
    """The game is read before the transaction, for which on SQLite every room waits."""
    seq = log.latest_seq(pk)
    if (unlocked := if_waiting.first()) is None:
        return
    reading = _read(unlocked, seq)
    with transaction.atomic():
        for game in if_waiting.select_for_update(no_key=True):
            if (seq := log.latest_seq(pk)) != reading.seq:
                reading = _read(game, seq)
            with changing(series):
                _store(series, game, reading)
            if_waiting.update(is_counted=True)


def _read(game: Game, seq: int) -> Reading:
    events = history.standing_events(game)
    heard = {event["id"] for _, event in events if event["kind"] == "revealed"}
    # The room is about to open the results, so they are built once for both.
    if game.status != Status.ENDED or not _had_an_answer(results := kept_results.of(game)):
        return Reading(seq, heard)
    seats = glance_at(game).night.seats
    return Reading(seq, heard, seats, _outcomes(game, seats, results, events), _categories(results))


def _store(series: Series, game: Game, reading: Reading) -> None:
    log.note_asked(game.history, reading.heard, game.heard_at)  # It may have joined since.
    game.appearances.update(place=None)
    seats, outcomes = reading.seats, reading.outcomes
    if not outcomes:
        return
    known = _appearances(series, game, {number: seats[number].name for number in outcomes})
    for number, outcome in outcomes.items():
        appearance, seat = known[number], seats[number]
        appearance.name, appearance.name_key = seat.name, name_key(seat.name)
        appearance.place, appearance.score = outcome
        appearance.categories = reading.categories.get(number, {})
    _save([known[number] for number in outcomes])
    keys = dict(game.players.values_list("pk", "key"))
    remember_phones((known[n], keys[member.id]) for n in outcomes for member in seats[n].members)


def _save(appearances: list[Appearance]) -> None:
    counted = ("team_id", "name", "name_key", "place", "score", "categories")
    stored = {a.pk: {name: getattr(a, name) for name in counted} for a in appearances if a.pk}
    update_each(Appearance, stored)
    Appearance.objects.bulk_create(each for each in appearances if not each.pk)


def _had_an_answer(results: Results) -> bool:
    """A seat on paper may have a score and no answers that we know of."""
    tries = (attempt for question in results["questions"] for attempt in question["tries"])
    has_scored = any(team["score"] for team in results["standings"])
    return any(each["by"] != "clock" for each in tries) or bool(results["questions"] and has_scored)


def _outcomes(
    game: Game, seats: Sequence[Seat], results: Results, events: list[tuple[int, Event]]
) -> dict[int, Outcome]:
    """Of every seat that was a team's. Those that went home early share the last place."""
    start = next(seq for seq, event in events if event["kind"] == "started")
    finished_by_a_bot = {
        event["seat"] for seq, event in events if event["kind"] == "handed_over" and seq > start
    }
    outcomes = {row["seat"]: Outcome(row["place"], row["score"]) for row in results["standings"]}
    last = len(outcomes) + 1
    first_reveal = next(seq for seq, event in events if event["kind"] == "revealed")
    for number, seat in enumerate(seats):
        removal = seat.removed_at
        if removal and removal > first_reveal and not _thrown_out(game, removal):
            stored = game.moves.values_list("format", "state").get(seq=removal - 1)
            engine = setup_of(game).engine
            for row in engine.standings(encoding.decode_play(*stored, engine).engine):
                if row.seat == number:
                    outcomes[number] = Outcome(last, row.score)
    return {
        n: each for n, each in outcomes.items() if not seats[n].is_bot or n in finished_by_a_bot
    }


def _thrown_out(game: Game, removal: int) -> bool:
    command = game.moves.values_list("command", flat=True).get(seq=removal)
    return bool(orjson.loads(command)["details"].get("bar"))


def _appearances(series: Series, game: Game, names: dict[int, str]) -> dict[int, Appearance]:
    """One for each seat: as its phone or the host linked it, or else by its name."""
    known = {each.seat: each for each in game.appearances.select_related("team")}
    for number, name in names.items():
        each = known.get(number)
        # A team that is known only from this seat follows when the seat is renamed.
        is_renamed = each and each.team and each.team.name == each.name != name
        if each and each.team and is_renamed and each.team.appearances.count() == 1:
            taken = [other.team_id for other in known.values()]
            each.team = team_like(series, name, taken) or series.teams.create(name=name)
    seated = {each.team_id for each in known.values() if each.seat in names}
    unlinked = {number: name for number, name in names.items() if number not in known}
    for number, team in _teams_for(series, unlinked, seated).items():
        known[number] = Appearance(game=game, seat=number, team=team)
    return known


def _teams_for(series: Series, names: dict[int, str], taken: set[int | None]) -> dict[int, Team]:
    """By seat. A name that is like no free team's makes a new one."""
    finder, teams = TeamFinder(series, names.values()), {}
    # A seat with a team's exact name has the first claim on it.
    exact = set(finder.names.values())
    for number in sorted(names, key=lambda n: (names[n] not in exact, n)):
        teams[number] = finder.like(names[number], taken) or Team(series=series, name=names[number])
        taken.add(teams[number].pk)
    Team.objects.bulk_create(team for team in teams.values() if not team.pk)
    return teams


def _categories(results: Results) -> dict[int, dict[str, list[int]]]:
    """By seat, and then by name."""
    names: dict[int | None, str] = dict(
        enumerate(subject["name"] for subject in results["subjects"])
    )
    counts: dict[int, dict[str, list[int]]] = defaultdict(lambda: defaultdict(lambda: [0, 0]))
    for question in results["questions"]:
        for attempt in question["tries"] if question["category"] in names else ():
            if attempt["by"] != "bot":
                count = counts[attempt["seat"]][names[question["category"]]]
                count[0] += attempt["right"]
                count[1] += 1
    return counts
