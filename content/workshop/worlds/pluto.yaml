# Pluto's rule, its vines and the gate. The career has its own copy, in base/worlds/pluto.yaml.

words: [meltwater]

rule:
  - {name: seasons, kind: seasons, machine: vanilla_vine,
     about: Vines flower for only one minute in five.}

commodity:
  - {name: meltwater, type: mineral, mean_price: 8, shape: puddle, color: 8FC8F0, half_made: true}
  - {name: vanilla_pod, type: component, mean_price: 30, shape: flower, color: F4EBB8, half_made: true}
  - {name: dried_vanilla, type: chemical, mean_price: 60, shape: vanilla, color: A992E8}
  - {name: vanilla_essence, type: chemical, mean_price: 80, shape: bottle, color: A992E8}

machine:
  - {name: gate, kind: gate, cost: 20,
     about: "Passes items while the buffer beside it holds more, or fewer, than a number."}
  - {name: vanilla_vine, look: vine, cost: 90, power: 1, length: 3,
     about: "Turns 30 meltwater into 120 pods in its one minute, and then sleeps for four."}
  - {name: drying_rack, look: sieve, cost: 70, power: 2,
     about: Dries 30 pods a minute.}
  - {name: drying_loft, look: barn, cost: 380, power: 3, length: 2, batch: 4, runs: drying_rack,
     about: Does the work of 4 drying racks.}
  - {name: essence_still, look: still, cost: 140, power: 3, length: 2, width: 2,
     about: "Makes 40 vanilla essence a minute, and drips meltwater on the same belt."}
  - {name: essence_tower, look: silo, cost: 760, power: 5, length: 2, width: 2, batch: 4, runs: essence_still,
     about: Does the work of 4 essence stills.}

recipe:
  - {name: meltwater, machine: miner, rule: seasons, seconds: 2, outputs: {meltwater: 1}}
  - {name: vanilla_pod, machine: vanilla_vine, rule: seasons, seconds: 2,
     inputs: {meltwater: 1}, outputs: {vanilla_pod: 4}}
  - {name: dried_vanilla, machine: drying_rack, rule: seasons, seconds: 2,
     inputs: {vanilla_pod: 1}, outputs: {dried_vanilla: 1}}
  - {name: vanilla_essence, machine: essence_still, rule: seasons, seconds: 12,
     inputs: {vanilla_pod: 8}, outputs: {vanilla_essence: 8, meltwater: 1}}
