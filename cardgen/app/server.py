"""The page and its interface over HTTP. It listens on loopback only, and serves no file of the user's."""

import json
import os
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from threading import Lock
from typing import Any

from cardgen.app import assets
from cardgen.app.interface import App, Unwanted
from cardgen.model.findings import InputError
from cardgen.sources.work import MOST_BYTES

_LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_LONGEST_REQUEST = 2 * MOST_BYTES
_LAST_SECONDS = 2  # for a call to end, once the server is told to


class PageServer(ThreadingTCPServer):
    """`lock` is held for all work on games."""

    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # On Windows it would let two servers share the port.
    request_queue_size = 64

    def __init__(self, port: int, handler: type["PageHandler"]) -> None:
        self.lock = Lock()
        try:
            super().__init__((_LOOPBACK, port), handler)
        except OSError as error:
            message = f"Port {port} cannot be used: {error.strerror}."
            raise InputError.of(
                "bad-port", message, fix="Give another --port, or 0 for any free one."
            ) from None
        self.port = self.server_address[1]
        self.url = f"http://{_LOOPBACK}:{self.port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no fault.
            super().handle_error(request, client_address)


class PageHandler(BaseHTTPRequestHandler):
    """Serves the page's own files."""

    server: PageServer
    timeout = 30

    def parse_request(self) -> bool:
        """A web page can point its own name at this machine, but cannot hide that name, nor its origin."""
        if not super().parse_request():
            return False
        port = "" if self.server.port == 80 else f":{self.server.port}"
        host = self.headers.get("Host", "").lower().removesuffix("" if port else ":80")
        origin = self.headers.get("Origin", f"http://{host}").lower()
        if host in (f"{_LOOPBACK}{port}", f"localhost{port}") and origin == f"http://{host}":
            return True
        self.send_error(HTTPStatus.FORBIDDEN, explain=f"Open {self.server.url}")
        return False

    def do_GET(self) -> None:
        self.send_asset(self.path.partition("?")[0].removeprefix("/") or "index.html")

    def send_asset(self, name: str) -> None:
        if name in assets.names():
            self.send(assets.read(name), assets.TYPES[PurePosixPath(name).suffix])
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def send(self, body: bytes, kind: str, cache: str = "no-store") -> None:
        self.begin({"Content-Type": kind, "Content-Length": str(len(body)), "Cache-Control": cache})
        self.wfile.write(body)

    def begin(self, headers: dict[str, str]) -> None:
        self.send_response(HTTPStatus.OK)
        for name, value in (_HEADERS | headers).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The page asks several times a second, which would bury the terminal."""


class Server(PageServer):
    def __init__(self, port: int) -> None:
        self.app = App()
        super().__init__(port, _Handler)

    def server_close(self) -> None:
        """Python must not end, and close PDFium, in the middle of a picture."""
        super().server_close()
        idle = self.lock.acquire(timeout=_LAST_SECONDS)
        self.app.desk.close()
        if idle:
            self.lock.release()


class _Handler(PageHandler):
    server: Server
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        """Lines of `[stage, done, total]`, and then the reply. To cancel, the page hangs up."""
        length = self.headers.get("Content-Length", "")
        if self.path != "/call":
            self.send_error(HTTPStatus.NOT_FOUND)
        elif self.headers.get_content_type() != "application/json" or not length.isdecimal():
            self.send_error(HTTPStatus.BAD_REQUEST)
        elif int(length) > _LONGEST_REQUEST:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            request = self.rfile.read(int(length)).decode(errors="replace")
            self.begin({"Content-Type": "application/x-ndjson", "Cache-Control": "no-store"})
            with self.server.lock:
                reply = self.server.app.answer_page(request, self._tell)
            self.wfile.write(reply.encode())

    def _tell(self, stage: str, done: int, total: int) -> None:
        try:
            self.wfile.write(json.dumps([stage, done, total]).encode() + b"\n")
        except OSError:
            raise Unwanted from None
