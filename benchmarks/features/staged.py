"""Features that need something made first. The making is not timed, and is rolled back too."""

import csv
import io
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from django.contrib.auth.models import Group, User
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from benchmarks.features.sites import QUESTIONS
from config.accounts.tokens import issue_token
from config.models import Invitation
from decks.importing.services import import_file
from decks.models import Deck, Question
from tests.support.games import new_deck, new_table


class Staged(NamedTuple):
    prepare: Callable[[], Callable[[], object]]


def _scale() -> int:
    return round(Question.objects.count() / QUESTIONS)


def _on_the_table(**media: str) -> dict[str, str]:
    table = new_table(User.objects.get(), decks=[new_deck(1, **media)])
    return table.until("question")["question"]


def _picture(size: str, *, is_first: bool) -> Callable[[], object]:
    """The large site's has ten times the pixels: 1,600 by 1,200, the most that is stored."""
    width, saved = round(1600 * (_scale() / 10) ** 0.5), io.BytesIO()
    grain = Image.frombytes("RGB", (400, 300), Random(0).randbytes(400 * 300 * 3))
    grain.resize((width, width * 3 // 4)).save(saved, "JPEG", quality=85)
    name = default_storage.save("pictures/grain.jpg", ContentFile(saved.getvalue()))
    fetch = partial(Client().get, _on_the_table(picture=name)["picture"], {"size": size})
    if not is_first:
        fetch()
    return fetch


def _sound(**headers: str) -> Callable[[], object]:
    name = default_storage.save("sounds/clip.mp3", ContentFile(bytes(2_000_000 * _scale())))
    return partial(Client().get, _on_the_table(sound=name)["sound"], headers=headers)


def media(host: Client) -> dict[str, Staged]:
    return {
        "media: a picture, first phone": Staged(partial(_picture, "small", is_first=True)),
        "media: a picture, later phones": Staged(partial(_picture, "small", is_first=False)),
        "media: a picture, the screen": Staged(partial(_picture, "large", is_first=True)),
        "media: a sound": Staged(_sound),
        "media: 64 KB of a sound": Staged(partial(_sound, Range="bytes=65536-131071")),
    }


def invitations(host: Client) -> dict[str, Staged]:
    here, hosts = "/admin/config/invitation/", Group.objects.get(name="host")
    sent = {
        "name": "Ann",
        "groups": hosts.pk,
        "expires_at_0": "2099-01-01",
        "expires_at_1": "12:00",
    }
    password = "six tokens to win"
    account = {"username": "ann", "password1": password, "password2": password}

    def staged(request: Callable[[Invitation], object]) -> Staged:
        def prepare() -> Callable[[], object]:
            by = User.objects.get()
            made = [Invitation.objects.create(invited_by=by) for _ in range(10 * _scale())]
            hosts.invitation_set.set(made)
            return partial(request, made[0])

        return Staged(prepare)

    def redirected(response):
        assert response.status_code == 302, "The form was refused"
        return response

    guest = partial(Client, headers={"Host": "localhost"})
    return {
        "invitation: list": staged(lambda _: host.get(here)),
        "invitation: make": staged(lambda _: redirected(host.post(f"{here}add/", sent))),
        "invitation: show its link": staged(lambda one: host.get(f"{here}{one.pk}/change/")),
        "invitation: open": staged(lambda one: guest().get(one.get_absolute_url())),
        "invitation: accept": staged(
            lambda one: redirected(guest().post(one.get_absolute_url(), account))
        ),
    }


def _question_file(rows: int) -> bytes:
    text = io.StringIO()
    questions = Question.objects.filter(needs_options=False).order_by("pk")[: rows * _scale()]
    csv.writer(text).writerows([("question", "answer"), *questions.values_list("text", "answer")])
    return text.getvalue().encode()


def imports(host: Client) -> dict[str, Staged]:
    """A larger file is imported by a child process, which `benchmarks.importing` times."""
    owner = User.objects.get()
    api = Client(headers={"Authorization": f"Bearer {issue_token(user=owner, name='imports')[1]}"})

    def imported(deck: Deck, file: SimpleUploadedFile) -> object:
        response = api.post("/api/v1/imports/", {"deck": deck.pk, "file": file})
        assert response.json()["state"] == "done"
        return response

    def send() -> Callable[[], object]:
        return partial(imported, new_deck(0), SimpleUploadedFile("new.csv", _question_file(25)))

    def take_back() -> Callable[[], object]:
        record = import_file(_question_file(500), file_name="new.csv", deck="New", by=owner).record
        return partial(api.post, f"/api/v1/imports/{record.pk}/take-back/")

    return {"api: post imports/": Staged(send), "api: post imports/N/take-back/": Staged(take_back)}
