#include "ui/career/runs_page.h"

#include "platform/paths.h"
#include "scenes/counters.h"
#include "scenes/things.h"
#include "ui/core/pictured.h"
#include "widgets/celebration.h"

bool runs_page_is_open(const stage *on) {
    const run_info *info = ASK(on->client, query_career_runs);
    return info->can_start || info->run > 1;
}

// Heirlooms.

static void draw_heirloom(const ui_table *table, int i, const heirloom_row *row) {
    ui_style tone = row->owned || row->can_buy ? UI_PLAIN : UI_MUTED;
    ui_cell(table, i, 0, UI_STRONG | tone, "%s", row->name);
    ui_cell(table, i, 1, row->useless ? UI_WARNING : tone, "%s", row->gain);
    if (row->owned) {
        ui_cell(table, i, 2, UI_GOOD, "✓ yours");
    } else if (row->spoons) {
        ui_cell(table, i, 2, row->can_buy ? UI_STRONG | UI_ACCENT : UI_MUTED, "%" PRId64,
                row->spoons);
    } else {
        ui_cell(table, i, 2, UI_MUTED, "prize");
    }
}

// Spoons are spent for good, so it takes its own key, and never Enter.
static void draw_chosen(stage *on, const heirloom_row *row, ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, row->name);
    ui_rect buttons = row_below(ui, &area);
    if (row->useless) {
        ui_paragraph(ui, &area, UI_WARNING, "It does nothing until your next run.");
    }
    if (page_is_pictured(ui)) {
        ui_paragraph(ui, &area, UI_STRONG | UI_ACCENT, row->gain);
    }
    ui_paragraph(ui, &area, UI_BODY, row->about);
    if (row->owned || !row->spoons) {
        ui_text(ui, buttons, row->owned ? UI_GOOD : UI_INFO, "%s",
                row->owned ? "It is yours for good."
                           : ui_format(ui, "The prize for finishing %s.", row->won_by));
        return;
    }
    const char *label = ui_format(ui, "Buy for %s", counted_text(ui, row->spoons, "spoon"));
    if (button_in_row(ui, &buttons,
                      BUTTON(label, 'b', "buy", .primary = row->can_buy && !row->useless))) {
        SEND(on->client, action_career_buy_heirloom, .heirloom = row->name);
    }
}

static void draw_dresser(ui_table_state *state, ui_context *ui, const run_info *info, ui_rect box) {
    ui_point size = {ui_size(ui, 0, 146), ui_size(ui, 0, 116)};
    ui_tiles tiles = ui_begin_tiles(ui, box, state, size, info->heirlooms.count);
    ui_shelves(ui, &tiles);
    for (int i = tiles.first; i < tiles.end; i++) {
        const heirloom_row *row = ROW(info->heirlooms, i);
        const char *note = row->owned    ? "✓ yours"
                           : row->spoons ? counted_text(ui, row->spoons, "spoon")
                                         : "prize";
        ui_rect place = ui_shelf_place(ui, ui_tile_box(&tiles, i), row->name, i == state->selected,
                                       row->owned     ? UI_GOOD
                                       : row->can_buy ? UI_ACCENT
                                                      : UI_MUTED,
                                       note);
        (row->owned || row->spoons ? ui_sprite : ui_faint_sprite)(ui, place,
                                                                  thing_picture(row->name, ""));
    }
    ui_tiles_take_sideways(ui, &tiles, state);
}

static void draw_table(ui_table_state *state, ui_context *ui, const run_info *info, ui_rect box) {
    static const ui_column columns[] = {
        {"Heirloom", 20, 1}, {"In every run", 40, 3}, {"Spoons", 8, 0, UI_RIGHT}};
    ui_table table = BEGIN_TABLE(ui, ui_inset(ui_tight_panel(ui, box, NULL), ui_size(ui, 1, 8), 0),
                                 state, columns, info->heirlooms.count);
    for (int i = table.first; i < table.end; i++) {
        draw_heirloom(&table, i, ROW(info->heirlooms, i));
    }
}

static void draw_heirlooms(runs_page *self, stage *on, const run_info *info, ui_rect list,
                           ui_rect chosen) {
    ui_context *ui = on->ui;
    if (info->heirlooms.count == 0) {
        ui_empty_note(ui, list, "Heirlooms are bought with spoons, once a new run has begun.");
        return;
    }
    (page_is_pictured(ui) ? draw_dresser : draw_table)(&self->heirlooms, ui, info, list);
    draw_chosen(on, ROW(info->heirlooms, self->heirlooms.selected), chosen);
}

static void draw_this_run(runs_page *self, stage *on, const run_info *info, ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box,
                            ui_format(ui, "Run %" PRId64 "%s%s", info->run,
                                      *info->handicap ? ": " : "", info->handicap));
    if (button_below(ui, &area,
                     BUTTON("Go for milk", 'n', "new run",
                            info->can_start ? NULL : "Finish this run first",
                            .primary = info->can_start))) {
        self->offering = true;
    }
    ui_pair(ui, &area, "Spoons to spend", UI_STRONG | UI_ACCENT, "%" PRId64, info->spoons);
    ui_pair(ui, &area, "On leaving", UI_STRONG, "+%" PRId64, info->spoons_on_leaving);
    int64_t best = INT64_MAX;
    EACH_ROW(left, info->past) {
        best = MIN(best, left->seconds);
    }
    if (info->past.count) {
        ui_pair(ui, &area, "Quickest run", UI_STRONG, "%s", duration_text(ui, best));
    }
}

// The offer.

static const char *kept_text(ui_context *ui, text_list kept) {
    const char *last = *ROW(kept, kept.count - 1);
    kept.count--;
    return ui_format(ui, "%s and %s", names_text(ui, kept), last);
}

static const char *spoons_text(ui_context *ui, const run_info *info) {
    int64_t earned = 0;
    EACH_ROW(row, info->shelves) {
        earned += row->spoons;
    }
    const char *spoons = counted_text(ui, info->spoons_on_leaving, "spoon");
    const char *bonus = *info->last_shelf
                            ? ui_format(ui, " A level of %s earns %" PRId64 ", so it pays to stay.",
                                        info->last_shelf, info->last_shelf_spoons)
                            : "";
    return earned < info->least_spoons
               ? ui_format(ui, "Leaving now earns %s, the least that a run does.%s", spoons, bonus)
               : ui_format(ui, "Your shelves' levels earn %s if you leave now.%s", spoons, bonus);
}

// Gives the one that is chosen, or NULL.
static const handicap_row *draw_handicaps(runs_page *self, ui_context *ui, const run_info *info,
                                          ui_rect area) {
    static const ui_column columns[] = {{"Handicap", 14, 1}, {"Prize", 18, 1, UI_RIGHT}};
    if (info->handicaps.count == 0) {
        return NULL;
    }
    ui_rect list = ui_left_pane(ui, &area, area.width * 55 / 100, 200);
    ui_cut_left(&area, ui_size_or(ui, 2, 12, 0));
    ui_table table = BEGIN_TABLE(ui, list, &self->handicaps, columns, info->handicaps.count + 1);
    for (int i = table.first; i < table.end; i++) {
        const handicap_row *row = i ? ROW(info->handicaps, i - 1) : NULL;
        ui_cell(&table, i, 0, UI_STRONG, "%s", row ? row->name : "None");
        if (row) {
            ui_cell(&table, i, 1, row->won ? UI_GOOD : UI_MUTED, "%s%s", row->won ? "✓ " : "",
                    row->prize);
        }
    }
    int index = self->handicaps.selected - 1;
    const handicap_row *chosen = index < 0 ? NULL : ROW(info->handicaps, index);
    ui_paragraph(ui, &area, chosen ? UI_WARNING : UI_MUTED,
                 chosen ? chosen->about
                        : "A handicap lasts the whole run. Finish under it to win an heirloom that "
                          "spoons can't buy.");
    return chosen;
}

static void draw_offer(runs_page *self, stage *on, const run_info *info) {
    ui_context *ui = on->ui;
    ui_rect area = ui_begin_dialog(ui, "The Milk Run", ui_size(ui, 76, 900), ui_size(ui, 18, 460));
    dialog_answer given = confirm_buttons(ui, row_below(ui, &area),
                                          BUTTON("Start the ship", 's', "start", .primary = true));
    ui_line(ui, &area, UI_HEADING | UI_ACCENT, "\"Needs milk,\" says Aunt Marge.");
    ui_paragraph(
        ui, &area, UI_BODY,
        ui_format(ui,
                  "You keep your %s. All else starts again, round a new star. This career is "
                  "kept too, and opens from the title screen.",
                  kept_text(ui, info->kept)));
    ui_paragraph(ui, &area, UI_STRONG, spoons_text(ui, info));
    ui_cut_top(&area, ui_size(ui, 1, 12));
    const handicap_row *handicap = draw_handicaps(self, ui, info, area);
    self->offering = !ui_end_dialog(ui) && !given.cancelled && !given.accepted;
    if (given.accepted) {
        SEND(on->client, action_career_new_run, .handicap = handicap ? handicap->name : NULL);
    }
}

void runs_page_draw(runs_page *self, stage *on, ui_rect body) {
    ui_context *ui = on->ui;
    const run_info *info = ASK(on->client, query_career_runs);
    if (!info->stamp.arrived) {
        return;
    }
    self->offering |= on->offers_run;
    on->offers_run = false;
    ui_rect lower = ui_bottom_pane(ui, &body, ui_size(ui, 7, 190));
    draw_this_run(self, on, info, ui_right_pane(ui, &lower, ui_size(ui, 30, 380), 170));
    draw_heirlooms(self, on, info, body, lower);
    if (self->offering) {
        draw_offer(self, on, info);
    }
}

void runs_page_notice(stage *on, const json_t *event) {
    ui_context *ui = on->ui;
    const run_began *began = EVENT_AS(on->client, run_began, event);
    const heirloom_bought *bought = EVENT_AS(on->client, heirloom_bought, event);
    if (began) {
        ui_celebrate(ui, CELEBRATE_RECORD, ui_format(ui, "Run %" PRId64, began->run),
                     ui_format(ui, "%s to spend", counted_text(ui, began->spoons, "spoon")));
    }
    if (began && *began->kept_save) {
        ui_toast(ui, UI_INFO, "The last career is kept among your saves, as %s.",
                 path_stem(began->kept_save).text);
    }
    if (bought) {
        ui_toast(ui, UI_GOOD, "%s is yours. %s.", bought->name, bought->gain);
    }
}
