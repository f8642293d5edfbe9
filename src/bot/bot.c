// The day of a bot: a click each second, and now and then a look at everything else.
#include "bot/cook.h"
#include "bot/loans.h"
#include "bot/progress.h"
#include "bot/trade/captain.h"
#include "bot/trade/navy.h"
#include "bot/works/stores.h"
#include "bot/works/ventures.h"

const bot_strategy bot_strategies[] = {
    {"mixed", {true, true, true}},
    {"kitchen", {[BY_KITCHEN] = true}},
    {"trader", {[BY_TRADE] = true}},
    {"industrialist", {[BY_FACTORIES] = true}},
    {"casual", {true, true, true}, .minutes_a_sitting = 10, .sittings_a_day = 3},
    {0},
};

// In seconds.
enum { SHOP_EVERY = 5, REVIEW_EVERY = 20, FULL_REVIEW_EVERY = 60, DAY = 24 * 3600 };

const bot_strategy *bot_find_strategy(const char *name) {
    for (const bot_strategy *known = bot_strategies; known->name; known++) {
        if (text_same_name(known->name, name)) {
            return known;
        }
    }
    return NULL;
}

static content *read_rules(mind *self, reason *why) {
    const json_t *packs = mind_ask(self, "world.content", "{}");
    int count = wire_count(packs, "files");
    content_source *sources = NEW_ARRAY(content_source, count);
    for (int i = 0; i < count; i++) {
        const json_t *file = wire_row(packs, "files", i);
        sources[i] = (content_source){wire_text(file, "pack"), wire_text(file, "pack"),
                                      wire_text(file, "text")};
    }
    content *rules = content_from_sources(sources, count, why);
    free(sources);
    return rules;
}

static bool wake(mind *self, reason *why) {
    static const char *const topics[] = {"user.cash.update", "ship.moved", "factory.milestone"};
    mind_do(self, "action.topic.unsubscribe", "{s:s}", "topic", "*");
    for (int i = 0; i < COUNT_OF(topics); i++) {
        mind_do(self, "action.topic.subscribe", "{s:s}", "topic", topics[i]);
    }
    const content *rules = self->rules = read_rules(self, why);
    if (!rules) {
        return false;
    }
    self->cash = heard_number(mind_ask(self, "user.info", "{}"), "cash");
    self->kit =
        (kit){rules, NEW_ARRAY(bool, rules->machine_count), NEW_ARRAY(bool, rules->recipe_count)};
    self->milestones = NEW_ARRAY(bool, rules->milestone_count);
    self->undelivered = NEW_ARRAY(int64_t, rules->item_count);
    self->science = NEW_ARRAY(science_need, rules->item_count);
    self->atlas = atlas_new(rules);
    self->flows = flows_new(rules);
    self->navy = navy_new(rules);
    self->estate = NEW(estate);
    return true;
}

static void forget(mind *self) {
    estate_free(self->estate);
    navy_free(self->navy);
    flows_free(self->flows);
    atlas_free(self->atlas);
    free(self->science);
    free(self->undelivered);
    free(self->milestones);
    free(self->kit.has_part);
    free(self->kit.has_recipe);
    content_free(self->rules);
}

static void pass_seconds(mind *self, int64_t seconds) {
    mind_do(self, "action.clock.advance", "{s:I,s:b}", "seconds", (json_int_t)seconds, "summary",
            false);
}

static void review(mind *self, income_gauge *gauge, bool in_full) {
    bool new_tier = progress_review(self, gauge);
    if (self->report.finished) {
        return;
    }
    if (in_full || new_tier) {
        progress_buy_research(self);
    }
    atlas_update(self);
    estate_update(self);
    cook_tend_pantry(self);
    cook_spend_energy(self);
    navy_review(self);
    if (in_full || new_tier) {
        stores_review(self);
    }
    ventures_review(self);
}

static void sit(mind *self, income_gauge *gauge, int64_t seconds) {
    for (int64_t second = 0; second < seconds; second++) {
        cook_click(self);
        if (second % SHOP_EVERY == 0) {
            mind_do(self, "action.kitchen.sell", "{}");
            if (second % REVIEW_EVERY == 0) {
                review(self, gauge, second % FULL_REVIEW_EVERY == 0);
            }
            if (self->report.finished) {
                return;
            }
            bool docked = !self->in_flight && captain_unload(self);
            offer saving_for = offers_take_best(self);
            if (docked) {
                loans_review(self, &saving_for);
                captain_depart(self);
            }
        }
        pass_seconds(self, 1);
    }
}

static double wealth_of(mind *self) {
    return heard_number(mind_ask(self, "career.info", "{}"), "wealth");
}

static void stay_away(mind *self, int64_t seconds) {
    double before = wealth_of(self);
    pass_seconds(self, seconds);
    double growth = wealth_of(self) / MAX(before, 1);
    bot_report *report = &self->report;
    report->worst_absence = report->absences++ ? MIN(report->worst_absence, growth) : growth;
    self->last_purchase += seconds * TICKS_PER_SECOND;
}

static void close_report(mind *self) {
    progress_note_history(self, mind_ask(self, "career.info", "{}"));
    tier_spell *last = &arrlast(self->report.spells);
    last->longest_wait = MAX(last->longest_wait, self->tick - self->last_purchase);
    self->report.ticks = self->tick;
    self->report.fleets = LENGTH(self->navy->crews);
    const json_t *land = mind_ask(self, "factory.plots", "{}");
    for (int i = 0; i < wire_count(land, "plots"); i++) {
        self->report.plots += wire_bool(wire_row(land, "plots", i), "leased");
        self->report.parts += (int)wire_int(wire_row(land, "plots", i), "parts");
    }
}

bool bot_play(const bot_strategy *strategy, bot_door door, int64_t seconds, bot_report *out,
              reason *why) {
    mind self = {strategy, door,
                 .report = {strategy->name, .first_trade = NEVER, .first_plot = NEVER}};
    bool awake = wake(&self, why);
    if (awake) {
        income_gauge gauge = {0};
        int64_t sitting = strategy->sittings_a_day ? 60 * strategy->minutes_a_sitting : seconds;
        int64_t period = strategy->sittings_a_day ? DAY / strategy->sittings_a_day : seconds;
        for (int64_t left = seconds; left > 0 && !self.report.finished; left -= period) {
            sit(&self, &gauge, MIN(sitting, left));
            if (MIN(period, left) > sitting && !self.report.finished) {
                stay_away(&self, MIN(period, left) - sitting);
            }
        }
        close_report(&self);
        forget(&self);
    }
    json_decref(self.answer);
    *out = self.report;
    return awake;
}
