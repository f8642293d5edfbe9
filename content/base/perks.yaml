# Three perks for each tier from the second, of which a player keeps one. The next step suggests a
# tier's first. bench/run bot/perks shows what each is worth to each strategy.

perk:
  - {name: Sticky Fingers, tier: 2, suits: kitchen, gives: {click_power: 30},
     about: "Whatever you touch comes away with a lid on it."}
  - {name: Haggler, tier: 2, suits: trade, gives: {profit_bonus: 10},
     about: "You have learned to sigh, and to start for the door."}
  - {name: Slow Cooker, tier: 2, suits: away, gives: {slow_cooking: 150},
     about: "Go out. It tastes better when you aren't looking."}

  - {name: Factory Tours, tier: 3, suits: factories, gives: {price_per_plot: 4, crate_bonus: 15},
     about: "Every tour ends in the gift shop."}
  - {name: Painted Hulls, tier: 3, suits: trade, gives: {price_per_ship: 1, speed: 10},
     about: "EAT MORE, say your ships, in letters a mile high."}
  - {name: Sugar Rush, tier: 3, suits: kitchen, gives: {boost_factor: 2, energy_speed: -25},
     about: "What goes up must have a lie-down."}

  - {name: Top Shelf, tier: 4, suits: factories, gives: {shelf_bonus: 1, first_shelf: -2},
     about: "The good stuff, for those who can reach it."}
  - {name: Danger Money, tier: 4, suits: risk, gives: {danger_pay: 4, toll: 100},
     about: "Rough ports pay well, and the pirates have heard how well."}
  - {name: Night Porter, tier: 4, suits: away, gives: {slow_cooking: 40, hands: 1},
     about: "Nobody has seen him, but the washing-up gets done."}

  - {name: Own Brand, tier: 5, suits: factories, gives: {crate_bonus: 30, delivery: 25},
     about: "The same crate, with your face on it."}
  - {name: Pit Crew, tier: 5, suits: trade, gives: {turnaround: -40, upkeep: 50},
     about: "They have the hatch off before you have landed."}
  - {name: Corner Shop, tier: 5, suits: kitchen, gives: {first_shelf: 7, shelf_bonus: -1},
     about: "A little of everything, and not much of anything."}

  - {name: Wholesale, tier: 6, suits: kitchen, gives: {upgrade_price: -20},
     about: "You only needed one whisk, but they come in hundreds."}
  - {name: Running Light, tier: 6, suits: risk, gives: {speed: 50, profit_bonus: 10, toll: 200},
     about: "Out go the seats, the doors and the thing that was beeping."}
  - {name: Night School, tier: 6, suits: factories, gives: {science_cost: -50, crate_bonus: 25},
     about: "The smelters are taking a course in chemistry."}

  - {name: Large Family, tier: 7, suits: kitchen, gives: {hands: 5},
     about: "Cousins keep arriving, and each has brought an apron."}
  - {name: Smuggler, tier: 7, suits: risk, gives: {profit_bonus: 35, toll: 300},
     about: "Nothing to declare, in very large quantities."}
  - {name: Hibernation, tier: 7, suits: away, gives: {slow_cooking: 60, energy_max: 3},
     about: "On Pluto it is considered good manners."}

  - {name: Jam Session, tier: 8, suits: kitchen, gives: {boost_seconds: 45},
     about: "Nobody wants to be the first to stop."}
  - {name: Grand Tour, tier: 8, suits: trade, gives: {price_per_ship: 1, profit_bonus: 20},
     about: "Two suns, and a jar on every table under them."}
  - {name: Allotments, tier: 8, suits: factories, gives: {price_per_plot: 2, crate_bonus: 40},
     about: "Everything tastes better when you grew it yourself."}
