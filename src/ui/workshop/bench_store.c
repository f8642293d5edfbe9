// What is on the test bench: putting a design there, and keeping it from one day to the next.
#include "platform/paths.h"
#include "ui/blueprints/library.h"
#include "ui/workshop/internal.h"

enum { LEAST_WIDTH = 64, LEAST_HEIGHT = 48, MARGIN = 2, ROOM_TO_GROW = 16 };
enum { MANY_PARTS = 1000, REST_MS = 600 };

static bool find_file(file_path *out, reason *why) {
    return file_of_player("bench.json", out, NULL) ||
           REFUSE(why, "Neither XDG_DATA_HOME nor HOME is set.");
}

static bool put_on_bench(workshop *shop, const factory_design *design, reason *why) {
    bench_page *self = &shop->bench;
    factory_design copy = design_copy(design);
    design_move_to_origin(shop->data, &copy);
    for (int i = 0; i < LENGTH(copy.parts); i++) {
        copy.parts[i].x += MARGIN;
        copy.parts[i].y += MARGIN;
    }
    ui_rect bounds = design_bounds(shop->data, &copy);
    bool fits = MAX(bounds.width, bounds.height) + MARGIN + ROOM_TO_GROW <= PART_MAX_COORDINATE;
    if (fits) {
        bench_run_load(&self->run, &copy);
        editor_reset(self->editor);
        self->width = MAX(bounds.width + MARGIN + ROOM_TO_GROW, LEAST_WIDTH);
        self->height = MAX(bounds.height + MARGIN + ROOM_TO_GROW, LEAST_HEIGHT);
        self->paused = self->wants_steady = false;
    }
    design_free(&copy);
    return fits || REFUSE(why, "At %d by %d tiles, it is too large for the bench.", bounds.width,
                          bounds.height);
}

static void read_file(workshop *shop) {
    file_path path;
    blueprint left = {0};
    reason why;
    if (!find_file(&path, NULL) || !file_exists(path.text)) {
        return;
    }
    shop->bench.file = file_stamp_of(path.text);
    if (blueprint_file_read(shop->data, path.text, &left, &why) &&
        put_on_bench(shop, &left.design, &why)) {
        shop->bench.has_new_work = true;
    } else {
        shop->bench.file_is_foreign = true;
        ui_toast(shop->ui, UI_WARNING, "%s If you build here, that file goes to your blueprints.",
                 why.text);
    }
    design_free(&left.design);
}

static void apply(void *owner, const floor_edit *edits, int count, money cost) {
    (void)cost;
    bench_page *self = owner;
    bench_run_edit(&self->run, edits, count);
    self->unsaved = self->has_new_work = true;
}

floor_editor *bench_page_editor(workshop *shop) {
    bench_page *self = &shop->bench;
    if (!self->editor) {
        *self = (bench_page){
            .editor = editor_new(shop->data), .width = LEAST_WIDTH, .height = LEAST_HEIGHT};
        bench_run_open(&self->run, shop->data);
        read_file(shop);
    }
    test_bench *bench = self->run.bench;
    editor_update(self->editor, shop->ui,
                  (editor_site){.floor = bench->floor,
                                .width = self->width,
                                .height = self->height,
                                .caps = &bench->caps,
                                .running = !self->paused && floor_part_count(bench->floor) > 0,
                                .apply = apply,
                                .owner = self});
    return self->editor;
}

// A file that couldn't be read may only need another pack, and one that has changed is the work of
// another open game. Neither is written over.
static bool make_way(workshop *shop, const char *path, reason *why) {
    file_path folder;
    bool changed =
        file_inspect(path).is_ordinary && !file_stamp_equal(shop->bench.file, file_stamp_of(path));
    if ((changed || shop->bench.file_is_foreign) && file_exists(path)) {
        if (!library_adopt(&shop->blueprints, path,
                           changed ? "Other game's bench" : "Earlier bench", why)) {
            return false;
        }
        shop->bench.displaced_another |= changed;
    }
    shop->bench.file_is_foreign = false;
    return file_of_player("", &folder, why) && file_make_folders(folder.text, why);
}

static void write_file(workshop *shop) {
    reason *why = &shop->bench.error;
    blueprint plan = {bench_run_design(&shop->bench.run)};
    file_path path;
    shop->bench.unsaved = false;
    if (find_file(&path, why) && make_way(shop, path.text, why) &&
        blueprint_file_write(shop->data, path.text, &plan, why)) {
        why->text[0] = '\0';
        shop->bench.file = file_stamp_of(path.text);
    }
    design_free(&plan.design);
}

static bool needs_writing(const bench_page *self) {
    return self->unsaved || self->error.text[0];
}

bool workshop_save(workshop *shop, reason *why) {
    if (!needs_writing(&shop->bench)) {
        return true;
    }
    write_file(shop);
    return !shop->bench.error.text[0] ||
           REFUSE(why, "The bench was not saved. %s", shop->bench.error.text);
}

// A small design is written after each edit. A large one would make dragging a belt stutter.
void workshop_keep_saved(workshop *shop, ui_context *ui) {
    if (!needs_writing(&shop->bench)) {
        return;
    }
    bench_page *self = &shop->bench;
    int64_t now = ui_now(ui);
    if (now >= self->rest_until_ms || (self->unsaved && ui_is_asked_to_quit(ui))) {
        bool saved = workshop_save(shop, NULL);
        bool large = floor_part_count(self->run.bench->floor) > MANY_PARTS;
        self->rest_until_ms = large || !saved ? now + REST_MS : 0;
    }
    if (self->displaced_another) {
        ui_toast(ui, UI_INFO,
                 "Another open game changed the bench. Its work is in your blueprints.");
        self->displaced_another = false;
    }
    if (needs_writing(self)) {
        ui_wake_in(ui, self->rest_until_ms - now);
    }
    if (self->error.text[0]) {
        ui_note_failed_save(ui);
    }
}

void bench_page_close(workshop *shop) {
    if (shop->bench.editor) {
        editor_free(shop->bench.editor);
        bench_run_close(&shop->bench.run);
    }
}

bool bench_page_load(workshop *shop, const factory_design *design) {
    const factory_design *present = editor_design(bench_page_editor(shop));
    bool keep = shop->bench.has_new_work && LENGTH(present->parts) > 0;
    if (keep && !workshop_take_snapshot(shop, present, "Bench", NULL)) {
        return false;
    }
    reason why;
    if (!put_on_bench(shop, design, &why)) {
        ui_toast(shop->ui, UI_BAD, "%s", why.text);
        return false;
    }
    if (keep) {
        ui_toast(shop->ui, UI_INFO, "What was on the bench is kept as a snapshot, in Compare.");
    }
    shop->bench.unsaved = true;
    shop->bench.has_new_work = false;
    shop->visit->page = WORKSHOP_BENCH;
    return true;
}

void bench_page_set_caps(workshop *shop, const design_caps *caps) {
    factory_design design = bench_run_design(&shop->bench.run);
    design.caps = *caps;
    bench_run_load(&shop->bench.run, &design);
    design_free(&design);
    shop->bench.unsaved = true;
}
