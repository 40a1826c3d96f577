"""Keeps what a release stores, for later releases to open. Run it last before each release:

    python -m tests.releases.keep 2.0

Until then it can be run again. What it has written for a published release is never changed.
"""

import gzip
import json
import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

FOLDER = Path(__file__).parent


def kept_releases():
    return sorted((path.parent.name for path in FOLDER.glob("*/games.json")), key=_numbers)


def _numbers(release):
    return [int(part) for part in release.split(".")]


def _write_json(path, value):
    path.write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


def keep(folder, data):
    os.environ.pop("DATABASE_URL", None)
    os.environ.update(QUIZNIGHT_DATA=str(data), DJANGO_SETTINGS_MODULE="config.settings")
    import django
    from django.core.management import call_command

    django.setup()
    from decks.models import Quiz
    from decks.quizzes.files import export_quiz
    from tests.releases import reading, sample_site

    call_command("migrate", verbosity=0)
    games = sample_site.fill()
    _write_json(folder / "games.json", {each.game.code: reading.shown(each) for each in games})
    for kind in ("csv", "xlsx", "json"):
        output = str(folder / f"export.{kind}")
        call_command("export_deck", reading.DECK, format=kind, output=output)
    with (folder / "quiz.zip").open("wb") as file:
        export_quiz(Quiz.objects.get(), file)
    call_command("backup", str(folder / "backup.zip"))
    compact = data / "compact.sqlite3"
    with closing(sqlite3.connect(data / "quiznight.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(compact)])
    (folder / "quiznight.sqlite3.gz").write_bytes(gzip.compress(compact.read_bytes()))
    _write_json(folder / "site.json", reading.read_and_carry_on())  # Last, as it changes the site.


def main(release):
    if _numbers(release) < _numbers(kept_releases()[-1]):
        sys.exit(f"A later release than {release} is kept, so its files must stay as they are.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        made = Path(scratch) / "made"
        made.mkdir()
        keep(made, Path(scratch) / "data")
        shutil.copytree(made, FOLDER / release, dirs_exist_ok=True)


if __name__ == "__main__":
    main(sys.argv[1])
