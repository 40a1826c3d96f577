"""The host's home page, the lobby's rules and forecasts, and who may open them."""

import json

import pytest
from django.db import OperationalError, connection
from django.utils.html import escape

from decks.models import Status as QuestionStatus
from games import services
from games.models import Game, Series, Status
from games.pages.visitors import DEVICE_COOKIE
from games.seasons.series import series_named
from rulesets.forecast import forecaster
from tests.support.games import Table, full_database, new_deck, new_game, new_table, refusal_of
from tests.support.quizzes import new_quiz, quiz_table, round_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def signed_in(client, host):
    client.force_login(host)
    return client


def deck_named(slug, language, each=1):
    deck = new_deck(each, language=language)
    deck.slug = slug
    deck.save()
    return deck


def offered(response):
    """The ruleset and decks that the form would send untouched."""
    form = response.context["form"]
    return form["ruleset"].value(), [deck for deck, ticked in form.deck_options() if ticked]


def test_the_home_page_is_for_hosts(client, writer):
    assert client.get("/host/").url == "/sign-in/?next=/host/"
    client.force_login(writer)
    assert client.get("/host/").status_code == 403


@pytest.mark.parametrize("language", ["en", "pl", "it"])
def test_the_starter_deck_of_the_devices_language_is_ticked(signed_in, language):
    starters = {code: deck_named(f"starter-{code}", code) for code in ("en", "pl", "it")}
    new_deck(2, language=language)
    response = signed_in.get("/host/", headers={"Accept-Language": language})
    assert offered(response) == ("polish", [starters[language]])


def test_a_deck_for_children_is_not_the_first_choice(signed_in):
    children, other = new_deck(2, language="en"), new_deck(1, language="pl")
    children.for_children = True
    children.save()
    assert offered(signed_in.get("/host/")) == ("polish", [other])


def test_a_returning_host_is_offered_their_last_game_and_led_back_to_it(signed_in, host):
    deck_named("starter-en", "en")
    game = new_game(host, "master-quiz")
    response = signed_in.get("/host/")
    assert offered(response) == ("master-quiz", list(game.decks.all()))
    assert f'href="/host/{game.code}/"' in response.text


def test_decks_are_counted_by_their_approved_questions(signed_in):
    deck, drafts = new_deck(1), new_deck(1, status=QuestionStatus.DRAFT)
    deck.questions.filter(difficulty=1).update(status=QuestionStatus.DRAFT)
    response = signed_in.get("/host/")
    assert "30 questions" in response.text
    assert drafts.name not in response.text


def test_with_no_approved_questions_the_page_says_what_to_do(client, admin_user, host):
    client.force_login(admin_user)
    assert "Import questions" in client.get("/host/").text
    new_deck(1, status=QuestionStatus.DRAFT)
    assert "Review the questions" in client.get("/host/").text
    client.force_login(host)
    page = client.get("/host/").text
    assert "ask a reviewer" in page
    assert "Open the room" not in page


def test_a_new_game_joins_the_series_of_that_name_however_it_is_typed(signed_in, host):
    series = series_named("Środy w Żubrze", host)
    chosen = {"ruleset": "classroom", "decks": new_deck(1).pk, "one_screen": "on"}
    response = signed_in.post("/host/", chosen | {"series": " środy  w żubrze "})
    game = Game.objects.get()
    assert response.url == f"/host/{game.code}/"
    assert (game.series, game.rules.judging) == (series, "host")
    assert Series.objects.count() == 1


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"decks": []}, "Choose at least one deck."),
        ({"decks": 10**30}, "no longer has any approved questions"),
        ({"ruleset": "chess"}, "Choose a game."),
        ({"series": "x" * 81}, "at most 80 characters"),
    ],
)
def test_a_bad_choice_opens_nothing_and_keeps_the_form(signed_in, fault, reason):
    chosen = {"ruleset": "polish", "decks": new_deck(1).pk, "series": "Mondays"} | fault
    page = signed_in.post("/host/", chosen).text
    assert reason in page
    assert f'value="{chosen["series"]}"' in page
    assert not Game.objects.exists()
    assert not Series.objects.exists()


def test_one_host_can_never_reach_anothers_game(client, host, new_user):
    table = new_table(host)
    table.until("reveal")
    table.host("end")
    code, pk = table.game.code, table.game.pk
    client.force_login(new_user("rival", "host"))
    pages = ["", "rules/", "forecast/", "proposals/", "close/"]
    reads = [f"/host/{code}/{page}" for page in pages]
    reads += [f"/rooms/{code}/{page}/" for page in ("rules", "results", "log")]
    reads += [f"/nights/{pk}/{page}" for page in ("", "delete/", "results.xlsx", "answers.csv")]
    writes = [f"/host/{code}/{page}/" for page in ("rules", "proposals/apply", "rematch", "close")]
    writes.append(f"/nights/{pk}/delete/")
    assert {client.get(path).status_code for path in reads} == {404}
    assert {client.post(path).status_code for path in writes} == {404}
    for listing in ("/host/", "/nights/"):
        page = client.get(listing).text
        assert code not in page
        assert f"/nights/{pk}/" not in page
    assert Game.objects.get().closed_at is None


def test_a_player_or_the_screen_reads_the_rules_but_gets_no_console(client, host):
    table = new_table(host, year_margin=7)
    code = table.game.code
    assert client.get(f"/rooms/{code}/rules/").status_code == 404
    client.cookies[DEVICE_COOKIE] = table.players[0].key
    assert "7 years" in client.get(f"/rooms/{code}/rules/").text
    assert client.get(f"/host/{code}/").url.startswith("/sign-in/")
    for key in (table.players[0].key, table.game.screen_key):
        assert client.get(f"/host/{code}/", {"key": key}).status_code == 404


def test_a_cohost_has_the_console_but_not_the_owners_key_or_powers(client, host):
    table = new_table(host)
    table.host("share_control", on=True)
    console, query = f"/host/{table.game.code}/", f"?key={table.night.cohost_key}"
    assert table.game.host_key not in client.get(console + query).text
    assert client.post(f"{console}rules/{query}", {"decks": new_deck(1).pk}).url == console + query
    for power in ("close", "rematch"):
        assert client.post(f"{console}{power}/{query}").status_code == 404


def test_the_lobby_changes_rules_and_decks_without_touching_the_preset(signed_in, host):
    game, deck = new_game(host), new_deck(1)
    changes = {"decks": deck.pk, "variants": [3, 5], "year_margin": 2, "answer_seconds": 20}
    assert signed_in.post(f"/host/{game.code}/rules/", changes).url == f"/host/{game.code}/"
    game = Game.objects.get()
    rules = game.rules
    assert (rules.variants, rules.year_margin, rules.answer_seconds) == ({3, 5}, 2, 20)
    assert list(game.decks.all()) == [deck]
    assert game.ruleset.rules().variants == set()


def test_impossible_variants_are_refused_with_the_reason(signed_in, host):
    game = new_game(host)
    changes = {"decks": game.decks.get().pk, "variants": [1, 2]}
    response = signed_in.post(f"/host/{game.code}/rules/", changes)
    assert escape(response.context["form"].errors["variants"][0]) in response.text
    assert Game.objects.get().rules.variants == set()


def test_a_running_game_keeps_its_rules(signed_in, host):
    table = new_table(host)
    table.host("start")
    changes = {"decks": table.game.decks.get().pk, "year_margin": 9}
    response = signed_in.post(f"/host/{table.game.code}/rules/", changes, follow=True)
    assert "its rules are fixed" in response.text
    assert Game.objects.get().rules.year_margin == 0


def test_no_page_waits_for_a_forecast(signed_in, host, monkeypatch):
    monkeypatch.setattr(forecaster, "_ask", lambda *_: pytest.fail("A page ran a simulation"))
    code = new_game(host).code
    for path in ("/host/", f"/host/{code}/", f"/host/{code}/rules/"):
        assert signed_in.get(path).status_code == 200


def test_q1_the_forecast_warns_of_a_small_deck(signed_in, host):
    game = new_game(host, decks=[new_deck(1)])
    page = signed_in.get(f"/host/{game.code}/forecast/", {"seats": 4}).text
    assert f"About {forecaster.forecast(game.rules, 4).minutes} minutes" in page
    assert "The decks have 36 questions" in page


@pytest.mark.parametrize("seats", ["", "1", "21", "-3", "many", "²", "9" * 5000])
def test_a_forecast_for_an_impossible_number_of_seats_says_so(signed_in, host, seats):
    code = new_game(host).code
    for piece in ("forecast", "proposals"):
        page = signed_in.get(f"/host/{code}/{piece}/", {"seats": seats, "minutes": 60}).text
        assert "A game has 2 to 20 seats." in page


@pytest.mark.parametrize(
    "changes", ["", "[]", "[" * 3000, json.dumps({"seed": 1}), json.dumps({"rounds": "lots"})]
)
def test_a_proposal_that_makes_no_sense_changes_nothing(client, host, changes):
    game = new_game(host, "polish-no-board")
    response = client.post(
        f"/host/{game.code}/proposals/apply/",
        {"changes": changes},
        headers={"X-Room-Key": game.host_key},
    )
    assert response.status_code == 409
    assert response.text
    assert Game.objects.get().settings == game.settings


def test_closing_asks_first_and_keeps_the_results(signed_in, host):
    table = new_table(host)
    table.until("reveal")
    path = f"/host/{table.game.code}/close/"
    assert "still being played" in signed_in.get(path).text
    assert Game.objects.get().closed_at is None
    assert "An unfinished game" in signed_in.post(path, follow=True).text
    assert Game.objects.get().status == Status.ABANDONED


def test_a_rematch_waits_for_the_end_and_may_change_the_game(signed_in, host):
    table = new_table(host)
    table.host("start")
    path = f"/host/{table.game.code}/rematch/"
    assert "cannot be done right now" in signed_in.post(path, follow=True).text
    table.host("end")
    assert "Choose a game." in signed_in.post(path, {"ruleset": "chess"}, follow=True).text
    signed_in.post(path, {"ruleset": "master-quiz"})
    again = Game.objects.get(closed_at=None)
    assert (again.code, again.rules.game) == (table.game.code, "master_quiz")
    assert again.players.count() == 3


def test_a_rematch_never_replays_a_pub_quiz_unasked(signed_in, host):
    deck, spare = new_deck(), new_quiz(host, round_of("22"))
    table = quiz_table(host, round_of("11"))
    room = f"/host/{table.game.code}/"

    def rematch(table, ruleset=""):
        table.host("start")
        table.host("end")
        signed_in.post(f"{room}rematch/", {"ruleset": ruleset})
        return Table(Game.objects.get(closed_at=None))

    table = rematch(table, "polish")
    assert (table.game.quiz, list(table.game.decks.all())) == (None, [deck])
    table = rematch(table, "pub-quiz")
    assert refusal_of(table.host, "start") == "no_quiz"
    assert "needs a quiz" in signed_in.get(f"{room}forecast/").text
    assert signed_in.get(f"{room}rules/").context["decks_form"].chosen_quiz == spare
    services.configure_game(game=table.game, rules=table.game.rules, quiz=spare)
    assert rematch(Table(Game.objects.get(closed_at=None))).game.quiz is None


def test_the_last_decks_are_still_ticked_after_a_pub_quiz(signed_in, host):
    new_deck()
    own = new_deck(1)
    new_game(host, decks=[own])
    quiz_table(host, round_of("11"))
    assert signed_in.get("/host/").context["form"].initial["decks"] == [own.pk]


def test_past_nights_are_listed_with_their_winners(signed_in, host):
    table = new_table(host)
    table.host("start")
    table.until("question")
    table.host("adjust", seat=1, category=0, amount=1, reason="Best name")
    table.host("end")
    services.close_game(game=table.game)
    for path in ("/host/", "/nights/", "/nights/?page=nonsense"):
        page = signed_in.get(path).text
        assert f"/nights/{table.game.pk}/" in page
        assert "Bees" in page
        assert "Ants" not in page


@pytest.mark.parametrize("table", ["", "games_move"])
def test_a_full_database_is_explained_and_changes_nothing(signed_in, host, table):
    game = new_game(host)
    choices = {"ruleset": "polish", "decks": game.decks.get().pk, "series": "Mondays"}
    for path in ("/host/", f"/host/{game.code}/close/", f"/nights/{game.pk}/delete/"):
        with full_database(table):
            response = signed_in.post(path, choices)
        assert response.status_code == 503
        assert "could not store" in response.text
        assert f'href="{path}"' in response.text
    assert Game.objects.get().closed_at is None
    assert not Series.objects.exists()


def test_a_room_stays_open_if_the_decks_cannot_be_given_its_totals(signed_in, host):
    table = new_table(host)
    table.until("reveal")
    with full_database("decks_nighttotal"):
        assert signed_in.post(f"/host/{table.game.code}/close/").status_code == 503
    assert Game.objects.get().closed_at is None


def test_an_absent_database_is_explained_before_it_can_say_who_is_asking(signed_in):
    def away(*query):
        raise OperationalError("connection refused")

    with connection.execute_wrapper(away):
        assert "could not store" in signed_in.post("/host/").text


@pytest.mark.parametrize("page", ["/host/{}/?", "/screen/{}/?controls=1&"])
def test_a_hosts_key_leaves_a_browsers_address(client, host, page):
    table = new_table(host)
    table.host("share_control", on=True)
    address, key = page.format(table.game.code), table.night.cohost_key
    response = client.get(f"{address}key={key}", headers={"Accept": "text/html"})
    assert response.url == address[:-1]
    assert client.get(response.url).context["room_config"]["key"] == key
    assert f"key={key}" not in client.get(response.url).text
    table.host("share_control", on=False)
    assert client.get(response.url).status_code in (302, 404)
