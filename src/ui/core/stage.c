#include "ui/core/stage.h"

#include "base/amount.h"

#include <math.h>
#include <stdarg.h>

void stage_show(stage *on, screen_target target) {
    on->shown = (typeof(on->shown)){target, on->tab, .active = true};
    on->tab = target.screen;
    text_copy(on->wanted_page, sizeof on->wanted_page, target.page);
    ui_wake_in(on->ui, 0);
}

const screen_target *stage_take_target(stage *on, game_screen screen, const char *page) {
    const screen_target *target = &on->shown.target;
    if (!on->shown.active || on->shown.taken || *on->wanted_page || target->screen != screen ||
        !text_equal(target->page, page)) {
        return NULL;
    }
    on->shown.taken = true;
    return target;
}

money stage_cash(const stage *on) {
    const user_info *user = ASK(on->client, query_user_info);
    return money_add(user->cash, client_expected(on->client, user->stamp, EXPECT_CASH));
}

int64_t stage_energy(const stage *on) {
    const energy_info *energy = ASK(on->client, query_energy_info);
    return energy->current + (int64_t)client_expected(on->client, energy->stamp, EXPECT_ENERGY);
}

const char *stage_cash_refusal(const stage *on, money price) {
    money missing = price - stage_cash(on);
    return missing > 0 ? ui_format(on->ui, "%s, need %s more", price_text(on->ui, price),
                                   price_text(on->ui, missing))
                       : NULL;
}

const char *stage_ship_ban(const stage *on) {
    const char *ban = ASK(on->client, query_user_info)->no_ships;
    return *ban ? ban : NULL;
}

const char *stage_selling_ban(const stage *on) {
    const char *ban = ASK(on->client, query_user_info)->no_selling;
    return *ban ? ban : NULL;
}

const char *stage_energy_refusal(const stage *on, int64_t needed) {
    return stage_energy(on) < needed ? ui_format(on->ui, "Needs %" PRId64 " energy", needed) : NULL;
}

bool stage_is_wide(const stage *on) {
    return ui_screen(on->ui).width >= ui_size(on->ui, 116, 0);
}

const char *money_text(ui_context *ui, money amount) {
    return ui_format(ui, "%s", format_money(amount).text);
}

const char *price_text(ui_context *ui, money price) {
    return ui_format(ui, "%s", format_price(price).text);
}

const char *ticking_text(ui_context *ui, money amount) {
    return ui_format(ui, "%s", format_ticking(amount).text);
}

const char *signed_money_text(ui_context *ui, money amount) {
    return ui_format(ui, "%s%s", amount > 0 ? "+" : "", format_money(amount).text);
}

const char *count_text(ui_context *ui, money count) {
    formatted text = format_count(count);
    written_amount amount = amount_read(text.text + (count < 0));
    return amount.size && ui_preferences(ui)->scientific
               ? ui_format(ui, "%s%s", count < 0 ? "-" : "", amount_scientific(amount).text)
               : ui_format(ui, "%s", text.text);
}

const char *counted_text(ui_context *ui, money count, const char *noun) {
    return ui_format(ui, "%s %s%s", count_text(ui, count), noun, count == 1 ? "" : "s");
}

const char *multiplier_text(ui_context *ui, double multiplier) {
    if (multiplier >= 1000 || multiplier == floor(multiplier)) {
        return ui_format(ui, "×%s", count_text(ui, (money)MIN(multiplier, 1e30)));
    }
    return ui_format(ui, multiplier < 10 ? "×%.2f" : "×%.1f", multiplier);
}

const char *duration_text(ui_context *ui, int64_t seconds) {
    return ui_format(ui, "%s", format_duration(MAX(seconds, 0)).text);
}

const char *rough_duration_text(ui_context *ui, int64_t seconds) {
    const char *whole = duration_text(ui, seconds);
    size_t number = strcspn(whole, " ") + 1;
    return ui_format(ui, "%.*s", (int)(number + strcspn(whole + number, " ")), whole);
}

const char *countdown_text(ui_context *ui, int64_t seconds) {
    return ui_format(ui, "%s", format_countdown(MAX(seconds, 0)).text);
}

const char *countdown_to(const stage *on, int64_t tick) {
    return countdown_text(on->ui, MAX(tick - client_tick(on->client), 0) / TICKS_PER_SECOND);
}

const char *list_add(ui_context *ui, const char *list, const char *item) {
    return ui_format(ui, "%s%s%s", list, *list ? ", " : "", item);
}

const char *names_text(ui_context *ui, text_list names) {
    const char *text = "";
    for (int i = 0; i < names.count; i++) {
        text = ui_format(ui, "%s%s%s", text, i ? ", " : "", names.rows[i]);
    }
    return text;
}

void list_line(ui_context *ui, ui_rect *area, ui_style style, const char *list) {
    ui_rect row = ui_cut_top(area, ui_line_height(ui, style));
    ui_text(ui, row, style, "%s", ui_list_to_fit(ui, row, style, list));
}

void list_cell(const ui_table *table, int row, int column, ui_style style, const char *list) {
    ui_cell(table, row, column, style, "%s",
            ui_list_to_fit(table->ui, ui_cell_box(table, row, column), style, list));
    ui_sort_by_text(table, row, column, list);
}

ui_style gain_tone(money amount) {
    return amount > 0 ? UI_GOOD : amount < 0 ? UI_BAD : UI_MUTED;
}

ui_icon label_icon(item_label item) {
    return (ui_icon){item.color, item.shape};
}

double fraction_done(money part, money whole) {
    return whole > 0 ? CLAMP_TO((double)part / (double)whole, 0.0, 1.0) : 0;
}

void copy_blueprint(ui_context *ui, const content *data, const blueprint *plan) {
    char *code = blueprint_to_code(data, plan);
    ui_copy(ui, code);
    free(code);
}

content *world_content_load(stage *on, reason *unreadable) {
    const world_content *answer = ASK_EVERY(on->client, 0, query_world_content);
    if (!answer->stamp.arrived || *unreadable->text) {
        return NULL;
    }
    int count = answer->files.count;
    content_source *sources = NEW_ARRAY(content_source, count);
    for (int i = 0; i < count; i++) {
        const content_file_row *file = ROW(answer->files, i);
        sources[i] = (content_source){file->pack, file->pack, file->text};
    }
    content *data = content_from_sources(sources, count, unreadable);
    free(sources);
    return data;
}
