# Who lies in wait, and how fights go. A location's own `pirates` rating says where.

pirate:
  - {name: Skiff, least_rating: 1, most_rating: 3, armor: 4, cover: 30, lasers: 1, speed: 90, loot: 4000}
  - {name: Cutter, least_rating: 2, most_rating: 5, armor: 8, cover: 40, lasers: 2, speed: 120, loot: 20000}
  - {name: Raider, least_rating: 4, most_rating: 7, armor: 16, cover: 50, lasers: 4, speed: 140, loot: 250000}
  - {name: Hulk, least_rating: 5, most_rating: 10, armor: 44, cover: 90, lasers: 3, speed: 70, loot: 900000}
  - {name: Corsair, least_rating: 7, most_rating: 10, armor: 34, cover: 60, lasers: 10, speed: 160, loot: 8000000}
  - {name: Galleon, least_rating: 9, most_rating: 10, armor: 100, cover: 80, lasers: 20, speed: 110, loot: 60000000}

combat:
  ambush_percent: 4
  least_worth: 5000
  toll_percent: 12
  plunder_percent: 50
  turns: 6
  front_aim: 90
  middle_aim: 65
  rear_aim: 40
  flee_energy: 2
  energy_debt: 4
  stall_seconds: 120
