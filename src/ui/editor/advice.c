// Which of the analysis's bottlenecks are shown, what is said of them, and making their fixes.
#include "ui/editor/internal.h"

// What would help a part that is held up, even now and then, is no help. A lack of power is the
// stop itself.
static void choose_bottlenecks(floor_editor *self) {
    floor_advice *advice = &self->advice;
    const factory_analysis *possible = self->analysis;
    int64_t tick = floor_tick(self->site.floor);
    bool has_edits = false;
    advice->count = 0;
    for (int i = 0; possible && i < LENGTH(possible->bottlenecks); i++) {
        const bottleneck *limit = &possible->bottlenecks[i];
        if (i == LENGTH(advice->shown_from)) {
            arrput(advice->shown_from, 0);
        }
        int part = analysis_part_at(self->data, possible, limit->at);
        bool held_up = limit->kind != BOTTLENECK_POWER && part != NO_ID &&
                       editor_is_held_up(self, &possible->parts[part]);
        if (held_up && !editor_is_measuring(self)) {
            advice->shown_from[i] = tick + TICKS_PER_MINUTE;
        }
        if (held_up || tick < advice->shown_from[i]) {
            continue;
        }
        // If none of the worst can be fixed in place, the last gives way to the first that can.
        if (advice->count < MARKED_BOTTLENECKS || (limit->edits && !has_edits)) {
            advice->count = MIN(advice->count + 1, MARKED_BOTTLENECKS);
            advice->marked[advice->count - 1].limit = limit;
            has_edits |= limit->edits != NULL;
        }
    }
}

// A career pays more for each chest and refunds only a share, so its own floor gives the price.
static void quote_fix(const floor_editor *self, marked_bottleneck *row) {
    int64_t second = floor_tick(self->site.floor) / TICKS_PER_SECOND;
    if (editor_is_measuring(self)) {
        row->quoted = NULL;
    } else if (row->quoted != row->limit || row->quoted_at != second) {
        bool is_paid = self->site.charged && row->limit->edits;
        edit_verdict verdict = is_paid ? editor_judge(self, row->limit->edits) : (edit_verdict){0};
        row->price = is_paid ? verdict.cost : row->limit->price;
        row->overloads = verdict.quote.overloads;
        row->quoted = row->limit;
        row->quoted_at = second;
    }
}

void advice_update(floor_editor *self) {
    floor_advice *advice = &self->advice;
    if (editor_is_measuring(self)) {
        arrfree(advice->shown_from);
        advice->chosen = 0;
        advice->has_shown = advice->revealed = false;
    }
    choose_bottlenecks(self);
    advice->chosen = advice->chosen < advice->count ? advice->chosen : 0;
    for (int i = 0; i < advice->count; i++) {
        quote_fix(self, &advice->marked[i]);
    }
}

void advice_free(floor_advice *advice) {
    arrfree(advice->shown_from);
    arrfree(advice->parts);
    *advice = (floor_advice){0};
}

bool advice_take_terms(floor_editor *self, analysis_options *options) {
    const editor_site *site = &self->site;
    machine_id *parts = NULL;
    for (machine_id type = 0; type < self->data->machine_count; type++) {
        if (!editor_lock(self, type)) {
            arrput(parts, type);
        }
    }
    bool changed = self->advice.tier != site->tier || LENGTH(parts) != LENGTH(self->advice.parts);
    arrfree(self->advice.parts);
    self->advice.parts = parts;
    self->advice.tier = site->tier;
    *options = (analysis_options){.tier = site->tier, .plot = site->plot};
    options->terms = site->puzzle ? judge_terms(site->puzzle) : (advice_terms){0};
    options->terms.width = site->width;
    options->terms.height = site->height;
    options->terms.lists_parts = true;
    options->terms.parts = parts;
    options->terms.part_count = LENGTH(parts);
    return changed;
}

int editor_bottleneck_count(const floor_editor *self) {
    return self->advice.count;
}

const bottleneck *editor_bottleneck(const floor_editor *editor, int rank) {
    return rank < editor->advice.count ? editor->advice.marked[rank].limit : NULL;
}

bool advice_rings(const floor_editor *self, int rank, const factory_part *part) {
    const bottleneck *limit = editor_bottleneck(self, rank);
    return part_covers(self->data, part, limit->at) ||
           FIND(tie, limit->ties, part_covers(self->data, part, *tie));
}

int editor_bottleneck_at(const floor_editor *self, ui_point tile) {
    int part = editor_part_at(self, tile);
    for (int i = 0; part != NO_ID && i < self->advice.count; i++) {
        int rank = (self->advice.chosen + i) % self->advice.count;
        if (advice_rings(self, rank, &self->design.parts[part])) {
            return rank;
        }
    }
    return NO_ID;
}

// Making a fix. A visitor can only look.

static bool has_fix(const floor_editor *self, int rank) {
    return rank < self->advice.count && self->site.apply && editor_bottleneck(self, rank)->edits;
}

// An analysis that trails an edit is of another floor.
static bool is_ready(const floor_editor *self, int rank) {
    return has_fix(self, rank) && !editor_is_measuring(self);
}

// A puzzle keeps its fixes back until the player asks, as it does its hints.
static bool is_withheld(const floor_editor *self) {
    return self->site.puzzle && !self->advice.revealed;
}

bool editor_is_helped(const floor_editor *editor) {
    return editor->advice.helped;
}

void editor_set_helped(floor_editor *editor, bool helped) {
    editor->advice.helped = helped;
}

void advice_mark_help(floor_editor *self) {
    if (self->site.puzzle && !self->advice.helped) {
        self->advice.helped = true;
        history_mark_help(&self->history);
    }
}

const floor_edit *advice_ghost(const floor_editor *self) {
    int rank = self->advice.chosen;
    return self->hand == HAND_EMPTY && is_ready(self, rank) && !is_withheld(self)
               ? editor_bottleneck(self, rank)->edits
               : NULL;
}

// With several targets the gain is in a weighted score, which no figure on the floor would match.
// Each product's own change is given instead. NULL if there is nothing to tell.
static const char *gain_text(const floor_editor *self, const bottleneck *limit, const char *plus) {
    ui_context *ui = self->ui;
    const puzzle_def *puzzle = self->site.puzzle;
    const char *text = "";
    for (int i = 0; puzzle && puzzle->target_count > 1 && i < puzzle->target_count; i++) {
        item_id item = puzzle->targets[i].item;
        const item_rate *change = FIND(each, limit->changes, each->item == item);
        if (change && change->rate.numerator) {
            bool rises = change->rate.numerator > 0;
            fraction size = rises ? change->rate : fraction_subtract(FRACTION_ZERO, change->rate);
            text = list_add(ui, text,
                            ui_format(ui, "%s%s %s", rises ? plus : "-", rate_text(ui, size),
                                      self->data->items[item].title));
        }
    }
    if (!*text && limit->gain.numerator <= 0) {
        return NULL;
    }
    text = *text ? text : ui_format(ui, "%s%s", plus, rate_text(ui, limit->gain));
    return ui_format(ui, "%s%s / min", limit->estimated ? "about " : "", text);
}

static const char *price_words(const floor_editor *self, int rank) {
    money price = self->advice.marked[rank].price;
    return price ? ui_format(self->ui, "%s %s", price > 0 ? "for" : "and saves",
                             price_text(self->ui, price > 0 ? price : -price))
                 : "for nothing";
}

const char *advice_offer(const floor_editor *self, int rank) {
    const char *gain = gain_text(self, editor_bottleneck(self, rank), "+");
    return is_ready(self, rank)
               ? ui_format(self->ui, "%s %s", gain ?: "A step,", price_words(self, rank))
               : gain;
}

static void make_fix(floor_editor *self, int rank) {
    // Fuel may have run out, which no analysis allows for.
    if (self->advice.marked[rank].overloads) {
        ui_toast(self->ui, UI_WARNING, "That would leave the floor short of power just now.");
        return;
    }
    const char *offer = advice_offer(self, rank);
    floor_edit *edits = NULL;
    EACH(edit, editor_bottleneck(self, rank)->edits) {
        arrput(edits, *edit);
    }
    if (!editor_build_as_given(self, edits)) {
        return;
    }
    advice_mark_help(self);
    self->advice.revealed = false;
    ui_cue(self->ui, CUE_FIX);
    ui_toast(self->ui, UI_GOOD, "Fixed: %s. %s undoes it.", offer,
             ui_with_page_keys(self->ui, "{floor_undo}"));
}

bool advice_upgrade(floor_editor *self) {
    int rank = editor_bottleneck_at(self, self->cursor);
    if (rank == NO_ID || !is_ready(self, rank) || is_withheld(self)) {
        return false;
    }
    const factory_part *part = &self->design.parts[editor_part_at(self, self->cursor)];
    machine_id better = editor_type(self, part)->upgrade;
    bool fixes =
        better == NO_ID || editor_lock(self, better) ||
        FIND(edit, editor_bottleneck(self, rank)->edits,
             edit->part.type == better && edit->part.x == part->x && edit->part.y == part->y);
    if (fixes) {
        make_fix(self, rank);
    }
    return fixes;
}

const char *advice_text(const floor_editor *self, int rank) {
    ui_context *ui = self->ui;
    const bottleneck *limit = editor_bottleneck(self, rank);
    const char *text = limit->fix;
    const char *gain = gain_text(self, limit, "");
    if (gain) {
        text = ui_format(ui, "%s Gains %s%s%s.", text, gain, is_ready(self, rank) ? " " : "",
                         is_ready(self, rank) ? price_words(self, rank) : "");
    }
    if (is_ready(self, rank) && is_withheld(self)) {
        return text;
    }
    if (is_ready(self, rank)) {
        bool shows = rank == self->advice.chosen && self->hand == HAND_EMPTY;
        return ui_format(ui, "%s %s", text,
                         shows ? "{floor_flip} does that." : "{floor_bottleneck} shows how.");
    }
    const char *lock = limit->upgrade == NO_ID ? NULL : editor_lock(self, limit->upgrade);
    return lock && self->site.apply
               ? ui_format(ui, "%s %s; until then, build a second beside it.", text, lock)
               : text;
}

// The buttons.

// Goes to the chosen one, and from there to each of the next.
static void show_next(floor_editor *self) {
    floor_advice *advice = &self->advice;
    int part = editor_part_at(self, editor_bottleneck(self, advice->chosen)->at);
    if (self->hand == HAND_EMPTY && part == editor_part_at(self, self->cursor) &&
        advice->has_shown) {
        advice->chosen = (advice->chosen + 1) % advice->count;
    }
    advice->has_shown = true;
    editor_show(self, editor_bottleneck(self, advice->chosen)->at);
}

static void reveal(floor_editor *self) {
    self->advice.revealed = self->knows_of_help = true;
    ui_wake_in(self->ui, 0);
}

static void press_fix(floor_editor *self) {
    int chosen = self->advice.chosen;
    if (advice_ghost(self)) {
        make_fix(self, chosen);
    } else if (self->hand != HAND_EMPTY || !is_ready(self, chosen)) {
        editor_show(self, editor_bottleneck(self, chosen)->at);
    } else if (self->knows_of_help || self->advice.helped) {
        reveal(self);
    } else {
        self->advice.asking = true;
    }
}

void advice_draw_dialog(floor_editor *self) {
    ui_context *ui = self->ui;
    if (!self->advice.asking) {
        return;
    }
    const char *text = ui_format(
        ui,
        "The fix shows as a ghost, and Fix then builds it. A design that is built that way is "
        "marked as helped. It still solves the puzzle%s.\nUndoing the fix, or beginning a new "
        "solution, clears the mark.",
        self->site.puzzle->challenge ? ", but wins no medal, streak day or place on a board" : "");
    int width = ui_dialog_width(ui, 60, 520);
    int height =
        ui_paragraph_height(ui, width, UI_BODY, text) + ui_size(ui, 1, 24) + ui_sizes(ui)->control;
    ui_rect area = ui_begin_dialog(ui, "Take help with this puzzle?", width, height);
    dialog_answer answer =
        confirm_buttons(ui, row_below(ui, &area), ENTER_BUTTON("Show the fix", "show"));
    ui_paragraph(ui, &area, UI_BODY, text);
    self->advice.asking = !ui_end_dialog(ui) && !answer.accepted && !answer.cancelled;
    if (answer.accepted) {
        reveal(self);
    }
}

void advice_draw_buttons(floor_editor *self, ui_rect *row, bool fills) {
    ui_context *ui = self->ui;
    ui_button_spec show = BUTTON("Show me", ACTION_FLOOR_BOTTLENECK, "show me");
    int chosen = self->advice.chosen;
    show.primary = !has_fix(self, chosen) || self->hand != HAND_EMPTY || is_withheld(self);
    if (has_fix(self, chosen)) {
        // Its key flips what is in hand, and a fix is made only once its ghost has shown.
        bool empty = self->hand == HAND_EMPTY, withheld = is_withheld(self);
        ui_button_spec fix =
            BUTTON(withheld ? "Fix…" : "Fix", empty ? ACTION_FLOOR_FLIP : 0, "fix",
                   .primary = !withheld, .dimmed = !empty || !is_ready(self, chosen));
        if (ui_button(
                ui,
                ui_take_right(ui, row, fills ? row->width * 2 / 5 : ui_size(ui, 9 + withheld, 44)),
                fix)) {
            press_fix(self);
        }
    }
    if (ui_button(ui, fills ? *row : ui_take_right(ui, row, ui_size(ui, 13, 48)), show) &&
        self->advice.count) {
        show_next(self);
    }
}
