"""Visits with `n` of the thing in their name: to the HTTP front, and to accounts."""

import select
import socket
import time
from contextlib import closing

from sizes.samples import MB, padded
from wire import token_of

from .server import PLAYERS, VISITOR, Broken, Server, served

HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
PASSWORD = "peanut butter"


@served()
def body_bytes(server: Server, n: int) -> None:
    server.ask("POST", "careers", padded("{}", n))


@served()
def chunked_bytes(server: Server, n: int) -> None:
    body = padded("{}", n).encode()
    server.ask("POST", "careers", (body[at:at + 4096] for at in range(0, n, 4096)))


@served()
def body_nesting(server: Server, n: int) -> None:
    server.ask("POST", "careers", '{"a":' + "[" * (n - 1) + "]" * (n - 1) + "}")


@served()
def address_bytes(server: Server, n: int) -> None:
    server.ask("GET", padded("/api/v1/info?a=", n, "a"))


@served()
def query_values(server: Server, n: int) -> None:
    server.ask("GET", "info?" + "&".join(["a=1"] * n))


@served()
def header_bytes(server: Server, n: int) -> None:
    server.ask("GET", "info", headers={"Padding": "a" * n})


@served()
def header_lines(server: Server, n: int) -> None:
    server.ask("GET", "info", headers={f"a{i}": "1" for i in range(n)})


@served()
def cookies(server: Server, n: int) -> None:
    server.ask("GET", "info", headers={"Cookie": "a=1; " * n})


@served()
def arriving_megabytes(server: Server, n: int) -> None:
    """Each body stops a byte short, until all are on their way."""
    head = (f"POST /api/v1/challenges/first-gears/solutions HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {token_of(VISITOR)}\r\nContent-Length: {MB}\r\n\r\n")
    senders = [server.open((head + padded("{}", MB - 1)).encode()) for _ in range(n)]
    time.sleep(1)  # for it to read what the system holds
    for sender in senders:
        sender.sendall(b" ")
        server.read_from(sender, time.monotonic(), expected=[400])


@served("--limit-local")
def address_rate(server: Server, n: int) -> None:
    for _ in range(n):
        server.ask("GET", "info")


def is_closed(bare: socket.socket, sent: bytes) -> bool:
    try:
        bare.sendall(sent)
        return not bare.recv(4096)
    except ConnectionError:
        return True


@served("--limit-local")
def address_connections(server: Server, n: int) -> None:
    for _ in range(n):
        began = time.monotonic()
        server.note("closed" if is_closed(server.open(), HEALTH) else None, began)


@served()
def connections(server: Server, n: int) -> None:
    """Those that must wait are served once the others have gone."""
    for _ in range(n - 1):
        server.open(HEALTH)
    last, watch = server.open(HEALTH), select.poll()
    watch.register(last, select.POLLIN)
    waits = not watch.poll(3000)
    for other in server.sockets[:-1]:
        other.close()
    began = time.monotonic()
    if server.read_from(last, began).status != 200:
        raise Broken("one that waited was not served")
    server.note("waited" if waits else None, began)


@served("--timeout", "2")
def arrival_seconds(server: Server, n: int) -> None:
    """A header comes each half second, so the connection is never idle."""
    bare = server.open(HEALTH[:-2])
    try:
        for _ in range(2 * n):
            time.sleep(0.5)
            bare.sendall(b"Padding: a\r\n")
    except ConnectionError:
        pass
    began = time.monotonic()
    server.note("closed" if is_closed(bare, b"\r\n") else None, began)


def register(server: Server, name: str, password: str = PASSWORD) -> str:
    reply = server.ask("POST", "accounts", {"username": name, "password": password})
    return str(reply.json().get("token"))


@served("--limit-local")
def registrations(server: Server, n: int) -> None:
    for i in range(n):
        register(server, f"newcomer{i}")


@served()
def password_length(server: Server, n: int) -> None:
    register(server, "newcomer", "a" * n)


def guess(server: Server, name: str, source: int) -> None:
    with closing(server.connect(f"127.0.1.{source}")) as line:
        server.ask("POST", "login", {"username": name, "password": "not the one"}, line=line,
                   expected=[401])


@served("--limit-local")
def wrong_passwords(server: Server, n: int) -> None:
    for _ in range(n):
        guess(server, VISITOR, 1)


@served("--limit-local")
def wrong_for_a_name(server: Server, n: int) -> None:
    for i in range(n):
        guess(server, VISITOR, 1 + i % 200)


@served("--limit-local")
def wrong_from_one_place(server: Server, n: int) -> None:
    for name in PLAYERS[:n]:
        guess(server, name, 1)


@served()
def tokens(server: Server, n: int) -> None:
    first = register(server, "newcomer")
    for _ in range(n - 1):
        server.ask("POST", "login", {"username": "newcomer", "password": PASSWORD})
    server.ask("GET", "me", token=first)


@served("--token-life", "2")
def token_seconds(server: Server, n: int) -> None:
    token = register(server, "newcomer")
    time.sleep(n)
    server.ask("GET", "me", token=token)


@served()
def account_rate(server: Server, n: int) -> None:
    for _ in range(n):
        server.ask("DELETE", f"friends/{PLAYERS[0]}")


@served("--account-rate", "0")
def followed(server: Server, n: int) -> None:
    for name in PLAYERS[:n]:
        server.ask("PUT", f"friends/{name}")
