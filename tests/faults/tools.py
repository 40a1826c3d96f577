"""What the fault tests share."""

import json
import re
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from http.cookiejar import CookieJar
from threading import Barrier
from typing import NamedTuple
from urllib.parse import urlencode

import psutil
from django.db import connection

from tests.support.server import BaseServer, processes


class Reply(NamedTuple):
    status: int
    url: str
    headers: str
    body: bytes

    text = property(lambda self: self.body.decode())
    json = property(lambda self: json.loads(self.body))


class Device:
    """Speaks HTTP and keeps its cookies, as a phone's browser does."""

    def __init__(self, server):
        self.server, self.cookies = server, CookieJar()
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self.cookies)
        )

    def fetch(self, path, data=None, headers=None):
        request = urllib.request.Request(self.server.local_url + path, data, headers or {})
        try:
            response = self._opener.open(request, timeout=120)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            return Reply(response.status, response.url, str(response.headers), response.read())

    def join(self, code, **details):
        return self.fetch(f"/rooms/{code}/players/", json.dumps(details).encode())

    def join_by_form(self, code, **fields):
        form = self.fetch(f"/join/{code}/")
        assert form.status == 200, form.text
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', form.text)[1]
        data = urlencode({"csrfmiddlewaretoken": token, **fields}).encode()
        return self.fetch(f"/join/{code}/", data)

    @property
    def key(self):
        return next(cookie.value for cookie in self.cookies if cookie.name == "quiznight_device")


def at_once(*jobs):
    """Runs each on a thread of its own from the same instant, and gives their results."""
    start = Barrier(len(jobs))

    def run(job):
        start.wait()
        try:
            return job()
        finally:
            connection.close()  # Or one that the job opened would outlive the test database.

    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(run, jobs))


def holds_connection(process, port):
    """Whether this process still has a socket to a client's port."""
    connections = psutil.Process(process.pid).net_connections("tcp")
    return any(each.raddr and each.raddr.port == port for each in connections)


def _serve(*arguments):
    from tests.faults.forked_serve import serve

    serve(*arguments)


class ForkedServe(BaseServer):
    """The `serve` command on the test database, in a process that has its imports done."""

    def __init__(self, folder, adapters=None):
        super().__init__(folder)
        self.folder, self.adapters = folder, adapters

    def _launch(self):
        arguments = (self.port, self.log_path, self.folder, self.adapters)
        process = processes.Process(target=_serve, args=arguments)
        process.start()
        return process

    def _is_up(self):
        try:
            return super()._is_up() and self.get("/healthz").status == 200
        except OSError:
            return False

    def _has_ended(self):
        return not self.process.is_alive()
