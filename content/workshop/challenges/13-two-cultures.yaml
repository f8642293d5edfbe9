id: two-cultures
title: Two Cultures
difficulty: 4
brief: >
  Red science and green, from bare rock. Both departments want gears, both want copper, and each
  is sure that the other is getting more. Only whole sets count, so it is no use pleasing one of
  them.
hints:
  - >
    The two together take 100 iron plates and 50 copper plates a minute.
  - >
    A belt that backs up shares for you: once one side is full, the rest goes to the other.

targets: {red_science: 40, green_science: 60}
limits: {cost: 6500, footprint: 130, power: 120}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, drill, smelter, furnace, kiln, assembler, advanced_assembler, treadle]
recipes: [iron_plate, copper_plate, gear_wheel, copper_cable, circuit, red_science, green_science]

width: 18
height: 14
deposits:
  - {item: iron_ore, x: 1, y: 2, width: 3, height: 3}
  - {item: copper_ore, x: 2, y: 10, width: 3, height: 2}
fixed:
  - {type: chest, x: 15, y: 7}
