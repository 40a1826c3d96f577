"""What pages ask of the database does not grow with the night, its seats or what was heard."""

import io
from contextlib import contextmanager
from datetime import date
from unittest import mock

import pytest
from django.db import connection
from openpyxl import load_workbook

from decks.jobs import errands
from decks.models import Question
from decks.quizzes import checks
from decks.quizzes.likeness import Heard, Wording
from decks.quizzes.private_deck import questions_of
from games import services
from games.api import games as api
from games.models import LastAsked
from games.pages.visitors import DEVICE_COOKIE
from games.results import workbooks
from games.seasons.counting import count_games
from games.seasons.series import series_named
from games.storage.glance import glance_at
from tests.support.quizzes import new_quiz, quiz_table, round_of

CITIES = ("Oslo", "Rome", "Bern", "Riga", "Kyiv", "Lima")


@contextmanager
def queries():
    """Each as its text and its number of parameters."""
    made = []

    def note(execute, sql, parameters, *details):
        made.append((sql, len(parameters or ())))
        return execute(sql, parameters, *details)

    with connection.execute_wrapper(note):
        yield made


def played(host, questions, seats=2):
    names = [f"Team {number}" for number in range(seats)]
    table = quiz_table(host, round_of(*CITIES[:questions]), preset="quick-quiz", seats=names)
    while table.play.revealed != questions:
        if table.play.taking:
            table.all_answer(dict.fromkeys(range(seats), True))
        table.step()
    return table


def test_a_rooms_pages_read_no_marksheet_that_has_been_revealed(host, client):
    def asked(table):
        client.cookies[DEVICE_COOKIE], code = table.players[0].key, table.game.code
        with queries() as made:
            for path in (f"/join/{code}/", f"/play/{code}/", f"/rooms/{code}/rules/"):
                assert client.get(path).status_code < 400
            assert client.get(f"/rooms/{code}/media/none/").status_code == 404
        return made

    assert asked(played(host, 1)) == asked(played(host, 4))


def test_a_glance_has_the_marksheets_on_the_table_and_follows_the_game(host):
    table = quiz_table(host, round_of(*CITIES[:2]))
    while table.phase != "over":
        table.step()
        whole, seen = table.head.state, glance_at(table.game)
        assert seen.night.marksheets == {
            n: whole.night.marksheets[n] for n in whole.play.unrevealed
        }
        assert (seen.play, seen.night.quiz) == (whole.play, whole.night.quiz)


def test_a_night_is_counted_into_its_series_in_as_many_queries_whatever_its_size(host):
    def asked(name, **size):
        table, series = played(host, **size), series_named(name, host)
        table.host("end")
        with queries() as made:
            services.set_series(game=table.game, series=series, by=host)
            count_games(series)
        assert series.teams.count() == table.game.appearances.count() == size["seats"]
        assert LastAsked.objects.filter(history=table.game.history).count() == size["questions"]
        return len(made)

    assert asked("Small", questions=1, seats=2) == asked("Large", questions=3, seats=6)


def test_closing_a_room_reads_its_marksheets_once(host):
    game = played(host, 2).game
    with queries() as made:
        services.close_game(game=game)
    assert sum(sql.startswith("SELECT seq, parts") for sql, _ in made) == 1


def test_the_api_writes_out_a_nights_results_once_for_each_move(host, rf):
    table = played(host, 1)
    view, request = api.Games.as_view({"get": "results"}), rf.get("/")
    request._force_auth_user = host
    with mock.patch.object(api, "ResultsSerializer", wraps=api.ResultsSerializer) as written:
        first, again = (view(request, pk=table.game.pk).content for _ in range(2))
        assert (first, written.call_count) == (again, 1)
        table.host("end")
        assert b'"status":"ended"' in view(request, pk=table.game.pk).content


@pytest.mark.django_db(transaction=True)
def test_a_large_workbook_is_written_by_a_child_and_is_the_same(monkeypatch):
    rows = [["Team", date(2026, 3, 1), "Score"], ["=1+1", None, 2.5], ["007", 3, ""]]

    def cells():
        sheet = load_workbook(io.BytesIO(workbooks.workbook_of([("Table", rows)])))["Table"]
        return [(c.value, c.data_type, c.font.bold) for row in sheet.iter_rows() for c in row]

    with mock.patch.object(errands, "spawn", wraps=errands.spawn) as spawn:
        here = cells()
        monkeypatch.setattr(workbooks, "QUICK_CELLS", 5)
        assert (cells(), spawn.call_count) == (here, 1)
    assert ("=1+1", "s", False) in here


def test_a_long_history_adds_no_parameters_to_the_builders_queries(host):
    questions = list(questions_of(new_quiz(host, round_of(*CITIES[:2]))).values())

    def asked(count):
        heard = Heard({questions[0].pk: 5} | dict.fromkeys(range(10**6, 10**6 + count), 1))
        with queries() as made:
            assert heard.among(questions) == {questions[0].pk: 5}
        return [parameters for _, parameters in made]

    assert asked(1) == asked(500)


def test_answers_that_are_given_away_nowhere_are_not_compared_in_pairs(host):
    quiz = new_quiz(host, round_of(*({"answer": c, "explanation": f"It is {c}."} for c in CITIES)))
    with mock.patch.object(Wording, "is_in", autospec=True, side_effect=Wording.is_in) as is_in:
        checks.warnings(quiz.order, Question.objects.in_bulk(), {})
    assert is_in.call_count == 2 * len(CITIES)
