"""As much of a room's state as a page needs, at a cost that does not grow with the night."""

from dataclasses import dataclass
from functools import lru_cache, partial

from games.flow import encoding
from games.flow.state import State
from games.models import Game
from games.storage import log
from games.storage.ledger import setup_of

ROOMS_REMEMBERED = 64


@dataclass
class _Memory:
    parts: encoding.Parts


@lru_cache(ROOMS_REMEMBERED)
def _memory_of(game: int, secret: str) -> _Memory:
    return _Memory({})


def glance_at(game: Game) -> State:
    """Of the marksheets, it has only those not yet revealed, so nothing may be scored by it."""
    row = log.latest(game.pk)
    if row is None:
        return State()
    memory, fetch = _memory_of(game.pk, game.secret), partial(log.parts_of, game.pk)
    state, memory.parts = encoding.decode(
        row.format, row.state, setup_of(game).engine, memory.parts, fetch, only_unrevealed=True
    )
    return state
