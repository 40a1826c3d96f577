"""Slow reading comes before the write transaction, and what changes meanwhile is not lost."""

import pytest
from django.db import connection

from decks.models import NightTotal, Quiz
from decks.quizzes.picking import Picker
from games import services
from games.results import history
from games.seasons import counting
from tests.support.games import new_deck
from tests.support.quizzes import new_quiz, quiz_table, round_of
from tests.support.seasons import points_in


@pytest.fixture
def watch(db, monkeypatch):
    """Notes whether each call of a function was in a transaction. `then` follows the first."""
    outside = len(connection.atomic_blocks)

    def start(owner, name, then=lambda: None):
        function, calls = getattr(owner, name), []

        def watched(*args, **kwargs):
            calls.append(len(connection.atomic_blocks) > outside)
            result = function(*args, **kwargs)
            if len(calls) == 1:
                then()
            return result

        monkeypatch.setattr(owner, name, watched)
        return calls

    return start


@pytest.fixture
def ended(host):
    table = quiz_table(host, round_of("11"), seats=["Ants", "Bees"], series="League")
    table.until("question")
    table.all_answer({0: True, 1: False})
    table.until("over")
    return table


@pytest.mark.parametrize("service", [services.close_game, services.rematch])
def test_a_night_is_added_up_before_the_transaction_that_closes_it(ended, watch, service):
    calls = watch(history, "night_totals")
    service(game=ended.game)
    assert (calls, NightTotal.objects.get().right) == ([False], 1)


def test_a_mark_that_changes_while_the_night_is_added_up_reaches_the_decks(ended, watch):
    watch(history, "night_totals", lambda: ended.host("set_mark", question=1, seats=[1], share=1))
    services.close_game(game=ended.game)
    assert NightTotal.objects.get().right == 2


def test_a_night_is_read_before_the_transaction_that_counts_it(ended, watch, host):
    calls = watch(counting, "_read")
    services.set_series(game=ended.game, series="Another", by=host)
    assert (calls, points_in(ended.game.series)) == ([False], {"Ants": 2, "Bees": 1})


def test_a_score_that_changes_while_the_night_is_read_reaches_the_season(ended, watch):
    watch(counting, "_read", lambda: ended.host("adjust", seat=1, amount=5, reason="Best name"))
    assert points_in(ended.game.series) == {"Bees": 2, "Ants": 1}


@pytest.mark.parametrize("deed", ["fill", "swap"])
@pytest.mark.parametrize("is_changed", [False, True])
def test_the_builder_picks_with_no_lock_and_overwrites_nothing(
    client, host, watch, deed, is_changed
):
    new_deck(1)
    quiz = new_quiz(host, round_of("11"))
    calls = watch(Picker, "pick", lambda: is_changed and Quiz.objects.update(revision=2))
    client.force_login(host)
    sent = {
        "revision": 1,
        "at": 0,
        "count": 1,
        "curve": "easy",
        "question": quiz.order.in_rounds[0],
    }
    response = client.post(f"/quizzes/{quiz.pk}/{deed}/", sent)
    assert (calls, response.status_code) == ([False], 409 if is_changed else 200)
    assert (Quiz.objects.get().order == quiz.order) == is_changed
