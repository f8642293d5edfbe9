# Mars's rule and chain. The career has its own copy, in base/worlds/mars.yaml.

rule:
  - {name: meadows, kind: beds, machine: hive,
     about: "A hive yields by the flower beds that touch it. The bees count."}

commodity:
  - {name: nectar, type: chemical, mean_price: 8, shape: bud, color: E0607A, half_made: true}
  - {name: Red Honey, type: chemical, mean_price: 40, shape: honey, color: F0643F}

machine:
  - {name: hive, kind: miner, look: hive, cost: 80, power: 2, length: 2, width: 2, upgrade: tower_hive,
     about: Gathers 20 nectar a minute with 6 flower beds beside it. With none it gathers 2.}
  - {name: tower_hive, kind: miner, look: apiary, cost: 400, power: 3, length: 2, width: 2, batch: 2, runs: hive,
     about: Two hives with one front door. The upstairs bees are insufferable.}
  - {name: flower_bed, kind: bed, cost: 30,
     about: Adds 15% to the yield of every hive that it touches.}
  - {name: honey_spinner, look: spinner, cost: 200, power: 6, length: 3, width: 2,
     about: Spins nectar into 120 Red Honey a minute.}

recipe:
  - {name: nectar, rule: meadows, machine: hive, seconds: 3, outputs: {nectar: 1}}
  - {name: Red Honey, rule: meadows, machine: honey_spinner, seconds: 1, inputs: {nectar: 2}, outputs: {Red Honey: 2}}
