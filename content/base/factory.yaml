# Factory floors: their rules, parts and recipes, and the goods that they make.

factory:
  free_power: 30
  refund_percent: 75
  undo_seconds: 60
  terminal_percent: 150
  warehouse_space: 2000

commodity:
  - {name: iron_ore, type: ore, mean_price: 12, weight: 3, market_depth: 3000, shape: lump, color: 8FA3B8}
  - {name: copper_ore, type: ore, mean_price: 14, weight: 3, market_depth: 3000, shape: nuggets, color: C9774A}
  - {name: coal, type: fuel, mean_price: 15, weight: 2, market_depth: 3000, shape: shard, color: 5B5F6B}
  - {name: iron_plate, type: metal, mean_price: 48, weight: 2, market_depth: 3000, shape: plate, color: C3CEDB}
  - {name: copper_plate, type: metal, mean_price: 52, weight: 2, market_depth: 3000, shape: sheets, color: E8925A}
  - {name: gear_wheel, type: component, mean_price: 175, weight: 2, market_depth: 2000, shape: gear, color: 9FB4C7}
  - {name: copper_cable, type: component, mean_price: 36, market_depth: 4000, shape: coil, color: F0A868}
  - {name: circuit, type: component, mean_price: 320, market_depth: 2000, shape: board, color: 5BC47A}

machine:
  - {name: belt, kind: belt, cost: 4, period_ticks: 60, upgrade: fast_belt,
     about: Carries 60 items a minute.}
  - {name: fast_belt, kind: belt, cost: 12, period_ticks: 30, upgrade: express_belt,
     about: Carries 120 items a minute.}
  - {name: express_belt, kind: belt, cost: 32, period_ticks: 15,
     about: Carries 240 items a minute.}
  - {name: tunnel_in, title: Tunnel entrance, kind: tunnel_in, cost: 20, capacity: 4,
     about: Takes items under as many as 4 tiles to an exit.}
  - {name: tunnel_out, title: Tunnel exit, kind: tunnel_out, cost: 20, capacity: 4,
     about: Brings items up from an entrance behind it.}
  - {name: splitter, kind: splitter, cost: 20,
     about: "Gives to the front, left and right in turn."}
  - {name: priority_splitter, kind: priority_splitter, cost: 16,
     about: "Serves one side first, and can sort out one item."}
  - {name: merger, kind: merger, cost: 20,
     about: "Takes from behind, left and right in turn."}
  - {name: buffer, kind: buffer, cost: 40, capacity: 100,
     about: Queues up to 100 items.}
  - {name: miner, kind: miner, look: drill, cost: 60, power: 1,
     about: Digs 30 a minute of the deposit under it.}
  - {name: smelter, kind: crafter, look: flame, cost: 40, power: 2,
     about: Turns ore into 20 plates a minute.}
  - {name: assembler, kind: crafter, look: gear, cost: 100, power: 2, length: 2, upgrade: advanced_assembler,
     about: Makes 10 crafts a minute.}
  - {name: advanced_assembler, kind: crafter, look: gears, cost: 500, power: 10, length: 2, speed: 3, runs: assembler,
     about: Makes 30 crafts a minute.}
  - {name: supply, kind: supply, cost: 50,
     about: Brings one kind of item from the warehouse.}
  - {name: chest, kind: chest, cost: 50,
     about: Takes any item to the warehouse.}
  - {name: generator, kind: generator, look: bolt, cost: 300, power: 30,
     about: Burns 10 coal a minute to give 30 power.}
  - {name: solar, title: Solar panel, kind: solar, cost: 400, power: 4,
     about: Gives 4 power and asks for nothing.}
  - {name: track, kind: track, cost: 2,
     about: Joins stations.}
  - {name: station, kind: station, cost: 400, power: 2, capacity: 200,
     about: Loads and unloads trains.}
  - {name: train, kind: train, cost: 1000, period_ticks: 6, capacity: 200,
     about: Carries 200 items between the stations on its schedule.}

recipe:
  - {name: iron_ore, machine: miner, seconds: 2, outputs: {iron_ore: 1}}
  - {name: copper_ore, machine: miner, seconds: 2, outputs: {copper_ore: 1}}
  - {name: coal, machine: miner, seconds: 2, outputs: {coal: 1}}
  - {name: iron_plate, machine: smelter, seconds: 3, inputs: {iron_ore: 1}, outputs: {iron_plate: 1}}
  - {name: copper_plate, machine: smelter, seconds: 3, inputs: {copper_ore: 1}, outputs: {copper_plate: 1}}
  - {name: gear_wheel, machine: assembler, seconds: 6, inputs: {iron_plate: 2}, outputs: {gear_wheel: 1}}
  - {name: copper_cable, machine: assembler, seconds: 6, inputs: {copper_plate: 1}, outputs: {copper_cable: 2}}
  - {name: circuit, machine: assembler, seconds: 6, inputs: {iron_plate: 1, copper_cable: 3}, outputs: {circuit: 1}}
  - {name: burn_coal, machine: generator, seconds: 6, inputs: {coal: 1}}
