id: elbow-room
title: Elbow Room
difficulty: 2
brief: >
  Three domes, and the estate agent described each of them as cozy. The salt is in the first and the
  customer is in the last. Everything else goes wherever it can breathe.
hints:
  - >
    One miner keeps one mill busy, and two mills fill a pan.
  - >
    A machine can feed a tunnel entrance, and an exit can feed a machine, with no belt between.
  - >
    Rock is the least bulky thing to move: 3 of it grind into 4.

targets: {Moon Salt: 120}
limits: {cost: 2600, footprint: 50, power: 40}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, drill, salt_mill, ball_mill, salt_pan]
recipes: [salt_rock, coarse_salt, Moon Salt]

rule: domes
legend: {s: salt_rock}
ground: |
  _ss.____________
  ss...___...__...
  s....__....__..=
  _...___....__...
  ________..______
fixed:
  - {type: chest, x: 15, y: 2}
