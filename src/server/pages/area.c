// The web pages' routes, and the front page: how to join, and a taste of each part of the site.
#include "page_assets.h"
#include "server/pages/page.h"

enum { DESIGNS = 3, CHALLENGES = 6, CAREERS = 5 };

static void add_heading(web_page *page, const char *title, const char *url, const char *more) {
    page_add(page, "<div class='heading'><h2>%s</h2><a href='%s'>%s →</a></div>\n", title, url,
             more);
}

static void home_page(request *asked) {
    static const char about[] = "Boards, fronts and blueprints from the players of Starjar. The "
                                "server runs every design and replays every career itself.";
    web_page page = page_begin(asked, (page_head){"Community", SITE_NONE, about});
    page_add(&page,
             "<section class='hero'><div><h1>One jar of peanut butter. <em>Feed the stars.</em>"
             "</h1><p class='lead'>%s</p><p class='caption'>Play here</p>"
             "<code class='share' tabindex='0'>starjar --server %s</code></div>"
             "<img src='/jar.svg' alt=''></section>\n",
             about, page_origin(asked));

    gallery_query query;
    gallery_query_of(page.pool, NULL, NULL, NULL, &query, NULL);
    query.limit = DESIGNS;
    add_heading(&page, "Top designs", "/gallery", "Gallery");
    if (add_design_cards(&page, &query) == 0) {
        add_empty_state(&page, "Nothing has been shared yet",
                        "Publish a blueprint from the game, and it will be the first one here.");
    }

    add_todays_puzzle(&page);
    const puzzle_def *challenges = asked->host->book->challenges;
    add_heading(&page, "Challenges", "/challenges",
                arena_format(page.pool, "All %d", LENGTH(challenges)));
    page_add(&page, "<div class='cards'>");
    for (int i = 0; i < MIN(LENGTH(challenges), CHALLENGES); i++) {
        add_challenge_card(&page, &challenges[i]);
    }
    page_add(&page, "</div>\n");

    add_heading(&page, "The richest", "/careers", "Careers");
    page_add(&page, "<section class='panel'>");
    add_richest(&page, CAREERS);
    page_add(&page, "</section>\n");
    page_send(&page);
}

static void send_asset(request *asked, const char *type, const unsigned char *bytes, size_t size) {
    reply_header(asked, "Cache-Control", "public, max-age=3600");
    reply_bytes(asked, 200, type, bytes, size);
}

static void send_style(request *asked) {
    send_asset(asked, "text/css; charset=utf-8", asset_style_css, sizeof asset_style_css);
}

static void send_script(request *asked) {
    send_asset(asked, "text/javascript; charset=utf-8", asset_copy_js, sizeof asset_copy_js);
}

static void send_jar(request *asked) {
    send_asset(asked, "image/svg+xml", asset_jar_svg, sizeof asset_jar_svg);
}

static const route routes[] = {{"GET", "/", home_page},
                               {"GET", "/style.css", send_style},
                               {"GET", "/copy.js", send_script},
                               {"GET", "/jar.svg", send_jar},
                               {"GET", "/challenges", challenges_page},
                               {"GET", "/challenges/{id}", challenge_page},
                               {"GET", "/daily", days_page},
                               {"GET", "/entries/{id}", entry_page},
                               {"GET", "/entries/{id}/{file}", entry_file},
                               {"GET", "/gallery", gallery_listing_page},
                               {"GET", "/d/{id}", design_page},
                               {"GET", "/d/{id}/{file}", design_file},
                               {"GET", "/players/{name}", player_page},
                               {"GET", "/careers", careers_page},
                               {"GET", "/worlds", worlds_page},
                               {"GET", "/worlds/{name}", worlds_page},
                               {0}};

static const server_flag flags[] = {
    {"public-url", "URL", "The address that players use, for link previews behind a proxy"}, {0}};

const server_area server_area_pages = {"pages", routes, .flags = flags,
                                       .not_found = page_not_found};
