# Uranus's rule and its loop. The career has its own copy, in base/worlds/uranus.yaml.

words: [quern]

rule:
  - {name: sideways, kind: sideways,
     about: "Belts run only east and west here, and tunnels only north and south."}

commodity:
  - {name: slush, type: mineral, mean_price: 8, shape: slush, color: 4A7FD9, half_made: true}
  - {name: cocoa_cutting, type: component, mean_price: 15, shape: sprig, color: 6FBF5A, half_made: true}
  - {name: cocoa_pod, type: component, mean_price: 30, shape: pod, color: C9773A, half_made: true}
  - {name: cocoa_powder, type: chemical, mean_price: 60, shape: cocoa, color: B9744A}

machine:
  - {name: cocoa_tree, look: sapling, cost: 120, power: 2, length: 2, width: 2,
     about: Grows 45 pods a minute from slush and cuttings. Each new tree comes with two cuttings.}
  - {name: old_cocoa_tree, look: sapling, color: B9744A, cost: 420, power: 3, length: 2, width: 2, batch: 2,
     runs: cocoa_tree, about: Does the work of 2 cocoa trees.}
  - {name: potting_bench, look: planter, cost: 60, power: 1,
     about: "Turns a pod into two cuttings, enough for eight trees."}
  - {name: quern, look: grinder, cost: 50, power: 1,
     about: Grinds 40 pods a minute into cocoa powder.}
  - {name: roller_mill, look: conche, cost: 320, power: 6, length: 2, batch: 4, runs: quern,
     about: Does the work of 4 querns.}

recipe:
  - {name: slush, machine: miner, rule: sideways, seconds: 2, outputs: {slush: 1}}
  - {name: cocoa_pod, machine: cocoa_tree, rule: sideways, seconds: 4, primed: 2,
     inputs: {cocoa_cutting: 1, slush: 1}, outputs: {cocoa_pod: 3}}
  - {name: cocoa_cutting, machine: potting_bench, rule: sideways, seconds: 1,
     inputs: {cocoa_pod: 1}, outputs: {cocoa_cutting: 2}}
  - {name: cocoa_powder, machine: quern, rule: sideways, seconds: 3,
     inputs: {cocoa_pod: 2}, outputs: {cocoa_powder: 2}}
