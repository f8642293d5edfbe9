// The Career tab: the ladder, crafting, research, perks, income, achievements and runs.
#include "scenes/counters.h"
#include "ui/career/achievements_page.h"
#include "ui/career/crafting_page.h"
#include "ui/career/ladder_page.h"
#include "ui/career/perks_page.h"
#include "ui/career/research_page.h"
#include "ui/career/runs_page.h"
#include "ui/core/guide.h"
#include "ui/core/pictured.h"
#include "ui/core/stage.h"
#include "ui/core/story.h"
#include "ui/core/summaries.h"

// What each trade has earned: on this tier, in all, and tier by tier.

static void draw_totals(ui_context *ui, const career_info *career, ui_rect box) {
    ui_rect area = ui_panel(ui, box, "The whole career");
    for (int i = 0; i < TRADE_COUNT; i++) {
        ui_pair(ui, &area, income_trade_title(i), UI_STRONG, "%s",
                income_text(ui, career->income, i));
    }
    ui_pair(ui, &area, career->loans ? "Wealth, less loans" : "Your wealth", UI_STRONG | UI_ACCENT,
            "%s", money_text(ui, career->wealth));
    ui_paragraph(ui, &area, UI_SMALL | UI_MUTED,
                 "Income is after running costs, and before what you invest.");
}

// A heap of coins for each trade, by what it has earned on this tier.
static void draw_heaps(ui_context *ui, money_list income, ui_rect box) {
    ui_need_height(ui, box, ui_size(ui, 0, 170));
    ui_line(ui, &box, UI_CAPTION | UI_CENTER, "Earned on this tier");
    ui_tiles places = {0, TRADE_COUNT, .box = box, .columns = TRADE_COUNT, .rows = 1};
    ui_shelves(ui, &places);
    double most = 0;
    for (int i = 0; i < TRADE_COUNT; i++) {
        most = MAX(most, income_share(income, i));
    }
    for (int i = 0; i < TRADE_COUNT; i++) {
        ui_rect place = ui_shelf_place(ui, ui_tile_box(&places, i), income_trade_title(i), false,
                                       UI_GOOD, income_text(ui, income, i));
        ui_coin_heap(ui, place, income_share(income, i) / MAX(most, 0.01));
    }
}

static ui_rect button_place(ui_context *ui, ui_rect *area, ui_button_spec button) {
    ui_rect place = ui_take_right(ui, area, ui_button_width(ui, button));
    return ui_centered(place, place.width, ui_sizes(ui)->control);
}

static void draw_shelves_share(stage *on, ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, "What the shelves add");
    ui_button_spec find = BUTTON("Find the limit", 'f', "find the limit", .primary = true);
    if (ui_is_narrow(ui) ? button_below(ui, &area, find)
                         : ui_button(ui, button_place(ui, &area, find), find)) {
        guide_turn_to(on, screens[SCREEN_CHAIN].name, "");
    }
    ui_paragraph(ui, &area, UI_STRONG | UI_GOOD, income_of_shelves(on));
}

static void income_page_draw(ui_table_state *state, stage *on, ui_rect body) {
    static const ui_column columns[] = {{"While on", 21, 2},
                                        {"Kitchen", 14, 1, UI_RIGHT},
                                        {"Trade", 14, 1, UI_RIGHT},
                                        {"Factories", 14, 1, UI_RIGHT}};
    ui_context *ui = on->ui;
    const career_info *career = ASK(on->client, query_career_info);
    if (!career->stamp.arrived) {
        return;
    }
    int count = career->history.count;
    ui_rect upper = ui_top_pane(ui, &body, ui_size_or(ui, 8, 270, 210));
    ui_rect left = ui_left_pane(ui, &upper, ui_grid_column(ui, upper, 0, 2).width, 160);
    money_list income = ROW(career->history, count - 1)->income;
    if (page_is_pictured(ui)) {
        draw_heaps(ui, income, left);
    } else {
        ui_rect area = ui_panel(ui, left, "Earned on this tier");
        income_draw_shares(ui, &area, income);
    }
    draw_totals(ui, career, upper);
    draw_shelves_share(on, ui_top_pane(ui, &body,
                                       ui_panel_height(ui, ui_is_narrow(ui) ? ui_size(ui, 0, 130)
                                                                            : ui_size(ui, 2, 44))));
    ui_table table = BEGIN_TABLE(ui, ui_inset(ui_tight_panel(ui, body, NULL), ui_size(ui, 1, 8), 0),
                                 state, columns, count);
    for (int i = table.first; i < table.end; i++) {
        const tier_history_row *tier = ROW(career->history, i);
        ui_cell(&table, i, 0, UI_STRONG, "%s", tier->name);
        for (int trade = 0; trade < TRADE_COUNT; trade++) {
            ui_cell(&table, i, 1 + trade, UI_BODY, "%s", income_text(ui, tier->income, trade));
        }
    }
}

typedef enum {
    PAGE_LADDER,
    PAGE_CRAFTING,
    PAGE_RESEARCH,
    PAGE_PERKS,
    PAGE_INCOME,
    PAGE_ACHIEVEMENTS,
    PAGE_RUNS,
    PAGE_COUNT
} career_page;

typedef struct {
    career_page page;
    ladder_page ladder;
    crafting_page crafting;
    research_page research;
    perks_page perks;
    ui_table_state income;
    achievements_page achievements;
    runs_page runs;
    bool ending_open;
} career_screen;

static void draw_pages(career_screen *self, stage *on, ui_rect row) {
    bool is_tight = runs_page_is_open(on) && row.width < ui_size(on->ui, 84, 800);
    const char *const names[PAGE_COUNT] = {
        "Ladder", "Crafting", "Research", "Perks", "Income", is_tight ? "Awards" : "Achievements",
        RUNS_PAGE};
    for (career_page page = 0; page < PAGE_COUNT; page++) {
        ui_keycode key = (unsigned char)"lcrpiag"[page];
        bool is_open = page != PAGE_RUNS || runs_page_is_open(on);
        if (is_open && guide_page_tab(on, &row, key, names[page], self->page == page)) {
            self->page = page;
        }
    }
}

static void draw_research(career_screen *self, stage *on, ui_rect body) {
    const char *science = research_page_draw(&self->research, on, body);
    if (science) {
        self->crafting = (crafting_page){.advised_visit = on->visit};
        text_copy(self->crafting.commodity, sizeof self->crafting.commodity, science);
        self->page = PAGE_CRAFTING;
    }
}

static void draw(void *state, stage *on, ui_rect body) {
    career_screen *self = state;
    ui_context *ui = on->ui;
    career_page page = self->page;
    static const sprite_look walls[PAGE_COUNT] = {{SPRITE_NIGHT},
                                                  {SPRITE_PEGBOARD},
                                                  {SPRITE_PEGBOARD},
                                                  {SPRITE_NIGHT},
                                                  {SPRITE_BOARDS, {0x1D4F55}},
                                                  {SPRITE_BOARDS, {0x5A2440}},
                                                  {SPRITE_BOARDS, {0x2A5058}}};
    page_draw_scenery(ui, &body, walls[page]);
    ui_rect tabs = ui_take_top(ui, &body, ui_target_size(ui, 1, 36));
    if (page != PAGE_RESEARCH && page != PAGE_PERKS) {
        page_offer_tables(ui, &tabs);
    }
    draw_pages(self, on, tabs);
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
    case PAGE_PERKS:
        perks_page_draw(&self->perks, on, body);
        break;
    case PAGE_ACHIEVEMENTS:
        achievements_page_draw(&self->achievements, on, body);
        break;
    case PAGE_RUNS:
        runs_page_draw(&self->runs, on, body);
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
    "Research ({R}) is a tree that science buys, from left to right. {T} turns to its next branch, "
    "the arrows choose, and {B} buys. At a fork, marked \"or\", taking one way shuts the other. "
    "{M} shows how to make the science.\n"
    "Perks ({P}) has three for each tier from the second. Up and Down choose the tier, Left and "
    "Right the perk, and {K} keeps it for good. The choice can wait.\n"
    "Income ({I}) shows what the kitchen, trade and factories have each earned, tier by tier. "
    "What shelves add counts under the kitchen. {F} finds what limits it.\n"
    "Achievements ({A}) lists the nearest first, and Left and Right choose a group. They pay "
    "nothing, and are yours for good. Some ask you to do without something for a whole run.\n"
    "In the window, {Z} turns a page's picture into a table, and back.\n"
    "Milk Run ({G}) opens with the ending. {N} offers a new run round another star, and says what "
    "is kept. "
    "Leaving earns spoons by your shelves' levels, and {B} spends them on heirlooms, which last.";

static void notice(void *state, stage *on, const json_t *event) {
    (void)state;
    runs_page_notice(on, event);
}

const tab_def career_tab = {help, sizeof(career_screen), draw, notice};
