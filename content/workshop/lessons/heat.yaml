id: lesson-heat
title: Keeping Cool
brief: >
  These presses are so hot that most of their sugar comes out as smoke. Cool them until none is
  wasted. There is power for only four coolers, and no sun to make more.
lesson: >
  A press has 40 heat, and 20 more for each press within three tiles. A cooler takes 20 from every
  press that it touches, so one between two presses does the work of two.
hints:
  - >-
    Each press has 60 heat, and a cooler along its edge takes away 20. Corners don't count.
  - >-
    Each press needs three coolers, and there are only four. Which tiles touch both?

rule: heat
legend: {d: diamond_rain}
ground: |
  .........
  .........
  d.......=
  .........
  .........
  .........
  .........
fixed:
  - {type: drill, x: 0, y: 2, recipe: diamond_rain}
  - {type: belt, x: 1, y: 2}
  - {type: belt, x: 2, y: 2}
  - {type: sugar_press, x: 3, y: 1, recipe: sugar_lump}
  - {type: belt, x: 5, y: 2}
  - {type: belt, x: 6, y: 2}
  - {type: belt, x: 7, y: 2}
  - {type: chest, x: 8, y: 2}
  - {type: belt, x: 0, y: 3, dir: south}
  - {type: belt, x: 0, y: 4}
  - {type: belt, x: 1, y: 4}
  - {type: belt, x: 2, y: 4}
  - {type: sugar_press, x: 3, y: 4, recipe: sugar_lump}
  - {type: belt, x: 5, y: 4}
  - {type: belt, x: 6, y: 4}
  - {type: belt, x: 7, y: 4}
  - {type: belt, x: 8, y: 4, dir: north}
  - {type: belt, x: 8, y: 3, dir: north}

caps: {power: 290}
parts: [cooler]
targets: {sugar_lump: 80}
par:
  - {name: Shared, throughput: 80, cost: 1246, footprint: 28, power: 286}
