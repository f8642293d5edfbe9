id: long-haul
title: The Long Haul
difficulty: 3
brief: >
  The ore is here and the customer is a hundred tiles over there. Belts are cheap by the tile and
  draw nothing. A railway costs a fortune before it has moved an inch, and then hardly cares how
  much you send. Where do the lines cross?
hints:
  - >
    Two plain belts cost less than one fast belt, and take twice the room.
  - >
    Give each station an item and a number, join them with track, and put a train on it with a
    stop at each.

targets: {iron_plate: 120}
limits: {cost: 5000, footprint: 220, power: 40}
parts: [belt, fast_belt, splitter, drill, furnace, smelter, kiln, track, station, train]
recipes: [iron_plate]

width: 100
height: 7
deposits:
  - {item: iron_ore, x: 0, y: 1, width: 2, height: 5}
fixed:
  - {type: chest, x: 98, y: 3}
