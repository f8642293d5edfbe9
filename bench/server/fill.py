"""Prints the SQL for 100,000 players, each with a token, a made-up entry and a career."""
import hashlib
import random
import sys
from collections.abc import Callable

PLAYERS = 100_000
BATCH = 1000
kind, version, board = sys.argv[1:]


def blob(text: str) -> str:
    digest = hashlib.blake2b(text.encode(), digest_size=32).hexdigest()
    return f"x'{digest}'" if kind == "sqlite" else f"'\\x{digest}'"


def insert(table: str, row: Callable[[int], str]) -> None:
    for first in range(1, PLAYERS + 1, BATCH):
        rows = ",".join(f"({row(player)})" for player in range(first, first + BATCH))
        print(f"INSERT INTO {table} VALUES {rows};")


def entry(player: int) -> str:
    rate, cost = random.randint(40, 240), random.randint(300, 1000)
    footprint, power = random.randint(9, 30), random.randint(4, 20)
    balanced = 0.4 * rate / 40 + 0.2 * (1000 / cost + 30 / footprint + 20 / power)
    return (f"{player}, {version}, 'first-gears', {blob('layout')}, 1, {random.randint(1, 50)}, "
            f"{rate}, 2, {cost}, {footprint}, {power}, {round(balanced * 1e9)}, 1000000000, "
            f"0, 'Design {player}', '{'x' * 300}'")


random.seed(1)
print("BEGIN;")
insert("accounts (username, display_name, name_key, password, created_at)",
       lambda player: f"'player{player}', 'Player {player}', 'player{player}', 'none', 0")
insert("tokens (account, digest, created_at, expires_at)",
       lambda player: f"{player}, {blob(f'bench_{player}')}, 0, {2**62}")
insert("entries (account, version, challenge, digest, status, votes, throughput, throughput_per,"
       " cost, footprint, power, balanced, balanced_per, created_at, name, code)", entry)
insert("board_players", lambda player: f"{version}, 'first-gears', {player}, {player}")
insert("ranked_careers", lambda player: f"{player}, {player}, 'Captain', '{board}', 0, 0, 0, '', "
       f"'{PLAYERS - player}', 1, NULL, NULL, ''")
insert("ranked_scores", lambda player: f"{player}, 0, {player}, '{board}', '{player:038}', 0")
insert("ranked_players", lambda player: f"{player}, {player}")
print(f"UPDATE ranked_counter SET changed = {PLAYERS};")
print(f"INSERT INTO boards VALUES ({version}, 'first-gears', {PLAYERS}); COMMIT;")
if kind == "postgres":
    print("ANALYZE; CHECKPOINT;")
