#include "ui/play/help.h"

#include "ui/core/guide.h"
#include "ui/core/tab.h"
#include "ui/play/help_topics.h"

// The next step comes first, then the screens, the other topics, and last the keys.
enum { NEXT_STEP, FIRST_SCREEN, FIRST_TOPIC = FIRST_SCREEN + SCREEN_COUNT };

void help_open(help_dialog *self, game_screen about) {
    *self = (help_dialog){true, FIRST_SCREEN + (int)about};
}

static const char *changed_keys(ui_context *ui) {
    const preferences *chosen = ui_preferences(ui);
    const char *text = "";
    for (action_id action = ACTION_FIRST; action < ACTION_END; action++) {
        if (bindings_is_moved(chosen, action)) {
            text = ui_format(ui, "%s\n%s (%s) is %s, not %s.",
                             *text ? text : "\nYour own keys:", action_get(action)->title,
                             key_group_title(action_get(action)->group),
                             ui_key_name(bindings_key(chosen, action)).text,
                             ui_key_name(action_get(action)->usual).text);
        }
    }
    return text;
}

static const char about_keys[] =
    "{career_kitchen} goes to the Kitchen, {career_market} the Market, {career_map} the Map, "
    "{career_factory} the Factory, {career_fleet} the Fleet, {career_bank} the Bank and "
    "{career_ladder} the Career, even before their tabs appear. {career_next_step} goes to where "
    "the next step is done, with the right row chosen. {career_help} opens this help, and Esc the "
    "menu.\n"
    "The keys on offer are always listed at the bottom. Everything can be clicked, those too. Tab "
    "moves between controls.\n"
    "{music_pause} pauses the music, {music_skip} skips a tune, F11 fills the display and F12 "
    "takes a screenshot.";

static help_topic topic_at(const stage *on, int index) {
    ui_context *ui = on->ui;
    if (index == NEXT_STEP) {
        return (help_topic){"What next?", ui_format(ui, "%s\n%s", guide_step_words(on, "text"),
                                                    guide_step_words(on, "detail"))};
    }
    if (index < FIRST_TOPIC) {
        game_screen screen = (game_screen)(index - FIRST_SCREEN);
        return (help_topic){screens[screen].name,
                            ui_with_screen_keys(ui, screens[screen].keys, main_tabs[screen]->help)};
    }
    if (index < FIRST_TOPIC + help_topic_count) {
        help_topic topic = help_topics[index - FIRST_TOPIC];
        return (help_topic){topic.title, ui_with_screen_keys(ui, KEYS_CAREER, topic.text)};
    }
    const char *keys = ui_with_screen_keys(ui, KEYS_CAREER, about_keys);
    return (help_topic){"Keys", ui_format(ui, "%s%s", keys, changed_keys(ui))};
}

bool help_draw(help_dialog *self, stage *on) {
    if (!self->open) {
        return false;
    }
    ui_context *ui = on->ui;
    int count = FIRST_TOPIC + help_topic_count + 1;
    int row = ui_size(ui, 1, 28);
    ui_rect area =
        ui_begin_dialog(ui, "Help", ui_size(ui, 76, 900), count * row + ui_size(ui, 2, 0));
    ui_rect list = ui_cut_left(&area, ui_size(ui, 13, 150));
    ui_cut_left(&area, ui_size(ui, 1, 20));
    int chosen = self->topic + count - ui_key(ui, UI_KEY_LEFT, "topic");
    chosen = (chosen + ui_key(ui, UI_KEY_RIGHT, "topic")) % count;
    for (int i = 0; i < count; i++) {
        ui_rect place = ui_cut_top(&list, row);
        chosen = ui_tab(ui, &place, 0, topic_at(on, i).title, i == self->topic) ? i : chosen;
    }
    help_topic shown = topic_at(on, self->topic);
    ui_line(ui, &area, UI_HEADING | UI_ACCENT, "%s", shown.title);
    ui_cut_top(&area, ui_size(ui, 0, 10));
    ui_scrolling_text(ui, area, UI_BODY, shown.text, &self->first_line);
    if (chosen != self->topic) {
        *self = (help_dialog){true, chosen};
    }
    bool done = ui_key(ui, UI_KEY_ENTER, NULL) || ui_key(ui, '?', NULL);
    self->open = !ui_end_dialog(ui) && !done;
    return true;
}
