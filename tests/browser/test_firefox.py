"""A start, a click, a save and a reopening in headless Firefox, which Marionette drives."""
import json
import socket
import subprocess

from harness import DESKTOP, PATIENCE, Browser, BrowserTest, eventually

KEYS = {"Enter": "\uE007", "Escape": "\uE00C"}  # as WebDriver has them


class Firefox(Browser):
    """As much of a Browser as reads the screen, clicks and presses letters."""

    def __init__(self, folder):
        profile = folder / "profile"
        profile.mkdir(exist_ok=True)
        (profile / "user.js").write_text('user_pref("marionette.port", 0);\n')
        port_file = profile / "MarionetteActivePort"
        port_file.unlink(missing_ok=True)
        self.process = subprocess.Popen(
            ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile],
            env={"HOME": str(folder), "PATH": "/usr/bin:/bin"},
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            port = eventually(lambda: port_file.exists() and port_file.read_text())
            with socket.create_connection(("127.0.0.1", int(port)), 3 * PATIENCE) as link:
                self.link = link.makefile("rwb")
            self.receive()
            self.command("WebDriver:NewSession")
            self.command("WebDriver:SetWindowRect", width=DESKTOP["width"],
                         height=DESKTOP["height"])
        except BaseException:
            self.process.kill()
            self.process.wait()
            raise

    def close(self):
        if self.process.poll() is None:
            try:
                self.command("Marionette:Quit")
                self.process.wait(PATIENCE)
            finally:
                self.process.kill()
                self.link.close()

    # Each message is its length, a colon, and JSON.

    def receive(self):
        length = b"".join(iter(lambda: self.link.read(1) or b":", b":"))
        return json.loads(self.link.read(int(length)))

    def command(self, name, **parameters):
        message = json.dumps([0, 0, name, parameters]).encode()
        self.link.write(b"%d:%s" % (len(message), message))
        self.link.flush()
        _, _, error, result = self.receive()
        assert not error, error
        return result

    def run(self, script, *arguments):
        return self.command("WebDriver:ExecuteScript", script=script, args=arguments)["value"]

    def errors(self):
        return []  # Marionette doesn't pass on the console

    def open(self, url):
        self.command("WebDriver:Navigate", url=url)
        self.wait_for_game()

    def act(self, device, actions):
        self.command("WebDriver:PerformActions",
                     actions=[{"type": device, "id": device, "actions": actions}])

    def click(self, place, button="left"):
        x, y = self.middle(place)
        self.act("pointer", [{"type": "pointerMove", "x": int(x), "y": int(y)},
                             {"type": "pointerDown", "button": 0},
                             {"type": "pointerUp", "button": 0}])

    def press(self, *keys):
        self.act("key", [{"type": kind, "value": KEYS.get(key, key)}
                         for key in keys for kind in ("keyDown", "keyUp")])


class InFirefox(BrowserTest):
    def start_browser(self):
        self.game = Firefox(self.folder)
        self.addCleanup(self.game.close)

    def test_a_career_is_there_after_firefox_is_closed(self):
        self.start_career()
        for _ in range(3):
            self.game.click("[jar]")
        self.game.see("Total 3")
        self.game.press("Escape")
        self.game.click("Save and quit")
        eventually(lambda: "Your game is saved" in (self.game.notice() or ""))
        self.game.close()
        self.start_browser()
        self.game.open(self.url)
        self.game.see("Ada")
        self.continue_career()
        self.game.see("Total 3")
