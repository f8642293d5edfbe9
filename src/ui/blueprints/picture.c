#include "ui/blueprints/picture.h"

#include "scenes/part_looks.h"
#include "ui/core/stage.h"

void picture_draw(ui_context *ui, const content *data, ui_rect box, const factory_design *design,
                  const factory_analysis *analysis, ui_point size) {
    int count = LENGTH(design->parts);
    if (count == 0) {
        ui_empty_note(ui, box, "Nothing is built.");
        return;
    }
    ui_rect bounds = design_bounds(data, design);
    scene_part *parts = NEW_ARRAY(scene_part, count);
    for (int i = 0; i < count; i++) {
        parts[i] = scene_part_of(data, &design->parts[i]);
        parts[i].tile.x -= bounds.x;
        parts[i].tile.y -= bounds.y;
        if (analysis && part_kind_has_recipe(parts[i].kind)) {
            int index = analysis_part_at(data, analysis, part_tile(&design->parts[i], 0));
            scene_show_report(&parts[i], &analysis->parts[index]);
        }
    }
    floor_scene scene = {MAX(bounds.width, size.x), MAX(bounds.height, size.y), .parts = parts,
                         .part_count = count,
                         .ground.look = floor_ground_of(data, NULL, &design->caps.rules).look};
    ui_point worst;
    if (analysis && LENGTH(analysis->bottlenecks)) {
        floor_tile at = analysis->bottlenecks[0].at;
        worst = (ui_point){at.x - bounds.x, at.y - bounds.y};
        scene.bottleneck = &worst;
    }
    ui_floor_thumbnail(ui, box, &scene);
    free(parts);
}

void map_draw(ui_context *ui, ui_rect box, const content *data, const puzzle_def *puzzle,
              const factory_design *design) {
    const plot_def *map = &puzzle->map;
    scene_part *parts = NEW_ARRAY(scene_part, LENGTH(design->parts));
    scene_deposit *deposits = NEW_ARRAY(scene_deposit, map->deposit_count);
    for (int i = 0; i < LENGTH(design->parts); i++) {
        parts[i] = scene_part_of(data, &design->parts[i]);
    }
    scene_deposits_of(data, map, deposits);
    ui_floor_thumbnail(ui, box,
                       &(floor_scene){map->width, map->height, deposits, parts,
                                      .deposit_count = map->deposit_count,
                                      .part_count = LENGTH(design->parts),
                                      .ground = floor_ground_of(data, map, NULL)});
    free(deposits);
    free(parts);
}

void rules_line(ui_context *ui, ui_rect *area, const puzzle_def *puzzle, fraction balanced) {
    if (balanced.numerator) {
        ui_line(ui, area, UI_ACCENT, "Solves %s · balanced %s", puzzle->title,
                score_format(SCORE_BALANCED, balanced).text);
    } else {
        ui_line(ui, area, UI_MUTED, "By the rules of %s", puzzle->title);
    }
}
