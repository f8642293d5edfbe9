// A floor's figures: as panels, beside it or in a dialog; and in short as a card, a strip or rows.
#include "factory/editing/loops.h"
#include "ui/editor/internal.h"

#include <math.h>

typedef struct {
    const char *product;
    fraction rate, ceiling;
    fraction possible, lately; // with nothing stopped; and over the last minute
    fraction efficiency, use;
    int64_t footprint;
    power_view power;
    bool exact;
} headline;

static headline read_headline(const floor_editor *self) {
    const factory_analysis *analysis = self->analysis;
    const floor_activity *now = &self->activity;
    headline figures = {"Output",
                        .rate = now->rate,
                        .ceiling = FRACTION_ZERO,
                        .possible = now->possible_rate,
                        .lately = activity_recent_rate(now),
                        .efficiency = FRACTION_ZERO,
                        .use = now->use,
                        .power = floor_view_power(self->site.floor),
                        .exact = true};
    if (!analysis) {
        return figures;
    }
    int products = 0;
    EACH(item, analysis->items) {
        fraction rate = fraction_add(item->delivered, item->estimated);
        if (rate.numerator > 0) {
            figures.product = products++ ? ui_format(self->ui, "%d products", products)
                                         : self->data->items[item->item].title;
            figures.ceiling = fraction_add(figures.ceiling, item->ceiling);
        }
    }
    if (figures.possible.numerator) {
        figures.efficiency = fraction_multiply(analysis->efficiency,
                                               fraction_divide(figures.rate, figures.possible));
    }
    figures.footprint = analysis->footprint;
    figures.exact = analysis->settled;
    return figures;
}

static const char *rate_figure(const floor_editor *self, const headline *figures, fraction rate) {
    return ui_format(self->ui, "%s%s", figures->exact ? "" : "~", rate_text(self->ui, rate));
}

static bool is_held_up(const headline *figures) {
    return fraction_compare(figures->rate, figures->possible) < 0;
}

static const char *power_figure(const floor_editor *self, power_view power) {
    ui_context *ui = self->ui;
    return self->design.caps.power_capped ? ui_format(ui, "%s / %s%s", count_text(ui, power.wanted),
                                                      count_text(ui, power.supplied),
                                                      power.wanted > power.supplied ? " !" : "")
                                          : count_text(ui, power.wanted);
}

static ui_style share_tone(fraction share) {
    return percent_of(share) >= 95 ? UI_GOOD : UI_WARNING;
}

static bool misses_target(const floor_editor *self, int index) {
    fraction wanted = fraction_of(self->site.puzzle->targets[index].count, 1);
    return fraction_compare(self->site.target_rates[index], wanted) < 0;
}

static int target_count(const floor_editor *self) {
    return self->site.target_rates ? self->site.puzzle->target_count : 0;
}

static bool misses_goal(const floor_editor *self) {
    bool misses = false;
    for (int i = 0; i < target_count(self); i++) {
        misses |= misses_target(self, i);
    }
    return misses;
}

bool readout_meets_goal(const floor_editor *self) {
    if (self->site.puzzle) {
        return target_count(self) && !misses_goal(self);
    }
    // A first line soon reaches its own ceiling, and its limit is what there is to learn.
    headline figures = read_headline(self);
    return canvas_is_built_up(self) && figures.rate.numerator &&
           fraction_compare(figures.rate, figures.ceiling) >= 0;
}

// A floor that runs flat out is not doing well if that is too little for its puzzle.
static ui_style efficiency_tone(const floor_editor *self, const headline *figures) {
    return misses_goal(self) ? UI_WARNING : share_tone(figures->efficiency);
}

static const char *stopped_lines(const floor_editor *self) {
    const floor_stop *stops = self->activity.stops;
    const char *first = NULL;
    int count = 0;
    for (int i = 0; i < LENGTH(stops); i++) {
        if (stop_is_of_whole_line(&stops[i]) && count++ == 0) {
            bool must_be_shipped = stops[i].cause == STOP_NO_STOCK && stops[i].item != NO_ID &&
                                   self->site.charged && editor_rules(self)->count;
            first = ui_format(self->ui, "%s%s", tip_stop(self, &stops[i]),
                              must_be_shipped ? ". That comes by ship" : "");
        }
    }
    return count > 1 ? ui_format(self->ui, "%s (%d lines stopped)", first, count) : first;
}

static const char *unsettled_line(const floor_editor *self) {
    const line_report *line =
        self->analysis ? FIND(each, self->analysis->lines, !each->settled) : NULL;
    return line ? ui_format(self->ui, "The line at %d,%d never settles, which slows catching up",
                            line->anchor.x, line->anchor.y)
                : NULL;
}

static const char *dead_loop(const floor_editor *self) {
    item_id seed;
    int index = loop_find_dead(self->data, self->site.floor, &seed);
    if (index == NO_ID) {
        return NULL;
    }
    const factory_part *part = &self->design.parts[index];
    return ui_format(self->ui, "No %s is left. Rebuild the %s at %d,%d for more",
                     self->data->items[seed].title, editor_type(self, part)->title, part->x,
                     part->y);
}

// The most pressing thing that is wrong just now, or NULL.
static const char *worst_problem(const floor_editor *self, const headline *figures) {
    const char *worst = stopped_lines(self) ?: dead_loop(self) ?: self->site.warning;
    if (worst) {
        return worst;
    }
    if (self->activity.stops) {
        return tip_stop(self, &self->activity.stops[0]);
    }
    if (fraction_compare(figures->lately, figures->rate) < 0) {
        return ui_format(self->ui, "Stops have held it to %s / min lately",
                         rate_text(self->ui, figures->lately));
    }
    return unsettled_line(self);
}

const char *readout_problem(const floor_editor *self) {
    headline figures = read_headline(self);
    bool is_stuck = self->analysis && !editor_bottleneck_count(self);
    return worst_problem(self, &figures) ?: is_stuck ? self->analysis->impasse : NULL;
}

static const char *how_to_start(const floor_editor *self) {
    const plot_def *plot = self->site.plot;
    if (!self->site.apply) {
        return "Nothing is built here yet";
    }
    if (!plot || !tip_miner(self)) {
        return "Pick a part from the row below";
    }
    return ui_with_page_keys(self->ui,
                             ui_format(self->ui, "Start with %s on the %s", tip_miner(self),
                                       plot->rules.count ? "deposit" : "ore"));
}

// For when there is no bottleneck to name.
static const char *all_clear(const floor_editor *self, const headline *figures) {
    if (LENGTH(self->design.parts) == 0) {
        return how_to_start(self);
    }
    if (editor_is_measuring(self)) {
        return "Measuring…";
    }
    if (figures->rate.numerator == 0) {
        return ui_with_page_keys(self->ui, "Nothing reaches a chest ({floor_chest}) yet");
    }
    const factory_analysis *analysis = self->analysis;
    return analysis->searched && !*analysis->impasse ? "Nothing holds it back"
                                                     : analysis_all_clear(analysis);
}

static ui_style all_clear_tone(const floor_editor *self, const headline *figures) {
    return figures->rate.numerator && self->analysis->searched && !*self->analysis->impasse
               ? UI_GOOD
               : UI_INFO;
}

ui_style readout_limit_tone(const floor_editor *self) {
    return self->activity.rate.numerator ? UI_ACCENT : UI_BAD;
}

// The worst trouble, or else the limit, or else that there is neither.
static const char *state_in_short(const floor_editor *self, const headline *figures,
                                  ui_style *tone) {
    const bottleneck *limit = editor_bottleneck(self, self->advice.chosen);
    const char *wrong = worst_problem(self, figures);
    if (!wrong && limit && readout_meets_goal(self)) {
        *tone = UI_GOOD;
        return ui_format(self->ui, "%s. Next limit: %s",
                         self->site.puzzle ? "On target" : "Running flat out", limit->title);
    }
    *tone = wrong ? UI_WARNING : limit ? readout_limit_tone(self) : all_clear_tone(self, figures);
    return wrong ?: limit ? limit->title : all_clear(self, figures);
}

static const char *rate_context(const floor_editor *self, const headline *figures) {
    ui_context *ui = self->ui;
    return is_held_up(figures)
               ? ui_format(ui, "/ min, could be %s", rate_text(ui, figures->possible))
           : figures->ceiling.numerator
               ? ui_format(ui, "/ min, of %s", rate_text(ui, figures->ceiling))
               : "/ min";
}

static void draw_rate(const floor_editor *self, const headline *figures, ui_rect box) {
    ui_context *ui = self->ui;
    ui_rect area = ui_panel(ui, box, figures->product);
    ui_style tone = figures->rate.numerator ? efficiency_tone(self, figures) : UI_MUTED;
    ui_rect row = ui_cut_top(&area, ui_line_height(ui, UI_HUGE));
    ui_span(ui, &row, UI_HUGE | tone, "%s", rate_figure(self, figures, figures->rate));
    ui_span(ui, &row, UI_MUTED, "%s", rate_context(self, figures));
    const char *since = duration_text(ui, (self->trend_count - 1) * TREND_STEP_MS / 1000);
    ui_chart(ui, area,
             (ui_chart_spec){self->trend, self->trend_count, tone, true,
                             rate_value(figures->ceiling), NULL,
                             self->trend_count > 2 ? ui_format(ui, "%s ago", since) : "", "now"});
}

static int meter_height(const ui_context *ui) {
    return ui_size(ui, 1, 24);
}

static void draw_meter(ui_context *ui, ui_rect *area, const char *label, const char *value,
                       ui_style tone, double share) {
    ui_rect row = ui_cut_top(area, meter_height(ui));
    ui_text(ui, ui_cut_left(&row, ui_size(ui, 11, 84)), UI_BODY, "%s", label);
    int width = MAX(ui_size(ui, 14, 100), ui_text_width(ui, UI_STRONG, value) + ui_size(ui, 1, 8));
    ui_text(ui, ui_cut_right(&row, width), UI_STRONG | UI_MUTED | UI_RIGHT, "%s", value);
    ui_gauge(ui, row, tone, share);
}

// In a puzzle these take the place of the floor's whole output. A few targets get large figures.
static void draw_targets(const floor_editor *self, ui_rect *column) {
    enum { MOST_LARGE = 2 };
    ui_context *ui = self->ui;
    int count = target_count(self), line = ui_line_height(ui, UI_STRONG);
    bool large = count <= MOST_LARGE;
    int bar = ui_sizes(ui)->gauge + ui_size(ui, 0, large ? 8 : 2);
    int each = line + bar + large * ui_line_height(ui, UI_HUGE);
    ui_rect area = ui_panel(ui, ui_take_top(ui, column, ui_panel_height(ui, count * each)),
                            count > 1 ? "Targets, a minute" : "Target, a minute");
    for (int i = 0; i < count; i++) {
        item_count target = self->site.puzzle->targets[i];
        fraction rate = self->site.target_rates[i];
        ui_style tone = !rate.numerator ? UI_MUTED : misses_target(self, i) ? UI_WARNING : UI_GOOD;
        const char *wanted = ui_format(ui, "of %s", count_text(ui, target.count));
        ui_rect row = ui_cut_top(&area, line);
        ui_item_icon(ui, &row, item_icon(self->data, target.item));
        if (large) {
            ui_rect figure = ui_cut_top(&area, ui_line_height(ui, UI_HUGE));
            ui_span(ui, &figure, UI_HUGE | tone, "%s", rate_text(ui, rate));
            ui_span(ui, &figure, UI_MUTED, "%s needed", wanted);
        } else {
            ui_span(ui, &row, UI_STRONG | UI_RIGHT | tone, "%s %s", rate_text(ui, rate), wanted);
        }
        ui_text(ui, row, UI_STRONG, "%s", self->data->items[target.item].title);
        ui_gauge(ui, ui_cut_top(&area, bar), tone, rate_value(rate) / target.count);
    }
}

static void draw_meters(const floor_editor *self, const headline *figures, ui_rect *column) {
    ui_context *ui = self->ui;
    const editor_site *site = &self->site;
    int rows = 3 + (site->target > 0) + (site->store != NULL);
    ui_rect box = ui_take_top(ui, column, ui_panel_height(ui, rows * meter_height(ui)));
    ui_rect area = ui_panel(
        ui, box,
        ui_format(ui, "This floor: %s used", counted_text(ui, figures->footprint, "tile")));
    if (site->target > 0) {
        draw_meter(ui, &area, "To unlock",
                   ui_format(ui, "%s / %s", rate_figure(self, figures, figures->lately),
                             count_text(ui, (int64_t)site->target)),
                   UI_ACCENT, rate_value(figures->lately) / site->target);
    }
    draw_meter(ui, &area, "Efficiency", ui_format(ui, "%d%%", percent_of(figures->efficiency)),
               efficiency_tone(self, figures), rate_value(figures->efficiency));
    draw_meter(ui, &area, "Use", ui_format(ui, "%d%%", percent_of(figures->use)),
               share_tone(figures->use), rate_value(figures->use));
    draw_meter(ui, &area, "Power", power_figure(self, figures->power),
               figures->power.wanted > figures->power.supplied ? UI_BAD : UI_GOOD,
               (double)figures->power.wanted / (double)MAX(figures->power.supplied, 1));
    if (site->store) {
        draw_meter(ui, &area, "Warehouse",
                   ui_format(ui, "%s / %s", count_text(ui, site->store->used),
                             count_text(ui, site->store->capacity)),
                   UI_INFO, fraction_done(site->store->used, site->store->capacity));
    }
}

static void draw_bottlenecks(floor_editor *self, const headline *figures, ui_rect box) {
    ui_context *ui = self->ui;
    ui_rect area = ui_panel(ui, box, "Bottlenecks");
    if (editor_bottleneck_count(self)) {
        ui_rect row = ui_cut_bottom(&area, ui_sizes(ui)->control);
        advice_draw_buttons(self, &row, true);
    }
    const char *wrong = worst_problem(self, figures);
    if (wrong) {
        ui_bullet(ui, &area, UI_INFO, wrong, NULL);
    } else if (editor_bottleneck_count(self) == 0) {
        ui_bullet(ui, &area, all_clear_tone(self, figures), all_clear(self, figures), NULL);
    }
    int needed = ui_line_height(ui, UI_STRONG) + ui_line_height(ui, UI_SMALL);
    for (int i = 0; i < editor_bottleneck_count(self) && area.height >= needed; i++) {
        ui_bullet(ui, &area, i == self->advice.chosen ? readout_limit_tone(self) : UI_MUTED,
                  editor_bottleneck(self, i)->title, advice_offer(self, i));
    }
}

void readout_draw_panels(floor_editor *self, ui_rect box) {
    headline figures = read_headline(self);
    if (target_count(self)) {
        draw_targets(self, &box);
    } else {
        draw_rate(self, &figures, ui_take_top(self->ui, &box, box.height * 29 / 100));
    }
    draw_meters(self, &figures, &box);
    draw_bottlenecks(self, &figures, box);
}

void readout_draw_dialog(floor_editor *self) {
    ui_context *ui = self->ui;
    if (!self->shows_figures || !ui_is_compact(ui)) {
        return;
    }
    ui_point cursor = self->cursor;
    int height = ui_size(ui, 0, 680);
    readout_draw_panels(self, ui_begin_dialog(ui, "This floor", ui_size(ui, 0, 420), height));
    // It makes way for the part that the player has asked to see.
    self->shows_figures =
        !ui_end_dialog(ui) && ui_same_point(cursor, self->cursor) && !self->advice.asking;
}

// The card.

enum { CARD_WIDTH = 290, DIAL_SIDE = 64, CARD_BUTTON_HEIGHT = 30, MOST_CARD_LINES = 4 };

// What the large figure is measured against.
typedef struct {
    item_id item;
    const char *title, *figure, *of, *aim;
    double share;
    ui_style tone;
} card_goal;

// Of a puzzle's targets, the one that is furthest behind.
static card_goal goal_of_puzzle(const floor_editor *self) {
    ui_context *ui = self->ui;
    const puzzle_def *puzzle = self->site.puzzle;
    card_goal goal = {.share = INFINITY};
    int met = 0;
    for (int i = 0; i < puzzle->target_count; i++) {
        item_count target = puzzle->targets[i];
        fraction rate = self->site.target_rates[i];
        met += !misses_target(self, i);
        if (rate_value(rate) / target.count < goal.share) {
            goal = (card_goal){target.item,
                               self->data->items[target.item].title,
                               rate_text(ui, rate),
                               ui_format(ui, "of %s a minute", count_text(ui, target.count)),
                               "",
                               rate_value(rate) / target.count};
        }
    }
    if (puzzle->target_count > 1) {
        goal.aim = ui_format(ui, "%d of %d targets met", met, puzzle->target_count);
    }
    goal.tone = met == puzzle->target_count ? UI_GOOD : UI_ACCENT;
    return goal;
}

static card_goal goal_of_floor(const floor_editor *self, const headline *figures) {
    ui_context *ui = self->ui;
    const editor_site *site = &self->site;
    card_goal goal = {editor_product(self),
                      figures->product,
                      rate_figure(self, figures, figures->rate),
                      rate_context(self, figures),
                      "",
                      rate_value(figures->efficiency),
                      figures->rate.numerator ? UI_ACCENT : UI_MUTED};
    // The ring is the shelf's, and a ceiling beside it would read as its target.
    if (site->shelf.level && !is_held_up(figures)) {
        goal.of = "/ min";
    }
    if (!self->analysis && self->design.parts) {
        goal.figure = "…";
        goal.aim = "Measuring";
        goal.share = 0;
    } else if (site->shelf.level) {
        goal.aim = ui_format(ui, "Shelf level %d: %s of %s", site->shelf.level,
                             count_text(ui, site->shelf.counted),
                             count_text(ui, (int64_t)ceil(site->shelf.needed)));
        goal.share = (double)site->shelf.counted / site->shelf.needed;
    } else if (site->target > 0) {
        goal.aim = ui_format(ui, "To unlock: %s / %s", rate_figure(self, figures, figures->lately),
                             count_text(ui, (int64_t)site->target));
        goal.share = rate_value(figures->lately) / site->target;
    } else {
        goal.aim = ui_format(ui, "Efficiency %d%%", percent_of(figures->efficiency));
    }
    return goal;
}

static void draw_goal(ui_context *ui, ui_rect box, int title_end, card_goal goal, ui_icon icon) {
    ui_dial(ui, ui_cut_left(&box, box.height), goal.tone, goal.share, icon);
    ui_cut_left(&box, ui_size(ui, 0, 12));
    ui_rect title = ui_cut_top(&box, ui_size(ui, 0, 20));
    title.width = title_end - title.x;
    bool fits = ui_text_width(ui, UI_STRONG, goal.title) <= title.width;
    ui_text(ui, title, fits ? UI_STRONG : UI_SMALL_STRONG, "%s", goal.title);
    ui_text(ui, ui_cut_bottom(&box, ui_size(ui, 0, 15)), UI_SMALL | UI_MUTED, "%s", goal.aim);
    ui_span(ui, &box, UI_TITLE | goal.tone, "%s", goal.figure);
    ui_span(ui, &box, UI_SMALL, "%s", goal.of);
}

static void draw_stats_button(floor_editor *self, ui_rect *row) {
    ui_button_spec stats = {"Stats", ACTION_FLOOR_STATS, "stats", .selected = self->shows_figures};
    if (ui_button(self->ui, ui_cut_right(row, ui_size(self->ui, 0, 76)), stats)) {
        self->shows_figures = !self->shows_figures;
        ui_wake_in(self->ui, 0);
    }
}

// In the card's place, and as far down as there is room, short of the view's buttons.
static void float_panels(floor_editor *self, ui_rect area) {
    ui_context *ui = self->ui;
    int width = ui_size(ui, 0, CARD_WIDTH), step = ui_size(ui, 0, 16);
    ui_cut_bottom(&area, ui_size(ui, 0, 56));
    int height = MIN(area.height, ui_size(ui, 0, 620)), padding = ui_float_padding(ui);
    while (height > area.height / 2 &&
           ui_is_empty(ui_free_place(ui, ui_inset(area, -padding, -padding), UI_TOP_RIGHT,
                                     width + 2 * padding, height + 2 * padding))) {
        height -= step;
    }
    ui_rect box = ui_float(ui, area, UI_TOP_RIGHT, width, height);
    ui_rect head = ui_inset(ui_cut_top(&box, ui_size(ui, 0, 34)), step * 3 / 8, step * 3 / 8);
    draw_stats_button(self, &head);
    ui_text(ui, head, UI_STRONG, "This floor");
    readout_draw_panels(self, box);
    self->shows_figures &= !ui_key(ui, UI_KEY_ESCAPE, "close");
}

void readout_float_card(floor_editor *self, ui_rect area) {
    ui_context *ui = self->ui;
    if (self->shows_figures) {
        float_panels(self, area);
        return;
    }
    headline figures = read_headline(self);
    card_goal goal = target_count(self) ? goal_of_puzzle(self) : goal_of_floor(self, &figures);
    ui_style tone;
    const char *words = state_in_short(self, &figures, &tone);
    int padding = ui_size(ui, 0, 6), dial = ui_size(ui, 0, DIAL_SIDE);
    int width = ui_size(ui, 0, CARD_WIDTH), button = ui_size(ui, 0, CARD_BUTTON_HEIGHT);
    int text = MIN(ui_paragraph_height(ui, width - 2 * padding, UI_SMALL_STRONG, words),
                   MOST_CARD_LINES * ui_line_height(ui, UI_SMALL_STRONG));
    int buttons = editor_bottleneck_count(self) ? padding + button : 0;
    ui_rect box = ui_float(ui, area, UI_TOP_RIGHT, width, dial + text + buttons + 3 * padding);
    box = ui_inset(box, padding, padding);

    ui_rect top = ui_cut_top(&box, dial), corner = top;
    corner = ui_cut_top(&corner, ui_size(ui, 0, 22));
    draw_stats_button(self, &corner);
    draw_goal(ui, top, corner.x + corner.width, goal, item_icon(self->data, goal.item));
    ui_cut_top(&box, padding);
    if (buttons) {
        ui_rect row = ui_cut_bottom(&box, button);
        advice_draw_buttons(self, &row, true);
    }
    ui_paragraph(ui, &box, UI_SMALL_STRONG | tone, words);
}

void readout_draw_strip(floor_editor *self, ui_rect row) {
    ui_context *ui = self->ui;
    headline figures = read_headline(self);
    const char *rate = ui_format(ui, "%s / min", rate_figure(self, &figures, figures.rate));
    if (editor_product(self) != NO_ID) {
        int side = ui_size(ui, 0, 24);
        ui_icon_in(ui, ui_centered(ui_cut_left(&row, side + ui_size(ui, 0, 4)), side, side),
                   item_icon(self->data, editor_product(self)));
    }
    self->shows_figures |= ui_button(ui, ui_take_left(ui, &row, ui_size(ui, 0, 72)), BUTTON(rate));
    if (editor_bottleneck_count(self)) {
        advice_draw_buttons(self, &row, false);
    }
    ui_style style;
    const char *words = state_in_short(self, &figures, &style);
    style |= UI_SMALL_STRONG;
    row = ui_centered(row, row.width, ui_paragraph_height(ui, row.width, style, words));
    ui_paragraph(ui, &row, style, words);
}

// Whole or not at all.
static void draw_figure(ui_context *ui, ui_rect *row, const char *label, const char *value) {
    if (ui_text_width(ui, UI_STRONG, ui_format(ui, " %s %s", label, value)) > row->width) {
        return;
    }
    ui_span(ui, row, UI_MUTED, " %s", label);
    ui_span(ui, row, UI_STRONG, "%s", value);
}

void readout_draw_rows(floor_editor *self, ui_rect *area) {
    ui_context *ui = self->ui;
    headline figures = read_headline(self);
    ui_rect row = ui_inset(ui_cut_top(area, 1), 1, 0);
    for (int i = 0; i < target_count(self); i++) {
        item_count target = self->site.puzzle->targets[i];
        ui_item_icon(ui, &row, item_icon(self->data, target.item));
        ui_span(ui, &row, UI_STRONG | (misses_target(self, i) ? UI_WARNING : UI_GOOD), "%s/%d",
                rate_text(ui, self->site.target_rates[i]), target.count);
    }
    if (!target_count(self)) {
        ui_span(ui, &row, UI_STRONG | efficiency_tone(self, &figures), "%s / min",
                rate_figure(self, &figures, figures.rate));
    }
    if (is_held_up(&figures)) {
        draw_figure(ui, &row, "Could be", rate_text(ui, figures.possible));
    }
    if (self->site.target > 0) {
        draw_figure(ui, &row, "Next unlock at", count_text(ui, (int64_t)self->site.target));
    }
    draw_figure(ui, &row, "Efficiency", ui_format(ui, "%d%%", percent_of(figures.efficiency)));
    draw_figure(ui, &row, "Power", power_figure(self, figures.power));
    draw_figure(ui, &row, "Tiles", count_text(ui, figures.footprint));
    draw_figure(ui, &row, "Use", ui_format(ui, "%d%%", percent_of(figures.use)));

    row = ui_inset(ui_cut_top(area, 1), 1, 0);
    const char *wrong = worst_problem(self, &figures);
    if (editor_bottleneck_count(self)) {
        advice_draw_buttons(self, &row, false);
    }
    if (wrong) {
        ui_span(ui, &row, UI_STRONG | UI_WARNING, "! %s", wrong);
    } else if (editor_bottleneck_count(self)) {
        // The gain and the price matter more than the end of the title.
        const char *offer = advice_offer(self, self->advice.chosen) ?: "";
        const char *title = editor_bottleneck(self, self->advice.chosen)->title;
        const char *whole = ui_format(ui, "Bottleneck: %s", title);
        int room = row.width - ui_text_width(ui, UI_MUTED, offer) - 1;
        title = ui_text_width(ui, UI_STRONG, whole) <= room ? whole : title;
        ui_text(ui, ui_cut_left(&row, MIN(room, ui_text_width(ui, UI_STRONG, title))),
                UI_STRONG | UI_BAD, "%s", title);
        ui_span(ui, &row, UI_MUTED, " %s", offer);
    } else {
        ui_span(ui, &row, all_clear_tone(self, &figures), "%s", all_clear(self, &figures));
    }
}
