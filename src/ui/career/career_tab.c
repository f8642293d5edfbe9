// The Career tab: the ladder, crafting, research and income, each a page of its own.
#include "ui/career/pages.h"
#include "ui/core/guide.h"
#include "ui/core/story.h"
#include "ui/core/tab.h"

typedef enum { PAGE_LADDER, PAGE_CRAFTING, PAGE_RESEARCH, PAGE_INCOME, PAGE_COUNT } career_page;

typedef struct {
    career_page page;
    ladder_page ladder;
    crafting_page crafting;
    research_page research;
    ui_table_state income;
    bool ending_open;
} career_screen;

static void draw_pages(career_screen *self, stage *on, ui_rect row) {
    static const char *const names[PAGE_COUNT] = {"Ladder", "Crafting", "Research", "Income"};
    for (career_page page = 0; page < PAGE_COUNT; page++) {
        ui_keycode key = (unsigned char)"lcri"[page];
        if (guide_page_tab(on, &row, key, names[page], self->page == page)) {
            self->page = page;
        }
    }
}

static void draw_research(career_screen *self, stage *on, ui_rect body) {
    const char *science = research_page_draw(&self->research, on, body);
    if (science) {
        self->crafting = (crafting_page){.heeded = on->visit};
        text_copy(self->crafting.commodity, sizeof self->crafting.commodity, science);
        self->page = PAGE_CRAFTING;
    }
}

static void draw(void *state, stage *on, ui_rect body) {
    career_screen *self = state;
    ui_context *ui = on->ui;
    career_page page = self->page;
    draw_pages(self, on, ui_take_top(ui, &body, ui_size(ui, 1, 36)));
    switch (page) {
    case PAGE_LADDER:
        self->ending_open |= ladder_page_draw(&self->ladder, on, body);
        break;
    case PAGE_CRAFTING:
        crafting_page_draw(&self->crafting, on, body);
        break;
    case PAGE_RESEARCH:
        draw_research(self, on, body);
        break;
    default:
        income_page_draw(&self->income, on, body);
    }
    self->ending_open = self->ending_open && story_draw_ending(on);
}

static const char help[] =
    "The Ladder ({L}) lists the tiers and what each opens, with your progress toward the next. {D} "
    "hands over the crates that it needs, and {N} buys it.\n"
    "Crafting ({C}) shows what goes into this tier's crate, where each thing comes from, and who "
    "buys it. Left and Right show each science. {B} puts a ready-made line for the chosen row in "
    "your hand. With a spare ship, {U} has it bring the inputs, {H} has it haul the crates home, "
    "and {S} has it sell them.\n"
    "Research ({R}) spends science on lasting upgrades. {M} shows how to make the science.\n"
    "Income ({I}) shows what the kitchen, trade and factories have each earned, tier by tier. The "
    "smallest is usually the cheapest to grow.";

const tab_def career_tab = {help, sizeof(career_screen), draw};
