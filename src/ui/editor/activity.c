// What a plot is doing now, as against what it could do. The editor's analysis assumes that
// supplies never run dry and conditions always hold. While something is stopped, a second one
// measures the floor without it, which also finds what starves or backs up further on.
#include "ui/editor/internal.h"

enum { LONGEST_GAP_SHIFTS = 2 }; // after a longer look away, the last minute is unknown

void activity_free(floor_activity *activity) {
    analysis_job_free(activity->job);
    arrfree(activity->stops);
    arrfree(activity->stop_of_part);
    *activity = (floor_activity){0};
}

static bool same_stops(const floor_stop *a, const floor_stop *b) {
    bool same = LENGTH(a) == LENGTH(b);
    for (int i = 0; same && i < LENGTH(a); i++) {
        same = a[i].cause == b[i].cause && a[i].at.x == b[i].at.x && a[i].at.y == b[i].at.y;
    }
    return same;
}

static void find_stop_of_each_part(floor_editor *self) {
    floor_activity *now = &self->activity;
    int *of_line = NEW_ARRAY(int, floor_line_count(self->site.floor)); // plus one; 0 for none
    for (int i = LENGTH(now->stops) - 1; i >= 0; i--) {
        of_line[now->stops[i].line] = i + 1;
    }
    arrsetlen(now->stop_of_part, 0U);
    for (int i = 0; i < LENGTH(self->design.parts); i++) {
        int line = floor_view_part(self->site.floor, i).line;
        arrput(now->stop_of_part, line == NO_ID ? NO_ID : of_line[line] - 1);
    }
    free(of_line);
}

const floor_stop *activity_stop_at(const floor_editor *self, floor_tile tile) {
    const floor_activity *now = &self->activity;
    int part = now->stops ? editor_part_at(self, tile) : NO_ID;
    int stop = part == NO_ID ? NO_ID : now->stop_of_part[part];
    return stop == NO_ID ? NULL : &now->stops[stop];
}

item_id *editor_goods_lacking(const floor_editor *editor, int line) {
    item_id *goods = NULL;
    for (int i = 0; editor->activity.stops && i < LENGTH(editor->design.parts); i++) {
        const factory_part *part = &editor->design.parts[i];
        if (editor_type(editor, part)->kind != PART_SUPPLY || part->item == NO_ID) {
            continue;
        }
        const floor_stop *stop = activity_stop_at(editor, part_tile(part, 0));
        const factory_warehouse *store = editor->site.store;
        if (stop && stop->cause == STOP_NO_STOCK && (line == NO_ID || stop->line == line) &&
            (stop->item == part->item || (store && !store->stock[part->item])) &&
            !FIND(known, goods, *known == part->item)) {
            arrput(goods, part->item);
        }
    }
    return goods;
}

// Stations stay, since trains run through them. The lines that are running have their power.
static factory_design running_design(const floor_editor *self) {
    const floor_activity *now = &self->activity;
    factory_design all = design_copy(&self->design), running = {0};
    EACH(stop, now->stops) {
        if (!stop_is_of_whole_line(stop)) {
            all.parts[editor_part_at(self, stop->at)].item = NO_ID;
        }
    }
    for (int i = 0; i < LENGTH(all.parts); i++) {
        int stop = now->stop_of_part[i];
        if (stop == NO_ID || !stop_is_of_whole_line(&now->stops[stop]) ||
            editor_type(self, &all.parts[i])->kind == PART_STATION) {
            arrput(running.parts, all.parts[i]);
        }
    }
    design_free(&all);
    return running;
}

static void measure_what_runs(floor_editor *self) {
    floor_activity *now = &self->activity;
    factory_design running = running_design(self);
    now->job = now->job ?: analysis_job_new(self->data, true);
    analysis_job_submit(now->job, &running);
    design_free(&running);
}

// Not on a bench: its caps are its only shortages, and the analysis allows for those.
static bool stops_lower_figures(const floor_editor *self) {
    return self->activity.stops && !self->site.caps;
}

// Until what runs has been measured, a line with any stop is taken to do nothing.
static bool stands_still(const floor_editor *self, floor_tile tile) {
    const floor_stop *stop = stops_lower_figures(self) ? activity_stop_at(self, tile) : NULL;
    return stop && (stop_is_of_whole_line(stop) || !self->activity.analysis);
}

part_report editor_part_now(const floor_editor *editor, const part_report *possible) {
    const factory_analysis *running = editor->activity.analysis;
    part_report now = *possible;
    int index = running ? analysis_part_at(editor->data, running, possible->at) : NO_ID;
    if (stands_still(editor, possible->at)) {
        bool unpowered = activity_stop_at(editor, possible->at)->cause == STOP_NO_POWER;
        now.status = possible->status == MACHINE_IDLE ? MACHINE_IDLE
                     : unpowered                      ? MACHINE_UNPOWERED
                                                      : MACHINE_STARVED;
        now.use = FRACTION_ZERO;
        now.rates = NULL;
    } else if (index != NO_ID) {
        now.status = running->parts[index].status;
        now.use = running->parts[index].use;
        now.rates = running->parts[index].rates;
    }
    return now;
}

const item_rate *editor_flow_now(const floor_editor *editor, const flow_report *possible) {
    const factory_analysis *running = editor->activity.analysis;
    const part_report *parts = editor->analysis->parts;
    if (stands_still(editor, parts[possible->from].at)) {
        return NULL;
    }
    if (!running) {
        return possible->rates;
    }
    int from = analysis_part_at(editor->data, running, parts[possible->from].at);
    int to = analysis_part_at(editor->data, running, parts[possible->to].at);
    const flow_report *same = FIND(flow, running->flows, flow->from == from && flow->to == to);
    return same ? same->rates : NULL;
}

bool editor_is_held_up(const floor_editor *editor, const part_report *possible) {
    return stands_still(editor, possible->at) ||
           fraction_compare(editor_part_now(editor, possible).use, possible->use) < 0;
}

static void add_up(floor_editor *self) {
    floor_activity *now = &self->activity;
    const factory_analysis *possible = self->analysis;
    now->rate = now->possible_rate = FRACTION_ZERO;
    now->use = possible ? possible->use : FRACTION_ZERO;
    for (int i = 0; possible && i < LENGTH(possible->items); i++) {
        fraction rate = fraction_add(possible->items[i].delivered, possible->items[i].estimated);
        now->possible_rate = fraction_add(now->possible_rate, rate);
    }
    if (!stops_lower_figures(self) || !possible) {
        now->rate = now->possible_rate;
        return;
    }
    fraction use = FRACTION_ZERO;
    int machines = 0;
    EACH(part, possible->parts) {
        if (part->recipe != NO_ID) {
            use = fraction_add(use, editor_part_now(self, part).use);
            machines++;
        } else if (self->data->machines[part->type].kind == PART_CHEST) {
            now->rate = fraction_add(now->rate, analysis_total(editor_part_now(self, part).rates));
        }
    }
    now->use = fraction_divide(use, fraction_of(MAX(machines, 1), 1));
}

// A line that is short of stock runs flat out in some shifts and stands still in the rest.
static void note_shift(floor_editor *self) {
    floor_activity *now = &self->activity;
    int64_t shift = floor_tick(self->site.floor) / SHIFT_TICKS;
    if (editor_is_measuring(self) || llabs(shift - now->shift) > LONGEST_GAP_SHIFTS) {
        now->shift = now->first_shift = shift;
    }
    for (; now->shift < shift; now->shift++) {
        now->recent[(now->shift + 1) % SHIFTS_PER_MINUTE] =
            now->recent[now->shift % SHIFTS_PER_MINUTE];
    }
    now->recent[now->shift % SHIFTS_PER_MINUTE] = now->rate;
}

fraction activity_recent_rate(const floor_activity *activity) {
    int64_t count = MIN(activity->shift - activity->first_shift + 1, SHIFTS_PER_MINUTE);
    fraction sum = FRACTION_ZERO;
    for (int64_t shift = activity->shift - count + 1; shift <= activity->shift; shift++) {
        sum = fraction_add(sum, activity->recent[shift % SHIFTS_PER_MINUTE]);
    }
    fraction mean = fraction_divide(sum, fraction_of(count, 1));
    return fraction_compare(mean, activity->rate) < 0 ? mean : activity->rate;
}

// True if they have changed.
static bool find_stops(floor_editor *self) {
    floor_stop *stops = floor_stops(self->site.floor, self->site.store);
    bool changed = !same_stops(stops, self->activity.stops);
    arrfree(self->activity.stops);
    self->activity.stops = stops;
    return changed;
}

void activity_update(floor_editor *self, bool design_changed) {
    floor_activity *now = &self->activity;
    bool changed = design_changed;
    if (design_changed || !self->site.unconfirmed) {
        changed |= find_stops(self);
    }
    if (changed && now->stops) {
        find_stop_of_each_part(self);
    }
    if (changed && stops_lower_figures(self)) {
        measure_what_runs(self);
    }
    now->analysis = stops_lower_figures(self) ? analysis_job_result(now->job) : NULL;
    if (stops_lower_figures(self) && analysis_job_is_busy(now->job)) {
        now->analysis = NULL;
        ui_wake_in(self->ui, JOB_POLL_MS);
    }
    add_up(self);
    note_shift(self);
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
void activity_set_ambience(const floor_editor *self) {
    const factory_analysis *analysis = self->analysis;
    floor_ground ground =
        floor_ground_of(self->data, self->site.plot, floor_rules(self->site.floor));
    ui_ambience ambience = {.place = floor_ground_sound(&ground)};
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
