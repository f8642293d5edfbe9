#include "careers/contracts.h"

#include "world/listing.h"

static bool suits(const world *game, const json_t *row, const char *sold_at, const char *good) {
    const content *data = game->content;
    const char *wanted = wire_text(row, "commodity");
    item_id item = content_find_item(data, wanted, NULL);
    if (wire_int(row, "ends") < game->tick + 5 * TICKS_PER_MINUTE) {
        return false;
    }
    return good ? text_equal(wanted, good)
                : listing_of(game, (good_at){content_find_place(data, sold_at, NULL), item})
                          ->on_sale &&
                      wire_int(row, "quantity") > 1 &&
                      (wire_int(row, "quantity") < 50 || data->contracts.most_lot_percent > 10);
}

static offered wait_for(sitting *game, const char *port, const char *sold_at, const char *good) {
    for (int tries = 0; tries < 500; tries++) {
        const json_t *info = ask(game, "contracts.info");
        for (int i = 0; i < wire_count(info, "offers"); i++) {
            const json_t *row = wire_row(info, "offers", i);
            if (text_equal(wire_text(row, "location"), port) &&
                suits(game->host->career.game, row, sold_at, good)) {
                offered found = {wire_int(row, "contract"), wire_int(row, "quantity"),
                                 wire_money(row, "stake"), wire_money(row, "reward")};
                text_copy(found.good, sizeof found.good, wire_text(row, "commodity"));
                return found;
            }
        }
        pass_seconds(game, 10 * MINUTE);
    }
    fail_msg("%s never made such an offer.", port);
    return (offered){0};
}

offered wait_for_offer(sitting *game, const char *port, const char *sold_at) {
    return wait_for(game, port, sold_at, NULL);
}

offered wait_for_good(sitting *game, const char *port, const char *good) {
    return wait_for(game, port, NULL, good);
}

const json_t *offer_numbered(sitting *game, int64_t number) {
    const json_t *info = ask(game, "contracts.info");
    for (int i = 0; i < wire_count(info, "offers"); i++) {
        if (wire_int(wire_row(info, "offers", i), "contract") == number) {
            return wire_row(info, "offers", i);
        }
    }
    fail_msg("Offer %" PRId64 " is not listed.", number);
    return NULL;
}
