"""Careers with `n` of the thing in each function's name, for a captain who can pay for anything."""

from .samples import Entity, scripted, word
from .trial import Trial

RICH = """
career: {cash: 1000000000000}
ship: [{type: Tug, supply: 1000}]
location: [{name: Mars, plot: [{price: 1, tier: 1, width: 256, height: 256}]}]
"""
LEASE = {"event": "action.factory.lease", "location": "Mars"}


def played(*messages: object) -> Trial:
    trial = scripted(messages, "--pack rich.yaml")
    return Trial(trial.arguments, {**trial.files, "rich.yaml": RICH})


def buy_ships(count: int) -> Entity:
    return {"event": "action.shipyard.buy", "type": "Tug", "quantity": count}


def split_off(ship: int) -> Entity:
    return {"event": "action.fleet.split", "ships": [ship], "name": word(ship)}


def lay_belts(count: int, first: int = 0) -> Entity:
    return {"event": "action.factory.edit", "location": "Mars",
            "edits": [{"build": {"type": "belt", "x": i % 256, "y": i // 256}}
                      for i in range(first, first + count)]}


def fleets(n: int) -> Trial:
    return played(*(step for ship in range(2, n + 1) for step in (buy_ships(1), split_off(ship))))


def fleet_ships(n: int) -> Trial:
    return played(buy_ships(n - 1))


def fleet_orders(n: int) -> Trial:
    orders = [{"location": ("Earth", "Mars")[i % 2], "action": ("buy", "sell")[i % 2],
               "commodity": "Grain"} for i in range(n)]
    return played(buy_ships(1), split_off(2),
                  {"event": "action.fleet.orders", "fleet": word(2), "orders": orders})


def edits(n: int) -> Trial:
    return played(LEASE, lay_belts(n))


def busy_days(n: int) -> Trial:
    return played(LEASE, lay_belts(10), {"event": "action.clock.advance", "seconds": n * 86400})
