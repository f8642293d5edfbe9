// Passing notices, which float over a finished frame: celebrations and toasts.
#include "base/hash.h"
#include "base/text.h"
#include "widgets/celebration.h"
#include "widgets/context.h"
#include "widgets/panels.h"
#include "widgets/ui.h"

#include <math.h>

// Where to put something that floats over a finished frame, so that it hides the least.

// What it costs to hide any of one. Not by area, or a notice would shift as figures changed.
enum { PICTURE_COST = 1, TEXT_COST = 2, DIALOG_TEXT_COST = 100, CONTROL_COST = 1000 };

enum { AVOIDED_COST = 20 * CONTROL_COST };

static int cost_of(const draw_command *command, bool in_dialog) {
    if (command->kind == DRAW_TEXT) {
        return command->fade > 0 ? 0 : in_dialog ? DIALOG_TEXT_COST : TEXT_COST;
    }
    if (command->kind != DRAW_SURFACE) {
        return command->kind == DRAW_SPARKS ? 0 : PICTURE_COST;
    }
    switch (command->surface.kind) {
    case SURFACE_PRIMARY_BUTTON:
    case SURFACE_BUTTON:
    case SURFACE_DISABLED_BUTTON:
    case SURFACE_TAB:
    case SURFACE_OPTION:
    case SURFACE_SLOT:
    case SURFACE_FIELD:
    case SURFACE_SWITCH:
    case SURFACE_CLEARING:
        return CONTROL_COST;
    case SURFACE_DIALOG:
        return PICTURE_COST;
    default:
        return 0;
    }
}

// What lies under a dialog's shade is out of use, and costs nothing.
// `avoided` may be empty. To touch it is worse than to hide a row of controls.
static int cost_of_place(const ui_context *ui, ui_rect box, ui_rect avoided) {
    ui_rect with_margin = ui_inset(box, 0, -ui_size(ui, 0, 5));
    bool in_dialog = false;
    int cost = 0;
    for (int i = 0; i < LENGTH(ui->commands); i++) {
        const draw_command *command = &ui->commands[i];
        if (command->kind == DRAW_SURFACE && command->surface.kind == SURFACE_SHADE) {
            in_dialog = true;
            cost = 0;
        } else if (ui_intersect(command->box, with_margin)) {
            cost += cost_of(command, in_dialog);
        }
    }
    return cost + (ui_intersect(box, avoided) ? AVOIDED_COST : 0);
}

int ui_cost_of_covering(const ui_context *ui, ui_rect box) {
    return cost_of_place(ui, box, (ui_rect){0});
}

// Whether a notice may stay where it first went: it is on screen, and hides no control or dialog.
static bool place_is_clear(const ui_context *ui, ui_rect box, ui_rect avoided) {
    return !ui_is_empty(box) && ui_encloses(ui_screen(ui), box) &&
           cost_of_place(ui, box, avoided) < DIALOG_TEXT_COST;
}

// The best place in the window for a box of this size, between the top bar and the next step. Of
// equals, it gives the highest in the box's own column, and then at the right, middle or left.
static ui_rect clearest_place(const ui_context *ui, ui_rect box, ui_rect avoided) {
    ui_rect screen = ui_screen(ui);
    int margin = ui_size(ui, 0, 16);
    int lefts[] = {box.x, screen.width - box.width - margin, (screen.width - box.width) / 2,
                   margin};
    int last = screen.height - ui_size(ui, 0, ui->top_layer > 0 ? 24 : 62) - box.height;
    int least = INT32_MAX;
    for (int i = 0; i < COUNT_OF(lefts); i++) {
        // A dialog puts the tabs out of use, but the cash at their right still matters.
        bool over_tabs = ui->top_layer > 0 && lefts[i] + box.width <= screen.width * 3 / 4;
        ui_rect tried = {CLAMP_TO(lefts[i], 0, screen.width - box.width),
                         ui_size(ui, 0, over_tabs ? 6 : 54), box.width, box.height};
        for (; tried.y <= last && least > 0; tried.y += MAX(ui_size(ui, 0, 6), 1)) {
            int cost = cost_of_place(ui, tried, avoided);
            if (cost < least) {
                least = cost;
                box = tried;
            }
        }
    }
    return box;
}

// In the window's frame, where a notice hides nothing at all.

enum { LANE_PADDING = 14, LANE_LINE = 14, LANE_HEIGHT = 36 };

void ui_lend_to_notices(ui_context *ui, ui_rect *row, int kept) {
    if (ui->display->cells || ui_is_compact(ui)) {
        return;
    }
    ui->lent_row = *row;
    ui_cut_left(&ui->lent_row, kept + ui->sizes.space);
    if (ui->borrowed_width) {
        ui_cut_right(row, ui->borrowed_width + ui->sizes.space);
    }
}

void ui_yield_to_notices(ui_context *ui, ui_rect row) {
    if (ui->display->cells || ui_is_compact(ui)) {
        ui->lent_row = row;
    }
}

// A bar's own face, a sky or a shade lies behind all of it, and is in nobody's way.
static bool obstructs(const draw_command *command, ui_rect bar) {
    return command->kind != DRAW_SPARKS && ui_intersect(command->box, bar) &&
           !ui_encloses(command->box, bar);
}

// The widest stretch of the bar, among those that begin where something ends.
static ui_rect widest_gap(const ui_context *ui, ui_rect bar) {
    ui_rect widest = {0};
    for (int i = -1; i < LENGTH(ui->commands); i++) {
        if (i >= 0 && !obstructs(&ui->commands[i], bar)) {
            continue;
        }
        ui_rect gap = bar;
        ui_cut_left(&gap, i < 0 ? 0 : ui->commands[i].box.x + ui->commands[i].box.width - bar.x);
        for (int j = 0; j < LENGTH(ui->commands); j++) {
            if (obstructs(&ui->commands[j], bar) && ui_intersect(ui->commands[j].box, gap)) {
                gap.width = MAX(ui->commands[j].box.x - gap.x, 0);
            }
        }
        widest = gap.width > widest.width ? gap : widest;
    }
    return ui_inset(widest, ui->sizes.gap, 0);
}

// In large letters if one line holds it, or else in small ones.
static ui_style lane_font(const ui_context *ui, int width, const char *text) {
    return ui_text_width(ui, UI_STRONG, text) <= width ? UI_STRONG : UI_SMALL_STRONG;
}

// Off the right of the lane, or empty if the text doesn't fit.
static ui_rect fit_in_lane(ui_context *ui, ui_rect lane, const char *text) {
    int padding = ui_size(ui, 0, LANE_PADDING);
    int room = lane.width - 2 * padding;
    if (room < ui_size(ui, 0, 100)) {
        return (ui_rect){0};
    }
    ui_style font = lane_font(ui, room, text);
    int lines = ui_paragraph_height(ui, room, font, text) / ui_line_height(ui, font);
    if (lines * ui_size(ui, 0, LANE_LINE) > lane.height) {
        return (ui_rect){0};
    }
    lane = ui_centered(lane, lane.width, ui_size(ui, 0, LANE_HEIGHT));
    return ui_cut_right(&lane, MIN(ui_text_width(ui, font, text), room) + 2 * padding);
}

// Empty if the frame has no room for the text.
static ui_rect place_in_frame(ui_context *ui, const char *text) {
    if (ui->display->cells || ui_is_compact(ui)) {
        return (ui_rect){0};
    }
    ui_rect box = fit_in_lane(ui, ui->lent_row, text);
    box = ui_is_empty(box) ? fit_in_lane(ui, widest_gap(ui, ui->top_bar), text) : box;
    return ui_is_empty(box) ? fit_in_lane(ui, widest_gap(ui, ui->key_bar), text) : box;
}

static void draw_in_frame(ui_context *ui, ui_rect box, ui_style tone, const char *text) {
    ui->borrowed_width = ui_encloses(ui->lent_row, box) ? box.width : 0;
    ui_draw_surface(ui, box, tone, (surface_look){SURFACE_TOAST});
    box = ui_inset(box, ui_size(ui, 0, LANE_PADDING), 0);
    ui_style font = lane_font(ui, box.width, text);
    const char **lines = ui_wrap(ui, box.width, font, text);
    int count = 0;
    while (lines[count]) {
        count++;
    }
    box = count > 1 ? ui_centered(box, box.width, count * ui_size(ui, 0, LANE_LINE)) : box;
    for (int i = 0; i < count; i++) {
        ui_draw_text(ui, ui_cut_top(&box, box.height / (count - i)), font | UI_ON_ACCENT, lines[i]);
    }
}

// Celebrations.

enum { CLIMB_MS = 450, BURST_MS = 1400, SLIDE_MS = 260, SPARKS = 54, NOT_BEGUN = -1 };

static const struct {
    int milliseconds, rockets;
} shows[] = {{3500, 4}, {5000, 9}, {6500, 18}};

void ui_celebrate(ui_context *ui, celebration_size size, const char *title, const char *detail) {
    celebration_queue *queue = &ui->celebrations;
    if (queue->count == CELEBRATION_QUEUE) {
        return;
    }
    queue->began_at = queue->count ? queue->began_at : ui->now;
    celebration *next = &queue->waiting[queue->count++];
    next->size = size;
    text_printable(next->title, sizeof next->title, title);
    text_printable(next->detail, sizeof next->detail, detail ? detail : "");
}

void ui_hold_notices(ui_context *ui) {
    ui->celebrations.held = true;
}

void ui_keep_clear(ui_context *ui, ui_rect box) {
    ui_draw_surface(ui, box, 0, (surface_look){SURFACE_CLEARING});
}

void ui_drop_notices(ui_context *ui) {
    ui->celebrations = (celebration_queue){0};
    *ui->toast.waiting = '\0';
    ui->toast.until = ui->toast.tone == UI_BAD ? ui->toast.until : 0;
}

static void end_first(ui_context *ui) {
    celebration_queue *queue = &ui->celebrations;
    memmove(queue->waiting, queue->waiting + 1, (size_t)--queue->count * sizeof(celebration));
    queue->began_at = ui->now;
    queue->place = (ui_rect){0};
}

bool ui_dismiss_banner(ui_context *ui, ui_event event) {
    bool dismissed =
        ui->celebrations.takes_enter && event.kind == UI_EVENT_KEY && event.key == UI_KEY_ENTER;
    if (dismissed) {
        end_first(ui);
    }
    return dismissed;
}

static double chance(int rocket, int index) {
    return (double)(random_at(0, 1, (uint64_t)rocket, index) % 1000) / 1000;
}

typedef struct {
    int number;
    double x, y;
    double across, down; // how far its sparks fly
} rocket;

// Air slows a spark, and gravity bends it.
static void fly(const rocket *shell, int spark, double age, float *x, float *y) {
    double angle = 2 * M_PI * (spark + chance(shell->number, spark)) / SPARKS;
    double speed = (spark % 3 ? 0.85 : 0.45) + 0.15 * chance(shell->number, SPARKS + spark);
    double out = speed * (1 - pow(1 - MAX(age, 0), 3));
    *x = (float)(shell->x + shell->across * out * cos(angle));
    *y = (float)(shell->y + shell->down * (out * sin(angle) + 0.35 * age * age));
}

static placed_spark spark_of(const rocket *shell, int spark, int milliseconds) {
    static const uint32_t colors[] = {0xFFC94D, 0xFF7A90, 0x6FE0C0, 0x7FB8FF, 0xD9A0FF, 0xFF9A4D};
    placed_spark placed = {.color =
                               colors[(shell->number + (spark % 3 ? 0 : 2)) % COUNT_OF(colors)]};
    if (milliseconds < CLIMB_MS) {
        double left = 1 - (double)milliseconds / CLIMB_MS;
        placed.x = placed.tail_x = (float)shell->x;
        placed.y = (float)(shell->y + 1.2 * shell->down * left * left);
        placed.tail_y = placed.y + (float)(0.25 * shell->down * left);
        return placed;
    }
    double age = (double)(milliseconds - CLIMB_MS) / BURST_MS;
    fly(shell, spark, age, &placed.x, &placed.y);
    fly(shell, spark, age - 0.1, &placed.tail_x, &placed.tail_y);
    placed.fade = (float)(age * age);
    return placed;
}

static void draw_rocket(ui_context *ui, int number, int milliseconds) {
    ui_rect screen = ui_screen(ui);
    double size = 0.7 + 0.5 * chance(number, -1);
    // Steps of the golden ratio spread them evenly, however many there are.
    rocket shell = {number, screen.width * (0.1 + 0.8 * fmod(0.2 + 0.618 * number, 1)),
                    screen.height * (0.24 + 0.32 * chance(number, -2)), size * ui_size(ui, 15, 140),
                    size * ui_size(ui, 7, 140)};
    ui_rect clear = ui_inset((ui_rect){ui->pointer.x, ui->pointer.y, 1, 1}, -ui_size(ui, 5, 48),
                             -ui_size(ui, 2, 48));
    placed_spark *sparks = ARENA_ARRAY(&ui->memory, placed_spark, SPARKS);
    int count = 0;
    for (int i = 0; i < (milliseconds < CLIMB_MS ? 1 : SPARKS); i++) {
        sparks[count] = spark_of(&shell, i, milliseconds);
        count += !ui_contains(clear, (ui_point){(int)sparks[count].x, (int)sparks[count].y});
    }
    ui_rect box = {(int)(shell.x - 1.1 * shell.across), (int)(shell.y - 1.1 * shell.down),
                   (int)(2.2 * shell.across) + 1, (int)(2.6 * shell.down) + 1};
    ui_draw(ui, (draw_command){DRAW_SPARKS, ui_overlap(box, screen), .sparks = {sparks, count}});
}

static const char *banner_words(ui_context *ui, const celebration *shown) {
    return ui_format(ui, "★ %s ★%s%s", shown->title, *shown->detail ? "  " : "", shown->detail);
}

// The top row has nothing to click.
static ui_rect draw_banner_row(ui_context *ui, const celebration *shown) {
    ui_rect row = {0, 0, ui_screen(ui).width, 1};
    const char *text = banner_words(ui, shown);
    if (ui_text_width(ui, UI_STRONG, text) > row.width) {
        text = ui_format(ui, "★ %s ★", shown->title);
    }
    ui_draw_surface(ui, row, UI_ACCENT, (surface_look){SURFACE_CELEBRATION});
    ui_draw_text(ui, row, UI_STRONG | UI_ON_ACCENT | UI_CENTER, text);
    return row;
}

// It stays where it first went until the pointer, a control or a dialog comes under it.
static ui_rect place_banner(ui_context *ui, int width, int height) {
    ui_rect *place = &ui->celebrations.place;
    int berth = ui_size(ui, 0, 48);
    ui_rect pointer = ui_inset((ui_rect){ui->pointer.x, ui->pointer.y, 1, 1}, -berth, -berth);
    if (place->width != width || !place_is_clear(ui, *place, pointer)) {
        *place = clearest_place(ui, ui_centered(ui_screen(ui), width, height), pointer);
    }
    return *place;
}

// `away` runs from 0, in its place, to 1 as it comes and goes.
static ui_rect draw_banner_card(ui_context *ui, const celebration *shown, double away) {
    int margin = ui_size(ui, 0, 76); // for a star at each end
    int width =
        MAX(ui_text_width(ui, UI_TITLE, shown->title), ui_text_width(ui, UI_STRONG, shown->detail));
    width = CLAMP_TO(width, ui_size(ui, 0, 260), ui_size(ui, 0, 760)) + 2 * margin;
    width = MIN(width, ui_screen(ui).width);
    int height = ui_size(ui, 0, *shown->detail ? 88 : 66);
    ui_rect place = place_banner(ui, width, height);
    ui_rect box = ui_centered(place, width, (int)(height * (1 - away * away)));
    ui_draw_surface(ui, box, UI_ACCENT, (surface_look){SURFACE_CELEBRATION});
    if (away < 0.45) {
        ui_rect inside = ui_inset(place, margin, ui_size(ui, 0, 14));
        bool fits = ui_text_width(ui, UI_TITLE, shown->title) <= inside.width;
        ui_draw_text(ui, ui_cut_top(&inside, ui_line_height(ui, UI_TITLE)),
                     (fits ? UI_TITLE : UI_STRONG) | UI_ON_ACCENT | UI_CENTER, shown->title);
        ui_line(ui, &inside, UI_STRONG | UI_ON_ACCENT | UI_CENTER, "%s", shown->detail);
    }
    return place;
}

void ui_draw_rockets(ui_context *ui) {
    const celebration_queue *queue = &ui->celebrations;
    if (!queue->count || queue->held || queue->began_at == NOT_BEGUN ||
        ui_preferences(ui)->reduced_motion) {
        return;
    }
    int rockets = shows[queue->waiting->size].rockets;
    int last_launch = shows[queue->waiting->size].milliseconds - CLIMB_MS - BURST_MS;
    for (int i = 0; i < rockets; i++) {
        int64_t since = ui->now - queue->began_at - i * last_launch / rockets;
        if (since >= 0 && since < CLIMB_MS + BURST_MS) {
            draw_rocket(ui, i, (int)since);
        }
        ui_animate(ui);
    }
}

// Gives the celebration that is on, or NULL.
static const celebration *draw_fireworks(ui_context *ui) {
    celebration_queue *queue = &ui->celebrations;
    if (queue->held || queue->began_at == NOT_BEGUN) {
        queue->began_at = queue->held ? NOT_BEGUN : ui->now;
        queue->held = false;
    }
    if (queue->began_at == NOT_BEGUN) {
        return NULL;
    }
    if (queue->count && ui->now - queue->began_at >= shows[queue->waiting->size].milliseconds) {
        end_first(ui);
    }
    if (!queue->count) {
        return NULL;
    }
    const celebration *shown = queue->waiting;
    ui_wake_in(ui, queue->began_at + shows[shown->size].milliseconds - ui->now);
    if (!ui->top_layer) {
        ui_draw_rockets(ui);
    }
    return shown;
}

// A phone has no clear place, so it goes on the top bar, short of the menu's button.
static ui_rect draw_banner_on_bar(ui_context *ui, const celebration *shown) {
    int edge = ui_size(ui, 0, 2);
    ui_rect box = {edge, edge, ui_screen(ui).width - ui->sizes.control - edge,
                   ui->sizes.control + edge};
    ui_draw_surface(ui, box, UI_ACCENT, (surface_look){SURFACE_TOAST});
    ui_rect words = ui_inset(box, 2 * edge, edge);
    ui_rect detail = ui_cut_bottom(&words, *shown->detail ? words.height / 2 : 0);
    ui_text(ui, words, UI_STRONG | UI_ON_ACCENT | UI_CENTER, "★ %s ★", shown->title);
    ui_text(ui, detail, UI_SMALL_STRONG | UI_ON_ACCENT | UI_CENTER, "%s", shown->detail);
    return box;
}

// Gives its box.
static ui_rect draw_floating_banner(ui_context *ui, const celebration *shown) {
    if (ui_is_compact(ui)) {
        return draw_banner_on_bar(ui, shown);
    }
    int age = (int)(ui->now - ui->celebrations.began_at);
    int left = shows[shown->size].milliseconds - age;
    double away = ui_preferences(ui)->reduced_motion
                      ? 0
                      : 1 - (double)MIN(MIN(age, left), SLIDE_MS) / SLIDE_MS;
    return ui->display->cells ? draw_banner_row(ui, shown) : draw_banner_card(ui, shown, away);
}

// Toasts.

enum { TOAST_MS = 3000, TOAST_MS_PER_BYTE = 30 };

static void start_clock(ui_context *ui) {
    ui->toast.until = ui->now + TOAST_MS + TOAST_MS_PER_BYTE * (int64_t)strlen(ui->toast.text);
}

void ui_toast(ui_context *ui, ui_style tone, const char *format, ...) {
    FORMATTED_TEXT(text, ui, format);
    text_printable(ui->toast.text, sizeof ui->toast.text, text);
    ui->toast.tone = tone;
    ui->toast.wanted = ui->toast.place = (ui_rect){0};
    start_clock(ui);
}

void ui_toast_later(ui_context *ui, const char *text) {
    text_copy(ui->toast.waiting, sizeof ui->toast.waiting, text);
}

static bool has_refusing_button(const ui_context *ui, ui_rect box) {
    for (int i = 0; i < LENGTH(ui->commands); i++) {
        const draw_command *command = &ui->commands[i];
        if (command->kind == DRAW_SURFACE && command->surface.kind == SURFACE_DISABLED_BUTTON &&
            ui_encloses(command->box, box)) {
            return true;
        }
    }
    return false;
}

static ui_point padding_of(const ui_context *ui) {
    return (ui_point){ui_size_or(ui, 2, 20, 10), ui_size_or(ui, 0, 11, 4)};
}

static ui_style font_of(const ui_context *ui) {
    return ui_is_compact(ui) ? UI_SMALL_STRONG : UI_STRONG;
}

static int height_at(ui_context *ui, int width) {
    ui_point padding = padding_of(ui);
    return ui_paragraph_height(ui, width - 2 * padding.x, font_of(ui), ui->toast.text) +
           2 * padding.y;
}

// A phone has no clear place, so it goes on the top bar, where a short one spares the cash, or
// sideways the tabs. A long one would hide those and spill onto the page, so it takes the lent row.
static ui_rect place_on_bar(ui_context *ui) {
    int edge = ui_size(ui, 0, 2);
    int height = ui->sizes.control + edge;
    int whole = ui_screen(ui).width - ui->sizes.control - edge;
    int spared = ui_is_narrow(ui) ? whole - ui_size(ui, 0, 180) : ui_size(ui, 0, 276);
    int width = height_at(ui, spared) <= height ? spared : whole;
    if (width == whole && !ui_is_empty(ui->lent_row) && !ui->top_layer) {
        ui_rect row = ui->lent_row;
        row.height = MAX(row.height, height_at(ui, row.width));
        row.y = MIN(row.y, ui_screen(ui).height - row.height);
        return row;
    }
    return (ui_rect){ui_is_narrow(ui) ? edge : edge + whole - width, edge, width,
                     MAX(height, height_at(ui, width))};
}

static ui_rect floating_size(ui_context *ui) {
    int width = MIN(ui_text_width(ui, UI_STRONG, ui->toast.text), ui_size(ui, 0, 360)) +
                2 * padding_of(ui).x;
    width = MIN(width, ui_screen(ui).width - 2 * ui_size(ui, 0, 16));
    return ui_centered(ui_screen(ui), width, height_at(ui, width));
}

// A refusal goes on its own button, if that is still there and wide enough.
static bool belongs_on_button(ui_context *ui) {
    return floating_size(ui).width <= ui->toast.wanted.width &&
           has_refusing_button(ui, ui->toast.wanted);
}

// It stays where it first went until a control or a dialog turns up under it.
static ui_rect place_in_window(ui_context *ui, ui_rect banner) {
    ui_rect box = floating_size(ui);
    ui_rect button = ui->toast.wanted;
    if (belongs_on_button(ui)) {
        return ui_centered(ui_inset(button, 0, -box.height), button.width,
                           MAX(box.height, button.height));
    }
    if (ui_is_compact(ui)) {
        return place_on_bar(ui);
    }
    ui_rect *place = &ui->toast.place;
    if (place->width != box.width || !place_is_clear(ui, *place, banner)) {
        box.x = ui_screen(ui).width - box.width - ui_size(ui, 0, 16);
        *place = clearest_place(ui, box, banner);
    }
    return *place;
}

enum { NEXT_BUTTON_CELLS = 9 };

// The lowest of the best rows: right across, or indented to spare the next step's button.
static ui_rect place_in_cells(ui_context *ui, ui_rect banner) {
    static const int indents[] = {0, NEXT_BUTTON_CELLS};
    ui_rect screen = ui_screen(ui);
    ui_rect *place = &ui->toast.place;
    if (place->x + place->width == screen.width && place_is_clear(ui, *place, banner)) {
        return *place;
    }
    int least = INT32_MAX;
    for (int i = 0; i < COUNT_OF(indents); i++) {
        int width = screen.width - indents[i];
        ui_rect tried = {indents[i], 0, width, height_at(ui, width)};
        for (tried.y = screen.height - tried.height; tried.y >= 0; tried.y--) {
            int cost = cost_of_place(ui, tried, banner);
            if (cost < least) {
                least = cost;
                *place = tried;
            }
        }
    }
    return *place;
}

// Rather than hide any of the page, it takes the frame's foot: the lent row, and then the keys.
static ui_rect place_in_terminal(ui_context *ui, ui_rect banner) {
    ui_rect box = place_in_cells(ui, banner), screen = ui_screen(ui);
    if (ui->top_layer || ui_is_empty(ui->key_bar) || !cost_of_place(ui, box, banner)) {
        return box;
    }
    int top = ui_is_empty(ui->lent_row) ? ui->key_bar.y : ui->lent_row.y;
    ui_rect foot = {0, top, screen.width, height_at(ui, screen.width)};
    if (foot.height == 1 && height_at(ui, screen.width - NEXT_BUTTON_CELLS) == 1) {
        ui_cut_left(&foot, ui_is_empty(ui->lent_row) ? 0 : NEXT_BUTTON_CELLS);
    }
    return ui_encloses(screen, foot) ? foot : box;
}

// News waits for whatever is being read, and then gets its full time. A failure doesn't wait, and
// neither does a button's refusal.
static bool is_due(ui_context *ui, bool held) {
    if (ui->now >= ui->toast.until) {
        return false;
    }
    if (held && ui->toast.tone != UI_BAD && ui_is_empty(ui->toast.wanted)) {
        ui->toast.until = UI_NEVER;
        return false;
    }
    if (ui->toast.until == UI_NEVER) {
        start_clock(ui);
    }
    return true;
}

static void draw_toast(ui_context *ui, ui_rect banner) {
    ui_wake_in(ui, ui->toast.until - ui->now);
    // News that the key bar has room for leaves the goals in view.
    bool is_news = ui->toast.tone != UI_BAD;
    ui_rect box = is_news && !ui->display->cells && !ui_is_compact(ui)
                      ? fit_in_lane(ui, widest_gap(ui, ui->key_bar), ui->toast.text)
                      : (ui_rect){0};
    box = ui_is_empty(box) ? place_in_frame(ui, ui->toast.text) : box;
    if (!ui_is_empty(box) && !belongs_on_button(ui)) {
        draw_in_frame(ui, box, ui->toast.tone, ui->toast.text);
        return;
    }
    box = ui->display->cells ? place_in_terminal(ui, banner) : place_in_window(ui, banner);
    ui_draw_surface(ui, box, ui->toast.tone, (surface_look){SURFACE_NOTICE});
    box = ui_centered(box, box.width, height_at(ui, box.width));
    box = ui_inset(box, padding_of(ui).x, padding_of(ui).y);
    ui_paragraph(ui, &box, font_of(ui) | UI_CENTER, ui->toast.text);
}

// A banner is a card over the page only if the frame has no room. There it takes turns with toasts:
// after a warning, and before news.
void ui_finish_toast(ui_context *ui) {
    bool held = ui->celebrations.held;
    int borrowed = ui->borrowed_width;
    ui->borrowed_width = 0;
    const celebration *shown = draw_fireworks(ui);
    ui_rect lane = shown ? place_in_frame(ui, banner_words(ui, shown)) : (ui_rect){0};
    ui_rect banner = shown && ui_is_empty(lane) ? draw_floating_banner(ui, shown) : (ui_rect){0};
    ui->celebrations.takes_enter = !ui_is_empty(banner) && !ui->display->cells && !ui->top_layer;
    if (*ui->toast.waiting && ui->now >= ui->toast.until && !shown) {
        ui_toast(ui, UI_GOOD, "%s", ui->toast.waiting);
        *ui->toast.waiting = '\0';
    }
    bool in_frame = !ui_is_empty(lane) || (shown && ui_is_compact(ui));
    if (is_due(ui, held || (in_frame && ui->toast.tone != UI_WARNING))) {
        draw_toast(ui, banner);
    } else if (shown && !ui_is_empty(lane)) {
        draw_in_frame(ui, lane, UI_ACCENT, banner_words(ui, shown));
    }
    ui->again |= ui->borrowed_width != borrowed;
}
