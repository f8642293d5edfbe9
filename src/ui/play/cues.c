#include "ui/play/cues.h"

#include <fnmatch.h>

enum { ASK_SECONDS = 3, RECENT_BUCKETS = 4 };

void cues_notice(ui_context *ui, const json_t *event) {
    static const struct {
        const char *topic;
        ui_cue_kind cue;
    } cues[] = {
        {CLIENT_REFUSAL, CUE_REFUSAL},
        {"market.*.purchased", CUE_PURCHASE},
        {"port.purchased", CUE_PURCHASE},
        {"factory.leased", CUE_PURCHASE},
        {"kitchen.pantry_stocked", CUE_PURCHASE},
        {"market.*.sold", CUE_SALE},
        {"port.sold", CUE_SALE},
        {"ship.departed", CUE_DEPARTURE},
        {"ship.moved", CUE_ARRIVAL},
        {"save.failure", CUE_ALERT},
        {"fight.ambush", CUE_ALERT},
        {"fleet.paused", CUE_ALERT},
        {"kitchen.pantry_empty", CUE_ALERT},
        {"bank.loss", CUE_ALERT},
        {"bank.overdue", CUE_ALERT},
        {"user.goal_met", CUE_GOAL},
        {"research.done", CUE_GOAL},
        {"career.delivered", CUE_SALE},
        {"kitchen.new_tier", CUE_FANFARE},
        {"factory.milestone", CUE_FANFARE},
        {"career.ending", CUE_FANFARE},
    };
    for (int i = 0; i < COUNT_OF(cues); i++) {
        if (fnmatch(cues[i].topic, wire_text(event, "event"), 0) == 0) {
            ui_cue(ui, cues[i].cue);
        }
    }
}

static double recent_rate(const json_t *good) {
    int count = wire_count(good, "counts");
    double delivered = 0;
    for (int i = MAX(count - RECENT_BUCKETS, 0); i < count; i++) {
        delivered += json_number_value(wire_row(good, "counts", i));
    }
    return 60 * delivered / (double)MAX(RECENT_BUCKETS * wire_int(good, "bucket_seconds"), 1);
}

void cues_distant_factories(const stage *on) {
    if (ui_tune_player(on->ui)->speaker != SPEAKER_READY) {
        return;
    }
    json_t *query = stage_message("query.factory.output", "{}");
    const json_t *output = client_ask(on->client, query, ASK_SECONDS).data;
    ui_ambience ambience = {.distant = true};
    for (int i = 0; i < wire_count(output, "goods"); i++) {
        ambience.crafted += recent_rate(wire_row(output, "goods", i));
    }
    ui_set_ambience(on->ui, ambience);
}
