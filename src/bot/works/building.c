// From a venture to parts on a floor.
#include "bot/trade/navy.h"
#include "bot/works/stores.h"
#include "bot/works/ventures.h"

static const double OUTWORN = 0.15; // of the new works' gain: what earns less makes way for it

typedef struct {
    ground floor;  // with the new parts
    int own_parts; // those after them are for power
} blueprint_draft;

static void note_free_power(const mind *self, site *plot) {
    int free_power = self->rules->factory.free_power + self->extra_power;
    plot->spare_power += free_power - plot->free_power;
    plot->free_power = free_power;
}

// Supplies have no conditions: a long row that runs on while one opens and shuts never repeats a
// state, and would make every catch-up ten times as slow.
static bool draw(const mind *self, const site *plot, const chain_plan *plan, blueprint_draft *out) {
    out->floor = ground_copy(&plot->floor);
    if (!layout_chain(&out->floor, &self->kit, &plan->rows)) {
        return false;
    }
    int power = 0;
    out->own_parts = LENGTH(out->floor.parts);
    for (int i = 0; i < out->own_parts; i++) {
        power += part_power_draw(&self->rules->machines[out->floor.parts[i].type]);
    }
    return chain_add_power(self, plot, &out->floor, power - plot->spare_power);
}

static void keep_record(site *plot, works line, const blueprint_draft *built) {
    for (int i = 0; i < LENGTH(built->floor.parts); i++) {
        factory_part **list = i < built->own_parts ? &line.parts : &plot->power_parts;
        arrput(*list, built->floor.parts[i]);
    }
    arrput(plot->works, line);
}

static bool pay_and_paste(mind *self, site *plot, venture *idea, const blueprint_draft *drawn) {
    idea->terms.cost =
        estate_price_parts(self, plot, drawn->floor.parts) + (plot->leased ? 0 : plot->price);
    if (idea->terms.cost > self->cash || (!plot->leased && !estate_lease(self, plot)) ||
        !estate_build(self, plot, drawn->floor.parts)) {
        return false;
    }
    keep_record(plot, idea->plan.line, drawn);
    return true;
}

bool ventures_build(mind *self, const offer *chosen) {
    (void)chosen;
    venture *idea = self->estate->planned;
    site *plot = &self->estate->sites[idea->site];
    note_free_power(self, plot);
    blueprint_draft drawn;
    bool fits = draw(self, plot, &idea->plan, &drawn);
    if (!fits && estate_clear(self, plot, OUTWORN * idea->terms.gain)) {
        ground_free(&drawn.floor);
        fits = draw(self, plot, &idea->plan, &drawn);
    }
    bool built = fits && pay_and_paste(self, plot, idea, &drawn);
    ground_free(&drawn.floor);
    if (!fits) {
        plot->too_much[idea->plan.line.product] = idea->plan.line.rate;
    }
    if (built) {
        navy_review(self);
        stores_review(self);
    }
    if (built || !fits) {
        ventures_plan(self);
    }
    return built;
}
