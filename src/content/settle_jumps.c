// Makes every jump mutual, and gives a system that nothing reaches a jump from the home system.
#include "base/text.h"
#include "content/loader.h"

static void add_jump(loader *load, place_id from, place_id to) {
    place_def *place = loader_record(load, SECTION_PLACE, from);
    for (int i = 0; i < place->jump_count; i++) {
        if (place->jumps[i] == to) {
            return;
        }
    }
    place_id *longer = ARENA_ARRAY(load->kept, place_id, place->jump_count + 1);
    for (int i = 0; i < place->jump_count; i++) {
        longer[i] = place->jumps[i];
    }
    longer[place->jump_count++] = to;
    place->jumps = longer;
}

// Its first location of type jump, or else its first of all.
static place_id gate_of(const content *data, system_id system) {
    place_id gate = NO_ID;
    for (place_id id = data->place_count - 1; id >= 0; id--) {
        if (data->places[id].system == system &&
            (gate == NO_ID || text_equal(data->places[id].type, "jump") ||
             !text_equal(data->places[gate].type, "jump"))) {
            gate = id;
        }
    }
    return gate;
}

static void reach(const content *data, system_id system, bool *reached) {
    reached[system] = true;
    for (place_id id = 0; id < data->place_count; id++) {
        const place_def *place = &data->places[id];
        for (int i = 0; i < place->jump_count && place->system == system; i++) {
            if (!reached[data->places[place->jumps[i]].system]) {
                reach(data, data->places[place->jumps[i]].system, reached);
            }
        }
    }
}

void loader_settle_jumps(loader *load) {
    const content *data = load->data;
    for (place_id id = 0; id < data->place_count; id++) {
        for (int i = 0; i < data->places[id].jump_count; i++) {
            add_jump(load, data->places[id].jumps[i], id);
        }
    }
    system_id home = data->places[data->career.home].system;
    bool *reached = ARENA_ARRAY(&load->scratch, bool, data->system_count);
    reach(data, home, reached);
    for (system_id id = 0; id < data->system_count; id++) {
        place_id gate = gate_of(data, id);
        if (!reached[id] && gate != NO_ID) {
            add_jump(load, gate, gate_of(data, home));
            add_jump(load, gate_of(data, home), gate);
            reach(data, id, reached);
        }
    }
}
