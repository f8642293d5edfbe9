"""Saves last in a browser, time away is paid once, and careers move to the desktop and back."""
import json
import sqlite3
import time

from harness import CLOCKS, BrowserTest, eventually

HOUR = 3600
TICKS_A_SECOND = 60


class SaveTest(BrowserTest):
    def click_jar(self, times):
        for _ in range(times):
            self.game.click("[jar]")

    def wait_a_second(self):
        """By the page's own timers, and then for the disk, so a busy computer changes nothing."""
        self.game.run("""return (async () => {
            for (let tenths = 0; tenths < 10; tenths++) {
                await new Promise(done => setTimeout(done, 100));
            }
            const request = indexedDB.open('starjar');
            await new Promise(done => request.onsuccess = done);
            await new Promise(done => request.result.transaction('files').oncomplete = done);
        })()""")

    def leave_for_saves(self):
        self.wait_a_second()
        self.game.driver.refresh()
        self.game.wait_for_game()
        self.game.click("Saves")

    def export(self, name="Ada"):
        self.game.click("Export")
        return self.game.downloaded(f"{name}.starjar")

    def clicks_in(self, save):
        with sqlite3.connect(save) as database:
            return sum("kitchen.click" in message
                       for message, in database.execute("SELECT message FROM journal"))


class Keeping(SaveTest):
    def test_a_career_is_there_after_the_browser_is_closed(self):
        self.start_career()
        self.click_jar(7)
        self.game.see("Total 7")
        self.wait_a_second()
        self.game.close()
        self.start_browser()
        self.game.open(self.url)
        self.game.see("Ada")
        self.continue_career()
        self.game.see("Total 7")

    def test_play_is_stored_within_a_second_with_no_warning_of_closing(self):
        self.game.before_each_page("""for (const name of ['pagehide', 'visibilitychange'])
            addEventListener(name, event => event.stopImmediatePropagation(), true)""")
        self.start_career()
        self.click_jar(3)
        self.game.see("Total 3")
        self.wait_a_second()
        self.game.open(self.url)
        self.continue_career()
        self.game.see("Total 3")

    def check_second_tab(self):
        self.start_career()
        self.click_jar(2)
        first = self.game.new_tab()
        second = self.game.driver.current_window_handle
        self.game.driver.get(self.url)
        eventually(lambda: "open in another tab" in self.game.notice(), self.game.notice)
        self.game.turn_to(first)
        self.click_jar(1)
        self.game.see("Total 3")

        self.game.turn_to(second)
        self.game.driver.find_element("tag name", "button").click()
        self.game.wait_for_game()
        self.continue_career()
        self.game.see("Total 3")
        self.game.turn_to(first)
        self.assertIn("saved, and has moved to another tab", self.game.notice())

    def test_quitting_saves_and_the_game_can_go_on(self):
        self.game.open(self.url)
        self.game.press("Escape", "Enter")
        eventually(lambda: "Your game is saved" in (self.game.notice() or ""))
        self.game.driver.find_element("tag name", "button").click()
        self.game.press(*"Ada", "Enter")
        self.game.see("[jar]")

    def test_a_second_tab_waits_and_can_take_over(self):
        self.check_second_tab()

    def test_so_it_does_without_https(self):
        self.game.before_each_page("delete Navigator.prototype.locks")
        self.check_second_tab()

    def test_a_career_goes_to_the_desktop_and_comes_back(self):
        self.start_career()
        self.click_jar(4)
        self.game.see("Total 4")
        self.leave_for_saves()
        self.game.see("keeps your saves only for now")
        save = self.export().rename(self.folder / "Traveller.starjar")

        self.native("verify", save)
        played = self.native("script", "--save", save, given="\n".join(map(json.dumps, [
            {"event": "action.user.login_attempt", "username": "Ada"},
            {"event": "action.kitchen.click"}])))
        self.assertNotIn('"ok":false', played)

        self.game.pick_file("Import", save)
        self.game.see("Imported Traveller.")
        self.game.click("Play")
        self.game.see("Total 5")

    def test_a_file_that_is_no_save_is_refused(self):
        self.game.open(self.url)
        self.game.click("Saves")
        (self.folder / "Notes.starjar").write_text("Buy peanuts.")
        self.game.pick_file("Import", self.folder / "Notes.starjar")
        self.game.see("Notes.starjar is damaged, or is not a Starjar save")


class Trouble(SaveTest):
    def set_quota(self, **size):
        self.game.devtools("Storage.overrideQuotaForOrigin", origin=self.host.url[:-1], **size)

    def test_full_storage_is_said_and_export_has_all_the_play(self):
        self.set_quota(quotaSize=50000)
        self.start_career()
        self.game.see("storage is full")
        self.game.click("Play on")
        self.click_jar(2)
        self.game.see("Total 2")

        playing = self.game.new_tab()
        self.game.driver.get(self.url)
        eventually(lambda: "open in another tab" in self.game.notice(), self.game.notice)
        self.game.driver.find_element("tag name", "button").click()
        eventually(lambda: "could not be stored" in self.game.notice(), self.game.notice)
        self.game.driver.close()
        self.game.turn_to(playing)

        self.game.run(CLOCKS + "localStorage.steady = 600")
        self.game.see("storage is full")
        self.assertEqual(self.clicks_in(self.export()), 2)

        self.set_quota()
        self.game.see("only for now")
        self.game.open(self.url)
        self.game.see("Continue")

    def test_refused_storage_is_said_and_the_game_still_plays(self):
        self.game.before_each_page(
            "indexedDB.open = () => { throw new DOMException('No', 'SecurityError'); }")
        self.game.open(self.url)
        self.game.see("refuses to store anything")
        self.game.click("Play on")
        self.game.see_no("refuses to store anything")
        self.game.press(*"Ada", "Enter")
        self.game.see("refuses to store anything")
        self.native("verify", self.export())


class TimeAway(SaveTest):
    def setUp(self):
        super().setUp()
        self.game.before_each_page(CLOCKS)
        self.began = time.monotonic()
        self.start_career()

    def check_paid_once(self, hours):
        self.game.see("While you were away")
        self.game.open(self.url)
        self.continue_career()
        self.leave_for_saves()
        with sqlite3.connect(self.export()) as database:
            seconds = database.execute("SELECT tick FROM career").fetchone()[0] / TICKS_A_SECOND
        self.assertGreaterEqual(seconds, hours * HOUR)
        self.assertLessEqual(seconds, hours * HOUR + time.monotonic() - self.began)

    def test_a_hidden_tab(self):
        self.game.run("addEventListener('visibilitychange', () => localStorage.hid = true)")
        playing = self.game.new_tab()
        self.game.driver.get(self.url + "licences.txt")
        eventually(lambda: self.game.run("return localStorage.hid"))
        self.game.run(f"localStorage.calendar = localStorage.steady = {2 * HOUR}")
        self.game.turn_to(playing)
        self.check_paid_once(2)

    def test_a_sleep_which_stops_the_steady_clock(self):
        self.game.run(f"localStorage.calendar = {3 * HOUR}")
        self.check_paid_once(3)

    def test_a_calendar_that_is_set_back_and_forth_after_it(self):
        self.game.run(f"""return (async () => {{
            for (const seconds of [{HOUR}, 0, {HOUR}]) {{
                localStorage.calendar = seconds;
                await new Promise(done => setTimeout(() => requestAnimationFrame(done), 1200));
            }}
        }})()""")
        self.check_paid_once(1)
