"""A server on SQLite, by the CPU time that it spends on each request."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

import careless
from rig import BUILD, MARS, ROOT, SIZES, Row, Rows, building, seconds_of
from visits.server import HOST, VISITOR, Server, wait_for_port
from wire import accounts_sql

READS = ["/", "/challenges", "/challenges/first-gears", "/challenges/first-gears/map.png", "/daily",
         "/gallery", "/players/visitor", "/careers", "/worlds", "/worlds/main", "/metrics", "info",
         "me", "friends", "challenges", "challenges/first-gears/leaderboard",
         "challenges/first-gears/histograms", "challenges/first-gears/front", "gallery?q=iron",
         "gallery/tags", "wealth", "runs", "worlds", "worlds/main/board", "entries/1", "/entries/1"]


class Visitor:
    def __init__(self, process: "subprocess.Popen[bytes]", port: int):
        self.process = process
        self.server = Server(port)
        self.answer: Any = None

    def ask(self, name: str, method: str, path: str, body: Any = None, status: int = 0) -> Row:
        before = seconds_of(self.process)
        self.answer = self.server.ask(method, path, body, expected=[status])
        if self.server.refused:
            sys.exit(f"{name} was refused: {self.server.refused}")
        return Row(name, seconds_of(self.process) - before)


def requests(visitor: Visitor) -> Rows:
    account = {"username": "newcomer", "password": "crunchy or smooth"}
    yield visitor.ask("registering", "POST", "accounts", account)
    yield visitor.ask("logging in", "POST", "login", account)
    solutions = "challenges/first-gears/solutions"
    thrifty = (ROOT / "tests/solutions/first-gears/thrifty.json").read_text()
    yield visitor.ask("a solution", "POST", solutions, {"blueprint": thrifty})
    for size in SIZES:
        sent = {"blueprint": Path(f"{size}.txt").read_text()}
        yield visitor.ask(f"the {size} floor as a solution", "POST", solutions, sent, 422)
    sent = {"blueprint": Path("small.txt").read_text()}
    yield visitor.ask("publishing the small floor", "POST", "gallery", sent)
    shared = visitor.answer.json()["id"]
    yield visitor.ask("its page", "GET", f"/d/{shared}")
    yield visitor.ask("its picture", "GET", f"gallery/{shared}/picture.png")
    yield visitor.ask("starting a ranked career", "POST", "careers", {})
    world = "worlds/main/messages"
    for name, message in (("joining", {"event": "query.user.info"}),
                          ("leasing", {"event": "action.factory.lease", **MARS}),
                          ("building 2,000 parts", building(careless.floor(2000))[0]),
                          ("that floor", {"event": "query.factory.floor", **MARS}),
                          ("a click", {"event": "action.kitchen.click"})):
        yield visitor.ask(f"shared world: {name}", "POST", world, json.dumps(message))
    for path in READS:
        yield visitor.ask(f"GET {path}", "GET", path)


def rows() -> Rows:
    with open("log", "wb") as log, subprocess.Popen(
            [BUILD / "starjar", "serve", "--listen", f"{HOST}:0", "--db", "server.db", "--pack",
             "careless.yaml", "--job-threads", "0", "--trust-local"],
            stdout=log, stderr=log) as process:
        try:
            port = wait_for_port(process, Path("log")) or sys.exit(Path("log").read_text())
            yield Row("starting", seconds_of(process))
            with closing(sqlite3.connect("server.db")) as db, db:
                for statement in accounts_sql([VISITOR], postgres=False):
                    db.execute(statement)
            yield from requests(Visitor(process, port))
        finally:
            process.terminate()
