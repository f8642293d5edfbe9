id: several-stages
title: Several Stages
difficulty: 3
brief: >
  Circuits take iron plates and copper cable, and each has its own chain. The last owner left a
  gear line, fed by a warehouse that can spare only 20 plates a minute. It keeps stopping, but it
  makes its 10 gears. Everything goes to the one chest.
lesson: >
  Parts joined by belts are one line. When a supply can't be refilled, the whole line waits out
  the shift, even the machines that don't need it. Draw no more than there is, or keep the lines
  apart. In a career you can also mark a supply as optional.
hints:
  - >-
    Work backward from 60 circuits: {C} shows the machines for each step. Tunnels ({floor_tunnel}) let belts
    cross.
  - >-
    Does the whole factory stop and start? Read what the line says it is waiting for.
  - >-
    Everything that belts join to the chest is one line, and a line waits as a whole when one
    supply runs short.
  - >-
    The gear machine tries to draw 60 plates a minute from a supply of 20. What would draw only
    20?

width: 28
height: 19
deposits:
  - {item: iron_ore, x: 1, y: 2, width: 1, height: 1}
  - {item: iron_ore, x: 1, y: 5, width: 1, height: 1}
  - {item: copper_ore, x: 0, y: 8, width: 2, height: 11}
fixed:
  - {type: supply, x: 16, y: 0, item: iron_plate}
  - {type: chest, x: 27, y: 8}
start:
  - {type: belt, x: 17, y: 0}
  - {type: belt, x: 18, y: 0}
  - {type: belt, x: 19, y: 0}
  - {type: advanced_assembler, x: 20, y: 0, recipe: gear_wheel}
  - {type: belt, x: 22, y: 0}
  - {type: belt, x: 23, y: 0}
  - {type: belt, x: 24, y: 0}
  - {type: belt, x: 25, y: 0}
  - {type: belt, x: 26, y: 0}
  - {type: belt, x: 27, y: 0, dir: south}
  - {type: belt, x: 27, y: 1, dir: south}
  - {type: belt, x: 27, y: 2, dir: south}
  - {type: belt, x: 27, y: 3, dir: south}
  - {type: belt, x: 27, y: 4, dir: south}
  - {type: belt, x: 27, y: 5, dir: south}
  - {type: belt, x: 27, y: 6, dir: south}
  - {type: belt, x: 27, y: 7, dir: south}

parts: [belt, fast_belt, tunnel_in, tunnel_out, splitter, priority_splitter, merger, miner,
        smelter, assembler, advanced_assembler]
recipes: [iron_plate, copper_plate, gear_wheel, copper_cable, circuit]
targets: {circuit: 60, gear_wheel: 10}
caps: {supplies: {iron_plate: 20}}
par:
  - {name: No more than there is, throughput: 70, cost: 4520, footprint: 220, power: 78}
