#include "ui/play/cues.h"

#include "base/memory.h"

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

void cues_edit(ui_context *ui, const floor_edit *edits, int count) {
    if (count > 0) {
        edit_kind last = edits[count - 1].kind;
        ui_cue(ui, last == EDIT_BUILD ? CUE_BUILD : last == EDIT_REMOVE ? CUE_REMOVE : CUE_CLICK);
    }
}

static bool is_heard(ui_context *ui) {
    return ui_tune_player(ui)->speaker == SPEAKER_READY;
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
    if (!is_heard(on->ui)) {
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

static double running_share(const factory_floor *floor) {
    int running = 0;
    int all = 0;
    for (int i = 0; i < floor_line_count(floor); i++) {
        line_view line = floor_view_line(floor, i);
        running += line.status == LINE_RUNNING ? line.part_count : 0;
        all += line.part_count;
    }
    return (double)running / MAX(all, 1);
}

// From the steady rates, which don't flicker as machines start and stop, less the lines that have
// stopped for want of power or room.
void cues_floor(ui_context *ui, const content *data, const editor_site *site,
                const factory_analysis *analysis) {
    ui_ambience ambience = {0};
    double share = is_heard(ui) && analysis && site->running ? running_share(site->floor) : 0;
    for (int i = 0; analysis && share > 0 && i < LENGTH(analysis->parts); i++) {
        const part_report *part = &analysis->parts[i];
        part_kind kind = data->machines[part->type].kind;
        for (int j = 0; j < LENGTH(part->rates); j++) {
            fraction exact = part->rates[j].rate;
            double rate = share * (double)exact.numerator / (double)exact.denominator;
            ambience.carried += kind == PART_BELT ? rate : 0;
            ambience.crafted += part_kind_has_recipe(kind) ? rate : 0;
        }
    }
    ui_set_ambience(ui, ambience);
}
