// Scrolling by keys, wheel and bar, for tables and long text.
#include "widgets/context.h"

enum { LINES_PER_WHEEL_STEP = 3 };

int ui_take_scroll_keys(ui_context *ui, bool focused, const char *label, int page, int total) {
    if (focused) {
        ui_offer_key(ui, UI_KEY_UP, label, OFFER_OBVIOUS);
        ui_offer_key(ui, UI_KEY_DOWN, label, OFFER_OBVIOUS);
    }
    const struct {
        ui_keycode key;
        int lines;
    } moves[] = {{UI_KEY_UP, -1},          {UI_KEY_DOWN, 1},      {UI_KEY_PAGE_UP, -page},
                 {UI_KEY_PAGE_DOWN, page}, {UI_KEY_HOME, -total}, {UI_KEY_END, total}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        if (ui_take_key(ui, moves[i].key, focused)) {
            return moves[i].lines;
        }
    }
    return 0;
}

void ui_scroll(ui_context *ui, ui_rect *box, int shown, int total, int *first) {
    if (total <= shown || ui_is_empty(*box)) {
        *first = 0;
        return;
    }
    *first += LINES_PER_WHEEL_STEP * ui_take_wheel(ui, *box);
    ui_rect bar = ui_cut_right(box, ui_size(ui, 1, 12));
    if (ui_take_click(ui, bar) || ui_is_holding(ui, bar)) {
        double along = (double)(ui->pointer.y - bar.y) / MAX(bar.height - 1, 1);
        *first = (int)(CLAMP_TO(along, 0, 1) * total) - shown / 2;
    }
    *first = CLAMP_TO(*first, 0, total - shown);
    ui_draw(ui, (draw_command){
                    DRAW_SCROLLBAR, bar,
                    .scrollbar = {(double)*first / total, (double)(*first + shown) / total}});
}
