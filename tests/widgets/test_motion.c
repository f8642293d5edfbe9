// Celebrations, pops and gliding trains; reduced motion; and the colour-blind palette.
#include "playing.h"
#include "scenes/picture.h"
#include "support/headless.h"
#include "widgets/backend.h"
#include "widgets/celebration.h"
#include "widgets/panels.h"
#include "widgets/preferences.h"

#include <math.h>

typedef struct {
    ui_display display;
    ui_context *ui;
    int clicks;
    bool all_button; // so that a banner has nowhere else to go
    bool in_dialog;
    bool loaded; // the belt has an item on it
    double progress;
    floor_camera camera;
} fixture;

static void frame(ui_context *ui, void *context) {
    fixture *self = context;
    scene_part parts[] = {
        {PART_BELT, {0, 0}}, {PART_CHEST, {1, 0}}, {PART_TRAIN, {0, 1}, .onward = self->progress}};
    scene_item item = {{0, 0}, self->progress, {0xD9A760, "peanut"}};
    floor_scene scene = {3,
                         2,
                         .parts = parts,
                         .part_count = COUNT_OF(parts),
                         .items = &item,
                         .item_count = self->loaded,
                         .running = self->loaded};
    ui_rect area = ui_screen(ui);
    ui_floor(ui, ui_cut_bottom(&area, area.height / 4), &scene, &self->camera);
    self->clicks +=
        ui_button(ui, self->all_button ? ui_screen(ui) : area, (ui_button_spec){"Press"});
    if (self->in_dialog) {
        ui_begin_dialog(ui, "Goals", 400, 300);
        ui_end_dialog(ui);
    }
}

static int measure_pixels(void *unused, ui_style style, const char *text) {
    (void)unused, (void)style;
    return 8 * (int)strlen(text);
}

static const ui_display window = {
    1280, 720, false, 1, 16, {22, 22, 18, 18, 16, 28, 36, 40, 48}, measure_pixels};

static void open_fixture(fixture *self, bool reduced_motion) {
    *self = (fixture){window};
    self->ui = ui_open((ui_app){frame, self}, &self->display);
    ui_preferences(self->ui)->reduced_motion = reduced_motion;
}

static void step(fixture *self, int64_t now) {
    ui_step(self->ui, now, (ui_event){UI_EVENT_NONE});
}

// The topmost command of a kind, or with a text.
static const draw_command *find(const fixture *self, draw_kind kind, const char *text) {
    draw_list drawing = ui_drawing(self->ui);
    for (int i = drawing.count - 1; i >= 0; i--) {
        const draw_command *command = &drawing.commands[i];
        if (command->kind == kind && (!text || strstr(command->text, text))) {
            return command;
        }
    }
    return NULL;
}

TEST(celebrations_take_turns_and_then_end) {
    fixture self;
    open_fixture(&self, false);
    for (int i = 0; i < CELEBRATION_QUEUE + 2; i++) {
        ui_celebrate(self.ui, CELEBRATE_RECORD, ui_format(self.ui, "Record %d", i), NULL);
    }
    char order[16] = "";
    int sparkling = 0;
    int64_t now = 0;
    for (; now != UI_NEVER; now = ui_wake_time(self.ui)) {
        step(&self, now);
        const draw_command *title = find(&self, DRAW_TEXT, "Record");
        if (title && !strchr(order, title->text[7])) {
            order[strlen(order)] = title->text[7];
        }
        sparkling += find(&self, DRAW_SPARKS, NULL) != NULL;
    }
    assert_string_equal(order, "0123");
    assert_in_range(sparkling, 400, 1000);
    ui_close(self.ui);
}

TEST(a_celebration_keeps_off_the_pointer_and_takes_no_click) {
    fixture self;
    open_fixture(&self, false);
    self.all_button = true;
    ui_celebrate(self.ui, CELEBRATE_TRIUMPH, "Honey Roast", "A new recipe");
    step(&self, 1000);
    for (int round = 1; round <= 2; round++) {
        ui_point at = ui_middle(find(&self, DRAW_TEXT, "Honey Roast")->box);
        ui_step(self.ui, 1000, (ui_event){UI_EVENT_PRESS, .at = at});
        ui_step(self.ui, 1000, (ui_event){UI_EVENT_RELEASE, .at = at});
        assert_int_equal(self.clicks, round);
        assert_false(ui_contains(ui_inset(find(&self, DRAW_TEXT, "Honey")->box, -100, -60), at));
    }
    spark_shower shower = find(&self, DRAW_SPARKS, NULL)->sparks;
    ui_point at = {(int)shower.sparks->x, (int)shower.sparks->y};
    ui_step(self.ui, 1000, (ui_event){UI_EVENT_MOVE, .at = at});
    assert_true(find(&self, DRAW_SPARKS, NULL)->sparks.count < shower.count);
    ui_close(self.ui);
}

static const floor_picture *floor_at(fixture *self, int64_t now, bool loaded, double progress) {
    self->loaded = loaded;
    self->progress = progress;
    step(self, now);
    return drawn_floor(find(self, DRAW_PICTURE, NULL));
}

TEST(an_item_pops_once_as_it_goes_in) {
    fixture self;
    open_fixture(&self, false);
    assert_int_equal(floor_at(&self, 0, true, 0.9)->pop_count, 0);
    assert_int_equal(floor_at(&self, 16, true, 1)->pop_count, 0);
    assert_int_equal(floor_at(&self, 32, true, 0.1)->pop_count, 1); // the next is right behind it
    assert_int_equal(floor_at(&self, 48, false, 0)->pop_count, 2);
    assert_int_equal(floor_at(&self, 64, false, 0)->pop_count, 2);
    assert_int_equal(floor_at(&self, 600, true, 1)->pop_count, 0);
    assert_int_equal(floor_at(&self, 9000, false, 0)->pop_count, 0); // it went unwatched
    ui_close(self.ui);
}

TEST(reduced_motion_stills_the_floor_and_the_fireworks) {
    for (int reduced = 0; reduced <= 1; reduced++) {
        fixture self;
        open_fixture(&self, reduced);
        ui_celebrate(self.ui, CELEBRATE_TRIUMPH, "Honey Roast", "");
        const floor_picture *floor = floor_at(&self, 1000, true, 0.5);
        const floor_view *view = &floor->view;
        assert_int_equal(floor_part_box(view, &floor->parts[2]).x - view->origin.x,
                         reduced ? 0 : view->tile_size.x / 2);
        assert_float_equal(floor->items[0].x, (reduced ? 0.5 : 0), 0.01);
        assert_int_equal(view->time_ms, reduced ? 0 : 1000);
        assert_int_equal(floor_at(&self, 1016, false, 0)->pop_count, !reduced);
        assert_int_equal(find(&self, DRAW_SPARKS, NULL) == NULL, reduced);
        assert_non_null(find(&self, DRAW_TEXT, "Honey Roast"));
        ui_close(self.ui);
    }
}

// How far apart two tones are for someone who sees red and green as one, with so much of it red.
static double dichromat_distance(ui_style a, ui_style b, double red_share) {
    double seen[2][2];
    for (int i = 0; i < 2; i++) {
        uint32_t color = ui_tone_color(i ? a : b);
        double red = pow((color >> 16 & 0xFF) / 255.0, 2.2);
        double green = pow((color >> 8 & 0xFF) / 255.0, 2.2);
        seen[i][0] = 255 * pow(red_share * red + (1 - red_share) * green, 1 / 2.2);
        seen[i][1] = color & 0xFF;
    }
    return hypot(seen[0][0] - seen[1][0], seen[0][1] - seen[1][1]);
}

TEST(the_color_blind_palette_keeps_the_states_apart_without_red_and_green) {
    static const ui_style states[] = {UI_GOOD, UI_WARNING, UI_BAD};
    static const double red_shares[] = {0.11, 0.29}; // protanopia and deuteranopia
    for (int color_blind = 0; color_blind <= 1; color_blind++) {
        ui_use_palette(color_blind);
        double least = 999;
        for (int i = 0; i < 6; i++) {
            least = MIN(least,
                        dichromat_distance(states[i % 3], states[(i + 1) % 3], red_shares[i / 3]));
        }
        assert_in_range(least, color_blind ? 120 : 0, color_blind ? 999 : 70);
    }
    ui_use_palette(false);
}

static const ui_rect corner_button = {1100, 62, 164, 42};

static void toast_by_a_button(ui_context *ui, void *unused) {
    (void)unused;
    ui_button(ui, corner_button, (ui_button_spec){"Import"});
    ui_toast(ui, UI_GOOD, "Imported Brisk.");
}

TEST(a_toast_keeps_off_the_controls) {
    ui_context *ui = ui_open((ui_app){toast_by_a_button}, &window);
    ui_step(ui, 0, (ui_event){UI_EVENT_NONE});
    draw_list drawn = ui_drawing(ui);
    const draw_command *toast = &drawn.commands[drawn.count - 2];
    assert_int_equal(toast->surface.kind, SURFACE_NOTICE);
    assert_in_range(toast->box.y, corner_button.y + corner_button.height, 120);
    ui_close(ui);
}

static void large_overview(ui_context *ui, void *camera) {
    ui_floor(ui, (ui_rect){700, 100, 500, 500}, &(floor_scene){96, 48, .overview = true}, camera);
}

TEST(an_overview_holds_all_of_a_floor_that_no_zoom_would) {
    ui_context *ui = ui_open((ui_app){large_overview, &(floor_camera){0}}, &window);
    ui_step(ui, 0, (ui_event){UI_EVENT_NONE});
    const draw_command *drawn = ui_drawing(ui).commands;
    assert_non_null(drawn_floor(drawn));
    assert_true(ui_encloses(drawn->box,
                            floor_screen_box(&drawn_floor(drawn)->view, (ui_rect){0, 0, 96, 48})));
    ui_close(ui);
}

static const ui_rect low_button = {40, 400, 260, 42};

static void refusing_button(ui_context *ui, void *unused) {
    (void)unused;
    ui_button(ui, low_button, (ui_button_spec){"Upgrade", '1', .refusal = "Need $5 more"});
}

TEST(a_refusal_lies_on_its_button) {
    ui_context *ui = ui_open((ui_app){refusing_button}, &window);
    ui_step(ui, 0, (ui_event){UI_EVENT_KEY, .key = '1'});
    draw_list drawn = ui_drawing(ui);
    const draw_command *toast = &drawn.commands[drawn.count - 2];
    assert_int_equal(toast->surface.kind, SURFACE_NOTICE);
    assert_true(ui_encloses(toast->box, low_button));
    ui_close(ui);
}

TEST(a_banner_keeps_off_the_controls) {
    fixture self;
    open_fixture(&self, false);
    ui_celebrate(self.ui, CELEBRATE_TRIUMPH, "Honey Roast", "A new recipe");
    step(&self, 1000);
    assert_true(find(&self, DRAW_TEXT, "Honey Roast")->box.y > window.height * 3 / 4);
    ui_close(self.ui);
}

static int measure_cells(void *unused, ui_style style, const char *text) {
    return measure_pixels(unused, style, text) / 8;
}

static void long_toast_by_buttons(ui_context *ui, void *row) {
    ui_button(ui, (ui_rect){2, *(int *)row, 12, 1}, (ui_button_spec){"Buy"});
    ui_text(ui, (ui_rect){0, 23, 80, 1}, UI_BODY, "Keys");
    ui_toast(ui, UI_GOOD,
             "A notice that is so long that it needs a second line of the terminal, "
             "however wide it is drawn.");
}

TEST(a_toast_in_the_terminal_keeps_off_a_row_of_buttons) {
    ui_display terminal = {80, 24, true, 1, 0, {1, 1, 1, 1, 1, 1, 1, 1, 1}, measure_cells};
    for (int row = 0; row < 23; row++) {
        ui_context *ui = ui_open((ui_app){long_toast_by_buttons, &row}, &terminal);
        ui_step(ui, 0, (ui_event){UI_EVENT_NONE});
        draw_list drawn = ui_drawing(ui);
        const draw_command *toast = &drawn.commands[drawn.count - 3];
        assert_int_equal(toast->surface.kind, SURFACE_NOTICE);
        assert_int_equal(toast->box.height, 2);
        assert_false(ui_contains(toast->box, (ui_point){10, row}));
        ui_close(ui);
    }
}

static void toast_over_a_dialog(ui_context *ui, void *unused) {
    (void)unused;
    ui_begin_dialog(ui, "Shelf", 560, 400);
    ui_end_dialog(ui);
    ui_toast(ui, UI_GOOD, "Imported Brisk.");
}

TEST(a_toast_keeps_off_the_cash_even_under_a_dialog) {
    ui_context *ui = ui_open((ui_app){toast_over_a_dialog}, &window);
    ui_step(ui, 0, (ui_event){UI_EVENT_NONE});
    ui_step(ui, 16, (ui_event){UI_EVENT_NONE});
    draw_list drawn = ui_drawing(ui);
    const draw_command *toast = &drawn.commands[drawn.count - 2];
    assert_int_equal(toast->surface.kind, SURFACE_NOTICE);
    assert_false(ui_intersect(toast->box, (ui_rect){1080, 0, 200, 48}));
    ui_close(ui);
}

static const ui_rect lent_row = {16, 667, 1248, 29};

// Text fills the page, as on the Chain. A career's frame lends a row, and other pages don't.
static void crowded_page(ui_context *ui, void *lends) {
    ui_page page = ui_begin_page(ui, "Starjar");
    ui_key(ui, 'b', "buy");
    ui_cut_bottom(&page.body, 33);
    while (page.body.height > 0) {
        ui_line(ui, &page.body, UI_BODY, "%0200d", 0);
    }
    if (*(bool *)lends) {
        ui_text(ui, page.tabs, UI_BODY, "%0200d", 0);
        ui_rect row = lent_row;
        ui_lend_to_notices(ui, &row, 400);
        ui_text(ui, row, UI_BODY, "%0200d", 0);
    }
}

static void assert_notice_hides_nothing(const ui_context *ui) {
    draw_list drawn = ui_drawing(ui);
    int notice = drawn.count - 1;
    while (notice >= 0 && drawn.commands[notice].kind != DRAW_SURFACE) {
        notice--;
    }
    assert_int_equal(drawn.commands[notice].surface.kind, SURFACE_TOAST);
    for (int i = 0; i < notice; i++) {
        assert_false(drawn.commands[i].kind == DRAW_TEXT &&
                     ui_intersect(drawn.commands[i].box, drawn.commands[notice].box));
    }
}

static bool shows_text(const ui_context *ui, const char *text) {
    draw_list drawn = ui_drawing(ui);
    bool found = false;
    for (int i = 0; i < drawn.count; i++) {
        found |= drawn.commands[i].text && strstr(drawn.commands[i].text, text);
    }
    return found;
}

TEST(on_a_full_page_a_banner_and_then_a_toast_hide_nothing) {
    for (int i = 0; i < 4; i++) {
        bool lends = i % 2;
        ui_context *ui = ui_open((ui_app){crowded_page, &lends}, &window);
        ui_celebrate(ui, CELEBRATE_RECORD, "A new record", "Circuit on Mars");
        ui_toast(ui, UI_GOOD, "Sold.%s",
                 i < 2 ? ""
                       : " It goes on for so long that no row of the frame could hold it all on "
                         "one line, even in the smallest of the letters, and so it wraps.");
        ui_step(ui, 0, (ui_event){UI_EVENT_NONE});
        assert_notice_hides_nothing(ui);
        assert_true(shows_text(ui, "A new record"));
        ui_step(ui, 4000, (ui_event){UI_EVENT_NONE});
        assert_notice_hides_nothing(ui);
        assert_true(shows_text(ui, "Sold."));
        ui_close(ui);
    }
}

static void full_page_with_a_foot(ui_context *ui, void *foot) {
    ui_page page = ui_begin_page(ui, "Starjar");
    ui_key(ui, 'b', "buy");
    ui_text(ui, page.tabs, UI_BODY, "%0200d", 0);
    ui_cut_bottom(&page.body, ui_size_or(ui, 0, 0, 54));
    *(ui_rect *)foot = ui_cut_bottom(&page.body, ui_sizes(ui)->control);
    ui_yield_to_notices(ui, *(ui_rect *)foot);
    ui_button(ui, *(ui_rect *)foot, (ui_button_spec){"Next"});
    while (page.body.height > 0) {
        ui_line(ui, &page.body, UI_BODY, "%0200d", 0);
    }
}

TEST(a_long_toast_takes_the_foot_of_a_terminal_or_a_phone_and_spares_the_page) {
    for (int is_phone = 0; is_phone < 2; is_phone++) {
        ui_rect foot;
        ui_app page = {full_page_with_a_foot, &foot};
        headless *screen =
            is_phone ? headless_open_compact(page, 390, 800) : headless_open(page, 80, 24);
        ui_toast(
            headless_ui(screen), UI_GOOD,
            "Sold. It goes on for so long that no row of the frame could hold it all on one line.");
        headless_press(screen, ' ');
        assert_in_range(headless_find(screen, "Sold.")->box.y, foot.y, foot.y + foot.height - 1);
        headless_close(screen);
    }
}

TEST(fireworks_go_behind_a_dialog) {
    fixture self;
    open_fixture(&self, false);
    self.in_dialog = true;
    ui_celebrate(self.ui, CELEBRATE_TRIUMPH, "A tier", NULL);
    step(&self, 1000);
    assert_non_null(find(&self, DRAW_SPARKS, NULL));
    assert_true(find(&self, DRAW_SPARKS, NULL) < find(&self, DRAW_TEXT, "Goals"));
    ui_close(self.ui);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_toast_takes_the_foot_of_a_terminal_or_a_phone_and_spares_the_page),
        cmocka_unit_test(celebrations_take_turns_and_then_end),
        cmocka_unit_test(a_celebration_keeps_off_the_pointer_and_takes_no_click),
        cmocka_unit_test(a_toast_keeps_off_the_controls),
        cmocka_unit_test(on_a_full_page_a_banner_and_then_a_toast_hide_nothing),
        cmocka_unit_test(an_item_pops_once_as_it_goes_in),
        cmocka_unit_test(reduced_motion_stills_the_floor_and_the_fireworks),
        cmocka_unit_test(the_color_blind_palette_keeps_the_states_apart_without_red_and_green),
        cmocka_unit_test(an_overview_holds_all_of_a_floor_that_no_zoom_would),
        cmocka_unit_test(a_refusal_lies_on_its_button),
        cmocka_unit_test(a_banner_keeps_off_the_controls),
        cmocka_unit_test(a_toast_in_the_terminal_keeps_off_a_row_of_buttons),
        cmocka_unit_test(a_toast_keeps_off_the_cash_even_under_a_dialog),
        cmocka_unit_test(fireworks_go_behind_a_dialog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
