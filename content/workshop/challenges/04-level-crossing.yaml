id: level-crossing
title: Level Crossing
difficulty: 2
brief: >
  The railway got here first, and cut the yard in four. Iron is in one corner, copper in another
  and the chest in a third. You may go under the line as often as you can afford to.
hints:
  - >
    A tunnel passes under as many as four tiles, and stands on only two.
  - >
    A long tunnel saves room even where there is nothing to cross.

targets: {motor: 20}
limits: {cost: 2100, footprint: 85, power: 35}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        assembler, advanced_assembler, treadle]
recipes: [gear_wheel, copper_cable, motor]

width: 13
height: 11
fixed:
  - {type: supply, x: 2, y: 2, item: iron_plate}
  - {type: supply, x: 10, y: 8, item: copper_plate}
  - {type: chest, x: 10, y: 1}
  - {type: track, x: 6, y: 0}
  - {type: track, x: 6, y: 1}
  - {type: track, x: 6, y: 2}
  - {type: track, x: 6, y: 3}
  - {type: track, x: 6, y: 4}
  - {type: track, x: 6, y: 5}
  - {type: track, x: 6, y: 6}
  - {type: track, x: 6, y: 7}
  - {type: track, x: 6, y: 8}
  - {type: track, x: 6, y: 9}
  - {type: track, x: 6, y: 10}
  - {type: track, x: 0, y: 5}
  - {type: track, x: 1, y: 5}
  - {type: track, x: 2, y: 5}
  - {type: track, x: 3, y: 5}
  - {type: track, x: 4, y: 5}
  - {type: track, x: 5, y: 5}
  - {type: track, x: 7, y: 5}
  - {type: track, x: 8, y: 5}
  - {type: track, x: 9, y: 5}
  - {type: track, x: 10, y: 5}
  - {type: track, x: 11, y: 5}
  - {type: track, x: 12, y: 5}
