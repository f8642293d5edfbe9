// What building sounds like, and a floor at work.
#include "ui/editor/internal.h"

void sounds_cue_edits(const floor_editor *self, const floor_edit *edits) {
    if (LENGTH(edits) > 0) {
        edit_kind last = arrlast(edits).kind;
        ui_cue(self->ui, last == EDIT_BUILD    ? CUE_BUILD
                         : last == EDIT_REMOVE ? CUE_REMOVE
                                               : CUE_CLICK);
    }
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
void sounds_set_ambience(const floor_editor *self) {
    const factory_analysis *analysis = self->analysis;
    ui_ambience ambience = {0};
    bool heard = ui_tune_player(self->ui)->speaker == SPEAKER_READY;
    double share = heard && analysis && self->site.running ? running_share(self->site.floor) : 0;
    for (int i = 0; analysis && share > 0 && i < LENGTH(analysis->parts); i++) {
        const part_report *part = &analysis->parts[i];
        part_kind kind = self->data->machines[part->type].kind;
        for (int j = 0; j < LENGTH(part->rates); j++) {
            fraction exact = part->rates[j].rate;
            double rate = share * (double)exact.numerator / (double)exact.denominator;
            ambience.carried += kind == PART_BELT ? rate : 0;
            ambience.crafted += part_kind_has_recipe(kind) ? rate : 0;
        }
    }
    ui_set_ambience(self->ui, ambience);
}
