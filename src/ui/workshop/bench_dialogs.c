// The test bench's menu, and its caps on power and supplies.
#include "ui/workshop/inside.h"

enum { USUAL_SUPPLY_CAP = 30, CAPS_IN_VIEW = 6 };

static bool offer(workshop *shop, ui_rect *area, ui_button_spec button) {
    bool pressed =
        ui_button(shop->ui, ui_take_top(shop->ui, area, ui_sizes(shop->ui)->control), button);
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
    int rows = visit->floor ? 6 : 4, gap = ui_size(ui, 1, 12);
    ui_rect area = ui_begin_dialog(ui, "Test bench", ui_size(ui, 44, 400),
                                   rows * (ui_sizes(ui)->control + gap) - gap);
    if (offer(shop, &area, (ui_button_spec){"Save as a blueprint", 's', "save"})) {
        details_dialog_save(shop, bench);
    }
    if (offer(shop, &area, (ui_button_spec){"Cap power and supplies", 'c', "caps"})) {
        caps_dialog_open(shop);
    }
    if (offer(shop, &area, (ui_button_spec){"Restart from cold", 'h', "restart"})) {
        bench_run_seek(&shop->bench.run, 0, true);
    }
    if (visit->floor &&
        offer(shop, &area,
              (ui_button_spec){ui_format(ui, "Copy %s here", visit->floor_name), 'f', "copy"})) {
        bench_page_load(shop, editor_design(visit->floor));
    }
    if (visit->floor && offer(shop, &area,
                              (ui_button_spec){ui_format(ui, "Build this on %s", visit->floor_name),
                                               'b', "build"})) {
        factory_design design = editor_copy(bench);
        editor_start_paste(visit->floor, &design);
        design_free(&design);
        visit->to_floor = true;
    }
    if (offer(shop, &area, (ui_button_spec){"Clear the bench", 'x', "clear"})) {
        bench_page_load(shop, &(factory_design){0});
    }
    if (ui_end_dialog(ui)) {
        shop->dialog = DIALOG_NONE;
    }
}

void caps_dialog_open(workshop *shop) {
    shop->bench.caps = shop->bench.run.bench->caps;
    shop->bench.first_cap = 0;
    shop->dialog = DIALOG_CAPS;
}

// Those that a supply brings in, and any that are capped already. An stb_ds array.
static item_id *list_supplies(const workshop *shop) {
    const factory_design *design = editor_design(shop->bench.editor);
    bool supplied[CONTENT_MAX_ITEMS] = {0};
    for (int i = 0; i < LENGTH(design->parts); i++) {
        const factory_part *part = &design->parts[i];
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
    ui_rect row = ui_take_top(ui, area, ui_sizes(ui)->control);
    ui_rect field = ui_take_right(ui, &row, ui_size(ui, 18, 190));
    ui_rect choice = ui_take_right(ui, &row, ui_size(ui, 24, 190));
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
    ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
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
    bool applied = button_in_row(
        ui, &buttons,
        (ui_button_spec){"Apply and restart", UI_KEY_ENTER, "apply", .primary = true});
    if (count > CAPS_IN_VIEW &&
        button_in_row(ui, &buttons, (ui_button_spec){"More items", 'n', "more items"})) {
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
