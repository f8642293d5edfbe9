// Addresses, calls and streams, against servers that misbehave.
#include "base/memory.h"
#include "net/stream.h"
#include "protocol/wire.h"
#include "support/mock_server.h"
#include "support/support.h"

#include <unistd.h>

static mock_server *mock;
static net_account *account;

static int set_up(void **unused) {
    (void)unused;
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    mock = mock_open();
    account = account_open();
    return !account_use_server(account, mock_url(mock).text, NULL, NULL);
}

static int tear_down(void **unused) {
    (void)unused;
    account_close(account);
    mock_close(mock);
    return 0;
}

static void expect(net_request request, net_outcome outcome, const char *words) {
    request.path = "/api/v1/info";
    net_call *call = account_call(account, request);
    REPEAT_UNTIL(net_call_poll(call), (void)0)
    assert_contains(net_call_poll(call)->why.text, words);
    assert_int_equal(net_call_poll(call)->outcome, outcome);
    net_call_close(call);
}

TEST(an_address_has_one_spelling) {
    static const struct {
        const char *typed, *url;
        bool exposed;
    } cases[] = {{" Example.ORG/jar// \n", "https://example.org/jar"},
                 {"HTTPS://example.org:443/", "https://example.org"},
                 {"localhost:7420", "http://localhost:7420"},
                 {"[::1]:7420", "http://[::1]:7420"},
                 {"127.example.org", "https://127.example.org"},
                 {"http://example.org:81", "http://example.org:81", true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        net_address address;
        assert_true(net_address_parse(&address, cases[i].typed, NULL));
        assert_string_equal(address.url, cases[i].url);
        assert_int_equal(address.exposed, cases[i].exposed);
    }
    static const char *const refused[] = {"",
                                          "file:///notes",
                                          "ftp://example.org",
                                          "http://a:b@example.org",
                                          "http://example.org/?a",
                                          "two words",
                                          "http://",
                                          "example.org:99999"};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_false(net_address_parse(&(net_address){0}, refused[i], NULL));
    }
    assert_string_equal(net_escape("a/b c?é").text, "a%2Fb%20c%3F%C3%A9");
}

TEST(each_failure_is_told_in_plain_words) {
    expect((net_request){0}, NET_LATER, "can't be reached");
    mock_say(mock, NULL);
    expect((net_request){.timeout_ms = 50}, NET_LATER, "did not answer in time");
    mock_say(mock, "SSH-2.0-Something\r\n");
    expect((net_request){0}, NET_LATER, "not a Starjar server");
    mock_say(mock, "HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{");
    expect((net_request){0}, NET_LATER, "was cut");
    mock_say_json(mock, 200, "<html>Welcome to the hotel</html>");
    expect((net_request){0}, NET_LATER, "not a Starjar server");
    mock_say_json(mock, 200, "[1, 2]");
    expect((net_request){0}, NET_LATER, "not a Starjar server");
    expect((net_request){.max_bytes = 4}, NET_LATER, "more than the limit");
    mock_say_json(mock, 502, "Bad gateway");
    expect((net_request){0}, NET_LATER, "error 502");
    mock_say_json(
        mock, 422,
        "{\"server\":\"starjar\",\"error\":\"No\\u001b[2J.\",\"reasons\":[7,\"Too dear.\"]}");
    expect((net_request){0}, NET_REFUSED, "No?[2J. Too dear.");
}

TEST(a_gateway_that_refuses_is_not_taken_for_the_server) {
    static const int statuses[] = {400, 401, 403, 404, 407, 409, 410, 413, 422};
    for (int i = 0; i < COUNT_OF(statuses); i++) {
        mock_say_json(mock, statuses[i], "<html>Staff only</html>");
        expect((net_request){0}, NET_LATER, "proxy or gateway");
        mock_say_json(mock, statuses[i], "{\"error\":\"Staff only\"}");
        expect((net_request){0}, NET_LATER, "Staff only");
    }
    mock_refuse(mock, 401, "Expired.");
    expect((net_request){0}, NET_SIGNED_OUT, "Expired.");
}

TEST(a_request_goes_as_it_was_written) {
    static const char *const methods[] = {"GET", "POST", "PUT", "DELETE"};
    mock_say_json(mock, 200, "{}");
    for (int i = 0; i < COUNT_OF(methods); i++) {
        net_call *call = account_call(account, (net_request){methods[i], "/friends/../me"});
        REPEAT_UNTIL(net_call_poll(call), (void)0)
        char line[64];
        text_format(line, sizeof line, "%s /friends/../me HTTP/1.1\r\n", methods[i]);
        assert_true(text_starts_with(mock_last_request(mock), line));
        net_call_close(call);
    }
}

TEST(a_redirect_is_not_followed) {
    mock_server *elsewhere = mock_open();
    mock_say_json(elsewhere, 200, "{}");
    char reply[200];
    text_format(reply, sizeof reply, "HTTP/1.1 307 X\r\nLocation: %s/\r\nContent-Length: 0\r\n\r\n",
                mock_url(elsewhere).text);
    mock_say(mock, reply);
    expect((net_request){0}, NET_LATER, "follows no redirect");
    assert_int_equal(mock_request_count(elsewhere), 0);
    mock_close(elsewhere);
}

TEST(a_call_that_hangs_holds_up_no_other_and_can_be_dropped) {
    mock_say(mock, NULL);
    net_call *hung = account_call(account, (net_request){.path = "/", .timeout_ms = 3600 * 1000});
    REPEAT_UNTIL(mock_request_count(mock) == 1, (void)0)
    mock_say_json(mock, 200, "{}");
    expect((net_request){0}, NET_OK, "");
    assert_null(net_call_poll(hung));
    net_call_close(hung);
}

static void expect_event(net_stream *stream, const char *name, const char *id, const char *data) {
    net_event event;
    REPEAT_UNTIL(stream_next(stream, &event), (void)0)
    assert_string_equal(event.name, name);
    assert_string_equal(event.id, id);
    assert_string_equal(event.data, data);
}

#define STREAM_HEAD "HTTP/1.1 200 OK\r\nContent-Type: Text/Event-Stream; charset=utf-8\r\n\r\n"

TEST(a_stream_resumes_after_its_last_whole_event) {
    mock_say(mock, STREAM_HEAD ": hello\n\nid: 7\ndata: one\r\ndata:two\r\n\r\n"
                               "event: news\rdata\r\rid: 8\ndata: cut sh");
    net_stream *stream = stream_open(account, "/events", NULL);
    expect_event(stream, "message", "7", "one\ntwo");
    assert_null(strstr(mock_last_request(mock), "Last-Event-ID"));
    mock_say(mock, STREAM_HEAD "id: 8\ndata: cut short\n\n");
    expect_event(stream, "news", "7", "");
    expect_event(stream, "message", "8", "cut short");
    assert_contains(mock_last_request(mock), "Last-Event-ID: 7\r\n");

    mock_refuse(mock, 404, "No such world.");
    reason why;
    REPEAT_UNTIL(stream_status(stream, &why) == STREAM_REFUSED,
                 assert_false(stream_next(stream, &(net_event){0})))
    assert_string_equal(why.text, "No such world.");
    stream_close(stream);
}

TEST(an_endless_event_is_dropped) {
    size_t size = STREAM_MAX_EVENT_BYTES + 65536;
    char *reply = NEW_ARRAY(char, size + 1);
    memset(reply, 'x', size);
    memcpy(reply, STREAM_HEAD, sizeof STREAM_HEAD - 1);
    mock_say(mock, reply);
    free(reply);
    net_stream *stream = stream_open(account, "/events", NULL);
    reason why;
    REPEAT_UNTIL(stream_status(stream, &why) == STREAM_CONNECTING && *why.text,
                 assert_false(stream_next(stream, &(net_event){0})))
    assert_contains(why.text, "4096 kB");
    stream_close(stream);
}

#define WITH_MOCK(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_address_has_one_spelling),
        WITH_MOCK(each_failure_is_told_in_plain_words),
        WITH_MOCK(a_gateway_that_refuses_is_not_taken_for_the_server),
        WITH_MOCK(a_request_goes_as_it_was_written),
        WITH_MOCK(a_redirect_is_not_followed),
        WITH_MOCK(a_call_that_hangs_holds_up_no_other_and_can_be_dropped),
        WITH_MOCK(a_stream_resumes_after_its_last_whole_event),
        WITH_MOCK(an_endless_event_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
