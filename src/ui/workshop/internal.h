// What the workshop's pages and dialogs share among themselves.
#pragma once

#include "challenge/custom/outline.h"
#include "challenge/rules.h"
#include "platform/files.h"
#include "platform/programs.h"
#include "scenes/part_looks.h"
#include "ui/blueprints/import.h"
#include "ui/blueprints/picture.h"
#include "ui/core/stage.h"
#include "ui/editor/jobs.h"
#include "ui/workshop/bench_run.h"
#include "ui/workshop/intake.h"
#include "ui/workshop/workshop.h"

// Exports a blueprint as a picture. starjar-render draws it, so play goes on meanwhile.
// Zeroed, it is idle.
typedef struct {
    const char *const *packs; // whose parts the designs may use
    int pack_count;
    child *renderer;
    file_path path;
} picture_export;

typedef enum {
    DIALOG_NONE,
    DIALOG_DETAILS,
    DIALOG_IMPORT,
    DIALOG_EXPORT,
    DIALOG_BENCH_MENU,
    DIALOG_CAPS,
    DIALOG_RULES,
    DIALOG_CHOOSE,
    DIALOG_MAKER,
} workshop_dialog;

typedef struct {
    bench_run run;
    floor_editor *editor;
    int width, height;
    bool paused, wants_steady;
    int speed;              // a power of 4
    int64_t clock_ms;       // up to which it has run
    bool unsaved;           // its file is out of date
    reason error;           // why the last write failed; empty if it did not
    int64_t rest_until_ms;  // before the file is written again
    bool file_is_foreign;   // it could not be read
    file_stamp file;        // as this game last read or wrote it
    bool displaced_another; // open game's bench, which the player has yet to be told
    bool has_new_work;      // which putting something else on the bench would lose
    design_caps caps;       // as being edited
    int first_cap;
    ui_table_state rules;
} bench_page;

typedef struct {
    ui_table_state table;
    ui_field search;
    int64_t chosen; // an entry's id, which the table follows
} library_page;

typedef struct {
    int64_t entry; // being edited or exported; 0 for a new blueprint
    blueprint draft;
    const content *data; // that the draft's parts are in
    ui_field name, author, description, path;
    char title[64];
    reason refusal;
} blueprint_form;

typedef struct {
    enum { SOURCE_USUAL, SOURCE_FLOOR, SOURCE_BENCH, SOURCE_SNAPSHOT, SOURCE_BLUEPRINT } kind;
    int64_t id;
} design_source;

typedef struct {
    design_source source;
    analysis_job *job;
    design_rules rules;
    factory_design given, measured; // as its source has it, and as it runs under the rules
} compare_side;

typedef struct {
    compare_side sides[2]; // before and after
    int choosing;          // which of them
    ui_table_state measures, sources;
} compare_page;

typedef struct {
    enum { MAKER_MEASURING, MAKER_REFUSED, MAKER_CHOOSING, MAKER_DONE } stage;
    puzzle_book *book; // loaded when it is first needed
    analysis_job *measuring;
    challenge_outline outline, earlier;
    int step, focused_step;
    char suggested_title[256];
    ui_field title, brief;
    ui_table_state fixed_table, parts_table;
    challenge_intake intake;
    custom_challenge *made;
    reason refusal;
} challenge_maker;

struct workshop {
    const content *data;
    workshop_visit *visit; // during a frame, like `ui`
    ui_context *ui;
    workshop_page last_page;
    int64_t last_frame_ms, scan_at_ms;

    blueprint_library blueprints, snapshots;
    library_import import; // into `blueprints`
    analysis_job *scorer;
    judge_job *judging; // in place of the scorer, for a blueprint that names a puzzle
    int64_t scoring;    // a blueprint's id

    bench_page bench;
    library_page library;
    compare_page compare;
    workshop_dialog dialog;
    blueprint_form form;
    challenge_maker maker;
    picture_export picture;
    factory_design floor_seen;
    bool on_bench; // rather than on the career's floor, the last time that the player was on either
};

// workshop.c
// Keeps a copy under the name and the time of day. False, after saying why, if it can't.
bool workshop_take_snapshot(workshop *shop, const factory_design *design, const char *name,
                            const puzzle_def *puzzle);
// A copy with this workshop's parts, for its floor or its bench. False, after saying why, if it
// lacks one. Otherwise free it with design_free.
bool workshop_fit(workshop *shop, design_rules rules, const factory_design *design,
                  factory_design *out);
// Puts it on the bench by itself.
void workshop_try(workshop *shop, design_rules rules, const factory_design *design);

// bench_store.c
// Each call that needs the bench opens it first, with what was left on it.
floor_editor *bench_page_editor(workshop *shop);
void bench_page_close(workshop *shop);
// Turns to the bench, with a copy of the design on it. Unsaved work there becomes a snapshot.
// False, after saying why, if it can't.
bool bench_page_load(workshop *shop, const factory_design *design);
void bench_page_set_caps(workshop *shop, const design_caps *caps);

// bench_page.c
void bench_page_draw(workshop *shop, ui_rect body);
void bench_menu_draw(workshop *shop);
void caps_dialog_draw(workshop *shop);

// bench_rules.c
void rules_dialog_open(workshop *shop);
void rules_dialog_draw(workshop *shop);

// maker_dialog.c
void maker_dialog_open(workshop *shop);
// Puts the challenge's proof on the bench, and opens the dialog with the choices that made it.
void maker_edit(workshop *shop, const char *code);
void maker_dialog_draw(workshop *shop);
void maker_close(challenge_maker *self);

// library_page.c and library_dialogs.c
void library_page_draw(workshop *shop, ui_rect body);
// Turns to it, wherever the search had left it.
void library_page_choose(workshop *shop, const library_entry *entry);
void details_dialog_save(workshop *shop, const floor_editor *from);
void details_dialog_edit(workshop *shop, const library_entry *entry);
void details_dialog_draw(workshop *shop);
// Whether it was a design at all, sound or not. A refusal opens the import dialog.
bool import_pasted(workshop *shop, const char *text);
// Works on any import that is under way, until that time on the steady clock.
void import_carry_on(workshop *shop, int64_t until_ms);
void import_dialog_open(workshop *shop);
void import_dialog_draw(workshop *shop);
void export_dialog_open(workshop *shop, const library_entry *entry);
void export_dialog_draw(workshop *shop);
// Call each frame. It says when the picture is done, or why it failed.
void picture_export_watch(picture_export *self, ui_context *ui);
void picture_export_close(picture_export *self);

// compare_page.c
void compare_page_draw(workshop *shop, ui_rect body);
void compare_page_close(compare_page *page);
void choose_dialog_draw(workshop *shop);
