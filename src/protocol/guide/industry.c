// Crates and science: building for them, supplying them, and where the results go.
#include "protocol/guide/advisers.h"

#include "world/holdings.h"
#include "world/ladder.h"
#include "world/plots.h"
#include "world/research.h"
#include "world/routes.h"
#include "world/travel.h"

enum { WORTH_A_TRIP = 20 };

static const char crates_detail[] =
    "The Crates page shows what goes into a crate and who buys it. There, B puts a ready-made line "
    "in your hand, U has a spare ship supply it, and S or H has one carry the crates away.";

static bool advise_visit(counsel *self, place_id place) {
    return place != NO_ID && !travel_has_seen(self->game, self->captain, place, NULL) &&
           advise_flight(self, place, "learn its market");
}

static bool advise_machine(counsel *self, recipe_id recipe) {
    const content *data = self->data;
    const machine_def *machine = &data->machines[data->recipes[recipe].machine];
    return LENGTH(self->captain->plots) && machine->cost <= self->captain->cash &&
           advise(self, "build_crates", SCREEN_CAREER, crates_detail,
                  "in Crates (C), build a line (B) for %s.",
                  data->items[data->recipes[recipe].outputs[0].item].title);
}

// An input that no port sells needs a line of its own; one that is sold needs a fleet.
static bool advise_inputs(counsel *self, recipe_id id, place_id site) {
    const recipe_def *recipe = &self->data->recipes[id];
    for (int i = 0; i < recipe->input_count; i++) {
        good_at input = {site, recipe->inputs[i].item};
        recipe_id maker = content_recipe_for(self->data, input.item);
        if (holdings_available(self->captain, input) ||
            counsel_fleet_does(self, DO_UNLOAD, input) ||
            plots_census(self->captain, maker).machines) {
            continue;
        }
        place_id seller = routes_nearest_seller(self->game, self->captain, input.item, site);
        if (seller == NO_ID) {
            return maker != NO_ID && advise_machine(self, maker);
        }
        return advise_visit(self, seller) || advise_ship(self) ||
               (counsel_has_spare_ship(self) &&
                advise(self, "supply_crates", SCREEN_CAREER, crates_detail,
                       "in Crates (C), have a ship bring supplies (U)."));
    }
    return false;
}

static bool advise_delivery(counsel *self, item_count owed) {
    delivery_progress progress = ladder_progress(self->game, self->captain, owed);
    if (progress.at_hand && (progress.at_hand >= owed.count / 4 || !progress.lacking)) {
        return advise(
            self, "deliver", SCREEN_CAREER,
            "Delivered crates count toward the next tier for good, and free the warehouse.",
            "on the Ladder (L), deliver (D) %" PRId64 " crates.", progress.at_hand);
    }
    return progress.lacking && holdings_available(self->captain, (good_at){IN_HOLD, owed.item}) &&
           advise_flight(self, self->data->career.home, "deliver your crates");
}

static bool advise_outlet(counsel *self, good_at crates, bool owed) {
    place_id home = self->data->career.home;
    bool carried = owed ? crates.place == home ||
                              counsel_fleet_does(self, DO_UNLOAD, (good_at){home, crates.item})
                        : counsel_fleet_does(self, DO_SELL, (good_at){NO_ID, crates.item}) ||
                              GOODS_FIND(self->captain->standing_orders, crates);
    if (carried || holdings_available(self->captain, crates) < WORTH_A_TRIP) {
        return false;
    }
    return advise_ship(self) || (counsel_has_spare_ship(self) &&
                                 advise(self, owed ? "haul_crates" : "sell_crates", SCREEN_CAREER,
                                        crates_detail, "in Crates (C), have a ship %s.",
                                        owed ? "haul them home (H)" : "sell them (S)"));
}

// The first tier is over too soon for crates to be worth the lesson.
bool advise_crates(counsel *self) {
    item_id crate = self->tier->crate;
    bool owed = false;
    for (int i = 0; self->next && i < self->next->delivery_count; i++) {
        item_count wanted = self->next->delivery[i];
        if (advise_delivery(self, wanted)) {
            return true;
        }
        owed |= wanted.item == crate && ladder_progress(self->game, self->captain, wanted).lacking;
    }
    recipe_id recipe = crate == NO_ID ? NO_ID : content_recipe_for(self->data, crate);
    if (recipe == NO_ID || (self->captain->kitchen.tier == 0 && !owed)) {
        return false;
    }
    machine_census own = plots_census(self->captain, recipe);
    if (own.machines == 0) {
        return advise_machine(self, recipe);
    }
    return advise_inputs(self, recipe, own.place) ||
           advise_outlet(self, (good_at){own.place, crate}, owed);
}

bool advise_science(counsel *self) {
    const content *data = self->data;
    item_id unmade = NO_ID;
    for (research_id id = 0; id < data->research_count; id++) {
        const research_def *def = &data->research[id];
        if (research_can_buy(data, self->captain, id, NULL)) {
            return advise(self, "research", SCREEN_CAREER,
                          "Research lasts for the whole career, and costs only science.",
                          "in Research (R), buy %s.", def->name);
        }
        bool wanted = ladder_is_open(self->captain, def->tier) &&
                      research_level(self->captain, id) < def->levels;
        for (int i = 0; i < def->cost_count && wanted && unmade == NO_ID; i++) {
            recipe_id recipe = content_recipe_for(data, def->cost[i].item);
            bool idle = recipe != NO_ID && !plots_census(self->captain, recipe).machines;
            unmade = idle ? def->cost[i].item : NO_ID;
        }
    }
    return unmade != NO_ID && LENGTH(self->captain->plots) &&
           advise(
               self, "make_science", SCREEN_CAREER,
               "Factories make science from ore, and research turns it into lasting upgrades. It "
               "counts from any warehouse.",
               "in Research (R), see how to make %s (M).", data->items[unmade].title);
}
