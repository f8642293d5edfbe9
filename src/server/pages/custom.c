// Players' own challenges: a plan of the map, and their place on the Challenges page.
#include "server/pages/page.h"

enum { CARDS = 6 };

static void add_box(web_page *page, const char *class, grid_rect box, const char *title) {
    page_add(page, "<rect class='%s' x='%d' y='%d' width='%d' height='%d' rx='0.15'>", class, box.x,
             box.y, box.width, box.height);
    page_add(page, "<title>%s</title></rect>", title);
}

static void add_fixed_part(web_page *page, const content *data, const factory_part *part) {
    const machine_def *type = &data->machines[part->type];
    grid_rect box = part_bounds(data, part);
    add_box(page,
            type->kind == PART_SUPPLY  ? "supply"
            : type->kind == PART_CHEST ? "chest"
                                       : "part",
            box,
            part->item == NO_ID
                ? type->title
                : arena_format(page->pool, "%s of %s", type->title, data->items[part->item].title));
    const char *label = part_kinds[type->kind].labels[0];
    if (label) {
        page_add(page, "<text x='%.1f' y='%.1f'>%s</text>", box.x + box.width / 2.0,
                 box.y + box.height / 2.0, label);
    }
}

void add_puzzle_map(web_page *page, const puzzle_def *puzzle, int most_shapes) {
    const content *data = page->asked->host->book->data;
    const plot_def *map = &puzzle->map;
    page_add(page,
             "<svg class='map' viewBox='-0.5 -0.5 %d %d' role='img' aria-label='A map of %d by %d "
             "tiles'><path d='",
             map->width + 1, map->height + 1, map->width, map->height);
    for (int x = 0; x <= map->width; x++) {
        page_add(page, "M%d 0V%d", x, map->height);
    }
    for (int y = 0; y <= map->height; y++) {
        page_add(page, "M0 %dH%d", y, map->width);
    }
    page_add(page, "'/>");
    for (int i = 0; i < MIN(map->deposit_count, most_shapes); i++) {
        const deposit_def *ore = &map->deposits[i];
        page_add(page, "<g fill='%s'>",
                 arena_format(page->pool, "#%06" PRIx32, data->items[ore->item].color));
        add_box(page, "ore", (grid_rect){ore->x, ore->y, ore->width, ore->height},
                data->items[ore->item].title);
        page_add(page, "</g>");
    }
    for (int i = 0; i < MIN(puzzle->fixed_count, most_shapes); i++) {
        add_fixed_part(page, data, &puzzle->fixed[i]);
    }
    page_add(page, "</svg>\n");
}

void add_custom_challenges(web_page *page) {
    gallery_query query;
    gallery_query_of(page->pool, NULL, GALLERY_CHALLENGE_TAG, NULL, &query, NULL);
    query.limit = CARDS;
    page_add(page, "<div class='heading'><h2>By players</h2>"
                   "<a href='/gallery?tag=" GALLERY_CHALLENGE_TAG "'>All of them →</a></div>\n");
    if (add_design_cards(page, &query) == 0) {
        add_empty_state(page, "No player has published one yet",
                        "On the game's test bench, choose More and then Make a challenge.");
    }
}
