# The kitchen, its shelves and its automation.

kitchen:
  clicks_per_second: 20
  price_each: 1
  batch_size: 1
  batch_rate: 1
  price_each_cost: 100
  batch_size_cost: 200
  batch_rate_cost: 300
  max_batch_rate: 10
  price_factor: 4
  third_price_factor: 5
  # A shelf's first level takes a unit every 4 seconds, 15 a minute, and holds ten minutes' worth.
  pantry_capacity: 150
  pantry_seconds: 4
  pantry_factor: 1.25
  pantry_room_per_percent: 25
  shelf_levels: 10
  shelf_growth: 2
  shelf_factor: 1.06
  shelf_goods: [peanut_paste, empty_jar]
  shelves_last: true
  shelf_minutes: 3
  shelf_wait_minutes: 15
  shelf_bought_levels: 2
  shelf_made_minutes: 10
  till_tier: 2
  hands_tier: 3
  buyers_tier: 4
  dispatcher_tier: 5
  buyer_percent: 50
  buyer_payback_seconds: 3600
  boost_seconds: 60
  boost_factor: 2
  boost_energy: 1
