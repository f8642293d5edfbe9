id: lesson-sideways
title: The Way Back
brief: >
  This tree grew six pods and stopped, because it has run out of cuttings. The potting bench has
  plenty. Take them back to the tree. Belts run only east and west here, and tunnels only north
  and south. Machines obey that too: above and below, they give and take only by tunnel. Drag a
  belt north or south, and it builds the tunnel.
lesson: >
  Every turn takes a tunnel. The splitter serves the bench first, so the loop is fed before the
  chest is. A loop that runs out of cuttings stays stopped until you plant a new tree.
hints:
  - >-
    Look at how the pods reach the quern: into an entrance, out of an exit, and into the side of a
    belt.
  - >-
    A machine gives straight into a tunnel entrance ({floor_tunnel}) that faces away from it. Start
    under the bench, and pass beneath the bottom line.
  - >-
    Run a belt west along the last row, into the side of an entrance that faces north. Point its
    exit at the tree.

rule: sideways
legend: {s: slush}
ground: |
  s........
  .........
  .........
  ........=
  ........=
  .........
fixed:
  - {type: miner, x: 0, y: 0, recipe: slush}
  - {type: belt, x: 1, y: 0}
  - {type: cocoa_tree, x: 2, y: 0, recipe: cocoa_pod}
  - {type: belt, x: 4, y: 0}
  - {type: priority_splitter, x: 5, y: 0}
  - {type: belt, x: 6, y: 0}
  - {type: potting_bench, x: 7, y: 0, recipe: cocoa_cutting}
  - {type: tunnel_in, x: 5, y: 1, dir: south}
  - {type: tunnel_out, x: 5, y: 2, dir: south}
  - {type: belt, x: 5, y: 3}
  - {type: quern, x: 6, y: 3, recipe: cocoa_powder}
  - {type: belt, x: 7, y: 3}
  - {type: chest, x: 8, y: 3}

parts: [belt, tunnel_in, tunnel_out]
targets: {cocoa_powder: 30}
par:
  - {name: Closed loop, throughput: 75/2, cost: 512, footprint: 24, power: 5}
