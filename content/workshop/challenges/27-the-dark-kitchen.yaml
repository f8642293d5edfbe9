id: dark-kitchen
title: The Dark Kitchen
difficulty: 4
brief: >
  The sun is a rumor, the socket runs one drill, and the turbines want the same floor as the
  presses. Every cooler that you add needs power, and all the power needs somewhere to stand.
hints:
  - >
    A miner on methane, belted to a turbine and to nothing else, starts on the free power.
  - >
    One turbine runs three presses and five coolers. Make those coolers count twice.
  - >
    Heat reaches three tiles. In a row of presses, only the neighbors need feel it.

targets: {sugar_lump: 100}
limits: {cost: 3700, footprint: 75, power: 600}
caps: {power: 6}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, drill, sugar_press, cooler, gas_turbine]
recipes: [sugar_lump, burn_methane]

rule: heat
legend: {d: diamond_rain, m: methane}
ground: |
  ##..d..d..##
  ............
  ............
  m..........=
  ............
  ............
  ##..d..d..##
fixed:
  - {type: chest, x: 11, y: 3}
