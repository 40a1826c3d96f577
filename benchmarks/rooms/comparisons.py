"""The measurements, each of which prints its figures and says whether it met its targets."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode

from django.conf import settings
from django.contrib.auth.models import User
from django.test import Client

from benchmarks.importing import as_csv, rows
from benchmarks.rooms.pub_quiz import measure_quiz
from benchmarks.rooms.reading import measure_reading
from benchmarks.rooms.rehearsal import rehearse
from benchmarks.rooms.trial import (
    WARM_UP_MOVES,
    Figures,
    Server,
    bytes_to_a_phone,
    measure,
    running,
)
from decks.importing.services import import_file

SERVERS = ("quiznight", "bare", "durable", "textbook")
HEADINGS = ("moves/s", "msgs/move", "bytes/msg", "ms/move", "µs/msg", "KB/socket")
HEADINGS += ("ms/connect", "p50 ms", "p99 ms", "most ms")
# The most that each figure may be, as a multiple of the bare server's and of the textbook one's.
EITHER_LOAD = {"kb_a_socket": (1.5, 1), "p99_ms": (3, 1)}
MANY_ROOMS = {"cpu_ms_a_move": (1.8, 1 / 5), **EITHER_LOAD}
ONE_CROWD = {"cpu_ms_a_move": (1, 1 / 8), **EITHER_LOAD}
MOST_GROWTH = 1.25  # Two runs of one load can differ by a tenth and more.
MOST_BYTES_A_QUESTION = 6000
BULK_ROWS = 50_000
LONGEST_WAIT_MS = 2000


def heading(title: str) -> None:
    print(f"\n{title}\n{'':24}" + "".join(f"{each:>11}" for each in HEADINGS))


def row(name: str, figures: Figures) -> Figures:
    print(f"{name:24}" + "".join(f"{figure:11.2f}" for figure in figures), flush=True)
    return figures


def _check(what: str, value: float, most: float) -> bool:
    print(f"  {what:42}{value:9.3f}   at most {most:<7.4g}{'' if value <= most else 'MISSED'}")
    return value <= most


def _against_baselines(
    folder: Path, seconds: int, targets: dict, *, rooms: int, sockets: int, rate: int
) -> bool:
    moves = WARM_UP_MOVES + seconds * rate // rooms
    scripts = rehearse(folder / "start", rooms=rooms, sockets=sockets, moves=moves)
    heading(f"{rooms} × {sockets} sockets, {rate} moves a second")
    figures = {}
    for name in SERVERS:
        with running(name, folder / "start", scripts) as server:
            figures[name] = row(name, measure(server, scripts, rate))._asdict()
    checks = [
        _check(f"{what} against {name}", figures["quiznight"][what] / figures[name][what], most)
        for what, limits in targets.items()
        for name, most in zip(("bare", "textbook"), limits, strict=True)
    ]
    return all(checks)


def rooms(folder: Path, seconds: int) -> bool:
    return _against_baselines(folder, seconds, MANY_ROOMS, rooms=100, sockets=8, rate=200)


def quiz(folder: Path, seconds: int) -> bool:
    return measure_quiz(folder)


def wire(folder: Path, seconds: int) -> bool:
    """What one phone receives, with frame headers and pongs. The bare server sends whole views."""
    print("\nBytes to a phone in a question of a 20-seat game")
    checks = []
    for preset in ("polish", "master-quiz"):
        load = {"rooms": 1, "sockets": 22, "seats": 20, "moves": 120, "presets": (preset,)}
        [script] = rehearse(folder / "start", **load)
        played = script.moves[WARM_UP_MOVES:]
        questions = sum('"phase":"reveal"' in move.views[0] for move in played)
        sizes = {}
        for name in ("quiznight", "bare"):
            with running(name, folder / "start", [script]) as server:
                sizes[name] = bytes_to_a_phone(server, script) / questions
        what = f"{preset} ({sizes['bare']:.0f} as whole views)"
        checks.append(_check(what, sizes["quiznight"], MOST_BYTES_A_QUESTION))
    return all(checks)


def reading(folder: Path, seconds: int) -> bool:
    measure_reading()
    return True


def crowd(folder: Path, seconds: int) -> bool:
    return _against_baselines(folder, seconds, ONE_CROWD, rooms=1, sockets=1000, rate=5)


def growth(folder: Path, seconds: int) -> bool:
    """Answers are nearly all wrong, or no game would last so long."""
    for size in (BULK_ROWS // 10, BULK_ROWS):
        data = as_csv(rows(size)).encode()
        import_file(data, file_name="quiz.csv", deck=f"deck-{size}", approve=True, by=None)
    cases = {
        "move 200, deck of 5,000": (200, "deck-5000"),
        "move 2,000": (2000, "deck-5000"),
        "deck of 50,000": (200, "deck-50000"),
    }
    heading("10 × 8 sockets, 100 moves a second")
    costs = {}
    load = {"rooms": 10, "sockets": 8, "moves": WARM_UP_MOVES + 10 * seconds, "right_share": 0.01}
    for name, (played, deck) in cases.items():
        scripts = rehearse(folder / "start", presets=("polish",), played=played, deck=deck, **load)
        with running("quiznight", folder / "start", scripts) as server:
            costs[name] = row(name, measure(server, scripts, 100)).cpu_ms_a_move
    first = costs.pop(next(iter(cases)))
    checks = [_check(f"CPU a move, {name}", c / first, MOST_GROWTH) for name, c in costs.items()]
    return all(checks)


def _import(server: Server, file: Path) -> None:
    command = [sys.executable, "-m", "django", "import_deck", str(file), "--deck=arriving"]
    subprocess.run(command, env=server.environment, check=True, stdout=subprocess.DEVNULL)


def _approve(server: Server, session: str) -> None:
    """Through the admin, so that the work is done inside the server's own process."""
    token = "t" * 32
    form = {"action": "approve", "select_across": 1, "_selected_action": 1, "confirmed": 1}
    headers = {
        "Content-Type": "application/x-www-form-urlencoded",
        "Cookie": f"csrftoken={token}; sessionid={session}",
        "X-CSRFToken": token,
    }
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=120)) as site:
        site.request("POST", "/admin/decks/question/?status__exact=draft", urlencode(form), headers)
        site.getresponse().read()


def _drafts(server: Server) -> int:
    database = Path(server.environment["QUIZNIGHT_DATA"], "quiznight.sqlite3")
    with closing(sqlite3.connect(database)) as site:
        query = "SELECT COUNT(*) FROM decks_question WHERE status = 'draft'"
        return site.execute(query).fetchone()[0]


def stalls(folder: Path, seconds: int) -> bool:
    """Each lasts as long as its work does."""
    (folder / "quiz.csv").write_text(as_csv(rows(BULK_ROWS)), newline="")
    browser = Client()
    browser.force_login(User.objects.get(username="host"), settings.AUTHENTICATION_BACKENDS[-1])
    scripts = rehearse(folder / "start", rooms=20, sockets=8, moves=120, right_share=0.05)
    heading("10 × 8 sockets, 20 moves a second")
    with running("quiznight", folder / "start", scripts) as server:
        work = partial(_import, server, folder / "quiz.csv")
        importing = row("importing 50,000", measure(server, scripts[:10], 20, work))
        imported = _drafts(server)
        work = partial(_approve, server, browser.session.session_key)
        approving = row("approving 50,000", measure(server, scripts[10:], 20, work))
        if (imported, _drafts(server)) != (BULK_ROWS, 0):
            raise SystemExit("The questions were not all imported and approved.")
    checks = [
        _check("longest move in ms, importing", importing.longest_ms, LONGEST_WAIT_MS),
        _check("longest move in ms, approving", approving.longest_ms, LONGEST_WAIT_MS),
    ]
    return all(checks)
