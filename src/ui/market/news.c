// The news, and the message log in full.
#include "base/memory.h"
#include "ui/market/pages.h"

static const char *effects_text(ui_context *ui, const story_row *story) {
    const char *text = story->bank;
    EACH_ROW(effect, story->effects.affects) {
        text = ui_format(ui, "%s%s%s %s", text, *text ? ", " : "", effect->goods,
                         text_equal(effect->adjustment_type, "percent")
                             ? ui_format(ui, "%+" PRId64 "%%", effect->adjustment - 100)
                             : signed_money_text(ui, effect->adjustment));
    }
    return text;
}

void news_draw(ui_table_state *state, stage *on, ui_rect box, ui_rect detail) {
    static const ui_column columns[] = {
        {"Port", 10, 0}, {"Prices", 24, 1}, {"Lasts", 5, 0, UI_RIGHT}, {"Story", 46, 4, 0, 1}};
    ui_context *ui = on->ui;
    const news_info *news = ASK(on->client, query_news_info);
    int count = news->stories.count;
    ui_rect area = ui_panel(ui, box, "News");
    if (count == 0) {
        say_empty(ui, area,
                  news->stamp.arrived ? "A quiet day on every world. It won't last." : "");
        ui_panel(ui, detail, "Story");
        return;
    }
    // With no room for the stories, only the chosen one is told, below.
    int row = stage_is_wide(on) ? ui_size(ui, 2, 50) : ui_sizes(ui)->row;
    ui_table table = ui_begin_tall_table(ui, area, state, columns, COUNT_OF(columns), count, row);
    for (int i = table.first; i < table.end; i++) {
        const story_row *story = ROW(news->stories, i);
        int64_t left = (story->news.ends - client_tick(on->client)) / TICKS_PER_SECOND;
        ui_cell(&table, i, 0, UI_STRONG, "%s", story->news.location);
        ui_wrapped_cell(&table, i, 1, UI_WARNING, effects_text(ui, story));
        ui_cell(&table, i, 2, UI_MUTED, "%s", countdown_text(ui, left));
        ui_wrapped_cell(&table, i, 3, UI_BODY, story->news.msg);
    }
    const story_row *story = ROW(news->stories, state->selected);
    ui_rect about = ui_panel(ui, detail, story->news.location);
    ui_paragraph(ui, &about, UI_BODY, story->news.msg);
    ui_paragraph(ui, &about, UI_WARNING, effects_text(ui, story));
    if (*story->bank) {
        on->tab = ui_key(ui, ACTION_MARKET_GO, "go to the bank") || table.activated ? SCREEN_BANK
                                                                                    : on->tab;
    } else if (ui_key(ui, ACTION_MARKET_GO, "go there") || table.activated) {
        text_copy(on->suggested_port, sizeof on->suggested_port, story->news.location);
        on->tab = SCREEN_MAP;
    }
}

typedef struct {
    const log_entry *entry;
    const char *text;
    bool first;
} message_line;

// An array for the caller to free.
static message_line *wrap_messages(const stage *on, int width) {
    message_line *lines = NULL;
    for (int i = 0; i < log_count(on->log); i++) {
        const log_entry *entry = log_newest(on->log, i);
        const char **wrapped =
            ui_wrap(on->ui, width, UI_BODY,
                    ui_format(on->ui, "%s%s", severity_mark(entry->severity), entry->text));
        for (int n = 0; wrapped[n]; n++) {
            arrput(lines, ((message_line){entry, wrapped[n], n == 0}));
        }
    }
    return lines;
}

void messages_draw(ui_table_state *state, stage *on, ui_rect box) {
    static const ui_column columns[] = {{"Ago", 7, 0, UI_RIGHT}, {"Message", 30, 1}};
    ui_context *ui = on->ui;
    ui_rect area = ui_panel(ui, box, "Messages");
    if (log_count(on->log) == 0) {
        say_empty(ui, area, "Nothing has happened yet.");
        return;
    }
    // Less the first column and a scrollbar.
    message_line *lines = wrap_messages(on, area.width - ui_size(ui, 9, 110));
    ui_table table = ui_begin_table(ui, area, state, columns, COUNT_OF(columns), LENGTH(lines));
    for (int i = table.first; lines && i < table.end; i++) {
        const log_entry *entry = lines[i].entry;
        if (lines[i].first) {
            ui_cell(&table, i, 0, UI_MUTED, "%s",
                    countdown_text(ui, (client_tick(on->client) - entry->tick) / TICKS_PER_SECOND));
        }
        ui_cell(&table, i, 1, entry->severity ? severity_tone(entry->severity) : UI_BODY, "%s",
                lines[i].text);
    }
    arrfree(lines);
}
