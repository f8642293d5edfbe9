# Heavy industry, the six sciences and what they buy. The workshop has its own copy of these
# recipes, so nothing here can change a score.

words: [manufactory]

commodity:
  - {name: stone, type: mineral, mean_price: 10, weight: 3, shape: cube, color: B8AE9C}
  - {name: crude_oil, type: fuel, mean_price: 18, weight: 2, shape: barrel, color: 6E5A8A}
  - {name: slag, type: mineral, tier: 4, mean_price: 2, weight: 3, shape: heap, color: 8A6F5E}
  - {name: brick, type: mineral, tier: 4, mean_price: 60, weight: 3, shape: brick, color: C8644B}
  - {name: steel, type: metal, tier: 4, mean_price: 190, weight: 3, shape: beam, color: 7F9CC4}
  - {name: gas, type: fuel, tier: 5, mean_price: 45, shape: cloud, color: BFE8C8}
  - {name: tar, type: fuel, tier: 5, mean_price: 20, weight: 2, shape: drop, color: 7A5C3A}
  - {name: plastic, type: chemical, tier: 5, mean_price: 170, shape: roll, color: F4F0E6}
  - {name: crystal, type: mineral, tier: 7, mean_price: 120, shape: crystal, color: 9BE7F0}
  - {name: battery, type: component, tier: 6, mean_price: 160, shape: battery, color: E8D44D}
  - {name: motor, type: component, tier: 6, mean_price: 420, weight: 2, shape: motor, color: D98C6A}
  - {name: processor, type: component, tier: 7, mean_price: 900, shape: chip, color: 6A8CF0}
  - {name: red_science, type: chemical, tier: 2, mean_price: 200, shape: flask, color: E8554E}
  - {name: green_science, type: chemical, tier: 3, mean_price: 280, shape: vial, color: 58C96B}
  - {name: gray_science, type: chemical, tier: 4, mean_price: 220, shape: beaker, color: A9B0BC}
  - {name: blue_science, type: chemical, tier: 5, mean_price: 420, shape: retort, color: 4FA8F0}
  - {name: purple_science, type: chemical, tier: 6, mean_price: 500, shape: ampoule, color: B073E8}
  - {name: gold_science, type: chemical, tier: 7, mean_price: 620, shape: dish, color: F5C542}

# Their costs are multiplied by their tier's factory_scale in ladder.yaml.
machine:
  - {name: refinery, look: tower, tier: 5, cost: 60, power: 6, length: 3,
     about: Splits 60 crude oil a minute into gas and tar.}
  - {name: chemical_plant, look: vat, tier: 5, cost: 30, power: 4, length: 2,
     about: "Makes plastic, batteries and crystals, and cracks tar."}
  - {name: drill, look: rig, kind: miner, tier: 3, cost: 20, power: 6, batch: 4, runs: miner,
     about: Digs 120 a minute of the deposit under it.}
  - {name: furnace, look: furnace, tier: 4, cost: 40, power: 8, length: 2, batch: 6, runs: smelter,
     about: Does the work of 6 smelters.}
  - {name: manufactory, look: arms, tier: 6, cost: 100, power: 30, length: 3, batch: 12, runs: assembler,
     about: Does the work of 12 assemblers.}
  - {name: refinery_tower, look: towers, tier: 7, cost: 100, power: 40, length: 4, batch: 6, runs: refinery,
     about: Does the work of 6 refineries.}
  - {name: reactor, look: atom, tier: 7, cost: 80, power: 20, length: 3, batch: 6, runs: chemical_plant,
     about: Does the work of 6 chemical plants.}

recipe:
  - {name: stone, machine: miner, seconds: 2, outputs: {stone: 1}}
  - {name: crude_oil, machine: miner, seconds: 2, outputs: {crude_oil: 1}}

  # Steel is slow and clean, or quick and leaves slag.
  - {name: brick, machine: smelter, seconds: 3, inputs: {stone: 2}, outputs: {brick: 1}}
  - {name: steel, machine: smelter, seconds: 6, inputs: {iron_plate: 2}, outputs: {steel: 1}}
  - {name: blast_steel, machine: smelter, seconds: 3, inputs: {iron_ore: 2, coal: 1}, outputs: {steel: 1, slag: 1}}
  - {name: slag_brick, machine: smelter, seconds: 3, inputs: {slag: 2}, outputs: {brick: 1}}

  # Tar stops a refinery unless it is cracked, burned or made into batteries. Flaring wastes it.
  - {name: flaring, machine: refinery, seconds: 2, inputs: {crude_oil: 2}, outputs: {gas: 1}}
  - {name: refining, machine: refinery, seconds: 3, inputs: {crude_oil: 3}, outputs: {gas: 2, tar: 1}}
  - {name: cracking, machine: chemical_plant, seconds: 3, inputs: {tar: 1}, outputs: {gas: 1}}
  - {name: plastic, machine: chemical_plant, seconds: 2, inputs: {gas: 2}, outputs: {plastic: 1}}
  - {name: battery, machine: chemical_plant, seconds: 3, inputs: {copper_plate: 1, gas: 1}, outputs: {battery: 1}}
  - {name: tar_battery, machine: chemical_plant, seconds: 3, inputs: {copper_plate: 1, tar: 1}, outputs: {battery: 2}}
  - {name: burn_tar, machine: generator, seconds: 6, inputs: {tar: 1}}

  # The loop: crystals grow quickly on a crystal, and slowly from nothing.
  - {name: seed_crystal, machine: chemical_plant, seconds: 12, inputs: {stone: 4}, outputs: {crystal: 1}}
  - {name: grow_crystal, machine: chemical_plant, seconds: 3, inputs: {crystal: 1, stone: 2}, outputs: {crystal: 3}}

  - {name: motor, machine: assembler, seconds: 6, inputs: {gear_wheel: 1, copper_cable: 2}, outputs: {motor: 1}}
  - {name: processor, machine: assembler, seconds: 6, inputs: {circuit: 1, crystal: 2}, outputs: {processor: 1}}

  - {name: red_science, machine: assembler, seconds: 6, inputs: {gear_wheel: 1, copper_plate: 1}, outputs: {red_science: 2}}
  - {name: green_science, machine: assembler, seconds: 6, inputs: {circuit: 1, gear_wheel: 1}, outputs: {green_science: 3}}
  - {name: gray_science, machine: assembler, seconds: 6, inputs: {steel: 1, brick: 1}, outputs: {gray_science: 2}}
  - {name: blue_science, machine: assembler, seconds: 6, inputs: {circuit: 1, plastic: 1}, outputs: {blue_science: 2}}
  - {name: purple_science, machine: assembler, seconds: 6, inputs: {motor: 1, battery: 1}, outputs: {purple_science: 2}}
  - {name: gold_science, machine: assembler, seconds: 6, inputs: {processor: 1, plastic: 1}, outputs: {gold_science: 3}}

# Each level costs twice as much as the last.
research:
  - {name: Nicer Labels, tier: 2, effect: jar_price, amount: 5, levels: 8,
     cost: {red_science: 20},
     about: "The same jar, now with a picture of a farm on it."}
  - {name: Tidy Stacking, tier: 2, effect: hold, amount: 5, levels: 8,
     cost: {red_science: 30},
     about: "It turns out that the boxes fit better with the corners lined up."}
  - {name: Extension Cords, tier: 2, effect: power, amount: 20, levels: 8,
     cost: {red_science: 25},
     about: "The socket was behind the sofa all along."}
  - {name: A Second Shelf, tier: 3, effect: pantry, amount: 50, levels: 8,
     cost: {red_science: 30, green_science: 30},
     about: "Above the first one. Nobody had thought to look up."}
  - {name: Racing Stripes, tier: 3, effect: speed, amount: 4, levels: 7,
     cost: {red_science: 20, green_science: 40},
     about: "The engineers are annoyed that it works."}
  - {name: Taller Ladders, tier: 3, effect: warehouse, amount: 1000, levels: 8,
     cost: {green_science: 50},
     about: "Warehouses had a top half."}
  - {name: Lids That Open, tier: 4, effect: jar_price, amount: 5, levels: 8,
     cost: {green_science: 30, gray_science: 30},
     about: "A first for the industry."}
  - {name: Roof Racks, tier: 4, effect: hold, amount: 5, levels: 8,
     cost: {red_science: 40, gray_science: 40},
     about: "Tie it down well: there is no going back for it."}
  - {name: Hamster Wheels, tier: 4, effect: power, amount: 40, levels: 8,
     cost: {gray_science: 50},
     about: "The hamsters have a union, and excellent legs."}
  - {name: A Walk-in Pantry, tier: 5, effect: pantry, amount: 150, levels: 8,
     cost: {green_science: 50, blue_science: 40},
     about: "Later, a drive-in one."}
  - {name: Downhill Orbits, tier: 5, effect: speed, amount: 4, levels: 7,
     cost: {gray_science: 50, blue_science: 50},
     about: "Every route is redrawn to slope the right way."}
  - {name: Basements, tier: 5, effect: warehouse, amount: 2000, levels: 8,
     cost: {blue_science: 60},
     about: "Like a warehouse, but underneath."}
  - {name: No Oil on Top, tier: 6, effect: jar_price, amount: 5, levels: 8,
     cost: {blue_science: 50, purple_science: 50},
     about: "Sixty scientists, and one of them thought of stirring."}
  - {name: Folded Cargo, tier: 6, effect: hold, amount: 5, levels: 8,
     cost: {gray_science: 60, purple_science: 60},
     about: "Along the dotted line, through the fourth dimension."}
  - {name: Bottled Lightning, tier: 6, effect: power, amount: 100, levels: 8,
     cost: {purple_science: 70},
     about: "Do not shake."}
  - {name: A Small Ribbon, tier: 6, effect: jar_price, amount: 5, levels: 8,
     cost: {red_science: 110, gray_science: 70},
     about: "People will pay anything for a small ribbon."}
  - {name: Under the Stairs, tier: 6, effect: warehouse, amount: 1000, levels: 8,
     cost: {green_science: 90, blue_science: 35},
     about: "Once the mop was moved, it went back for miles."}
  - {name: The Last Spoonful, tier: 7, effect: jar_price, amount: 5, levels: 8,
     cost: {purple_science: 60, gold_science: 60},
     about: "A jar with no corners for it to hide in."}
  - {name: Shorter Miles, tier: 7, effect: speed, amount: 5, levels: 7,
     cost: {blue_science: 80, gold_science: 80},
     about: "The Bureau has agreed to look the other way."}
  - {name: Sitting on the Lid, tier: 7, effect: hold, amount: 5, levels: 8,
     cost: {red_science: 130, purple_science: 25},
     about: "It takes the whole crew, but it shuts."}
  - {name: Woolly Socks, tier: 7, effect: power, amount: 100, levels: 8,
     cost: {green_science: 70, gold_science: 25},
     about: "Forty million of them, and one very long carpet."}
  - {name: The Attic, tier: 7, effect: warehouse, amount: 1000, levels: 8,
     cost: {gray_science: 45, blue_science: 25},
     about: "There was a hatch in the ceiling, and a piano."}
  - {name: Cupboard Doors, tier: 7, effect: pantry, amount: 25, levels: 8,
     cost: {red_science: 45, green_science: 55},
     about: "Things can now be piled up against them."}
  - {name: Second Helpings, tier: 8, effect: jar_price, amount: 25, levels: 20,
     cost: {red_science: 500, blue_science: 500, gold_science: 500},
     about: "There is always room."}
  - {name: The Milk Run, tier: 8, effect: speed, amount: 10, levels: 20,
     cost: {green_science: 500, gray_science: 500, purple_science: 500},
     about: "Aunt Marge is waiting."}
