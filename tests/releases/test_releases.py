"""What users stored with a release opens whole in this one."""

import gzip
import json
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest

from decks.importing.services import import_file
from decks.quizzes.files import import_quiz
from tests.releases.keep import FOLDER, kept_releases
from tests.releases.reading import contents_of, questions_in, read_and_carry_on, shown
from tests.support.games import Table

RELEASES = kept_releases()
# Release 1 kept only its games of turns and its decks' exports.
LATER_RELEASES = RELEASES[1:]


def read(release, name):
    return json.loads((FOLDER / release / name).read_text(encoding="utf-8"))


def holds(now, then):
    """Later releases may add keys, but may not change or drop any."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def play_on(release):
    """Runs inside the site that has the kept database."""
    from games.models import Game
    from games.results import results_of

    if release in LATER_RELEASES:
        found = read_and_carry_on()
        for name, then in read(release, "site.json").items():
            assert holds(found[name], then), (name, found[name])
    for code, then in read(release, "games.json").items():
        table = Table(Game.objects.get(code=code))
        assert holds(shown(table), then)
        table.host("resume")
        table.host("flip", verdict=table.play.verdict.seq)  # This reads an older move too.
        print(table.until("over")["table"]["game"], bool(results_of(table.game)))


def test_the_releases_are_kept():
    assert RELEASES[:2] == ["1.0", "2.0"]


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_games_in_progress_open_and_play_to_their_end(release, new_site):
    site = new_site()
    site.data_folder.mkdir()
    database = gzip.decompress((FOLDER / release / "quiznight.sqlite3.gz").read_bytes())
    (site.data_folder / "quiznight.sqlite3").write_bytes(database)
    site.command("migrate")
    played = site.python(f"from {__name__} import play_on; play_on({release!r})")
    assert played.splitlines() == ["polish True", "master_quiz True"]


@pytest.mark.parametrize("release", LATER_RELEASES)
def test_a_releases_backup_is_restored_whole(release, new_site):
    site, backup = new_site(), FOLDER / release / "backup.zip"
    site.command("restore", backup)
    played = site.python(f"from {__name__} import play_on; play_on({release!r})")
    assert played.splitlines() == ["polish True", "master_quiz True"]
    with ZipFile(backup) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith(".png"))
        assert (site.data_folder / name).read_bytes() == archive.read(name)


@pytest.mark.parametrize("release", LATER_RELEASES)
def test_a_releases_quiz_comes_back_in(release, host):
    quiz = import_quiz(
        (FOLDER / release / "quiz.zip").read_bytes(), file_name="quiz.zip", owner=host
    ).quiz
    assert holds(contents_of(quiz), read(release, "site.json")["quiz"])


# Puts the kept games into a series, as two hosts' game and rematch, before the upgrade.
SHARED_SERIES = """
    INSERT INTO games_series (id, name) VALUES (1, 'Mondays');
    INSERT INTO auth_user (id, username, password, is_superuser, is_staff, is_active, first_name,
        last_name, email, date_joined) VALUES (99, 'deputy', '', 0, 0, 1, '', '', '', '2026-01-01');
    UPDATE games_game SET series_id = 1, secret = 'one room';
    UPDATE games_game SET host_id = 99 WHERE id = (SELECT MAX(id) FROM games_game);
"""


def read_the_series():
    """Runs inside the site that has the kept database."""
    from games.models import LastAsked, Series
    from games.seasons.table import season_table

    series = Series.objects.get()
    for game in series.games.all():
        Table(game).host("end")
    table = season_table(series)
    print(series.hosts.count(), series.owner, bool(series.public_token))
    print(len(table.nights), {row.nights for row in table.rows}, LastAsked.objects.exists())


def test_a_series_of_release_1_belongs_to_all_who_hosted_it(new_site):
    site = new_site()
    site.data_folder.mkdir()
    path = site.data_folder / "quiznight.sqlite3"
    path.write_bytes(gzip.decompress((FOLDER / "1.0" / "quiznight.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(path)) as database:
        database.executescript(SHARED_SERIES)
    site.command("migrate")
    read = site.python(f"from {__name__} import read_the_series; read_the_series()")
    assert read.splitlines() == ["2 None False", "1 {1} True"]


@pytest.mark.parametrize("kind", ["csv", "xlsx", "json"])
@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_exports_come_back_in(release, kind, db):
    rows = read(release, "export.json")
    path = FOLDER / release / f"export.{kind}"
    deck = import_file(path.read_bytes(), file_name=path.name, deck="Back", by=None).record.deck
    fields = ("answer", "wrong_answers", "explanation", "difficulty", "status", "tags")
    stored = {row.pop("text"): row for row in deck.questions.values("text", *fields)}
    assert stored == {row["question"]: {field: row[field] for field in fields} for row in rows}
    if release in LATER_RELEASES:
        assert holds(questions_in(deck.questions), read(release, "site.json")["deck"])
