#include "protocol/history.h"

#include "base/hash.h"
#include "protocol/wire.h"
#include "world/world.h"

history_mark history_mark_of(const json_t *object) {
    history_mark mark = {wire_int(object, "sequence"), wire_int(object, "tick")};
    text_copy(mark.history.text, sizeof mark.history.text, wire_text(object, "history"));
    return mark;
}

history_mark history_extend(history_mark before, int64_t tick, const json_t *message) {
    char *text = json_dumps(message, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY);
    uint64_t hash = hash_text(hash_int(hash_text(0, before.history.text), tick), text ?: "");
    free(text);
    return (history_mark){before.sequence + 1, tick, hash_format(hash)};
}

formatted history_board(const content *data) {
    formatted board;
    text_format(board.text, sizeof board.text, "%d-%s", WORLD_RULES_VERSION,
                hash_format(data->lasting_hash).text);
    return board;
}

int64_t history_board_version(const char *board) {
    return strtoll(board, NULL, 10);
}
