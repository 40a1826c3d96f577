"""Who is asking for a room's page, and what every live page is given."""

from dataclasses import dataclass
from functools import cache
from urllib.parse import urlsplit

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language, gettext

from decks.judging import Reason
from games.flow.command import HOST, Actor
from games.flow.refusals import Refusal
from games.flow.state import State
from games.models import Game
from games.pages.addresses import best_url, lan_addresses, listens_to_this_machine_only, site_urls
from games.rooms import access
from games.storage.glance import glance_at

# One key for each device, so that two tabs are one player and a rematch needs no new cookie.
DEVICE_COOKIE = "quiznight_device"
KEY_COOKIE_SECONDS = 8 * 24 * 3600  # As long as a room can stay idle.


@dataclass(frozen=True)
class Visitor:
    game: Game
    state: State  # At a glance.
    actor: Actor
    key: str


def network_of(request: HttpRequest) -> str:
    return access.network_of(str(request.META.get("REMOTE_ADDR", "")))


def _key_cookie(game: Game) -> str:
    return f"quiznight_key_{game.code}"


def without_key(request: HttpRequest, found: Visitor) -> HttpResponse | None:
    """Moves a host's key from a browser's address, which a projector may show, to a cookie."""
    is_browsing = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
    if not (is_browsing and found.actor.hosts and request.GET.get("key") == found.key):
        return None
    query = request.GET.copy()
    del query["key"]
    response = redirect(f"{request.path}?{query.urlencode()}" if query else request.path)
    response.set_cookie(
        _key_cookie(found.game),
        found.key,
        max_age=KEY_COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    return response


def visitors(request: HttpRequest, code: str) -> list[Visitor]:
    """Each role that this request can prove: by a key, by being signed in, or by its device."""
    game = access.open_game(code)
    if game is None:
        return []
    state, roles = glance_at(game), []
    key = request.headers.get("X-Room-Key") or request.GET.get("key", "")
    if staff := access.staff_role(game, state.night, key):
        roles.append(Visitor(game, state, staff, key))
    if game.is_hosted_by(request.user):
        roles.append(Visitor(game, state, HOST, game.host_key))
    kept = "" if key else request.COOKIES.get(_key_cookie(game), "")
    if staff := access.staff_role(game, state.night, kept):
        roles.append(Visitor(game, state, staff, kept))
    player = access.player_with_key(game, key or request.COOKIES.get(DEVICE_COOKIE, ""))
    if player and not state.night.is_barred(player.pk):
        roles.append(Visitor(game, state, Actor("player", player.pk), player.key))
    if roles:
        access.throttle.hit(network_of(request), game.code)
    return roles


def visitor(request: HttpRequest, code: str, *roles: str) -> Visitor:
    """With no roles named, any will do. A stranger cannot tell whether the room exists."""
    for found in visitors(request, code):
        if not roles or found.actor.role in roles:
            return found
    raise Http404


def _addresses(request: HttpRequest) -> list[dict[str, str]]:
    adapters = {address.ip: address.adapter for address in lan_addresses()}
    return [
        {"url": url, "label": adapters.get(urlsplit(url).hostname or "", "")}
        for url in site_urls(request)
    ]


@cache
def _translated_codes(language: str) -> dict[str, dict[str, str]]:
    return {
        "reasons": {reason.value: gettext(reason.text) for reason in Reason},
        "refusals": {refusal.code: gettext(refusal.value) for refusal in Refusal},
    }


def room_context(request: HttpRequest, found: Visitor, key: str | None = None) -> dict[str, object]:
    game, rules, is_phone = found.game, found.game.rules, found.actor.player is not None
    stored = [game.name, *(subject["name"] for subject in game.subjects)]
    stored += [card.text for card in rules.star_cards if card.text]
    # A phone needs only the address that it came by, not a map of the host's networks.
    addresses = [{"url": best_url(request), "label": ""}] if is_phone else _addresses(request)
    return {
        "game": game,
        "room_config": {
            "game": rules.game,
            "code": game.code,
            "key": key or found.key,
            "addresses": addresses,
            "local_only": listens_to_this_machine_only(),
            "phrases": {text: gettext(text) for text in stored if gettext(text) != text},
            **_translated_codes(get_language()),
        },
    }
