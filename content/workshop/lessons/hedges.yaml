id: lesson-hedges
title: A Gap in the Hedge
brief: >
  The berries and the treacle are on this side of the hedge, and the copper is on that side. There
  is one gap. No tunnel passes under a hedge, and somebody has hidden the shears.
lesson: >
  A gap is wide enough for two: a belt through it, and a tunnel under the belt. In a maze, count
  the ways through before you place the machines.
hints:
  - >-
    Two goods on one belt will jam it, since the copper wants four berries to each treacle.
  - >-
    There are no roots in the gap. Send the treacle under it by tunnel ({floor_tunnel}), starting well
    back, and bring the berries round in front of the entrance.

rule: hedges
legend: {b: star_berry}
ground: |
  b...%......
  ....%......
  =.........=
  ....%......
  ....%......
fixed:
  - {type: miner, x: 0, y: 0, recipe: star_berry}
  - {type: supply, x: 0, y: 2, item: treacle}
  - {type: jam_copper, x: 7, y: 1, recipe: berry_jam}
  - {type: belt, x: 9, y: 2}
  - {type: chest, x: 10, y: 2}

parts: [belt, tunnel_in, tunnel_out]
targets: {berry_jam: 40}
par:
  - {name: Over and under, throughput: 40, cost: 390, footprint: 19, power: 4}
