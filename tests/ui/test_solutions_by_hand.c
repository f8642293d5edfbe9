// Stored solutions, built part by part on the academy's real screens. The test looks into the
// editor as a player looks at the screen, but all that it does is press keys and click.
// Each press draws whole frames, so it builds only enough solutions to use the parts, filters
// and rules that they use between them. With STARJAR_SOAK set, it builds them all.
#include "base/array.h"
#include "base/hash.h"
#include "platform/files.h"
#include "platform/worker.h"
#include "support/floor_tile.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/academy/internal.h"
#include "ui/editor/internal.h"
#include "widgets/backend.h"

enum { MOST_WAITS = 6000, MOST_TRIES = 40 }; // they only end a hang

enum { WIDE_COLUMNS = 340, WIDE_ROWS = 60, MOST_PARTS_BY_MOUSE = 1000 };

static academy *school;
static headless *screen;
static const content *data;
static bool by_mouse;

static void frame(ui_context *ui, void *context) {
    (void)context;
    (void)academy_frame(school, ui);
}

// The mouse gets a screen that holds the whole map, so that it need not pan.
static void enter(const char *name, bool mouse) {
    setenv("XDG_DATA_HOME", scratch_path(name).text, 1);
    by_mouse = mouse;
    school = academy_open(ACADEMY_STAGES, NULL);
    assert_non_null(school);
    data = school->book->data;
    screen = headless_open((ui_app){frame}, mouse ? WIDE_COLUMNS : 80, mouse ? WIDE_ROWS : 24);
}

static void quit(void) {
    headless_close(screen);
    assert_true(academy_close(school, NULL));
}

static const floor_editor *editor(void) {
    return school->attempt->editor;
}

static void stuck(const char *doing, const factory_part *part) {
    fail_msg("%s: can't %s the %s at %d,%d. The screen says:\n%s", school->attempt->puzzle->id,
             doing, data->machines[part->type].name, part->x, part->y, headless_text(screen));
}

// Keys and clicks.

// The topmost text that is just `label`, or NULL.
static const draw_command *find_text(const char *label) {
    draw_list drawing = ui_drawing(school->ui);
    for (int i = drawing.count - 1; i >= 0; i--) {
        if (drawing.commands[i].text && text_equal(drawing.commands[i].text, label)) {
            return &drawing.commands[i];
        }
    }
    return NULL;
}

static void click(const char *label) {
    assert_non_null(find_text(label));
    headless_click_at(screen, ui_middle(find_text(label)->box));
}

static void press_or_click(ui_keycode key, const char *label) {
    if (by_mouse) {
        click(label);
    } else {
        headless_press(screen, key);
    }
}

// The hotbar is drawn before the floor, whose figures may be lone digits too. A world's own parts
// have slots of their own under one key, and the mouse moves on to the next after so many tries.
static void pick_slot(char key, int tries) {
    enum { TRIES_FOR_A_SLOT = 8 };
    draw_list drawing = ui_drawing(school->ui);
    for (int i = 0, passed = 0; by_mouse && i < drawing.count; i++) {
        const char *text = drawing.commands[i].text;
        if (text && text[0] == key && (!text[1] || text[1] == ',') &&
            passed++ == tries / TRIES_FOR_A_SLOT) {
            headless_click_at(screen, ui_middle(drawing.commands[i].box));
            return;
        }
    }
    assert_false(by_mouse);
    headless_press(screen, key);
}

static void press_arrow(part_dir dir) {
    static const ui_keycode arrows[] = {UI_KEY_RIGHT, UI_KEY_DOWN, UI_KEY_LEFT, UI_KEY_UP};
    headless_press(screen, arrows[dir]);
}

// W, A, S and D go four tiles at a time.
static void walk_to(const factory_part *part) {
    for (ui_point at; at = editor()->cursor, at.x != part->x || at.y != part->y;) {
        int ahead = at.x != part->x ? part->x - at.x : part->y - at.y;
        part_dir dir = at.x != part->x ? (ahead > 0 ? DIR_EAST : DIR_WEST)
                                       : (ahead > 0 ? DIR_SOUTH : DIR_NORTH);
        if (abs(ahead) >= 4 && !editor()->laying) {
            headless_press(screen, "dsaw"[dir]);
        } else {
            press_arrow(dir);
        }
        assert_false(ui_same_point(at, editor()->cursor));
    }
}

static ui_point place_of(const factory_part *part) {
    return headless_floor_tile(screen, part->x, part->y);
}

static void empty_hand(void) {
    if (editor()->hand != HAND_EMPTY) {
        press_or_click(UI_KEY_ESCAPE, "drop");
    }
}

// Settings.

static const factory_part *standing_at(const factory_part *part) {
    int index = editor_part_at(editor(), (ui_point){part->x, part->y});
    return index == NO_ID ? NULL : &editor()->design.parts[index];
}

static void open_dialog(const factory_part *part) {
    empty_hand();
    if (by_mouse) {
        headless_click_at(screen, place_of(part));
    } else {
        walk_to(part);
        headless_press(screen, 'e');
    }
    assert_true(editor()->settings.open);
}

static void close_dialog(void) {
    while (editor()->settings.open) {
        press_or_click(UI_KEY_ESCAPE, "close");
    }
}

// The label on the selected row of the dialog's list.
static const char *selected_label(void) {
    draw_list drawing = ui_drawing(school->ui);
    int y = NO_ID;
    const char *label = "";
    for (const draw_command *at = drawing.commands; at < drawing.commands + drawing.count; at++) {
        if (at->kind == DRAW_SURFACE && at->surface.kind == SURFACE_ROW && at->surface.selected) {
            y = at->box.y;
            label = "";
        } else if (!*label && at->kind == DRAW_TEXT && at->box.y == y) {
            label = at->text;
        }
    }
    return label;
}

static void select_row(const factory_part *part, const char *words) {
    char label[256];
    text_copy(label, sizeof label, words);
    if (!by_mouse && !text_equal(selected_label(), label)) {
        headless_press(screen, UI_KEY_HOME);
    }
    for (int tries = 0; !text_equal(selected_label(), label); tries++) {
        const draw_command *shown = by_mouse ? find_text(label) : NULL;
        if (tries == MOST_TRIES) {
            stuck(ui_format(school->ui, "find \"%s\" for", label), part);
        } else if (!by_mouse) {
            headless_press(screen, UI_KEY_DOWN);
        } else {
            if (shown) {
                click(label);
            }
            if (!text_equal(selected_label(), label)) {
                headless_wheel(screen, (ui_point){WIDE_COLUMNS / 2, WIDE_ROWS / 2}, 1);
            }
        }
    }
}

static void choose(const factory_part *wanted, part_setting setting) {
    if (!editor()->settings.open) {
        open_dialog(wanted);
    }
    if (!editor()->settings.choosing) {
        select_row(wanted, setting_label(school->ui, setting));
        press_or_click(UI_KEY_ENTER, "Change");
    }
    int value = setting_get(wanted, setting);
    if (setting.kind == SETTING_CONDITION_AMOUNT) {
        headless_type(screen, format_digits(value).text);
    } else {
        select_row(wanted, setting_value_text(school->ui, data, setting, value));
    }
    press_or_click(UI_KEY_ENTER, "Choose");
}

// With `insist`, a machine is given its recipe even if the editor has guessed right so far.
static void set_up(const factory_part *wanted, bool insist) {
    part_setting settings[SETTINGS_MOST];
    int count = settings_of(data, wanted, settings);
    insist &= data->machines[wanted->type].kind == PART_CRAFTER;
    for (const part_setting *setting = settings; setting < settings + count; setting++) {
        int value = setting_get(wanted, *setting);
        bool left_to_line = setting->kind == SETTING_PRIORITY && value == 0;
        if ((value != setting_get(standing_at(wanted), *setting) && !left_to_line) ||
            (insist && setting->kind == SETTING_RECIPE)) {
            choose(wanted, *setting);
        }
    }
    close_dialog();
}

// Building.

static bool holds(machine_id type) {
    return editor()->hand == HAND_PART && editor()->held.type == type;
}

// As docs/guide/building.md gives them.
static char key_for(machine_id id) {
    static const char keys[PART_KIND_COUNT + 1] = "1223344569988000459";
    const machine_def *type = &data->machines[id];
    return type->kind == PART_CRAFTER && machine_area(&data->machines[type->runs]) > 1
               ? '7'
               : keys[type->kind];
}

static void take_in_hand(const factory_part *part) {
    for (int tries = 0; !holds(part->type); tries++) {
        if (tries == MOST_TRIES) {
            stuck("pick", part);
        }
        pick_slot(key_for(part->type), tries);
    }
    for (int turns = 0; editor()->held.dir != part->dir; turns++) {
        assert_true(turns < DIR_COUNT);
        press_or_click('r', "rotate");
    }
}

static const factory_part *part_in(const factory_design *design, floor_tile at) {
    for (const factory_part *part = design->parts; part < design->parts + LENGTH(design->parts);
         part++) {
        if (part->x == at.x && part->y == at.y) {
            return part;
        }
    }
    return NULL;
}

static bool is_like(const factory_part *a, const factory_part *b) {
    return a && b && a->type == b->type && a->dir == b->dir;
}

// Of the straight run of belt or track that the part is in, going that way. Or else the part.
static const factory_part *end_of_run(const factory_design *design, const factory_part *part,
                                      part_dir way) {
    part_kind kind = data->machines[part->type].kind;
    const factory_part *next = kind == PART_BELT || kind == PART_TRACK
                                   ? part_in(design, tile_toward(part_tile(part, 0), way))
                                   : NULL;
    return is_like(part, next) ? end_of_run(design, next, way) : part;
}

static void build(const factory_design *design, const factory_part *part) {
    const factory_part *first = end_of_run(design, part, part_dir_turned(part->dir, 2));
    const factory_part *last = end_of_run(design, part, part->dir);
    if (by_mouse) {
        take_in_hand(part);
        headless_drag(screen, place_of(first), place_of(last));
        return;
    }
    empty_hand(); // a ghost is checked against the whole floor at every step
    walk_to(first);
    take_in_hand(part);
    headless_press(screen, ' ');
    walk_to(last);
    if (editor()->laying) {
        headless_press(screen, ' ');
    }
}

static void clear_what_differs(const factory_design *design) {
    const puzzle_def *puzzle = school->attempt->puzzle;
    for (const factory_part *old = puzzle->start; old < puzzle->start + puzzle->start_count;
         old++) {
        if (!is_like(old, part_in(design, part_tile(old, 0)))) {
            open_dialog(old);
            if (editor()->settings.choosing) {
                press_or_click(UI_KEY_ESCAPE, "close");
            }
            press_or_click('x', "Remove");
        }
    }
}

// The keys set each machine up as it is built, and its recipe must survive whatever is then led
// into it. The mouse builds everything first, and then puts right what the editor guessed.
static void build_all(const factory_design *design) {
    const factory_part *end = design->parts + LENGTH(design->parts);
    headless_put_off_work(screen, true); // judging each half-built floor would double the time
    clear_what_differs(design);
    for (const factory_part *part = design->parts; part < end; part++) {
        if (!is_like(part, standing_at(part))) {
            build(design, part);
        }
        if (!is_like(part, standing_at(part))) {
            stuck("build", part);
        }
        if (!by_mouse && !part->stop_count && !part->station) {
            set_up(part, true);
        }
    }
    for (const factory_part *part = design->parts; part < end; part++) {
        if ((by_mouse || part->station) && !part->stop_count) {
            set_up(part, false);
        }
    }
    for (const factory_part *part = design->parts; part < end; part++) {
        if (part->stop_count) {
            set_up(part, false);
        }
    }
    empty_hand();
    headless_put_off_work(screen, false);
}

// Judging.

static void assert_floor_is(const factory_design *design) {
    assert_int_equal(LENGTH(editor()->design.parts), LENGTH(design->parts));
    for (int i = 0; i < LENGTH(design->parts); i++) {
        factory_part wanted = design->parts[i];
        wanted.priority = wanted.priority ?: standing_at(&wanted)->priority;
        if (!part_equal(&wanted, standing_at(&wanted))) {
            stuck("keep the settings of", &wanted);
        }
    }
}

static void assert_is_kept_with_the_scores_of(const factory_design *design) {
    const puzzle_attempt *attempt = school->attempt;
    puzzle_verdict stored;
    assert_true(judge_design(data, attempt->puzzle, design,
                             (analysis_options){ENGINE_FAST, .rates_only = true}, &stored));
    for (int i = 0; i < MOST_WAITS && attempt->judging; i++) {
        workers_sleep_ms(20);
        headless_wait(screen, 50);
    }
    headless_wait(screen, 600);
    const kept_solution *kept = &attempt->records->solutions[attempt_solution(attempt)];
    assert_true(kept->valid && stored.valid);
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        assert_string_equal(fraction_exact(kept->scores.of[kind]).text,
                            fraction_exact(stored.scores.of[kind]).text);
    }
    verdict_free(&stored);
}

static factory_design read_solution(const puzzle_def *puzzle, const char *path) {
    factory_design read = {0};
    reason why;
    char *text = file_read_text(path, DESIGN_MAX_BYTES, &why);
    if (!text || !design_from_text(data, text, &read, &why)) {
        fail_msg("%s: %s", path, why.text);
    }
    factory_design design = judge_prepare(data, puzzle, &read);
    design_free(&read);
    free(text);
    return design;
}

// Choosing what to build.

typedef struct {
    academy_list list;
    int index;
    factory_design design;
    uint64_t *features; // an stb_ds array, each once
} stored_solution;

static bool has_feature(const uint64_t *features, uint64_t feature) {
    return FIND(each, features, *each == feature);
}

static void add_feature(uint64_t **features, uint64_t feature) {
    if (!has_feature(*features, feature)) {
        arrput(*features, feature);
    }
}

// What building it asks of the editor. The mouse is slower, and needs only each kind of part.
static uint64_t *features_of(const puzzle_def *puzzle, const factory_design *design) {
    uint64_t *features = NULL;
    for (int i = 0; i < puzzle->map.rules.count; i++) {
        add_feature(&features, hash_int('r', puzzle->map.rules.ids[i]));
    }
    EACH(part, design->parts) {
        if (puzzle_fixed_at(data, puzzle, part_tile(part, 0))) {
            continue;
        }
        const machine_def *type = &data->machines[part->type];
        add_feature(&features, by_mouse ? hash_int('k', type->kind) : hash_int('t', part->type));
        add_feature(&features, hash_int('f', part->filter != NO_ID));
        add_feature(&features, hash_int('s', part->first));
    }
    return features;
}

static stored_solution *read_all_solutions(void) {
    stored_solution *all = NULL;
    arena pool = {0};
    for (academy_list list = 0; list <= ACADEMY_LESSONS; list++) {
        for (int index = 0; index < LENGTH(school->entries[list]); index++) {
            const puzzle_def *puzzle = school->entries[list][index].records.puzzle;
            const char **paths = NULL;
            assert_true(folder_list(
                &pool, arena_format(&pool, SOURCE_ROOT "/tests/solutions/%s", puzzle->id), &paths,
                NULL));
            EACH(path, paths) {
                factory_design design = read_solution(puzzle, *path);
                arrput(all, ((stored_solution){list, index, design, features_of(puzzle, &design)}));
            }
            arrfree(paths);
        }
    }
    arena_free(&pool);
    return all;
}

// The one that brings the most that is new for its size, or NULL once none brings anything.
static const stored_solution *most_telling(const stored_solution *all, const uint64_t *covered) {
    const stored_solution *best = NULL;
    int best_worth = 0;
    EACH(each, all) {
        int fresh = 0;
        EACH(feature, each->features) {
            fresh += !has_feature(covered, *feature);
        }
        // This rounds to nothing for the megafactory, whose thousands of parts are too slow.
        int worth = 1000 * fresh / LENGTH(each->design.parts);
        best = worth > best_worth ? each : best;
        best_worth = MAX(best_worth, worth);
    }
    return best;
}

static void solve_with(const stored_solution *solution) {
    academy_play(school, solution->list, solution->index);
    headless_wait(screen, 1);
    press_or_click(UI_KEY_ENTER, "Build");
    build_all(&solution->design);
    assert_floor_is(&solution->design);
    assert_is_kept_with_the_scores_of(&solution->design);
    press_or_click(UI_KEY_ENTER, "Score card");
    assert_contains(headless_text(screen), "Solved!");
    assert_true(records_remove(school->attempt->records, 0, NULL));
    assert_true(academy_leave_puzzle(school));
}

// Gives how many it built.
static int build_solutions(void) {
    stored_solution *all = read_all_solutions();
    uint64_t *covered = NULL;
    int built = 0;
    for (int i = 0; getenv("STARJAR_SOAK") && i < LENGTH(all); i++) {
        if (!by_mouse || LENGTH(all[i].design.parts) <= MOST_PARTS_BY_MOUSE) {
            solve_with(&all[i]);
        }
    }
    for (const stored_solution *next; (next = most_telling(all, covered)); built++) {
        solve_with(next);
        EACH(feature, next->features) {
            add_feature(&covered, *feature);
        }
    }
    for (int i = 0; i < LENGTH(all); i++) {
        design_free(&all[i].design);
        arrfree(all[i].features);
    }
    arrfree(all);
    arrfree(covered);
    return built;
}

TEST(the_keys_build_solutions_with_every_part_and_rule) {
    enter("keys", false);
    assert_true(build_solutions() >= RULE_KIND_COUNT);
    quit();
}

TEST(the_mouse_builds_solutions_with_every_kind_of_part_and_rule) {
    enter("mouse", true);
    assert_true(build_solutions() >= RULE_KIND_COUNT);
    quit();
}

// No stored solution has a line's priority, a condition, a train that waits or a long schedule.
static factory_design railway_with_every_setting(void) {
    factory_design design = read_solution(school->attempt->puzzle, SOURCE_ROOT
                                          "/tests/solutions/trains/generators-first.json");
    for (factory_part *part = design.parts; part < design.parts + LENGTH(design.parts); part++) {
        if (part->station && !editor_is_fixed(editor(), part)) {
            part->condition = (part_condition){part->item, 250, .over = true};
            part->priority = 3;
        }
        if (part->stop_count) {
            part->schedule[2] = part->schedule[0];
            part->schedule[3] = part->schedule[1];
            part->schedule[3].wait = true;
            part->stop_count = 4;
        }
    }
    return design;
}

TEST(the_keys_and_the_mouse_reach_every_setting) {
    for (int mouse = 0; mouse < 2; mouse++) {
        enter(mouse ? "settings_mouse" : "settings_keys", mouse);
        const puzzle_def *trains = puzzle_book_find(school->book, "trains", NULL);
        academy_play(school, ACADEMY_STAGES, (int)(trains - school->book->stages));
        headless_wait(screen, 1);
        press_or_click(UI_KEY_ENTER, "Build");
        factory_design design = railway_with_every_setting();
        build_all(&design);
        assert_floor_is(&design);
        design_free(&design);
        quit();
    }
}

int main(void) {
    setenv("STARJAR_NO_THREADS", "1", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keys_build_solutions_with_every_part_and_rule),
        cmocka_unit_test(the_mouse_builds_solutions_with_every_kind_of_part_and_rule),
        cmocka_unit_test(the_keys_and_the_mouse_reach_every_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
