#include "fixture.h"

#include "platform/threads.h"

static const char *const first_steps[] = {"CREATE TABLE jars (id {id}, count BIGINT NOT NULL)",
                                          NULL};

static int open_jars(void **state) {
    reason why;
    database *db = *state = db_open(test_database().text, 8, &why);
    if (!db || !db_migrate(db, "jars", first_steps, &why)) {
        fail_msg("%s", why.text);
    }
    assert_int_equal(db_run(db, "INSERT INTO jars (count) VALUES (0)"), 1);
    return 0;
}

static int close_jars(void **state) {
    db_close(*state);
    return 0;
}

static void migrations_run_once_and_wholly_or_not_at_all(void **state) {
    database *db = *state;
    const char *steps[] = {first_steps[0], "UPDATE jars SET count = count + 1", "NONSENSE", NULL};
    reason why;
    assert_false(db_migrate(db, "jars", steps, &why));
    assert_contains(why.text, "NONSENSE");
    assert_int_equal(db_number(db, "SELECT count FROM jars"), 0);

    steps[2] = "ALTER TABLE jars ADD COLUMN label TEXT; UPDATE jars SET count = count * 10";
    assert_true(db_migrate(db, "jars", steps, &why));
    assert_true(db_migrate(db, "jars", steps, &why));
    assert_int_equal(db_number(db, "SELECT count FROM jars"), 10);

    assert_false(db_migrate(db, "jars", first_steps, &why));
    assert_contains(why.text, "at version 3, and this server knows up to 1");
}

static void values_come_back_as_they_went_in(void **state) {
    database *db = *state;
    assert_int_equal(db_run(db, "CREATE TABLE things (n BIGINT, t TEXT, b {blob}, e {blob})"), 0);
    const char *text = "'; -- $1 {now} \\ é🥜";
    db_run(db, "INSERT INTO things VALUES ($2, $1, $3, $4)", DB_TEXT(text), DB_INT(INT64_MIN),
           DB_BLOB("\0\\\xff", 3), DB_BLOB(NULL, 0));
    db_rows rows = db_query(db, "SELECT n, t, b, e IS NULL FROM things");
    size_t size = 0;
    assert_true(db_int(&rows, 0, 0) == INT64_MIN);
    assert_string_equal(db_text(&rows, 0, 1), text);
    assert_memory_equal(db_blob(&rows, 0, 2, &size), "\0\\\xff", 3);
    assert_int_equal(size, 3);
    assert_int_equal(db_int(&rows, 0, 3), 0);
    db_rows_free(&rows);
}

typedef struct {
    database *db;
    db_outcome ending;
    int surprises;
} adder;

static bool add_one(database *tx, void *context) {
    const adder *self = context;
    int64_t count = db_number(tx, "SELECT count FROM jars");
    db_run(tx, "UPDATE jars SET count = $1", DB_INT(count + 1));
    if (self->ending == DB_FAILED) {
        db_run(tx, "UPDATE jars SET count = NULL");
    }
    return self->ending != DB_DECLINED;
}

static void *add_many(void *context) {
    adder *self = context;
    for (int i = 0; i < 20; i++) {
        self->surprises += db_transaction(self->db, add_one, self) != self->ending;
    }
    return NULL;
}

static void transactions_that_come_together_keep_apart(void **state) {
    adder adders[] = {{*state, DB_COMMITTED},
                      {*state, DB_DECLINED},
                      {*state, DB_COMMITTED},
                      {*state, DB_FAILED},
                      {*state, DB_COMMITTED}};
    pthread_t threads[COUNT_OF(adders)];
    for (int i = 0; i < COUNT_OF(adders); i++) {
        threads[i] = thread_start(add_many, &adders[i]);
    }
    for (int i = 0; i < COUNT_OF(adders); i++) {
        pthread_join(threads[i], NULL);
        assert_int_equal(adders[i].surprises, 0);
    }
    assert_int_equal(db_number(*state, "SELECT count FROM jars"), 60);
}

static bool add_and_be_cut_off(database *tx, void *context) {
    db_run(tx, "UPDATE jars SET count = count + 1");
    if (++*(int *)context == 1) {
        db_run(tx, "SELECT pg_terminate_backend(pg_backend_pid())");
    }
    return true;
}

static void a_lost_connection_is_made_again(void **state) {
    if (!db_is_postgres(*state)) {
        return; // SQLite has none to lose
    }
    int tries = 0;
    assert_int_equal(db_transaction(*state, add_and_be_cut_off, &tries), DB_COMMITTED);
    assert_int_equal(tries, 2);
    assert_int_equal(db_number(*state, "SELECT count FROM jars"), 1);
    assert_int_equal(db_number(*state, "SELECT current_setting('synchronous_commit') <> 'off'"), 1);
}

#define WITH_JARS(test) cmocka_unit_test_setup_teardown(test, open_jars, close_jars)

int main(void) {
    const struct CMUnitTest tests[] = {WITH_JARS(migrations_run_once_and_wholly_or_not_at_all),
                                       WITH_JARS(values_come_back_as_they_went_in),
                                       WITH_JARS(transactions_that_come_together_keep_apart),
                                       WITH_JARS(a_lost_connection_is_made_again)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
