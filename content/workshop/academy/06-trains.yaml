id: trains
title: Trains
difficulty: 4
brief: >
  The iron is in the west. The works is far to the east, past a main line that no belt may cross,
  and needs 240 ore a minute. Large machines are on offer, if you can power them. One thin seam of
  coal feeds both generators, and the town is owed 10 a minute from it.
lesson: >
  A train moves a whole load at once, over cheap track. And power comes first: serve the
  generators with a priority splitter, and let everyone else have what is left.
hints:
  - >-
    Press {floor_trains} for track, again for a station and again for a train. Track joins on all four sides,
    and to the main line too.
  - >-
    Belts fill and empty a station. {floor_edit} sets its item and its number. {floor_edit} on a train sets its
    schedule: load at one number, and unload at the other.
  - >-
    Do lines stop for want of power? Each generator burns 10 coal a minute. Look at how much they
    get.
  - >-
    An even splitter gives the town half of the coal. Press {floor_splitter} twice for a splitter that serves one
    side first, and choose the side with {floor_edit}.

width: 48
height: 14
deposits:
  - {item: iron_ore, x: 0, y: 1, width: 3, height: 6}
  - {item: coal, x: 31, y: 12, width: 1, height: 1}
fixed:
  - {type: chest, x: 47, y: 3}
  - {type: chest, x: 40, y: 12}
  - {type: generator, x: 37, y: 8, recipe: burn_coal}
  - {type: generator, x: 39, y: 10, recipe: burn_coal}
  - {type: splitter, x: 37, y: 10}
  - {type: belt, x: 37, y: 9, dir: north}
  - {type: belt, x: 38, y: 10}
  - {type: belt, x: 36, y: 10}
  - {type: track, x: 20, y: 0}
  - {type: track, x: 20, y: 1}
  - {type: track, x: 20, y: 2}
  - {type: track, x: 20, y: 3}
  - {type: track, x: 20, y: 4}
  - {type: track, x: 20, y: 5}
  - {type: track, x: 20, y: 6}
  - {type: track, x: 20, y: 7}
  - {type: track, x: 20, y: 8}
  - {type: track, x: 20, y: 9}
  - {type: track, x: 20, y: 10}
  - {type: track, x: 20, y: 11}
  - {type: track, x: 20, y: 12}
  - {type: track, x: 20, y: 13}
start:
  - {type: miner, x: 31, y: 12, recipe: coal}
  - {type: splitter, x: 34, y: 12}
  - {type: belt, x: 32, y: 12}
  - {type: belt, x: 33, y: 12}
  - {type: belt, x: 35, y: 12}
  - {type: belt, x: 36, y: 12}
  - {type: belt, x: 37, y: 12}
  - {type: belt, x: 38, y: 12}
  - {type: belt, x: 39, y: 12}
  - {type: belt, x: 34, y: 11, dir: north}
  - {type: belt, x: 34, y: 10}
  - {type: belt, x: 35, y: 10}

parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, miner, drill, smelter,
        furnace, assembler, advanced_assembler, manufactory, track, station, train]
recipes: [iron_plate, gear_wheel, burn_coal]
targets: {gear_wheel: 120, coal: 10}
limits: {cost: 8500}
caps: {power: 5}
par:
  - {name: Generators first, throughput: 130, cost: 6168, footprint: 95, power: 63}
