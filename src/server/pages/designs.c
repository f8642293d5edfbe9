// The gallery, with its search, tags and orders, and the page of one design or challenge entry.
#include "art/export/ground_plan.h"
#include "challenge/links.h"
#include "challenge/rules.h"
#include "server/challenges/challenges.h"
#include "server/pages/page.h"
#include "server/pictures/pictures.h"

#include <time.h>

enum { CARDS = 24, TAGS = 14 };

static void add_design_summary(web_page *page, const gallery_design *design,
                               const puzzle_def *puzzle) {
    const fraction *scores = design->scores.of;
    page_add(page,
             "<img src='/d/%s/thumbnail.png' alt='' width='640' height='400' loading='lazy'>"
             "<h3><bdi>%s</bdi></h3><p><strong>%s%s</strong> / min · %s · %s</p>",
             design->shown.id, design->shown.name, design->shown.scores.settled ? "" : "~",
             score_format(SCORE_THROUGHPUT, scores[SCORE_THROUGHPUT]).text,
             score_format(SCORE_COST, scores[SCORE_COST]).text,
             counted(page, scores[SCORE_FOOTPRINT].numerator, "tile"));
    page_add(page, "<p class='makes'>Makes %s", gallery_makes(design));
    if (puzzle) {
        page_add(page, " · %s %s", scores[SCORE_BALANCED].numerator ? "solves" : "made in",
                 puzzle->title);
    }
}

static void add_design_card(web_page *page, const gallery_design *design) {
    const puzzle_def *puzzle = gallery_puzzle(page->asked, design);
    page_add(page, "<a class='card design' href='/d/%s'>", design->shown.id);
    if (puzzle && design->shown.is_challenge) {
        add_puzzle_map(page, puzzle);
        page_add(page,
                 "<h3><bdi>%s</bdi></h3><p><strong>A challenge</strong></p>"
                 "<p class='makes'>Deliver %s a minute",
                 design->shown.name, gallery_makes(design));
    } else {
        add_design_summary(page, design, puzzle);
    }
    page_add(page, "</p><p class='foot'><span>by ");
    add_player_name(page, design->shown.player.username, design->shown.player.display_name);
    page_add(page, "</span><span>%s</span></p></a>\n", counted(page, design->shown.votes, "vote"));
}

int64_t add_design_cards(web_page *page, const gallery_query *query) {
    gallery_page found;
    page->failed |= !gallery_list(page->asked->host->db, query, page->pool, &found);
    if (found.count) {
        page_add(page, "<div class='cards'>");
        for (int i = 0; i < found.count; i++) {
            add_design_card(page, &found.designs[i]);
        }
        page_add(page, "</div>\n");
    }
    return found.total;
}

typedef struct {
    const char *search, *tag;
    gallery_order order;
} filters;

static const char *url_of(web_page *page, filters shown) {
    const char *url = url_with(page->pool, "/gallery", "q", shown.search);
    url = url_with(page->pool, url, "tag", shown.tag);
    return url_with(page->pool, url, "sort",
                    shown.order == GALLERY_BY_VOTES ? NULL : gallery_order_name(shown.order));
}

static void add_search(web_page *page, filters shown) {
    page_add(page,
             "<form class='search' action='/gallery' role='search'><input type='search' name='q' "
             "value='%s' maxlength='%d' placeholder='Name, tag or player' aria-label='Search'>"
             "<input type='hidden' name='tag' value='%s'><input type='hidden' name='sort' "
             "value='%s'><button class='button primary'>Search</button></form>\n",
             shown.search, GALLERY_MAX_SEARCH, shown.tag, gallery_order_name(shown.order));
}

// The chosen tag comes first, and choosing it again clears it.
static void add_tags(web_page *page, filters shown) {
    db_rows tags = gallery_top_tags(page->asked->host->db, TAGS);
    page->failed |= !tags.ok;
    page_add(page, "<nav class='tags' aria-label='Tags'>");
    if (*shown.tag) {
        add_tab(page, url_of(page, (filters){shown.search, "", shown.order}),
                arena_format(page->pool, "%s ×", shown.tag), true);
    }
    for (int i = 0; i < tags.count; i++) {
        const char *tag = db_text(&tags, i, 0);
        if (!text_equal(tag, shown.tag)) {
            add_tab(page, url_of(page, (filters){shown.search, tag, shown.order}), tag, false);
        }
    }
    page_add(page, "</nav>\n");
    db_rows_free(&tags);
}

static void add_orders(web_page *page, filters shown) {
    static const char *const labels[GALLERY_ORDER_COUNT] = {"Top", "Newest", "Fastest", "Cheapest",
                                                            "Smallest"};
    page_add(page, "<nav class='tabs' aria-label='Order'>");
    for (gallery_order order = 0; order < GALLERY_ORDER_COUNT; order++) {
        add_tab(page, url_of(page, (filters){shown.search, shown.tag, order}), labels[order],
                order == shown.order);
    }
    page_add(page, "</nav>\n");
}

void gallery_listing_page(request *asked) {
    static const char about[] = "Factories that players have shared, each measured by the server.";
    const char *search = request_query(asked, "q");
    gallery_query query;
    reason why;
    if (!gallery_query_of(&asked->pool, search, request_query(asked, "tag"),
                          request_query(asked, "sort"), &query, &why)) {
        page_refuse(asked, 400, "That search won't do", why.text);
        return;
    }
    query.limit = CARDS;
    query.offset = (int64_t)(page_number(asked) - 1) * CARDS;
    filters shown = {search ? search : "", query.tag, query.order};

    web_page page = page_begin(asked, (page_head){"Gallery", SITE_GALLERY, about});
    page_add(&page, "<h1>Gallery</h1><p class='lead'>%s</p>\n", about);
    add_search(&page, shown);
    add_tags(&page, shown);
    add_orders(&page, shown);
    int64_t total = add_design_cards(&page, &query);
    if (total == 0 && (*shown.search || *shown.tag)) {
        add_empty_state(&page, "Nothing matches", "Try fewer words, or another tag.");
    } else if (total == 0) {
        add_empty_state(&page, "Nothing has been shared yet",
                        "Publish a blueprint from the game, and it will be the first one here.");
    }
    add_pager(&page, url_of(&page, shown), total, CARDS);
    page_send(&page);
}

enum { PREVIEW_CHARACTERS = 160, WIDE_TILES = 40, WIDE_TILE_PIXELS = 24 };

// An entry is shown as a design too.
typedef struct {
    api_design facts;
    score_card scores;        // the balanced one is 0 unless it is a solution
    const puzzle_def *puzzle; // whose rules measured it, or NULL
} design_view;

static web_page begin(request *asked, const design_view *shown, page_section section) {
    arena *pool = &asked->pool;
    const fraction *scores = shown->scores.of;
    const char *summary = arena_format(
        pool, "By %s: %s%s a minute for %s, on %s tiles. %s",
        wording_player(pool, shown->facts.player.username, shown->facts.player.display_name),
        shown->facts.scores.settled ? "" : "about ",
        *shown->facts.scores.makes ? shown->facts.scores.makes
                                   : score_format(SCORE_THROUGHPUT, scores[SCORE_THROUGHPUT]).text,
        score_format(SCORE_COST, scores[SCORE_COST]).text,
        score_format(SCORE_FOOTPRINT, scores[SCORE_FOOTPRINT]).text,
        wording_cut(pool, shown->facts.description, PREVIEW_CHARACTERS));
    return page_begin(asked, (page_head){shown->facts.name, section, summary,
                                         arena_format(pool, "%s/picture.png", shown->facts.link)});
}

static void add_heading(web_page *page, const design_view *shown) {
    time_t seconds = shown->facts.published;
    struct tm utc;
    char date[32] = "";
    strftime(date, sizeof date, "%e %B %Y", gmtime_r(&seconds, &utc));
    page_add(page, "<h1><bdi>%s</bdi></h1><p class='byline'>by ", shown->facts.name);
    add_player(page, shown->facts.player.username, shown->facts.player.display_name);
    page_add(page, " · <time>%s</time> · %s</p>\n", date,
             counted(page, shown->facts.votes, "vote"));
    add_play_button(page, link_to_code(page->pool, LINK_SERVER_SITE, shown->facts.blueprint, NULL),
                    "Open in the game");
}

static bool is_solution(const design_view *shown) {
    return shown->scores.of[SCORE_BALANCED].numerator != 0;
}

static void add_output(web_page *page, const design_view *shown) {
    page_add(page, "<p class='makes'>");
    if (*shown->facts.scores.makes) {
        page_add(page, "Makes <strong>%s%s</strong> a minute. ",
                 shown->facts.scores.settled ? "" : "about ", shown->facts.scores.makes);
    } else if (!shown->scores.of[SCORE_THROUGHPUT].numerator) {
        page_add(page, "Nothing reaches its chests. ");
    }
    const puzzle_def *puzzle = shown->puzzle;
    if (puzzle) {
        page_add(page, "%s ", is_solution(shown) ? "It solves" : "It does not solve");
        if (board_challenge(page->asked->host, puzzle->id, &page->asked->pool)) {
            page_add(page, "<a href='/challenges/%s'>%s</a>", url_part(page->pool, puzzle->id),
                     puzzle->title);
        } else {
            page_add(page, "%s", puzzle->title);
        }
        page_add(page, ", and is scored by that puzzle's rules.");
    } else if (!is_solution(shown)) {
        page_add(page, "It is scored by the career's rules.");
    }
    page_add(page, "</p>\n");
}

// The width at which a design is drawn and scrolled, or 0 if it can be read when shrunk to fit.
static int scrolling_width(request *asked, const char *code) {
    blueprint plan;
    design_rules rules;
    if (!rules_read(board_book(asked->host, &asked->pool), pictures_content(asked->host), code,
                    BLUEPRINT_MAX_BYTES, &plan, &rules, NULL)) {
        return 0;
    }
    ground_plan ground =
        plan.design.parts ? ground_plan_of(rules.data, &plan.design) : (ground_plan){0};
    int tiles = ground.size.x;
    ground_plan_free(&ground);
    design_free(&plan.design);
    return tiles > WIDE_TILES ? tiles * WIDE_TILE_PIXELS : 0;
}

// The still shows at once, and is all that is fetched for those who have asked for less motion.
static void add_floor_and_scores(web_page *page, const design_view *shown) {
    static const char *const units[SCORE_COUNT] = {"/ min", "", "tiles", "", ""};
    add_output(page, shown);
    int width = scrolling_width(page->asked, shown->facts.blueprint);
    if (width) {
        page_add(page, "<div class='floor wide' tabindex='0'><div><img width='%d'", width);
    } else {
        page_add(page, "<div class='floor'><div><img");
    }
    page_add(page,
             " src='%s/floor.png' alt='The layout of %s'><picture>"
             "<source media='(prefers-reduced-motion: no-preference)' srcset='%s/floor.gif'>"
             "<img src='%s/floor.png' alt=''></picture></div></div>\n",
             shown->facts.link, shown->facts.name, shown->facts.link, shown->facts.link);
    if (width) {
        page_add(page, "<p class='note'>Scroll sideways to see all of it.</p>\n");
    }
    page_add(page, "<dl class='scores'>");
    for (score_kind kind = 0; kind < (is_solution(shown) ? SCORE_COUNT : SCORE_BALANCED); kind++) {
        page_add(page, "<div class='%s'><dt>%s</dt><dd>%s%s <small>%s</small></dd></div>",
                 score_name(kind), score_title(kind),
                 !shown->facts.scores.settled && kind == SCORE_THROUGHPUT ? "~" : "",
                 score_format(kind, shown->scores.of[kind]).text, units[kind]);
    }
    page_add(page, "</dl>\n");
    if (is_solution(shown)) {
        add_balanced_note(page);
    }
}

static void add_code(web_page *page, const design_view *shown) {
    const char *link = shown->facts.link;
    page->scripted = true;
    page_add(
        page,
        "<section class='panel'><h2>Share code</h2><p class='muted'>Copy it, and paste it on the "
        "game's %s.</p>\n"
        "<code class='share' id='code' tabindex='0'>%s</code>\n<p class='buttons'>"
        "<button class='button primary' data-copies='code' aria-live='polite' hidden>Copy</button>"
        "<a class='button' href='%s/code.txt' download>Download</a>",
        shown->facts.is_challenge ? "list of challenges"
        : shown->puzzle           ? "Blueprints page, or on the puzzle's Solutions page"
                                  : "Blueprints page",
        shown->facts.blueprint, link);
    if (!shown->facts.is_challenge) {
        page_add(page,
                 "<a class='button' href='%s/picture.png'>PNG</a>"
                 "<a class='button' href='%s/picture.svg'>SVG</a>",
                 link, link);
    }
    page_add(page, "</p></section>\n<script src='/copy.js'></script>\n");
}

static void add_challenge(web_page *page, const puzzle_def *puzzle) {
    add_puzzle_terms(page, puzzle);
    add_puzzle_map(page, puzzle);
    page_add(page,
             "<p class='buttons'><a class='button' href='/challenges/%s'>See its boards</a></p>\n",
             puzzle->id);
}

static bool wants_code(const request *asked) {
    return text_equal(request_part(asked, "file"), "code.txt");
}

static void send_code(request *asked, const char *code) {
    const char *line = arena_format(&asked->pool, "%s\n", code);
    reply_bytes(asked, 200, "text/plain; charset=utf-8", line, strlen(line));
}

static bool find_design(request *asked, gallery_design *out) {
    return page_found(
        asked, gallery_read(asked->host->db, request_part(asked, "id"), 0, &asked->pool, out));
}

void design_page(request *asked) {
    gallery_design design;
    if (!find_design(asked, &design)) {
        return;
    }
    design_view shown = {design.shown, design.scores, gallery_puzzle(asked, &design)};
    web_page page = begin(asked, &shown, SITE_GALLERY);
    page_add(&page, "<p class='crumbs'><a href='/gallery'>Gallery</a></p>");
    add_heading(&page, &shown);
    bool is_challenge = design.shown.is_challenge && shown.puzzle;
    if (is_challenge) {
        add_challenge(&page, shown.puzzle);
    } else {
        add_floor_and_scores(&page, &shown);
    }
    if (*design.shown.description && !is_challenge) {
        page_add(&page, "<p class='prose description' dir='auto'>%s</p>\n",
                 design.shown.description);
    }
    page_add(&page, "<nav class='tags' aria-label='Tags'>");
    EACH_ROW(tag, design.shown.tags) {
        add_tab(&page, url_with(page.pool, "/gallery", "tag", *tag), *tag, false);
    }
    page_add(&page, "</nav>\n");
    add_code(&page, &shown);
    page_send(&page);
}

void design_file(request *asked) {
    gallery_design design;
    if (!find_design(asked, &design)) {
        return;
    }
    if (wants_code(asked)) {
        send_code(asked, design.shown.blueprint);
    } else if (!gallery_send_picture(asked, &design, request_part(asked, "file"))) {
        page_not_found(asked);
    }
}

// `puzzle` is NULL for an entry from another version of the workshop.
static bool find_entry(request *asked, board_entry *out, const puzzle_def **puzzle) {
    int64_t id = 0;
    int found = text_to_int(request_part(asked, "id"), &id)
                    ? entry_read(asked->host, id, 0, &asked->pool, out)
                    : 0;
    bool current = found > 0 && out->version == asked->host->book->version;
    *puzzle = current ? board_challenge(asked->host, out->challenge, &asked->pool) : NULL;
    return page_found(asked, found);
}

void entry_page(request *asked) {
    board_entry solution;
    const puzzle_def *puzzle;
    if (!find_entry(asked, &solution, &puzzle)) {
        return;
    }
    reason makes = puzzle ? rules_describe_output((design_rules){asked->host->book->data, puzzle},
                                                  solution.row.scores.of[SCORE_THROUGHPUT])
                          : (reason){""};
    api_design facts = {
        .link = arena_format(&asked->pool, "/entries/%" PRId64, solution.row.entry),
        .name = *solution.name ? solution.name : "Untitled design",
        .player = {solution.row.username, solution.row.display_name},
        .blueprint = entry_share_code(asked->host, &solution, &asked->pool),
        .description = puzzle ? arena_format(&asked->pool, "It solves %s.", puzzle->title) : "",
        .scores = {.makes = makes.text, .settled = true},
        .votes = solution.row.votes,
        .published = solution.created_at / 1000};
    design_view shown = {facts, solution.row.scores, puzzle};
    web_page page = begin(asked, &shown, SITE_CHALLENGES);
    page_add(&page, "<p class='crumbs'><a href='/challenges'>Challenges</a> / ");
    if (puzzle) {
        page_add(&page, "<a href='/challenges/%s'>%s</a></p>", url_part(page.pool, puzzle->id),
                 puzzle->title);
    } else {
        page_add(&page, "<a href='/challenges/%s?version=%d'>%s, as it was in version %d</a></p>",
                 url_part(page.pool, solution.challenge), solution.version, solution.challenge,
                 solution.version);
    }
    add_heading(&page, &shown);
    add_floor_and_scores(&page, &shown);
    add_code(&page, &shown);
    page_send(&page);
}

void entry_file(request *asked) {
    board_entry solution;
    const puzzle_def *puzzle;
    if (!find_entry(asked, &solution, &puzzle)) {
        return;
    }
    if (wants_code(asked)) {
        send_code(asked, entry_share_code(asked->host, &solution, &asked->pool));
        return;
    }
    picture_subject subject = {
        arena_format(&asked->pool, "entry/%" PRId64, solution.row.entry), solution.code,
        wording_player(&asked->pool, solution.row.username, solution.row.display_name),
        board_challenge(asked->host, solution.challenge, &asked->pool)};
    if (!pictures_send(asked, request_part(asked, "file"), subject)) {
        page_not_found(asked);
    }
}
