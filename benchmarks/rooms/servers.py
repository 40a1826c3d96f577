"""Runs one of the servers: python -m benchmarks.rooms.servers NAME PORT SCRIPTS WORKERS

A baseline holds no game. It sends the scripts' ready-made texts, and so pays for no view.
"""

import asyncio
import pickle
import sqlite3
import sys
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import django
import orjson
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from daphne.ws_protocol import WebSocketProtocol
from django.core.management import call_command
from django.db import connection

from benchmarks.rooms.script import Move, Script

SCRIPTS: dict[str, Script] = {}
MOVES: dict[tuple[str, str], Move] = {}  # By room and command.
PLACES: dict[str, int] = {}  # By key.
ROOMS: dict[str, list[tuple[int, Any]]] = defaultdict(list)


def pong() -> str:
    return f'{{"type":"pong","now":{time.time_ns() // 1_000_000}}}'


def code_of(scope: Any) -> str:
    return scope["path"].split("/")[2]


Store = Callable[[Move], Awaitable[object]]


def synced_insert() -> Store:
    """The least that keeps a move through a power cut: no ORM, and no lock held on the loop."""
    name, thread = connection.settings_dict["NAME"], ThreadPoolExecutor(1)
    database = sqlite3.connect(name, check_same_thread=False, isolation_level=None)
    database.executescript(connection.settings_dict["OPTIONS"]["init_command"])

    def insert(row: dict[str, Any]) -> None:
        sql = f"INSERT INTO games_move ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        database.execute(sql, [*row.values()])

    return lambda move: asyncio.get_running_loop().run_in_executor(thread, insert, move.row)


async def bare(scope: Any, receive: Any, send: Any, store: Store | None = None) -> None:
    """The limit: an ASGI broadcast that stores nothing, or no more than it must."""
    code = code_of(scope)
    await receive()
    await send({"type": "websocket.accept"})
    while text := (await receive()).get("text"):
        message = orjson.loads(text)
        if message["type"] == "ping":
            await send({"type": "websocket.send", "text": pong()})
        elif message["type"] == "hello":
            ROOMS[code].append((PLACES[message["key"]], send))
            for greeting in SCRIPTS[code].greetings[PLACES[message["key"]]]:
                await send({"type": "websocket.send", "text": greeting})
        else:
            move = MOVES[code, message["id"]]
            if store:
                await store(move)
            for place, send_to in ROOMS[code]:
                await send_to({"type": "websocket.send", "text": move.views[place]})
            await send({"type": "websocket.send", "text": move.reply})


class Textbook(AsyncWebsocketConsumer):
    """As in the Channels tutorial, on the in-memory layer, with one insert a move."""

    async def connect(self) -> None:
        self.code = code_of(self.scope)
        await self.channel_layer.group_add(self.code, self.channel_name)
        await self.accept()

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.code, self.channel_name)

    async def receive(self, text_data: str) -> None:
        message = orjson.loads(text_data)
        if message["type"] == "ping":
            await self.send(pong())
        elif message["type"] == "hello":
            self.place = PLACES[message["key"]]
            for greeting in SCRIPTS[self.code].greetings[self.place]:
                await self.send(greeting)
        else:
            await self.store(MOVES[self.code, message["id"]])
            await self.channel_layer.group_send(self.code, {"type": "moved", "id": message["id"]})

    @database_sync_to_async
    def store(self, move: Move) -> None:
        django.apps.apps.get_model("games.Move").objects.create(**move.row)

    async def moved(self, event: dict[str, str]) -> None:
        move = MOVES[self.code, event["id"]]
        await self.send(move.views[self.place])
        if move.sender == self.place:
            await self.send(move.reply)


def main(name: str, port: str, scripts: str, workers: str) -> None:
    # Only developers have click. With it, Autobahn colours a debug line for each message it sends.
    sys.modules["click"] = None
    django.setup()
    from config.server import listening, process

    if name == "quiznight":
        call_command("serve", host="127.0.0.1", port=int(port), workers=int(workers))
        return
    with Path(scripts).open("rb") as file:
        SCRIPTS.update((script.code, script) for script in pickle.load(file))
    for code, script in SCRIPTS.items():
        PLACES.update((key, place) for place, key in enumerate(script.keys))
        MOVES.update(((code, orjson.loads(move.command)["id"]), move) for move in script.moves)
    store = synced_insert() if name == "durable" else None
    process.serve_application(
        Textbook.as_asgi() if name == "textbook" else partial(bare, store=store),
        listening.tcp_endpoint("127.0.0.1", int(port)),
        socket=WebSocketProtocol,
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
