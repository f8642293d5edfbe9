#include "ui/factory/ready_made.h"

#include "factory/view.h"
#include "ui/core/controls.h"

static const char *supplies_text(ui_context *ui, const factory_ready_made *offer) {
    const char *goods = "";
    EACH_ROW(input, offer->supplied) {
        goods = list_add(ui, goods, input->item.title);
    }
    return *goods ? ui_format(ui, " Ship in %s.", goods) : "";
}

void ready_made_draw(stage *on, const content *data, const plot_copy *plot, editor_site site,
                     floor_editor *editor, ui_rect *body) {
    ui_context *ui = on->ui;
    if (!site.plot->layout_count || LENGTH(editor_design(editor)->parts)) {
        return;
    }
    const factory_ready_made *offer =
        ASK(on->client, query_factory_ready_made, .location = data->places[plot->place].name,
            .plot = plot->number);
    if (!offer->rate) {
        return;
    }
    ui_rect row = ui_cut_top(body, ui_target_size(ui, 1, 34));
    ui_cut_top(body, ui_size(ui, 0, 6));
    const char *label = ui_format(ui, "Ready-made line, %s", price_text(ui, offer->cost));
    if (button_in_row(ui, &row, BUTTON(label, ACTION_FACTORY_READY_MADE, "ready-made"))) {
        if (*offer->refusal) {
            ui_toast(ui, UI_WARNING, "%s", offer->refusal);
        } else {
            editor_build(editor, edits_from_json(data, offer->edits, NULL));
        }
    }
    row = ui_centered(row, row.width, ui_line_height(ui, UI_BODY));
    const char *supplies = supplies_text(ui, offer);
    const char *ways[] = {
        ui_format(ui,
                  "It makes %" PRId64
                  " %s a minute, which is poor: a layout of your own can do far better.%s",
                  offer->rate, offer->item.title, supplies),
        ui_format(ui, "A poor one: %" PRId64 " a minute.%s", offer->rate,
                  *supplies ? supplies : " You can do better."),
        ui_format(ui, "A poor one: %" PRId64 " a minute.", offer->rate)};
    int way = BISECT(i, COUNT_OF(ways) - 1, ui_text_width(ui, UI_BODY, ways[i]) > row.width);
    ui_span(ui, &row, UI_BODY, "%s", ways[way]);
    if (way == COUNT_OF(ways) - 1 && *supplies) {
        ui_paragraph(ui, body, UI_BODY, supplies + 1);
        ui_cut_top(body, ui_size(ui, 0, 6));
    }
}
