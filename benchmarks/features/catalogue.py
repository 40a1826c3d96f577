"""What is timed, by name. Each call is one request or one command."""

import io
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client

from benchmarks.features.sites import open_rooms
from benchmarks.features.staged import imports, invitations, media
from config.accounts.tokens import issue_token
from decks.exporting.files import FORMATS
from decks.models import Card, Category, Deck, Question, Quiz
from games.models import Game, Series
from games.pages.visitors import DEVICE_COOKIE
from rulesets.models import Ruleset
from tests.support.games import Table

Calls = dict[str, Callable[[], object]]


def _gets(client: Client, prefix: str, pages: dict[str, str]) -> Calls:
    return {f"{prefix}: {name}": partial(client.get, path) for name, path in pages.items()}


def _upload(client: Client, path: str, name: str, data: bytes, **fields: object) -> object:
    return client.post(path, {"file": SimpleUploadedFile(name, data), **fields})


def _quiz_file(quiz: Quiz) -> bytes:
    rows = Question.objects.filter(pk__in=quiz.order.in_rounds).values_list("text", "answer")
    return json.dumps([{"question": text, "answer": answer} for text, answer in rows]).encode()


def hosting(host: Client) -> Calls:
    rooms, quiz = open_rooms(), Quiz.objects.get(name="Tonight")
    lobby, quiz_lobby = (f"/host/{rooms[name].code}/" for name in ("lobby", "quiz_lobby"))
    new = {"ruleset": "polish", "decks": Deck.objects.get().pk, "series": "League"}
    pages = {
        "home": "/host/",
        "lobby": lobby,
        "lobby's settings": f"{lobby}rules/",
        "forecast": f"{lobby}forecast/?seats=4",
        "proposals": f"{lobby}proposals/?seats=4&minutes=45",
        "a quiz at a glance": f"{quiz_lobby}forecast/",
        "venue": f"{lobby}venue/",
        "rules": "/rulesets/polish/",
        "print-and-play kit": "/rulesets/kit/print/",
        "past nights": "/nights/",
        "sign-in": "/sign-in/",
        "translations": "/i18n/catalog.js",
        "QR code": "/qr.svg?text=http://192.168.1.20:8000/join/ABCDE/",
    }
    posts = {
        "new board game": ("/host/", new),
        "new pub quiz": ("/host/", new | {"ruleset": "pub-quiz", "quiz": quiz.pk}),
        "apply a proposal": (f"{lobby}proposals/apply/", {"changes": '{"answer_seconds": 20}'}),
        "save the venue": (f"{lobby}venue/", {"name": "The Crown"}),
        "rematch": (f"/host/{rooms['ended'].code}/rematch/", {}),
    }
    return _gets(host, "host", pages) | {
        f"host: {name}": partial(host.post, *sent) for name, sent in posts.items()
    }


def joining(host: Client) -> Calls:
    code = open_rooms()["quiz_lobby"].code
    as_program = {"data": {"name": "Late"}, "content_type": "application/json"}
    return {
        "join: home": partial(Client().get, "/"),
        "join: form": partial(Client().get, f"/join/{code}/"),
        "join: send the form": partial(Client().post, f"/join/{code}/", {"name": "Late"}),
        "join: as a program": partial(Client().post, f"/rooms/{code}/players/", **as_program),
    }


def _end(game: Game, phone: Client) -> object:
    """The first page to ask for the table counts the night into it."""
    Table(game).host("end")
    return phone.get(f"/rooms/{game.code}/season/")


def nights(host: Client) -> Calls:
    calls: Calls = {}
    for kind in ("quiz", "board"):
        game, phone = open_rooms()[f"{kind}_night"], Client()
        phone.cookies[DEVICE_COOKIE] = game.players.first().key
        room, night = f"/rooms/{game.code}/", f"/nights/{game.pk}/"
        pages = {
            "console": f"/host/{game.code}/",
            "screen": f"/screen/{game.code}/",
            "log": f"{room}log/",
            "results": night,
            "workbook": f"{night}results.xlsx",
            "answers.csv": f"{night}answers.csv",
        }
        if decision := game.moves.filter(decision=True).order_by("seq").last():
            pages["what an undo does"] = f"{room}consequences/undo/{decision.seq}/"
        on_phone = {"phone": f"/play/{game.code}/", "rules": f"{room}rules/"}
        on_phone["a latecomer's form"] = f"/join/{game.code}/"
        calls |= _gets(phone, f"{kind} night", on_phone) | _gets(host, f"{kind} night", pages)
        calls[f"{kind} night: end, and its season"] = partial(_end, game, phone)
        calls[f"{kind} night: close"] = partial(host.post, f"/host/{game.code}/close/")
        calls[f"{kind} night: delete"] = partial(host.post, f"{night}delete/")
    return calls


def seasons(host: Client) -> Calls:
    series, game = Series.objects.get(), open_rooms()["ended"]
    here = f"/series/{series.pk}/"
    team, other = series.teams.order_by("pk")[:2]
    pages = {
        "table": here,
        "public page": f"/season/{series.public_token}/",
        "in a room": f"/rooms/{game.code}/season/",
        "workbook": f"{here}table.xlsx",
        "settings": f"{here}settings/",
        "team": f"{here}teams/{team.pk}/",
        "night": f"{here}nights/{game.pk}/",
    }
    posts = {
        "rename a team": (pages["team"], {"name": "Renamed"}),
        "merge teams": (pages["team"], {"into": other.pk}),
        "move a night": (f"/nights/{game.pk}/series/", {"series": "Another"}),
    }
    return _gets(host, "season", pages) | {
        f"season: {name}": partial(host.post, *sent, follow=True) for name, sent in posts.items()
    }


def builder(host: Client) -> Calls:
    quiz = Quiz.objects.get(name="Draft")
    here, category = f"/quizzes/{quiz.pk}/", Category.objects.get(slug="history").pk
    pages = {
        "open": here,
        "search": f"{here}search/?text=capital",
        "search, no match": f"{here}search/?text=xylophonist",
        "search for a tie-break": f"{here}search/?numbers",
        **{
            f"print {sheet}": f"{here}print/{sheet}/" for sheet in ("answers", "pictures", "script")
        },
        **{deed: f"{here}{deed}/" for deed in ("rehearse", "export", "offer")},
    }
    posts = {
        "save": {"order": json.dumps(quiz.stored_order), "name": "Renamed"},
        "write": {"at": 0, "kind": "typed", "text": "Who wrote Emma?", "answer": "Jane Austen"},
        "fill": {"at": 0, "count": 10, "curve": "rising"},
        "fill, one category": {"at": 0, "count": 10, "curve": "rising", "category": category},
        "swap": {"question": quiz.order.in_rounds[0]},
        "copy": {},
        "delete": {},
    }
    calls = _gets(host, "builder", {"shelf": "/quizzes/", **pages})
    for name, data in posts.items():
        path = f"{here}{name.partition(',')[0]}/"
        calls[f"builder: {name}"] = partial(host.post, path, {"revision": quiz.revision, **data})
    for name, data in (("json", _quiz_file(quiz)), ("zip", host.get(pages["export"]).content)):
        sent = partial(_upload, host, "/quizzes/", f"quiz.{name}", data, **{"import": "1"})
        calls[f"builder: import {name}"] = sent
    return calls


def admin(host: Client) -> Calls:
    deck, ruleset = Deck.objects.get().pk, Ruleset.objects.get(slug="polish").pk
    pages = {
        "index": "/admin/",
        "print cards": f"/admin/decks/deck/{deck}/print/",
        "print by difficulty": f"/admin/decks/deck/{deck}/print/?layout=difficulties",
        "loose questions": f"/admin/decks/card/loose/?deck={deck}&category=1",
        "rulesets": "/admin/rulesets/ruleset/",
        "ruleset": f"/admin/rulesets/ruleset/{ruleset}/change/",
        "users": "/admin/auth/user/",
    }
    return _gets(host, "admin", pages)


def api(host: Client) -> Calls:
    key = issue_token(user=User.objects.get(), name="benchmark")[1]
    client, rooms = Client(headers={"Authorization": f"Bearer {key}"}), open_rooms()
    deck, question, quiz = (
        Deck.objects.get(),
        Question.objects.last(),
        Quiz.objects.get(name="Draft"),
    )
    ruleset, series = Ruleset.objects.get(slug="polish").pk, Series.objects.get().pk
    ids = {"categories": question.category_id, "decks": deck.pk, "questions": question.pk}
    ids |= {"cards": Card.objects.last().pk, "decisions": 1, "rulesets": ruleset}
    ids |= {"quizzes": quiz.pk, "games": rooms["lobby"].pk, "series": series}
    one = {name: f"{name}/{pk}/" for name, pk in ids.items()}
    paths = [
        *(f"{name}/" for name in (*ids, "imports", "schema")),
        *one.values(),
        *("questions/?search=capital", f"questions/?deck={deck.pk}&difficulty=3&page=5"),
        *(f"{one['quizzes']}questions/", f"{one['quizzes']}export/", f"{one['series']}table/"),
        *(f"games/{rooms[name].pk}/results/" for name in ("quiz_night", "board_night")),
    ]
    written = {"text": "Who wrote Emma?", "answer": "Jane Austen"}
    revision = {"revision": question.revision}
    writes = [
        (
            "post",
            "categories/",
            {"slug": "new", "name": "New", "colour": "#123456", "symbol": question.category.symbol},
        ),
        ("post", "decks/", {"name": "New"}),
        ("post", "questions/", {"deck": deck.pk, **written}),
        ("post", "decisions/", {"question": question.pk, "status": "draft", **revision}),
        ("post", "quizzes/", {"name": "New", **quiz.stored_order}),
        ("post", f"{one['quizzes']}questions/", {"item": 0, **written}),
        ("post", "games/", {"ruleset": ruleset, "decks": [deck.pk]}),
        *(("patch", one[name], {"name": "New"}) for name in ("decks", "rulesets", "series")),
        ("patch", one["questions"], written | revision),
        ("patch", one["cards"], {"number": 9999}),
        ("patch", one["quizzes"], {"name": "New", "revision": quiz.revision}),
        ("patch", one["games"], {"series": "Another"}),
        *(
            ("delete", one[name], {})
            for name in ("questions", "cards", "quizzes", "games", "decks")
        ),
    ]
    calls: Calls = {}
    for method, path, data in [*(("get", path, None) for path in paths), *writes]:
        name = path.replace(f"/{rooms['quiz_night'].pk}/results", "/quiz/results")
        name = "/".join("N" if part.isdigit() else part for part in name.split("/"))
        sent = {"data": data, "content_type": "application/json"} if data else {}
        calls[f"api: {method} {name}"] = partial(getattr(client, method), f"/api/v1/{path}", **sent)
    sent = partial(_upload, client, "/api/v1/quizzes/import/", "quiz.json", _quiz_file(quiz))
    return calls | {"api: post quizzes/import/": sent}


PAGES = (hosting, joining, nights, seasons, builder, admin, api, media, invitations, imports)


def commands(folder: Path, scale: int) -> Calls:
    """The exports of the admin and the API do the same work as `export_deck`, in a child."""

    def command(*words: object) -> Callable[[], object]:
        return lambda: call_command(*map(str, words), stdout=io.StringIO(), stderr=io.StringIO())

    quiz, backup = folder / f"quiz-{scale}.json", folder / f"backup-{scale}.zip"
    quiz.write_bytes(_quiz_file(Quiz.objects.get(name="Tonight")))
    exports = {
        f"command: export_deck {kind}": command(
            "export_deck", "everything", "--format", kind, "--output", folder / f"{scale}.{kind}"
        )
        for kind in FORMATS
    }
    return exports | {
        "command: import_quiz": command("import_quiz", quiz, "--name", "Imported"),
        "command: simulate": command("simulate", "--games", 20 * scale),
        "command: backup": command("backup", backup),
        "command: restore": command("restore", backup, "--overwrite"),
    }
