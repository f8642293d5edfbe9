# How a career starts, and the numbers behind markets and flight. docs/packs.md explains each.

career:
  edition: 2
  cash: 0
  home: Earth
  ship: Runabout
  ship_name: Butter Knife
  year_seconds: 3600
  known_ports: [Luna, Mars]
  keeps_deliveries: true

market:
  spread_permille: 30
  impact_permille: 250
  refill_seconds: 600
  step_seconds: 15
  cycle_seconds: 1200
  rating_permille: 30
  distance_permille: 60
  news_seconds: 300
  news_percent: 35
  scrap_permille: 100
  rocket_cents: 50
  elevator_cents: 25
  counter_gravity_cents: 0
  warehouse_space: 500
  cap_percent: 25

travel:
  dock_seconds: 9
  seconds_per_root: 20
  jump_seconds: 20
  seconds_per_fuel: 5
  fuel_price: 4
  tow_factor: 3
  rush_energy: 1
