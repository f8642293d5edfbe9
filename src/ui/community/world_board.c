#include "ui/community/world_board.h"

ui_table world_board_draw(ui_context *ui, ui_rect area, ui_table_state *state,
                          const world_board *board, const char *own) {
    static const ui_column columns[] = {{"#", 3, 0, UI_RIGHT},        {"Player", 14, 1},
                                        {"Wealth", 9, 0, UI_RIGHT},   {"Tier", 5, 0, UI_RIGHT, 1},
                                        {"Plots", 6, 0, UI_RIGHT, 2}, {"", 8}};
    ui_table table = BEGIN_TABLE(ui, area, state, columns, board->entries.count);
    for (int row = table.first; row < table.end; row++) {
        const standing_row *player = ROW(board->entries, row);
        bool is_own = text_equal(player->username, own);
        ui_cell(&table, row, 0, UI_MUTED, "%" PRId64, player->rank);
        ui_cell(&table, row, 1, UI_STRONG | (is_own ? UI_ACCENT : UI_PLAIN), "%.100s",
                player->username);
        ui_cell(&table, row, 2, UI_STRONG, "%s", money_text(ui, player->wealth));
        ui_cell(&table, row, 3, UI_BODY, "%" PRId64, player->tier);
        ui_cell(&table, row, 4, UI_BODY, "%" PRId64, player->plots);
        ui_cell(&table, row, 5, player->online ? UI_GOOD : UI_MUTED, "%s",
                is_own           ? "you"
                : player->online ? "● online"
                                 : "away");
    }
    return table;
}
