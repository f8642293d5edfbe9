#include "ui/career/perks_page.h"

#include "scenes/things.h"
#include "widgets/celebration.h"

enum { MOST_CARDS = 3 }; // in view at once

static const char *suits_text(const char *way) {
    static const char *const words[WAY_COUNT] = {"For the kitchen", "For traders", "For builders",
                                                 "For the bold", "For being away"};
    for (int i = 0; i < WAY_COUNT; i++) {
        if (text_equal(way, content_way_names[i])) {
            return words[i];
        }
    }
    return "";
}

static void draw_tier(const ui_table *table, int i, const perk_tier *tier) {
    const char *names = "";
    EACH_ROW(perk, tier->perks) {
        names = list_add(table->ui, names, perk->name);
    }
    ui_style tone = *tier->kept || tier->can_choose ? UI_PLAIN : UI_MUTED;
    ui_cell(table, i, 0, UI_MUTED, "%" PRId64, tier->tier);
    ui_cell(table, i, 1, UI_STRONG | tone, "%s", tier->name);
    if (*tier->kept) {
        ui_cell(table, i, 2, UI_GOOD, "✓ %s", tier->kept);
    } else {
        ui_cell(table, i, 2, tier->can_choose ? UI_STRONG | UI_ACCENT : UI_MUTED, "%s%s",
                tier->can_choose ? "Choose: " : "", names);
    }
}

// Each sentence starts a line.
static void draw_gain(ui_context *ui, ui_rect *area, ui_style style, const char *text) {
    for (const char *end; (end = strstr(text, ". ")); text = end + 2) {
        ui_paragraph(ui, area, style, ui_format(ui, "%.*s", (int)(end - text), text));
    }
    ui_paragraph(ui, area, style, text);
}

// The button of a card that is not selected selects it, so that no one click is for good.
static void draw_card(perks_page *self, stage *on, const perk_tier *tier, int index, ui_rect box) {
    ui_context *ui = on->ui;
    const perk_row *perk = ROW(tier->perks, index);
    bool selected = index == self->perk;
    bool passed_over = *tier->kept && !perk->kept;
    ui_rect area = ui_panel(ui, box, suits_text(perk->suits));
    ui_keep_clear(ui, area);
    ui_rect row = row_below(ui, &area);
    if (ui_has_pictures(ui)) {
        ui_rect picture = ui_is_compact(ui) ? ui_take_left(ui, &area, ui_size(ui, 0, 64))
                                            : ui_cut_top(&area, ui_size(ui, 0, 120));
        if (perk->kept || (selected && tier->can_choose)) {
            ui_sprite(ui, picture, (sprite_look){SPRITE_HALO});
        }
        (passed_over ? ui_faint_sprite : ui_sprite)(ui, picture,
                                                    thing_picture(perk->name, perk->suits));
    }
    ui_style place = ui_has_pictures(ui) && !ui_is_compact(ui) ? UI_CENTER : 0;
    ui_line(ui, &area, place | UI_HEADING | (passed_over ? UI_MUTED : UI_ACCENT), "%s", perk->name);
    draw_gain(ui, &area, place | (passed_over ? UI_MUTED : UI_STRONG), perk->gain);
    if (ui_paragraph_height(ui, area.width, UI_MUTED, perk->about) <= area.height) {
        ui_paragraph(ui, &area, place | UI_MUTED, perk->about);
    }
    if (!tier->can_choose) {
        ui_text(ui, row, UI_CENTER | (perk->kept ? UI_STRONG | UI_GOOD : UI_MUTED), "%s",
                perk->kept    ? "✓ Yours"
                : passed_over ? "Passed over"
                              : ui_format(ui, "Opens at tier %" PRId64, tier->tier));
    } else if (!selected) {
        self->perk = ui_button(ui, row, BUTTON("Select")) ? index : self->perk;
    } else if (ui_button(ui, row, BUTTON("Keep for good", 'k', "keep", .primary = true))) {
        SEND(on->client, action_perk_choose, .perk = perk->name);
    }
}

static void turn_to_open_choice(perks_page *self, const perk_info *info) {
    for (int i = 0; i < info->tiers.count; i++) {
        if (info->tiers.rows[i].can_choose) {
            self->tiers.selected = i;
            self->perk = 0;
        }
    }
}

void perks_page_draw(perks_page *self, stage *on, ui_rect body) {
    static const ui_column columns[] = {{"", 1}, {"Tier", 16, 1}, {"Perk", 52, 3}};
    ui_context *ui = on->ui;
    const perk_info *info = ASK(on->client, query_perk_info);
    if (info->tiers.count == 0) {
        ui_empty_note(ui, body, info->stamp.arrived ? "There are no perks in this universe." : "");
        return;
    }
    if (self->visit != on->visit) {
        self->visit = on->visit;
        turn_to_open_choice(self, info);
    }
    ui_rect cards = ui_has_pictures(ui) && !ui_is_compact(ui)
                        ? ui_take_top(ui, &body, ui_size(ui, 0, 344))
                        : ui_bottom_pane(ui, &body, ui_size(ui, 9, ui_is_narrow(ui) ? 570 : 240));
    ui_table table = BEGIN_TABLE(ui, ui_inset(ui_tight_panel(ui, body, NULL), ui_size(ui, 1, 8), 0),
                                 &self->tiers, columns, info->tiers.count);
    for (int i = table.first; i < table.end; i++) {
        draw_tier(&table, i, ROW(info->tiers, i));
    }
    const perk_tier *tier = ROW(info->tiers, self->tiers.selected);
    int count = tier->perks.count, shown = MIN(count, MOST_CARDS);
    int step = step_by_arrows(ui, "perk");
    self->perk = CLAMP_TO(self->perk + step, 0, count - 1);
    int first = CLAMP_TO(self->perk - 1, 0, count - shown);
    for (int i = 0; i < shown; i++) {
        draw_card(self, on, tier, first + i,
                  (ui_is_narrow(ui) ? ui_grid_row : ui_grid_column)(ui, cards, i, shown));
    }
}
