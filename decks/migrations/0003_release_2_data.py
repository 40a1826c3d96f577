"""Fills in what release 1 did not store. PostgreSQL cannot do so while it changes the tables."""

import zlib

import orjson
from django.db import migrations
from django.db.models import Max, OuterRef, Subquery, Value
from django.db.models.functions import Coalesce, TruncDate

from decks.text import fold
from decks.text.options import may_have_other_answers

BATCH = 500


def name_questions_in_history(apps, schema_editor):
    """The key of a question that is already deleted is not known."""
    question = apps.get_model("decks", "Question").objects.filter(pk=OuterRef("id"))
    key = Coalesce(Subquery(question.values("file_key")), Value(""))
    apps.get_model("decks", "HistoricalQuestion").objects.update(file_key=key)


def record_imports(apps, schema_editor):
    """An import's memory names what it changed, and the history has the revision that it made."""
    Change, ChangeSet, History, Memory, Decision = (
        apps.get_model("decks", name)
        for name in ("Change", "ChangeSet", "HistoricalQuestion", "ImportMemory", "ReviewDecision")
    )
    for pk in list(Memory.objects.filter(record__state="done").values_list("pk", flat=True)):
        memory = Memory.objects.get(pk=pk)
        record = memory.record
        changed = orjson.loads(zlib.decompress(memory.packed)).get("undo", {})
        decided = Decision.objects.filter(created_at__lte=record.finished_at)
        newest = decided.aggregate(newest=Max("pk"))["newest"] or 0
        record.change_set = ChangeSet.objects.create(
            by_id=record.created_by_id,
            created_at=record.finished_at,
            decisions_after=newest,
            decisions_until=newest,
        )
        record.save(update_fields=["change_set"])
        then = History.objects.filter(
            deck_id=record.deck_id, history_date__range=(record.created_at, record.finished_at)
        )
        revisions = then.order_by().values_list("id", "file_key").annotate(Max("revision"))
        Change.objects.bulk_create(
            Change(
                change_set=record.change_set,
                question_id=question_id,
                revision_before=revision - 1,
                revision_after=revision,
            )
            for question_id, key, revision in (revisions if changed else ())
            if key in changed
        )


def fold_names(apps, schema_editor):
    decks = apps.get_model("decks", "Deck")._base_manager.using(schema_editor.connection.alias)
    for pk, name in list(decks.values_list("pk", "name")):
        decks.filter(pk=pk).update(folded_name=fold(name))


def show_options(apps, schema_editor):
    """The starter decks were written to be typed, and stay so."""
    questions = apps.get_model("decks", "Question").objects.using(schema_editor.connection.alias)
    typed = questions.filter(needs_options=False, needs_options_override=None).exclude(
        deck__slug__in=("starter-en", "starter-pl", "starter-it")
    )
    rows = typed.values_list("pk", "text", "answer", "wrong_answers").iterator()
    doubtful = [pk for pk, *wording in rows if may_have_other_answers(*wording)]
    for start in range(0, len(doubtful), BATCH):
        questions.filter(pk__in=doubtful[start : start + BATCH]).update(needs_options=True)


def name_authors(apps, schema_editor):
    alias = schema_editor.connection.alias
    questions, history = (
        apps.get_model("decks", name)._base_manager.using(alias)
        for name in ("Question", "HistoricalQuestion")
    )
    written = history.filter(history_type="+", revision=1, history_user__isnull=False)
    first = written.filter(id=OuterRef("id")).order_by("history_id")
    for rows in (questions, history):
        rows.filter(id__in=written.values("id")).update(
            written_by=Subquery(first.values("history_user__username")[:1]),
            written_on=Subquery(first.values(day=TruncDate("history_date"))[:1]),
        )
    # For the checks to find contradictions, and to leave their clues.
    questions.update(checked=False)


def upgrade(apps, schema_editor):
    for step in (name_questions_in_history, record_imports, fold_names, show_options, name_authors):
        step(apps, schema_editor)


class Migration(migrations.Migration):
    dependencies = [("decks", "0002_release_2")]

    operations = [migrations.RunPython(upgrade, migrations.RunPython.noop)]
