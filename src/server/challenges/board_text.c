#include "server/challenges/board_text.h"

#include "server/challenges/internal.h"

enum { PIECE_SHARED = METRIC_COUNT, PIECE_COUNT };

// Piece i runs from starts[i] to starts[i + 1]. A row is its rank, its metric's piece and the
// shared one.
struct written_entry {
    int starts[PIECE_COUNT + 1];
    char text[];
};

json_t *board_row_to_json(const board_row *row) {
    return json_pack("{ss ss sI so sI}", "username", row->username, "display_name",
                     row->display_name, "entry", (json_int_t)row->entry, "scores",
                     scores_to_json(&row->scores), "votes", (json_int_t)row->votes);
}

static json_t *piece_to_json(const board_row *row, int piece) {
    if (piece == PIECE_SHARED) {
        return board_row_to_json(row);
    }
    json_t *score = piece == METRIC_VOTES ? json_integer(row->votes)
                                          : score_to_json((score_kind)piece, row->scores.of[piece]);
    return json_pack("{so ss}", "score", score, "text", board_score_text(row, piece).text);
}

// Each piece is an object's members, after a comma in place of its braces.
static struct written_entry *write_entry(const ranked_player *player, const ranked_entry *kept) {
    board_row row = ranked_row(player, kept, 0);
    union {
        struct written_entry draft;
        char room[4 * NAME_SIZE + 2048];
    } out = {.room = {0}};
    size_t size = 0, room = sizeof out - sizeof out.draft;
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        json_t *object = piece_to_json(&row, piece);
        size_t length = json_dumpb(object, out.draft.text + size, room - size,
                                   JSON_COMPACT | JSON_REAL_PRECISION(15));
        json_decref(object);
        if (length &&
            length <= room - size) { // unless the database was given a name that is no name
            out.draft.text[size] = ',';
            size += length - 1;
        }
        out.draft.starts[piece + 1] = (int)size;
    }
    return memory_copy(&out, sizeof out.draft + size);
}

static void add(char **text, const char *bytes, size_t size) {
    *text = mempcpy(*text, bytes, size);
}

static void add_words(char **text, const char *words) {
    add(text, words, strlen(words));
}

static void add_piece(char **text, const struct written_entry *written, int piece) {
    add(text, written->text + written->starts[piece],
        (size_t)(written->starts[piece + 1] - written->starts[piece]));
}

static void add_row(char **text, const struct written_entry *written, int metric, int rank) {
    char digits[16], *end = digits + sizeof digits, *first = end;
    for (; rank; rank /= 10) {
        *--first = (char)('0' + rank % 10);
    }
    add_words(text, "{\"rank\":");
    add(text, first, (size_t)(end - first));
    add_piece(text, written, metric);
    add_piece(text, written, PIECE_SHARED);
    add_words(text, "}");
}

static const struct written_entry *written_best(const ranked_player *player, int metric) {
    ranked_entry *best = &player->entries[player->best[metric] - player->entries];
    if (!best->written) {
        best->written = write_entry(player, best);
    }
    return best->written;
}

char *board_text(const board_excerpt *page, size_t *size) {
    enum { HEADING_ROOM = 512, ROW_ROOM = 32 };
    int metric = page->metric;
    int count = MIN(LENGTH(page->order) - page->offset, page->limit);
    count = MAX(count, 0);
    ranked_player *const *players = count ? page->order + page->offset : NULL;
    const struct written_entry *own =
        page->viewer && page->viewer->best[metric] ? written_best(page->viewer, metric) : NULL;

    // In a loop of their own, the rows' waits for memory overlap.
    const struct written_entry *rows[BOARD_MAX_PAGE];
    size_t room = HEADING_ROOM + (own ? ROW_ROOM + (size_t)own->starts[PIECE_COUNT] : 0);
    for (int i = 0; i < count; i++) {
        rows[i] = written_best(players[i], metric);
        room += ROW_ROOM + (size_t)rows[i]->starts[PIECE_COUNT];
    }

    char *start = memory_resize(NULL, room), *text = start;
    text_format(text, HEADING_ROOM / 2,
                "{\"challenge\":\"%s\",\"version\":%d,\"metric\":\"%s\",\"offset\":%d,"
                "\"total\":%d,\"entries\":[",
                page->challenge, page->version, metric_name(metric), page->offset,
                LENGTH(page->order));
    text += strlen(text);
    for (int i = 0, rank = 0; i < count; i++) {
        if (!i) {
            rank = standings_place(page->order, metric, players[0]);
        } else {
            rank = standings_tied(players[i - 1], players[i], metric) ? rank : page->offset + i + 1;
            add_words(&text, ",");
        }
        add_row(&text, rows[i], metric, rank);
    }
    add_words(&text, "]");
    if (own) {
        add_words(&text, ",\"you\":");
        add_row(&text, own, metric, standings_place(page->order, metric, page->viewer));
    }
    add_words(&text, "}");
    *size = (size_t)(text - start);
    return start;
}
