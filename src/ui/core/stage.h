// What every screen of a career is given to draw with, and small things that they all need.
#pragma once

#include "base/array.h"
#include "base/text.h"
#include "content/content.h"
#include "factory/blueprint.h"
#include "protocol/screens.h"
#include "ui/core/client.h"
#include "ui/core/controls.h"
#include "ui/core/log.h"

// The state of shelf_dialog.h.
typedef struct {
    bool open;
    char commodity[NAME_SIZE], fleet[NAME_SIZE];
    int source;
    ui_table_state table;
} shelf_choice;

// The rule of the plot that a frame has shown, for the offer of its lesson.
typedef struct {
    const rule_def *rule; // or NULL; it must last as long as the career's screens
    bool asked;
} lesson_request;

// One thing on a screen, which another screen points to.
typedef struct {
    game_screen screen;
    const char *page; // a literal; empty for the floor, or a screen without pages
    char location[NAME_SIZE];
    char subject[NAME_SIZE]; // a good or a fleet
    int64_t plot;
    bool has_tile;
    ui_point tile;
    int order;
    char ship_type[NAME_SIZE]; // for the shipyard
    char errand[200];          // what to do there, if the place doesn't make that plain
} screen_target;

typedef struct {
    ui_context *ui;
    client *client;
    message_log *log;
    game_screen tab;
    const char *shared_world; // its name, or NULL in solo play
    // Set by one screen for the map to take up: the port that the player probably wants next.
    char suggested_port[128];
    char advised_port[128]; // the same from the next step, for when no screen has a suggestion
    char wanted_page[32];   // for the screen that is about to show
    char goal[128];         // the name of one that the next step is to serve, or empty
    int64_t visit;          // goes up whenever the player turns to a screen or a page
    int64_t landed_at;      // by ui_now, when the ship last came down in view; 0 for never
    bool offers_run;        // the Milk Run page is to open on its offer
    bool offers_undercut;   // the Contracts page asks whether to undercut the rival
    shelf_choice shelf;
    lesson_request lesson;
    struct {
        screen_target target;
        game_screen from;
        bool active, taken; // it is active until the player leaves that screen
    } shown;
    // The player wants to go back: to the backup of this date, or if it is 0, to the state that the
    // career's server last checked.
    bool goes_back;
    int64_t backup_ms;
} stage;

// Turns to the target's screen and page, and offers the way back.
void stage_show(stage *on, screen_target target);
// For that page to select: the target once, and NULL otherwise.
const screen_target *stage_take_target(stage *on, game_screen screen, const char *page);

// With the likely result of what was just done.
money stage_cash(const stage *on);
int64_t stage_energy(const stage *on);
// For a button: NULL if the player has enough, or else the words for what is missing.
const char *stage_cash_refusal(const stage *on, money price);
const char *stage_energy_refusal(const stage *on, int64_t needed);
// NULL, or why the run's handicap forbids it. Screens don't suggest what is forbidden.
const char *stage_ship_ban(const stage *on);
const char *stage_selling_ban(const stage *on);
// Whether there is room for a column beside the main panel, as there always is in the window.
bool stage_is_wide(const stage *on);

// Text that lasts for the frame.
const char *money_text(ui_context *ui, money amount);
const char *price_text(ui_context *ui, money price);         // rounded up
const char *ticking_text(ui_context *ui, money amount);      // of a steady width
const char *signed_money_text(ui_context *ui, money amount); // +$12, -$3
const char *count_text(ui_context *ui, money count);
const char *counted_text(ui_context *ui, money count, const char *noun); // 1 part, 1,325 parts
const char *multiplier_text(ui_context *ui, double multiplier);          // ×1.25
const char *duration_text(ui_context *ui, int64_t seconds);
const char *rough_duration_text(ui_context *ui, int64_t seconds); // in its largest unit
const char *countdown_text(ui_context *ui, int64_t seconds);
const char *countdown_to(const stage *on, int64_t tick);

// The list with one more item, after a comma if it is not the first.
const char *list_add(ui_context *ui, const char *list, const char *item);
const char *names_text(ui_context *ui, text_list names); // "Luna, Mars"
// Such a list, ending in "+3 more" where it is too long.
void list_line(ui_context *ui, ui_rect *area, ui_style style, const char *list);
void list_cell(const ui_table *table, int row, int column, ui_style style, const char *list);

ui_style gain_tone(money amount);
ui_icon label_icon(item_label item);
double fraction_done(money part, money whole);

// Puts its share code on the clipboard.
void copy_blueprint(ui_context *ui, const content *data, const blueprint *plan);

// The content of the world being played, for screens that run a copy of a floor.
// NULL until the world has sent it, and for good once `unreadable` is set. The caller frees it.
content *world_content_load(stage *on, reason *unreadable);

// How one of a career's screens (protocol/screens.h) is drawn.
typedef struct {
    const char *help;  // paragraphs for the help page, with placeholders for keys
    size_t state_size; // it starts zeroed, and each call below is given it
    void (*draw)(void *state, stage *on, ui_rect body);

    // These may be NULL.
    void (*notice)(void *state, stage *on, const json_t *event); // whichever tab is showing
    bool (*interrupt)(void *state, stage *on); // draws a dialog over any tab; true if it did
    void (*release)(void *state);
} tab_def;

#define DECLARE_TAB(id, tab, ...) extern const tab_def tab;
SCREENS(DECLARE_TAB)
