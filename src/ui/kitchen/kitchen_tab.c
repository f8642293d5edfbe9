// The kitchen: the jar in the middle of its room, with the shelves and panels around it.
#include "ui/core/guide.h"
#include "ui/core/story.h"
#include "ui/kitchen/internal.h"
#include "widgets/celebration.h"

#include <limits.h>

typedef struct {
    counter_state counter;
    shelf_details details;
    bool opening_read;
    int opening_line;
    bool telling; // the room tells it a piece at a time
    size_t told;  // in bytes
} kitchen_screen;

// As banners, which wait their turn behind the tier's own, where a toast would be replaced.
static void welcome_automation(stage *on, int64_t tier) {
    static const struct {
        const char *name, *title, *detail;
    } arrivals[] = {{"till", "A till", "It sells your jars for you"},
                    {"hands", "Hired hands", "They click for you, even while you are away"},
                    {"buyers", "Buyers", "They buy the upgrades. Auto switches each"},
                    {"dispatcher", "A dispatcher", "Fleets leave routes that stop paying"}};
    const kitchen_info *info = ASK(on->client, query_kitchen_info);
    for (int i = 0; i < COUNT_OF(arrivals); i++) {
        if (ENTRY(info->automation, arrivals[i].name)->tier == tier) {
            ui_celebrate(on->ui, CELEBRATE_RECORD, arrivals[i].title, arrivals[i].detail);
        }
    }
}

static void notice(void *state, stage *on, const json_t *event) {
    (void)state;
    const kitchen_new_tier *bought = EVENT_AS(on->client, kitchen_new_tier, event);
    if (bought) {
        welcome_automation(on, bought->tier);
    }
}

static void draw_name(const kitchen_view *view, ui_rect row) {
    ui_context *ui = view->ui;
    const tier_label *jar = &view->info->jar;
    ui_button_spec story = {"Story", ACTION_KITCHEN_STORY, "story",
                            .selected = *story_port(view->on)};
    int button = ui_button_width(ui, story);
    bool has_room = ui_text_width(ui, UI_STRONG, jar->name) + button < row.width;
    if (has_room ? ui_button(ui, ui_cut_right(&row, button), story)
                 : ui_key(ui, story.key, story.hint)) {
        story_open(view->on);
    }
    ui_text(ui, row, UI_STRONG | UI_CENTER, "%s", jar->name);
}

// The first chapter opens the game. It lies beside the jar, in nobody's way, until the first sale
// or until the jars would pay for an upgrade.
static bool is_opening(kitchen_screen *self, const kitchen_view *view) {
    const kitchen_info *info = view->info;
    bool has_sold =
        stage_cash(view->on) || ROW(ASK(view->on->client, query_user_info)->goals, 0)->met;
    self->opening_read |=
        has_sold || info->jar.tier > 1 || view->on->visit > 1 ||
        info->jars >= ROW(info->upgrade_prices, 0)->price / MAX(info->price_each, 1);
    return !self->opening_read;
}

static void draw_opening(kitchen_screen *self, const kitchen_view *view, ui_rect box) {
    const chapter_row *first = ROW(ASK(view->on->client, query_kitchen_story)->chapters, 0);
    ui_scrolling_text(view->ui, ui_panel(view->ui, box, first->chapter), UI_BODY, first->story,
                      &self->opening_line);
}

// Whole paragraphs, and enough of them to be worth a card.
static size_t piece_length(const char *story) {
    enum { LEAST_PIECE = 80 };
    size_t length = strlen(story);
    const char *end = length > LEAST_PIECE ? strchr(story + LEAST_PIECE, '\n') : NULL;
    return end ? (size_t)(end - story) : length;
}

// Off the top. It is small enough to stay past the first sale, until the player has read it.
static void draw_opening_piece(kitchen_screen *self, const kitchen_view *view, ui_rect *column) {
    ui_context *ui = view->ui;
    const chapter_row *first = ROW(ASK(view->on->client, query_kitchen_story)->chapters, 0);
    const char *rest = first->story + MIN(self->told, strlen(first->story));
    if (!*rest) {
        return;
    }
    size_t length = piece_length(rest);
    const char *piece = ui_format(ui, "%.*s", (int)length, rest);
    length += strspn(rest + length, "\n");
    int width = ui_size(ui, 0, 330), control = ui_sizes(ui)->control;
    int text = ui_paragraph_height(ui, width - ui_size(ui, 0, 32), UI_BODY, piece);
    ui_rect box = ui_take_top(ui, column, ui_panel_height(ui, text + control + ui_sizes(ui)->gap));
    box.width = width;
    ui_rect area = ui_panel(ui, box, first->chapter);
    ui_rect row = ui_cut_bottom(&area, control);
    ui_paragraph(ui, &area, UI_BODY, piece);
    if (button_on_right(ui, &row,
                        BUTTON(rest[length] ? "Read on" : "Close", UI_KEY_RIGHT, "read on"))) {
        self->told += length;
        ui_cue(ui, CUE_PAGE);
    }
}

// The room shows what the player has bought, and whoever the story has brought.
static room_places furnish(const kitchen_screen *self, const kitchen_view *view, ui_rect box,
                           int foot) {
    const kitchen_info *info = view->info;
    bool everyone = text_equal(info->visitors, "everyone");
    room_company company = {.pell = !text_equal(info->visitors, "nobody"),
                            .grout = everyone || text_equal(info->visitors, "pell_and_grout"),
                            .marge = everyone,
                            .till = view->till,
                            .hands = view->hands,
                            .buyers = view->buyers};
    room_work work = {.batch_rate = (int)MIN(info->batch_rate, INT_MAX),
                      .batch_level = (int)ENTRY(info->upgrades, "batch_size")->level,
                      .ships = (int)ASK(view->on->client, query_career_info)->figures.ships,
                      .boosted = info->boost.seconds_left > 0,
                      .hurried = counter_is_hurried(&self->counter, ui_now(view->ui))};
    EACH_ROW(entry, info->upgrades) {
        work.buying |= entry->buyer;
    }
    return ui_room(view->ui, box, foot, company, work, story_jar(&info->jar));
}

// In the window: the room fills the screen, and the panels float at its edges.
static bool draw_room(kitchen_screen *self, const kitchen_view *view, ui_rect body) {
    ui_context *ui = view->ui;
    const kitchen_info *info = view->info;
    int gap = ui_sizes(ui)->gap;
    ui_rect whole = {0, body.y - gap, ui_screen(ui).width, body.height + gap};
    ui_cut_bottom(&body, ui_size(ui, 0, 6));
    ui_rect cards = ui_cut_bottom(&body, ui_size(ui, 0, 100));
    jar_look jar = story_jar(&info->jar);
    room_places places = furnish(self, view, whole, cards.y);
    bool clicked = ui_standing_jar(ui, places.sky, places.jar, jar, &self->counter.motion);

    if (view->till) {
        counter_draw_till(view, places.till);
    } else {
        ui_rect stock = ui_card(ui, places.counter, NULL);
        counter_draw_stock(view, &stock);
    }
    int plaque = ui_text_width(ui, UI_STRONG, info->jar.name) + ui_size(ui, 0, 136);
    ui_rect name = ui_centered(ui_inset(places.plaque, -plaque, 0), plaque, places.plaque.height);
    ui_tight_panel(ui, name, NULL);
    draw_name(view, ui_inset(name, ui_size(ui, 0, 3), ui_size(ui, 0, 3)));

    ui_rect right = ui_cut_right(&body, ui_size(ui, 0, 232));
    if (info->has_next_tier) {
        next_recipe_draw(view, ui_cut_top(&right, next_recipe_height(view)));
    }
    ui_rect left = ui_cut_left(&body, ui_size(ui, 0, info->shelf_rules.automatic ? 396 : 280));
    ui_cut_bottom(&left, ui_size(ui, 0, 8));
    bool opening = is_opening(self, view);
    self->telling = opening || (self->telling && info->jar.tier == 1 && view->on->visit <= 1);
    if (self->telling) {
        draw_opening_piece(self, view, &left);
    }
    if (!opening) {
        shelves_draw(&self->details, view, &left);
    }
    if (info->jar.tier == 1) {
        right.height = places.counter.y + places.counter.height - right.y;
        guide_draw_panel(view->on, ui_cut_bottom(&right, ui_size(ui, 0, 186)));
    } else if (!info->shelf_rules.automatic) {
        guide_draw_panel(view->on, ui_cut_top(&left, ui_size(ui, 0, 150)));
    }

    counter_draw_clicks(&self->counter, view, ui_take_left(ui, &cards, ui_size(ui, 0, 176)));
    ui_rect boost = ui_take_right(ui, &cards, ui_size(ui, 0, 156));
    upgrades_draw(view, cards, ui_grid_column);
    counter_draw_boost(view, boost);
    return clicked;
}

// Gives whether the jar was tapped.
static bool draw_close_up(kitchen_screen *self, const kitchen_view *view, ui_rect whole,
                          ui_rect box) {
    ui_context *ui = view->ui;
    const kitchen_info *info = view->info;
    jar_look jar = story_jar(&info->jar);
    room_places places = furnish(self, view, whole, box.y + box.height);
    bool clicked = ui_standing_jar(ui, box, places.jar, jar, &self->counter.motion);
    if (view->till) {
        counter_draw_till(view, places.till);
    } else {
        ui_rect counter =
            ui_cut_right(&(ui_rect){box.x, box.y, box.width, box.height}, box.width * 45 / 100);
        ui_rect stock = ui_card(ui, ui_cut_bottom(&counter, ui_size(ui, 0, 118)), NULL);
        counter_draw_stock(view, &stock);
    }
    ui_rect top = ui_cut_top(&box, ui_sizes(ui)->control);
    if (places.visitor.y < top.y + top.height) {
        top.width = MIN(top.width, places.visitor.x - top.x);
    }
    ui_button_spec story = {"Story", ACTION_KITCHEN_STORY, .selected = *story_port(view->on)};
    if (button_at_end(ui, &top, story)) {
        story_open(view->on);
    }
    counter_draw_clicks(&self->counter, view, ui_cut_bottom(&box, ui_line_height(ui, UI_STRONG)));
    return clicked;
}

static void draw_compact_controls(const kitchen_view *view, ui_rect area) {
    ui_context *ui = view->ui;
    ui_rect strip = ui_take_top(ui, &area, ui_size(ui, 0, 50));
    counter_draw_boost(view, ui_take_right(ui, &strip, ui_size(ui, 0, 76)));
    next_recipe_draw_strip(view, strip);
    upgrades_draw(view, area, ui_grid_column);
}

// In the compact layout: the shelves are on top if some then fit, and otherwise below. The jar's
// place goes by the screen alone, so it stays under the thumb when the opening goes.
static bool draw_compact(kitchen_screen *self, const kitchen_view *view, ui_rect body) {
    enum { LEAST_ROOM = 200, CONTROLS = 216 };
    ui_context *ui = view->ui;
    int gap = ui_sizes(ui)->gap;
    bool narrow = ui_is_narrow(ui), opening = is_opening(self, view);
    ui_name_view(ui, opening ? "opening" : "");
    int room = ui_size(ui, 0, LEAST_ROOM), tools = ui_size(ui, 0, CONTROLS);
    int least = (narrow ? room : 0) + tools + gap;
    int in_view = ui_screen(ui).height - ui_size(ui, 0, narrow ? 162 : 108);
    int shelves = shelves_compact_height(view, narrow ? in_view - least - gap : 0);
    bool on_top = least + shelves + gap <= in_view;
    bool story_on_top = opening && on_top && narrow;
    ui_rect whole = ui_inset(body, -gap, -gap);
    ui_rect cabinet = body;
    if (on_top) {
        ui_keep_in_view(ui);
        cabinet = ui_take_top(ui, &body, story_on_top ? body.height - least - gap : shelves);
    } else {
        int height = MAX(least, in_view - 4 * gap);
        ui_need_height(ui, body, height + gap + shelves);
        body = ui_take_top(ui, &cabinet, height);
    }
    ui_rect controls =
        narrow ? ui_take_bottom(ui, &body, tools) : ui_take_right(ui, &body, body.width / 2);
    whole.width = narrow ? whole.width : body.width + gap + gap / 2;
    bool clicked = draw_close_up(self, view, whole, body);
    if (opening && !story_on_top) {
        controls.height = whole.y + whole.height - gap - controls.y;
        draw_opening(self, view, controls);
        return clicked;
    }
    draw_compact_controls(view, ui_centered(controls, controls.width, tools));
    if (opening) {
        draw_opening(self, view, cabinet);
    } else {
        shelves_draw(&self->details, view, &cabinet);
    }
    return clicked;
}

// In the terminal: three columns of panels.
static bool draw_columns(kitchen_screen *self, const kitchen_view *view, ui_rect body) {
    enum { LEAST_LEFT = 30, LEAST_RIGHT = 26, SMALL_PANEL = 4, LEAST_GUIDE = 4 };
    ui_context *ui = view->ui;
    bool opening = is_opening(self, view);
    ui_rect left = ui_cut_left(&body, MAX(LEAST_LEFT, body.width * (opening ? 70 : 34) / 100));
    ui_rect right = ui_cut_right(&body, opening ? 0 : MAX(LEAST_RIGHT, body.width * 44 / 100));

    counter_draw_clicks(&self->counter, view, ui_cut_bottom(&body, SMALL_PANEL));
    ui_rect area = ui_tight_panel(ui, body, NULL);
    if (view->till) {
        counter_draw_till(view, ui_cut_bottom(&area, 1));
    } else {
        counter_draw_stock(view, &area);
    }
    draw_name(view, ui_cut_top(&area, 1));
    bool clicked = ui_jar(ui, area, story_jar(&view->info->jar), &self->counter.motion);
    if (opening) {
        draw_opening(self, view, left);
        return clicked;
    }

    ui_rect boost = ui_cut_bottom(&right, SMALL_PANEL);
    upgrades_draw(view, right, ui_grid_row);
    counter_draw_boost(view, boost);

    next_recipe_draw(view, ui_cut_bottom(&left, next_recipe_height(view)));
    shelves_draw(&self->details, view, &left);
    if (left.height >= LEAST_GUIDE) {
        guide_draw_panel(view->on, left);
    }
    return clicked;
}

static void draw(void *state, stage *on, ui_rect body) {
    kitchen_screen *self = state;
    ui_context *ui = on->ui;
    const kitchen_info *info = ASK(on->client, query_kitchen_info);
    if (!info->stamp.arrived) {
        return;
    }
    const screen_target *target = stage_take_target(on, SCREEN_KITCHEN, "");
    int shelf = target ? ROW_INDEX(info->shelves, item.commodity, target->subject) : -1;
    if (shelf >= 0 && info->shelf_rules.automatic) {
        self->details = (shelf_details){true, shelf};
    }
    kitchen_view view = kitchen_view_of(on, info);
    bool pressed = ui_key(ui, ACTION_KITCHEN_CLICK, ui_is_compact(ui) ? NULL : "click");
    if ((ui_is_compact(ui)   ? draw_compact
         : ui_size(ui, 1, 0) ? draw_columns
                             : draw_room)(self, &view, body) ||
        pressed) {
        counter_click(&self->counter, &view);
    }
    shelves_draw_details(&self->details, &view);
}

static const char help[] =
    "Click the jar, or press {kitchen_click}, to make a batch. The kitchen also makes batches by "
    "itself, even while the game is closed. {kitchen_sell} sells every jar, until a till does.\n"
    "{kitchen_upgrade_1}, {kitchen_upgrade_2} and {kitchen_upgrade_3} buy the upgrades; "
    "{kitchen_max_1}, {kitchen_max_2} and {kitchen_max_3} buy all that you can afford. Once you "
    "have buyers, {kitchen_buyer_1}, {kitchen_buyer_2} and {kitchen_buyer_3} switch them.\n"
    "Each shelf multiplies every batch, and fills itself from the warehouse at home. Its tag says "
    "how many more a minute to get, make or haul home for its next level. A full shelf's shows "
    "when you point at it. Click one, or press {kitchen_shelves}, for the figures. A career with "
    "a pantry stocks it with "
    "{kitchen_pantry}.\n"
    "{kitchen_next_recipe} buys the next recipe. It clears the upgrades, but every jar is worth "
    "far more, and a new chapter of the story ({kitchen_story}) calls you to another world. From "
    "the third on it "
    "also needs a delivery of crates: see the Career ({career_ladder}).\n"
    "Energy comes back with time. It buys a boost here ({kitchen_boost}), or an instant landing on "
    "the map.";

const tab_def kitchen_tab = {help, sizeof(kitchen_screen), draw, notice};
