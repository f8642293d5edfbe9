id: copying
title: One Good Block
difficulty: 4
optional: true
brief: >
  This block makes 240 red science a minute, from ore to chest, and not one machine in it ever
  rests. The laboratory would like five times as much. You could place 68 more parts one by
  one, but the seams run the whole way along.
lesson: >
  Make one block right, and then copy it. A copy keeps every recipe and setting, and a blueprint
  keeps it for another floor.
hints:
  - >-
    Press {floor_select}, and drag or steer a box round the whole block. Enter copies it.
  - >-
    {floor_paste} puts the copy in your hand. Keep its drills on the seams, and put it down as often as you like.
  - >-
    {B} keeps what is selected as a blueprint, which you can use in the megafactory.

width: 24
height: 13
deposits:
  - {item: iron_ore, x: 0, y: 0, width: 24, height: 1}
  - {item: copper_ore, x: 0, y: 12, width: 24, height: 1}
start:
  - {type: drill, x: 0, y: 0, recipe: iron_ore}
  - {type: fast_belt, x: 0, y: 1, dir: south}
  - {type: furnace, x: 0, y: 2, dir: south, recipe: iron_plate}
  - {type: fast_belt, x: 0, y: 4, dir: south}
  - {type: drill, x: 2, y: 0, recipe: iron_ore}
  - {type: fast_belt, x: 2, y: 1, dir: south}
  - {type: furnace, x: 2, y: 2, dir: south, recipe: iron_plate}
  - {type: fast_belt, x: 2, y: 4, dir: south}
  - {type: manufactory, x: 0, y: 5, recipe: gear_wheel}
  - {type: fast_belt, x: 1, y: 6, dir: south}
  - {type: manufactory, x: 0, y: 7, recipe: red_science}
  - {type: express_belt, x: 0, y: 8, dir: south}
  - {type: chest, x: 0, y: 9}
  - {type: fast_belt, x: 2, y: 8, dir: north}
  - {type: furnace, x: 2, y: 9, dir: north, recipe: copper_plate}
  - {type: fast_belt, x: 2, y: 11, dir: north}
  - {type: drill, x: 2, y: 12, recipe: copper_ore}

parts: [belt, fast_belt, express_belt, drill, furnace, manufactory, chest]
recipes: [iron_plate, copper_plate, gear_wheel, red_science]
targets: {red_science: 1200}
par:
  - {name: Five blocks, throughput: 1200, cost: 37825, footprint: 120, power: 510}
