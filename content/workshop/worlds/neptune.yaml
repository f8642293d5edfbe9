# Neptune's rule and its presses. The career has its own copy, in base/worlds/neptune.yaml.

rule:
  - {name: heat, kind: heat, machine: sugar_press,
     about: "There is no sun here, and presses heat each other unless coolers touch them."}

commodity:
  - {name: methane, type: fuel, mean_price: 8, shape: bubbles, color: 7FD6C2, half_made: true}
  - {name: diamond_rain, type: mineral, mean_price: 8, shape: rain, color: 9FB8FF, half_made: true}
  - {name: sugar_lump, type: mineral, mean_price: 60, shape: sugar, color: 9AD8FA}

machine:
  - {name: gas_turbine, kind: generator, look: turbine, cost: 300, power: 400, length: 2, width: 2,
     about: Burns 30 methane a minute to give 400 power.}
  - {name: cooler, kind: cooler, cost: 60, power: 30,
     about: Takes 20 heat from every press that it touches.}
  - {name: sugar_press, look: press, cost: 250, power: 80, length: 2, width: 2,
     about: "Squeezes diamond rain into 40 sugar lumps a minute, if it is kept cool."}

recipe:
  - {name: methane, machine: miner, rule: heat, seconds: 2, outputs: {methane: 1}}
  - {name: burn_methane, machine: gas_turbine, rule: heat, seconds: 6, inputs: {methane: 3}}
  - {name: diamond_rain, machine: miner, rule: heat, seconds: 2, outputs: {diamond_rain: 1}}
  - {name: sugar_lump, machine: sugar_press, rule: heat, seconds: 3,
     inputs: {diamond_rain: 2}, outputs: {sugar_lump: 2}}
