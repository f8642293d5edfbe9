// The other players of a world: the wealth board, and a look at their factories.
#include "protocol/messages/plot_rows.h"
#include "protocol/messages/shared.h"
#include "world/industry/plots.h"
#include "world/kitchen/research.h"
#include "world/player.h"

static bool answer_board(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    standing *own = self->host.standings ? NULL : standings_of(self->game);
    const standing *ranked = self->host.standings ? self->host.standings(self->host.context) : own;
    json_t *event = session_emit(self, "world.board");
    wire_put_int(event, "players", LENGTH(ranked));
    wire_put(event, "entries", standings_describe_top(self->game, ranked));
    for (int i = 0; i < LENGTH(ranked); i++) {
        if (ranked[i].player == self->player) {
            wire_put(event, "you", standings_describe_one(self->game, &ranked[i]));
        }
    }
    arrfree(own);
    return true;
}

static const player *find_owner(const world *game, const char *name, reason *why) {
    player_id id = world_find_player(game, name);
    if (id == NO_ID) {
        reason_set(why, "Nobody in this world is called %.100s.", name);
        return NULL;
    }
    return &game->players[id];
}

static bool answer_plots(session *self, const request *asked, reason *why) {
    const player *owner = find_owner(self->game, asked->text, why);
    if (!owner) {
        return false;
    }
    json_t *event = session_emit(self, "visit.plots");
    wire_put_text(event, "username", player_name(owner));
    json_t *plots = wire_put_list(event, "plots");
    for (int i = 0; i < LENGTH(owner->plots); i++) {
        describe_plot(self->game, owner, owner->plots[i].place, owner->plots[i].number,
                      wire_append_object(plots));
    }
    return true;
}

// The warehouse and the bots' plans stay private.
static bool answer_floor(session *self, const request *asked, reason *why) {
    const player *owner = find_owner(self->game, asked->text, why);
    if (!owner) {
        return false;
    }
    const char *location = place_name(self->game->content, asked->command.plot.place);
    int64_t number = asked->command.plot.number;
    const plot *leased = plots_find(self->game, owner, asked->command.plot.place, number, NULL);
    if (!leased) {
        return REFUSE(why, "%s has not leased plot %" PRId64 " on %s.", player_name(owner), number,
                      location);
    }
    json_t *event = session_emit(self, "visit.floor");
    wire_put_text(event, "username", player_name(owner));
    wire_put_text(event, "location", location);
    wire_put_int(event, "plot", number);
    wire_put(event, "state", floor_to_json(leased->floor));
    wire_put_int(event, "free_power", research_free_power(self->game->content, owner));
    return true;
}

#define OWNER_FIELD \
    { "username", "as on the board", FIELD_TEXT, INTO(text) }

static const message_def messages[] = {
    {"query.world.board", "Asks who is richest in this world.", "`world.board`",
     .respond = answer_board},
    {"query.visit.plots", "Asks which plots a player has leased.", "`visit.plots`",
     FIELDS(OWNER_FIELD), .respond = answer_plots},
    {"query.visit.floor", "Asks for a look at a player's floor.", "`visit.floor`",
     FIELDS(OWNER_FIELD, LOCATION_FIELD(command.plot.place),
            {"plot", "its number there; 1 if left out", FIELD_INTEGER, INTO(command.plot.number),
             .optional = true, .absent = 1, .min = 1, .max = CONTENT_MAX_PLOTS}),
     .respond = answer_floor},
    {0},
};

static const event_def events[] = {
    {"world.board", "The wealth board.",
     CARRIES({"players", "how many there are"},
             {"entries", "the richest 100, each with `rank`, `username`, `wealth`, `tier`, `plots` "
                         "(how many) and `online`"},
             {"you", "your own entry"})},
    {"visit.plots", "A player's plots.",
     CARRIES({"username"}, {"plots", "each as in `factory.plots`"})},
    {"visit.floor", "A player's floor.",
     CARRIES({"username"}, {"location"}, {"plot"}, {"state", "as in `factory.floor`"},
             {"free_power"})},
    {"stream.open", "A [shared world](worlds.md)'s event stream has begun."},
    {"stream.reset",
     "The stream can't go on from where it was. No command was lost, but events may have been, so "
     "ask again for whatever you show.",
     CARRIES({"msg"})},
    {0},
};

const message_group neighbour_messages = {"Other players", messages, events};
