id: clockwork
title: Clockwork
difficulty: 2
brief: >
  The inspector carries a stopwatch and has no sense of humor. Every miner and every machine must
  work every moment of the day: never starved, never blocked. The target is the easy part.
hints:
  - >
    Count in plates: a miner is 30, a smelter 20 and an assembler 10. What do they all divide?
  - >
    Making more than the target is allowed. So is sending what is left over to the chest.

targets: {copper_cable: 100}
limits: {cost: 4000, footprint: 65, power: 60}
busy: true
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, drill, smelter, furnace, kiln, assembler, advanced_assembler, treadle]
recipes: [copper_plate, copper_cable]

width: 13
height: 9
deposits:
  - {item: copper_ore, x: 0, y: 3, width: 2, height: 3}
fixed:
  - {type: chest, x: 10, y: 4}
