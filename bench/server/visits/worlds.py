"""Visits with `n` of the thing in their name: to a shared world."""

import json
import socket
import time

from sizes.careers import LEASE, lay_belts
from sizes.samples import MB, padded
from sizes.trial import CAP_SECONDS
from wire import open_unread_stream, request, token_of

from .server import PLAYERS, QUERY, VISITOR, Broken, Reply, Server, Visit, served


def say(server: Server, message: object, name: str = VISITOR) -> Reply:
    return server.ask("POST", "worlds/main/messages", message, token=token_of(name))


def batch(messages: list[object], first: int = 1, answered: int = 0) -> str:
    return json.dumps({"link": "a", "first": first, "answered": answered, "messages": messages})


def worlds(n: int) -> Visit:
    return Visit([f"--world=w{i}" for i in range(n - 1)],
                 lambda server: server.ask("POST", f"worlds/w{n - 2}/messages", QUERY))


@served()
def players(server: Server, n: int) -> None:
    for name in PLAYERS[:n - 1]:  # and the bystander
        say(server, QUERY, name)


@served()
def messages(server: Server, n: int) -> None:
    for _ in range(n):
        say(server, QUERY)


@served()
def message_bytes(server: Server, n: int) -> None:
    say(server, padded(json.dumps(QUERY), n))


@served()
def burst_megabytes(server: Server, n: int) -> None:
    for _ in range(4 * n):
        say(server, padded(json.dumps(QUERY), MB // 4))


@served()
def dear_queries(server: Server, n: int) -> None:
    say(server, LEASE)
    say(server, lay_belts(5000))
    for _ in range(n):
        say(server, {"event": "query.factory.floor", "location": "Mars"})


@served()
def burst_edits(server: Server, n: int) -> None:
    say(server, LEASE)
    for first in range(0, n, 500):
        say(server, lay_belts(500, min(first, 9000)))


@served()
def parts(server: Server, n: int) -> None:
    """Slowly enough for the rates."""
    say(server, LEASE)
    for first in range(0, n, 2500):
        time.sleep(2.6 if 5000 <= first < 10_000 else 1)
        say(server, lay_belts(min(n - first, 2500), first))


@served()
def unanswered(server: Server, n: int) -> None:
    server.ask("POST", "worlds/main/batch", batch([QUERY] * n))


@served()
def requests_waiting(server: Server, n: int) -> None:
    """Each waits for a first message that never comes, and after 3 s is told so."""
    early = request(VISITOR, "POST", "batch", batch([QUERY], first=2).encode())
    say(server, QUERY)
    for _ in range(n - 1):
        server.open(early)
    time.sleep(0.5)  # for it to have read them
    say(server, QUERY)


def read_until(stream: socket.socket, *wanted: bytes) -> bytes:
    heard, deadline = b"", time.monotonic() + CAP_SECONDS
    while not any(text in heard for text in wanted) and (more := stream.recv(4096)):
        heard += more
        if time.monotonic() > deadline:  # heartbeats keep the socket from timing out
            raise Broken(f"a stream never brought {wanted}")
    return heard


def listen(server: Server, name: str) -> None:
    began = time.monotonic()
    heard = read_until(server.open(request(name, "GET", "events")), b"stream.open", b'"error"')
    server.note(None if b"stream.open" in heard else heard.decode(), began)


@served()
def streams(server: Server, n: int) -> None:
    for _ in range(n):
        listen(server, VISITOR)
    trade(server, 1)
    began, last_chunk = time.monotonic(), b"\r\n0\r\n\r\n"
    ended = last_chunk in read_until(server.sockets[0], b'"echo"', last_chunk)
    server.note("the oldest was closed" if ended else None, began)


@served()
def streams_in_all(server: Server, n: int) -> None:
    for i in range(n):
        listen(server, PLAYERS[i // 4 % 900])


def trade(server: Server, count: int) -> None:
    """Each makes one notice. Batches are slowed to the rate allowed, and not refused."""
    orders: list[object] = [
        {"event": "action.user.order", "order": {
            "location": "Earth", "commodity": "Grain", "hold_quantity": 1, "buy": i % 2 == 0}}
        for i in range(count)]
    for done in range(0, count, 100):
        server.ask("POST", "worlds/main/batch", batch(orders[done:done + 100], done + 1, done))


@served()
def unread_notices(server: Server, n: int) -> None:
    say(server, QUERY)
    server.sockets.append(open_unread_stream(server.port, VISITOR))
    trade(server, n)
    began = time.monotonic()
    server.note("dropped" if server.metric("http_streams_dropped_total") else None, began)


@served()
def missed_notices(server: Server, n: int) -> None:
    position = say(server, QUERY).json()["position"]
    trade(server, n)
    resume = request(VISITOR, "GET", "events")[:-2] + f"Last-Event-ID: {position}\r\n\r\n".encode()
    began = time.monotonic()
    heard = read_until(server.open(resume), b"stream.reset", b'"echo"')
    server.note("stream.reset" if b"stream.reset" in heard else None, began)
