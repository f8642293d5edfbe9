// The floor editor: the canvas, the hotbar, the building tools and the figures beside them.
// It works over any floor, a career's plot or a local one, and analyses it on a worker thread.
#pragma once

#include "challenge/puzzle.h"
#include "factory/analysis.h"
#include "factory/edit.h"
#include "factory/editing/offers.h"
#include "scenes/floor_port.h"
#include "widgets/widgets.h"

typedef struct floor_editor floor_editor;

typedef enum {
    BOTS_BUILD,
    BOTS_CALL_OFF, // the edits remove waiting parts, which are taken down if just built
    BOTS_STOP,     // no edits: all that waits is dropped
} bot_order;

// Construction bots take a paste that the cash doesn't cover. Both lists are stb_ds arrays.
typedef struct {
    factory_part *waiting;
    void (*order)(void *owner, bot_order order, const floor_edit *edits); // it updates `waiting`
} site_bots;

// The next level of the shelf that a floor's product goes on. Its rates are of all floors together.
typedef struct {
    int level; // 0 for none
    int64_t counted;
    double needed;
} shelf_goal;

// Where the building happens. The owner keeps the floor, and moves its clock.
typedef struct {
    factory_floor *floor;
    const plot_def *plot; // the floor's own; with NULL, `width` by `height` tiles are shown
    int width, height;
    const design_caps *caps; // a test bench's; NULL on a plot, where stock can run out
    bool running;            // the clock is moving, so the picture should

    // Given a batch that has passed floor_check_edits. It must change `floor` before it returns.
    void (*apply)(void *owner, const floor_edit *edits, int count, money cost);
    void *owner;

    // The rest may be left zeroed.
    bool charged; // parts are paid for out of `cash`
    money cash;
    const char *const *locked;         // by machine: the words for what unlocks it, or NULL
    const char *const *locked_recipes; // likewise
    int tier;                          // recipes and goods of a later one are not offered
    double target;                     // items a minute
    shelf_goal shelf;

    const factory_warehouse *store; // shown with a gauge
    const char *warning;            // that the warehouse is full
    const site_bots *bots;
    floor_port port; // the ships beside a plot
    int pads;
    bool unconfirmed; // `floor` has begun a shift on a guess at the stock, and may be wrongly
                      // stopped

    // A puzzle's limits. `permits` is asked about every edit; with no `recipes`, all are offered.
    bool (*permits)(void *owner, const floor_edit *edit, reason *why);
    const puzzle_def *puzzle;     // whose score the advice aims for. It must outlive the editor
    const char *challenge;        // its id, which share codes carry
    const fraction *target_rates; // what counts toward each of its targets; NULL until known
    const recipe_id *recipes;
    const factory_part *fixed; // marked as such; it is for `permits` to protect them
    int recipe_count, fixed_count;
} editor_site;

// The content must outlive it.
floor_editor *editor_new(const content *data);
void editor_free(floor_editor *editor);

// Call it in each frame before anything below. What `site` points to need only last the frame.
// The floor may be another object each time, as after a rewind; changes are noticed.
void editor_update(floor_editor *editor, ui_context *ui, editor_site site);
// Fills a page's body, which should be at least 80×16 cells. In the window the floor reaches the
// page's edges, under the editor's panels and any that the caller has floated.
// It takes the digits, the arrows, Space, Enter, Delete, Home, + - % : and *, the letters
// A D E F G I L Q R S U V W X Y Z, and Escape if it has a tool to put down.
void editor_draw(floor_editor *editor, ui_context *ui, ui_rect box);
// For when the floor is a different one: forgets the undo steps, the selection and the view.
void editor_reset(floor_editor *editor);

// Both last until the next editor_update. The analysis is NULL until the first is ready, and trails
// an edit by a moment, in which editor_is_measuring is true.
const factory_design *editor_design(const floor_editor *editor);
const factory_analysis *editor_analysis(const floor_editor *editor);
bool editor_is_measuring(const floor_editor *editor);
item_id editor_product(const floor_editor *editor); // that it delivers most of, or NO_ID

// That analysis is what the floor could do. These give what a part or flow of it is doing, with
// the lines and supplies that are stopped now.
part_report editor_part_now(const floor_editor *editor, const part_report *possible);
const item_rate *editor_flow_now(const floor_editor *editor, const flow_report *possible);
bool editor_is_held_up(const floor_editor *editor, const part_report *possible);
// The goods that a line's supplies wait for, or with NO_ID those of all lines. An stb_ds array.
item_id *editor_goods_lacking(const floor_editor *editor, int line);
const char *editor_goods_text(const floor_editor *editor, const item_id *goods); // "A, B and C"
// Those that are marked, worst first, which leaves out any that is held up. NULL after the last.
const bottleneck *editor_bottleneck(const floor_editor *editor, int rank);

// Whether one of the advice's fixes has gone into a puzzle's floor, and not been undone.
bool editor_is_helped(const floor_editor *editor);
void editor_set_helped(floor_editor *editor, bool helped); // after editor_reset, which clears it

bool editor_has_selection(const floor_editor *editor);
// The selected parts, or all if there is no selection, moved to start at 0,0. The caller frees it.
factory_design editor_copy(const floor_editor *editor);
// Puts a copy of the design in the player's hand, to be turned, flipped and placed.
void editor_start_paste(floor_editor *editor, const factory_design *design);
// Makes the edits as one undo step and frees them, or says why not.
void editor_build(floor_editor *editor, floor_edit *edits);

floor_tile editor_cursor(const floor_editor *editor);
recipe_limits editor_recipe_limits(const floor_editor *self);
void editor_go_to(floor_editor *editor, floor_tile tile);
// The same with the tile in the middle of the view, and nothing in hand.
void editor_show(floor_editor *editor, floor_tile tile);

// The editor as a window on someone else's floor: it can be looked over, but not changed.

// In place of editor_draw. It keeps within the box, and takes only the keys for looking.
void editor_watch(floor_editor *editor, ui_context *ui, ui_rect box);
