// A newcomer's first line, talked through one part at a time.
#include "protocol/guide/advisers.h"

#include "world/industry/plots.h"

typedef struct {
    bool built, fed, feeds;
} standing;

static standing standing_of(const advice_search *self, part_kind kind) {
    standing found = {0};
    for (int i = 0; i < LENGTH(self->captain->plots); i++) {
        const factory_floor *floor = self->captain->plots[i].floor;
        for (int index = 0; index < floor_part_count(floor); index++) {
            part_view seen = floor_view_part(floor, index);
            if (self->data->machines[seen.part.type].kind == kind) {
                found = (standing){true, found.fed || seen.fed_from, found.feeds || seen.feeds};
            }
        }
    }
    return found;
}

static money least_cost(const content *data, part_kind kind) {
    money least = 0;
    for (machine_id id = 0; id < data->machine_count; id++) {
        if (data->machines[id].kind == kind && (!least || data->machines[id].cost < least)) {
            least = data->machines[id].cost;
        }
    }
    return least;
}

// A line that stands still has no plate to watch.
static bool advise_restart(advice_search *self) {
    static const char *const cures[] = {
        [STOP_NO_POWER] = "has no power. Build some ({floor_power}).",
        [STOP_NO_STOCK] = "waits for its supply's stock.",
        [STOP_RAN_OUT] = "has an empty supply.",
        [STOP_CONDITION] = "is shut by a condition ({floor_edit})."};
    bool found = false;
    for (int i = 0; !found && i < LENGTH(self->captain->plots); i++) {
        floor_stop *stops = plots_stops(self->game, self->captain, &self->captain->plots[i]);
        found =
            stops && advise(self, "restart_line", SCREEN_FACTORY,
                            "Point at any part of the line to see what it lacks.",
                            "the line at %d,%d %s", stops->at.x, stops->at.y, cures[stops->cause]);
        arrfree(stops);
    }
    return found;
}

bool advise_first_line(advice_search *self) {
    if (LENGTH(self->captain->plots) == 0) {
        return false;
    }
    standing miner = standing_of(self, PART_MINER);
    standing smelter = standing_of(self, PART_CRAFTER);
    standing chest = standing_of(self, PART_CHEST);
    const struct {
        bool done;
        part_kind kind;
        const char *text;
    } steps[] = {
        {miner.built, PART_MINER,
         "pick the miner ({floor_miner}), and build it on ore ({floor_build})."},
        {miner.feeds, PART_BELT, "lay a belt ({floor_belt}) that points away from the miner."},
        {smelter.fed, PART_CRAFTER, "build a smelter ({floor_smelter}) where that belt points."},
        {smelter.feeds, PART_BELT, "lay a belt ({floor_belt}) that points away from the smelter."},
        {chest.fed, PART_CHEST, "build a chest ({floor_chest}) where that belt points."},
    };
    const char *next = NULL;
    money cost = 0;
    for (int i = COUNT_OF(steps) - 1; i >= 0; i--) {
        if (!steps[i].done) {
            next = steps[i].text;
            cost += least_cost(self->data, steps[i].kind);
        }
    }
    if (!next) {
        return advise_restart(self) ||
               advise(self, "wait_for_goods", SCREEN_FACTORY,
                      "It takes a few seconds. If none comes, look for a gap in the belts.",
                      "watch the first plate travel to the chest.");
    }
    if (self->funds < cost) {
        return advise_saving(self, cost, "the first parts");
    }
    if (self->captain->cash < cost) {
        return advise(self, "sell_jars", SCREEN_KITCHEN, "Parts are paid for as you build them.",
                      "sell your jars ({kitchen_sell}), to pay for the first parts.");
    }
    return advise(self, "build_first_line", SCREEN_FACTORY,
                  "Or click the part, then a tile. {floor_rotate} turns it, and {floor_remove} "
                  "takes one down.",
                  "%s", next);
}
