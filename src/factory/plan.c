#include "factory/plan.h"

#include "base/memory.h"
#include "factory/floor/tile_map.h"
#include "factory/view.h"

void plan_drop(factory_part **plan, const floor_edit *removals) {
    tile_map named = {0};
    for (int i = 0; i < LENGTH(removals); i++) {
        tile_map_set(&named, part_tile(&removals[i].part, 0), i);
    }
    factory_part *kept = NULL;
    for (int i = 0; i < LENGTH(*plan); i++) {
        if (tile_map_get(&named, part_tile(&(*plan)[i], 0)) == NO_ID) {
            arrput(kept, (*plan)[i]);
        }
    }
    tile_map_free(&named);
    arrfree(*plan);
    *plan = kept;
}

floor_edit *plan_already_built(const factory_floor *floor, const floor_edit *removals) {
    floor_edit *built = NULL;
    for (int i = 0; i < LENGTH(removals); i++) {
        if (floor_part_at(floor, removals[i].part.x, removals[i].part.y) != NO_ID) {
            arrput(built, removals[i]);
        }
    }
    return built;
}
