# Bramble's rule and its coppers. The career has its own copy, in base/worlds/bramble.yaml.

rule:
  - {name: hedges, kind: hedges,
     about: "Nothing stands on a hedge, and the roots stop tunnels."}

commodity:
  - {name: star_berry, type: component, mean_price: 8, shape: berry, color: B0508F, half_made: true}
  - {name: treacle, type: chemical, mean_price: 30, shape: tin, color: E0A040}
  - {name: berry_jam, type: chemical, mean_price: 60, shape: jam, color: E8508E}

machine:
  - {name: jam_copper, look: kettle, cost: 150, power: 3, length: 2, width: 2,
     about: Boils star berries in treacle for 40 berry jam a minute.}
  - {name: great_copper, look: kettle, color: C2306B, cost: 520, power: 5, length: 3, width: 3, batch: 3,
     runs: jam_copper, about: "Does the work of 3 jam coppers, if you can find a clearing for it."}

recipe:
  - {name: star_berry, machine: miner, rule: hedges, seconds: 2, outputs: {star_berry: 1}}
  - {name: berry_jam, machine: jam_copper, rule: hedges, seconds: 12,
     inputs: {star_berry: 4, treacle: 1}, outputs: {berry_jam: 8}}
