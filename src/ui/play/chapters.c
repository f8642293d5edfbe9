// The story's pages, over any tab. Under the text is one button for whatever the story waits on,
// be it a flight, a purchase or a step of the task, so that a chapter can be played from here.
#include "scenes/portraits.h"
#include "ui/core/announce.h"
#include "ui/core/guide.h"
#include "ui/core/story.h"
#include "ui/core/summaries.h"
#include "ui/play/internal.h"
#include "widgets/celebration.h"

// After a step of many presses, one too many must not run on into the next step.
enum { BREATH_MS = 900 };

static void turn_to(chapter_dialog *self, int64_t tier) {
    self->tier = (int)tier;
    self->first_line = 0;
    self->bookmark = self->old_lines = 0;
}

// A landing comes in its own time, and must not take the keys from a player who is at work.
static bool may_interrupt(const chapter_dialog *self, const stage *on) {
    return self->tier || on->tab == SCREEN_KITCHEN || on->tab == SCREEN_MAP;
}

void chapters_notice(chapter_dialog *self, stage *on, const json_t *event) {
    const kitchen_new_tier *bought = EVENT_AS(on->client, kitchen_new_tier, event);
    const story_chapter_opened *opened = EVENT_AS(on->client, story_chapter_opened, event);
    const story_step_done *done = EVENT_AS(on->client, story_step_done, event);
    if (bought || (opened && may_interrupt(self, on))) {
        turn_to(self, bought ? bought->tier : opened->tier);
    } else if (opened) {
        announce(on, SEVERITY_GOOD, true,
                 ui_format(on->ui, "Chapter %" PRId64 " is waiting in the %s.", opened->tier,
                           ui_with_page_keys(on->ui, "Story ({career_story})")));
    }
    if (self->flying_for && MESSAGE_IS(ship_moved, event)) {
        self->tier = self->tier ?: may_interrupt(self, on) ? self->flying_for : 0;
        self->flying_for = self->bookmark = self->old_lines = 0; // the text may be a new one
    }
    const clock_summary *away = EVENT_AS(on->client, clock_summary, event);
    if (away && *away->arrived) {
        self->landed_by = client_tick(on->client);
    }
    if (done && done->complete) {
        self->ending_due |= done->tier == ASK(on->client, query_kitchen_story)->tiers;
        ui_celebrate(on->ui, CELEBRATE_RECORD, ui_format(on->ui, "Chapter %" PRId64, done->tier),
                     self->reward);
    }
    self->ending_due |= MESSAGE_IS(career_ending, event);
}

// What the story waits on.

typedef struct {
    chapter_dialog *dialog;
    stage *on;
    ui_rect words, button;
} prompt;

static void say(const prompt *at, const char *text) {
    ui_context *ui = at->on->ui;
    if (ui_is_narrow(ui)) {
        ui_rect box = at->words;
        ui_paragraph(ui, &box, UI_SMALL_STRONG | UI_ACCENT, text);
        return;
    }
    ui_text(ui, ui_centered(at->words, at->words.width, ui_line_height(ui, UI_STRONG)),
            UI_STRONG | UI_ACCENT, "%s", text);
}

static void offer_flight(const prompt *at, const char *name) {
    stage *on = at->on;
    const map_info *map = ASK(on->client, query_map_info);
    const port_row *port = FIND_ROW(map->ports, name, name);
    if (port && ui_button(on->ui, at->button, ship_fly_button(on, port))) {
        ship_fly(on, name);
        at->dialog->flying_for = at->dialog->tier;
    }
}

static void offer_purchase(const prompt *at, const errand_row *errand) {
    stage *on = at->on;
    market_order order = {errand->seller, errand->item.commodity, true, errand->to_buy};
    const user_order_draft *draft = ASK(on->client, query_user_order, .order = order);
    const char *label = ui_format(on->ui, "Buy %s %s, %s", count_text(on->ui, errand->to_buy),
                                  errand->item.title, price_text(on->ui, draft->total));
    bool bought =
        client_awaits(on->client, ASK(on->client, query_story_info)->stamp, at->dialog->purchase);
    if (ui_button(on->ui, at->button,
                  ENTER_BUTTON(draft->total ? label : "Buy it", "buy", bought ? "Buying" : NULL))) {
        at->dialog->purchase = SEND(on->client, action_user_order, .order = order);
    }
}

static const errand_row *first_lacking(errand_row_list errands) {
    EACH_ROW(errand, errands) {
        if (errand->to_buy && *errand->seller) {
            return errand;
        }
    }
    return NULL;
}

static const char *errand_words(ui_context *ui, const errand_row *errand, const char *place) {
    const char *count =
        errand->needed > 1 ? ui_format(ui, "%s ", count_text(ui, errand->needed)) : "";
    if (text_equal(errand->seller, place)) {
        return ui_format(ui, "Buy %s%s at %s.", count, errand->item.title, place);
    }
    return ui_format(ui, "Bring %s%s to %s. Sold at %s.", count, errand->item.title, place,
                     errand->seller);
}

// Landing opens a world, so no errand comes before it unless it can be run from where the ship is.
static void prompt_landing(const prompt *at, const story_landing *landing) {
    const errand_row *errand = first_lacking(landing->bring);
    say(at, errand ? errand_words(at->on->ui, errand, landing->location)
                   : ui_format(at->on->ui, "Land on %s to open it.", landing->location));
    if (errand && text_equal(errand->seller, ship_docked_at(at->on))) {
        offer_purchase(at, errand);
    } else {
        offer_flight(at, landing->location);
    }
}

static void offer_step(const prompt *at, const story_info *info) {
    stage *on = at->on;
    ui_context *ui = on->ui;
    const story_task *task = &info->task;
    int64_t left =
        task->presses_left - (int64_t)client_expected(on->client, info->stamp, EXPECT_STORY);
    ui_button_spec step = ENTER_BUTTON(task->action, "do it");
    if (task->price) {
        step.label = ui_format(ui, "%s, %s", task->action, price_text(ui, task->price));
        step.refusal = stage_cash_refusal(on, task->price);
    } else if (task->presses > 1) {
        step.label = ui_format(ui, "%s ×%" PRId64, task->action, MAX(left, 1));
    }
    if (task->seconds_left) {
        step.refusal =
            ui_format(ui, "%s in %s", task->action, duration_text(ui, task->seconds_left));
        step.counts_down = true;
        step.progress = fraction_done(task->seconds - task->seconds_left, task->seconds);
    }
    if (ui_button(ui, at->button, step) && left > 0) {
        SEND(on->client, action_story_step);
        client_expect(on->client, EXPECT_STORY, 1);
        at->dialog->breath_until = task->presses > 1 && left == 1 ? ui_now(ui) + BREATH_MS : 0;
    }
}

static const char *reward_words(ui_context *ui, const story_task *task) {
    const char *list = "";
    EACH_ROW(gift, task->reward) {
        list = list_add(ui, list,
                        ui_format(ui, "%s %s", count_text(ui, gift->quantity), gift->item.title));
    }
    return task->reward_energy
               ? list_add(ui, list, ui_format(ui, "+%" PRId64 " energy", task->reward_energy))
               : list;
}

static void prompt_task(const prompt *at, const story_info *info) {
    ui_context *ui = at->on->ui;
    const story_task *task = &info->task;
    const errand_row *errand = first_lacking(task->bring);
    const char *place = errand ? errand->seller : task->location;
    const char *reward = reward_words(ui, task);
    text_format(at->dialog->reward, sizeof at->dialog->reward, "%s%s", *reward ? "Done: " : "Done",
                reward);
    if (errand) {
        say(at, errand_words(ui, errand, task->location));
    } else if (!text_equal(place, ship_docked_at(at->on))) {
        say(at, ui_format(ui, "%s, at %s.", task->action, place));
    } else if (task->seconds_left) {
        say(at, "You can play on meanwhile.");
    } else {
        const char *count = ui_format(ui, "Step %" PRId64 " of %" PRId64, task->step, task->steps);
        const char *whole = ui_format(ui, "%s, for %s", count, reward);
        say(at, *reward && ui_text_width(ui, UI_STRONG, whole) <= at->words.width ? whole : count);
    }
    if (!text_equal(place, ship_docked_at(at->on))) {
        offer_flight(at, place);
    } else if (errand) {
        offer_purchase(at, errand);
    } else {
        offer_step(at, info);
    }
}

static void prompt_flight(const prompt *at, const ship_info *ship) {
    ui_context *ui = at->on->ui;
    const manifest_entry *fragile = ship_collapsing(at->on);
    const char *cargo =
        fragile ? load_text(ui, fragile->item.title, fragile->quantity, fragile->collapse) : "";
    say(at, ui_format(ui, "To %s: %s. %s", ship->flight.destination,
                      duration_text(ui, ship->flight.seconds), cargo));
    if (ui_button(ui, at->button, ship_rush_button(at->on, 'r'))) {
        ship_rush(at->on);
    }
}

// Gives whether it has taken Enter.
static bool draw_prompt(chapter_dialog *self, stage *on, const story_info *info, ui_rect row) {
    const ship_info *ship = ASK(on->client, query_ship_info);
    prompt at = {self, on,
                 .button = ui_is_narrow(on->ui)
                               ? ui_cut_bottom(&row, ui_sizes(on->ui)->control)
                               : ui_take_right(on->ui, &row, ui_size_or(on->ui, 30, 370, 290))};
    at.words = row;
    if (ship->has_flight) {
        prompt_flight(&at, ship);
    } else if (info->has_landing && info->landing.tier == self->tier) {
        prompt_landing(&at, &info->landing);
    } else {
        prompt_task(&at, info);
    }
    return !ship->has_flight;
}

// The page.

static const chapter_row *find_chapter(const kitchen_story *story, int tier) {
    EACH_ROW(chapter, story->chapters) {
        if (chapter->jar.tier == tier) {
            return chapter;
        }
    }
    return NULL;
}

static void draw_turning(chapter_dialog *self, stage *on, ui_rect row, bool enter_closes) {
    ui_context *ui = on->ui;
    int64_t reached = ASK(on->client, query_kitchen_info)->jar.tier;
    ui_button_spec back = {"Back", UI_KEY_LEFT, "turn", self->tier > 1 ? NULL : "The start"};
    ui_button_spec onward = {"Onward", UI_KEY_RIGHT, "turn"};
    if (self->tier >= reached) {
        const kitchen_story *story = ASK(on->client, query_kitchen_story);
        bool is_last = reached == story->tiers && find_chapter(story, self->tier);
        onward.refusal = is_last && enter_closes ? "The end" : "To be continued";
    }
    if (button_in_column(ui, row, 0, 3, back)) {
        turn_to(self, self->tier - 1);
    }
    if (button_in_column(ui, row, 2, 3, onward)) {
        turn_to(self, self->tier + 1);
    }
    if (button_in_column(ui, row, 1, 3,
                         enter_closes ? ENTER_BUTTON("Close", "close")
                                      : BUTTON("Later", 'l', "later"))) {
        self->tier = 0;
    }
}

// Text that a step adds is brought into view, and stands out. Gives how many lines are yet to be
// read.
static int draw_text(chapter_dialog *self, ui_context *ui, ui_rect area, const char *text,
                     bool resumes) {
    int line = ui_line_height(ui, UI_BODY);
    int lines = ui_paragraph_height(ui, area.width - ui_size(ui, 2, 16), UI_BODY, text) / line;
    if (lines != self->bookmark && (self->bookmark || resumes)) {
        self->first_line = self->bookmark ?: lines;
        self->old_lines = self->bookmark < lines ? self->bookmark : 0;
    }
    self->bookmark = lines;
    ui_growing_text(ui, area, UI_BODY, text, &self->first_line, self->old_lines);
    return lines - self->first_line - area.height / line;
}

// The jar, and with it whoever is speaking: above it if there is room, or else beside it.
static void draw_picture(ui_context *ui, ui_rect *area, const tier_label *jar, const char *face) {
    ui_rect picture = ui_left_pane(ui, area, ui_size(ui, 0, 250), 150);
    if (ui_can_show_face(ui, face)) {
        bool is_tall = picture.height > picture.width * 3 / 2;
        ui_bust(ui,
                is_tall ? ui_take_top(ui, &picture, picture.height * 11 / 20)
                        : ui_cut_left(&picture, picture.width / 2),
                face);
        ui_text(ui, ui_cut_bottom(&picture, ui_size(ui, 0, 28)),
                (is_tall ? UI_STRONG : UI_SMALL_STRONG) | UI_CENTER, "%s", jar->name);
        ui_jar(ui, picture, story_jar(jar), &(jar_motion){0});
        return;
    }
    ui_text(ui, ui_cut_bottom(&picture, ui_size_or(ui, 0, 60, 32)), UI_HEADING | UI_CENTER, "%s",
            jar->name);
    ui_jar(ui, picture, story_jar(jar), &(jar_motion){0});
}

// Buying a tier opens this dialog, so its perks are offered here.
static void offer_perks(chapter_dialog *self, stage *on, ui_rect *area) {
    EACH_ROW(tier, ASK(on->client, query_perk_info)->tiers) {
        if (tier->tier == self->tier && tier->can_choose) {
            ui_rect row = row_below(on->ui, area);
            if (button_in_row(on->ui, &row, BUTTON("Choose a perk", 'p', "perks"))) {
                guide_turn_to(on, screens[SCREEN_CAREER].name, "Perks");
                self->tier = 0;
            }
        }
    }
}

static void draw_page(chapter_dialog *self, stage *on) {
    ui_context *ui = on->ui;
    const kitchen_story *story = ASK(on->client, query_kitchen_story);
    const story_info *info = ASK(on->client, query_story_info);
    const chapter_row *chapter = find_chapter(story, self->tier);
    bool calls = !chapter && info->has_landing && info->landing.tier == self->tier;
    bool has_task = chapter && info->has_task && info->task.tier == self->tier;
    // On a phone only the text scrolls, or a long chapter would push its task off the screen.
    bool fills_screen = chapter && ui_is_compact(ui);
    int height = fills_screen ? ui_screen(ui).height - ui_size(ui, 0, ui_is_narrow(ui) ? 110 : 62)
                 : chapter    ? ui_size(ui, 21, 540)
                              : ui_size(ui, 8, 340);
    ui_hold_notices(ui);
    ui_rect area = ui_begin_dialog(
        ui,
        chapter ? ui_format(ui, "Chapter %d: %s", self->tier, chapter->chapter)
        : calls ? ui_format(ui, "Chapter %d waits on %s", self->tier, info->landing.location)
                : ui_format(ui, "Chapter %d", self->tier),
        ui_size(ui, 76, 980), height);
    if (fills_screen) {
        ui_keep_in_view(ui);
    }
    ui_rect buttons = row_below(ui, &area);
    int words = ui_is_narrow(ui) ? 2 * ui_line_height(ui, UI_SMALL) + ui_sizes(ui)->gap : 0;
    ui_rect next =
        calls || has_task ? ui_take_bottom(ui, &area, ui_sizes(ui)->control + words) : (ui_rect){0};
    draw_picture(ui, &area, chapter ? &chapter->jar : &ASK(on->client, query_kitchen_info)->jar,
                 chapter ? chapter->face
                 : calls ? info->landing.face
                         : NULL);
    int unread = 0;
    if (chapter) {
        unread = draw_text(self, ui, area, chapter->story, has_task && info->task.step > 1);
    } else if (calls || info->has_landing) {
        offer_perks(self, on, &area);
        ui_paragraph(ui, &area, UI_HEADING,
                     calls ? info->landing.summons : "An earlier chapter is waiting for you.");
    }
    if (unread > 0) {
        int page = area.height / ui_line_height(ui, UI_BODY) - 1;
        self->first_line +=
            page * button_in_column(ui, buttons, 1, 3, ENTER_BUTTON("Read on", "read on"));
        draw_turning(self, on, (ui_rect){0}, false);
    } else if (ui_now(ui) < self->breath_until) {
        ui_wake_in(ui, self->breath_until - ui_now(ui));
        draw_turning(self, on, buttons, false);
    } else {
        bool has_enter = (calls || has_task) && draw_prompt(self, on, info, next);
        draw_turning(self, on, buttons, !has_enter);
    }
    bool toggled = ui_key(ui, ACTION_KITCHEN_STORY, NULL) || ui_key(ui, ACTION_CAREER_STORY, NULL);
    if (ui_end_dialog(ui) || toggled) {
        self->tier = 0;
    }
}

// A landing made while the player was away brings no news of its chapter.
static void open_if_landed_on(chapter_dialog *self, const stage *on, const story_info *info) {
    if (self->landed_by && info->stamp.tick >= self->landed_by) {
        self->landed_by = 0;
        if (info->task.step == 1 && text_equal(info->task.location, ship_docked_at(on))) {
            turn_to(self, info->task.tier);
        }
    }
}

bool chapters_draw(chapter_dialog *self, stage *on) {
    const story_info *info = ASK(on->client, query_story_info);
    if (text_equal(on->wanted_page, STORY_PAGE) ||
        (!self->tier && ui_key(on->ui, ACTION_CAREER_STORY, NULL))) {
        on->wanted_page[0] = '\0';
        turn_to(self, info->has_landing ? info->landing.tier : ASK(on->client, query_career_info)->tier ?: 1);
    }
    open_if_landed_on(self, on, info);
    if (self->tier) {
        draw_page(self, on);
        return true;
    }
    if (self->ending_due && !info->has_landing && !info->has_task) {
        self->ending_due = story_draw_ending(on);
        return true;
    }
    return false;
}
