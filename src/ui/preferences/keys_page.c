// The list of actions, and the dialogs that rebind them.
#include "base/text.h"
#include "ui/preferences/pages.h"

// Binds the key, or says why not. Where one action stands in the way, it offers a swap.
static void try_key(keys_page *self, ui_context *ui, ui_keycode key) {
    preferences *chosen = ui_preferences(ui);
    action_id action = ACTION_FIRST + self->table.selected;
    self->step = REBIND_LISTENING;
    if (!bindings_allow(key, &self->refusal)) {
        return;
    }
    self->swapped = *chosen;
    bindings_set(&self->swapped, action, key);
    action_id other = bindings_clash(&self->swapped, action);
    if (other == ACTION_NONE) {
        *chosen = self->swapped;
        self->step = REBIND_NOTHING;
        return;
    }
    ui_cue(ui, CUE_REFUSAL);
    ui_keycode left = bindings_key(chosen, action);
    bindings_set(&self->swapped, other, left);
    bool swappable = bindings_clash(&self->swapped, action) == ACTION_NONE &&
                     bindings_clash(&self->swapped, other) == ACTION_NONE;
    reason_set(&self->refusal, "%s is already the key for %s (%s). %s", ui_key_name(key).text,
               action_get(other)->title, key_group_title(action_get(other)->group),
               swappable ? ui_format(ui, "A swap would give that %s.", ui_key_name(left).text)
                         : "Press another, or change that one first.");
    self->step = swappable ? REBIND_CLASHED : REBIND_LISTENING;
}

static void draw_rebinding(keys_page *self, ui_context *ui) {
    const action_def *action = action_get(ACTION_FIRST + self->table.selected);
    ui_rect area = ui_begin_dialog(ui, action->title, ui_size(ui, 50, 440), ui_size(ui, 6, 140));
    ui_line(ui, &area, UI_STRONG, "Press the new key.");
    ui_paragraph(ui, &area, UI_WARNING, self->refusal.text);
    if (self->step == REBIND_CLASHED &&
        button_below(ui, &area,
                     (ui_button_spec){"Swap them", UI_KEY_ENTER, "swap", .primary = true})) {
        *ui_preferences(ui) = self->swapped;
        self->step = REBIND_NOTHING;
    }
    bool cancelled = ui_key(ui, UI_KEY_ESCAPE, "cancel");
    ui_keycode key = ui_take_any_key(ui);
    if (key) {
        try_key(self, ui, key);
    }
    if (ui_end_dialog(ui) || cancelled) {
        self->step = REBIND_NOTHING;
    }
}

static void draw_resetting(keys_page *self, ui_context *ui) {
    ui_rect area = ui_begin_dialog(ui, "Reset all keys?", ui_size(ui, 44, 400), ui_size(ui, 3, 90));
    ui_paragraph(ui, &area, UI_MUTED, "Every action gets its usual key back.");
    bool sure = button_below(
        ui, &area, (ui_button_spec){"Reset them", UI_KEY_ENTER, "reset", .primary = true});
    if (sure) {
        preferences usual = bindings_usual(ui_preferences(ui));
        memcpy(ui_preferences(ui)->keys, usual.keys, sizeof usual.keys);
    }
    if (ui_end_dialog(ui) || sure) {
        self->step = REBIND_NOTHING;
    }
}

static bool draw_list(keys_page *self, ui_context *ui, ui_rect area) {
    static const ui_column columns[] = {
        {"Where", 11}, {"Action", 24, 1}, {"Key", 8}, {"Usually", 8}};
    const preferences *chosen = ui_preferences(ui);
    preferences usual = bindings_usual(chosen);
    ui_table table =
        ui_begin_table(ui, area, &self->table, columns, COUNT_OF(columns), ACTION_ID_COUNT);
    for (int row = table.first; row < table.end; row++) {
        action_id action = ACTION_FIRST + row;
        ui_cell(&table, row, 0, UI_MUTED, "%s", key_group_title(action_get(action)->group));
        ui_cell(&table, row, 1, UI_BODY, "%s", action_get(action)->title);
        ui_cell(&table, row, 2, UI_STRONG | UI_ACCENT, "%s",
                ui_key_name(bindings_key(chosen, action)).text);
        if (bindings_key(chosen, action) != bindings_key(&usual, action)) {
            ui_cell(&table, row, 3, UI_MUTED, "%s", ui_key_name(bindings_key(&usual, action)).text);
        }
    }
    return table.activated;
}

// A terminal can't tell the layout, so there the player says.
static void offer_layout(ui_context *ui, ui_rect *row) {
    static const char azerty[] = "zqsd+)";
    preferences *chosen = ui_preferences(ui);
    bool french = text_equal(chosen->layout_keys, azerty);
    const char *other = french ? "QWERTY" : "AZERTY";
    if (ui_knows_keyboard(ui) || !button_in_row(ui, row, (ui_button_spec){other, 'l', "layout"})) {
        return;
    }
    if (bindings_follow_layout(chosen, french ? preferences_default().layout_keys : azerty)) {
        ui_toast(ui, UI_GOOD, "The floor's keys are set for %s.", other);
    } else {
        ui_toast(ui, UI_WARNING, "Keys that you chose are in the way. Reset all gives %s's.",
                 other);
    }
}

void keys_page_draw(keys_page *self, ui_context *ui, ui_rect area) {
    ui_rect row = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    bool change = draw_list(self, ui, area);
    change |= button_in_row(ui, &row,
                            (ui_button_spec){"Change", UI_KEY_ENTER, "change", .primary = true});
    if (change) {
        self->step = REBIND_LISTENING;
        self->refusal.text[0] = '\0';
    }
    if (button_in_row(ui, &row, (ui_button_spec){"Usual key", 'u', "usual key"})) {
        preferences usual = bindings_usual(ui_preferences(ui));
        try_key(self, ui, bindings_key(&usual, ACTION_FIRST + self->table.selected));
    }
    if (button_in_row(ui, &row, (ui_button_spec){"Reset all", 'r', "reset all"})) {
        self->step = REBIND_RESETTING;
    }
    offer_layout(ui, &row);
    if (self->step == REBIND_RESETTING) {
        draw_resetting(self, ui);
    } else if (self->step != REBIND_NOTHING) {
        draw_rebinding(self, ui);
    }
}
