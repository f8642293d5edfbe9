"""What the benchmark's clients share: accounts, and just enough HTTP to be cheap."""

import asyncio
import hashlib
import json
import socket
from typing import Any

Message = dict[str, Any]
WORLD = "/api/v1/worlds/main"


def token_of(name: str) -> str:
    return f"sj_bench_{name}"


def accounts_sql(names: list[str], postgres: bool) -> list[str]:
    """Accounts go straight into the tables, since hashing 500 passwords is not what is measured."""
    accounts, tokens = [], []
    for number, name in enumerate(names, 1):
        digest = hashlib.blake2b(token_of(name).encode(), digest_size=32).hexdigest()
        blob = f"'\\x{digest}'" if postgres else f"X'{digest}'"
        accounts.append(f"('{name}', '{name}', '{name}', '', 0)")
        tokens.append(f"({number}, {blob}, 0, {2**60})")
    return [
        "INSERT INTO accounts (username, display_name, name_key, password, created_at) VALUES "
        + ",".join(accounts),
        "INSERT INTO tokens (account, digest, created_at, expires_at) VALUES " + ",".join(tokens),
    ]


def request(name: str, method: str, route: str, body: bytes = b"") -> bytes:
    return (
        f"{method} {WORLD}/{route} HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {token_of(name)}\r\nContent-Length: {len(body)}\r\n\r\n"
    ).encode() + body


class Line:
    """One player's connection for messages."""

    def __init__(self, name: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter):
        self.name, self.reader, self.writer = name, reader, writer

    @classmethod
    async def open(cls, port: int, name: str) -> "Line":
        return cls(name, *await asyncio.open_connection("127.0.0.1", port))

    async def send(self, event: str, **fields: Any) -> tuple[int, bytes]:
        body = json.dumps({"event": event, **fields}).encode()
        self.writer.write(request(self.name, "POST", "messages", body))
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        size = int(head.split(b"content-length:")[1].split(b"\r")[0])
        return int(head[9:12]), await self.reader.readexactly(size)

    async def must(self, event: str, **fields: Any) -> Message:
        """Waits out the limits on rates, and fails at any other refusal."""
        while True:
            _, body = await self.send(event, **fields)
            answer: Message = json.loads(body)
            if answer["ok"]:
                return answer
            if not answer["error"].startswith("Too fast"):
                raise SystemExit(f"{self.name}: {event}: {answer['error']}")
            await asyncio.sleep(0.2)


class Stream(asyncio.Protocol):
    """Reads a player's events, and counts the notices."""

    notices = 0
    is_open = True

    @classmethod
    async def open(cls, port: int, name: str) -> "Stream":
        transport, stream = await asyncio.get_running_loop().create_connection(
            cls, "127.0.0.1", port
        )
        transport.write(request(name, "GET", "events"))
        return stream

    def data_received(self, data: bytes) -> None:
        self.notices += data.count(b"\ndata: ")

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_open = False


def open_unread_stream(port: int, name: str) -> socket.socket:
    unread = socket.socket()
    unread.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    unread.connect(("127.0.0.1", port))
    unread.sendall(request(name, "GET", "events"))
    return unread


def build(kind: str, x: int, y: int, **settings: Any) -> Message:
    return {"build": {"type": kind, "x": x, "y": y, **settings}}
