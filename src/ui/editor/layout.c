// Where the editor's panels go: floating over the floor in the window, and round it in a terminal.
#include "ui/core/rule_notes.h"
#include "ui/editor/internal.h"

static scene_season season_of(const floor_editor *self) {
    return scene_season_of(self->data, self->site.floor);
}

// The readout has panels at the side if there is room, and otherwise rows.
static floor_input draw_in_cells(floor_editor *self, ui_rect box, bool with_tools) {
    ui_context *ui = self->ui;
    bool wide = box.width >= 116 && box.height >= 24;
    ui_rect side = wide ? ui_take_right(ui, &box, 36) : (ui_rect){0};
    view_take_keys_in_cells(self);
    if (with_tools) {
        hotbar_draw(self, &box);
    }
    rule_banner(ui, &box, self->data, editor_rules(self), &self->shows_rules);
    if (wide) {
        readout_draw_panels(self, side);
        box = ui_tight_panel(ui, box, NULL);
    } else {
        readout_draw_rows(self, &box);
    }
    ui_season(ui, &box, season_of(self));
    return canvas_draw(self, box, (ui_rect){0}, wide);
}

// In a line, or by its name if that would be too long. Once the floor is built up, a button will
// do.
static void float_rule(floor_editor *self, ui_rect area) {
    ui_context *ui = self->ui;
    const plot_rules *rules = editor_rules(self);
    if (!rules->count) {
        return;
    }
    ui_button_spec button = {"Rule", ACTION_FACTORY_RULE, "rule"};
    int padding = ui_size(ui, 0, 8), button_width = ui_button_width(ui, button) - 2 * padding;
    if (canvas_is_built_up(self)) {
        ui_rect box = ui_float(ui, area, UI_BOTTOM_LEFT, button_width, ui_size(ui, 0, 30));
        self->shows_rules |= ui_button(ui, box, button);
        return;
    }
    const char *words = rule_sentences(ui, self->data, rules);
    if (ui_text_width(ui, UI_SMALL, words) > area.width / 2) {
        words = rule_titles(ui, self->data, rules);
    }
    int width = MIN(ui_text_width(ui, UI_SMALL, words), area.width / 2);
    ui_rect row =
        ui_floating_row(ui, &area, width + 2 * padding + button_width, ui_size(ui, 0, 24));
    self->shows_rules |= ui_button(ui, ui_cut_right(&row, button_width), button);
    ui_text(ui, ui_inset(row, padding, 0), UI_SMALL | UI_INFO, "%s", words);
}

// The tools lie under the thumb: along the bottom, or on a wide screen at the right.
static void float_compact_panels(floor_editor *self, ui_rect area, bool with_tools) {
    ui_context *ui = self->ui;
    int control = ui_sizes(ui)->control;
    int width = ui_is_narrow(ui) ? area.width : ui_size(ui, 0, 372);
    ui_keep_in_view(ui);
    if (with_tools) {
        ui_rect tools = ui_float(ui, area, UI_BOTTOM_RIGHT, width, control + ui_size(ui, 0, 64));
        hotbar_draw(self, &tools);
        controls_draw_buttons(self, tools);
    }
    readout_draw_strip(self, ui_float(ui, area, UI_TOP_RIGHT, width, control));
}

// The panels keep within `area`, and the floor fills `whole`.
static floor_input draw_floating(floor_editor *self, ui_rect area, ui_rect whole, bool with_tools) {
    ui_context *ui = self->ui;
    if (ui_is_compact(ui)) {
        float_compact_panels(self, area, with_tools);
    } else {
        if (with_tools) {
            hotbar_draw(self, &area);
        }
        readout_float_card(self, area);
        float_rule(self, area);
    }
    ui_rect minimap = view_float_panel(self, area);
    ui_season(ui, &area, season_of(self));
    if (self->variants.open) {
        ui_cover(ui, self->variants.box);
    }
    return canvas_draw(self, whole, minimap, true);
}

static void draw_dialogs(floor_editor *self) {
    readout_draw_dialog(self);
    settings_dialog_draw(self);
    advice_draw_dialog(self);
    rule_dialog(self->ui, self->data, editor_rules(self), &self->shows_rules, &self->rules_scroll);
}

void editor_draw(floor_editor *editor, ui_context *ui, ui_rect box) {
    ui_use_keys(ui, KEYS_FLOOR);
    ui_keep_key_bar_tall(ui);
    controls_take_keys(editor);
    if (ui_size(ui, 1, 0)) {
        controls_take_mouse(editor, draw_in_cells(editor, box, true));
    } else {
        ui_rect whole = ui_page_whole(ui, box);
        whole.height += ui_size_or(ui, 0, 0, 8); // a page that scrolls has a margin there too
        ui_cut_bottom(&box, ui_size_or(ui, 0, 12, 0));
        controls_take_mouse(editor, draw_floating(editor, box, whole, true));
    }
    hotbar_draw_menu(editor);
    draw_dialogs(editor);
}

void editor_watch(floor_editor *editor, ui_context *ui, ui_rect box) {
    controls_take_watching_keys(editor);
    int margin = ui_size_or(ui, 0, 12, 6);
    floor_input mouse = ui_size(ui, 1, 0)
                            ? draw_in_cells(editor, box, false)
                            : draw_floating(editor, ui_inset(box, margin, margin), box, false);
    if (mouse.kind != FLOOR_INPUT_NONE) {
        editor->cursor = mouse.tile;
        editor->looked_at = true;
    }
    draw_dialogs(editor);
}
