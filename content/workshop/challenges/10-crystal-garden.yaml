id: crystal-garden
title: The Crystal Garden
difficulty: 3
brief: >
  It takes a crystal to grow a crystal, and you have none. The first comes slowly, from bare
  stone. After that one makes three, so long as you don't ship the last of them.
hints:
  - >
    A plant that grows crystals gives to its belts in turn. Lead one of them back into it.
  - >
    One seeding plant can start any number of growers.

targets: {crystal: 70}
limits: {cost: 2600, footprint: 45, power: 35}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, drill, chemical_plant, reactor, still]
recipes: [seed_crystal, grow_crystal]

width: 12
height: 9
deposits:
  - {item: stone, x: 0, y: 2, width: 3, height: 5}
fixed:
  - {type: chest, x: 10, y: 4}
