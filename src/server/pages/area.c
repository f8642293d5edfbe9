// The web pages' routes, and the files that they load.
#include "page_assets.h"
#include "server/pages/page.h"
#include "server/pictures/pictures.h"

static void send_asset(request *asked) {
    static const struct {
        const char *path, *type;
        const unsigned char *bytes;
        size_t size;
    } assets[] = {
        {"/style.css", "text/css; charset=utf-8", asset_style_css, sizeof asset_style_css},
        {"/copy.js", "text/javascript; charset=utf-8", asset_copy_js, sizeof asset_copy_js},
        {"/jar.svg", "image/svg+xml", asset_jar_svg, sizeof asset_jar_svg},
        {"/kitchen.png", "image/png", asset_kitchen_png, sizeof asset_kitchen_png},
        {"/factory.png", "image/png", asset_factory_png, sizeof asset_factory_png},
        {"/map.png", "image/png", asset_map_png, sizeof asset_map_png},
        {"/puzzle.png", "image/png", asset_puzzle_png, sizeof asset_puzzle_png}};
    for (int i = 0; i < COUNT_OF(assets); i++) {
        if (text_starts_with(asked->target, assets[i].path)) {
            reply_header(asked, "Cache-Control", "public, max-age=3600");
            reply_lasting(asked, assets[i].type, assets[i].bytes, assets[i].size);
            return;
        }
    }
}

static void send_scenery(request *asked) {
    if (!pictures_send_scenery(asked, request_part(asked, "file"))) {
        page_not_found(asked);
    }
}

static const route routes[] = {{"GET", "/", home_page},
                               {"GET", "/style.css", send_asset},
                               {"GET", "/copy.js", send_asset},
                               {"GET", "/jar.svg", send_asset},
                               {"GET", "/kitchen.png", send_asset},
                               {"GET", "/factory.png", send_asset},
                               {"GET", "/map.png", send_asset},
                               {"GET", "/puzzle.png", send_asset},
                               {"GET", "/art/{file}", send_scenery},
                               {"GET", "/challenges", challenges_page},
                               {"GET", "/challenges/{id}", challenge_page},
                               {"GET", "/challenges/{id}/map.png", challenge_map},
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
