"""Times every feature on a small site and on one ten times as large.

Run `QUIZNIGHT_CORPUS=folder python -m benchmarks.features`. docs/performance.md has the figures.
"""

import argparse
import gc
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from django.conf import settings
from django.db import connection, transaction
from django.db.transaction import Atomic
from django.test import Client

from benchmarks.desk import read_banks, throwaway_site, use

SCALES = (1, 10)
REPEATS = 5
ENOUGH_SECONDS = 1


class Cost(NamedTuple):
    first: float  # Milliseconds of CPU, before anything is remembered of this site.
    least: float
    locked: float  # Of the first call's longest transaction, for which SQLite's other writers wait.
    queries: int


@contextmanager
def timing_transactions(spans: list[float]) -> Iterator[None]:
    enter, leave, begun = Atomic.__enter__, Atomic.__exit__, []

    def entering(block):
        begun.append(time.process_time())
        enter(block)

    def leaving(block, *error):
        leave(block, *error)
        spans.append(time.process_time() - begun.pop())

    with patch.multiple(Atomic, __enter__=entering, __exit__=leaving):
        yield


def cost_of(feature, *, is_page: bool) -> Cost:
    """What a page writes is rolled back, so that each call finds the same site."""
    from benchmarks.features.staged import Staged

    times: list[float] = []
    spans, queries = [0.0], []
    is_staged = isinstance(feature, Staged)
    writes = is_staged or (is_page and feature.func.__name__ != "get")

    def counting(execute, sql, *details):
        queries.append(sql)
        return execute(sql, *details)

    gc.collect()
    while len(times) < (REPEATS if is_page else 1) and sum(times[1:]) < ENOUGH_SECONDS:
        queries.clear()
        connection.close()  # The server too opens a connection for each request.
        with transaction.atomic() if writes else nullcontext():
            call = feature.prepare() if is_staged else feature
            with connection.execute_wrapper(counting), timing_transactions([] if times else spans):
                started = time.process_time()
                response = call()
                times.append(time.process_time() - started)
            if writes:
                transaction.set_rollback(True)
        if is_staged:  # Its uploads are not rolled back, and a backup would take them.
            shutil.rmtree(settings.MEDIA_ROOT, ignore_errors=True)
        assert not is_page or response.status_code < 400, (call, response.content[:300])
    return Cost(1000 * times[0], 1000 * min(times), 1000 * max(spans), len(queries))


def build_sites(folder: Path, kept: Path) -> None:
    from benchmarks.features import sites

    connection.close()
    empty = shutil.copy(connection.settings_dict["NAME"], folder / "empty")
    rows = read_banks()
    for scale in SCALES:
        use(shutil.copy(empty, folder / "building"))
        sites.build(rows, scale)
        connection.close()
        shutil.move(folder / "building", kept / f"site-{scale}")


def measure(folder: Path, kept: Path, words: list[str]) -> None:
    from django.contrib.auth.models import User

    from benchmarks.features import catalogue

    sites = []
    for scale in SCALES:
        use(database := shutil.copy(kept / f"site-{scale}", folder / f"copy-{scale}"))
        host = Client()
        host.force_login(User.objects.get())
        calls = {name: call for part in catalogue.PAGES for name, call in part(host).items()}
        sites.append((database, calls | catalogue.commands(folder, scale)))
    gc.freeze()
    columns = "".join(f"{name:>7}" for name in ("small", "large", "ratio", "first", "locked"))
    print(f"{'ms of CPU':50}{columns}{'queries':>10}")
    for name in sites[0][1]:
        if words and not any(word in name for word in words):
            continue
        costs = []
        for database, calls in sites:
            use(database)
            costs.append(cost_of(calls[name], is_page=not name.startswith("command")))
        small, large = costs
        figures = f"{small.least:7.0f}{large.least:7.0f}{large.least / small.least:7.1f}"
        figures += f"{large.first:7.0f}{large.locked:7.0f}"
        print(f"{name:50}{figures}{small.queries:5}{large.queries:5}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only the features whose names hold one of these")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the sites for the next run")
    asked = parser.parse_args()
    with throwaway_site() as folder:
        kept = asked.keep or folder
        kept.mkdir(exist_ok=True)
        if not (kept / f"site-{SCALES[-1]}").exists():
            build_sites(folder, kept)
        measure(folder, kept, asked.words)


if __name__ == "__main__":
    main()
