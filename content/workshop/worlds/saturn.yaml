# Saturn's rule and chain. The career has its own copy, without the saw, in base/worlds/saturn.yaml.

rule:
  - {name: islands, kind: islands, about: "Only trains cross between the islands. Mind the gap."}

commodity:
  - {name: ring_ice, type: mineral, mean_price: 8, shape: berg, color: CFE6F5, half_made: true}
  - {name: ring_chips, type: mineral, mean_price: 16, shape: crisps, color: E8CF8A, half_made: true}
  - {name: grit, type: mineral, mean_price: 2, shape: gravel, color: 8A8078, half_made: true}
  - {name: Ring Brittle, type: mineral, mean_price: 40, shape: brittle, color: F5DA6B}

machine:
  - {name: ice_crusher, look: grinder, cost: 150, power: 4, length: 2, width: 2,
     about: Breaks 60 ring ice a minute into 40 chips and 40 grit. Both come out on the same belts.}
  - {name: grit_tumbler, look: tumbler, cost: 80, power: 2, length: 2,
     about: Rolls 40 grit a minute into 20 ring chips.}
  - {name: ice_saw, look: laser, cost: 600, power: 3, length: 2,
     about: "Cuts 60 ring ice a minute into 60 chips, and leaves no grit."}
  - {name: candy_oven, look: oven, cost: 200, power: 5, length: 3, width: 2,
     about: Bakes 60 chips and a pinch of Moon Salt into 80 Ring Brittle a minute. Grit stops it dead.}

recipe:
  - {name: ring_ice, rule: islands, machine: miner, seconds: 2, outputs: {ring_ice: 1}}
  - {name: ring_chips, rule: islands, machine: ice_crusher, seconds: 3,
     inputs: {ring_ice: 3}, outputs: {ring_chips: 2, grit: 2}}
  - {name: tumbled_chips, rule: islands, machine: grit_tumbler, seconds: 3, inputs: {grit: 2}, outputs: {ring_chips: 1}}
  - {name: sawed_chips, rule: islands, machine: ice_saw, seconds: 3, inputs: {ring_ice: 3}, outputs: {ring_chips: 3}}
  - {name: Ring Brittle, rule: islands, machine: candy_oven, seconds: 6,
     inputs: {ring_chips: 6, Moon Salt: 1}, outputs: {Ring Brittle: 8}}
