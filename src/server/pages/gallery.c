// The gallery's cards, with its search, tags and orders.
#include "server/pages/pieces.h"

enum { CARDS = 24, TAGS = 14 };

static void add_design_card(web_page *page, const gallery_design *design) {
    const fraction *scores = design->scores.of;
    page_add(page,
             "<a class='card design' href='/d/%s'>"
             "<img src='/d/%s/thumbnail.png' alt='' width='640' height='400' loading='lazy'>"
             "<h3><bdi>%s</bdi></h3><p><strong>%s%s</strong> / min · %s · %s</p>",
             design->id, design->id, design->name, design->settled ? "" : "~",
             score_format(SCORE_THROUGHPUT, scores[SCORE_THROUGHPUT]).text,
             score_format(SCORE_COST, scores[SCORE_COST]).text,
             counted(page, scores[SCORE_FOOTPRINT].numerator, "tile"));
    page_add(page, "<p class='makes'>Makes %s", gallery_makes(design));
    const puzzle_def *puzzle = gallery_puzzle(page->asked->host, design);
    if (puzzle) {
        page_add(page, " · %s %s", scores[SCORE_BALANCED].numerator ? "solves" : "made in",
                 puzzle->title);
    }
    page_add(page, "</p><p class='foot'><span>by ");
    add_player_name(page, design->username, design->display_name);
    page_add(page, "</span><span>%s</span></p></a>\n", counted(page, design->votes, "vote"));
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
