"""The engine of an iPhone's browser, as WebKitGTK has it, driven on a screen of its own."""

import json
import os
import shutil
import signal
import socket
import subprocess
import threading
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from socketserver import BaseRequestHandler, ThreadingTCPServer

from tests.browser import PLAIN_HOST
from tests.web.phone import THUMB
from tests.web.served import PATIENCE

IS_INSTALLED = all(map(shutil.which, ("WebKitWebDriver", "xvfb-run")))
_SECONDS_BETWEEN_TAPS = 0.55  # any sooner, and the page takes it for half of a double tap


class WebKit:
    def __init__(self, driver_port, proxy_port):
        self._port, self._session = driver_port, ""
        until(lambda: _is_listening(driver_port))
        wanted = {"proxy": {"proxyType": "manual", "httpProxy": f"127.0.0.1:{proxy_port}"}}
        session = self._command("", capabilities={"alwaysMatch": wanted})
        self._session = f"/{session['sessionId']}"

    def _command(self, route, **fields):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)) as connection:
            connection.request("POST", f"/session{self._session}{route}", json.dumps(fields))
            reply = connection.getresponse()
            value = json.loads(reply.read())["value"]
        assert reply.status == 200, value
        return value

    def open(self, link):
        self._command("/url", url=link.replace("127.0.0.1", PLAIN_HOST))
        self._command("/execute/sync", script=THUMB.read_text("utf-8"), args=[])

    def value(self, expression, *arguments):
        return self._command("/execute/sync", script=f"return {expression}", args=arguments)

    def tap(self, *names):
        for name in names:
            time.sleep(_SECONDS_BETWEEN_TAPS)
            found = until(lambda name=name: self.value("thumb.named(arguments[0]) ?? null", name))
            (element,) = found.values()
            self._command(f"/element/{element}/click")

    def sees(self, text):
        until(lambda: text in self.value("document.body.textContent"))


def until(attempt):
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


@contextmanager
def driven_webkit(server):
    """A browser that reaches this one server, as `PLAIN_HOST`."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with _relay_to(server.port) as proxy_port:
        driver = subprocess.Popen(command, start_new_session=True, stderr=subprocess.DEVNULL)
        try:
            yield WebKit(port, proxy_port)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
            driver.wait()


@contextmanager
def _relay_to(port):
    """WebKit can't be told what a host name means, but it can be given a proxy."""
    origin = f" http://{PLAIN_HOST}:{port}/".encode()  # as it is in the first line of a request

    def copy(source, target):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                target.sendall(data.replace(origin, b" /", 1))
            target.shutdown(socket.SHUT_WR)

    class Relay(BaseRequestHandler):
        def handle(self):
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as server:
                threading.Thread(target=copy, args=(self.request, server), daemon=True).start()
                copy(server, self.request)

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield relay.server_address[1]
        finally:
            relay.shutdown()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
