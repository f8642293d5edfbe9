// The labels of starved machines: one for each good that is lacking, on the machine worst off.
#include "ui/editor/internal.h"

static int crafts_in_hundredths(const recipe_def *recipe, const part_view *live, int input) {
    return 100 * live->inputs[input].count / recipe->inputs[input].count;
}

// What a machine has least of changes with every craft, so the last answer stands until it has
// more than enough of that.
static item_id lacking_input(floor_editor *self, int index, const part_view *live) {
    const recipe_def *recipe = &self->data->recipes[live->part.recipe];
    while (LENGTH(self->lacking) <= index) {
        arrput(self->lacking, NO_ID);
    }
    int *input = &self->lacking[index];
    if (*input == NO_ID || crafts_in_hundredths(recipe, live, *input) > 100) {
        *input = MAX(*input, 0);
        for (int i = 0; i < live->input_count; i++) {
            bool is_less =
                crafts_in_hundredths(recipe, live, i) < crafts_in_hundredths(recipe, live, *input);
            *input = is_less ? i : *input;
        }
    }
    return recipe->inputs[*input].item;
}

void wants_note(floor_editor *self, want_list *list, int index, const part_view *live,
                int percent) {
    ui_rect tiles = part_bounds(self->data, &live->part);
    if (live->part.recipe == NO_ID || !live->input_count || live->resting ||
        !ui_encloses(self->camera.seen, tiles)) {
        return;
    }
    item_id item = lacking_input(self, index, live);
    int row = 0;
    while (row < list->count && list->items[row] != item) {
        row++;
    }
    if (row == FLOOR_MOST_WANTS || (row < list->count && list->percents[row] <= percent)) {
        return;
    }
    list->count = MAX(list->count, row + 1);
    list->items[row] = item;
    list->percents[row] = percent;
    list->wants[row] = (scene_want){
        tiles, item_icon(self->data, item),
        ui_format(self->ui, percent ? "Short of %s" : "Out of %s", self->data->items[item].title)};
}
