// What the editor's files share among themselves.
#pragma once

#include "factory/editing/guess.h"
#include "factory/editing/history.h"
#include "factory/editing/settings.h"
#include "scenes/floor_camera.h"
#include "scenes/part_looks.h"
#include "ui/core/stage.h"
#include "ui/editor/editor.h"
#include "ui/editor/jobs.h"

enum { TREND_POINTS = 60, TREND_STEP_MS = 5000, MARKED_BOTTLENECKS = 3 };

typedef enum { HAND_EMPTY, HAND_PART, HAND_SELECTION, HAND_PASTE, HAND_MOVE } hand_kind;

typedef struct {
    bool open, choosing;
    floor_tile at;
    ui_table_state rows, options;
    int64_t amount;
} settings_dialog;

// Where a belt is being dragged under something. It becomes tunnels once its far end is known.
typedef struct {
    bool open;
    floor_tile start;
    part_dir dir;
    bool may_join; // it is a belt that lies ahead, which is joined if the drag goes no farther
} belt_crossing;

// Parts that are being moved. They stand where they were until they are put down.
typedef struct {
    bool *lifted;          // by part of the design
    factory_design parts;  // those, in order, with the cursor at 0,0
    hand_kind hand_before; // which comes back afterwards
    bool by_drag;          // letting go of the button puts them down
} moving_parts;

// The parts of one family, over its slot in the hotbar.
typedef struct {
    bool open;
    ui_rect over, box; // its slot, and where it was last drawn
    ui_point cursor;   // it closes once that moves
} variant_menu;

// What a plot is doing now. activity.c keeps it.
typedef struct {
    floor_stop *stops;
    int *stop_of_part; // while there are stops: the first on each part's line, or NO_ID
    analysis_job *job;
    const factory_analysis *analysis; // of what runs; NULL with no stops, and until it is ready

    fraction rate, possible_rate; // into chests
    fraction use;

    fraction recent[SHIFTS_PER_MINUTE]; // `rate` in each shift, as a ring
    int64_t first_shift, shift;
} floor_activity;

typedef struct {
    const bottleneck *limit;
    const bottleneck *quoted; // whose fix has the price below, as of the second `quoted_at`
    int64_t quoted_at;
    money price;
    bool overloads;
} marked_bottleneck;

// advice.c keeps it.
typedef struct {
    marked_bottleneck marked[MARKED_BOTTLENECKS];
    int count;
    int chosen;          // the rank of the one with the large ring, whose fix shows as a ghost
    bool has_shown;      // the cursor has been taken to that
    int64_t *shown_from; // by bottleneck of the analysis: a minute after it was last held up
    int tier;            // that it keeps to
    machine_id *parts;   // likewise

    // In a puzzle, a fix is a hint.
    bool asking;   // the dialog that says so is open
    bool revealed; // the player has asked for the fixes of the floor as it is
    bool helped;
} floor_advice;

struct floor_editor {
    const content *data;
    ui_context *ui;
    editor_site site;

    factory_design design; // in the floor's order; each part has the priority of its line
    analysis_job *job;
    const factory_analysis *analysis;
    floor_advice advice;
    bool knows_of_help; // the player has been told what a fix costs in a puzzle
    floor_activity activity;
    double trend[TREND_POINTS]; // the rate, oldest first
    int trend_count;
    int64_t trend_ms;

    floor_camera camera;
    ui_point cursor;
    bool placed;            // the cursor has been given its first place
    floor_camera pressed;   // the camera when the mouse button went down
    bool shows_figures;     // the readout's panels are open
    bool flips_rates;       // they show in a window, or don't in a terminal
    bool looked_at;         // the player has pointed at something, so its tip is wanted
    floor_mark *marks;      // for the minimap, by part; emptied when the design changes
    int *lacking;           // likewise: the input that a starved machine was last short of
    ui_point anchor, reach; // the selection's corners
    bool boxed;             // they have been chosen, so that a drag from inside moves it

    enum { THEN_WAIT, THEN_COPY, THEN_CUT } once_boxed; // by a drag

    hand_kind hand;
    factory_part held; // its place is not used
    bool turned;       // by the player, since it was taken up or last built
    bool laying;       // the arrows lay belts or track
    bool drag_refused; // so the rest of this drag lays nothing
    belt_crossing crossing;
    moving_parts moving;
    variant_menu variants;
    factory_design clipboard;
    machine_id last_used[FAMILY_COUNT];
    factory_part *guessed; // machines as the editor set them, which it may set again
    bool pastes_design;    // the clipboard came from elsewhere, and says nothing of guesses
    bool holds_guess;      // `held` was picked from one of those
    bool *copied_guess;    // by recipe: every machine in the clipboard that has it was one
    edit_history history;
    settings_dialog settings;
    bool shows_rules;
    int rules_scroll;
};

// editor.c: every change to the floor goes through here.

// NO_ID on an empty tile; otherwise an index into the design and the floor alike.
int editor_part_at(const floor_editor *self, ui_point tile);
const machine_def *editor_type(const floor_editor *self, const factory_part *part);
const plot_rules *editor_rules(const floor_editor *self);
const char *editor_lock(const floor_editor *self, machine_id type); // NULL if it may be built
bool editor_permits(const floor_editor *self, floor_edit edit);
bool editor_is_fixed(const floor_editor *self, const factory_part *part);
ui_rect editor_selection(const floor_editor *self);
// The analysis of that very part, or NULL if it is newer than the analysis.
const part_report *editor_report(const floor_editor *self, const factory_part *part);

typedef struct {
    bool allowed;
    bool for_bots; // allowed, but only they can pay for it, in time
    money cost;    // negative for a refund
    edit_quote quote;
    reason why;
} edit_verdict;

// `edits` is an stb_ds array, which may be empty.
edit_verdict editor_judge(const floor_editor *self, const floor_edit *edits);
// Makes the edits and frees them, or says why not. They add to the present undo step.
bool editor_commit(floor_editor *self, floor_edit *edits);
// The same as one undo step, with no guessing at the recipes around them.
bool editor_build_as_given(floor_editor *self, floor_edit *edits);
// Puts the selection in the clipboard, which `copy` becomes. Its guessed recipes stay guesses.
void editor_keep_copy(floor_editor *self, factory_design copy);
// The recipe of the machine there is the player's choice, and is never guessed again.
void editor_keep_recipe(floor_editor *self, const factory_part *part);
void editor_retrace(floor_editor *self, history_way way);

// building.c: what the tools do.

// The edits that would put down what is in hand, at the cursor.
floor_edit *building_preview(const floor_editor *self);
// As editor_commit, for those edits or some of them. A helped paste makes the floor helped.
bool building_commit_hand(floor_editor *self, floor_edit *edits);
// Adds those that put a part on a tile, in place of what gives way to it.
void building_add_part(const floor_editor *self, floor_edit **edits, factory_part part,
                       ui_point tile);
// The same for a part of a paste. If its like stands there, that takes its settings instead.
void building_add_pasted(const floor_editor *self, floor_edit **edits, factory_part part);
// The part as it would stand on a tile, where a miner digs what lies under it.
factory_part building_placed(const floor_editor *self, factory_part part, ui_point tile);
// Whether a part that is built would stop what is in hand from going there.
bool building_is_in_the_way(const floor_editor *self, int index, const factory_part *ghost);
bool building_is_selected(const floor_editor *self, const factory_part *part);
// The part in hand as it would be built at the cursor: one that carries, or a long machine, follows
// a belt there.
factory_part building_held_here(const floor_editor *self);
bool building_is_blocked(const floor_editor *self, ui_point tile); // for the part in hand
machine_id building_other_end(const floor_editor *self, machine_id tunnel_end); // or NO_ID
void building_hold(floor_editor *self, factory_part part);
// True on a part such as the one in hand, as just after building, and where a belt would only
// start or end.
bool building_hides_ghost(const floor_editor *self);
void building_put_down(floor_editor *self);
// Draws the held part on from a tile to the cursor, which is next to it.
void building_drag(floor_editor *self, ui_point from, part_dir heading);
// The entrance that was just built there turns toward the cursor, where letting go builds its exit.
void building_drag_tunnel(floor_editor *self, ui_point start, bool lets_go);
void building_rotate(floor_editor *self);
void building_flip(floor_editor *self);
void building_pick(floor_editor *self);
// These work on the selection if there is one, or else on the part at the cursor.
void building_remove(floor_editor *self);
void building_upgrade(floor_editor *self);
void building_copy(floor_editor *self, bool cut);
// A share code or design file's text goes into the hand; for any other text, the last copy does.
void building_take_text(floor_editor *self, const char *text);

// laying.c

bool laying_waits_here(floor_editor *self); // true if a first belt is put off, as one lies ahead
void laying_step(floor_editor *self, floor_tile from, part_dir heading); // to the cursor
// The tunnels that the open crossing would become if it ended at the cursor.
bool laying_plan_crossing(const floor_editor *self, floor_edit **edits, reason *why);
void laying_finish(floor_editor *self); // builds them, if there is one
void laying_stop(floor_editor *self);   // builds no tunnel, but a belt that was put off

// moving.c

// Takes up the selection, or else the part at the cursor.
void moving_lift(floor_editor *self);
bool moving_has_lifted(const floor_editor *self, int index);
floor_edit *moving_edits(const floor_editor *self); // that would put it down at the cursor
void moving_put_down(floor_editor *self);
void moving_put_back(floor_editor *self);
void moving_free(moving_parts *moving);

// ghosts.c. Its lists are stb_ds arrays.

typedef struct {
    factory_part part;
    part_effect effect;
    bool refused; // for its own sake
} ghost_part;

typedef struct {
    int part; // that is built already
    int before, after;
} yield_change;

typedef struct {
    floor_edit *edits;
    edit_verdict verdict;
    ghost_part *ghosts;
    yield_change *changes;
    int misfit_count;   // of ghosts that the ground or a rule forbids
    reason misfit;      // why, for one of them; it may be empty
    bool is_foreign;    // that one fits nowhere in this world
    bool refused_whole; // and no one part is to blame, as when it costs too much
} hand_preview;

hand_preview ghosts_preview(const floor_editor *self);
void ghosts_free(hand_preview *hand);
bool ghosts_fit_in_part(const hand_preview *hand); // some of a paste suits this world, but not all
bool ghosts_build_what_fits(floor_editor *self);   // false unless that is so

// bots.c. Its lists are stb_ds arrays.

const factory_part *bots_waiting(const floor_editor *self);
// The floor as it will be when they have finished, in a floor's order. The caller frees it.
factory_design bots_finished_design(const floor_editor *self);

typedef struct {
    floor_edit *called_off; // removals of the waiting parts that the edits remove, change or cover
    floor_edit *on_floor;   // the rest, with a build for each waiting part that they change
} divided_edits;
// The edits are of the finished design.
divided_edits bots_divide(const floor_editor *self, const floor_edit *edits);
floor_edit *bots_take_builds(floor_edit **edits);
void bots_order(const floor_editor *self, bot_order order, const floor_edit *edits);
void bots_stop(floor_editor *self); // as an undo step

// activity.c
void activity_update(floor_editor *self, bool design_changed);
void activity_set_ambience(const floor_editor *self); // what the floor sounds like
void activity_free(floor_activity *activity);
const floor_stop *activity_stop_at(const floor_editor *self, floor_tile tile); // on its line
// The mean over the last minute that the screen has seen, but no more than the rate now.
fraction activity_recent_rate(const floor_activity *activity);

// advice.c

// Sets what the analysis must keep to, which lasts until the next call. True if that has changed.
bool advice_take_terms(floor_editor *self, analysis_options *options);
void advice_update(floor_editor *self);
void advice_free(floor_advice *advice);
int editor_bottleneck_count(const floor_editor *self);             // of those that are marked
int editor_bottleneck_at(const floor_editor *self, ui_point tile); // its rank, or NO_ID
bool advice_rings(const floor_editor *self, int rank, const factory_part *part);
const floor_edit *advice_ghost(const floor_editor *self);     // or NULL
const char *advice_offer(const floor_editor *self, int rank); // "+10 / min for $64", or NULL
const char *advice_text(const floor_editor *self, int rank);
// Makes the fix of the bottleneck at the cursor, unless that leaves out an upgrade of the part.
// In a puzzle, marks the floor as helped until the last step is undone.
void advice_mark_help(floor_editor *self);
bool advice_upgrade(floor_editor *self);
// At the right of the row, or across all of it. There must be a bottleneck.
void advice_draw_buttons(floor_editor *self, ui_rect *row, bool fills);
void advice_draw_dialog(floor_editor *self);

// controls.c
void controls_take_keys(floor_editor *self);
void controls_take_watching_keys(floor_editor *self);
void controls_draw_buttons(floor_editor *self, ui_rect box); // after controls_take_keys
void controls_take_mouse(floor_editor *self, floor_input mouse);

// hotbar.c
void hotbar_draw(floor_editor *self, ui_rect *area);
void hotbar_draw_menu(floor_editor *self); // after the floor, which it covers
void hotbar_note_use(floor_editor *self, machine_id type);
machine_id hotbar_miner(const floor_editor *self); // the plainest that digs here, or NO_ID
const char *hotbar_hint(const floor_editor *self); // what the held part's key gives next, or ""

// canvas.c
bool canvas_is_built_up(const floor_editor *self);
floor_input canvas_draw(floor_editor *self, ui_rect box, ui_rect minimap, bool with_callout);

// wants.c

typedef struct {
    scene_want wants[FLOOR_MOST_WANTS];
    item_id items[FLOOR_MOST_WANTS];
    int percents[FLOOR_MOST_WANTS];
    int count;
} want_list;

// Of a starved machine that works so much of the time.
void wants_note(floor_editor *self, want_list *list, int index, const part_view *live, int percent);

// view_panel.c
void view_take_zoom_keys(floor_editor *self);
bool view_shows_rates(const floor_editor *self);
void view_take_keys_in_cells(floor_editor *self); // those that have buttons in the window
// Floats the buttons. Gives the minimap's place, which is empty if it is not wanted.
ui_rect view_float_panel(floor_editor *self, ui_rect area);
void view_draw_minimap(floor_editor *self, ui_rect box, const floor_scene *scene);

// tips.c
scene_tip tip_at_cursor(const floor_editor *self, const hand_preview *hand);
// "a hive ({floor_miner})": what digs here, or NULL if nothing does.
const char *tip_miner(const floor_editor *self);
const char *tip_duty(const floor_editor *self, int index); // what a part does, in lines
const char *tip_stop(const floor_editor *self, const floor_stop *stop);

// readout.c: the figures that are always on screen.
void readout_draw_panels(floor_editor *self, ui_rect box);
// For a desk: the output, how far it is from its goal, and the worst trouble; or else the panels.
void readout_float_card(floor_editor *self, ui_rect area);
// For the compact layout: the rate and the worst trouble, with a button that opens the panels.
void readout_draw_strip(floor_editor *self, ui_rect row);
void readout_draw_dialog(floor_editor *self);          // which the compact layout has for those
ui_style readout_limit_tone(const floor_editor *self); // red only if the floor delivers nothing
const char *readout_problem(const floor_editor *self); // the most pressing, or NULL
bool readout_meets_goal(const floor_editor *self);     // a puzzle's, or else its own ceiling

void readout_draw_rows(floor_editor *self, ui_rect *area);

// settings_dialog.c
void settings_dialog_open(floor_editor *self);
void settings_dialog_draw(floor_editor *self);
const char *setting_label(ui_context *ui, part_setting setting);
const char *setting_value_text(ui_context *ui, const content *data, part_setting setting,
                               int value);
