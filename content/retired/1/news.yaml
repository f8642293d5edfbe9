# Stories that can break at any port, and what they do to its prices.

event:
  - msg: Record harvest. Farmers ask everyone to please take some, and to bring a bigger bag.
    affects:
      - {commodity_type: crop, adjustment: 70, adjustment_type: percent}
  - msg: Blight strikes the greenhouses. The salad is now a rumor.
    affects:
      - {commodity_type: crop, adjustment: 145, adjustment_type: percent}
  - msg: Sourdough craze returns. Thousands adopt a starter and give it a name.
    affects:
      - {commodity_name: Grain, adjustment: 150, adjustment_type: percent}
  - msg: Silo found behind another silo. Nobody had thought to look.
    affects:
      - {commodity_name: Grain, adjustment: -5, adjustment_type: offset}
  - msg: Elephant sanctuary opens. The catering budget was a guess, and a bad one.
    affects:
      - {commodity_name: peanuts, adjustment: 160, adjustment_type: percent}
  - msg: Workers paid in peanuts try to spend them all at once.
    affects:
      - {commodity_name: peanuts, adjustment: 70, adjustment_type: percent}
  - msg: Stranded botanist rescued, and never wants to see a potato again. His crop goes cheap.
    affects:
      - {commodity_name: Potatoes, adjustment: 65, adjustment_type: percent}
  - msg: The night shift has been moved to mornings. Coffee is now kept in the safe.
    affects:
      - {commodity_name: Coffee, adjustment: 165, adjustment_type: percent}
  - msg: Doctors advise taking the news with a pinch of salt. It has been a heavy week for news.
    affects:
      - {commodity_name: Moon Salt, adjustment: 150, adjustment_type: percent}
  - msg: Scientists confirm that the Moon is not made of cheese. Buyers ask what this is, then.
    affects:
      - {commodity_name: Moon Cheese, adjustment: 65, adjustment_type: percent}
  - msg: The bees are on strike. Talks with the queen have broken down.
    affects:
      - {commodity_name: Red Honey, adjustment: 155, adjustment_type: percent}
  - msg: Cooking contest enters its ninth week. The judges still want more flavor.
    affects:
      - {commodity_type: seasoning, adjustment: 130, adjustment_type: percent}
  - msg: Plain food is in fashion. Critics call boiled water brave.
    affects:
      - {commodity_type: seasoning, adjustment: 80, adjustment_type: percent}
      - {commodity_type: delicacy, adjustment: 75, adjustment_type: percent}
  - msg: Ambassador arrives a month early, with four hundred hungry cousins.
    affects:
      - {commodity_type: delicacy, adjustment: 150, adjustment_type: percent}
      - {commodity_type: crop, adjustment: 115, adjustment_type: percent}
  - msg: Comet delivered to the wrong address. Ice is free to anyone with a bucket, or nearly.
    affects:
      - {commodity_name: Water Ice, adjustment: 55, adjustment_type: percent}
  - msg: Soprano holds the high note. The port needs all new windows.
    affects:
      - {commodity_name: glass, adjustment: 170, adjustment_type: percent}
  - msg: Laundry loses one of every pair. Officials call the pattern troubling.
    affects:
      - {commodity_name: Socks, adjustment: 160, adjustment_type: percent}
  - msg: Lost socks found orbiting the port in a faint, warm ring.
    affects:
      - {commodity_name: Socks, adjustment: -22, adjustment_type: offset}
  - msg: Council debate runs for eleven days. Fertilizer has never been so plentiful.
    affects:
      - {commodity_name: Fertilizer, adjustment: 65, adjustment_type: percent}
  - msg: Drains blocked across the port. Plumbers call for something stronger.
    affects:
      - {commodity_name: Acid, adjustment: 45, adjustment_type: offset}
  - msg: Prospector trips over the richest seam in years, and sues it.
    affects:
      - {commodity_type: ore, adjustment: 70, adjustment_type: percent}
      - {commodity_type: metal, adjustment: 85, adjustment_type: percent}
  - msg: New shipyard lays its first keel, then reads the plans and lays a longer one.
    affects:
      - {commodity_type: metal, adjustment: 135, adjustment_type: percent}
  - msg: Statue of the mayor is to be actual size, says the mayor, who has a high opinion.
    affects:
      - {commodity_name: iron_plate, adjustment: 18, adjustment_type: offset}
      - {commodity_name: copper_plate, adjustment: 18, adjustment_type: offset}
  - msg: Coin collector dies. His heirs need three freighters and a quick sale.
    affects:
      - {commodity_name: Nickel, adjustment: 70, adjustment_type: percent}
      - {commodity_name: Platinum, adjustment: 85, adjustment_type: percent}
  - msg: Someone left the landing lights on all winter. Fuel reserves are low.
    affects:
      - {commodity_type: fuel, adjustment: 140, adjustment_type: percent}
  - msg: Tanker captain misplaces a decimal point and delivers ten times the order.
    affects:
      - {commodity_type: fuel, adjustment: 72, adjustment_type: percent}
  - msg: Balloon festival declared a success, in a very high voice.
    affects:
      - {commodity_name: Helium-3, adjustment: 150, adjustment_type: percent}
  - msg: Eclipse overruns. Solar cell salesmen are lying low.
    affects:
      - {commodity_name: Solar Cells, adjustment: 70, adjustment_type: percent}
  - msg: Space sniffles sweep the port. Do not sneeze in your helmet.
    affects:
      - {commodity_name: Medicine, adjustment: 165, adjustment_type: percent}
  - msg: Chemists find a cheaper way to make nearly everything, while trying to make tea.
    affects:
      - {commodity_type: chemical, adjustment: 75, adjustment_type: percent}
  - msg: The town clock has stopped. So has everything that was waiting for it.
    affects:
      - {commodity_name: gear_wheel, adjustment: 150, adjustment_type: percent}
  - msg: Solar flare wipes every circuit in port. The toasters have forgotten everything.
    affects:
      - {commodity_name: circuit, adjustment: 150, adjustment_type: percent}
      - {commodity_type: low bulk machine, adjustment: 125, adjustment_type: percent}
  - msg: Mice found living in the wiring, and on it.
    affects:
      - {commodity_name: copper_cable, adjustment: 155, adjustment_type: percent}
  - msg: Factory clearance sale. Everything must go, and some of it already has, by itself.
    affects:
      - {commodity_type: machinery, adjustment: 78, adjustment_type: percent}
  - msg: Miners hit something hollow, and would like to get to the bottom of it.
    affects:
      - {commodity_name: Drill Rigs, adjustment: 150, adjustment_type: percent}
  - msg: Robot butlers develop a tone. Owners are returning them by the crate.
    affects:
      - {commodity_name: Robot Butlers, adjustment: 68, adjustment_type: percent}
  - msg: Mass wedding planned. The couples will be drawn by lot on the day.
    affects:
      - {commodity_name: Wedding Rings, adjustment: 145, adjustment_type: percent}
      - {commodity_type: delicacy, adjustment: 120, adjustment_type: percent}
  - msg: Tax inspector sighted. Suddenly nobody owns anything nice.
    affects:
      - {commodity_type: luxury, adjustment: 70, adjustment_type: percent}
  - msg: Dentists' convention hands out free samples, with an eye to next year.
    affects:
      - {commodity_name: Ring Brittle, adjustment: 140, adjustment_type: percent}
      - {commodity_name: Diamond Sugar, adjustment: 130, adjustment_type: percent}
  - msg: Port found to be four degrees off level. Everything round is at one end.
    affects:
      - {commodity_name: Gyroscopes, adjustment: 155, adjustment_type: percent}
  - msg: Flat calm forecast. Kite clubs are bidding against the yacht club.
    affects:
      - {commodity_name: Bottled Wind, adjustment: 145, adjustment_type: percent}
  - msg: Everyone remembers their mother's birthday at once.
    affects:
      - {commodity_name: Postcards, adjustment: 160, adjustment_type: percent}
      - {commodity_type: luxury, adjustment: 115, adjustment_type: percent}
  - msg: Crystals learn a second song. It is worse.
    affects:
      - {commodity_name: Singing Crystals, adjustment: 72, adjustment_type: percent}
  - msg: Residents report feeling light. Engineers say it is not a mood.
    affects:
      - {commodity_name: Spare Gravity, adjustment: 145, adjustment_type: percent}
  - msg: Antimatter stock meets matter stock during inventory. Both are now zero.
    affects:
      - {commodity_name: Antimatter, adjustment: 150, adjustment_type: percent}
  - msg: Cold snap. Anyone with cocoa has a great many friends.
    affects:
      - {commodity_name: Sideways Cocoa, adjustment: 140, adjustment_type: percent}
      - {commodity_name: Socks, adjustment: 125, adjustment_type: percent}
