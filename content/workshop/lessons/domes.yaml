id: lesson-domes
title: Hold Your Breath
difficulty: 1
brief: >
  The mill is in one dome and the pan is in another, with six tiles of nothing at all in between.
  Belts will not go outside. Neither would you. Get the coarse salt across.
lesson: >
  Only tunnels join the domes, and each takes a tile at both ends. On your own plot, a mill keeps up
  with one miner and a pan with two mills. The rest is finding room.
hints:
  - >-
    A tunnel passes under as many as four tiles. Six is too many.
  - >-
    The little dome is in reach of both. Lay a belt through it, and the tunnels are dug for you.

rule: domes
legend: {s: salt_rock}
ground: |
  _...________..._
  s....______....=
  s....______.....
  .....__..__.....
  _...___..___..._
fixed:
  - {type: miner, x: 0, y: 1, recipe: salt_rock}
  - {type: belt, x: 1, y: 1}
  - {type: salt_mill, x: 2, y: 1, recipe: coarse_salt}
  - {type: salt_pan, x: 12, y: 1, recipe: Moon Salt}
  - {type: belt, x: 14, y: 1}
  - {type: chest, x: 15, y: 1}

parts: [belt, tunnel_in, tunnel_out]
recipes: [salt_rock, coarse_salt, Moon Salt]
targets: {Moon Salt: 40}
