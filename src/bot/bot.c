// The day of a bot: a click each second, and now and then a look at everything else.
#include "bot/bot.h"

#include "bot/career.h"
#include "bot/credit.h"
#include "bot/fights.h"
#include "bot/guided.h"
#include "bot/industry/levels.h"
#include "bot/industry/projects.h"
#include "bot/industry/warehouses.h"
#include "bot/kitchen.h"
#include "bot/perks.h"
#include "bot/record.h"
#include "bot/runs.h"
#include "bot/shelves.h"
#include "bot/trade/captain.h"
#include "bot/trade/contracts.h"
#include "bot/trade/feeders.h"
#include "bot/trade/fleets.h"

const bot_strategy bot_strategies[] = {
    {"mixed", {true, true, true}},
    {"kitchen", {[BY_KITCHEN] = true}},
    {"trader", {[BY_TRADE] = true}},
    {"industrialist", {[BY_FACTORIES] = true}},
    {"casual", {true, true, true}, .minutes_a_session = 10, .sessions_a_day = 3},
    {"hands_off", {true, true, true}, .last_tier_clicked = 1},
    {"guided", .guided = true},
    {0},
};

const char *const bot_habit_names[] = {"contracts", "credit", "fights"};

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

static content *read_rules(bot *self, reason *why) {
    content_file_row_list files = ASK(self, query_world_content)->files;
    content_source *sources = ARENA_ARRAY(&self->decoded, content_source, files.count);
    for (int i = 0; i < files.count; i++) {
        sources[i] = (content_source){files.rows[i].pack, files.rows[i].pack, files.rows[i].text};
    }
    return content_from_sources(sources, files.count, why);
}

static void allocate_tables(bot *self) {
    const content *rules = self->rules;
    arena *pool = &self->memory;
    int places = rules->place_count, items = rules->item_count;
    self->ports = ARENA_ARRAY(pool, known_port, places);
    self->flows = ARENA_ARRAY(pool, port_flows, places);
    self->warehouses = ARENA_ARRAY(pool, known_warehouse, places);
    for (place_id place = 0; place < places; place++) {
        self->ports[place].markets = ARENA_ARRAY(pool, known_market, items);
        self->ports[place].seconds = ARENA_ARRAY(pool, double, places);
        self->flows[place].goods = ARENA_ARRAY(pool, flow, items);
        self->flows[place].supplied = ARENA_ARRAY(pool, item_id, items);
        self->warehouses[place].orders = ARENA_ARRAY(pool, surplus_order, items);
    }
    self->captain = ARENA_ARRAY(pool, bot_captain, 1);
    *self->captain = (bot_captain){.port = rules->career.home, .yard_wanted = NO_ID};
    self->fleets = ARENA_ARRAY(pool, bot_fleets, 1);
    self->fleets->sold_out = ARENA_ARRAY(pool, int64_t, places * rules->ship_type_count);
    self->industry = ARENA_ARRAY(pool, bot_industry, 1);
    self->industry->parts = (part_catalog){rules, ARENA_ARRAY(pool, bool, rules->machine_count),
                                           ARENA_ARRAY(pool, bool, rules->recipe_count)};
    self->researched = ARENA_ARRAY(pool, bool, rules->research_count);
    self->project = ARENA_ARRAY(pool, project, 1);
    self->contract = ARENA_ARRAY(pool, offer, 1);
}

static bool start(bot *self, reason *why) {
    SEND(self, action_topic_unsubscribe, .topic = "*");
    SEND(self, action_topic_subscribe, .topic = user_cash_update_type.name);
    SEND(self, action_topic_subscribe, .topic = ship_moved_type.name);
    SEND(self, action_topic_subscribe, .topic = factory_milestone_type.name);
    if (has_habit(self, HABIT_FIGHTS)) {
        SEND(self, action_topic_subscribe, .topic = fight_ambush_type.name);
    }
    self->rules = read_rules(self, why);
    if (self->rules) {
        self->began = self->last_purchase = self->tick;
        for (int i = 0; i < INCOME_SAMPLES; i++) {
            self->samples[i].minutes = (double)self->tick / TICKS_PER_MINUTE;
        }
        bot_open_run(self);
        self->cash = (double)ASK(self, query_user_info)->cash;
        allocate_tables(self);
    }
    return self->rules;
}

static void stop(bot *self) {
    if (self->rules) {
        bot_free_plots(self);
        arrfree(self->fleets->all);
        arrfree(self->shelves);
        arrfree(self->feeders);
        content_free(self->rules);
    }
    bot_drop_answers(self);
    arrfree(self->answers);
    arena_free(&self->memory);
}

static void pass_seconds(bot *self, int64_t seconds) {
    bot_drop_answers(self);
    SEND(self, action_clock_advance, .seconds = seconds, .summary = false, .has_summary = true);
}

static void review(bot *self, bool in_full) {
    bool new_tier = bot_review_career(self);
    if (self->report.finished) {
        return;
    }
    bot_choose_perks(self);
    if (in_full || new_tier) {
        bot_buy_research(self);
    }
    bot_review_ports(self);
    bot_review_plots(self);
    bot_review_shelves(self);
    bot_stock_pantry(self);
    bot_spend_energy(self);
    bot_review_buyers(self, false);
    bot_review_feeders(self);
    bot_review_fleets(self);
    bot_review_contracts(self);
    if (in_full || new_tier) {
        bot_review_warehouses(self);
        bot_review_levels(self);
        bot_answer_rival(self);
    }
    bot_review_project(self);
}

static void shop(bot *self) {
    bool docked = !self->in_flight && bot_unload(self);
    offer saving_for = bot_take_offers(self);
    if (!docked) {
        return;
    }
    if (bot_review_loans(self, &saving_for)) {
        review(self, false);
        if (self->report.finished) {
            return;
        }
        bot_take_offers(self);
    }
    bot_depart(self);
}

static void play_session(bot *self, int64_t seconds) {
    for (int64_t second = 0; second < seconds; second++) {
        bot_click(self);
        if (self->ambushed) {
            bot_meet_pirates(self);
        }
        if (second % SHOP_EVERY == 0) {
            bot_sell_jars(self);
            if (second % REVIEW_EVERY == 0) {
                review(self, second % FULL_REVIEW_EVERY == 0);
            }
            if (!self->report.finished) {
                shop(self);
            }
            if (self->report.finished) {
                return;
            }
        }
        pass_seconds(self, 1);
    }
}

static void play_guided(bot *self, int64_t seconds) {
    for (int64_t second = 0, due = 0; second < seconds && !self->report.finished; second++) {
        bot_click(self);
        bot_choose_perks(self);
        due += second == due ? bot_follow_next_step(self) : 0;
        pass_seconds(self, 1);
    }
}

static void stay_away(bot *self, int64_t seconds) {
    bot_review_buyers(self, true);
    double before = (double)ASK(self, query_career_info)->wealth;
    pass_seconds(self, seconds);
    double growth = (double)ASK(self, query_career_info)->wealth / MAX(before, 1);
    bot_report *report = &self->report;
    report->worst_absence = report->absences++ ? MIN(report->worst_absence, growth) : growth;
    self->last_purchase += seconds * TICKS_PER_SECOND;
}

bool bot_play(const bot_strategy *strategy, bot_link link, int64_t seconds, bot_report *out,
              reason *why) {
    bot self = {strategy, link,
                .report = {strategy->name, .first_trade = NEVER, .first_plot = NEVER}};
    bool started = start(&self, why);
    if (started) {
        int64_t session = strategy->sessions_a_day ? 60 * strategy->minutes_a_session : seconds;
        int64_t period = strategy->sessions_a_day ? DAY / strategy->sessions_a_day : seconds;
        for (int64_t left = seconds; left > 0 && !self.report.finished; left -= period) {
            (strategy->guided ? play_guided : play_session)(&self, MIN(session, left));
            if (MIN(period, left) > session && !self.report.finished) {
                stay_away(&self, MIN(period, left) - session);
            }
        }
        bot_close_report(&self);
    }
    stop(&self);
    *out = self.report;
    return started;
}
