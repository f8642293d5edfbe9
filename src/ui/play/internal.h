// What a career shows over its tabs.
#pragma once

#include "ui/academy/academy.h"
#include "ui/core/stage.h"

// away.c

typedef struct {
    int64_t seconds_done, seconds; // of a catch-up under way
    json_t *reports;               // unread, oldest first
    bool cutting_short;            // the player is being asked to confirm it
    ui_table_state goods;
    int first_note;
    clock_date_ahead date; // its `seconds` are 0 while that dialog is closed
} away_dialogs;

void away_notice(away_dialogs *self, const stage *on, const json_t *event);
// Whether the newest unread report says what the event does.
bool away_has_told(const away_dialogs *self, const stage *on, const json_t *event);
// Takes the whole screen, if the game is catching up. True if it did.
bool away_draw_catch_up(away_dialogs *self, stage *on);
// True if one of the others is showing.
bool away_draw(away_dialogs *self, stage *on);
void away_free(away_dialogs *self);

// chapters.c

typedef struct {
    int tier; // whose page is showing; 0 while closed
    int first_line;
    int bookmark;     // the lines that the page had when it was last drawn
    int old_lines;    // those that it had before the last step
    int flying_for;   // the page to come back to on landing, or 0
    int64_t purchase; // the serial of the last
    int64_t breath_until;
    int64_t landed_by; // a tick, after a landing in the player's absence; or 0
    char reward[128];
    bool ending_due; // once the last chapter has been played out
} chapter_dialog;

void chapters_notice(chapter_dialog *self, stage *on, const json_t *event);
bool chapters_draw(chapter_dialog *self, stage *on); // true if a page or the ending is showing

// lessons.c

typedef struct {
    bool met[RULE_KIND_COUNT];
    academy *school; // while a lesson is on offer or being played
    const rule_def *rule;
    bool playing;
} lesson_visit;

// Takes up the stage's request. True if an offer is showing.
bool lessons_draw_offer(lesson_visit *self, stage *on);
// True if it has drawn the whole screen.
bool lessons_play(lesson_visit *self, ui_context *ui);

// feedback.c

// Which moments of a career get a banner and fireworks. Others call ui_celebrate for themselves.

// Zeroed, it takes the first record that it sees as the one to beat.
typedef struct {
    bool known;
    int64_t best_minute;
    int64_t quiet_until;
} record_watch;

void celebrations_notice(const stage *on, const json_t *event);
// Call it every frame. A record is the most of one good that a world has delivered in a minute.
void celebrations_watch_records(record_watch *self, const stage *on);
void celebrations_notice_output(record_watch *self, ui_context *ui, const factory_output *output);

// status_bar.c

typedef struct {
    money cash, behind;
    int64_t since;
} cash_glide;

// Counts up through steady income, and jumps for a sale or a purchase. It is never above `cash`.
money cash_glide_shown(cash_glide *self, int64_t now, money cash, money income);

typedef struct {
    cash_glide cash;
} status_bar;

void status_bar_draw(status_bar *self, stage *on, ui_rect after_tabs, ui_rect area);
void status_bar_draw_compact(status_bar *self, stage *on, ui_rect bar);

// help.c. It opens on the screen that is showing.

typedef struct {
    bool open;
    int topic, first_line;
} help_dialog;

void help_open(help_dialog *self, game_screen about);
bool help_draw(help_dialog *self, stage *on); // true if it is open
