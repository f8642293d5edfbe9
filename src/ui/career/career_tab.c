// The Career tab: the ladder, crafting, research, perks, income, achievements and runs.
#include "ui/career/achievements_page.h"
#include "ui/career/perks_page.h"
#include "ui/career/research_page.h"
#include "ui/career/runs_page.h"
#include "ui/core/guide.h"
#include "ui/core/picker.h"
#include "ui/core/pictured.h"
#include "ui/core/shelf_dialog.h"
#include "ui/core/stage.h"
#include "ui/core/story.h"
#include "ui/core/summaries.h"

typedef struct {
    ui_table_state table;
    int64_t tier; // the player's when the page was last drawn
    int first_line;
} ladder_page;

typedef struct {
    char commodity[NAME_SIZE]; // empty for the tier's crate
    ui_table_state steps, buyers;
    bool choosing_buyer;
    char advised[NAME_SIZE]; // a row to select once it is listed
    int64_t advised_visit;
} crafting_page;

// The tiers, what the chosen one opens, and the progress toward the next.

static const char *delivery_text(ui_context *ui, const tier_row *tier) {
    int kinds = tier->delivery.count;
    int64_t total = 0;
    EACH_ROW(good, tier->delivery) {
        total += good->needed;
    }
    const char *what =
        kinds == 1 ? tier->delivery.rows[0].item.title : ui_format(ui, "of %d kinds", kinds);
    return kinds ? ui_format(ui, "%s %s", count_text(ui, total), what) : "";
}

static void draw_tier(const ui_table *table, int i, const tier_row *tier,
                      const career_info *career) {
    ui_context *ui = table->ui;
    bool reached = i < career->history.count;
    bool next = i == career->history.count;
    ui_style tone = reached || next ? UI_PLAIN : UI_MUTED;
    ui_icon jar = {tier->lid_color, "jar"};
    ui_cell(table, i, 0, UI_MUTED, "%d", i + 1);
    ui_icon_cell(table, i, 1, jar, UI_STRONG | tone, tier->name);
    ui_cell(table, i, 2, tone, "%s", tier->world);
    ui_cell(table, i, 3, tone, "%s", i ? price_text(ui, tier->price) : "");
    ui_cell(table, i, 4, tone, "%s", delivery_text(ui, tier));
    if (reached) {
        int64_t ticks = career->history.rows[i].tick - career->history.rows[0].tick;
        ui_cell(table, i, 5, UI_GOOD, "✓ %s", i ? duration_text(ui, ticks / TICKS_PER_SECOND) : "");
    } else if (next) {
        ui_cell(table, i, 5, UI_STRONG | UI_ACCENT, "next");
    }
}

static void draw_openings(ladder_page *self, ui_context *ui, const tier_row *tier, ui_rect box) {
    const struct {
        const char *title;
        text_list names;
    } lists[] = {{"Goods", tier->goods},       {"Ships", tier->ships},
                 {"Plots", tier->plots},       {"Parts", tier->machines},
                 {"Products", tier->products}, {"Research", tier->research}};
    ui_rect area = ui_panel(ui, box, ui_format(ui, "%s opens", tier->name));
    // Pixels have room for a row each; cells run them together.
    bool in_rows = ui_size_or(ui, 0, 1, 0);
    const char *text = "";
    for (int i = 0; i < COUNT_OF(lists); i++) {
        const char *names = names_text(ui, lists[i].names);
        if (*names && in_rows) {
            ui_rect row = ui_cut_top(&area, ui_size(ui, 1, 26));
            ui_text(ui, ui_cut_left(&row, ui_size(ui, 9, 84)), UI_MUTED, "%s", lists[i].title);
            ui_text(ui, row, UI_BODY, "%s", names);
        } else if (*names) {
            text = ui_format(ui, "%s%s%s: %s.", text, *text ? " " : "", lists[i].title, names);
        }
    }
    if (!in_rows) {
        ui_scrolling_text(ui, area, UI_BODY, text, &self->first_line);
    }
}

// There is room for a meter only if it is the only one.
static void draw_delivery(ui_context *ui, const delivery_row *owed, bool alone, ui_rect *area) {
    int64_t needed = owed->needed;
    int64_t ready = owed->delivered + owed->at_hand;
    const char *figure = ui_format(
        ui, "%s of %s%s", count_text(ui, owed->delivered), count_text(ui, needed),
        owed->at_hand ? ui_format(ui, ", %s at hand", count_text(ui, owed->at_hand)) : "");
    ui_style tone = owed->delivered >= needed ? UI_GOOD : UI_INFO;
    if (alone) {
        ui_meter(ui, area, owed->item.title, figure, tone, fraction_done(owed->delivered, needed));
    } else {
        ui_pair(ui, area, owed->item.title, tone, "%s", figure);
    }
    if (alone && ready < needed && owed->sold_at.count) {
        ui_line(ui, area, UI_SMALL | UI_MUTED, "Make them (%s), or buy at %s.",
                ui_with_page_keys(ui, "{C}"), names_text(ui, owed->sold_at));
    }
}

static void draw_next(stage *on, const tier_progress *next, ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, ui_format(ui, "Next: %s", next->name));
    ui_rect buttons = row_below(ui, &area);
    money price = next->price, funds = next->funds;
    ui_meter(ui, &area, "Money",
             ui_format(ui, "%s of %s",
                       funds < price ? money_text(ui, funds) : price_text(ui, price),
                       price_text(ui, price)),
             funds >= price ? UI_GOOD : UI_ACCENT, fraction_done(funds, price));
    int64_t at_hand = 0;
    EACH_ROW(owed, next->delivery) {
        draw_delivery(ui, owed, next->delivery.count == 1, &area);
        at_hand += owed->at_hand;
    }
    // Neither is ever disabled: the world's refusal says exactly what is missing.
    if (button_in_row(ui, &buttons, BUTTON("Buy it", 'n', "buy tier", .primary = next->can_buy))) {
        SEND(on->client, action_kitchen_next_tier);
        on->tab = next->can_buy ? SCREEN_KITCHEN : on->tab;
    }
    const char *label = at_hand ? ui_format(ui, "Deliver %s", count_text(ui, at_hand)) : "Deliver";
    if (next->delivery.count &&
        button_in_row(ui, &buttons, BUTTON(label, 'd', "deliver", .primary = at_hand))) {
        SEND(on->client, action_career_deliver);
    }
}

static bool draw_finished(stage *on, ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, "The top of the ladder");
    if (*story_port(on)) {
        if (button_below(ui, &area, BUTTON("Go on with the story", ACTION_CAREER_STORY, "story"))) {
            story_open(on);
        }
        ui_paragraph(ui, &area, UI_BODY, ui_format(ui, "The story waits at %s.", story_port(on)));
        return false;
    }
    bool again = button_below(ui, &area, BUTTON("See the ending", 'e', "ending"));
    ui_paragraph(
        ui, &area, UI_BODY,
        on->shared_world
            ? "The story is told. The jars, ships and factories carry on."
            : ui_with_page_keys(
                  ui,
                  "The story is told. Stay and raise your shelves, or go on the Milk Run ({G})."));
    return again;
}

// True if the player asks to see the ending again.
static bool ladder_page_draw(ladder_page *self, stage *on, ui_rect body) {
    static const ui_column columns[] = {{"", 1},
                                        {"Tier", 23, 2},
                                        {"World", 7, 1},
                                        {"Price", 8, 1, UI_RIGHT},
                                        {"Delivery", 18, 2, UI_RIGHT},
                                        {"Reached", 13, 1, UI_RIGHT}};
    ui_context *ui = on->ui;
    const career_info *career = ASK(on->client, query_career_info);
    const career_ladder *ladder = ASK_EVERY(on->client, 0, query_career_ladder);
    if (!career->stamp.arrived || !ladder->stamp.arrived) {
        return false;
    }
    int count = ladder->tiers.count;
    if (self->tier != career->tier) {
        self->tier = career->tier;
        self->table.selected = (int)MIN(self->tier, count - 1);
    }
    ui_rect lower = ui_bottom_pane(ui, &body, ui_size(ui, 8, 228));
    ui_table table = BEGIN_TABLE(ui, ui_inset(ui_tight_panel(ui, body, NULL), ui_size(ui, 1, 8), 0),
                                 &self->table, columns, count);
    for (int i = table.first; i < table.end; i++) {
        draw_tier(&table, i, ROW(ladder->tiers, i), career);
    }
    self->first_line = table.moved ? 0 : self->first_line;
    ui_rect progress = ui_left_pane(ui, &lower, ui_size(ui, 35, 420), 150);
    draw_openings(self, ui, ROW(ladder->tiers, self->table.selected), lower);
    if (!career->has_next) {
        return draw_finished(on, progress);
    }
    draw_next(on, &career->next, progress);
    return false;
}

// How a crate or a kind of science is made, with one key each to build, supply and sell it.

static const char *source_text(ui_context *ui, const chain_step_row *step) {
    const char *sold = step->sold_at.count && step->depth
                           ? ui_format(ui, "buy: %s", names_text(ui, step->sold_at))
                           : "";
    const char *made =
        step->making.crafted || step->mined_at.count ? step->making.machine_title : "";
    if (*made && step->depth && step->making.makes > 1) {
        made = ui_format(ui, "%s, %" PRId64 " at a time", made, step->making.makes);
    }
    return ui_format(ui, "%s%s%s", made, *made && *sold ? ", or " : "", sold);
}

static void draw_step(const ui_table *table, int i, const chain_step_row *step) {
    ui_context *ui = table->ui;
    int depth = (int)step->depth;
    ui_rect name = ui_cell_box(table, i, 0);
    ui_cut_left(&name, depth * ui_size(ui, 1, 22));
    ui_item_icon(ui, &name, label_icon(step->item));
    int64_t count = depth ? step->count : step->making.makes; // both are for one craft
    ui_text(ui, name, depth ? UI_BODY : UI_STRONG, "%s%s",
            depth || count > 1 ? ui_format(ui, "%" PRId64 " ", count) : "", step->item.title);
    ui_sort_by_text(table, i, 0, step->item.title);
    list_cell(table, i, 1, UI_MUTED, source_text(ui, step));
    if (step->making.built) {
        ui_cell(table, i, 2, UI_GOOD, "%s", count_text(ui, step->making.built));
    }
    ui_cell(table, i, 3, step->stock ? UI_STRONG : UI_MUTED, "%s", count_text(ui, step->stock));
}

static const char *how_text(const stage *on, const chain_step_row *step) {
    ui_context *ui = on->ui;
    bool has_ships = !stage_ship_ban(on);
    if (*step->locked) {
        return ui_format(ui, "%s.", step->locked);
    }
    if (*step->making.rule) {
        return ui_format(ui,
                         "One %s makes up to %" PRId64
                         " a minute, only under the rule %s. {B} opens such a plot.",
                         step->making.machine_title, step->making.per_minute, step->making.rule);
    }
    if (step->making.crafted) {
        return ui_format(ui, "One %s costs %s and makes %" PRId64 " a minute. {B} builds its line.",
                         step->making.machine_title, price_text(ui, step->making.machine_cost),
                         step->making.per_minute);
    }
    if (step->mined_at.count) {
        return ui_format(ui, "%sA miner digs %" PRId64 " a minute, on %s.",
                         step->sold_at.count && has_ships ? "{U} has a ship bring it. " : "",
                         step->making.per_minute, names_text(ui, step->mined_at));
    }
    return ui_format(ui, "Buy it at %s, and unload it where the factory is.%s",
                     step->sold_at.count ? names_text(ui, step->sold_at) : "no port",
                     has_ships ? " {U} has a ship do that." : "");
}

static bool is_for_a_shelf(const stage *on, const career_chain *chain) {
    return FIND_ROW(ASK(on->client, query_kitchen_info)->shelves, item.commodity, chain->commodity);
}

static void draw_buyers(const stage *on, const career_chain *chain, ui_rect box) {
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, "Who buys it");
    if (is_for_a_shelf(on, chain)) {
        ui_paragraph(ui, &area, UI_GOOD, "Its shelf takes it, at home.");
    } else if (chain->buyers.count == 0) {
        ui_paragraph(ui, &area, UI_MUTED,
                     ui_with_page_keys(ui, "No world craves it. Science is for Research ({R})."));
    }
    EACH_ROW(buyer, chain->buyers) {
        ui_pair(ui, &area, buyer->location, UI_STRONG, "%s, wants %s", money_text(ui, buyer->bid),
                count_text(ui, buyer->demand));
    }
}

static void send_fleet(stage *on, const chain_step_row *product, const char *kind, const char *to) {
    SEND(on->client, action_fleet_take_route, .kind = kind, .commodity = product->item.commodity,
         .from = product->making.built_at, .to = to);
}

static void sell_at(stage *on, const chain_step_row *product, const char *port) {
    if (!text_equal(port, product->making.built_at)) {
        send_fleet(on, product, "sell", port);
        return;
    }
    SEND(on->client, action_warehouse_standing_order, .location = port,
         .commodity = product->item.commodity);
    ui_toast(on->ui, UI_GOOD, "It is made on %s, so a standing order sells it, with no ship.",
             port);
}

static void draw_buyer_picker(crafting_page *self, stage *on, const career_chain *chain) {
    ui_context *ui = on->ui;
    picker_row *rows = NULL;
    EACH_ROW(buyer, chain->buyers) {
        const char *port = buyer->location;
        arrput(rows, ((picker_row){buyer->seen ? port : ui_format(ui, "%s (visit it first)", port),
                                   money_text(ui, buyer->bid)}));
    }
    int chosen = picker_draw(ui, &self->buyers,
                             (picker_spec){"Where should a spare ship sell it?", "Send",
                                           "No world craves it.", rows, LENGTH(rows)});
    arrfree(rows);
    self->choosing_buyer = chosen == DIALOG_OPEN;
    if (chosen >= 0) {
        sell_at(on, ROW(chain->steps, 0), ROW(chain->buyers, chosen)->location);
    }
}

static bool is_chosen(ui_context *ui, ui_rect *row, ui_button_spec button, const char *refusal) {
    bool pressed = button_in_row(ui, row, button);
    if (pressed && refusal) {
        ui_toast(ui, UI_WARNING, "%s", refusal);
    }
    return pressed && !refusal;
}

static void draw_buttons(crafting_page *self, stage *on, const career_chain *chain, ui_rect row) {
    ui_context *ui = on->ui;
    const chain_step_row *step = ROW(chain->steps, self->steps.selected);
    const chain_step_row *product = ROW(chain->steps, 0);
    const char *site = product->making.built_at;
    const char *home = ASK(on->client, query_user_info)->home;
    const char *unbuilt =
        *site ? NULL
              : ui_with_page_keys(
                    ui, "Build its line first ({B}), so that the ship knows where to go.");
    if (button_in_row(ui, &row, BUTTON("Build a line", 'b', "build", .primary = true))) {
        // The Factory tab takes up the answer.
        SEND(on->client, query_factory_starter_line, .commodity = step->item.commodity,
             .product = product->item.commodity);
    }
    if (stage_ship_ban(on)) {
        return; // the rest send ships
    }
    if ((chain->shipped_in.count || !is_for_a_shelf(on, chain)) &&
        is_chosen(ui, &row, BUTTON("Supply it", 'u', "supply"), unbuilt)) {
        send_fleet(on, product, "supply", site);
    }
    if (is_for_a_shelf(on, chain)) {
        if (!text_equal(site, home) &&
            button_in_row(ui, &row, BUTTON("Bring it home", 'h', "haul"))) {
            shelf_dialog_open(on, chain->commodity, NULL);
        }
        return;
    }
    if (chain->buyers.count && !stage_selling_ban(on) &&
        is_chosen(ui, &row, BUTTON("Sell it", 's', "sell"), unbuilt)) {
        self->choosing_buyer = true;
    }
    if (*site && !text_equal(site, home) && chain->buyers.count &&
        button_in_row(ui, &row, BUTTON("Haul home", 'h', "haul"))) {
        send_fleet(on, product, "haul", home);
    }
}

static void show(crafting_page *self, const char *product) {
    text_copy(self->commodity, sizeof self->commodity, product);
    self->steps = (ui_table_state){0};
}

static void select_next_step(crafting_page *self, const stage *on) {
    const career_next_step *step = guide_fresh_step(on, "Crafting", &self->advised_visit);
    if (step) {
        show(self, step->product);
        text_copy(self->advised, sizeof self->advised, step->subject);
    }
}

static int product_index(const career_chain *chain, const char *commodity) {
    return record_find_row(&chain->products, sizeof(const char *), 0, commodity);
}

static void select_advised(crafting_page *self, const career_chain *chain) {
    int row = ROW_INDEX(chain->steps, item.commodity, self->advised);
    if (row >= 0) {
        self->steps.selected = row;
        self->advised[0] = '\0';
    }
}

static void draw_switch(crafting_page *self, ui_context *ui, const career_chain *chain,
                        ui_rect *row) {
    int count = chain->products.count;
    int shown = MAX(product_index(chain, self->commodity), 0);
    if (count < 2) {
        return;
    }
    int step = step_by_button(ui, row, "Other", "product");
    if (step) {
        show(self, chain->products.rows[(shown + step + count) % count]);
    }
}

static void crafting_page_draw(crafting_page *self, stage *on, ui_rect body) {
    static const ui_column columns[] = {{"Takes", 24, 2},
                                        {"Comes from", 30, 3},
                                        {"Built", 5, 0, UI_RIGHT},
                                        {"Stock", 6, 1, UI_RIGHT}};
    ui_context *ui = on->ui;
    select_next_step(self, on);
    const career_chain *chain = ASK(on->client, query_career_chain, .commodity = self->commodity);
    if (!chain->stamp.arrived) {
        ui_empty_note(ui, body, chain->stamp.serial ? "This tier has no crate." : "");
        return;
    }
    const chain_step_row *product = ROW(chain->steps, 0);
    if (!*product->locked && product_index(chain, chain->commodity) < 0) {
        show(self, ""); // the crate of a tier that has been left behind
    }
    select_advised(self, chain);
    ui_rect lower = ui_bottom_pane(ui, &body, ui_size(ui, 5, 156));
    ui_rect area = ui_panel(ui, body, ui_format(ui, "How to make %s", product->item.title));
    ui_rect buttons = row_below(ui, &area);
    ui_table table = BEGIN_TABLE(ui, area, &self->steps, columns, chain->steps.count);
    for (int i = table.first; i < table.end; i++) {
        draw_step(&table, i, ROW(chain->steps, i));
    }
    const chain_step_row *step = ROW(chain->steps, self->steps.selected);
    draw_buyers(on, chain, ui_right_pane(ui, &lower, ui_size(ui, 34, 420), 150));
    ui_rect about = ui_panel(ui, lower, step->item.title);
    ui_paragraph(ui, &about, UI_BODY, ui_with_page_keys(ui, how_text(on, step)));
    draw_switch(self, ui, chain, &buttons);
    draw_buttons(self, on, chain, buttons);
    if (self->choosing_buyer) {
        draw_buyer_picker(self, on, chain);
    }
}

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
    ui_rect upper = ui_top_pane(ui, &body, ui_size(ui, 8, 210));
    ui_rect left = ui_left_pane(ui, &upper, ui_grid_column(ui, upper, 0, 2).width, 160);
    ui_rect area = ui_panel(ui, left, "Earned on this tier");
    income_draw_shares(ui, &area, ROW(career->history, count - 1)->income);
    draw_totals(ui, career, upper);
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
    static const sprite_look walls[PAGE_COUNT] = {
        {SPRITE_NIGHT},  {SPRITE_PEGBOARD},           {SPRITE_PEGBOARD},          {SPRITE_NIGHT},
        {SPRITE_HALL},   {SPRITE_BOARDS, {0x5A2440}}, {SPRITE_BOARDS, {0x2A5058}}};
    page_draw_scenery(ui, &body, walls[page]);
    ui_rect tabs = ui_take_top(ui, &body, ui_target_size(ui, 1, 36));
    if (page == PAGE_LADDER || page == PAGE_ACHIEVEMENTS || page == PAGE_RUNS) {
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
    "Income ({I}) shows what the kitchen, trade and factories have each earned, tier by tier. The "
    "smallest is usually the cheapest to grow.\n"
    "Achievements ({A}) lists the nearest first, and Left and Right choose a group. They pay "
    "nothing, and are yours for good. Some ask you to do without something for a whole run.\n"
    "Milk Run ({G}) opens with the ending. {N} offers a new run round another star, and says what "
    "is kept. "
    "Leaving earns spoons by your shelves' levels, and {B} spends them on heirlooms, which last.";

static void notice(void *state, stage *on, const json_t *event) {
    (void)state;
    runs_page_notice(on, event);
}

const tab_def career_tab = {help, sizeof(career_screen), draw, notice};
