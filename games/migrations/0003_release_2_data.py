"""Fills in what release 1 did not store. PostgreSQL cannot do so while it changes the tables."""

from bisect import bisect_right
from collections import defaultdict

from django.db import migrations
from django.db.models import OuterRef, Subquery
from django.utils import timezone

LONGEST_NIGHT = 24 * 3600 * 1000


def give_series_to_their_hosts(apps, schema_editor):
    for series in apps.get_model("games", "Series").objects.all():
        hosts = set(series.games.values_list("host", flat=True))
        series.hosts.set(hosts)
        if len(hosts) == 1:
            series.owner_id = hosts.pop()
            series.save(update_fields=["owner"])


def join_rematches_to_their_nights(apps, schema_editor):
    """A rematch keeps its room's secret."""
    games, first = apps.get_model("games", "Game").objects, {}
    for pk, secret in list(games.order_by("pk").values_list("pk", "secret")):
        if first.setdefault(secret, pk) != pk:
            games.filter(pk=pk).update(rematch_of=first[secret])


def date_questions_by_their_games(apps, schema_editor):
    opened = defaultdict(list)
    games = apps.get_model("games", "Game").objects.order_by("created_at")
    for series, host, at in games.values_list("series", "host", "created_at"):
        opened[f"series {series}" if series else f"host {host}"].append(int(at.timestamp() * 1000))
    asked = apps.get_model("games", "LastAsked").objects
    rows = list(asked.all())
    for row in rows:
        times = opened[row.history]
        if (before := bisect_right(times, row.at)) and row.at - times[before - 1] < LONGEST_NIGHT:
            row.at = times[before - 1]
    asked.bulk_update(rows, ["at"], batch_size=500)


def date_nights_in_decks(apps, schema_editor):
    games, totals, questions = (
        apps.get_model(name)._base_manager.using(schema_editor.connection.alias)
        for name in ("games.Game", "decks.NightTotal", "decks.Question")
    )
    for pk, created_at in list(games.values_list("pk", "created_at")):
        totals.filter(night=f"game {pk}").update(played_on=timezone.localdate(created_at))
    dated = totals.filter(question=OuterRef("pk"), asked__gt=0, played_on__isnull=False)
    latest = Subquery(dated.order_by("-played_on").values("played_on")[:1])
    questions.filter(times_asked__gt=0).update(last_asked=latest)


def upgrade(apps, schema_editor):
    give_series_to_their_hosts(apps, schema_editor)
    join_rematches_to_their_nights(apps, schema_editor)
    date_questions_by_their_games(apps, schema_editor)
    date_nights_in_decks(apps, schema_editor)


class Migration(migrations.Migration):
    dependencies = [("games", "0002_release_2")]

    operations = [migrations.RunPython(upgrade, migrations.RunPython.noop)]
