// One part's settings as a list, each of which opens the list of its values.
#include "ui/editor/internal.h"

enum { ITEM_RANKS = 4 };

const char *setting_label(ui_context *ui, part_setting setting) {
    static const char *const labels[] = {
        [SETTING_RECIPE] = "Recipe",
        [SETTING_ITEM] = "Item",
        [SETTING_FIRST_SIDE] = "Serves first",
        [SETTING_FILTER] = "That side gets only",
        [SETTING_OPTIONAL] = "When it runs out",
        [SETTING_STATION] = "Number",
        [SETTING_CONDITION_ITEM] = "Only while stock of",
        [SETTING_CONDITION_OVER] = "is",
        [SETTING_CONDITION_AMOUNT] = "this many",
        [SETTING_STOP_STATION] = "Stop %d",
        [SETTING_STOP_ACTION] = "At stop %d",
        [SETTING_PRIORITY] = "Line priority",
    };
    if (setting.of_buffer && setting.kind != SETTING_PRIORITY) {
        return setting.kind == SETTING_CONDITION_OVER ? "Open if buffer holds" : "This many";
    }
    return ui_format(ui, labels[setting.kind], setting.stop + 1);
}

const char *setting_value_text(ui_context *ui, const content *data, part_setting setting,
                               int value) {
    static const char *const actions[STOP_ACTION_COUNT] = {
        "Load and leave", "Load until full", "Unload and leave", "Unload until empty"};
    switch (setting.kind) {
    case SETTING_RECIPE:
        return value == NO_ID ? "(none)" : recipe_text(ui, data, value);
    case SETTING_ITEM:
    case SETTING_FILTER:
    case SETTING_CONDITION_ITEM:
        return value == NO_ID ? "(none)" : data->items[value].title;
    case SETTING_FIRST_SIDE:
        return part_side_name((part_side)value);
    case SETTING_OPTIONAL:
        return value ? "The line runs on without it" : "The line waits";
    case SETTING_CONDITION_OVER:
        if (setting.of_buffer) {
            return value ? "more than" : "fewer than";
        }
        return value ? "over" : "under";
    case SETTING_STOP_STATION:
        return value ? ui_format(ui, "Station %d", value) : "(none)";
    case SETTING_STOP_ACTION:
        return actions[value];
    case SETTING_PRIORITY:
        return value ? ui_format(ui, "%+d, served %s", value, value > 0 ? "sooner" : "later")
                     : "0, takes turns";
    default:
        return ui_format(ui, "%d", value);
    }
}

static int dialog_width(const ui_context *ui) {
    return ui_size(ui, 70, 690);
}

// With room for a row of buttons under the height given.
static ui_rect begin_dialog(ui_context *ui, const char *title, int height) {
    return ui_begin_dialog(ui, title, dialog_width(ui),
                           height + ui_sizes(ui)->control + ui_size(ui, 1, 16));
}

static bool is_about_an_item(part_setting setting) {
    return setting.kind == SETTING_ITEM || setting.kind == SETTING_FILTER ||
           setting.kind == SETTING_CONDITION_ITEM;
}

static bool is_among(const item_count *goods, int count, item_id item) {
    bool found = false;
    for (int i = 0; i < count; i++) {
        found |= goods[i].item == item;
    }
    return found;
}

// No warehouse or ship brings a half-made good, so it must be made under these rules.
static bool is_foreign(const floor_editor *self, item_id item) {
    bool foreign = self->data->items[item].half_made;
    for (recipe_id id = 0; foreign && id < self->data->recipe_count; id++) {
        const recipe_def *recipe = &self->data->recipes[id];
        foreign = !is_among(recipe->outputs, recipe->output_count, item) ||
                  (recipe->rule != NO_ID && !plot_has_rule(editor_rules(self), recipe->rule));
    }
    return foreign;
}

// In a puzzle that lists its recipes, few goods can ever be on a belt.
static bool can_occur(const floor_editor *self, item_id item) {
    const editor_site *site = &self->site;
    bool found = site->recipe_count == 0;
    for (int i = 0; i < site->recipe_count; i++) {
        const recipe_def *recipe = &self->data->recipes[site->recipes[i]];
        found |= is_among(recipe->outputs, recipe->output_count, item);
    }
    for (int i = 0; site->plot && i < site->plot->deposit_count; i++) {
        found |= site->plot->deposits[i].item == item;
    }
    EACH(part, self->design.parts) {
        const recipe_def *recipe =
            part->recipe == NO_ID ? NULL : &self->data->recipes[part->recipe];
        found |= part->item == item || part->filter == item ||
                 (recipe && is_among(recipe->outputs, recipe->output_count, item));
    }
    return found;
}

recipe_limits editor_recipe_limits(const floor_editor *self) {
    const editor_site *site = &self->site;
    return (recipe_limits){site->plot,         site->tier,          site->recipes,
                           site->recipe_count, *editor_rules(self), site->locked_recipes};
}

static bool is_offered(const floor_editor *self, const factory_part *part, part_setting setting,
                       int value) {
    if (setting.kind == SETTING_RECIPE) {
        return recipe_is_offered(self->data, editor_recipe_limits(self), *part, value);
    }
    if (!is_about_an_item(setting) || value == NO_ID) {
        return true;
    }
    factory_part changed = *part;
    setting_put(&changed, setting, value);
    bool is_kept = setting.kind != SETTING_CONDITION_ITEM || !self->data->items[value].half_made;
    return can_occur(self, value) && is_kept && !is_foreign(self, value) &&
           part_obeys_rules(self->data, editor_rules(self), &changed, NULL) &&
           (!self->site.tier || self->data->items[value].tier <= self->site.tier);
}

// Whether the machines on the floor, or with `own` those that this world could have, take the item
// or give it.
static bool is_in_recipes(const floor_editor *self, item_id item, bool taken, bool own) {
    for (recipe_id id = 0; id < self->data->recipe_count; id++) {
        const recipe_def *recipe = &self->data->recipes[id];
        bool has_it = taken ? is_among(recipe->inputs, recipe->input_count, item)
                            : is_among(recipe->outputs, recipe->output_count, item);
        if (has_it && (own ? plot_has_rule(editor_rules(self), recipe->rule)
                           : floor_count_recipe(self->site.floor, id) > 0)) {
            return true;
        }
    }
    return false;
}

// From 0, for the likeliest. A supply is for what the floor lacks, and the rest for what it makes.
static int item_rank(const floor_editor *self, const factory_part *part, item_id item) {
    if (item == NO_ID) {
        return 0;
    }
    if (editor_type(self, part)->kind != PART_SUPPLY) {
        return is_in_recipes(self, item, false, false)  ? 1
               : is_in_recipes(self, item, false, true) ? 2
                                                        : 3;
    }
    bool is_had = is_in_recipes(self, item, false, false) ||
                  FIND(other, self->design.parts, other->item == item);
    return !is_had && is_in_recipes(self, item, true, false) ? 1
           : is_in_recipes(self, item, true, true)           ? 2
                                                             : 3;
}

static void put_likeliest_first(const floor_editor *self, const factory_part *part, int **items) {
    int *by_rank[ITEM_RANKS] = {0};
    EACH(item, *items) {
        int rank = item_rank(self, part, *item);
        arrput(by_rank[rank], *item);
    }
    arrsetlen(*items, 0U);
    for (int rank = 0; rank < ITEM_RANKS; rank++) {
        EACH(item, by_rank[rank]) {
            arrput(*items, *item);
        }
        arrfree(by_rank[rank]);
    }
}

static int *options_for(const floor_editor *self, const factory_part *part, part_setting setting) {
    int *options = setting_options(self->data, &self->design, part, setting);
    for (int i = LENGTH(options) - 1; i >= 0; i--) {
        if (!is_offered(self, part, setting, options[i])) {
            arrdel(options, (size_t)i);
        }
    }
    if (is_about_an_item(setting) && editor_rules(self)->count) {
        put_likeliest_first(self, part, &options);
    }
    return options;
}

static void start_choosing(floor_editor *self, const factory_part *part, part_setting setting) {
    settings_dialog *dialog = &self->settings;
    int *options = options_for(self, part, setting);
    dialog->choosing = true;
    dialog->amount = setting_get(part, setting);
    dialog->options = (ui_table_state){0};
    for (int i = 0; i < LENGTH(options); i++) {
        dialog->options.selected = options[i] == dialog->amount ? i : dialog->options.selected;
    }
    arrfree(options);
}

void settings_dialog_open(floor_editor *self) {
    int index = editor_part_at(self, self->cursor);
    if (index == NO_ID) {
        ui_toast(self->ui, UI_WARNING,
                 "Nothing stands here. The keys 1 to 0 pick a part to build.");
        return;
    }
    factory_part part = self->design.parts[index];
    self->settings = (settings_dialog){true, .at = part_tile(&part, 0)};
    part_setting settings[SETTINGS_MOST];
    if (settings_of(self->data, &part, settings) && settings[0].kind <= SETTING_ITEM &&
        setting_get(&part, settings[0]) == NO_ID) {
        start_choosing(self, &part, settings[0]);
    }
}

static void change(floor_editor *self, factory_part part, part_setting setting, int value) {
    if (setting.kind == SETTING_RECIPE) {
        editor_keep_recipe(self, &part);
    }
    if (value == setting_get(&part, setting)) {
        return;
    }
    setting_put(&part, setting, value);
    floor_edit *edits = NULL;
    arrput(edits,
           ((floor_edit){setting.kind == SETTING_PRIORITY ? EDIT_PRIORITY : EDIT_CHANGE, part}));
    history_end_step(&self->history);
    editor_commit(self, edits);
}

static ui_icon icon_for(const content *data, part_setting setting, int value) {
    if (setting.kind == SETTING_RECIPE && value != NO_ID) {
        return item_icon(data, part_product(data, &(factory_part){.recipe = value}));
    }
    return item_icon(data, is_about_an_item(setting) ? value : NO_ID);
}

static void draw_value(const floor_editor *self, const ui_table *table, ui_point cell,
                       part_setting setting, int value) {
    ui_icon_cell(table, cell.y, cell.x, icon_for(self->data, setting, value), UI_STRONG,
                 setting_value_text(self->ui, self->data, setting, value));
}

static void draw_options(floor_editor *self, const factory_part *part, part_setting setting) {
    static const ui_column columns[] = {{NULL, 20, 1}};
    ui_context *ui = self->ui;
    settings_dialog *dialog = &self->settings;
    int *options = options_for(self, part, setting);
    const char *title =
        ui_format(ui, "%s: %s", editor_type(self, part)->title, setting_label(ui, setting));
    ui_rect area =
        begin_dialog(ui, title, CLAMP_TO(LENGTH(options), 2, 12) * ui_sizes(ui)->table_row);
    ui_rect button = row_below(ui, &area);
    bool chosen = false;
    if (setting.kind != SETTING_CONDITION_AMOUNT) {
        ui_table table = BEGIN_TABLE(ui, area, &dialog->options, columns, LENGTH(options));
        for (int i = table.first; i < table.end; i++) {
            draw_value(self, &table, (ui_point){0, i}, setting, options[i]);
        }
        chosen = table.activated;
        dialog->amount = LENGTH(options) ? options[dialog->options.selected] : dialog->amount;
    } else {
        ui_number_field(ui, ui_cut_top(&area, ui_sizes(ui)->control), &dialog->amount,
                        CONTENT_MAX_QUANTITY);
    }
    chosen |= ui_button(ui, button, ENTER_BUTTON("Choose", "choose"));
    if (chosen) {
        change(self, *part, setting, (int)dialog->amount);
    }
    dialog->choosing = !ui_end_dialog(ui) && !chosen;
    arrfree(options);
}

// The mouse can't reach the key bar without moving the cursor, so the part's actions are here too.
static void draw_actions(floor_editor *self, const factory_part *part, ui_rect row) {
    static const struct {
        ui_button_spec button;
        void (*act)(floor_editor *self);
        bool closes;
    } actions[] = {{{"Rotate", ACTION_FLOOR_ROTATE, "rotate"}, building_rotate},
                   {{"Upgrade", ACTION_FLOOR_UPGRADE, "upgrade"}, building_upgrade},
                   {{"Pick", ACTION_FLOOR_PICK, "pick"}, building_pick, true},
                   {{"Move", ACTION_FLOOR_SELECT, "move"}, moving_lift, true},
                   {{"Remove", ACTION_FLOOR_REMOVE, "remove"}, building_remove, true}};
    ui_use_keys(self->ui, KEYS_FLOOR);
    for (int i = 0; i < COUNT_OF(actions); i++) {
        bool applies =
            actions[i].act != building_upgrade || editor_type(self, part)->upgrade != NO_ID;
        if (applies && button_in_row(self->ui, &row, actions[i].button)) {
            history_end_step(&self->history);
            self->hand = HAND_EMPTY;
            actions[i].act(self);
            self->settings.open = !actions[i].closes;
        }
    }
}

static void draw_settings(floor_editor *self, const factory_part *part,
                          const part_setting *settings, int count) {
    static const ui_column columns[] = {{NULL, 20}, {NULL, 20, 1}};
    ui_context *ui = self->ui;
    const char *title = ui_format(ui, "%s at %d,%d, facing %s", editor_type(self, part)->title,
                                  part->x, part->y, part_dir_name(part->dir));
    char duty[1024];
    text_copy(
        duty, sizeof duty,
        ui_with_page_keys(ui, tip_duty(self, editor_part_at(self, (ui_point){part->x, part->y}))));
    for (char *end = duty; (end = strchr(end, '\n'));) {
        *end = ' ';
    }
    int duty_height =
        ui_paragraph_height(ui, dialog_width(ui), UI_SMALL, duty) + ui_size(ui, 1, 12);
    ui_rect area = begin_dialog(ui, title, MIN(count, 10) * ui_sizes(ui)->table_row + duty_height);
    ui_rect row = row_below(ui, &area);
    ui_rect words = ui_cut_top(&area, duty_height);
    ui_paragraph(ui, &words, UI_SMALL | UI_MUTED, duty);
    if (count) {
        ui_table table = BEGIN_TABLE(ui, area, &self->settings.rows, columns, count);
        for (int i = table.first; i < table.end; i++) {
            ui_cell(&table, i, 0, UI_MUTED, "%s", setting_label(ui, settings[i]));
            draw_value(self, &table, (ui_point){1, i}, settings[i], setting_get(part, settings[i]));
        }
        if (button_in_row(ui, &row, BUTTON("Change", .primary = true)) || table.activated ||
            ui_key(ui, UI_KEY_ENTER, "change")) {
            start_choosing(self, part, settings[self->settings.rows.selected]);
        }
    }
    draw_actions(self, part, row);
    self->settings.open &= !ui_end_dialog(ui);
}

void settings_dialog_draw(floor_editor *self) {
    settings_dialog *dialog = &self->settings;
    int index = editor_part_at(self, dialog->at);
    dialog->open &= index != NO_ID;
    if (!dialog->open) {
        return;
    }
    factory_part part = self->design.parts[index];
    part_setting settings[SETTINGS_MOST];
    int count = settings_of(self->data, &part, settings);
    if (dialog->choosing && dialog->rows.selected < count) {
        draw_options(self, &part, settings[dialog->rows.selected]);
    } else {
        draw_settings(self, &part, settings, count);
    }
}
