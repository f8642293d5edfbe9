// The web pages' routes.
#include "server/pages/page.h"

#include "page_assets.h"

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
