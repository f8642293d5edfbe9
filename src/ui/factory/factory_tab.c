// The Factory tab: the list of plots, the floor of one, and the pages around it.
#include "factory/view.h"
#include "ui/core/guide.h"
#include "ui/factory/page.h"
#include "ui/factory/plot_copy.h"
#include "ui/factory/plots_page.h"
#include "ui/factory/ready_made.h"
#include "ui/factory/supplies.h"
#include "ui/workshop/workshop.h"

static const struct {
    const char *name;
    action_id action;
    const factory_page_def *def; // or NULL, for one of the workshop's
    workshop_page in_workshop;
} pages[] = {{"Dashboard", ACTION_FACTORY_DASHBOARD, &dashboard_tab},
             {"Ratios", ACTION_FACTORY_RATIOS, &ratios_tab},
             {"Flows", ACTION_FACTORY_CHAIN, &recipes_tab},
             {"Blueprints", ACTION_FACTORY_BLUEPRINTS, NULL, WORKSHOP_BLUEPRINTS},
             {"Bench", ACTION_FACTORY_BENCH, NULL, WORKSHOP_BENCH},
             {"Compare", ACTION_FACTORY_COMPARE, NULL, WORKSHOP_COMPARE}};

enum { PAGE_COUNT = COUNT_OF(pages), PAGE_FLOOR = PAGE_COUNT, PAGE_PLOTS };

typedef struct {
    content *data;
    reason unreadable;
    floor_editor *editor;
    plot_copy *plot;
    workshop *workshop;
    int page;
    plots_page plots;
    supply_offer supplies;
    void *states[PAGE_COUNT];
    bool pointed;         // at the deposit for the first line
    json_t *starter_line; // waits for its plot to open, and then goes into the hand
    bool seeks_tile;      // the cursor goes to the stage's target once the plot has opened
    int64_t advised_visit, floor_visit;
    bool takes_ready_made; // a player who designs their own lines is not offered the next
} factory_screen;

static void load_content(factory_screen *self, stage *on) {
    self->data = world_content_load(on, &self->unreadable);
    if (self->data) {
        self->editor = editor_new(self->data);
        self->workshop = workshop_open(self->data, NULL, 0);
        self->page = PAGE_FLOOR;
    }
}

static void open_plot(factory_screen *self, const char *location, int64_t number) {
    place_id place = content_find_place(self->data, location, NULL);
    if (!self->plot || self->plot->place != place || self->plot->number != number) {
        plot_copy_free(self->plot);
        self->plot = plot_copy_new(self->data, place, (int)number);
        editor_reset(self->editor);
        self->supplies.choosing = false;
    }
}

static void open_first_leased(factory_screen *self, const factory_plots *plots) {
    EACH_ROW(row, plots->plots) {
        if (!self->plot && row->land.leased) {
            open_plot(self, row->land.location, row->land.plot);
        }
    }
}

// Opens the plot that another screen points to, or selects it in the list if it is yet to lease.
static void open_target(factory_screen *self, stage *on) {
    const factory_plots *plots = ASK(on->client, query_factory_plots);
    const screen_target *target =
        plots->stamp.arrived ? stage_take_target(on, SCREEN_FACTORY, on->shown.target.page) : NULL;
    if (!target) {
        return;
    }
    self->page = PAGE_PLOTS;
    self->advised_visit = on->visit;
    for (int i = 0; i < plots->plots.count; i++) {
        const plot_outline *land = &ROW(plots->plots, i)->land;
        if (!text_equal(land->location, target->location) || land->plot != target->plot) {
            continue;
        }
        self->plots.table.selected = i;
        if (land->leased && !*target->page) {
            open_plot(self, land->location, land->plot);
            self->page = PAGE_FLOOR;
            self->seeks_tile = target->has_tile;
        }
    }
}

static void draw_plots(factory_screen *self, stage *on, ui_rect body) {
    const factory_plots *plots = ASK(on->client, query_factory_plots);
    if (!plots->stamp.arrived) {
        return;
    }
    const career_next_step *step = guide_fresh_step(on, "Plots", &self->advised_visit);
    for (int i = 0; step && i < plots->plots.count; i++) {
        const plot_outline *land = &ROW(plots->plots, i)->land;
        if (text_equal(land->location, step->location) && land->plot == step->plot) {
            self->plots.table.selected = i;
        }
    }
    const plot_row *row = plots_page_draw(&self->plots, on, self->data, plots, body);
    if (row) {
        open_plot(self, row->land.location, row->land.plot);
        self->page = PAGE_FLOOR;
    }
}

static const char *plot_name(const factory_screen *self, ui_context *ui) {
    return ui_format(ui, "%s %d", self->data->places[self->plot->place].name, self->plot->number);
}

static void draw_workshop(factory_screen *self, stage *on, bool has_floor, ui_rect body) {
    workshop_visit visit = {on->ui, pages[self->page].in_workshop,
                            ASK(on->client, query_user_info)->username};
    if (has_floor) {
        visit.floor = self->editor;
        visit.floor_name = plot_name(self, on->ui);
    }
    workshop_page shown = visit.page;
    workshop_draw(self->workshop, &visit, body);
    self->page = visit.to_floor ? PAGE_FLOOR : self->page;
    for (int i = 0; visit.page != shown && i < PAGE_COUNT; i++) {
        self->page = !pages[i].def && pages[i].in_workshop == visit.page ? i : self->page;
    }
}

static void draw_page(factory_screen *self, stage *on, bool has_floor, ui_rect body) {
    factory_page_context context = {on, self->data};
    if (has_floor) {
        context.editor = self->editor;
        context.design = editor_design(self->editor);
        context.analysis = editor_analysis(self->editor);
    }
    const factory_page_def *def = pages[self->page].def;
    void **state = &self->states[self->page];
    *state = *state ?: memory_zeroed(1, def->state_size);
    def->draw(*state, &context, body);
    self->page = context.leave ? PAGE_FLOOR : self->page;
}

static const plot_rules *rules_of_plot(const factory_screen *self) {
    return &self->data->places[self->plot->place].plots[self->plot->number - 1].rules;
}

static shelf_goal shelf_of_product(const factory_screen *self, stage *on) {
    item_id product = editor_product(self->editor);
    const kitchen_info *kitchen = ASK(on->client, query_kitchen_info);
    EACH_ROW(shelf, kitchen->shelves) {
        if (product != NO_ID && shelf->next_takes > 0 &&
            text_equal(shelf->item.commodity, self->data->items[product].name)) {
            return (shelf_goal){(int)shelf->level + 1, shelf->counted, shelf->next_takes};
        }
    }
    return (shelf_goal){0};
}

// Of a plot with several rules, the lesson is for the first. Only a bare plot offers it unasked.
static void offer_lesson(const factory_screen *self, stage *on, bool is_bare, ui_rect *row) {
    const plot_rules *rules = rules_of_plot(self);
    if (rules->count) {
        bool fits = ui_tab_width(on->ui, ACTION_FACTORY_LESSON, "Lesson") <= row->width;
        bool asked = fits ? ui_tab(on->ui, row, ACTION_FACTORY_LESSON, "Lesson", false)
                          : ui_key(on->ui, ACTION_FACTORY_LESSON, "lesson");
        if (asked || is_bare) {
            on->lesson = (lesson_request){&self->data->rules[rules->ids[0]], asked};
        }
    }
}

// They float over a floor.
static ui_rect place_page_tabs(const factory_screen *self, ui_context *ui, bool has_floor,
                               ui_rect *body) {
    int height = ui_target_size(ui, 1, 30);
    bool on_plot = self->page == PAGE_FLOOR && has_floor;
    if (!on_plot &&
        (self->page >= PAGE_COUNT || pages[self->page].action != ACTION_FACTORY_BENCH)) {
        ui_rect row = ui_cut_top(body, height);
        ui_cut_top(body, ui_size_or(ui, 0, 8, 2));
        return row;
    }
    int width = ui_tab_width(ui, ACTION_FACTORY_PLOTS, "Plots") +
                (self->plot ? ui_tab_width(ui, 0, plot_name(self, ui)) : 0);
    for (int i = 0; i < PAGE_COUNT; i++) {
        width += ui_tab_width(ui, pages[i].action, pages[i].name);
    }
    if (on_plot && rules_of_plot(self)->count) {
        width += ui_tab_width(ui, ACTION_FACTORY_LESSON, "Lesson");
    }
    return ui_floating_row(ui, body, width, height);
}

// Drawn after the page, which so has the first pick of keys.
static void draw_page_tabs(factory_screen *self, stage *on, bool is_bare, ui_rect row) {
    ui_context *ui = on->ui;
    int shown = self->page == PAGE_FLOOR && !self->plot ? PAGE_PLOTS : self->page;
    bool away = self->plot && shown != PAGE_FLOOR;
    // At 80 columns there is no room for it, and the key bar's Esc leads to the floor.
    if (self->plot && stage_is_wide(on) && ui_tab(ui, &row, 0, plot_name(self, ui), !away)) {
        self->page = PAGE_FLOOR;
    }
    if (guide_page_tab(on, &row, ACTION_FACTORY_PLOTS, "Plots", shown == PAGE_PLOTS)) {
        self->page = PAGE_PLOTS;
    }
    for (int i = 0; i < PAGE_COUNT; i++) {
        if (ui_tab(ui, &row, pages[i].action, pages[i].name, shown == i)) {
            self->page = i;
        }
    }
    if (shown == PAGE_FLOOR) {
        offer_lesson(self, on, is_bare, &row);
    }
    if ((away || shown < PAGE_COUNT) && ui_key(ui, UI_KEY_ESCAPE, "floor")) {
        self->page = PAGE_FLOOR;
    }
}

static void notice(void *state, stage *on, const json_t *event) {
    factory_screen *self = state;
    const factory_starter_line *line = EVENT_AS(on->client, factory_starter_line, event);
    if (!line) {
        return;
    }
    if (!line->leased) {
        ui_toast(
            on->ui, UI_WARNING, "Lease %s %" PRId64 " for it first: %s.", line->location,
            line->plot,
            ui_with_page_keys(on->ui, "Factory ({career_factory}), then Plots ({factory_plots})"));
        return;
    }
    json_decref(self->starter_line);
    self->starter_line = json_deep_copy(event);
    on->tab = SCREEN_FACTORY;
    on->visit++;
}

// A paste hangs from the cursor by its middle.
static void hold_starter_line(factory_screen *self, const factory_starter_line *offer) {
    floor_edit *edits = edits_from_json(self->data, offer->edits, NULL);
    factory_design line = {0};
    for (int i = 0; i < LENGTH(edits); i++) {
        arrput(line.parts, edits[i].part);
    }
    ui_rect bounds = design_bounds(self->data, &line);
    editor_start_paste(self->editor, &line);
    editor_go_to(self->editor, (floor_tile){bounds.x + (bounds.width - 1) / 2,
                                            bounds.y + (bounds.height - 1) / 2});
    design_free(&line);
    arrfree(edits);
    json_decref(self->starter_line);
    self->starter_line = NULL;
}

// A newcomer's cursor starts on the deposit that the first line needs, where a belt can leave it.
static void point_at_first_deposit(factory_screen *self, const stage *on, editor_site site) {
    const career_next_step *step = ASK(on->client, query_career_next_step);
    if (self->pointed || !text_equal(step->step, "build_first_line") ||
        floor_part_count(site.floor)) {
        return;
    }
    for (int i = 0; !self->pointed && i < site.plot->deposit_count; i++) {
        const deposit_def *ore = &site.plot->deposits[i];
        if (text_equal(self->data->items[ore->item].name, step->subject)) {
            editor_go_to(self->editor,
                         (floor_tile){ore->x + ore->width - 1, ore->y + ore->height / 2});
            self->pointed = true;
        }
    }
}

// On turning to this tab, the plot that the next step is to build on.
static void open_advised(factory_screen *self, const stage *on) {
    const career_next_step *step = guide_fresh_step(on, "", &self->floor_visit);
    if (step && (text_equal(step->step, "build_line") || text_equal(step->step, "improve_plot"))) {
        open_plot(self, step->location, step->plot);
        self->page = PAGE_FLOOR;
    }
}

static void draw(void *state, stage *on, ui_rect body) {
    factory_screen *self = state;
    ui_context *ui = on->ui;
    if (!self->data) {
        load_content(self, on);
    }
    if (!self->data) {
        ui_empty_note(ui, body, self->unreadable.text);
        return;
    }
    workshop_keep_saved(self->workshop, ui);
    const factory_starter_line *offer =
        EVENT_AS(on->client, factory_starter_line, self->starter_line);
    if (offer) {
        open_plot(self, offer->location, offer->plot);
        self->page = PAGE_FLOOR;
    } else if (!self->plot) {
        open_first_leased(self, ASK(on->client, query_factory_plots));
    }
    if (!offer && !on->shown.active) {
        open_advised(self, on);
    }
    if (on->shown.active && !on->shown.taken) {
        open_target(self, on);
    }
    editor_site site = self->plot ? plot_copy_update(self->plot, on) : (editor_site){0};
    if (site.floor) {
        site.shelf = shelf_of_product(self, on);
        editor_update(self->editor, ui, site);
        point_at_first_deposit(self, on, site);
    }
    if (site.floor && self->seeks_tile) {
        editor_show(self->editor, (floor_tile){on->shown.target.tile.x, on->shown.target.tile.y});
        self->seeks_tile = false;
    }
    if (site.floor && offer && offer->whole_plot) { // the empty plot offers it
        json_decref(self->starter_line);
        self->starter_line = NULL;
    } else if (site.floor && offer) {
        self->takes_ready_made = true;
        ui_toast(ui, UI_INFO, "This line makes %s. %s builds it.",
                 ready_made_terms(ui, self->data, offer), ui_with_page_keys(ui, "{floor_build}"));
        hold_starter_line(self, offer); // last, since it frees the offer
    }
    bool is_bare = site.floor && !floor_part_count(site.floor); // now, since a page may close it
    ui_rect tabs = place_page_tabs(self, ui, site.floor != NULL, &body);
    if (self->page < PAGE_COUNT) {
        (pages[self->page].def ? draw_page : draw_workshop)(self, on, site.floor != NULL, body);
    } else if (self->page == PAGE_PLOTS || !self->plot) {
        draw_plots(self, on, body);
    } else if (site.floor) {
        ready_made_draw(on, self->data, self->plot, site, self->editor, &body);
        if (self->takes_ready_made && !site.plot->layout_count) {
            ready_made_draw_next(on, self->data, self->plot, self->editor, &body);
        }
        supply_offer_draw(&self->supplies, on, self->plot, site, self->editor, &body);
        editor_draw(self->editor, ui, body);
        supply_offer_draw_dialog(&self->supplies, on, self->plot, self->editor);
    } else {
        ui_empty_note(ui, body, "Opening the plot…");
    }
    draw_page_tabs(self, on, is_bare, tabs);
}

static void release(void *state) {
    factory_screen *self = state;
    for (int i = 0; i < PAGE_COUNT; i++) {
        if (self->states[i] && pages[i].def->release) {
            pages[i].def->release(self->states[i]);
        }
        free(self->states[i]);
    }
    plots_page_free(&self->plots);
    json_decref(self->starter_line);
    (void)workshop_close(self->workshop, NULL);
    editor_free(self->editor);
    plot_copy_free(self->plot);
    if (self->data) {
        content_free(self->data);
    }
}

static const char help[] =
    "A first line: put a miner ({floor_miner}) on ore, lay a belt ({floor_belt}) away from it, "
    "then a smelter ({floor_smelter}), more belt and a chest ({floor_chest}). Machines pick their "
    "recipe from what feeds them. Chests fill the warehouse, which sells in the Market "
    "({career_market}).\n"
    "A number key picks a part; again, another of its family. {floor_build} or a click builds it. "
    "Drag belts round corners, or press {floor_build}, steer with the arrows and press "
    "{floor_build} again. A belt that is dragged across another tunnels under it.\n"
    "{floor_rotate} rotates, {floor_pick} picks up the like of a part, {floor_upgrade} upgrades, "
    "and {floor_remove} or a right click removes. {floor_edit} or a click edits recipes, filters, "
    "conditions, schedules and the line's priority. {floor_undo} undoes and {floor_redo} redoes; "
    "what is taken down within a minute is refunded in full.\n"
    "{floor_select} selects a box: a drag or {floor_pick} moves it for free, Enter copies, "
    "{floor_remove} cuts and {floor_paste} pastes "
    "again, with {floor_rotate} to turn and {floor_flip} to flip. {floor_pan_up} {floor_pan_left} "
    "{floor_pan_down} {floor_pan_right} or a drag pans, and {floor_zoom_in}, {floor_zoom_out} or "
    "the wheel zooms. Home shows the whole floor, and {floor_rates} shows or hides the "
    "rates.\n"
    "A machine marked ! is starved, and with rates on, one with two bars is blocked. The part in "
    "brackets is the "
    "cause: {floor_bottleneck} goes to it and gives the fix, and again to the next. With an empty "
    "hand, a fix shows as blue ghosts, and {floor_flip} builds it.\n"
    "On a world with a rule, an empty plot offers a ready-made line ({factory_ready_made}). It "
    "works, but poorly. If a floor there lacks supplies, the same key sends a fleet for them. "
    "Elsewhere, once you have taken a line from Crafting, it builds the next that is advised.\n"
    "A world's rule is written over its floor, {factory_rule} explains it, and {factory_lesson} "
    "teaches it by a small problem. What is in hand "
    "shows the rule's effect before you build. A belt dragged where only a tunnel can go builds "
    "the tunnel.\n"
    "The pages: {factory_plots} leases and opens plots, {factory_dashboard} gives this floor's "
    "figures, {factory_ratios} works out the machines for a rate, {factory_chain} draws the "
    "production chain, {factory_blueprints} keeps blueprints, {factory_bench} tries a design for "
    "free and {factory_compare} compares two. Esc returns to the floor.";

const tab_def factory_tab = {help, sizeof(factory_screen), draw, notice, .release = release};
