#include "ui/play/help_topics.h"

#include "base/base.h"

const help_topic help_topics[] = {
    {"The idea",
     "You have one jar of peanut butter and a small ship. The aim is the last of eight recipes, "
     "called tiers, each with a chapter of the story.\n"
     "Three trades pay for them. The kitchen makes jars. Ships buy goods where they are cheap and "
     "sell them where they are dear. Factories make crates and science. Each is slow alone, and "
     "they help each other.\n"
     "The line at the bottom always suggests a next step, and {career_next_step} or a click on "
     "Next takes you to it. You are free to ignore it: nothing can be lost for good."},
    {"Tiers",
     "Each tier makes jars worth far more, and opens a farther world: its ingredient, three trade "
     "goods, a plot, a crate with its machine, ships and research. You can fly anywhere at any "
     "time, but what a later tier opens is marked with that tier until you reach it.\n"
     "From the third on, a tier also needs a delivery of earlier tiers' crates to your home "
     "world. They count from the warehouse there, and from your hold when you are docked. One port "
     "sells a few at a time, at a steep price; a factory is much quicker.\n"
     "The new goods are bulkier and far dearer than the old. After each tier, buy its freighter "
     "and give it a new route."},
    {"Crates",
     "A crate takes peanuts, glass and the tier's ingredient, in that tier's own machine. Open "
     "Career ({career_ladder}), then Crafting ({C}).\n"
     "1. {B} puts a ready-made line in your hand, over free ground. {floor_build} builds it.\n"
     "2. Its supplies draw on that world's warehouse. Buy a spare ship, and {U} has it keep the "
     "warehouse stocked. Or buy the inputs yourself, and unload them in the Market "
     "({market_warehouse}).\n"
     "3. Deliver the crates that the next tier needs. Then {S} has another ship sell the rest on a "
     "world that craves them.\n"
     "Later crates take peanut paste and empty jars: choose each row, and {B} builds its line too. "
     "Ready-made lines are plain: one of your own can feed many machines from one supply, and dig "
     "its peanuts and sand. Markets take only so many crates an hour, so sell on more than one "
     "world."},
    {"Science", "Factories make six kinds of science from ore, and no port sells them. Each tier "
                "from the second to the seventh opens one.\n"
                "Research ({career_ladder}, then {R}) turns science into lasting upgrades for the "
                "kitchen, ships and plots. It takes science from any of your warehouses, and no "
                "money. Each level costs twice as much as the last.\n"
                "In Crafting ({C}), Left and Right show how each kind is made, and {B} puts the "
                "line for any row in your hand. A ready-made line stops once 1,000 are in stock: "
                "{floor_edit} on its supplies changes that."},
    {"Warehouses",
     "You have a warehouse on every world, shared by your plots there. Chests fill it and supplies "
     "draw on it. What doesn't fit is sold as scrap, for very little.\n"
     "In the Market ({career_market}), {market_warehouse} moves goods between it and your hold. A "
     "standing order there sells whatever is over an amount that you choose, once a minute.\n"
     "Plots and research add space, and ports sell more ({career_fleet}, then {fleet_port})."},
    {"Power",
     "A plot has a little free power. Solar panels add to it, and so does a generator that a belt "
     "feeds with coal. When power is short, whole lines stop.\n"
     "A line also waits while one of its supplies has nothing to bring. The floor says what it is "
     "waiting for, and {floor_bottleneck} goes to the part that holds the rest back.\n"
     "Making more items a minute unlocks faster belts, construction bots and trains. The Dashboard "
     "({factory_dashboard}) lists those milestones."},
    {"Pirates",
     "Beyond Mars, pirates stop some ships that carry cargo. You may pay a share of its worth, "
     "flee at a cost in energy, or fight. Ships are never lost.\n"
     "Fleets answer by their standing order, which starts as paying. An escort with lasers soon "
     "pays for itself on a rich route: buy one, merge it into the fleet, and set the order to "
     "fight in the Formation ({career_fleet}, then {fleet_formation})."},
    {"Energy",
     "Energy comes back with time, and only buys shortcuts: a boost in the kitchen "
     "({kitchen_boost}), landing at once ({map_rush} on the map), or fleeing pirates.\n"
     "A new tier refills it and raises the maximum. A factory milestone gives a bonus above that."},
    {"Time away",
     "The game saves itself, and runs while it is closed exactly as if you had watched. When you "
     "return it reports what happened.\n"
     "Before a long break, fill the pantry and give your goods a standing order or a fleet. Time "
     "away can't ruin you: fleets leave half of your cash alone, and interest stops at a "
     "ceiling."},
};
const int help_topic_count = COUNT_OF(help_topics);
