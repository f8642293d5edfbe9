// The community's screens against a server that hangs, or answers nonsense.
#include "base/memory.h"
#include "factory/share_code.h"
#include "platform/paths.h"
#include "protocol/wire.h"
#include "support/headless.h"
#include "support/mock_server.h"
#include "support/support.h"
#include "ui/community/community.h"

#include <unistd.h>

enum { ROUNDS = 12, BOARDS = UI_KEY_F1, GALLERY, WEALTH, FRIENDS, OUTBOX, ACCOUNT };

static mock_server *mock;
static net_account *account;
static community *hub;
static headless *screen;

static void frame(ui_context *ui, void *context) {
    (void)context;
    if (!community_begin_frame(hub, ui) && ui_key(ui, 'o', "open")) {
        community_show(hub);
    }
    community_end_frame(hub);
}

#define sees(text) headless_sees(screen, text)
#define await(condition) REPEAT_UNTIL(condition, headless_wait(screen, 25))

static int set_up(void **unused) {
    (void)unused;
    static int players;
    setenv("XDG_DATA_HOME", scratch_path(format_digits(++players).text).text, 1);
    mock = mock_open();
    account = account_open();
    hub = community_open(account, NULL, 0);
    screen = headless_open((ui_app){frame}, 80, 24);
    headless_press(screen, 'o');
    return 0;
}

static int tear_down(void **unused) {
    (void)unused;
    headless_close(screen);
    community_close(hub);
    account_close(account);
    mock_close(mock);
    return 0;
}

static void fill_in_sign_in(void) {
    formatted url = mock_url(mock);
    const char *const fields[] = {url.text, "Pip", "crunchy secret"};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        headless_type(screen, fields[i]);
        assert_false(sees("crunchy"));
        headless_press(screen, UI_KEY_ENTER);
    }
}

// One answer that serves for every route.
static json_t *sound_answer(void) {
    char *code =
        share_code_encode("{\"format\":1,\"entities\":[{\"type\":\"belt\",\"x\":3,\"y\":3}]}");
    json_t *row = json_loads(
        "{\"rank\":1,\"entry\":5,\"id\":\"k3\",\"username\":\"Wren\",\"display_name\":\"Wren\","
        "\"name\":\"Gears\",\"description\":\"Good.\",\"tags\":[\"tidy\"],\"tag\":\"tidy\","
        "\"votes\":2,\"count\":1,\"wealth\":\"99\",\"tier\":2,\"seconds\":70,\"scores\":{"
        "\"throughput\":\"45/2\",\"cost\":\"900\",\"footprint\":9,\"power\":4,\"balanced\":1.5}}",
        0, NULL);
    json_t *all = json_deep_copy(row);
    json_object_update_new(
        all, json_pack("{s:s, s:s, s:i, s:[OO], s:[OO], s:[O], s:[OO], s:O, s:[ss], s:[ss], "
                       "s:{s:{s:s, s:s, s:[iii], s:{s:i, s:i, s:i}}}}",
                       "token", "t", "blueprint", code, "total", 2, "entries", row, row, "designs",
                       row, row, "friends", row, "tags", row, row, "you", row, "tiers", "A", "B",
                       "boards", "a", "b", "histograms", "balanced", "low", "1", "width", "1/2",
                       "counts", 1, 0, 1, "you", "rank", 1, "bin", 2, "percentile", 50));
    wire_put_text(all, "username", "Pip");
    json_decref(row);
    free(code);
    return all;
}

static void say(json_t *answer) {
    char *text = json_dumps(answer, 0);
    mock_say_json(mock, 200, text);
    free(text);
    json_decref(answer);
}

static json_t *nonsense(dice *luck) {
    static const char *const values[] = {
        "null",
        "true",
        "-1",
        "9223372036854775807",
        "-9223372036854775808",
        "1e308",
        "-1e308",
        "[]",
        "{}",
        "[[[[[[[[[[1]]]]]]]]]]",
        "\"\"",
        "\"1/0\"",
        "\"9223372036854775807/1\"",
        "\"-99999999999999999999999999999999999999999\"",
        "\"%s%n\"",
        "\"\\u001b]52;c;QQ==\\u0007\\u009b2J\\u202eevil\\u200f\\n\""};
    int64_t pick = roll(luck, 0, COUNT_OF(values));
    return pick < COUNT_OF(values) ? json_loads(values[pick], JSON_DECODE_ANY, NULL)
                                   : json_sprintf("%09000d", 1);
}

// NOLINTNEXTLINE(misc-no-recursion)
static void spoil(json_t *value, dice *luck, int depth) {
    for (size_t i = 0; i < json_array_size(value); i++) {
        spoil(json_array_get(value, i), luck, depth + 1);
        if (roll(luck, 0, 5) == 0) {
            json_array_set_new(value, i, nonsense(luck));
        }
    }
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        spoil(json_object_iter_value(at), luck, depth + 1);
        if (roll(luck, 0, depth ? 2 : 8) == 0) {
            json_object_iter_set_new(value, at, nonsense(luck));
        }
    }
}

static void press_and_look(ui_keycode key) {
    headless_press(screen, key);
    await(!sees("Asking the server") && !sees("Unpacking") &&
          !sees("Asking it")) static const char *const harmful[] = {"\x1B", "\a", "\xC2\x9B",
                                                                    "\xE2\x80\xAE", "\xE2\x80\x8F"};
    for (int i = 0; i < COUNT_OF(harmful); i++) {
        assert_false(sees(harmful[i]));
    }
}

TEST(nothing_is_contacted_until_a_server_is_named) {
    headless_press(screen, UI_KEY_ESCAPE);
    for (ui_keycode page = BOARDS; page <= ACCOUNT; page++) {
        headless_press(screen, page);
        assert_true(sees("contacts nothing") || sees("nothing until"));
    }
    assert_int_equal(headless_wait(screen, 60000), 0);
}

TEST(a_server_that_never_answers_holds_up_nothing) {
    mock_say(mock, NULL);
    fill_in_sign_in();
    await(mock_request_count(mock) > 0) assert_true(sees("Asking the server"));
    headless_press(screen, UI_KEY_ESCAPE);
    for (ui_keycode page = BOARDS; page <= WEALTH; page++) {
        headless_press(screen, page);
        assert_true(sees("Asking the server"));
    }
    say(sound_answer());
    headless_press(screen, 'r');
    await(sees("Wren"));
    assert_true(sees("You are #1 of 2"));
}

TEST(nonsense_is_drawn_as_harmless_text) {
    static const ui_keycode tour[] = {
        'j', 's',          's',     'x',     UI_KEY_DOWN, 's',     's',   's',          's',
        's', 'k',          GALLERY, 'r',     'k',         'l',     't',   UI_KEY_ENTER, WEALTH,
        'r', UI_KEY_RIGHT, 'b',     FRIENDS, OUTBOX,      ACCOUNT, BOARDS};
    say(sound_answer());
    fill_in_sign_in();
    await(sees("you match or beat 50%")) press_and_look(UI_KEY_ENTER);
    assert_true(sees("Efficiency"));
    press_and_look(UI_KEY_ESCAPE);
    for (uint64_t round = 0; round < ROUNDS; round++) {
        json_t *answer = sound_answer();
        spoil(answer, &(dice){round}, 0);
        say(answer);
        int asked = mock_request_count(mock);
        headless_wait(screen, 31000); // so that every answer is stale
        await(mock_request_count(mock) > asked) for (int i = 0; i < COUNT_OF(tour); i++) {
            press_and_look(tour[i]);
        }
    }
}

TEST(a_design_is_watched_and_kept_under_the_rules_that_it_names) {
    json_t *design =
        json_load_file(SOURCE_ROOT "/tests/solutions/nothing-wasted/compact.json", 0, NULL);
    wire_put_text(design, "challenge", "nothing-wasted");
    char *text = json_dumps(design, 0);
    json_t *answer = sound_answer();
    wire_put_text(answer, "blueprint", text);
    wire_put_text(answer, "username", "wren");
    wire_put_text(answer, "display_name", "@robin");
    say(sound_answer());
    fill_in_sign_in();
    await(sees("you match or beat 50%"));
    say(answer);
    press_and_look(GALLERY);
    press_and_look(UI_KEY_ENTER);
    await(sees("80 / min")); // by the career's rules it makes nothing
    assert_true(sees("(at)robin") && sees("@wren"));
    press_and_look('k');
    await(sees("among your blueprints"));
    file_path path;
    assert_true(file_of_player("blueprints/Gears.json", &path, NULL));
    char *kept = file_read_text(path.text, 1 << 20, NULL);
    assert_non_null(kept);
    assert_contains(kept, "\"challenge\":\"nothing-wasted\"");
    free(kept);
    free(text);
    json_decref(design);
}

#define IN_GAME(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(nothing_is_contacted_until_a_server_is_named),
        IN_GAME(a_server_that_never_answers_holds_up_nothing),
        IN_GAME(nonsense_is_drawn_as_harmless_text),
        IN_GAME(a_design_is_watched_and_kept_under_the_rules_that_it_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
