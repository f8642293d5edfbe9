#include "protocol/messages/plot_rows.h"

#include "factory/view.h"
#include "protocol/messages/shared.h"
#include "world/industry/plots.h"

void describe_plot(const world *game, const player *captain, place_id place, int number,
                   json_t *row) {
    const content *data = game->content;
    const plot_def *land = &data->places[place].plots[number - 1];
    const plot *leased = plots_find(game, captain, place, number, NULL);
    wire_put_text(row, "location", place_name(data, place));
    wire_put_int(row, "plot", number);
    wire_put_money(row, "price", land->price);
    wire_put_int(row, "width", land->width);
    wire_put_int(row, "height", land->height);
    wire_put_bool(row, "leased", leased);
    wire_put_int(row, "parts", leased ? floor_part_count(leased->floor) : 0);
    json_t *deposits = wire_put_list(row, "deposits");
    for (const deposit_def *ore = land->deposits; ore < land->deposits + land->deposit_count;
         ore++) {
        json_t *entry = wire_append_object(deposits);
        describe_item(data, ore->item, entry);
        wire_put_int(entry, "x", ore->x);
        wire_put_int(entry, "y", ore->y);
        wire_put_int(entry, "width", ore->width);
        wire_put_int(entry, "height", ore->height);
    }
}
