"""The statements on the path of every move. They are plain SQL: the ORM costs more than they do."""

import time
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from django.db import connection


class Row(NamedTuple):
    seq: int
    at: int
    events: str
    format: int
    state: str


class Pulse(NamedTuple):
    """The latest move of an open game."""

    seq: int
    due_at: int | None
    at: int
    status: str


def lineage(parents: Mapping[int, int], seq: int) -> list[int]:
    """The moves that stood once this one was made, in order: no undo or flip had skipped them."""
    standing = []
    while seq >= 0:
        standing.append(seq)
        seq = parents[seq]
    return standing[::-1]


def now() -> int:
    return time.time_ns() // 1_000_000


def fetch(sql: str, parameters: list[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall())


def lock(game: int) -> None:
    """Until the transaction ends. On SQLite a transaction already holds the only lock."""
    if connection.features.has_select_for_no_key_update:
        fetch("SELECT id FROM games_game WHERE id = %s FOR NO KEY UPDATE", [game])


def append(values: list[Any]) -> bool:
    """False if another worker has taken this `seq`, or the command has already counted."""
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO games_move (game_id, seq, parent, at, due_at, decision, format, actor,"
            " command_id, command, events, state, parts)"
            " VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s) ON CONFLICT DO NOTHING",
            values,
        )
        return bool(cursor.rowcount == 1)


def note_asked(history: str, questions: Collection[int], at: int) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(
            "INSERT INTO games_lastasked (history, question, at) VALUES (%s, %s, %s)"
            " ON CONFLICT (history, question) DO UPDATE SET at = excluded.at"
            " WHERE games_lastasked.at < excluded.at",
            [(history, question, at) for question in sorted(questions)],
        )


def latest(game: int, after: int = -1) -> Row | None:
    rows = fetch(
        "SELECT seq, at, events, format, state FROM games_move WHERE game_id = %s AND seq > %s"
        " ORDER BY seq DESC LIMIT 1",
        [game, after],
    )
    return Row(*rows[0]) if rows else None


def latest_seq(game: int) -> int:
    rows = fetch("SELECT COALESCE(MAX(seq), -1) FROM games_move WHERE game_id = %s", [game])
    return int(rows[0][0])


def seq_of_command(game: int, command_id: str) -> int | None:
    rows = fetch(
        "SELECT seq FROM games_move WHERE game_id = %s AND command_id = %s", [game, command_id]
    )
    return int(rows[0][0]) if rows else None


def parts_of(game: int, moves: Collection[int]) -> dict[int, str]:
    sql = "SELECT seq, parts FROM games_move WHERE game_id = %s AND seq IN ({})"
    return dict(fetch(sql.format(", ".join(["%s"] * len(moves))), [game, *moves]))


def newest_move_and_open_games() -> tuple[int, int]:
    [(move, games)] = fetch(
        "SELECT (SELECT COALESCE(MAX(id), 0) FROM games_move),"
        " (SELECT COUNT(*) FROM games_game WHERE closed_at IS NULL)",
        [],
    )
    return move, games


def pulses(moved_after: int | None = None) -> dict[int, Pulse]:
    """Of every open game, or of those with a move whose id is higher than `moved_after`."""
    sql = (
        "SELECT g.id, m.seq, m.due_at, m.at, g.status FROM games_game g JOIN games_move m"
        " ON m.game_id = g.id AND m.seq = (SELECT MAX(seq) FROM games_move WHERE game_id = g.id)"
        " WHERE g.closed_at IS NULL"
    )
    if moved_after is None:
        rows = fetch(sql, [])
    else:
        moved = " AND g.id IN (SELECT game_id FROM games_move WHERE id > %s)"
        rows = fetch(sql + moved, [moved_after])
    return {row[0]: Pulse(*row[1:]) for row in rows}
