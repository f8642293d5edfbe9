#include "ui/core/announce.h"

#include "ui/core/pictured.h"

severity fight_severity(const fight_ended *fight) {
    if (text_equal(fight->outcome, "lost") || fight->plundered) {
        return SEVERITY_ERROR;
    }
    bool paid_its_way =
        text_equal(fight->outcome, "won") && fight->loot + fight->bounty >= fight->repairs;
    return paid_its_way || text_equal(fight->outcome, "escaped") ? SEVERITY_GOOD : SEVERITY_WARNING;
}

void announce(stage *on, severity level, bool noticed, const char *text) {
    log_add(on->log, client_tick(on->client), level, text);
    if (noticed) {
        ui_toast(on->ui, level == SEVERITY_INFO ? UI_INFO : severity_tone(level), "%s", text);
    }
}

static const char *sale_words(ui_context *ui, const market_sold *sale) {
    money profit = sale->profit;
    const char *margin =
        ui_format(ui, ", %s %s what it cost", money_text(ui, profit < 0 ? -profit : profit),
                  profit < 0 ? "under" : "over");
    return ui_format(ui, "Sold %s %s for %s%s.", count_text(ui, sale->quantity), sale->title,
                     money_text(ui, sale->total), sale->own_make ? "" : margin);
}

static const char *milestone_words(ui_context *ui, const factory_milestone *reached) {
    return ui_format(ui, "Milestone: %s, %s a minute!%s%s", reached->name,
                     count_text(ui, reached->rate),
                     reached->energy ? ui_format(ui, " +%" PRId64 " energy.", reached->energy) : "",
                     *reached->unlocks ? ui_format(ui, " Unlocked: %s.", reached->unlocks) : "");
}

static const char *route_words(ui_context *ui, const fleet_route_taken *route) {
    if (text_equal(route->kind, "supply")) {
        return ui_format(ui, "%s will bring what %s takes to %s.", route->name, route->item.title,
                         route->to);
    }
    return ui_format(ui, "%s will carry %s from %s to %s.", route->name, route->item.title,
                     route->from, route->to);
}

static const char *shelf_words(ui_context *ui, const kitchen_shelf_level *shelf) {
    if (!shelf->level) {
        return ui_format(ui, "The %s shelf has stopped.", shelf->item.title);
    }
    return ui_format(ui, "The %s shelf is %s to level %" PRId64 ": batches ×%.2f.",
                     shelf->item.title, shelf->level > shelf->old_level ? "up" : "down",
                     shelf->level, shelf->multiplier);
}

// One notice for them all, which lets other news go first.
static void announce_achievements(stage *on, const achievements_won *news, bool told) {
    ui_context *ui = on->ui;
    const char *words = NULL;
    EACH_ROW(row, news->achievements) {
        words = ui_format(ui, "Achievement: \"%s\". %s", row->name, row->text);
        announce(on, SEVERITY_GOOD, false, words);
    }
    if (news->achievements.count > 1) {
        words = ui_format(ui, "Achievements: \"%s\" and %d more.", ROW(news->achievements, 0)->name,
                          news->achievements.count - 1);
    }
    if (words && !told) {
        ui_toast_later(
            ui, ui_format(ui, "%s %s", words, ui_with_page_keys(ui, "({career_ladder}, {A})")));
    }
}

// If `message` is of that type, announces it in a format's words. The arguments see it as `event`.
#define ANNOUNCE(type, level, noticed, ...)                                            \
    for (const type *event = EVENT_AS(on->client, type, message); event; event = NULL) \
    announce(on, level, (noticed) && !told, ui_format(ui, __VA_ARGS__))

void announce_event(stage *on, const json_t *message, bool told) {
    ui_context *ui = on->ui;
    ANNOUNCE(client_refusal, SEVERITY_ERROR, true, "%s", event->msg);
    ANNOUNCE(save_failure, SEVERITY_ERROR, true, "Not saved! %s", event->msg);
    ANNOUNCE(save_recovered, SEVERITY_GOOD, true, "Saved. Nothing was lost.");
    ANNOUNCE(save_repaired, SEVERITY_WARNING, true, "%s", event->msg);
    ANNOUNCE(save_no_backup, SEVERITY_WARNING, true, "%s", event->msg);

    // The stalls have no log beside them.
    ANNOUNCE(market_purchased, SEVERITY_INFO, page_is_pictured(ui), "Bought %s %s for %s.",
             count_text(ui, event->quantity), event->title, money_text(ui, event->total));
    ANNOUNCE(market_sold, event->profit < 0 && !event->own_make ? SEVERITY_WARNING : SEVERITY_GOOD,
             true, "%s", sale_words(ui, event));
    ANNOUNCE(market_event, SEVERITY_INFO, false, "%s: %s", event->news.location, event->news.msg);
    ANNOUNCE(ship_departed, SEVERITY_INFO, false, "%s %s, %s away.",
             event->towed ? "Under tow to" : "Left for", event->destination,
             duration_text(ui, event->seconds));
    ANNOUNCE(ship_moved, SEVERITY_INFO, true, "Landed at %s.", event->new_location);

    ANNOUNCE(port_purchased, SEVERITY_GOOD, true, "Bought %" PRId64 " × %s for %s.",
             event->quantity, event->title, money_text(ui, event->total));
    ANNOUNCE(port_sold, SEVERITY_GOOD, true, "Sold %" PRId64 " × %s for %s.", event->quantity,
             event->title, money_text(ui, event->total));
    ANNOUNCE(fleet_route_taken, SEVERITY_GOOD, true, "%s", route_words(ui, event));
    ANNOUNCE(fleet_paused, SEVERITY_WARNING, true, "%s has paused. %s", event->status.name,
             event->status.msg);
    ANNOUNCE(fight_ended, fight_severity(event), false, "%s", event->msg);

    ANNOUNCE(contracts_posted, SEVERITY_INFO, true, "%s %s", event->msg,
             ui_with_page_keys(ui, "({career_market}, {market_contracts})"));
    ANNOUNCE(contract_update, SEVERITY_INFO, true, "%s", event->msg);
    ANNOUNCE(contract_ended, event->filled ? SEVERITY_GOOD : SEVERITY_ERROR, true, "%s",
             event->msg);
    ANNOUNCE(rival_moved, event->gone ? SEVERITY_INFO : SEVERITY_WARNING, true, "%s %s", event->msg,
             event->gone ? "" : ui_with_page_keys(ui, "({career_market}, {market_contracts})"));
    ANNOUNCE(rival_moved, SEVERITY_INFO, false, "\"%s\"", event->says);

    ANNOUNCE(bank_rumor, SEVERITY_WARNING, false, "%s", event->news.msg);
    ANNOUNCE(bank_loss, SEVERITY_ERROR, true, "%s", event->msg);
    ANNOUNCE(bank_overdue, SEVERITY_WARNING, true,
             "Your loan from %s is overdue, and takes a share of every sale.", event->bank);

    ANNOUNCE(user_goal_met, SEVERITY_GOOD, false, "Done: %s.", event->name);
    ANNOUNCE(kitchen_new_tier, SEVERITY_GOOD, false, "New recipe: %s.", event->name);
    ANNOUNCE(kitchen_pantry_stocked, SEVERITY_GOOD, false, "Stocked the pantry.");
    ANNOUNCE(kitchen_shelf_level,
             event->level > event->old_level ? SEVERITY_GOOD : SEVERITY_WARNING,
             event->level > event->old_level, "%s", shelf_words(ui, event));
    ANNOUNCE(kitchen_pantry_empty, SEVERITY_WARNING, true, "The pantry has run out.");
    ANNOUNCE(energy_full, SEVERITY_GOOD, true, "Your energy is full.");
    ANNOUNCE(factory_leased, SEVERITY_GOOD, false, "Leased plot %" PRId64 " on %s.", event->plot,
             event->location);
    ANNOUNCE(factory_milestone, SEVERITY_GOOD, true, "%s", milestone_words(ui, event));
    ANNOUNCE(career_delivered, SEVERITY_GOOD, true, "Delivered %s.%s",
             count_text(ui, event->quantity),
             event->complete ? " That is all that the next tier needs." : "");
    const achievements_won *won = EVENT_AS(on->client, achievements_won, message);
    if (won) {
        announce_achievements(on, won, told);
    }
    ANNOUNCE(perk_chosen, SEVERITY_GOOD, true, "%s is yours. %s.", event->name, event->gain);
    ANNOUNCE(research_done, SEVERITY_GOOD, true, "%s, level %" PRId64 ": %s.", event->name,
             event->level, event->gain);
}
