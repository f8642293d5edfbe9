id: cold-shoulder
title: Cold Shoulder
difficulty: 3
brief: >
  Sugar presses are like relatives: they work best a long way apart, or with something cold in
  between. The power is laid on, but you will be shown the bill.
hints:
  - >
    A press with no other within three tiles yields 60% with no coolers, and 100% with two.
  - >
    A cooler between two presses only cancels the heat that they give each other. Two do better.
  - >
    For the power that they draw, bare presses make more than cooled ones. They drink more rain.

targets: {sugar_lump: 96}
limits: {cost: 2600, footprint: 55, power: 600}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, drill, sugar_press, cooler]
recipes: [sugar_lump]

rule: heat
legend: {d: diamond_rain}
ground: |
  ...........
  d.........d
  d.........d
  ....#.#....
  .....=.....
  ....#.#....
  d.........d
  d.........d
  ...........
fixed:
  - {type: chest, x: 5, y: 4}
