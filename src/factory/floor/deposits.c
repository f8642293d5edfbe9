#include "factory/floor/deposits.h"

item_id plot_deposit_at(const plot_def *plot, int x, int y) {
    for (int i = 0; plot && i < plot->deposit_count; i++) {
        const deposit_def *deposit = &plot->deposits[i];
        if (x >= deposit->x && x < deposit->x + deposit->width && y >= deposit->y &&
            y < deposit->y + deposit->height) {
            return deposit->item;
        }
    }
    return NO_ID;
}

bool part_fit_miner(const content *data, const plot_def *plot, factory_part *part, reason *why) {
    if (part_kinds[data->machines[part->type].kind].ground != ON_DEPOSIT) {
        return true;
    }
    item_id ore = plot_deposit_at(plot, part->x, part->y);
    if (plot && ore == NO_ID) {
        return REFUSE(why, "A miner needs a deposit under it, and %d,%d has none.", part->x,
                      part->y);
    }
    for (recipe_id recipe = 0; recipe < data->recipe_count; recipe++) {
        if ((part->recipe == NO_ID || part->recipe == recipe) &&
            part_can_run(data, part->type, recipe) &&
            (!plot || data->recipes[recipe].outputs[0].item == ore)) {
            part->recipe = recipe;
            return true;
        }
    }
    if (!plot) {
        return true;
    }
    return REFUSE(why, "The deposit at %d,%d is %s, which that miner %s.", part->x, part->y,
                  data->items[ore].title,
                  part->recipe == NO_ID ? "can't dig" : "is not set to dig");
}
