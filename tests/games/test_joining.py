"""The pages between a room code and a seat, and what they serve beside the socket."""

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.test import Client

from games.flow.command import HOST, Command, Presence
from games.rooms import access
from tests.support.games import Table, new_deck, new_game, new_table
from tests.support.quizzes import quiz_table, round_of


@pytest.fixture(autouse=True)
def fresh_throttle(monkeypatch):
    monkeypatch.setattr(access, "throttle", access.Throttle())


def test_a_code_is_found_however_it_is_typed(client, host):
    code = new_game(host).code
    typed = f" {code[:2].lower()}-{code[2:]} "
    assert client.get("/", {"code": typed}).url == f"/join/{code}/"
    assert client.get(f"/{code.lower()}").url == f"/join/{code}/"


def test_a_wrong_code_gets_a_clear_message(client, db):
    for response in (client.get("/", {"code": "NOPE"}), client.get("/join/%00/")):
        assert response.status_code == 404
        assert "No open room has that code" in response.text


def test_a_name_is_enough_to_join_and_the_device_keeps_its_seat(client, host):
    game = new_game(host)
    join, play = f"/join/{game.code}/", f"/play/{game.code}/"
    assert client.get(play).url == join
    assert client.post(join, {"name": "  Night   Owls "}).url == play
    assert client.get(join).url == play
    assert client.get(play).context["room_config"]["key"] == game.players.get().key
    assert [seat.name for seat in Table(game).night.seats] == ["Night Owls"]


def test_a_taken_name_is_explained_and_changes_nothing(client, host):
    table = new_table(host)
    response = client.post(f"/join/{table.game.code}/", {"name": "ants"})
    assert "Someone here already has that name" in response.text
    assert table.game.players.count() == 3


def test_v4_a_teammates_name_replaces_their_phone_only_once_the_player_says_so(client, host):
    table = new_table(host, variants={4})
    path, form = (
        f"/join/{table.game.code}/",
        {"name": "ants", "seat_code": table.night.seats[0].code},
    )
    assert "“Ants” is already in this team" in client.post(path, form).text
    assert Table(table.game).night.seats[0].members == table.night.seats[0].members
    assert table.game.players.count() == 3
    client.post(path, form | {"moving": "on"})
    assert [member.name for member in Table(table.game).night.seats[0].members] == ["ants"]


@pytest.mark.parametrize(("said", "phones"), [({}, 1), ({"replace": False}, 2)])
def test_v4_a_program_replaces_a_teammate_unless_it_says_not_to(client, host, said, phones):
    table = new_table(host, variants={4})
    sent = {"name": "ants", "seat_code": table.night.seats[0].code, **said}
    joined = client.post(f"/rooms/{table.game.code}/players/", sent, "application/json").json()
    members = [member.id for member in table.night.seats[0].members]
    assert members == [table.players[0].pk, joined["player"]][-phones:]


@pytest.mark.parametrize(("is_connected", "phones"), [(True, 2), (False, 1)])
def test_v4_the_host_seats_a_namesake_beside_a_phone_that_is_alive(host, is_connected, phones):
    table = new_table(host, variants={4})
    other = table.join("Ants", spectator=True)
    here = Presence(players=frozenset({table.players[0].pk} if is_connected else ()))
    table.ledger.submit(HOST, Command("hand_over", {"seat": 0, "to": other.pk}, "a"), here)
    assert len(table.night.seats[0].members) == phones


def test_n2_only_a_board_games_latecomer_is_told_to_wait_for_a_seat(client, host):
    for table, waits in ((new_table(host), True), (quiz_table(host, round_of("11")), False)):
        table.host("start")
        page = client.get(f"/join/{table.game.code}/").text
        assert ("the host can give you a seat" in page) == waits


def test_guessing_room_codes_is_throttled_but_the_venues_own_room_stays_open(client, host):
    ours, theirs = new_game(host), new_game(host)
    assert client.get(f"/join/{ours.code}/").status_code == 200
    guesses = [client.get(f"/join/NO{n}/").status_code for n in range(access.MISSES_A_MINUTE + 1)]
    assert guesses == [404] * access.MISSES_A_MINUTE + [429]
    assert client.get(f"/join/{theirs.code}/").status_code == 429
    assert client.get(f"/join/{ours.code}/").status_code == 200
    assert client.get(f"/join/{theirs.code}/", REMOTE_ADDR="127.0.0.2").status_code == 200


def test_guessing_seat_codes_is_throttled(client, host):
    table = new_table(host)

    def attempt(code):
        body = {"name": "Thief", "seat_code": code}
        return client.post(f"/rooms/{table.game.code}/players/", body, "application/json")

    assert {attempt(f"NO{n}").status_code for n in range(access.MISSES_A_MINUTE)} == {404}
    assert attempt(table.night.seats[0].code).json()["code"] == "throttled"


@pytest.mark.parametrize("body", ["", "[]", '{"name": 7}', '{"name": "Owls", "key": "short"}'])
def test_a_program_that_joins_badly_is_told_so(client, host, body):
    game = new_game(host)
    response = client.post(f"/rooms/{game.code}/players/", body, "application/json")
    assert (response.status_code, response.json()["code"]) == (400, "bad_command")
    assert not game.players.exists()


def test_the_screen_is_given_the_hosts_key_only_for_its_controls(client, host):
    game = new_game(host)
    path = f"/screen/{game.code}/"

    def key_given(response):
        return response.context["room_config"]["key"]

    assert client.get(path).status_code == 404
    assert key_given(client.get(path, {"key": game.screen_key, "controls": 1})) == game.screen_key
    client.force_login(host)
    assert key_given(client.get(path)) == game.screen_key
    assert key_given(client.get(path, {"controls": 1})) == game.host_key


def test_the_log_marks_what_was_undone_and_is_the_hosts_alone(client, host):
    table = new_table(host)
    table.until("question")
    verdict = table.answer()
    table.host("undo", to=verdict)
    path = f"/rooms/{table.game.code}/log/"
    moves = client.get(path, headers={"X-Room-Key": table.game.host_key}).json()["moves"]
    assert [move["seq"] for move in moves if move["undone"]] == [verdict]
    for key in (table.game.screen_key, table.players[0].key):
        assert client.get(path, headers={"X-Room-Key": key}).status_code == 404


def test_a_sound_is_served_in_ranges_and_only_while_its_question_is_asked(host):
    name = default_storage.save("sounds/cuckoo.mp3", ContentFile(bytes(range(250))))
    table, anyone = new_table(host, decks=[new_deck(sound=name)]), Client()
    address = table.until("question")["question"]["sound"]
    assert "cuckoo" not in address
    assert anyone.get(address).content == bytes(range(250))
    part = anyone.get(address, headers={"Range": "bytes=1-240", "Accept-Encoding": "gzip"})
    assert (part.status_code, part.content) == (206, bytes(range(1, 241)))
    table.until("choice")
    assert anyone.get(address).status_code == 404
