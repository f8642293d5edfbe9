# How each ingredient is made, from a deposit that only its own world has. The first machine of a
# chain is slow and hungry, so a plot's ground and power limit the shelf. A larger one opens three
# tiers later. Machines' costs are multiplied by their tier's factory_scale in ladder.yaml.

words: [frother]

commodity:
  - {name: salt_rock, type: mineral, mean_price: 8, weight: 3, shape: lump, color: C9CCD2}
  - {name: red_clover, type: crop, tier: 2, mean_price: 8, shape: flower, color: E0607A}
  - {name: honeycomb, type: crop, tier: 2, mean_price: 30, shape: honeycomb, color: F2B632}
  - {name: storm_cloud, type: fuel, tier: 3, mean_price: 8, shape: swirl, color: C8553D}
  - {name: storm_cream, type: seasoning, tier: 3, mean_price: 30, shape: drop, color: FBE9D7}
  - {name: ring_ice, type: mineral, tier: 4, mean_price: 8, weight: 3, shape: cube, color: E8DDB8}
  - {name: ring_chips, type: mineral, tier: 4, mean_price: 30, shape: heap, color: D9C48A}

machine:
  - {name: salt_pan, look: vat, cost: 250, power: 6, length: 3,
     about: Boils salt rock down to 10 Moon Salt a minute.}
  - {name: salt_works, look: towers, tier: 4, cost: 8, power: 12, length: 3, batch: 2, runs: salt_pan,
     about: Does the work of 2 salt pans.}

  - {name: hive, look: greenhouse, tier: 2, cost: 8, power: 6, length: 2,
     about: Turns red clover into 10 honeycombs a minute.}
  - {name: honey_spinner, look: turbine, tier: 2, cost: 15, power: 6,
     about: Spins 60 Red Honey a minute out of honeycombs.}
  - {name: tower_hive, look: towers, tier: 5, cost: 8, power: 12, length: 2, batch: 2, runs: hive,
     about: Does the work of 2 hives.}

  - {name: condenser, look: tower, tier: 3, cost: 8, power: 8, length: 2,
     about: Wrings 10 storm cream a minute out of clouds.}
  - {name: frother, look: whisk, tier: 3, cost: 15, power: 8,
     about: Beats storm cream into 60 Storm Foam a minute.}
  - {name: cloud_mangle, look: towers, tier: 6, cost: 8, power: 16, length: 2, batch: 2, runs: condenser,
     about: Does the work of 2 condensers.}

  - {name: ice_crusher, look: grinder, tier: 4, cost: 8, power: 12, length: 2,
     about: Breaks ring ice into 10 ring chips a minute.}
  - {name: candy_oven, look: kiln, tier: 4, cost: 15, power: 12,
     about: Bakes ring chips into 60 Ring Brittle a minute.}
  - {name: stamp_mill, look: press, tier: 7, cost: 8, power: 24, length: 2, batch: 2, runs: ice_crusher,
     about: Does the work of 2 ice crushers.}

recipe:
  - {name: salt_rock, machine: miner, seconds: 2, outputs: {salt_rock: 1}}
  - {name: Moon Salt, machine: salt_pan, seconds: 6, inputs: {salt_rock: 1}, outputs: {Moon Salt: 1}}

  - {name: red_clover, machine: miner, seconds: 2, outputs: {red_clover: 1}}
  - {name: honeycomb, machine: hive, seconds: 6, inputs: {red_clover: 1}, outputs: {honeycomb: 1}}
  - {name: Red Honey, machine: honey_spinner, seconds: 1, inputs: {honeycomb: 1}, outputs: {Red Honey: 1}}

  - {name: storm_cloud, machine: miner, seconds: 2, outputs: {storm_cloud: 1}}
  - {name: storm_cream, machine: condenser, seconds: 6, inputs: {storm_cloud: 1}, outputs: {storm_cream: 1}}
  - {name: Storm Foam, machine: frother, seconds: 1, inputs: {storm_cream: 1}, outputs: {Storm Foam: 1}}

  - {name: ring_ice, machine: miner, seconds: 2, outputs: {ring_ice: 1}}
  - {name: ring_chips, machine: ice_crusher, seconds: 6, inputs: {ring_ice: 1}, outputs: {ring_chips: 1}}
  - {name: Ring Brittle, machine: candy_oven, seconds: 1, inputs: {ring_chips: 1}, outputs: {Ring Brittle: 1}}
