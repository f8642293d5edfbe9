#include "bot/record.h"

static money balance_of(const profit_info *books, const char *account) {
    return ROW(books->accounts, ROW_INDEX(books->accounts, name, account))->amount;
}

// In cash, since the books credit a factory with goods that only ever reach a shelf.
static money market_takings(const profit_info *books) {
    static const char *const running[] = {"lifting", "fuel", "upkeep", "pirates"};
    money net = 0;
    EACH_ROW(good, books->goods) {
        net += good->revenue - good->spent;
    }
    for (int i = 0; i < COUNT_OF(running); i++) {
        net += balance_of(books, running[i]);
    }
    return net;
}

static void note_shelves(bot *self, tier_report *tier) {
    const kitchen_info *kitchen = ASK(self, query_kitchen_info);
    EACH_ROW(row, kitchen->shelves) {
        item_id item = item_of(self, row->item);
        shelf_report shelf = {.tier = self->rules->items[item].tier, .level = (int)row->level};
        if (shelf.tier <= LENGTH(self->report.tiers)) {
            shelf.is_ingredient = self->rules->tiers[shelf.tier - 1].ingredient == item;
            text_copy(shelf.commodity, sizeof shelf.commodity, item_name(self, item));
            arrput(tier->shelves, shelf);
        }
    }
}

static void close_tier(bot *self) {
    const profit_info *books = ASK(self, query_profit_info);
    tier_report *tier = &arrlast(self->report.tiers);
    tier->jars = balance_of(books, "jars");
    tier->markets = market_takings(books);
    for (const tier_report *earlier = self->report.tiers; earlier < tier; earlier++) {
        tier->jars -= earlier->jars;
        tier->markets -= earlier->markets;
    }
    note_shelves(self, tier);
}

const career_info *bot_read_career(bot *self) {
    const career_info *career = ASK(self, query_career_info);
    bot_report *report = &self->report;
    for (int i = 0; i < career->history.count; i++) {
        const tier_history_row *row = &career->history.rows[i];
        if (i == LENGTH(report->tiers)) {
            if (i > 0) {
                close_tier(self);
            }
            arrput(report->tiers, (tier_report){.began = row->tick});
        }
        tier_report *tier = &report->tiers[i];
        text_copy(tier->name, sizeof tier->name, row->name);
        tier->ended = i + 1 < career->history.count ? row[1].tick : self->tick;
        for (income_source source = 0; source < INCOME_SOURCES; source++) {
            tier->income[source] = *ENTRY(row->income, income_source_names[source]);
        }
    }
    report->wealth = career->wealth;
    report->finished = !career->has_next;
    self->tier = (int)career->tier;
    return career;
}

// The world's clock goes on from run to run.
static void count_from_start(bot *self) {
    bot_report *report = &self->report;
    report->ticks = self->tick - self->began;
    report->first_trade -= report->first_trade == NEVER ? 0 : self->began;
    report->first_plot -= report->first_plot == NEVER ? 0 : self->began;
    EACH(tier, report->tiers) {
        tier->began -= self->began;
        tier->ended -= self->began;
    }
}

void bot_close_report(bot *self) {
    bot_read_career(self);
    close_tier(self);
    tier_report *last = &arrlast(self->report.tiers);
    last->longest_wait = MAX(last->longest_wait, self->tick - self->last_purchase);
    count_from_start(self);
    self->report.spoons = ASK(self, query_career_runs)->spoons_on_leaving;
    self->report.fleets = ASK(self, query_fleet_info)->fleets.count - 1;
    plot_row_list plots = ASK(self, query_factory_plots)->plots;
    EACH_ROW(row, plots) {
        self->report.plots += row->land.leased;
        self->report.parts += (int)row->land.parts;
    }
}
