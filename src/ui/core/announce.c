#include "ui/core/announce.h"

#include "ui/fleet/fights.h"

#include <fnmatch.h>

typedef struct {
    const char *topic;
    severity severity;
    bool noticed;
    const char *(*words)(ui_context *ui, const json_t *event); // NULL uses `text`, or else `msg`
    const char *text;
    severity (*judge)(const json_t *event); // where the severity depends on how it went
} wording;

static const char *bought(ui_context *ui, const json_t *event) {
    return ui_format(ui, "Bought %s %s for %s.", count_text(ui, wire_int(event, "quantity")),
                     wire_text(event, "title"), money_text(ui, wire_money(event, "total")));
}

static const char *sold(ui_context *ui, const json_t *event) {
    money profit = wire_money(event, "profit");
    if (wire_bool(event, "own_make")) {
        return ui_format(ui, "Sold %s %s for %s.", count_text(ui, wire_int(event, "quantity")),
                         wire_text(event, "title"), money_text(ui, wire_money(event, "total")));
    }
    return ui_format(ui, "Sold %s %s for %s, %s %s what it cost.",
                     count_text(ui, wire_int(event, "quantity")), wire_text(event, "title"),
                     money_text(ui, wire_money(event, "total")),
                     money_text(ui, profit < 0 ? -profit : profit), profit < 0 ? "under" : "over");
}

static severity sale_severity(const json_t *event) {
    bool at_a_loss = wire_money(event, "profit") < 0 && !wire_bool(event, "own_make");
    return at_a_loss ? SEVERITY_WARNING : SEVERITY_GOOD;
}

static const char *departed(ui_context *ui, const json_t *event) {
    return ui_format(ui, "%s %s, %s away.", wire_bool(event, "towed") ? "Under tow to" : "Left for",
                     wire_text(event, "destination"),
                     duration_text(ui, wire_int(event, "seconds")));
}

static const char *landed(ui_context *ui, const json_t *event) {
    return ui_format(ui, "Landed at %s.", wire_text(event, "new_location"));
}

static const char *news(ui_context *ui, const json_t *event) {
    return ui_format(ui, "%s: %s", wire_text(event, "location"), wire_text(event, "msg"));
}

static const char *goal(ui_context *ui, const json_t *event) {
    return ui_format(ui, "Done: %s.", wire_text(event, "name"));
}

static const char *new_tier(ui_context *ui, const json_t *event) {
    return ui_format(ui, "New recipe: %s.", wire_text(event, "name"));
}

static const char *leased(ui_context *ui, const json_t *event) {
    return ui_format(ui, "Leased plot %" PRId64 " on %s.", wire_int(event, "plot"),
                     wire_text(event, "location"));
}

static const char *milestone(ui_context *ui, const json_t *event) {
    int64_t energy = wire_int(event, "energy");
    const char *unlocks = wire_text(event, "unlocks");
    return ui_format(ui, "Milestone: %s, %s a minute!%s%s", wire_text(event, "name"),
                     count_text(ui, wire_int(event, "rate")),
                     energy ? ui_format(ui, " +%" PRId64 " energy.", energy) : "",
                     *unlocks ? ui_format(ui, " Unlocked: %s.", unlocks) : "");
}

static const char *not_saved(ui_context *ui, const json_t *event) {
    return ui_format(ui, "Not saved! %s", wire_text(event, "msg"));
}

static const char *route_taken(ui_context *ui, const json_t *event) {
    if (text_equal(wire_text(event, "kind"), "supply")) {
        return ui_format(ui, "%s will bring what %s takes to %s.", wire_text(event, "name"),
                         wire_text(event, "title"), wire_text(event, "to"));
    }
    return ui_format(ui, "%s will carry %s from %s to %s.", wire_text(event, "name"),
                     wire_text(event, "title"), wire_text(event, "from"), wire_text(event, "to"));
}

static const char *fleet_stuck(ui_context *ui, const json_t *event) {
    return ui_format(ui, "%s has paused. %s", wire_text(event, "name"), wire_text(event, "msg"));
}

static const char *port_deal(ui_context *ui, const json_t *event) {
    return ui_format(ui, "%s %" PRId64 " × %s for %s.",
                     text_equal(wire_text(event, "event"), "port.sold") ? "Sold" : "Bought",
                     wire_int(event, "quantity"), wire_text(event, "title"),
                     money_text(ui, wire_money(event, "total")));
}

static const char *delivered(ui_context *ui, const json_t *event) {
    return ui_format(ui, "Delivered %s.%s", count_text(ui, wire_int(event, "quantity")),
                     wire_bool(event, "complete") ? " That is all that the next tier needs." : "");
}

static const char *researched(ui_context *ui, const json_t *event) {
    return ui_format(ui, "%s, level %" PRId64 ": %s.", wire_text(event, "name"),
                     wire_int(event, "level"), wire_text(event, "gain"));
}

static const wording wordings[] = {
    {CLIENT_REFUSAL, SEVERITY_ERROR, true},
    {"save.failure", SEVERITY_ERROR, true, not_saved},
    {"save.recovered", SEVERITY_GOOD, true, NULL, "Saved. Nothing was lost."},
    {"save.repaired", SEVERITY_WARNING, true},
    {"save.no_backup", SEVERITY_WARNING, true},
    {"market.*.purchased", SEVERITY_INFO, false, bought},
    {"market.*.sold", SEVERITY_GOOD, true, sold, .judge = sale_severity},
    {"market.event", SEVERITY_INFO, false, news},
    {"ship.departed", SEVERITY_INFO, false, departed},
    {"ship.moved", SEVERITY_INFO, true, landed},
    {"user.goal_met", SEVERITY_GOOD, false, goal},
    {"kitchen.new_tier", SEVERITY_GOOD, false, new_tier},
    {"kitchen.pantry_stocked", SEVERITY_GOOD, false, NULL, "Stocked the pantry."},
    {"kitchen.pantry_empty", SEVERITY_WARNING, true, NULL, "The pantry has run out."},
    {"energy.full", SEVERITY_GOOD, true, NULL, "Your energy is full."},
    {"factory.milestone", SEVERITY_GOOD, true, milestone},
    {"port.*", SEVERITY_GOOD, true, port_deal},
    {"fleet.route_taken", SEVERITY_GOOD, true, route_taken},
    {"fleet.paused", SEVERITY_WARNING, true, fleet_stuck},
    {"fight.ended", .judge = fights_severity},
    {"career.delivered", SEVERITY_GOOD, true, delivered},
    {"research.done", SEVERITY_GOOD, true, researched},
    {"factory.leased", SEVERITY_GOOD, false, leased},
};

void announce(stage *on, severity level, bool noticed, const char *text) {
    log_add(on->log, client_tick(on->client), level, text);
    if (noticed) {
        ui_toast(on->ui, level == SEVERITY_INFO ? UI_INFO : severity_tone(level), "%s", text);
    }
}

void announce_event(stage *on, const json_t *event) {
    for (const wording *rule = wordings; rule < wordings + COUNT_OF(wordings); rule++) {
        if (fnmatch(rule->topic, wire_text(event, "event"), 0) == 0) {
            const char *text =
                rule->words ? rule->words(on->ui, event) : rule->text ?: wire_text(event, "msg");
            announce(on, rule->judge ? rule->judge(event) : rule->severity, rule->noticed, text);
            return;
        }
    }
}
