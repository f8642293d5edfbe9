"""slow_reader.py PORT TOKEN: trades until the server drops a stream that is never read.

A second stream is read all along, and must miss nothing. Prints how much the first was sent.
"""

import http.client
import json
import re
import socket
import sys
import threading

port, token = int(sys.argv[1]), sys.argv[2]
WORLD = "/api/v1/worlds/main"
MOST_BATCHES, BATCH = 100, 100
line = http.client.HTTPConnection("127.0.0.1", port, timeout=60)


def open_stream(buffer_bytes):
    stream = socket.socket()
    stream.settimeout(60)
    stream.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer_bytes)
    stream.connect(("127.0.0.1", port))
    # HTTP/1.0, so that the events come without chunks around them.
    stream.sendall(f"GET {WORLD}/events HTTP/1.0\r\nAuthorization: Bearer {token}\r\n\r\n".encode())
    reader = stream.makefile("rb")
    assert any(b"stream.open" in text for text in reader)
    return reader


def ids_in(reader):
    return (int(text[4:]) for text in reader if text.startswith(b"id: "))


def trade(done):
    """Returns the id of the last notice made."""
    orders = [
        {"location": "Earth", "commodity": "Grain", "hold_quantity": 1, "buy": i % 2 == 0}
        for i in range(BATCH)
    ]
    messages = [{"event": "action.user.order", "order": order} for order in orders]
    body = {"link": "a", "first": done + 1, "answered": done, "messages": messages}
    line.request("POST", f"{WORLD}/batch", json.dumps(body), {"Authorization": f"Bearer {token}"})
    answers = json.load(line.getresponse())["answers"]
    assert all(answer["ok"] for answer in answers), answers
    return answers[-1]["position"]


def metric(name):
    line.request("GET", "/metrics")
    return int(re.search(rf"^\w*{name} (\d+)", line.getresponse().read().decode(), re.M)[1])


def follow(reader, heard, news):
    for number in ids_in(reader):
        with news:
            heard.append(number)
            news.notify()


def main():
    slow, heard, news = open_stream(4096), [], threading.Condition()
    threading.Thread(target=follow, args=(open_stream(1 << 20), heard, news), daemon=True).start()
    for batch in range(MOST_BATCHES):
        last = trade(batch * BATCH)
        with news:
            assert news.wait_for(lambda last=last: heard and heard[-1] >= last, 60)
        if metric("http_streams_dropped_total"):
            break
    assert metric("http_streams_dropped_total") == 1
    assert heard == list(range(heard[0], heard[0] + len(heard))), "the good reader missed some"

    # What the slow one was sent has no gap, and ends with a whole notice, from which it can resume.
    sent = slow.read()
    got = list(ids_in(sent.splitlines()))
    assert sent.endswith(b"\n\n") and got == heard[: len(got)] and got[-1] < last
    print(len(sent))


main()
