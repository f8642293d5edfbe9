"""Sends every player's 32 variants of a design to two servers, and kills the first part-way.

Prints the id of each entry that was accepted. Like the game, it sends again if no answer comes.
"""
import http.client
import itertools
import json
import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor

design_path, doomed, survivor, doomed_pid, *tokens = sys.argv[1:]
answered_by_doomed = itertools.count(1)


def variant(fast_belts):
    with open(design_path) as file:
        design = json.load(file)
    belts = [part for part in design["entities"] if part["type"] == "belt"]
    for bit, belt in enumerate(belts):
        belt["type"] = "fast_belt" if fast_belts >> bit & 1 else "belt"
    return json.dumps({"blueprint": json.dumps(design)})


def post(url, token, body):
    link = http.client.HTTPConnection(url.removeprefix("http://"), timeout=60)
    try:
        link.request("POST", "/api/v1/challenges/first-gears/solutions", body,
                     {"Authorization": f"Bearer {token}"})
        answer = link.getresponse()
        return answer.status, json.load(answer)
    finally:
        link.close()


def send(task):
    number, token = task
    url = doomed if number % 3 else survivor
    while True:
        try:
            status, answer = post(url, token, variant(number))
        except (OSError, http.client.HTTPException):
            assert url == doomed, "the survivor failed"
            url = survivor
            continue
        if status != 429:
            break
        time.sleep(0.05)
    assert status in (200, 201, 202), answer
    if url == doomed and next(answered_by_doomed) == 40:
        os.kill(int(doomed_pid), signal.SIGKILL)
    return answer["id"]


with ThreadPoolExecutor(12) as pool:
    print(*pool.map(send, itertools.product(range(32), tokens)), sep="\n")
