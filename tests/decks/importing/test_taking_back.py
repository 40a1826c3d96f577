"""Taking an import back removes what it alone brought, and nothing that is needed still."""

import zlib
from importlib import import_module

import orjson
import pytest
from django.apps import apps
from django.urls import reverse

from decks import services as editing
from decks.importing import services
from decks.models import Card, ChangeSet, Deck, ImportMemory, Question
from tests.decks.importing.sheets import Sheet
from tests.decks.importing.support import counts, load
from tests.decks.importing.test_importing_again import ROWS, cards, edit, find, sheet
from tests.support.games import new_game

pytestmark = pytest.mark.django_db

OTHER = ["Who painted Guernica?,Picasso,Art", "What is frozen water called?,Ice,Nature"]


def answers():
    return sorted(Question.objects.values_list("answer", flat=True))


def page(client, record):
    return client.get(reverse("admin:decks_import_take_back", args=[record.pk])).text


def test_a_question_that_another_import_supplied_stays_until_that_goes_too(admin_client):
    first = load(sheet()).record
    second = load(sheet([ROWS[1], *OTHER]), "other.csv").record
    assert "1 question stays, because another import" in page(admin_client, first)
    services.take_back(first, by=None)
    assert answers() == ["Ice", "Lem", "Picasso"]
    third = load(sheet([ROWS[1], *OTHER], Lem="S. Lem"), "other.csv")
    assert counts(third) == (0, 1, 2)
    for record in (third.record, second):
        services.take_back(record, by=None)
    assert answers() == []


def test_what_was_edited_moved_or_merged_into_stays(admin_client):
    record = load(sheet()).record
    elsewhere = Deck.objects.create(name="Elsewhere", slug="elsewhere")
    copy = editing.create_question(by=None, deck=elsewhere, text="Spiders' legs?", answer="8")
    editing.merge_questions(
        keep_id=find("a spider").pk,
        keep_revision=None,
        copy_id=copy.pk,
        copy_revision=None,
        by=None,
    )
    edit("Cairo", deck=elsewhere)
    edit("Solaris", explanation="In 1961.")
    edit("Austria", status="approved")
    shown = page(admin_client, record)
    assert "1 question that it added will be deleted" in shown
    assert "2 questions stay, because they have been edited or merged" in shown
    assert "1 question stays, because it has been moved" in shown
    services.take_back(record, by=None)
    assert answers() == ["8", "8", "Lem", "Nile"]


def test_what_was_taken_back_can_be_imported_again():
    load(sheet(OTHER), "other.csv")
    record = load(sheet()).record
    edit("Austria", status="approved")
    services.take_back(record, by=None)
    assert counts(load(sheet())) == (4, 0, 0)


def test_no_card_is_left_with_a_gap(admin_client):
    load(cards("kot"))
    record = load(sheet(), "other.csv").record
    Question.objects.filter(answer="kot3").update(card=None)
    Question.objects.filter(answer="Nile").update(card=Card.objects.get())
    assert "1 card would be left with a gap" in page(admin_client, record)
    services.take_back(record, by=None)
    assert (Card.objects.count(), Question.objects.count()) == (0, 6)


def test_a_question_that_the_import_took_off_its_card_returns_to_it():
    rows = "question,answer,category,card\nWho wrote Solaris?,Lem,{},1\nWho won?,Rome,History,1"
    load(rows.format("Culture"))
    record = load(rows.format("Sport")).record
    assert find("Solaris").card is None
    services.take_back(record, by=None)
    assert (find("Solaris").category.slug, find("Solaris").card.number) == ("culture", 1)


def test_the_page_warns_that_the_deck_is_in_play(admin_client, host):
    record = load(sheet(), approve=True).record
    assert "in play" not in page(admin_client, record)
    new_game(host, decks=[record.deck])
    assert "This deck is in play in 1 unfinished game" in page(admin_client, record)


def test_where_it_cannot_be_taken_back_the_button_leads_to_the_reason(admin_client):
    record = load(sheet()).record
    load(sheet(rivver="river"))
    shown = admin_client.get(reverse("admin:decks_import_change", args=[record.pk])).text
    assert reverse("admin:decks_import_take_back", args=[record.pk]) in shown
    assert "A later version of this file" in page(admin_client, record)


def test_an_import_that_release_1_made_is_taken_back_and_its_deletions_are_heeded():
    load(sheet(), approve=True)
    record = load(sheet([*ROWS, OTHER[0]], rivver="river")).record
    exported = Sheet.exported()
    editing.delete_questions(Question.objects.filter(answer="Lem"), by=None)
    # As release 1 left it: its memories name what changed, and there are no change sets.
    ChangeSet.objects.all().delete()
    Question.history.update(file_key="unknown")
    memory = ImportMemory.objects.get(record=record)
    parts = orjson.loads(zlib.decompress(memory.packed)) | {"undo": {find("Cairo").file_key: {}}}
    memory.packed = zlib.compress(orjson.dumps(parts))
    memory.save()
    upgrade = import_module("decks.migrations.0003_release_2_data")
    upgrade.name_questions_in_history(apps, None)
    upgrade.record_imports(apps, None)
    assert counts(exported.load(dry_run=True)) == (0, 0, 5)
    record.refresh_from_db()
    services.take_back(record, by=None)
    assert (answers(), find("rivver").status) == (["8", "Nile", "Vienna"], "approved")
