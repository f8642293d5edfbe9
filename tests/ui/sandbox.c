#include "sandbox.h"

#include <unistd.h>

static void apply(void *owner, const floor_edit *edits, int count, money cost) {
    sandbox *box = owner;
    floor_apply_edits(box->site.floor, edits, count, &box->store);
    box->site.cash -= cost;
}

static void frame(ui_context *ui, void *context) {
    sandbox *box = context;
    ui_page page = ui_begin_page(ui, "Sandbox");
    ui_cut_top(&page.body, box->rows_above);
    editor_update(box->editor, ui, box->site);
    editor_draw(box->editor, ui, page.body);
}

sandbox *sandbox_open(int columns, int rows) {
    static const content *data;
    data = data ? data : content_load(NULL, 0, NULL);
    assert_non_null(data);
    const plot_def *plot = &data->places[content_find_place(data, "Earth", NULL)].plots[0];
    return sandbox_open_on(data, plot, data->factory.free_power, columns, rows);
}

sandbox *sandbox_open_on(const content *data, const plot_def *plot, int power, int columns,
                         int rows) {
    sandbox *box = NEW(sandbox);
    box->data = data;
    box->engine = engine_new(data, ENGINE_FAST, 1 << 20);
    box->store.capacity = 1000;
    box->site = (editor_site){.floor = floor_new(box->engine, plot, power, 0),
                              .plot = plot,
                              .running = true,
                              .apply = apply,
                              .owner = box,
                              .charged = true,
                              .cash = 1000000000};
    box->editor = editor_new(data);
    box->screen = headless_open((ui_app){frame, box}, columns, rows);
    return box;
}

void sandbox_show_in_window(sandbox *box) {
    headless_close(box->screen);
    editor_reset(box->editor);
    box->screen = headless_open_window((ui_app){frame, box}, 1280, 720);
}

void sandbox_close(sandbox *box) {
    headless_close(box->screen);
    editor_free(box->editor);
    floor_free(box->site.floor);
    engine_free(box->engine);
    free(box);
}

void sandbox_keys(sandbox *box, const char *keys) {
    static const char signs[] = "<>^_\n\b~";
    static const ui_keycode codes[] = {UI_KEY_LEFT,  UI_KEY_RIGHT,  UI_KEY_UP,    UI_KEY_DOWN,
                                       UI_KEY_ENTER, UI_KEY_DELETE, UI_KEY_ESCAPE};
    for (; *keys; keys++) {
        const char *sign = strchr(signs, *keys);
        headless_press(box->screen, sign ? codes[sign - signs] : *keys);
    }
}

static void redraw(sandbox *box) {
    headless_press(box->screen, UI_KEY_F12);
}

void sandbox_keys_at(sandbox *box, int x, int y, const char *keys) {
    editor_go_to(box->editor, (floor_tile){x, y});
    redraw(box);
    sandbox_keys(box, keys);
}

const factory_analysis *sandbox_measure(sandbox *box) {
    for (redraw(box); editor_is_measuring(box->editor); redraw(box)) {
        usleep(1000);
    }
    return editor_analysis(box->editor);
}

void sandbox_run(sandbox *box, int seconds) {
    floor_advance(&box->site.floor, 1, &box->store,
                  floor_tick(box->site.floor) + (int64_t)seconds * TICKS_PER_SECOND);
    redraw(box);
}

factory_part sandbox_part(const sandbox *box, int x, int y) {
    int index = floor_part_at(box->site.floor, x, y);
    assert_int_not_equal(index, NO_ID);
    return floor_view_part(box->site.floor, index).part;
}

const char *sandbox_type(const sandbox *box, int x, int y) {
    return floor_part_at(box->site.floor, x, y) == NO_ID
               ? ""
               : box->data->machines[sandbox_part(box, x, y).type].name;
}

const char *sandbox_recipe(const sandbox *box, int x, int y) {
    recipe_id recipe = sandbox_part(box, x, y).recipe;
    return recipe == NO_ID ? "" : box->data->recipes[recipe].name;
}

formatted sandbox_rate(sandbox *box, const char *item) {
    const factory_analysis *analysis = sandbox_measure(box);
    for (int i = 0; i < LENGTH(analysis->items); i++) {
        if (analysis->items[i].item == content_find_item(box->data, item, NULL)) {
            return fraction_exact(analysis->items[i].delivered);
        }
    }
    return (formatted){"0"};
}
