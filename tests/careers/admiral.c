#include "careers/admiral.h"

int buy_ship(sitting *game, const char *type, bool armed) {
    const json_t *own =
        event_in(must(game, "{'event':'action.shipyard.buy','type':'%s'}", type), "fleet.update");
    const json_t *ship = wire_row(own, "ships", wire_count(own, "ships") - 1);
    int number = (int)wire_int(ship, "ship");
    if (armed) {
        must(game, "{'event':'action.port.buy','equipment':'laser','ship':%d,'quantity':%d}",
             number, (int)wire_int(ship, "weaponmount"));
    }
    return number;
}

void launch_fleet(sitting *game, const char *name, const char *type) {
    must(game, "{'event':'action.fleet.split','ships':[%d],'name':'%s'}",
         buy_ship(game, type, false), name);
}

const json_t *say_orders(sitting *game, const char *name, const char *orders) {
    char words[512];
    char rows[1024] = "";
    text_copy(words, sizeof words, orders);
    char *rest = words;
    for (char *one; (one = strsep(&rest, ";"));) {
        one += *one == ' ';
        const char *place = strsep(&one, " ");
        const char *action = strsep(&one, " ");
        const char *good = strsep(&one, " ");
        text_append(rows, sizeof rows, "%s{'location':'%s','action':'%s','commodity':'%s'%s%s}",
                    *rows ? "," : "", place, action, good, one ? "," : "", one ?: "");
    }
    for (char *mark = rows; (mark = strchr(mark, '\''));) {
        *mark = '"';
    }
    return say(game, "{'event':'action.fleet.orders','fleet':'%s','orders':[%s]}", name, rows);
}

const json_t *fleet_named(sitting *game, const char *name) {
    const json_t *found = wire_find(ask(game, "fleet.info"), "fleets", "name", name);
    assert_non_null(found);
    return found;
}

int64_t stored_at(sitting *game, const char *port, const char *commodity) {
    const json_t *manifest = json_object_get(ask(game, "warehouse.%s.info", port), "manifest");
    return wire_int(json_object_get(manifest, commodity), "quantity");
}
