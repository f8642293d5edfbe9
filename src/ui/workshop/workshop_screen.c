// The Workshop that opens from the title screen, and needs no career.
#include "challenge/book.h"
#include "ui/core/menu.h"
#include "ui/workshop/workshop.h"

enum { WARNING_MS = 10000 };

struct workshop_screen {
    content *data;
    workshop *shop;
    workshop_page page;
    menu_dialog help;
    int64_t warned_until_ms;
    const char *to_play;
};

static const struct {
    const char *name;
    ui_keycode key; // as in a career
    const char *help;
} pages[WORKSHOP_PAGE_COUNT] = {
    [WORKSHOP_BENCH] =
        {"Test bench", 't',
         "Every part is free here, with ore under every miner. A number key picks a part, and "
         "{floor_build} or a click builds it. {floor_rotate} rotates, {floor_remove} removes, "
         "{floor_edit} edits, {floor_select} selects and {floor_undo} undoes. Home shows the whole "
         "floor, and {floor_rates} shows or hides the rates.\n"
         "{bench_pause} pauses, and {bench_step} and {bench_step_back} step a second on or back. "
         "{bench_rewind} rewinds, {bench_faster} and {bench_slower} change the speed, "
         "{bench_steady} jumps to the steady state, and {H} restarts from cold.\n"
         "More ({bench_more}) caps power and supplies, and saves the bench as a blueprint. It also "
         "chooses a world rule, which puts that world's machines on the hotbar, and makes a "
         "challenge of the bench for others to play."},
    [WORKSHOP_BLUEPRINTS] =
        {"Blueprints", 'b',
         "Every career shares this library. Place puts a blueprint in your hand, and Try puts it "
         "on the bench by itself.\n"
         "Copy code puts its share code on the clipboard, and Link an address that runs it in "
         "anyone's browser. To take in someone else's, paste either on "
         "this page. Import and Export do the same with files."},
    [WORKSHOP_COMPARE] = {"Compare", 'm',
                          "Take a snapshot, change things on the bench, and come back to see what "
                          "you gained and what it cost.\n"
                          "Either side can be any snapshot or blueprint."}};

workshop_screen *workshop_screen_open(const char *const *packs, int pack_count, reason *why) {
    content *data = puzzle_book_tool_content(packs, pack_count, why);
    if (!data) {
        return NULL;
    }
    workshop_screen *self = NEW(workshop_screen);
    self->data = data;
    self->shop = workshop_open(data, packs, pack_count);
    return self;
}

bool workshop_screen_close(workshop_screen *self, reason *why) {
    if (!self) {
        return true;
    }
    bool saved = workshop_close(self->shop, why);
    content_free(self->data);
    free(self);
    return saved;
}

workshop *workshop_screen_shop(const workshop_screen *self) {
    return self->shop;
}

static bool may_leave(workshop_screen *self, ui_context *ui) {
    if (workshop_save(self->shop, NULL) || ui_now(ui) < self->warned_until_ms) {
        return true;
    }
    ui_toast(ui, UI_BAD, "This bench is not saved. Leave again to lose it.");
    self->warned_until_ms = ui_now(ui) + WARNING_MS;
    return false;
}

bool workshop_screen_draw(workshop_screen *self, ui_context *ui) {
    workshop_keep_saved(self->shop, ui);
    ui_page frame = ui_begin_page(ui, ui_is_narrow(ui) ? "Starjar" : "Starjar Workshop");
    workshop_visit visit = {ui, self->page, .can_play = true};
    workshop_draw(self->shop, &visit, frame.body);
    self->page = visit.page;
    self->to_play = visit.to_play;
    for (workshop_page page = 0; page < WORKSHOP_PAGE_COUNT; page++) {
        if (ui_tab(ui, &frame.tabs, pages[page].key, pages[page].name, page == self->page) ||
            ui_key(ui, UI_KEY_F1 + (ui_keycode)page, NULL)) {
            self->page = page;
        }
    }
    menu_draw_help(&self->help, ui, pages[self->page].help);
    return !ui_key(ui, UI_KEY_ESCAPE, "leave") || !may_leave(self, ui);
}

const char *workshop_screen_challenge(const workshop_screen *self) {
    return self->to_play;
}
