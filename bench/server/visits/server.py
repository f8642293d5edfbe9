"""A server for one trial: on loopback, with a new database, under a cap on memory and time."""

import http.client
import json
import os
import re
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any, Callable, Iterable, Optional

from sizes.careers import RICH
from sizes.trial import CAP_SECONDS, Outcome, impose_caps
from wire import accounts_sql, token_of

HOST = "127.0.0.1"
BYSTANDER_HOST = "127.0.0.2"  # so that limits on the visitor's address spare it
PLAYERS = [f"player{i}" for i in range(5001)]
VISITOR, BYSTANDER = "visitor", "bystander"
QUERY = {"event": "query.user.info"}


class Broken(Exception):
    """The server did what it never should, whatever the limit."""


@dataclass
class Reply:
    status: int
    text: str

    def json(self) -> Any:
        return json.loads(self.text)


class Server:
    def __init__(self, port: int):
        self.port = port
        self.sockets: list[socket.socket] = []
        self.line = self.connect()
        self.refused: Optional[str] = None  # the first time
        self.slowest_answer = self.slowest_refusal = 0.0

    def connect(self, source: str = HOST) -> http.client.HTTPConnection:
        return http.client.HTTPConnection(HOST, self.port, CAP_SECONDS, (source, 0))

    def open(self, sent: bytes = b"") -> socket.socket:
        """A bare connection, which lasts until the trial ends."""
        self.sockets.append(socket.create_connection((HOST, self.port), CAP_SECONDS))
        self.sockets[-1].sendall(sent)
        return self.sockets[-1]

    def note(self, refusal: Optional[str], began: float) -> None:
        took = time.monotonic() - began
        self.slowest_answer = max(self.slowest_answer, took)
        if refusal:
            self.refused = self.refused or refusal
            self.slowest_refusal = max(self.slowest_refusal, took)

    def read(self, response: http.client.HTTPResponse, began: float,
             expected: Iterable[int] = ()) -> Reply:
        reply = Reply(response.status, response.read().decode(errors="replace"))
        refused = reply.status >= 400 or '"ok":false' in reply.text
        self.note(f"{reply.status} {reply.text}" if refused and reply.status not in expected
                  else None, began)
        if reply.status == 429 and not response.getheader("Retry-After"):
            raise Broken(f"no Retry-After with {reply.text}")
        return reply

    def read_from(self, bare: socket.socket, began: float, expected: Iterable[int] = ()) -> Reply:
        with http.client.HTTPResponse(bare) as response:
            response.begin()
            return self.read(response, began, expected)

    def ask(self, method: str, path: str, body: Any = None, *, token: str = token_of(VISITOR),
            expected: Iterable[int] = (), line: Optional[http.client.HTTPConnection] = None,
            headers: Optional[dict[str, str]] = None) -> Reply:
        """A dict is sent as JSON, and an iterator in chunks. What is `expected` is no refusal."""
        line = line or self.line
        body = json.dumps(body, separators=(",", ":")) if isinstance(body, dict) else body
        began = time.monotonic()
        try:
            line.request(method, path if path.startswith("/") else f"/api/v1/{path}", body,
                         {"Authorization": f"Bearer {token}", **(headers or {})})
        except ConnectionError:
            pass  # it may have answered and hung up before all was sent
        return self.read(line.getresponse(), began, expected)

    def metric(self, name: str) -> int:
        found = re.search(rf"^starjar_{name} (\d+)", self.ask("GET", "/metrics").text, re.M)
        assert found, name
        return int(found[1])

    def hang_up(self) -> None:
        self.line.close()
        while self.sockets:
            self.sockets.pop().close()


@dataclass
class Visit:
    flags: list[str]
    play: Callable[[Server], object]


Sample = Callable[[int], Visit]


def served(*flags: str) -> Callable[[Callable[[Server, int], object]], Sample]:
    """Makes a sample of a function that does `n` of something to a server with these options."""
    def decorate(play: Callable[[Server, int], object]) -> Sample:
        @wraps(play)
        def sample(n: int) -> Visit:
            return Visit(list(flags), lambda server: play(server, n))
        return sample
    return decorate


def check_that_it_serves_others(port: int) -> None:
    other = Server(port)
    with closing(other.connect(BYSTANDER_HOST)) as line:
        other.ask("GET", "/healthz", line=line)
        other.ask("GET", "challenges", line=line)
        other.ask("POST", "worlds/main/messages", QUERY, token=token_of(BYSTANDER),
                  line=line)
    if other.refused:
        raise Broken(f"another player got {other.refused}")


def wait_for_port(process: "subprocess.Popen[bytes]", log: Path) -> Optional[int]:
    """From its own log, so that nothing is ever sent to another program. None if it has ended."""
    while process.poll() is None:
        if found := re.search(rf"serving at http://{re.escape(HOST)}:(\d+)\n", log.read_text()):
            return int(found[1])
        time.sleep(0.01)
    return None


def pay_visit(visit: Visit, port: int, folder: Path) -> Server:
    with closing(sqlite3.connect(folder / "server.db", timeout=CAP_SECONDS)) as db, db:
        for statement in accounts_sql([VISITOR, BYSTANDER, *PLAYERS], postgres=False):
            db.execute(statement)
    check_that_it_serves_others(port)
    server = Server(port)
    try:
        visit.play(server)
        check_that_it_serves_others(port)
    finally:
        server.hang_up()
    return server


def run(visit: Visit) -> Outcome:
    """Its seconds are those of the slowest refusal, or if there was none, of the slowest answer."""
    program = Path(sys.argv[1], "starjar").resolve()
    with tempfile.TemporaryDirectory() as name, open(Path(name, "log"), "wb") as log:
        folder = Path(name)
        (folder / "rich.yaml").write_text(RICH)
        process = subprocess.Popen(
            [str(program), "serve", "--listen", f"{HOST}:0", "--db", "server.db",
             "--pack", "rich.yaml", "--trust-local", *visit.flags],
            cwd=folder, stdout=log, stderr=log, preexec_fn=impose_caps,
            env={**os.environ, "XDG_DATA_HOME": name, "XDG_CONFIG_HOME": name})
        try:
            port = wait_for_port(process, folder / "log")
            if port is None:
                return Outcome(process.wait(), 0, 0, "", (folder / "log").read_text())
            server = pay_visit(visit, port, folder)
            peak = Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0]
            process.terminate()
            if process.wait(CAP_SECONDS):
                raise Broken("it did not stop cleanly")
        except (Broken, OSError, http.client.HTTPException, subprocess.TimeoutExpired) as error:
            last_words = (folder / "log").read_text().splitlines()[-1:]
            return Outcome(process.poll() or -1, 0, 0, "", f"{error!r} {last_words}")
        finally:
            process.kill()
            process.wait()
    seconds = server.slowest_refusal if server.refused else server.slowest_answer
    return Outcome(int(bool(server.refused)), seconds, int(peak) / 1024, "", server.refused or "")
