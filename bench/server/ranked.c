// What checking 30 days of a careless ranked career costs a server.
#include "../host/away.h"
#include "host/host.h"
#include "server/ranked/replay.h"

int main(void) {
    static const atomic_bool never;
    file_path copy = save_named("running");
    copy_case("new-rows52", copy.text);
    host *opened = script_host_open(&(host_options){copy.text}, &why);
    require(opened);
    const world *game = opened->career.game;
    char *state = json_dumps(state_export(game), JSON_COMPACT);
    journal_upload upload = {json_array(), .end.tick = game->tick + MONTH_TICKS, .hash = ""};
    checked_career checked;
    int64_t start = clock_cpu_ns();
    require(replay_upload(game->content, state, (history_mark){0}, &upload, &never, &checked,
                          &why) == REPLAY_WHOLE);
    printf("Checking 30 days of a finished career with 52 long rows: %.2f s, %ld MB\n",
           seconds_since(start), peak_megabytes());
    free(state);
    return EXIT_SUCCESS;
}
