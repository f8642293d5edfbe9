// The workshop's three pages, as a career's Factory tab shows them.
#include "ui/factory/page.h"
#include "ui/workshop/workshop.h"

static void draw(factory_page_context *context, workshop_page page, ui_rect body) {
    static const factory_page_def *const pages[] = {[WORKSHOP_BENCH] = &bench_tab,
                                                    [WORKSHOP_BLUEPRINTS] = &blueprints_tab,
                                                    [WORKSHOP_COMPARE] = &compare_tab};
    ui_context *ui = context->on->ui;
    const user_info *user = ASK(context->on->client, query_user_info);
    workshop_visit visit = {ui, page, user->username, context->editor,
                            .floor_name = context->floor_name};
    workshop_draw(context->workshop, &visit, body);
    context->leave = visit.to_floor;
    context->turn_to = visit.page == page ? NULL : pages[visit.page];
}

static void draw_bench(void *state, factory_page_context *context, ui_rect body) {
    (void)state;
    draw(context, WORKSHOP_BENCH, body);
}

static void draw_blueprints(void *state, factory_page_context *context, ui_rect body) {
    (void)state;
    draw(context, WORKSHOP_BLUEPRINTS, body);
}

static void draw_compare(void *state, factory_page_context *context, ui_rect body) {
    (void)state;
    draw(context, WORKSHOP_COMPARE, body);
}

const factory_page_def bench_tab = {"Bench", .draw = draw_bench};
const factory_page_def blueprints_tab = {"Blueprints", .draw = draw_blueprints};
const factory_page_def compare_tab = {"Compare", .draw = draw_compare};
