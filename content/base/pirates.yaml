# Who lies in wait, and how fights go. A location's own `pirates` rating says where.

pirate:
  - {name: Skiff, least_rating: 1, most_rating: 3, armor: 4, cover: 30, lasers: 1, speed: 90}
  - {name: Cutter, least_rating: 2, most_rating: 5, armor: 8, cover: 40, lasers: 2, speed: 120}
  - {name: Raider, least_rating: 4, most_rating: 7, armor: 16, cover: 50, lasers: 4, speed: 140}
  - {name: Hulk, least_rating: 5, most_rating: 10, armor: 44, cover: 90, lasers: 3, speed: 70}
  - {name: Corsair, least_rating: 7, most_rating: 10, armor: 34, cover: 60, lasers: 10, speed: 160}
  - {name: Galleon, least_rating: 9, most_rating: 10, armor: 100, cover: 80, lasers: 20, speed: 110}
  # Its armor and lasers are for each point of the rating of the base that it guards.
  - {name: Fort, fort: true, look: saucer, armor: 14, cover: 80, lasers: 2, speed: 10}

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

  # An order, against what the pirates are about to do: percents of the damage of plain fire.
  order_seconds: 60
  charge_broadside_deals: 150
  charge_broadside_takes: 250
  charge_turn_deals: 200
  charge_turn_takes: 120
  charge_scatter_deals: 120
  charge_scatter_takes: 150
  evade_broadside_deals: 60
  evade_broadside_takes: 25
  evade_turn_deals: 60
  evade_turn_takes: 70
  evade_scatter_deals: 40
  evade_scatter_takes: 50
  aim_broadside_deals: 0
  aim_broadside_takes: 150
  aim_turn_deals: 0
  aim_turn_takes: 70
  aim_scatter_deals: 0
  aim_scatter_takes: 50
  aimed_percent: 220

  # Bases. A bounty is multiplied by the base's rating and the player's tier's trade_scale.
  cleared_seconds: 2700
  rebuilt_percent: 50
  storm_energy: 2
  bounty: 1500
  band_percent: 20
