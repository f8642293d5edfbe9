id: oil
title: Oil and Tar
difficulty: 3
optional: true
brief: >
  The refinery was supposed to give gas, and it does. It also gives tar, on the same belt, and the
  plastic works won't touch the stuff. The road menders would take it gladly, if it ever reached
  the chest.
lesson: >
  A recipe with two products puts both on the same belts, and one item that a machine doesn't want
  stops that belt for good. Sort them with a filter, and always give the by-product somewhere to go.
hints:
  - >-
    Look at the item at the head of the stopped belt. Does the chemical plant want it?
  - >-
    A plain splitter deals without looking. Press {floor_splitter} twice for a priority splitter, which can
    sort.
  - >-
    {floor_edit} on a priority splitter sets its filter and its first side. Send the tar out to one side,
    and belt it round to the chest.

width: 15
height: 7
fixed:
  - {type: supply, x: 0, y: 3, item: crude_oil}
  - {type: belt, x: 1, y: 3}
  - {type: refinery, x: 2, y: 3, recipe: refining}
  - {type: belt, x: 5, y: 3}
  - {type: chest, x: 14, y: 3}
start:
  - {type: belt, x: 6, y: 3}
  - {type: belt, x: 7, y: 3}
  - {type: belt, x: 8, y: 3}
  - {type: belt, x: 9, y: 3}
  - {type: chemical_plant, x: 10, y: 3, recipe: plastic}
  - {type: belt, x: 12, y: 3}
  - {type: belt, x: 13, y: 3}

parts: [belt, splitter, priority_splitter, chemical_plant]
recipes: [refining, plastic]
targets: {plastic: 20, tar: 20}
par:
  - {name: Sorted, throughput: 40, cost: 628, footprint: 21, power: 10}
