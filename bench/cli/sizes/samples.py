"""Inputs of any size: each function makes a trial that has `n` of the thing in its name."""

import base64
import json
import zlib
from pathlib import Path
from typing import Callable, Iterable

from .trial import Trial

Sample = Callable[[int], Trial]
Entity = dict[str, object]

MB = 1 << 20
HASH = '{"event":"query.world.hash"}'


def word(number: int) -> str:
    return "Z" + "".join("abcdefghij"[int(digit)] for digit in str(number))


def rows(section: str, entries: Iterable[str]) -> str:
    return f"{section}:\n" + "".join(f"  - {{{entry}}}\n" for entry in entries)


def padded(text: str, size: int, filler: str = " ") -> str:
    return text + filler * (size - len(text))


def comment(size: int) -> str:
    return (("#" * 79 + "\n") * (size // 80 + 1))[:size]


# Packs, each loaded into a new world.


def packed(*texts: str) -> Trial:
    files = {f"pack/{i:04}.yaml": text for i, text in enumerate(texts)}
    return Trial("script --seed 1 --pack pack", {**files, "-": HASH})


def pack_file_bytes(n: int) -> Trial:
    head = "career: {cash: 1}\n"
    return packed(head + comment(n - len(head)))


def pack_bytes(n: int) -> Trial:
    return packed(*["career: {cash: 1}\n" + comment(n // 4 - 18)] * 4)


def pack_files(n: int) -> Trial:
    return packed(*(rows("event", [f"msg: {word(i)}, commodity_name: Grain, adjustment: 1, "
                                   "affects: [{}]"]) for i in range(n)))


def packs(n: int) -> Trial:
    files = {f"{i}.yaml": f"career: {{cash: {i}}}\n" for i in range(n)}
    return Trial("script --seed 1 --pack " + " --pack ".join(files), {**files, "-": HASH})


def pack_folders(n: int) -> Trial:
    return Trial("script --seed 1 --pack pack",
                 {"pack/" + "a/" * n + "a.yaml": "career: {cash: 1}\n", "-": HASH})


def pack_nesting(n: int) -> Trial:
    return packed("words: " + "[" * n + "]" * n)


def pack_values(n: int) -> Trial:
    return packed("words: [" + "a," * n + "]")


def pack_alias_levels(n: int) -> Trial:
    levels = (f"k{i + 1}: &a{i + 1} [{f'*a{i},' * 10}]\n" for i in range(n))
    return packed("k0: &a0 [a]\n" + "".join(levels))


def pack_keys(n: int) -> Trial:
    return packed("career: {" + "".join(f"k{i}: 1," for i in range(n)) + "}")


def pack_name(n: int) -> Trial:
    return packed(rows("commodity", [f"name: {'a' * n}, type: crop, mean_price: 9"]))


def pack_name_bytes(n: int) -> Trial:
    name = "茶" * (n // 3) + "a" * (n % 3)
    return packed(rows("commodity", [f"name: {name}, type: crop, mean_price: 9"]))


def pack_anchors(n: int) -> Trial:
    return packed("words: [" + ",".join(f"&a{i} a" for i in range(n)) + "]")


def pack_price(n: int) -> Trial:
    return packed(rows("commodity", [f"name: Tea, type: crop, mean_price: {n}"]))


def last_tier(price: int, scale: int = 1) -> str:
    return rows("tier", [f"name: Last, price: {price}, multiplier: 10000000, energy_max: 99, "
                         f"energy_seconds: 9, trade_scale: {scale}"])


def scaled_price(n: int) -> Trial:
    return packed(last_tier(10 ** 30, n // 10 ** 17),
                  rows("commodity", [f"name: Tea, type: crop, tier: 9, mean_price: {10 ** 17}"]))


def tier_price(n: int) -> Trial:
    return packed(last_tier(n))


def commodities(n: int) -> Trial:
    return packed(rows("commodity", (f"name: {word(i)}, type: crop, mean_price: 9"
                                     for i in range(n))))


def commodity_types(n: int) -> Trial:
    return packed(rows("commodity_type", (f"name: {word(i)}" for i in range(n))))


def systems(n: int) -> Trial:
    return packed(rows("system", (f"name: {word(i)}, location: {{name: {word(i)}x}}"
                                  for i in range(n))))


def in_sol(field: str, entries: Iterable[str]) -> Trial:
    return packed(rows("system", [f"name: Sol, {field}: [{','.join(entries)}]"]))


def bodies(n: int) -> Trial:
    return in_sol("planetoid", (f"{{name: {word(i)}}}" for i in range(n)))


def locations(n: int) -> Trial:
    return in_sol("location", (f"{{name: {word(i)}, place: Earth}}" for i in range(n)))


def banks(n: int) -> Trial:
    return in_sol("financial_institution", (f"{{name: {word(i)}, type: system}}" for i in range(n)))


def plots(n: int) -> Trial:
    plot = "{price: 1, width: 256, height: 256}"
    return in_sol("location", [f"{{name: Vesta, plot: [{','.join([plot] * n)}]}}"])


def plot_side(n: int) -> Trial:
    return plot_of(f"width: {n}, height: {n}")


def plot_of(fields: str) -> Trial:
    return in_sol("location", [f"{{name: Vesta, plot: {{price: 1, {fields}}}}}"])


def drawn_deposits(n: int) -> Trial:
    """No two touch, so each is a rectangle of its own."""
    tiles = ("c." * n).ljust(-(-n // 64) * 128, ".")
    lines = (tiles[at:at + 128] + "\\n" + "." * 128 for at in range(0, len(tiles), 128))
    return plot_of('legend: {c: coal}, ground: "' + "\\n".join(lines) + '"')


def laid_out(count: int, belts: int) -> Trial:
    """A coal line, with spare parts in a square below it. Only the linter reads layouts at once."""
    line: list[Entity] = [{"type": "miner", "x": 0, "y": 0, "recipe": "coal"},
                          {"type": "belt", "x": 1, "y": 0}, {"type": "chest", "x": 2, "y": 0}]
    spare: list[Entity] = [{"type": "belt", "x": i % 70, "y": 2 + i // 70}
                           for i in range(belts)]
    codes = ",".join([share_code(design(line + spare))] * count)
    trial = plot_of("width: 256, height: 256, deposit: {item: coal, x: 0, y: 0}, "
                    f"layouts: [{codes}]")
    return Trial("lint pack", trial.files)


def layouts(n: int) -> Trial:
    return laid_out(n, 0)


def layout_parts(n: int) -> Trial:
    return laid_out(8, n - 3)


def rules_of_a_kind(n: int) -> Trial:
    names = [word(i) for i in range(n)]
    plot = f"{{price: 1, rule: [{','.join(names)}], ground: '=..'}}"
    return packed(rows("rule", (f"name: {name}, kind: domes, about: a" for name in names)),
                  rows("system", [f"name: Sol, location: {{name: Vesta, plot: {plot}}}"]))


def world_rules(n: int) -> Trial:
    return packed(rows("rule", (f"name: {word(i)}, kind: domes, about: a" for i in range(n))))


def foam_tiles(n: int) -> Trial:
    return packed(rows("rule", [f"name: suds, kind: foam, item: coal, tiles: {n}, about: a"]))


def deposits(n: int) -> Trial:
    ores = ",".join(f"{{item: coal, x: {i % 64}, y: {i // 64}}}" for i in range(n))
    return plot_of(f"width: 64, height: 64, deposit: [{ores}]")


def events(n: int) -> Trial:
    return packed(rows("event", (f"msg: {word(i)}, affects: {{commodity_name: Grain, "
                                 "adjustment: 1}" for i in range(n))))


def ships(n: int) -> Trial:
    return packed(rows("ship", (f"type: {word(i)}, mean_price: 9, holdspace: 9" for i in range(n))))


def pirates(n: int) -> Trial:
    return packed(rows("pirate", (f"name: {word(i)}, armor: 1, lasers: 1, loot: 1"
                                  for i in range(n))))


def machines(n: int) -> Trial:
    return packed(rows("machine", (f"name: {word(i)}" for i in range(n))))


def pack_recipes(n: int) -> Trial:
    return packed(rows("recipe", (f"name: {word(i)}, machine: smelter, seconds: 3, "
                                  "inputs: {iron_ore: 1}, outputs: {iron_plate: 1}"
                                  for i in range(n))))


def tiers(n: int) -> Trial:
    return packed(rows("tier", (f"name: {word(i)}, price: {10 ** 17 + i}, multiplier: 10000000, "
                                "energy_max: 99, energy_seconds: 9" for i in range(n))))


def research_of(count: int, levels: int) -> Trial:
    return packed(rows("research", (f"name: {word(i)}, effect: speed, amount: 1, levels: {levels}, "
                                    "cost: {iron_plate: 1}" for i in range(count))))


def research(n: int) -> Trial:
    return research_of(n, 1)


def research_levels(n: int) -> Trial:
    return research_of(1, n)


def goals(n: int) -> Trial:
    return packed(rows("goal", (f"name: {word(i)}, kind: sell_jars, hint: a" for i in range(n))))


def milestones(n: int) -> Trial:
    return packed(rows("milestone", (f"name: {word(i)}, rate: {10 ** 6 + i}" for i in range(n))))


def perks(n: int) -> Trial:
    return packed(rows("perk", (f"name: {word(i)}, tier: 2, suits: risk, gives: {{speed: 1}}"
                                for i in range(n))))


def achievements_of(count: int = 1, conditions: int = 1, goal: int = 1) -> Trial:
    when = ",".join([f"{{measure: jars, at_least: {goal}}}"] * conditions)
    return packed(rows("achievement", (f"name: {word(i)}, about: a, when: [{when}]"
                                       for i in range(count))))


def achievements(n: int) -> Trial:
    return achievements_of(count=n)


def conditions(n: int) -> Trial:
    return achievements_of(conditions=n)


def condition_goal(n: int) -> Trial:
    return achievements_of(goal=n)


def task_steps(n: int) -> Trial:
    return packed(rows("tier", [f"name: Honey Roast, task: [{'{do: a, after: a},' * n}]"]))


def shelf_levels(n: int) -> Trial:
    return packed(f"kitchen: {{shelf_levels: {n}}}")


def shelf_goods(n: int) -> Trial:
    names = [word(i) for i in range(n)]
    return packed(rows("commodity", (f"name: {name}, type: crop, mean_price: 9" for name in names)),
                  f"kitchen: {{shelf_goods: [{','.join(names)}]}}")


def machine_width(n: int) -> Trial:
    return packed(rows("machine", [f"name: press, width: {n}"]))


def recipe_of(inputs: int = 1, outputs: int = 1, count: int = 1) -> Trial:
    names = [word(i) for i in range(inputs + outputs)]
    counted = [f"{name}: {count}" for name in names]
    return packed(rows("commodity", (f"name: {name}, type: crop, mean_price: 9" for name in names)),
                  rows("recipe", [f"name: stew, machine: assembler, seconds: 12, "
                                  f"inputs: {{{','.join(counted[:inputs])}}}, "
                                  f"outputs: {{{','.join(counted[inputs:])}}}"]))


def recipe_inputs(n: int) -> Trial:
    return recipe_of(inputs=n)


def recipe_outputs(n: int) -> Trial:
    return recipe_of(outputs=n)


def recipe_count(n: int) -> Trial:
    return recipe_of(count=n)


def tunnel_capacity(n: int) -> Trial:
    return packed(rows("machine", [f"name: burrow, kind: tunnel_in, capacity: {n}"]))


def buffer_capacity(n: int) -> Trial:
    return packed(rows("machine", [f"name: silo, kind: buffer, capacity: {n}"]))


def event_effects(n: int) -> Trial:
    effects = ",".join(["{commodity_name: Grain}"] * n)
    return packed(rows("event", [f"msg: News, adjustment: 1, affects: [{effects}]"]))


def problems(n: int) -> Trial:
    return Trial("lint a.yaml", {"a.yaml": rows("ship", ["colour: red"] * n)})


def imported(places: int, goods: int) -> Trial:
    system = {"name": "Deneb", "location": [{"name": word(i), "type": "planet"}
                                            for i in range(places)]}
    cargo = [{"name": word(i) + "x", "type": "food", "mean_price": 80} for i in range(goods)]
    text = json.dumps({"system": [system], "cargo": cargo})
    return Trial("import a.yml -o pack", {"a.yml": text})


def imported_entries(n: int) -> Trial:
    return imported(2, n)


def imported_listings(n: int) -> Trial:
    return imported(100, n // 100)


# Puzzles, each checked as a further challenge of the workshop.

WORKSHOP = Path(__file__).parents[3] / "content/workshop"
MINED_AND_MADE = ["iron_ore", "copper_ore", "coal", "stone", "iron_plate", "copper_plate", "brick",
                  "steel", "gear_wheel", "copper_cable"]


def puzzled(**changes: object) -> Trial:
    ores = [{"item": ore, "x": x, "y": 0} for x, ore in enumerate(MINED_AND_MADE[:4])]
    puzzle = {"id": "trial", "title": "Trial", "brief": "Dig.", "targets": {"coal": 1},
              "limits": {"cost": 10 ** 6, "footprint": 60_000, "power": 100}, "deposits": ores,
              "parts": ["belt", "miner", "smelter", "assembler", "chest"],
              "width": 256, "height": 256, **changes}
    files = {f"workshop/{path.relative_to(WORKSHOP)}": path.read_text()
             for path in WORKSHOP.rglob("*.yaml")}
    return Trial("lint workshop", {**files, "workshop/challenges/trial.yaml": json.dumps(puzzle)})


def puzzle_side(n: int) -> Trial:
    return puzzled(width=n, height=n)


def puzzle_parts(n: int) -> Trial:
    return puzzled(fixed=[{"type": "belt", "x": i % 256, "y": 1 + i // 256} for i in range(n)])


def puzzle_targets(n: int) -> Trial:
    goods = MINED_AND_MADE + [word(i) for i in range(n)]
    return puzzled(targets=dict.fromkeys(goods[:n], 1))


def puzzle_hints(n: int) -> Trial:
    return puzzled(hints=["Dig."] * n)


def day_after_2000(n: int) -> Trial:
    return Trial(f"challenges daily-{2000 + n}-12-31", {})


def day_before_2000(n: int) -> Trial:
    return Trial(f"challenges daily-{2000 - n:04}-01-01", {})


def solver_effort(n: int) -> Trial:
    return Trial(f"solve first-gears --effort {n}", {})


# Players' challenges


def made(side: int = 128, ores: int = 1, parts: int = 5, size: int = 0, **words: str) -> Trial:
    spare = [{"type": "belt", "x": i % 128, "y": 4 + i // 128} for i in range(parts - 5)]
    terms = {"width": side, "height": 128, "targets": {"iron_plate": 1}, "parts": ["belt"],
             "limits": {"cost": 10 ** 6, "footprint": 16_384, "power": 100},
             "deposits": [{"item": "coal", "x": i % 128, "y": 100 + i // 128, "width": 1,
                           "height": 1} for i in range(ores)],
             "proof": [{"type": "belt", "x": 1, "y": 0}, {"type": "belt", "x": 3, "y": 0}, *spare]}
    fixed = [{"type": "supply", "x": 0, "y": 0, "item": "iron_ore"},
             {"type": "smelter", "x": 2, "y": 0, "recipe": "iron_plate"},
             {"type": "chest", "x": 4, "y": 0}]
    text = json.dumps({"format": 1, "name": "Trial", "description": "Carry.", **words,
                       "entities": fixed, "terms": terms}, separators=(",", ":"))
    return Trial("challenges code", {"code": share_code(padded(text, size))})


def solver_tiles(n: int) -> Trial:
    return Trial("solve code --effort 300", made(side=n // 128).files)


def custom_bytes(n: int) -> Trial:
    return made(size=n)


def custom_side(n: int) -> Trial:
    return made(side=n)


def custom_deposits(n: int) -> Trial:
    return made(ores=n)


def custom_parts(n: int) -> Trial:
    return made(parts=n)


def custom_title(n: int) -> Trial:
    return made(name="a" * n)


def custom_brief(n: int) -> Trial:
    return made(description="a" * n)


# Designs


def design(entities: Iterable[Entity]) -> str:
    return json.dumps({"format": 1, "entities": list(entities)}, separators=(",", ":"))


def measured(text: str, options: str = "") -> Trial:
    return Trial(f"measure design --json {options}", {"design": text})


def plate_lines(parts: int) -> str:
    kinds = ["miner", *["belt"] * 4, "smelter", *["belt"] * 3, "chest"]
    recipes = {"miner": {"recipe": "iron_ore"}, "smelter": {"recipe": "iron_plate"}}
    across = max(1, int((parts / 200) ** 0.5))
    return design({"type": kinds[i % 10], "x": i // 10 % across * 11 + i % 10,
                   "y": i // 10 // across, **recipes.get(kinds[i % 10], {})} for i in range(parts))


def share_code(text: str) -> str:
    return "SJ1" + base64.b64encode(zlib.compress(text.encode(), 1)).decode()


def design_parts(n: int) -> Trial:
    return measured(plate_lines(n))


def design_bytes(n: int) -> Trial:
    return measured(padded(plate_lines(10), n))


def inflated_bytes(n: int) -> Trial:
    return measured(share_code(padded(plate_lines(10), n)))


def encoded_parts(n: int) -> Trial:
    return Trial("blueprint encode design", {"design": plate_lines(n)})


def coordinate(n: int) -> Trial:
    return measured(design([{"type": "belt", "x": -n, "y": -n}, {"type": "chest", "x": n, "y": n}]))


def track(n: int) -> Trial:
    return measured(design({"type": "track", "x": i % 200, "y": i // 200} for i in range(n)))


def trains(n: int) -> Trial:
    return measured(design({"type": "train", "x": 0, "y": 2 * i} for i in range(n)))


def schedule_stops(n: int) -> Trial:
    stops = [{"station": 1 + i % 2, "action": "load"} for i in range(n)]
    return measured(design([{"type": "train", "x": 0, "y": 0, "schedule": stops}]))


def station_number(n: int) -> Trial:
    return measured(design([{"type": "station", "x": 0, "y": 0, "item": "coal", "station": n}]))


def capped_supplies(n: int) -> Trial:
    names = [word(i) for i in range(n)]
    text = json.dumps({"format": 1, "entities": [], "caps": {"supplies": dict.fromkeys(names, 1)}})
    pack = rows("commodity", (f"name: {name}, type: crop, mean_price: 9" for name in names))
    return Trial("measure design --json --pack a.yaml", {"design": text, "a.yaml": pack})


def measured_seconds(n: int) -> Trial:
    return measured(plate_lines(1000), f"--seconds {n}")


def pictured(kind: str, text: str) -> Trial:
    return Trial(f"blueprint render design -o picture.{kind}", {"design": text})


def png_parts(n: int) -> Trial:
    return pictured("png", plate_lines(n))


def svg_parts(n: int) -> Trial:
    return pictured("svg", plate_lines(n))


def gif_parts(n: int) -> Trial:
    return pictured("gif", plate_lines(n))


def belt_across(tiles: int) -> str:
    return design({"type": "belt", "x": x, "y": 0} for x in range(tiles))


def png_side(n: int) -> Trial:
    return pictured("png", belt_across(n))


def gif_side(n: int) -> Trial:
    return pictured("gif", belt_across(n))


# Recipe files


def solved(book: str) -> Trial:
    return Trial("ratio i0 60 --recipes book --json", {"book": book})


def book_of(recipes: Iterable[str], machine_count: int = 1) -> str:
    return (rows("machine", (f"name: m{i}" for i in range(machine_count))) +
            rows("recipe", (f"name: r{i}, machine: m0, seconds: 2, {recipe}"
                            for i, recipe in enumerate(recipes))))


def chain(length: int) -> Iterable[str]:
    return (f"inputs: {{i{i + 1}: 1}}, outputs: {{i{i}: 1}}" for i in range(length))


def book_bytes(n: int) -> Trial:
    book = book_of(chain(1))
    return solved(book + comment(n - len(book)))


def book_name(n: int) -> Trial:
    return solved(book_of(chain(1)).replace("name: r0", "name: " + "a" * n))


def book_digits(n: int) -> Trial:
    return solved(book_of([f"inputs: {{i1: {'9' * n}}}, outputs: {{i0: 1}}"]))


def book_recipes(n: int) -> Trial:
    return solved(book_of(chain(n)))


def book_machines(n: int) -> Trial:
    return solved(book_of(chain(1), n))


def book_recipe_items(n: int) -> Trial:
    inputs = ",".join(f"i{i}: 1" for i in range(1, n))
    return solved(book_of([f"inputs: {{{inputs}}}, outputs: {{i0: 1}}"]))


def book_items(n: int) -> Trial:
    groups = (range(first, min(first + 50, n)) for first in range(1, n, 50))
    return solved(book_of(f"inputs: {{{','.join(f'i{i}: 1' for i in group)}}}, outputs: {{i0: 1}}"
                          for group in groups))


# Messages


def scripted(messages: Iterable[object], options: str = "") -> Trial:
    lines = (text if isinstance(text, str) else json.dumps(text) for text in messages)
    return Trial(f"script --seed 1 {options}", {"-": "\n".join(lines) + "\n"})


def message_bytes(n: int) -> Trial:
    return scripted([padded(HASH, n)])


def wide_script_bytes(n: int) -> Trial:
    line = padded(HASH, 99_999) + "\n"
    whole, rest = divmod(n // 2 - 1, len(line))
    text = (line * whole + padded(HASH, rest)).encode("utf-16")
    return Trial("script --seed 1", {"-": text + b"\n" * (n % 2)})


def message_nesting(n: int) -> Trial:
    return scripted(["[" * n])


def message_id(n: int) -> Trial:
    return scripted([{"event": "query.world.hash", "id": "a" * n}])


def topics(n: int) -> Trial:
    return scripted({"event": "action.topic.subscribe", "topic": f"t{i}.*"} for i in range(n))


def topic_bytes(n: int) -> Trial:
    return scripted([{"event": "action.topic.subscribe", "topic": "a" * (n - 1) + "*"}])


def login(name: str) -> object:
    return {"event": "action.user.login_attempt", "username": name}


def captains(n: int) -> Trial:
    return scripted(login(word(i)) for i in range(n))


def captain_name(n: int) -> Trial:
    return scripted([login("a" * n)])


def commands(n: int) -> Trial:
    round_of_play = [{"event": "action.kitchen.click"}, {"event": "action.kitchen.sell"},
                     {"event": "action.clock.advance", "seconds": 1}]
    return scripted(round_of_play[i % 3] for i in range(n))


def bot_hours(n: int) -> Trial:
    return Trial(f"bot --strategy kitchen --seed 1 --hours {n} --json", {})


def delay(n: int) -> Trial:
    return Trial(f"--ui terminal --delay {n}", {})
