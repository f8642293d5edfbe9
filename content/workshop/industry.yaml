# Heavy industry and the six sciences. The career has its own copy, in base/science.yaml.
# No recipe here makes a good of basics.yaml, so the plain ratios stay as they are.

words: [manufactory]

commodity:
  - {name: stone, type: mineral, mean_price: 10, weight: 3, shape: slab, color: B8AE9C}
  - {name: crude_oil, type: fuel, mean_price: 18, weight: 2, shape: barrel, color: 6E5A8A}
  - {name: slag, type: mineral, mean_price: 2, weight: 3, shape: cinder, color: 8A6F5E}
  - {name: brick, type: mineral, mean_price: 60, weight: 3, shape: brick, color: C8644B}
  - {name: steel, type: metal, mean_price: 190, weight: 3, shape: beam, color: 7F9CC4}
  - {name: gas, type: fuel, mean_price: 45, shape: cloud, color: BFE8C8}
  - {name: tar, type: fuel, mean_price: 20, weight: 2, shape: blot, color: 7A5C3A}
  - {name: plastic, type: chemical, mean_price: 170, shape: roll, color: F4F0E6}
  - {name: crystal, type: mineral, mean_price: 120, shape: crystal, color: 9BE7F0}
  - {name: battery, type: component, mean_price: 160, shape: battery, color: E8D44D}
  - {name: motor, type: component, mean_price: 420, weight: 2, shape: motor, color: D98C6A}
  - {name: processor, type: component, mean_price: 900, shape: chip, color: 6A8CF0}
  - {name: red_science, type: chemical, mean_price: 200, shape: flask, color: E8554E}
  - {name: green_science, type: chemical, mean_price: 280, shape: vial, color: 58C96B}
  - {name: gray_science, type: chemical, mean_price: 220, shape: beaker, color: A9B0BC}
  - {name: blue_science, type: chemical, mean_price: 420, shape: retort, color: 4FA8F0}
  - {name: purple_science, type: chemical, mean_price: 500, shape: ampoule, color: B073E8}
  - {name: gold_science, type: chemical, mean_price: 620, shape: dish, color: F5C542}

# A large machine saves space and costs more than the small ones that it replaces.
# The furnace and the reactor save power too; the others are hungrier.
machine:
  - {name: refinery, look: tower, cost: 300, power: 6, length: 3,
     about: Splits 60 crude oil a minute into gas and tar.}
  - {name: chemical_plant, look: vat, cost: 160, power: 4, length: 2,
     about: "Makes plastic, batteries and crystals, and cracks tar."}
  - {name: drill, kind: miner, look: rig, cost: 400, power: 6, batch: 4, runs: miner,
     about: Digs 120 a minute of the deposit under it.}
  - {name: furnace, look: furnace, cost: 480, power: 8, length: 2, batch: 6, runs: smelter,
     about: Does the work of 6 smelters.}
  - {name: manufactory, look: arms, cost: 2400, power: 30, length: 3, batch: 12, runs: assembler,
     about: Does the work of 12 assemblers.}
  - {name: refinery_tower, look: towers, cost: 2200, power: 40, length: 4, batch: 6, runs: refinery,
     about: Does the work of 6 refineries.}
  - {name: reactor, look: atom, cost: 1500, power: 20, length: 3, batch: 6, runs: chemical_plant,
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
  - {name: refining, machine: refinery, seconds: 3, inputs: {crude_oil: 3}, outputs: {gas: 2, tar: 1}}
  - {name: flaring, machine: refinery, seconds: 2, inputs: {crude_oil: 2}, outputs: {gas: 1}}
  - {name: cracking, machine: chemical_plant, seconds: 3, inputs: {tar: 1}, outputs: {gas: 1}}
  - {name: plastic, machine: chemical_plant, seconds: 2, inputs: {gas: 2}, outputs: {plastic: 1}}
  - {name: battery, machine: chemical_plant, seconds: 3, inputs: {copper_plate: 1, tar: 1}, outputs: {battery: 1}}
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
