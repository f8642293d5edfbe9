// Building in a career, on a running plot of over 500 machines: from the key to the frame that
// shows the edit, and to the one that shows its rate and bottleneck. Painting is not included.

#include "host/live_host.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "support/headless.h"
#include "ui/play/career.h"

#include <unistd.h>

enum { LINES = 168, ROWS = 84, EDITS = 10 };

static const char pack[] =
    "career: {cash: 1e9}\n"
    "factory: {free_power: 1000, terminal_percent: 100, warehouse_space: 1e6}\n"
    "system: {name: Sol, location: {name: Earth, plot: {price: 1, width: 90, height: 90,\n"
    "  deposit: {item: iron_ore, x: 0, y: 0, width: 90, height: 90}}}}\n";

static void frame(ui_context *ui, void *game) {
    career_ui_frame(game, ui);
}

// Miner, smelter, assembler and chest, with belts between that differ from line to line.
static char *design_text(void) {
    static const char *const types[] = {"miner", "smelter", "assembler", "chest"};
    json_t *entities = json_array();
    for (int line = 0; line < LINES; line++) {
        int x = line / ROWS * 40;
        int belts[] = {2 + line % 7, 2 + line % 5, 2 + line % 11, 0};
        for (int step = 0; step < COUNT_OF(types); step++) {
            for (int i = 0; i <= belts[step]; i++) {
                json_array_append_new(entities, json_pack("{s:s,s:i,s:i,s:s}", "type",
                                                          i ? "belt" : types[step], "x", x, "y",
                                                          line % ROWS, "dir", "east"));
                x += 1 + (step == 2 && i == 0);
            }
        }
    }
    printf("%d machines, %zu parts\n", 3 * LINES, json_array_size(entities));
    json_t *design = json_pack("{s:i,s:o}", "format", 1, "entities", entities);
    char *text = json_dumps(design, 0);
    json_decref(design);
    return text;
}

// Runs frames in real time until the text shows.
static void wait_for(headless *screen, const char *text) {
    for (int64_t start = clock_steady_ms(); !headless_sees(screen, text);) {
        usleep(10000);
        headless_wait(screen, 10);
        if (clock_steady_ms() - start > 60000) {
            fprintf(stderr, "'%s' never showed:\n%s", text, headless_text(screen));
            exit(1);
        }
    }
}

static game_link *open_world(void) {
    char path[] = "/tmp/starjar-bench-XXXXXX.yaml";
    close(mkstemps(path, (int)strlen(".yaml")));
    const char *packs[] = {path};
    reason why;
    game_link *link = NULL;
    if (file_write(path, pack, strlen(pack), &why)) {
        link = live_host_open(&(host_options){.packs = packs, .pack_count = 1},
                              live_host_system_clock, &why);
    }
    unlink(path);
    if (!link) {
        fprintf(stderr, "%s\n", why.text);
        exit(1);
    }
    return link;
}

int main(void) {
    career_ui *game = career_ui_open(open_world(), 0);
    headless *screen = headless_open((ui_app){frame, game}, 160, 50);
    headless_press(screen, UI_KEY_F1 + 3);
    wait_for(screen, "Lease for");
    headless_press(screen, UI_KEY_ENTER);
    char *text = design_text();
    headless_paste(screen, text);
    free(text);
    headless_type(screen, "aaaaaaaaaaaa ");
    headless_press(screen, UI_KEY_ESCAPE);
    wait_for(screen, "at capacity");
    headless_type(screen, "g");

    // Taking a machine out breaks its line, and undo mends it.
    int64_t worst_frame = 0, worst_answer = 0, worst_stall = 0;
    for (int edit = 0; edit < EDITS; edit++) {
        int64_t start = clock_steady_ms();
        headless_press(screen, edit % 2 ? 'z' : 'x');
        worst_frame = MAX(worst_frame, clock_steady_ms() - start);
        wait_for(screen, edit % 2 ? "1,680" : "1,670");
        wait_for(screen, "Show me");
        worst_answer = MAX(worst_answer, clock_steady_ms() - start);
        for (int step = 0; step < 60; step++) {
            start = clock_steady_ms();
            headless_wait(screen, 10);
            worst_stall = MAX(worst_stall, clock_steady_ms() - start);
        }
    }
    printf("Worst of %d edits: shown in %" PRId64 " ms (target 16), rate and bottleneck in %" PRId64
           " ms (target 1000); the longest frame afterwards took %" PRId64 " ms\n",
           EDITS, worst_frame, worst_answer, worst_stall);
    headless_close(screen);
    return !career_ui_close(game, NULL);
}
