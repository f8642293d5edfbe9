# Luna's rule and chain. The career has its own copy, in base/worlds/luna.yaml.

rule:
  - {name: domes, kind: domes, about: "The air is kept in the domes, and only tunnels join them."}

commodity:
  - {name: salt_rock, type: mineral, mean_price: 8, shape: boulder, color: C9CCD2, half_made: true}
  - {name: coarse_salt, type: mineral, mean_price: 16, shape: flakes, color: DEDBF5, half_made: true}
  - {name: Moon Salt, type: mineral, mean_price: 38, shape: salt, color: C9C4F2}

machine:
  - {name: salt_mill, look: sieve, cost: 100, power: 3, length: 2, upgrade: ball_mill,
     about: Grinds one miner's rock into 40 coarse salt a minute.}
  - {name: ball_mill, look: mill, color: 8F7BE0, cost: 560, power: 6, length: 2, batch: 3, runs: salt_mill,
     about: Does the work of 3 salt mills in the room of one.}
  - {name: salt_pan, look: pan, cost: 200, power: 6, length: 2, width: 2,
     about: Boils the dust out of coarse salt. Makes 80 Moon Salt a minute.}

recipe:
  - {name: salt_rock, rule: domes, machine: miner, seconds: 2, outputs: {salt_rock: 1}}
  - {name: coarse_salt, rule: domes, machine: salt_mill, seconds: 6, inputs: {salt_rock: 3}, outputs: {coarse_salt: 4}}
  - {name: Moon Salt, rule: domes, machine: salt_pan, seconds: 3, inputs: {coarse_salt: 4}, outputs: {Moon Salt: 4}}
