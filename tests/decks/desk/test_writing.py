"""The grid's rows and the single form, as the server sees them."""

import re

import pytest

from decks import services
from decks.models import Question
from tests.decks.desk.test_admin import LIST, as_drawn

WHY = {"text": "Why is the sky blue?", "answer": "Scattering"}


@pytest.fixture
def send(client_of, deck):
    def post(user, **row):
        body = {"key": "k", "deck": deck.pk, "cells": WHY} | row
        return client_of(user).post(f"{LIST}write/row/", body, "application/json").json()

    return post


def again(reply, **cells):
    return {"id": reply["saved"]["id"], "base": reply["base"], "cells": reply["base"] | cells}


def test_a_row_that_is_sent_twice_counts_once(send, writer):
    made = send(writer, tags="a; b", cells=WHY | {"also_accept": "Rayleigh | Air;;"})
    in_another_tab = send(writer, cells=WHY | {"answer": "Air"})
    assert in_another_tab["saved"] == made["saved"]
    assert (made["differs"], in_another_tab["differs"]) == (False, True)
    for _ in range(2):
        assert "error" not in send(writer, **again(made, difficulty="4"))
    assert Question.objects.values_list("also_accept", "tags", "difficulty", "revision").get() == (
        ["Rayleigh", "Air"],
        ["a", "b"],
        4,
        2,
    )


def test_a_row_keeps_another_editors_work_unless_told_twice(send, writer, reviewer):
    made = send(writer)
    theirs = {"answer": "Rayleigh", "explanation": "Short waves.", "status": "approved"}
    services.update_question(question_id=made["saved"]["id"], revision=1, by=reviewer, **theirs)
    assert send(writer, **again(made, difficulty="2"))["base"]["answer"] == "Rayleigh"
    clash = send(writer, **(mine := again(made, answer="Air")))
    assert "“Rayleigh”" in clash["error"]
    send(writer, **mine | {"base": mine["base"] | clash["base"]})
    assert Question.objects.values_list(*theirs).get() == ("Air", "Short waves.", "in_review")


@pytest.mark.parametrize(
    ("row", "error"),
    [
        ({"status": "approved"}, "Only a reviewer"),
        ({"deck": 0}, "Choose a deck"),
        ({"id": 99}, "has been deleted"),
        ({"picture": "lapsed"}, "Choose the file again"),
        ({"cells": WHY | {"answer": "x" * 1001}}, "Answer: "),
        ({"cells": WHY | {"difficulty": "7"}}, "Difficulty: "),
        ({"cells": WHY | {"text": "\ud800?"}}, "cannot be stored"),
        ({"cells": WHY | {"text": "\0?"}}, "cannot be stored"),
    ],
)
def test_a_refused_row_says_why(send, writer, row, error):
    assert error in send(writer, **row)["error"]
    assert not Question.objects.exists()


def test_only_those_who_may_add_can_write(send, host, client_of):
    assert client_of(host).get(f"{LIST}write/").status_code == 403
    assert "permission" in send(host)["error"]


def test_a_contradiction_does_not_arrive_approved(send, reviewer):
    send(reviewer, status="approved")
    reply = send(reviewer, status="approved", key="2", cells=WHY | {"answer": "Paint"})
    assert [hint["kind"] for hint in reply["hints"]["findings"]] == ["contradiction"]
    assert Question.objects.filter(status="approved").get().answer == "Scattering"


def test_a_writer_withdraws_only_what_nobody_else_has_worked_on(
    send, writer, reviewer, new_question
):
    own, tagged = (send(writer, key=key)["saved"]["id"] for key in "ab")
    services.update_question(question_id=tagged, revision=1, by=reviewer, difficulty=1)
    for pk in (tagged, new_question().pk):
        assert "permission" in send(writer, id=pk, withdraw=True)["error"]
    for _ in range(2):
        assert send(writer, id=own, withdraw=True) == {}
    assert Question.objects.count() == 2


def test_the_form_remembers_and_tells_of_a_contradiction(
    client_of, writer, new_question, deck, categories
):
    new_question("What is the capital of Australia?", "Canberra")
    client, url = client_of(writer), f"{LIST}add/"
    choices = {
        "deck": deck.pk,
        "category": categories["geography"].pk,
        "tags": "a\nb",
        "source": "Atlas",
    }
    written = {"text": "What is the capital of Australia?", "answer": "Sydney", "_addanother": ""}
    following = client.post(url, as_drawn(client.get(url)) | choices | written, follow=True)
    assert re.search("Same question, another answer: <a .*Canberra", following.text)
    assert as_drawn(following).items() >= choices.items()
    assert "text" not in as_drawn(following)
    assert Question.objects.get(answer="Sydney").last_checked


def test_the_menu_starts_with_the_editors_pages(admin_client):
    apps = admin_client.get("/admin/").context["app_list"]
    names = [str(page["name"]) for page in apps[0]["models"]]
    assert names[:3] == ["The desk", "Write questions", "Questions"]
    assert apps[0]["name"] not in names


@pytest.mark.parametrize(
    ("page", "marked"), [("question/desk/", "The desk"), ("category/", "Categories")]
)
def test_the_menu_marks_one_page(admin_client, page, marked):
    html = admin_client.get(f"/admin/decks/{page}").text
    assert re.findall('aria-current="page">([^<]+)', html) == [marked]
