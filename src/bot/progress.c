#include "bot/progress.h"

#include "bot/works/estate.h"

static const double DELIVERY_LEAD_MINUTES = 60, LONGEST_DELIVERY_MINUTES = 15;

bool progress_delivery_is_due(const mind *self) {
    return !mind_invests_in(self, BY_FACTORIES) || self->strategy->sittings_a_day ||
           self->minutes_to_price < DELIVERY_LEAD_MINUTES;
}

void progress_note_history(mind *self, const json_t *info) {
    bot_report *report = &self->report;
    for (int i = 0; i < wire_count(info, "history"); i++) {
        const json_t *row = wire_row(info, "history", i);
        if (i == LENGTH(report->spells)) {
            arrput(report->spells, (tier_spell){0});
        }
        tier_spell *spell = &report->spells[i];
        const json_t *next = wire_row(info, "history", i + 1);
        text_copy(spell->name, sizeof spell->name, wire_text(row, "name"));
        spell->began = wire_int(row, "tick");
        spell->ended = next ? wire_int(next, "tick") : self->tick;
        for (livelihood kind = 0; kind < LIVELIHOODS; kind++) {
            spell->income[kind] =
                wire_money(json_object_get(row, "income"), livelihood_names[kind]);
        }
    }
    report->wealth = wire_money(info, "wealth");
    report->finished = !json_is_object(json_object_get(info, "next"));
    self->tier = (int)wire_int(info, "tier");
}

// The kitchen's income is known exactly. The rest comes in lumps, so it is averaged.
static void gauge_income(mind *self, income_gauge *gauge, const json_t *info) {
    const json_t *income = json_object_get(info, "income");
    income_mark now = {mind_minutes(self),
                       heard_number(income, "trade") + heard_number(income, "factories")};
    income_mark then = gauge->marks[gauge->count % INCOME_MARKS];
    gauge->marks[gauge->count++ % INCOME_MARKS] = now;
    self->income = self->kitchen_income +
                   MAX(now.earned - then.earned, 0) / MAX(now.minutes - then.minutes, 1);
}

// True if some of it is at hand.
static bool note_delivery(mind *self, const json_t *next) {
    bool at_hand = false;
    memset(self->undelivered, 0, (size_t)self->rules->item_count * sizeof *self->undelivered);
    for (int i = 0; i < wire_count(next, "delivery"); i++) {
        const json_t *row = wire_row(next, "delivery", i);
        int64_t left = wire_int(row, "needed") - wire_int(row, "delivered");
        self->undelivered[heard_item(self, row)] = left;
        at_hand |= left > 0 && wire_int(row, "at_hand") > 0;
    }
    return at_hand;
}

static double minutes_to_deliver(const mind *self) {
    double longest = 0;
    for (item_id item = 0; item < self->rules->item_count; item++) {
        double left = (double)self->undelivered[item];
        double minutes = left > 0 ? left / MAX(estate_output(self, item, NO_ID), 1) : 0;
        longest = MAX(longest, MIN(minutes, LONGEST_DELIVERY_MINUTES));
    }
    return longest;
}

bool progress_review(mind *self, income_gauge *gauge) {
    const json_t *info = mind_ask(self, "career.info", "{}");
    const json_t *next = json_object_get(info, "next");
    progress_note_history(self, info);
    gauge_income(self, gauge, info);
    bool can_deliver = note_delivery(self, next);
    self->minutes_to_price =
        MAX(heard_number(next, "price") - heard_number(next, "funds"), 0) / MAX(self->income, 1);
    self->minutes_to_tier = MAX(self->minutes_to_price, minutes_to_deliver(self));
    if (wire_bool(next, "can_buy") && mind_do(self, "action.kitchen.next_tier", "{}")) {
        mind_note_purchase(self);
        self->kitchen_income = 0;
        progress_review(self, gauge);
        return true;
    }
    if (can_deliver && progress_delivery_is_due(self)) {
        mind_do(self, "action.career.deliver", "{}");
    }
    return false;
}

static double packs_for(const json_t *research) {
    double packs = 0;
    for (int i = 0; i < wire_count(research, "cost"); i++) {
        packs += heard_number(wire_row(research, "cost", i), "needed");
    }
    return packs;
}

static void note_science(mind *self, const json_t *research) {
    for (int i = 0; i < wire_count(research, "cost"); i++) {
        const json_t *row = wire_row(research, "cost", i);
        science_need *need = &self->science[heard_item(self, row)];
        *need = (science_need){MAX(need->cost, wire_int(row, "needed")), wire_int(row, "stock")};
    }
}

// Research costs no cash, so it takes the cheapest first.
static bool buy_cheapest_research(mind *self) {
    const json_t *info = mind_ask(self, "research.info", "{}");
    const json_t *cheapest = NULL;
    memset(self->science, 0, (size_t)self->rules->item_count * sizeof *self->science);
    self->extra_power = 0;
    for (int i = 0; i < wire_count(info, "research"); i++) {
        const json_t *row = wire_row(info, "research", i);
        const research_def *def = &self->rules->research[i];
        self->extra_power +=
            def->effect == EFFECT_POWER ? def->amount * (int)wire_int(row, "level") : 0;
        if (!*wire_text(row, "locked") && wire_int(row, "level") < wire_int(row, "levels")) {
            note_science(self, row);
        }
        if (wire_bool(row, "can_buy") && (!cheapest || packs_for(row) < packs_for(cheapest))) {
            cheapest = row;
        }
    }
    return cheapest &&
           mind_do(self, "action.research.buy", "{s:s}", "research", wire_text(cheapest, "name"));
}

void progress_buy_research(mind *self) {
    while (mind_invests_in(self, BY_FACTORIES) && buy_cheapest_research(self)) {
        self->report.research_levels++;
        mind_note_purchase(self);
    }
}
