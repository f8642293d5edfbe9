// The compact layout: every screen fits a phone, upright and sideways, and fingers can work it.
#include "base/array.h"
#include "base/text.h"
#include "careers/clocks.h"
#include "lobby.h"
#include "scenes/picture.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/app.h"
#include "widgets/context.h"

static const ui_point sizes[] = {{390, 844}, {844, 390}};

static game_lobby *lobby;
static app *game;
static headless *screen;
static ui_context *ui;
static int faults;

#define assert_sees(text) assert_contains(headless_text(screen), text)

static void wait_for(int milliseconds) {
    clocks_run(milliseconds);
    headless_wait(screen, milliseconds);
}

static void begin_with(const char *name, ui_point size, const char *pack) {
    file_path home = scratch_path(name);
    setenv("XDG_DATA_HOME", home.text, 1);
    setenv("XDG_CONFIG_HOME", home.text, 1);
    char save[64];
    text_format(save, sizeof save, "%s.starjar", name);
    lobby = open_lobby_with_pack(save, pack, 0);
    game = app_open(lobby);
    screen = headless_open_compact((ui_app){app_frame, game}, size.x, size.y);
    ui = headless_ui(screen);
    faults = 0;
}

static void begin(const char *name, ui_point size) {
    begin_with(name, size, "career: {cash: 10000000}\nreplaces: achievements\n");
}

static void end(void) {
    headless_close(screen);
    assert_true(app_close(game, NULL));
    local_lobby_close(lobby);
    assert_int_equal(faults, 0);
}

// Fingers.

static void drag(ui_point from, ui_point to) {
    headless_touch(screen, FINGER_DOWN, 1, from);
    headless_touch(screen, FINGER_MOVE, 1, to);
    headless_touch(screen, FINGER_UP, 1, to);
}

static void tap_at(ui_point at) {
    drag(at, at);
}

// The topmost text that is the label, or else that holds it.
static ui_rect box_of(const char *label) {
    for (int i = LENGTH(ui->commands) - 1; i >= 0; i--) {
        if (text_equal(ui->commands[i].text ?: "", label)) {
            return ui->commands[i].box;
        }
    }
    assert_sees(label);
    return headless_find(screen, label)->box;
}

static void tap(const char *label) {
    tap_at(ui_middle(box_of(label)));
    wait_for(200);
}

static const floor_view *floor_in_view(void) {
    return &drawn_floor(headless_find(screen, "[floor]"))->view;
}

static ui_point tile(int x, int y) {
    return ui_middle(floor_screen_box(floor_in_view(), (ui_rect){x, y, 1, 1}));
}

// Checking a screen.

static void report(const char *name, const char *fault, ui_rect box) {
    const draw_command *text =
        FIND(each, ui->commands, each->kind == DRAW_TEXT && ui_encloses(box, each->box));
    print_error("%s at %d wide: %s: %d,%d %dx%d %s\n", name, ui->display->width, fault, box.x,
                box.y, box.width, box.height, text ? text->text : "");
    faults++;
}

// It is on the screen, or a drag brings it there.
static bool can_be_reached(const tap_target *target) {
    const scrolling_view *view = &ui->views[ui->top_layer];
    ui_rect box = target->box;
    bool scrolls = ui_encloses(ui_inset(view->panes[0].box, -8, 0), box);
    for (int i = 0; i < view->strip_count; i++) {
        scrolls |= box.y == view->strips[i].box.y && view->strips[i].box.width >= UI_LEAST_TARGET;
    }
    return scrolls || (ui_encloses(ui_screen(ui), box) && ui_encloses(target->visible, box));
}

static void check_targets(const char *name) {
    EACH(target, ui->targets) {
        if (MIN(target->box.width, target->box.height) < UI_LEAST_TARGET) {
            report(name, "too small", target->box);
        } else if (!can_be_reached(target)) {
            report(name, "out of reach", target->box);
        }
    }
}

// Whatever has no button of its own, and is not a cursor's arrow, is in the actions menu.
static void check_offers(const char *name) {
    int layer = ui->top_layer;
    bool has_cursor = FIND(each, ui->offers, each->layer == layer && each->key == UI_KEY_UP);
    int unplaced = 0;
    EACH(offer, ui->offers) {
        bool steers = has_cursor && offer->key >= UI_KEY_UP && offer->key <= UI_KEY_RIGHT;
        unplaced += offer->layer == layer && offer->worth == OFFER_ESSENTIAL && !steers;
    }
    if (!unplaced) {
        return;
    }
    tap_at(ui_middle(box_of("•••")));
    assert_int_equal(ui->top_layer, layer + 1);
    check_targets(name);
    if (LENGTH(ui->targets) - 1 < unplaced) {
        report(name, "the menu lacks an action", ui_screen(ui));
    }
    tap_at(ui_middle(box_of("×")));
    assert_int_equal(ui->top_layer, layer);
}

typedef struct {
    const char *name;
    ui_keycode keys[4]; // that lead to it from the last
    bool is_dialog;     // which is then closed
} stop;

static void tour(const stop *stops, int count) {
    for (const stop *at = stops; at < stops + count; at++) {
        for (int i = 0; i < COUNT_OF(at->keys) && at->keys[i]; i++) {
            headless_press(screen, at->keys[i]);
            wait_for(200);
        }
        if ((ui->top_layer > 0) != at->is_dialog) {
            fail_msg("The tour is not at %s:\n%s", at->name, headless_text(screen));
        }
        check_targets(at->name);
        check_offers(at->name);
        if (at->is_dialog) {
            tap("×");
        }
    }
}

#define F(number) (UI_KEY_F1 + (number) - 1)
enum { ENTER = UI_KEY_ENTER, ESCAPE = UI_KEY_ESCAPE, DIALOG = true };

TEST(every_screen_of_a_career_fits_and_offers_all_to_a_finger) {
    static const stop stops[] = {
        {"title"},
        {"opening", {'A', ENTER}},
        {"kitchen", {F(2), F(1)}},
        {"story", {'i'}, DIALOG},
        {"goals", {'<'}, DIALOG},
        {"help", {'?'}, DIALOG},
        {"menu", {ESCAPE}, DIALOG},
        {"prices", {F(2)}},
        {"order", {'b'}, DIALOG},
        {"warehouse", {'w'}},
        {"routes", {'r'}},
        {"contracts", {'k'}},
        {"news", {'n'}},
        {"ledger", {'l'}},
        {"messages", {'m'}},
        {"map", {F(3)}},
        {"plots", {F(4)}},
        {"floor", {ENTER}},
        {"miner in hand", {'5', ' '}},
        {"part's settings", {ESCAPE, 'e'}, DIALOG},
        {"selection", {'v'}},
        {"paste", {ENTER, 'i'}},
        {"dashboard", {ESCAPE, 'o'}},
        {"ratios", {'c'}},
        {"recipes", {'n'}},
        {"blueprints", {'b'}},
        {"compare", {'m'}},
        {"chain", {'#'}},
        {"fleets", {F(5)}},
        {"rename", {'r'}, DIALOG},
        {"take route", {'t'}, DIALOG},
        {"orders", {'o'}},
        {"formation", {'g'}},
        {"port", {'p'}},
        {"equipment", {'b'}, DIALOG},
        {"shipyard", {'y'}},
        {"fights", {'l'}},
        {"bases", {'e'}},
        {"bank", {F(6)}},
        {"ladder", {F(7)}},
        {"crafting", {'c'}},
        {"research", {'r'}},
        {"perks", {'p'}},
        {"income", {'i'}},
        {"achievements", {'a'}},
    };
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        begin(i ? "sideways" : "upright", sizes[i]);
        tour(stops, COUNT_OF(stops));
        end();
    }
}

TEST(so_does_every_screen_outside_a_career) {
    static const stop stops[] = {
        {"online", {F(1)}, DIALOG},
        {"sound", {F(6)}, DIALOG},
        {"display", {F(6), '2'}, DIALOG},
        {"keys", {F(6), '3'}, DIALOG},
        {"saves", {F(7)}},
        {"bench", {ESCAPE, F(4)}},
        {"bench's menu", {';'}, DIALOG},
        {"caps", {';', 'c'}, DIALOG},
        {"library", {'b'}},
        {"import", {'i'}, DIALOG},
        {"challenges", {ESCAPE, F(3)}},
        {"own challenges", {F(5)}},
        {"academy", {F(2)}},
        {"brief", {ENTER}, DIALOG},
        {"puzzle"},
        {"hint", {'h'}, DIALOG},
        {"goal", {'k'}, DIALOG},
        {"solutions", {F(2)}},
        {"scores", {F(3)}},
        {"figures", {F(5)}},
    };
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        begin(i ? "outside-sideways" : "outside-upright", sizes[i]);
        tour(stops, COUNT_OF(stops));
        end();
    }
}

static void start_career(const char *name) {
    begin(name, sizes[0]);
    assert_int_equal(ui_wanted_keyboard(ui), KEYBOARD_NONE);
    tap("Your name");
    assert_int_equal(ui_wanted_keyboard(ui), KEYBOARD_TEXT);
    headless_type(screen, "Ada");
    tap("Start a career");
    assert_int_equal(ui_wanted_keyboard(ui), KEYBOARD_NONE);
    wait_for(500);
}

TEST(a_drag_scrolls_and_presses_nothing_and_the_menu_does_what_a_key_would) {
    start_career("scrolling");
    tap("Market");
    assert_false(headless_sees(screen, "Messages"));
    ui_point tabs = ui_middle(box_of("Routes"));
    drag(tabs, (ui_point){tabs.x - 600, tabs.y});
    assert_sees("Messages");

    ui_point buy = ui_middle(box_of("Buy"));
    drag(buy, (ui_point){buy.x, buy.y - 60});
    assert_int_equal(ui->top_layer, 0);
    assert_int_equal(ui_middle(box_of("Buy")).y, buy.y - 60);

    tap("•••");
    tap("Menu");
    assert_sees("Save and quit");
    end();
}

TEST(the_jar_stays_under_the_thumb_when_the_opening_goes) {
    begin_with("kitchen", sizes[0], "replaces: achievements\n");
    tap("Pick one");
    tap("Start a career");
    assert_sees("Marge");
    assert_false(headless_sees(screen, "tier in"));
    tap("[jar]");
    int sell = box_of("Sell for").y;
    tap("Sell for");
    assert_false(headless_sees(screen, "Marge"));
    tap("[jar]");
    assert_int_equal(box_of("Sell for").y, sell);
    assert_sees("Max");
    assert_int_equal(ui->views[0].panes[0].grown, 0);
    end();
}

TEST(fingers_lay_remove_undo_point_and_zoom_on_a_floor) {
    start_career("floor");
    tap("Factory");
    tap("Lease for");
    wait_for(500);
    tap("Belt");
    drag(tile(4, 2), tile(7, 2));
    wait_for(500);
    assert_int_equal(drawn_floor(headless_find(screen, "[floor]"))->part_count, 4);
    tap("Put away");
    tap_at(tile(5, 2));
    assert_int_equal(ui->top_layer, 0);
    tap("Remove");
    assert_int_equal(drawn_floor(headless_find(screen, "[floor]"))->part_count, 3);
    tap("Undo");
    assert_sees("Redo");
    assert_int_equal(drawn_floor(headless_find(screen, "[floor]"))->part_count, 4);

    tap("$4"); // until the floor is measured, the tip says "Belt" too
    headless_touch(screen, FINGER_DOWN, 1, tile(3, 3));
    wait_for(GESTURE_HOLD_MS);
    headless_touch(screen, FINGER_UP, 1, tile(3, 3));
    assert_int_equal(floor_in_view()->cursor.x, 3); // a hold points, and builds nothing
    tap("Put away");
    assert_int_equal(drawn_floor(headless_find(screen, "[floor]"))->part_count, 4);

    int before = floor_in_view()->tile_size.x;
    ui_point at = tile(5, 3);
    headless_touch(screen, FINGER_DOWN, 1, at);
    headless_touch(screen, FINGER_DOWN, 2, (ui_point){at.x + 40, at.y});
    headless_touch(screen, FINGER_MOVE, 2, (ui_point){at.x + 70, at.y});
    assert_true(floor_in_view()->tile_size.x > before);
    end();
}

static int widest_orbit(void) {
    const orbit_picture *map = headless_find(screen, "[orbit]")->picture->orbit;
    int widest = 0;
    for (int i = 0; i < map->body_count; i++) {
        widest = MAX(widest, map->bodies[i].orbit_radius.x);
    }
    return widest;
}

TEST(a_landing_shows_the_port_until_the_player_moves_on) {
    start_career("landing");
    tap("Map");
    for (int leaving = 0; leaving < 3; leaving++) {
        ui_point chart = ui_middle(box_of("[orbit]"));
        headless_press(screen, UI_KEY_ENTER);
        wait_for(200);
        headless_press(screen, 'r');
        wait_for(1000);
        assert_null(headless_find(screen, "[orbit]"));
        assert_sees("Open the market");
        if (leaving == 0) {
            wait_for(6000);
        } else if (leaving == 1) {
            tap_at(chart);
        } else {
            headless_press(screen, UI_KEY_DOWN);
        }
        assert_sees("[orbit]");
        headless_press(screen, UI_KEY_DOWN);
    }
    end();
}

TEST(a_pinch_zooms_the_map_and_a_drag_moves_a_ship) {
    start_career("map");
    tap("Map");
    const draw_command *map = headless_find(screen, "[orbit]");
    ui_point at = ui_middle(map->box);
    int before = widest_orbit();
    headless_touch(screen, FINGER_DOWN, 1, (ui_point){at.x - 50, at.y});
    headless_touch(screen, FINGER_DOWN, 2, (ui_point){at.x + 50, at.y});
    headless_touch(screen, FINGER_MOVE, 1, (ui_point){at.x - 65, at.y});
    headless_touch(screen, FINGER_MOVE, 2, (ui_point){at.x + 65, at.y});
    headless_touch(screen, FINGER_UP, 1, (ui_point){at.x - 65, at.y});
    headless_touch(screen, FINGER_UP, 2, (ui_point){at.x + 65, at.y});
    assert_in_range(widest_orbit() * 100 / before, 123, 127);

    headless_press(screen, F(5));
    wait_for(200);
    headless_press(screen, 'g');
    wait_for(200);
    ui_point from = ui_middle(box_of("Runa"));
    ui_point to = {ui_middle(box_of("REAR")).x, from.y};
    to.x = ui_screen(ui).width - to.x; // that was the pirates' rear
    assert_true(from.x - to.x > 30);
    drag(from, to);
    wait_for(500);
    assert_in_range(ui_middle(box_of("Runa")).x, to.x - 10, to.x + 10);
    end();
}

TEST(texts_name_buttons_in_place_of_keys) {
    static const char *const texts[][2] = {
        {"sell jars ({kitchen_sell}), to upgrade.", "sell jars, to upgrade."},
        {"Storm one ({career_fleet}, then {fleet_bases}).", "Storm one."},
        {"{floor_rotate} turns it (twice).", "Rotate turns it (twice)."},
        {"Press {floor_belt} again.", "Tap Belt again."},
        {"buy ore: {market_buy}, then Enter.", "buy ore: Buy, then confirm."},
        {"A {{floor_rotate} name", "A {floor_rotate} name"},
    };
    begin("texts", sizes[0]);
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_string_equal(ui_with_page_keys(ui, texts[i][0]), texts[i][1]);
    }
    end();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_of_a_career_fits_and_offers_all_to_a_finger),
        cmocka_unit_test(so_does_every_screen_outside_a_career),
        cmocka_unit_test(a_drag_scrolls_and_presses_nothing_and_the_menu_does_what_a_key_would),
        cmocka_unit_test(the_jar_stays_under_the_thumb_when_the_opening_goes),
        cmocka_unit_test(fingers_lay_remove_undo_point_and_zoom_on_a_floor),
        cmocka_unit_test(a_landing_shows_the_port_until_the_player_moves_on),
        cmocka_unit_test(a_pinch_zooms_the_map_and_a_drag_moves_a_ship),
        cmocka_unit_test(texts_name_buttons_in_place_of_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
