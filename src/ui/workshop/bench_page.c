// The test bench's page: a row of time controls over the floor editor.
#include "ui/workshop/internal.h"

// The test bench's menu, and its caps on power and supplies.

enum { USUAL_SUPPLY_CAP = 30, CAPS_IN_VIEW = 6 };

static void caps_dialog_open(workshop *shop) {
    shop->bench.caps = shop->bench.run.bench->caps;
    shop->bench.first_cap = 0;
    shop->dialog = DIALOG_CAPS;
}

static bool offer(workshop *shop, ui_rect *area, ui_button_spec button) {
    bool pressed = button_above(shop->ui, area, button);
    ui_cut_top(area, ui_size(shop->ui, 1, 0));
    if (pressed) {
        shop->dialog = DIALOG_NONE;
    }
    return pressed;
}

void bench_menu_draw(workshop *shop) {
    ui_context *ui = shop->ui;
    workshop_visit *visit = shop->visit;
    floor_editor *bench = shop->bench.editor;
    int rows = (visit->floor ? 7 : 5) + (shop->data->rule_count > 0), gap = ui_size(ui, 1, 12);
    ui_rect area = ui_begin_dialog(ui, "Test bench", ui_size(ui, 44, 400),
                                   rows * (ui_sizes(ui)->control + gap) - gap);
    if (offer(shop, &area, BUTTON("Save as a blueprint", 's', "save"))) {
        details_dialog_save(shop, bench);
    }
    if (offer(shop, &area, BUTTON("Make a challenge", 'n', "make a challenge"))) {
        maker_dialog_open(shop);
    }
    if (offer(shop, &area, BUTTON("Cap power and supplies", 'c', "caps"))) {
        caps_dialog_open(shop);
    }
    if (shop->data->rule_count && offer(shop, &area, BUTTON("Choose a world rule", 'r', "rule"))) {
        rules_dialog_open(shop);
    }
    if (offer(shop, &area, BUTTON("Restart from cold", 'h', "restart"))) {
        bench_run_seek(&shop->bench.run, 0, true);
    }
    if (visit->floor &&
        offer(shop, &area, BUTTON(ui_format(ui, "Copy %s here", visit->floor_name), 'f', "copy"))) {
        bench_page_load(shop, editor_design(visit->floor));
    }
    if (visit->floor &&
        offer(shop, &area,
              BUTTON(ui_format(ui, "Build this on %s", visit->floor_name), 'b', "build"))) {
        factory_design design = editor_copy(bench);
        editor_start_paste(visit->floor, &design);
        design_free(&design);
        visit->to_floor = true;
    }
    if (offer(shop, &area, BUTTON("Clear the bench", 'x', "clear"))) {
        bench_page_load(shop, &(factory_design){0});
    }
    if (ui_end_dialog(ui)) {
        shop->dialog = DIALOG_NONE;
    }
}

// Those that a supply brings in, and any that are capped already. An stb_ds array.
static item_id *list_supplies(const workshop *shop) {
    const factory_design *design = editor_design(shop->bench.editor);
    bool supplied[CONTENT_MAX_ITEMS] = {0};
    EACH(part, design->parts) {
        if (shop->data->machines[part->type].kind == PART_SUPPLY && part->item != NO_ID) {
            supplied[part->item] = true;
        }
    }
    item_id *items = NULL;
    for (item_id item = 0; item < shop->data->item_count; item++) {
        if (supplied[item] || design_supply_cap(&design->caps, item)) {
            arrput(items, item);
        }
    }
    return items;
}

// Changing the amount switches the cap on.
static void draw_cap(ui_context *ui, ui_rect *area, const char *label, bool *capped,
                     int32_t *amount) {
    static const char *const options[] = {"Ample", "Capped"};
    ui_rect row = row_above(ui, area);
    ui_rect field = ui_take_right(ui, &row, ui_size_or(ui, 18, 190, 150));
    ui_rect choice = ui_take_right(ui, &row, ui_size_or(ui, 24, 190, 120));
    ui_text(ui, row, UI_STRONG, "%s", label);
    int chosen = *capped;
    int64_t value = *amount;
    ui_choice(ui, choice, options, COUNT_OF(options), &chosen, 0, NULL);
    *capped = ui_number_field(ui, field, &value, CONTENT_MAX_QUANTITY) || chosen;
    *amount = (int32_t)value;
}

static void draw_supply_cap(workshop *shop, ui_rect *area, item_id item) {
    design_caps *caps = &shop->bench.caps;
    const item_count *cap = design_supply_cap(caps, item);
    int index = cap ? (int)(cap - caps->supplies) : caps->supply_count;
    bool capped = cap != NULL;
    int32_t amount = cap ? cap->count : USUAL_SUPPLY_CAP;
    draw_cap(shop->ui, area, ui_format(shop->ui, "%s / min", shop->data->items[item].title),
             &capped, &amount);
    if (capped && index == DESIGN_MAX_SUPPLY_CAPS) {
        ui_toast(shop->ui, UI_WARNING, "At most %d supplies can be capped.", index);
    } else if (capped) {
        caps->supplies[index] = (item_count){item, amount};
        caps->supply_count += !cap;
    } else if (cap) {
        caps->supplies[index] = caps->supplies[--caps->supply_count];
    }
}

void caps_dialog_draw(workshop *shop) {
    ui_context *ui = shop->ui;
    bench_page *self = &shop->bench;
    item_id *items = list_supplies(shop);
    int count = LENGTH(items), pitch = ui_sizes(ui)->control + ui_sizes(ui)->gap;
    ui_rect area = ui_begin_dialog(ui, "Caps", ui_size(ui, 68, 600),
                                   (MIN(count, CAPS_IN_VIEW) + 2) * pitch + ui_size(ui, 4, 44));
    ui_rect buttons = row_below(ui, &area);
    bool was_capped = self->caps.power_capped;
    int32_t power = was_capped ? self->caps.power : shop->data->factory.free_power;
    draw_cap(ui, &area, "Free power", &self->caps.power_capped, &power);
    self->caps.power = self->caps.power_capped ? power : 0;
    for (int i = self->first_cap; i < MIN(count, self->first_cap + CAPS_IN_VIEW); i++) {
        draw_supply_cap(shop, &area, items[i]);
    }
    ui_cut_top(&area, ui_size(ui, 1, 0));
    ui_paragraph(ui, &area, UI_SMALL | UI_MUTED,
                 count ? "Generators and solar panels add to the free power. An item's cap is "
                         "shared by all its supplies."
                       : "Generators and solar panels add to the free power. Build a supply, and "
                         "its item can be capped here too.");
    bool applied = button_in_row(ui, &buttons, ENTER_BUTTON("Apply and restart", "apply"));
    if (count > CAPS_IN_VIEW &&
        button_in_row(ui, &buttons, BUTTON("More items", 'n', "more items"))) {
        self->first_cap += self->first_cap + CAPS_IN_VIEW < count ? CAPS_IN_VIEW : -self->first_cap;
    }
    if (applied) {
        bench_page_set_caps(shop, &self->caps);
    }
    if (ui_end_dialog(ui) || applied) {
        shop->dialog = DIALOG_NONE;
    }
    arrfree(items);
}

enum {
    SPEEDS = 5, // ×1 to ×256
    STEP_TICKS = TICKS_PER_SECOND,
    REWIND_TICKS = 10 * TICKS_PER_SECOND,
    LONGEST_FRAME_MS = 500, // after a longer gap the page was out of sight, and time stood still
};

static int speed_factor(const bench_page *self) {
    return 1 << 2 * self->speed;
}

static int64_t ticks_in(int64_t milliseconds) {
    return milliseconds * TICKS_PER_SECOND / 1000;
}

static bool is_running(const bench_page *self) {
    return !self->paused && floor_part_count(self->run.bench->floor) > 0;
}

static void run_clock(bench_page *self, ui_context *ui) {
    int64_t now = ui_now(ui);
    if (is_running(self) && now - self->clock_ms <= LONGEST_FRAME_MS) {
        bench_run_advance(&self->run,
                          (ticks_in(now) - ticks_in(self->clock_ms)) * speed_factor(self));
    }
    self->clock_ms = now;
    if (bench_run_work(&self->run)) {
        ui_wake_in(ui, 1);
    }
}

// From cold until its last line repeats itself; NO_ID if that is not known.
static int64_t warm_up_ticks(const floor_editor *editor) {
    const factory_analysis *analysis = editor_analysis(editor);
    if (editor_is_measuring(editor) || !analysis->settled) {
        return NO_ID;
    }
    int64_t shifts = 0;
    for (int i = 0; i < LENGTH(analysis->lines); i++) {
        shifts = MAX(shifts, analysis->lines[i].warm_up);
    }
    return shifts * SHIFT_TICKS;
}

static void jump_when_measured(bench_page *self, ui_context *ui) {
    if (!self->wants_steady || editor_is_measuring(self->editor)) {
        return;
    }
    self->wants_steady = false;
    int64_t ticks = warm_up_ticks(self->editor);
    if (ticks == NO_ID) {
        ui_toast(ui, UI_WARNING, "No steady state was found before the search reached its limit.");
        return;
    }
    bench_run_seek(&self->run, ticks, true);
    ui_wake_in(ui, 1);
}

static void draw_time_buttons(bench_page *self, ui_context *ui, ui_rect *row) {
    bench_run *run = &self->run;
    if (button_in_row(ui, row, BUTTON("Rewind", ACTION_BENCH_REWIND, "rewind"))) {
        bench_run_seek(run, bench_run_tick(run) - REWIND_TICKS * speed_factor(self), false);
    }
    if (button_in_row(ui, row,
                      BUTTON(self->paused ? "Start" : "Pause", ACTION_BENCH_PAUSE,
                             self->paused ? "start" : "pause", .primary = self->paused))) {
        self->paused = !self->paused;
    }
    if (button_in_row(ui, row, BUTTON("Step", ACTION_BENCH_STEP, "step"))) {
        self->paused = true;
        bench_run_advance(run, STEP_TICKS);
    }
    if (ui_key(ui, ACTION_BENCH_STEP_BACK, self->paused ? "step back" : NULL)) {
        self->paused = true;
        bench_run_seek(run, bench_run_tick(run) - STEP_TICKS, false);
    }
    if (button_in_row(ui, row,
                      BUTTON(ui_format(ui, "×%d", speed_factor(self)), ACTION_BENCH_FASTER,
                             "faster", .selected = self->speed > 0))) {
        self->speed = (self->speed + 1) % SPEEDS;
        self->paused = false;
    }
    if (self->speed > 0 && ui_key(ui, ACTION_BENCH_SLOWER, "slower")) {
        self->speed--;
    }
    self->wants_steady |=
        button_in_row(ui, row, BUTTON("Steady", ACTION_BENCH_STEADY, "steady state"));
    if (ui_key(ui, 'h', NULL)) {
        bench_run_seek(run, 0, true);
    }
}

static void draw_clock(workshop *shop, ui_rect row) {
    const bench_page *self = &shop->bench;
    ui_context *ui = shop->ui;
    int64_t tick = floor_tick(self->run.bench->floor), warm_up = warm_up_ticks(self->editor);
    row.width += ui_size(ui, 1, 0); // at 80 columns, the state needs the space after it
    row = ui_centered(row, row.width, ui_line_height(ui, UI_HEADING));
    ui_span(ui, &row, UI_HEADING, "%s", countdown_text(ui, tick / TICKS_PER_SECOND));
    int64_t made = 0;
    for (item_id item = 0; item < shop->data->item_count; item++) {
        made += bench_delivered(self->run.bench, item);
    }
    bool known = warm_up != NO_ID && !self->run.changes && floor_part_count(self->run.bench->floor);
    const char *state = self->run.replay.bench ? "seeking"
                        : self->paused         ? "paused"
                        : !known               ? ""
                        : tick >= warm_up      ? "steady"
                                               : "warming up";
    const char *both =
        ui_format(ui, "%s%s%s made", state, *state ? ", " : "", count_text(ui, made));
    bool roomy = ui_text_width(ui, UI_SMALL, both) <= row.width;
    if (roomy || ui_text_width(ui, UI_SMALL, state) <= row.width) {
        ui_span(ui, &row, UI_SMALL | UI_MUTED, "%s", roomy ? both : state);
    }
}

// With room, what the More dialog holds has buttons too.
static void draw_setup_buttons(workshop *shop, ui_rect *row, bool wide) {
    bench_page *self = &shop->bench;
    ui_context *ui = shop->ui;
    if (button_at_end(ui, row, BUTTON("More", ACTION_BENCH_MORE, "more"))) {
        shop->dialog = DIALOG_BENCH_MENU;
    }
    ui_button_spec save = {"Save", UI_KEY_CTRL | 's', "save blueprint"};
    if (wide ? button_at_end(ui, row, save) : ui_key(ui, save.key, NULL)) {
        details_dialog_save(shop, self->editor);
    }
    const design_caps *caps = &self->run.bench->caps;
    bool capped = caps->power_capped || caps->supply_count;
    if (wide && button_at_end(ui, row, BUTTON(capped ? "Capped" : "Caps", .selected = capped))) {
        caps_dialog_open(shop);
    }
    if (wide && shop->data->rule_count &&
        button_at_end(ui, row, BUTTON("World", .selected = caps->rules.count > 0))) {
        rules_dialog_open(shop);
    }
}

void bench_page_draw(workshop *shop, ui_rect body) {
    ui_context *ui = shop->ui;
    bench_page *self = &shop->bench;
    if (self->editor) {
        run_clock(self, ui);
    }
    floor_editor *editor = bench_page_editor(shop);
    // On a desk, one row for both would reach across the floor.
    bool on_desk = !ui_size(ui, 1, 0) && !ui_is_compact(ui);
    int height = ui_target_size(ui, 1, 30);
    ui_rect row = ui_floating_row(ui, &body, on_desk ? ui_size(ui, 0, 780) : body.width, height);
    ui_rect setup =
        on_desk
            ? ui_floating_row(ui, &body, ui_size(ui, 0, shop->data->rule_count ? 406 : 318), height)
            : (ui_rect){0};
    bool wide = row.width >= ui_size(ui, 116, 0);
    ui_use_keys(ui, KEYS_BENCH);
    editor_draw(editor, ui, body);
    draw_time_buttons(self, ui, &row);
    draw_setup_buttons(shop, on_desk ? &setup : &row, wide);
    draw_clock(shop, row);
    jump_when_measured(self, ui);
    // The editor asks for frames only while something moves, which from cold nothing does yet.
    if (is_running(self) || self->run.replay.bench) {
        ui_animate(ui);
    }
}
