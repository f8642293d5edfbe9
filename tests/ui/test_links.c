// Links to designs and puzzles, as the browser's page hands them to the game.
#include "base/text.h"
#include "challenge/custom/custom.h"
#include "challenge/links.h"
#include "challenge/rules.h"
#include "factory/share_code.h"
#include "lobby.h"
#include "platform/paths.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/app.h"

#define SITE "https://games.example/starjar/"

static game_lobby *lobby;
static net_account *account;
static app *game;
static headless *screen;
static arena pool;

// Workers run between the frames.
static void see(const char *text) {
    for (int i = 0; i < 5000 && !headless_sees(screen, text); i++) {
        headless_wait(screen, 25);
    }
    assert_contains(headless_text(screen), text);
}

static void follow(const char *fragment, const char *sight) {
    app_open_link(game, fragment);
    headless_press(screen, UI_KEY_F1 + 8); // for a frame: nothing has this key
    see(sight);
}

static const char *code_of(const char *json) {
    char *code = share_code_encode(json);
    const char *kept = arena_format(&pool, "%s", code);
    free(code);
    return kept;
}

static const char *gears(const char *challenge) {
    char *text =
        file_read_text(SOURCE_ROOT "/tests/solutions/first-gears/thrifty.json", 9999, NULL);
    const char *json = arena_format(&pool, "{\"challenge\":\"%s\",%s", challenge, text + 1);
    free(text);
    return code_of(json);
}

static bool file_has(const char *name, const char *text) {
    file_path path;
    assert_true(file_of_player(name, &path, NULL));
    char *held = file_read_text(path.text, 1 << 20, NULL);
    bool found = held && strstr(held, text);
    free(held);
    return found;
}

static int begin(void **state) {
    (void)state;
    setenv("STARJAR_NO_THREADS", "1", 1);
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    setenv("XDG_CONFIG_HOME", scratch_path("config").text, 1);
    lobby = open_lobby_with_pack("links.starjar", "replaces: achievements\n", 0);
    game = app_open(lobby);
    app_use_account(game, account = account_open());
    screen = headless_open((ui_app){app_frame, game}, 120, 32);
    return 0;
}

static int end(void **state) {
    (void)state;
    headless_close(screen);
    assert_true(app_close(game, NULL));
    local_lobby_close(lobby);
    account_close(account);
    arena_free(&pool);
    return 0;
}

TEST(a_link_that_cannot_be_opened_says_why_and_leaves_the_bench_alone) {
    headless_press(screen, UI_KEY_F1 + 3);
    headless_type(screen, "1 ");
    char *endless = arena_zeroed(&pool, LINK_MAX_CODE + 2, 1);
    memset(stpcpy(endless, "SJ1"), 'A', LINK_MAX_CODE - 2);
    const char *const cases[][2] = {
        {"hello", "neither a share code"},
        {arena_format(&pool, "%.40s", gears("")), "cut short"},
        {endless, "too long for a link"},
        {"puzzle=nonesuch", "nonesuch"},
        {"puzzle=daily-9999-01-01", "not out yet"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        follow(cases[i][0], cases[i][1]);
        headless_press(screen, UI_KEY_ENTER);
        assert_false(app_shows_link(game));
        assert_true(file_has("bench.json", "\"belt\""));
    }
    assert_null(link_to_code(&pool, SITE, endless, NULL));
}

TEST(a_design_goes_to_the_bench_whose_work_is_kept) {
    follow(gears(""), "Put on my bench");
    assert_false(file_has("bench.json", "assembler"));
    headless_press(screen, UI_KEY_ENTER);
    see("kept as a snapshot");
    assert_true(file_has("bench.json", "assembler"));
}

TEST(a_solution_goes_to_its_puzzle_and_is_copied_as_a_link) {
    follow(gears("first-gears"), "Made for First Gears");
    headless_press(screen, 'l');
    see("Name one in Community");
    assert_true(account_use_server(account, "http://127.0.0.1:9", NULL, NULL));
    const char *const sites[] = {"http://127.0.0.1:9/play/#SJ1", SITE "#SJ1"};
    const char *link = NULL;
    for (int i = 0; i < COUNT_OF(sites); i++) {
        headless_press(screen, 'l');
        char *copied = headless_copied(screen);
        link = arena_format(&pool, "%s", copied);
        free(copied);
        assert_true(text_starts_with(link, sites[i]));
        app_use_site(game, SITE);
    }
    follow(strchr(link, '#') + 1, "Open in its puzzle");
    headless_press(screen, UI_KEY_ENTER);
    see("Solved!");
}

TEST(a_puzzle_opens_by_its_id) {
    follow("puzzle=hot-metal", "Hot Metal");
    assert_false(app_shows_link(game));
    follow("puzzle=daily-2024-01-01", "Solutions");
    assert_false(headless_sees(screen, "Hot Metal"));
}

TEST(a_players_challenge_is_proven_and_played) {
    rules_cache cache = {0};
    design_rules rules;
    assert_true(rules_cache_find(&cache, "first-gears", &rules, NULL));
    puzzle_def puzzle = *rules.puzzle;
    puzzle.title = "Cogs of my own";
    blueprint proof;
    assert_true(blueprint_from_text(rules.data, gears(""), BLUEPRINT_MAX_BYTES, &proof, NULL));
    for (int i = LENGTH(proof.design.parts) - 1; i >= 0; i--) {
        if (puzzle_fixed_at(rules.data, &puzzle, part_tile(&proof.design.parts[i], 0))) {
            arrdelswap(proof.design.parts, i);
        }
    }
    char *code = custom_write(rules.data, &puzzle, proof.design.parts, LENGTH(proof.design.parts));
    follow(code, "Cogs of my own");
    see("Solutions");
    free(code);
    design_free(&proof.design);
    rules_cache_free(&cache);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_that_cannot_be_opened_says_why_and_leaves_the_bench_alone),
        cmocka_unit_test(a_design_goes_to_the_bench_whose_work_is_kept),
        cmocka_unit_test(a_solution_goes_to_its_puzzle_and_is_copied_as_a_link),
        cmocka_unit_test(a_puzzle_opens_by_its_id),
        cmocka_unit_test(a_players_challenge_is_proven_and_played),
    };
    return cmocka_run_group_tests(tests, begin, end);
}
