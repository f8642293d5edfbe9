// The challenges' pages, with their boards.
#include "server/challenges/challenges.h"
#include "art/export/scenery.h"
#include "challenge/daily/days.h"
#include "challenge/links.h"
#include "server/accounts/accounts.h"
#include "server/gallery/wording.h"
#include "server/pages/charts.h"
#include "server/pictures/pictures.h"

#include <utf8proc.h>

enum { ROWS = 25 };

static const char *metric_title(int metric) {
    return metric == METRIC_VOTES ? "Votes" : score_title((score_kind)metric);
}

void add_puzzle_map(web_page *page, const puzzle_def *puzzle) {
    page_add(page,
             "<img class='map' src='/challenges/%s/map.png' width='%d' height='%d' loading='lazy' "
             "alt='A map of %d by %d tiles'>",
             url_part(page->pool, puzzle->id), SCENERY_MAP_WIDTH, SCENERY_MAP_HEIGHT,
             puzzle->map.width, puzzle->map.height);
}

// It makes no day's puzzle: the page that shows the picture has done that.
void challenge_map(request *asked) {
    const char *id = request_part(asked, "id");
    const puzzle_def *puzzle =
        board_needs_making(asked->host, id) ? NULL : board_challenge(asked->host, id, &asked->pool);
    if (page_found(asked, puzzle != NULL)) {
        pictures_send_map(asked, puzzle);
    }
}

void add_challenge_card(web_page *page, const puzzle_def *puzzle) {
    server *host = page->asked->host;
    board_page best;
    page->failed |=
        !board_read(page->asked, board_open_for(host, puzzle), SCORE_BALANCED, 0, 1, &best);
    page_add(page, "<a class='card challenge' href='/challenges/%s'>",
             url_part(page->pool, puzzle->id));
    add_puzzle_map(page, puzzle);
    page_add(page, "<h3>%s</h3>", puzzle->title);
    add_difficulty(page, puzzle);
    page_add(page, "<p>%s a minute", puzzle_describe_targets(host->book->data, puzzle).text);
    for (int i = 0; i < puzzle->map.rules.count; i++) {
        page_add(page, " · %s", host->book->data->rules[puzzle->map.rules.ids[i]].title);
    }
    page_add(page, "</p>");
    if (best.entries.count) {
        page_add(page, "<p class='foot'><span>%s · ", counted(page, best.total, "player"));
        add_player_name(page, best.entries.rows[0].username, best.entries.rows[0].display_name);
        page_add(page, " leads</span><strong title='Balanced score'>%s</strong></p>",
                 board_score_text(&best.entries.rows[0], SCORE_BALANCED).text);
    } else {
        page_add(page, "<p class='foot'>Nobody has solved it yet</p>");
    }
    page_add(page, "</a>\n");
}

void challenges_page(request *asked) {
    static const char about[] = "Meet the target within the limits. Then do it cheaper, smaller, "
                                "faster or on less power: each has a board of its own.";
    web_page page = page_begin(asked, (page_head){"Challenges", SITE_CHALLENGES, about});
    page_add(&page, "<h1>Challenges</h1><p class='lead'>%s</p>\n", about);
    add_todays_puzzle(&page);
    page_add(&page, "<div class='heading'><h2>The workshop's own</h2></div>\n<div class='cards'>");
    for (int i = 0; i < LENGTH(asked->host->book->challenges); i++) {
        add_challenge_card(&page, &asked->host->book->challenges[i]);
    }
    page_add(&page, "</div>\n");
    add_custom_challenges(&page);
    add_balanced_note(&page);
    page_send(&page);
}

static void add_title(web_page *page, const puzzle_def *puzzle) {
    int day;
    gallery_design listed;
    page_add(page, "<p class='crumbs'><a href='/challenges'>Challenges</a>");
    if (day_from_id(puzzle->id, &day, NULL)) {
        page_add(page, " · <a href='/daily'>Daily puzzles</a> · %s", day_words(day).text);
    }
    page_add(page, "</p><h1>%s</h1>", puzzle->title);
    if (custom_is_id(puzzle->id) &&
        gallery_read_challenge(page->asked->host->db, puzzle->id, page->pool, &listed) > 0) {
        page_add(page, "<p class='byline'>by ");
        add_player(page, listed.shown.player.username, listed.shown.player.display_name);
        page_add(page, " · <a href='%s'>Its map and code</a></p>\n", listed.shown.link);
    }
}

void add_puzzle_terms(web_page *page, const puzzle_def *puzzle) {
    add_difficulty(page, puzzle);
    page_add(page,
             "<p class='lead prose'>%s</p>\n<dl class='terms'>"
             "<div><dt>Target</dt><dd>%s a minute</dd></div>",
             puzzle->brief, puzzle_describe_targets(page->asked->host->book->data, puzzle).text);
    for (score_kind kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
        if (puzzle->limits[kind]) {
            page_add(page, "<div><dt>%s</dt><dd>up to %s</dd></div>", score_title(kind),
                     score_format(kind, fraction_of(puzzle->limits[kind], 1)).text);
        }
    }
    for (int i = 0; i < puzzle->map.rules.count; i++) {
        const rule_def *rule = &page->asked->host->book->data->rules[puzzle->map.rules.ids[i]];
        page_add(page, "<div><dt>Rule: %s</dt><dd>%s</dd></div>", rule->title, rule->about);
    }
    page_add(page, "</dl>\n");
}

// The pages have no sign-in, so anyone's place is shown by name.
typedef struct {
    const puzzle_def *puzzle;
    int metric;
    const char *typed; // in the Compare field
    board_page found;  // those who go by that name; the first is compared
    board_key key;
} board_view;

static const board_row *compared(const board_view *view) {
    return view->found.entries.count ? &view->found.entries.rows[0] : NULL;
}

static const char *version_url(web_page *page, const board_view *view, int version) {
    const char *path =
        arena_format(page->pool, "/challenges/%s", url_part(page->pool, view->puzzle->id));
    return version == page->asked->host->book->version
               ? path
               : arena_format(page->pool, "%s?version=%d", path, version);
}

static const char *board_url(web_page *page, const board_view *view, int metric,
                             const char *player) {
    const char *path = version_url(page, view, view->key.version);
    return url_with(page->pool, url_with(page->pool, path, "metric", metric_name(metric)), "player",
                    player);
}

static void add_versions(web_page *page, const board_view *view) {
    int present = page->asked->host->book->version, shown = view->key.version;
    board_versions earlier;
    page->failed |= !board_earlier_versions(page->asked, view->puzzle->id, &earlier);
    if (!earlier.count && shown == present) {
        return;
    }
    page_add(page, "<p class='muted'>%s</p><nav class='tags' aria-label='Versions'>",
             shown == present
                 ? "Each version of the workshop has boards of its own."
                 : "These boards have closed. Their scores are at that version's prices.");
    add_tab(page, version_url(page, view, present), "Today's prices", shown == present);
    EACH_ROW(version, earlier) {
        add_tab(page, version_url(page, view, *version),
                arena_format(page->pool, "Version %d", *version), shown == *version);
    }
    page_add(page, "</nav>\n");
}

// The other scores are left out where the screen is narrow.
static void add_row(web_page *page, const board_row *row, int metric, const char *class) {
    page_add(page, "<tr class='%s'>", class);
    add_rank_cell(page, row->rank);
    page_add(page, "<td>");
    add_player(page, row->username, row->display_name);
    page_add(page, "</td>");
    for (int other = 0; other < SCORE_BALANCED; other++) {
        if (other != metric) {
            page_add(page, "<td class='number spare'>%s</td>", board_score_text(row, other).text);
        }
    }
    page_add(page,
             "<td class='number'><a class='score' href='/entries/%" PRId64
             "' title='Open the design'>%s</a></td></tr>\n",
             row->entry, board_score_text(row, metric).text);
}

// The compared player's row is marked, and is shown first if it is on another page.
static void add_rows(web_page *page, const board_view *view, const board_page *board) {
    page_add(page, "<table><thead><tr><th class='rank'>#</th><th>Player</th>");
    for (int other = 0; other < SCORE_BALANCED; other++) {
        if (other != view->metric) {
            page_add(page, "<th class='number spare'>%s</th>", metric_title(other));
        }
    }
    page_add(page, "<th class='number'>%s</th></tr></thead><tbody>\n", metric_title(view->metric));
    const board_row *own = compared(view);
    bool listed = false;
    EACH_ROW(row, board->entries) {
        listed |= own && row->account == own->account;
    }
    if (own && own->rank && !listed) {
        add_row(page, own, view->metric, "compared apart");
    }
    EACH_ROW(row, board->entries) {
        add_row(page, row, view->metric, own && row->account == own->account ? "compared" : "");
    }
    page_add(page, "</tbody></table>\n");
}

static void add_place(web_page *page, const board_view *view) {
    const board_row *own = compared(view);
    page_add(page, "<p class='placing'>");
    add_player(page, own->username, own->display_name);
    if (own->rank) {
        page_add(page, " is <strong>#%d of %d</strong> by %s.", own->rank, view->found.total,
                 metric_name(view->metric));
    } else {
        page_add(page, " has no votes yet.");
    }
    page_add(page, " <a class='more' href='#spread'>See the histograms</a></p>\n");
    if (view->found.entries.count == 1) {
        return;
    }
    page_add(page, "<p class='muted namesakes'>Others go by that name:");
    for (int i = 1; i < view->found.entries.count; i++) {
        const char *username = view->found.entries.rows[i].username;
        page_add(page, " <a class='more' href='%s#board'>@<bdi>%s</bdi></a>",
                 board_url(page, view, view->metric, arena_format(page->pool, "@%s", username)),
                 username);
    }
    page_add(page, "</p>\n");
}

static void add_comparing(web_page *page, const board_view *view) {
    page_add(page,
             "<form class='search' action='#board'><input name='player' value='%s' dir='auto' "
             "placeholder='Your name or @name' aria-label='Player' autocapitalize='none'>"
             "<input type='hidden' name='metric' value='%s'><input type='hidden' name='page' "
             "value='%d'>",
             view->typed, metric_name(view->metric), page_number(page->asked));
    if (view->key.version != page->asked->host->book->version) {
        page_add(page, "<input type='hidden' name='version' value='%d'>", view->key.version);
    }
    page_add(page, "<button class='button'>Compare</button></form>\n");
    if (compared(view)) {
        add_place(page, view);
    } else if (*view->typed) {
        page_add(page, "<p class='muted'>Nobody called <bdi>%s</bdi> has solved it.</p>",
                 view->typed);
    }
}

static void add_board(web_page *page, const board_view *view) {
    static const int shown[METRIC_COUNT] = {SCORE_BALANCED,  SCORE_THROUGHPUT, SCORE_COST,
                                            SCORE_FOOTPRINT, SCORE_POWER,      METRIC_VOTES};
    page_add(page, "<section class='panel' id='board'><nav class='tabs' aria-label='Boards'>");
    for (int i = 0; i < METRIC_COUNT; i++) {
        add_tab(page,
                arena_format(page->pool, "%s#board", board_url(page, view, shown[i], view->typed)),
                metric_title(shown[i]), shown[i] == view->metric);
    }
    page_add(page, "</nav>\n");
    add_comparing(page, view);
    board_page board;
    page->failed |= !board_read(page->asked, view->key, view->metric,
                                (page_number(page->asked) - 1) * ROWS, ROWS, &board);
    if (board.entries.count) {
        add_rows(page, view, &board);
    } else if (board.total == 0) {
        add_empty_state(page, "No votes yet",
                        "Open a solution from these boards in the game, and vote for it there.");
    }
    add_pager(page, board_url(page, view, view->metric, view->typed), board.total, ROWS);
    add_balanced_note(page);
    page_add(page, "</section>\n");
}

static void add_front_rows(web_page *page, const board_page *front) {
    page_add(page,
             "<details><summary>List %s</summary><table class='dense'><thead><tr><th>Player</th>"
             "<th class='number'>/ min</th><th class='number'>Cost</th>"
             "<th class='number'>Tiles</th><th class='number'>Power</th></tr></thead><tbody>\n",
             counted(page, front->entries.count, "design"));
    EACH_ROW(row, front->entries) {
        page_add(page, "<tr><td><a href='/entries/%" PRId64 "'>", row->entry);
        add_player_name(page, row->username, row->display_name);
        page_add(page, "</a></td>");
        for (int metric = 0; metric < SCORE_BALANCED; metric++) {
            page_add(page, "<td class='number'>%s</td>", board_score_text(row, metric).text);
        }
        page_add(page, "</tr>\n");
    }
    page_add(page, "</tbody></table></details>\n");
}

static void add_front(web_page *page, board_key key) {
    static const score_kind views[][2] = {{SCORE_COST, SCORE_FOOTPRINT},
                                          {SCORE_COST, SCORE_THROUGHPUT},
                                          {SCORE_POWER, SCORE_THROUGHPUT}};
    board_page front;
    page->failed |= !board_front(page->asked, key, &front);
    if (front.entries.count) {
        page_add(page, "<section class='panel' id='front'><h2>Pareto front</h2><p class='muted'>"
                       "No other design matches these on all four measures. The large points are "
                       "unbeaten on the two that a chart shows. Each opens its design.</p>"
                       "<div class='charts'>");
        for (int i = 0; i < COUNT_OF(views); i++) {
            add_front_chart(page, front.entries.rows, front.entries.count, views[i][0],
                            views[i][1]);
        }
        page_add(page, "</div>");
        add_front_rows(page, &front);
        page_add(page, "</section>\n");
    }
}

static void add_spread(web_page *page, const board_spread *spread, const board_row *own) {
    page_add(page,
             "<section class='panel' id='spread'><h2>How everyone did</h2>"
             "<p class='muted'>How many players' best falls in each range, from %s.",
             counted(page, spread->entries, "solution"));
    if (own) {
        page_add(page, " The orange bars hold ");
        add_player_name(page, own->username, own->display_name);
        page_add(page, ".");
    }
    page_add(page, "</p><div class='charts'>");
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        add_histogram(page, kind, spread);
    }
    page_add(page, "</div></section>\n");
}

// What follows an '@' is an account's name, as in "@wren" or "Pip @wren". Failing that, the whole
// is an account's name, a display name or part of one.
static bool find_players(request *asked, board_view *view) {
    account owner;
    account_lookup found = ACCOUNT_UNKNOWN;
    for (const char *at = view->typed; found == ACCOUNT_UNKNOWN && (at = strchr(at, '@'));) {
        found = account_by_name(asked->host->db, ++at, &owner);
    }
    const char *display_name =
        found == ACCOUNT_FOUND ? "" : wording_folded(&asked->pool, view->typed);
    if (found == ACCOUNT_UNKNOWN) {
        found = account_by_name(asked->host->db, view->typed, &owner);
    }
    return found != ACCOUNT_FAILED &&
           board_find(asked, view->key, view->metric, found == ACCOUNT_FOUND ? owner.id : 0,
                      display_name, &view->found);
}

// Composed and trimmed, as names are kept.
static const char *typed_name(request *asked) {
    const char *typed = request_query(asked, "player");
    char printable[2 * NAME_SIZE + 2];
    text_printable(printable, sizeof printable, typed ? typed + strspn(typed, " ") : "");
    char *composed = (char *)utf8proc_NFC((const uint8_t *)printable);
    size_t size = composed ? strlen(composed) : 0;
    while (size && composed[size - 1] == ' ') {
        size--;
    }
    const char *name = arena_text(&asked->pool, composed ? composed : "", size);
    free(composed);
    return name;
}

static void send_challenge(request *asked, const board_view *view, const board_spread *spread) {
    const puzzle_def *puzzle = view->puzzle;
    web_page page = page_begin(asked, (page_head){puzzle->title, SITE_CHALLENGES, puzzle->brief});
    page_add(&page, "<section class='brief'><div>");
    add_title(&page, puzzle);
    add_puzzle_terms(&page, puzzle);
    if (!custom_is_id(puzzle->id)) { // which only its code can open
        add_play_button(&page, link_to_puzzle(page.pool, LINK_SERVER_SITE, puzzle->id), "Play it");
    }
    page_add(&page, "</div>");
    add_puzzle_map(&page, puzzle);
    page_add(&page, "</section>\n");
    add_versions(&page, view);
    if (spread->players) {
        add_board(&page, view);
        add_spread(&page, spread, compared(view));
        add_front(&page, view->key);
    } else if (view->key.version == asked->host->book->version) {
        add_empty_state(&page, "Nobody has solved it yet",
                        "Solve it in the game, and every board here is yours.");
    }
    page_send(&page);
}

static void show_challenge(request *asked) {
    const char *named = request_query(asked, "metric");
    board_view view = {board_challenge(asked->host, request_part(asked, "id"), &asked->pool),
                       named ? metric_named(named) : SCORE_BALANCED, typed_name(asked)};
    const char *earlier = request_query(asked, "version");
    int64_t version = asked->host->book->version;
    bool known = !earlier || (text_to_int(earlier, &version) && version > 0 &&
                              version <= asked->host->book->version);
    if (!page_found(asked, view.puzzle && view.metric != NO_ID && known)) {
        return;
    }
    view.key = (board_key){view.puzzle->id, (int)version};
    board_spread spread;
    bool read = (!*view.typed || find_players(asked, &view)) &&
                board_spread_of(asked->host, view.key,
                                compared(&view) ? compared(&view)->account : 0, &spread);
    if (page_found(asked, read ? 1 : -1)) {
        send_challenge(asked, &view, &spread);
    }
}

void challenge_page(request *asked) {
    const char *id = request_part(asked, "id");
    int day;
    reason why;
    if (day_is_meant(id) && !board_day_named(id, &day, &why)) {
        page_refuse(asked, 404, "No puzzle for that day", why.text);
        return;
    }
    int64_t wait_ms = board_wait_to_make(asked, id, &why);
    if (wait_ms) {
        page_refuse(asked, 429, "One day at a time", reply_with_wait(asked, wait_ms, why.text));
    } else if (board_needs_making(asked->host, id)) {
        request_continue(asked, LANE_SLOW, show_challenge);
    } else {
        show_challenge(asked);
    }
}
