"""A Hugging Face Hub on the loopback interface, which fails when it is told to."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

PAGE = b"<!DOCTYPE html><html><body>Please sign in to the network</body></html>"


class Hub(ThreadingHTTPServer):
    def __init__(self, revisions: dict[str, dict[str, bytes]]) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.revisions = revisions
        self.url = f"http://127.0.0.1:{self.server_port}"
        # For each method, what goes wrong with its next requests.
        self.faults: dict[str, list[str]] = {"HEAD": [], "GET": []}
        self.token: str | None = None
        # Where downloads are redirected to, with the path appended.
        self.storage: str | None = None
        # The method, path and Authorization header of each.
        self.requests: list[tuple[str, str, str | None]] = []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def server_close(self) -> None:
        self.closing.set()
        self.shutdown()
        super().server_close()


class Handler(BaseHTTPRequestHandler):
    server: Hub

    def log_message(self, *_: object) -> None:
        pass

    def answer(self, status: int, body: bytes, headers: dict[str, str] | None = None) -> None:
        self.send_response(status)
        for name, value in ({"Content-Length": str(len(body))} | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def do_GET(self) -> None:
        hub, authorization = self.server, self.headers["Authorization"]
        hub.requests.append((self.command, self.path, authorization))
        revision, name = map(unquote, self.path.split("/")[-2:])
        files = hub.revisions.get(revision, {})
        if hub.token and authorization != f"Bearer {hub.token}":
            return self.answer(401, b"")
        if name not in files:
            return self.answer(404, b"")
        content = files[name]
        headers = {
            "ETag": f'"{hashlib.sha256(content).hexdigest()}"',
            "X-Repo-Commit": hashlib.sha1(b"".join(files.values())).hexdigest(),
            "Content-Length": str(len(content)),
        }
        if hub.storage and not self.path.startswith("/stored/stored"):
            location = {"Location": f"{hub.storage}/stored{self.path}", "Content-Length": "0"}
            return self.answer(302, b"", headers | location)
        faults = hub.faults[self.command]
        match faults.pop(0) if faults else None:
            case "busy":
                self.answer(503, PAGE)
            case "page":
                self.answer(200, PAGE)
            case "denied":
                self.answer(403, b'{"error": "the link has expired"}')
            case "cut":
                self.answer(200, content[:1], headers)
            case "stalled":
                self.answer(200, content[:1], headers)
                hub.closing.wait(30)
            case "silent":
                hub.closing.wait(30)
            case _:
                self.answer(200, content, headers)

    do_HEAD = do_GET
