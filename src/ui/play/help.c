#include "ui/play/help.h"

#include "ui/core/guide.h"
#include "ui/core/tab.h"
#include "ui/play/help_topics.h"

// The next step comes first, then the screens, the other topics, and last the keys.
enum { NEXT_STEP, FIRST_SCREEN, FIRST_TOPIC = FIRST_SCREEN + TAB_COUNT };

void help_open(help_dialog *self, main_tab about) {
    *self = (help_dialog){true, FIRST_SCREEN + (int)about};
}

static const char *changed_keys(ui_context *ui) {
    const preferences *chosen = ui_preferences(ui);
    const char *text = "";
    for (int i = 0; i < key_action_count; i++) {
        if (chosen->keys[i]) {
            text =
                ui_format(ui, "%s\n%s (%s) is %s, not %s.",
                          *text ? text : "\nYour own keys:", key_actions[i].title,
                          key_group_title(key_actions[i].group), ui_key_name(chosen->keys[i]).text,
                          ui_key_name(key_actions[i].usual).text);
        }
    }
    return text;
}

static const char about_keys[] =
    "F1 goes to the Kitchen, F2 the Market, F3 the Map, F4 the Factory, F5 the Fleet, F6 the Bank "
    "and F7 the Career, even before their tabs appear. {>} goes to where the next step is done, "
    "with the right row chosen. {?} opens this help, and Esc the menu.\n"
    "The keys on offer are always listed at the bottom. Everything can be clicked, those too. Tab "
    "moves between controls.\n"
    "F8 pauses the music, F9 skips a tune, F11 fills the display and F12 takes a screenshot.";

static help_topic topic_at(const stage *on, int index) {
    ui_context *ui = on->ui;
    if (index == NEXT_STEP) {
        return (help_topic){"What next?", ui_format(ui, "%s\n%s", guide_step_words(on, "text"),
                                                    guide_step_words(on, "detail"))};
    }
    if (index < FIRST_TOPIC) {
        const tab_def *tab = main_tabs[index - FIRST_SCREEN];
        return (help_topic){tab->name,
                            ui_with_bound_keys(ui, key_groups_of_screen(tab->name), tab->help)};
    }
    if (index < FIRST_TOPIC + help_topic_count) {
        help_topic topic = help_topics[index - FIRST_TOPIC];
        return (help_topic){topic.title, ui_with_bound_keys(ui, 1U << KEYS_CAREER, topic.text)};
    }
    const char *keys = ui_with_bound_keys(ui, 1U << KEYS_CAREER, about_keys);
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
