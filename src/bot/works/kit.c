#include "bot/works/kit.h"

#include "factory/part.h"

enum { SHORT_ROW = 6 };

static double carried(const machine_def *type) {
    return (double)TICKS_PER_MINUTE / type->period_ticks;
}

static machine_id cheapest(const kit *self, part_kind kind, double rate) {
    const machine_def *types = self->rules->machines;
    machine_id best = NO_ID;
    for (machine_id id = 0; id < self->rules->machine_count; id++) {
        if (self->has_part[id] && types[id].kind == kind &&
            (kind != PART_BELT || carried(&types[id]) >= rate - 1e-6) &&
            (best == NO_ID || types[id].cost < types[best].cost)) {
            best = id;
        }
    }
    return best;
}

machine_id kit_part(const kit *self, part_kind kind) {
    return cheapest(self, kind, 0);
}

machine_id kit_splitter(const kit *self) {
    machine_id best = kit_part(self, PART_PRIORITY_SPLITTER);
    return best != NO_ID ? best : kit_part(self, PART_SPLITTER);
}

machine_id kit_belt(const kit *self, double rate) {
    return cheapest(self, PART_BELT, rate);
}

double kit_best_belt_rate(const kit *self) {
    double best = 0;
    for (machine_id id = 0; id < self->rules->machine_count; id++) {
        if (self->has_part[id] && self->rules->machines[id].kind == PART_BELT) {
            best = MAX(best, carried(&self->rules->machines[id]));
        }
    }
    return best;
}

double kit_crafts(const kit *self, machine_id type, recipe_id recipe) {
    return (double)TICKS_PER_MINUTE * self->rules->machines[type].batch /
           part_craft_ticks(self->rules, type, recipe);
}

machine_id kit_machine(const kit *self, recipe_id recipe, double crafts) {
    machine_id best = NO_ID;
    double best_pace = 0;
    for (machine_id id = 0; id < self->rules->machine_count; id++) {
        if (!self->has_part[id] || !part_can_run(self->rules, id, recipe)) {
            continue;
        }
        double pace = kit_crafts(self, id, recipe);
        bool best_will_do = best_pace * SHORT_ROW >= crafts && best != NO_ID;
        if (best_will_do ? pace < best_pace && pace * SHORT_ROW >= crafts : pace > best_pace) {
            best = id;
            best_pace = pace;
        }
    }
    return best;
}
