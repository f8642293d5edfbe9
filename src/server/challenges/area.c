#include "server/challenges/internal.h"

enum { MINUTE_MS = 60000 };

// `version` is the workshop's, and `status` an entry_status. A rate is exact: x over x_per.
static const char *const migrations[] = {
    "CREATE TABLE entries (id {id}, account BIGINT NOT NULL REFERENCES accounts (id),"
    "  version BIGINT NOT NULL, challenge TEXT NOT NULL, digest {blob} NOT NULL,"
    "  status BIGINT NOT NULL DEFAULT 0, votes BIGINT NOT NULL DEFAULT 0,"
    "  throughput BIGINT NOT NULL DEFAULT 0, throughput_per BIGINT NOT NULL DEFAULT 1,"
    "  cost BIGINT NOT NULL DEFAULT 0, footprint BIGINT NOT NULL DEFAULT 0,"
    "  power BIGINT NOT NULL DEFAULT 0,"
    "  balanced BIGINT NOT NULL DEFAULT 0, balanced_per BIGINT NOT NULL DEFAULT 1,"
    "  created_at BIGINT NOT NULL, name TEXT NOT NULL, reasons TEXT NOT NULL DEFAULT '',"
    "  code TEXT NOT NULL, UNIQUE (account, version, challenge, digest));"
    "CREATE TABLE entry_votes (entry BIGINT NOT NULL REFERENCES entries (id),"
    "  account BIGINT NOT NULL REFERENCES accounts (id), PRIMARY KEY (entry, account));"
    "CREATE INDEX entry_votes_by_account ON entry_votes (account);"
    "CREATE TABLE boards (version BIGINT NOT NULL, challenge TEXT NOT NULL,"
    "  changed BIGINT NOT NULL, PRIMARY KEY (version, challenge));"
    "CREATE TABLE board_players (version BIGINT NOT NULL, challenge TEXT NOT NULL,"
    "  account BIGINT NOT NULL, changed BIGINT NOT NULL, PRIMARY KEY (version, challenge, "
    "account));"
    "CREATE INDEX board_players_by_change ON board_players (version, challenge, changed, account)",
    NULL};

static const route routes[] = {
    {"GET", "/api/v1/challenges", handle_challenges},
    {"GET", "/api/v1/challenges/{id}/leaderboard", handle_leaderboard, AUTH_OPTIONAL},
    {"GET", "/api/v1/challenges/{id}/histograms", handle_histograms, AUTH_OPTIONAL},
    {"GET", "/api/v1/challenges/{id}/front", handle_front},
    {"GET", "/api/v1/challenges/{id}/solutions", handle_own_entries, AUTH_REQUIRED},
    {"POST", "/api/v1/challenges/{id}/solutions", handle_solution, AUTH_REQUIRED, LANE_SLOW,
     SOLUTION_MAX_BODY},
    {"GET", "/api/v1/entries/{id}", handle_entry, AUTH_OPTIONAL},
    {"PUT", "/api/v1/entries/{id}/vote", handle_vote, AUTH_REQUIRED},
    {"DELETE", "/api/v1/entries/{id}/vote", handle_unvote, AUTH_REQUIRED},
    {0}};

static const server_flag flags[] = {
    {"solution-rate", "N", "Solutions a minute from one account; 0 for any", 240, 0, 1000000},
    {"quick-check", "MS", "Processor time for a solution before it is queued", 500, 0, 10000},
    {"longest-check", "MS", "Processor time for a queued solution", 20000, 1, 3600000},
    {0}};

static const job_kind jobs[] = {{SOLUTION_JOB, solution_job_run, solution_job_give_up}, {0}};
static const removable removables[] = {{"entry", entry_remove}, {0}};

static bool start(server *host, void **own, reason *why) {
    (void)why;
    challenges_state *state = *own = NEW(challenges_state);
    state->submissions = limiter_new(flag_number(host->flags, "solution-rate"), MINUTE_MS);
    state->boards = NEW_ARRAY(cached_board, LENGTH(host->book->challenges) + 1);
    for (int i = 0; i < LENGTH(host->book->challenges); i++) {
        mirror_init(&state->boards[i].guard);
        // So that the first reader doesn't wait for all of it.
        cached_board *board = board_lock(host, &host->book->challenges[i]);
        if (board) {
            standings_front(&board->standings);
            board_unlock(board);
        }
    }
    return true;
}

static void stop(server *host, void *own) {
    challenges_state *state = own;
    for (int i = 0; i < LENGTH(host->book->challenges); i++) {
        standings_clear(&state->boards[i].standings);
    }
    free(state->boards);
    limiter_free(state->submissions);
    free(state);
}

static void write_metrics(server *host, void *own, FILE *out) {
    (void)host;
    challenges_state *state = own;
    metric_counter(out, "solutions_valid_total", "Solutions judged valid.", state->accepted);
    metric_counter(out, "solutions_invalid_total", "Solutions judged not valid.", state->refused);
    metric_counter(out, "solutions_queued_total", "Solutions too slow for a quick check.",
                   state->queued);
    metric_heading(out, "solutions_cpu_seconds_total", "counter", "Processor time spent judging.");
    fprintf(out, "starjar_solutions_cpu_seconds_total %.3f\n", (double)state->checking_ms / 1e3);
}

const server_area server_area_challenges = {.name = "challenges",
                                            .routes = routes,
                                            .migrations = migrations,
                                            .flags = flags,
                                            .jobs = jobs,
                                            .removables = removables,
                                            .start = start,
                                            .stop = stop,
                                            .metrics = write_metrics,
                                            .account_changed = entries_follow_account};
