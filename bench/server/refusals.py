#!/usr/bin/env python3
"""Tries the server's limits in docs/limits.md: within each, just past it, and far past it.

Each trial has a server of its own. Past a limit the refusal must be quick, and have the status and
the words given here. The server must go on answering another player, and stop cleanly. Rates refill
during a trial, so "just past" one leaves a margin.
"""

import resource
import signal
import sys

from sizes.samples import MB
from sizes.table import Limit, exactly, try_all
from visits import entries as e
from visits import front as f
from visits import worlds as w
from visits.server import Sample, Visit, run

REFUSAL_SECONDS = 1
KB = 1024


def refused(sample: Sample, most: int, status: int, far: int = 10) -> Limit[Visit]:
    return exactly(sample, most, rf"^{status} .*\b{most}\b", far)


def rate(sample: Sample, most: int) -> Limit[Visit]:
    return Limit(sample, most, most + most // 4, 10 * most, rf"^429 .*\b{most}\b")


LIMITS = [
    rate(f.address_rate, 6000),
    rate(f.registrations, 60),
    exactly(f.wrong_passwords, 10, "^429 .*wrong passwords"),
    exactly(f.wrong_for_a_name, 100, "^429 .*wrong passwords"),
    exactly(f.wrong_from_one_place, 100, "^429 .*wrong passwords"),
    rate(f.account_rate, 1200),
    Limit(f.token_seconds, 1, 3, 6, "^401 .*expired"),
    Limit(f.arrival_seconds, 1, 3, 20, "closed"),
    exactly(f.address_connections, 256, "closed"),
    Limit(f.connections, 9990, 10_010, 12_000, "waited"),
    refused(f.body_bytes, 16 * KB, 413, far=2000),
    refused(f.chunked_bytes, 16 * KB, 413, far=1000),
    refused(f.body_nesting, 32, 400, far=250),
    refused(f.address_bytes, 4096, 414, far=7),
    refused(f.query_values, 64, 400),
    Limit(f.arriving_megabytes, 255, 258, 2560, "^503 .*bodies"),
    Limit(f.header_bytes, 30 * KB, 33 * KB, MB, "^431 .*(?i:header)"),
    Limit(f.header_lines, 200, 600, 100_000, "^431 .*(?i:header)"),
    Limit(f.cookies, 200, 600, 100_000, "^431 .*(?i:header)"),
    refused(f.password_length, 256, 400, far=60),
    exactly(f.tokens, 100, "^401 .*revoked", far=3),
    refused(f.followed, 500, 422),
    rate(e.solution_rate, 240),
    Limit(e.checking_time, 3, 5, 200, "^429 .*2 seconds of checking"),
    Limit(e.queued_check, None, 250, 5000, "^422 .*1000 ms"),
    refused(e.checks_waiting, 16, 429),
    refused(e.entries, 1000, 409, far=2),
    refused(e.solution_body, MB, 413, far=32),
    exactly(e.solution_inflated, 2 * MB, "^422 .*2 MB", far=50),
    Limit(e.solution_parts, None, 20_001, 45_000, "^422 .*20000"),
    rate(e.old_days, 20),
    refused(e.gallery_designs, 100, 409),
    refused(e.gallery_parts, 10_000, 422, far=4),
    refused(e.gallery_side, 1000, 422, far=9),
    refused(e.gallery_body, 256 * KB, 413, far=128),
    exactly(e.gallery_inflated, 2 * MB, "^422 .*2 MB", far=15),
    refused(e.gallery_name, 60, 422, far=500),
    refused(e.gallery_description, 1000, 422, far=40),
    refused(e.gallery_tags, 8, 422, far=2000),
    refused(e.gallery_tag_length, 24, 422, far=10_000),
    refused(e.search_words, 8, 400, far=6),
    refused(e.search_length, 100, 400, far=40),
    refused(e.careers, 20, 409),
    rate(e.unknown_careers, 20),
    refused(e.upload_bytes, 2 * MB, 413, far=16),
    Limit(e.upload_commands, 20_000, 20_001, 28_000, "^400 .*20000"),
    exactly(w.worlds, 64),
    exactly(w.players, 1000, far=5),
    Limit(w.messages, 600, 1200, 6000, "^429 .*200 messages"),
    refused(w.message_bytes, MB, 413, far=32),
    Limit(w.burst_megabytes, 2, 3, 200, "^429 .*bytes of messages"),
    Limit(w.dear_queries, 5, 100, 500, "^429 .*server's time"),
    Limit(w.burst_edits, 5000, 7000, 50_000, "^200 .*edits a second"),
    refused(w.parts, 10_000, 200, far=2),
    refused(w.unanswered, 128, 400, far=200),
    exactly(w.requests_waiting, 32, "^429 .*requests are waiting", far=30),
    exactly(w.streams, 4, "oldest was closed"),
    exactly(w.streams_in_all, 2000, "(?s) 503 .*streams", far=2),
    Limit(w.unread_notices, 300, 1500, 4000, "dropped"),
    Limit(w.missed_notices, 250, 257, 2560, "stream.reset"),
]

_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no server is left behind
sys.exit(try_all(LIMITS, run, REFUSAL_SECONDS))
