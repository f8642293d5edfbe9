"""Plays build/web in headless Chromium, for the tests here and for bench/browser.

A test reads the texts on the screen and where they are, as src/scenes/screen_text.h lists them,
and sends the same mouse, key and touch events that a player would.
"""
import collections
import functools
import http.server
import os
import pathlib
import shutil
import subprocess
import tempfile
import threading
import time
import unittest

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

ROOT = pathlib.Path(__file__).resolve().parents[2]
SITE = ROOT / "build" / "web"
NATIVE = pathlib.Path(os.environ.get("STARJAR_BUILD", ROOT / "build" / "release"))
PATIENCE = int(os.environ.get("PATIENCE", 90))  # seconds; only a failure waits for all of them

DESKTOP = {"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": False}
PHONE = {"width": 390, "height": 844, "deviceScaleFactor": 3, "mobile": True}

# Lets a test move each of the page's clocks on, from any tab.
CLOCKS = """
    for (const [clock, name] of [[Date, 'calendar'], [performance, 'steady']]) {
        const now = clock.now.bind(clock);
        clock.now = () => now() + 1000 * (localStorage[name] ?? 0);
    }"""

Box = collections.namedtuple("Box", "x y width height")  # in the page's pixels


def eventually(check, describe=lambda: "it never happened"):
    """Gives the first true result."""
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        if time.monotonic() > deadline:
            raise AssertionError(describe())
        time.sleep(0.05)
    return result


class Host(http.server.ThreadingHTTPServer):
    """A plain static host, with no special headers. `url` ends in a slash."""

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), functools.partial(self.Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class Browser:
    """One Chromium, whose profile and downloads are in `folder`."""

    def __init__(self, folder, device=DESKTOP, flags=()):
        self.downloads = folder / "downloads"
        self.device = device
        self.scripts = []
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                     "disable-background-networking", "disable-component-update", "mute-audio",
                     f"user-data-dir={folder / 'profile'}", *flags):
            options.add_argument(f"--{flag}")
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)
        self.driver.set_script_timeout(PATIENCE)
        self.devtools("Browser.setDownloadBehavior", behavior="allow",
                      downloadPath=str(self.downloads))
        self.emulate(device)

    def close(self):
        if self.driver:
            self.driver.quit()
        self.driver = None

    def devtools(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def run(self, script, *arguments):
        """The body of a function. A promise that it returns is waited for."""
        return self.driver.execute_script(script, *arguments)

    def before_each_page(self, script):
        self.scripts.append(script)
        self.devtools("Page.addScriptToEvaluateOnNewDocument", source=script)

    def emulate(self, device):
        self.device = device
        self.devtools("Emulation.setDeviceMetricsOverride", **device)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=device["mobile"])

    def run_program(self, host, *arguments):
        """Runs a program from build/wasm, such as "pinned", which the host must be serving.

        Gives its exit status, what it printed, and the milliseconds that it took."""
        self.driver.get(host.url)
        return self.run("""
            const [name, ...words] = arguments, lines = [];
            const print = line => lines.push(line);
            return import(`./${name}.js`).then(async ({default: create}) => {
                let status = 0;
                const wasm = await create({print, printErr: print, quit: code => status = code});
                wasm.FS.symlink('/game/starjar', '/proc/self/exe');
                const began = performance.now();
                wasm.callMain(words);
                return [status, lines.join('\\n'), performance.now() - began];
            });""", *arguments)

    def errors(self):
        """What the page has thrown or failed to load since this was last asked."""
        return [entry["message"] for entry in self.driver.get_log("browser")]

    # Tabs.

    def open(self, url):
        self.driver.get(url)
        self.wait_for_game()

    def wait_for_game(self):
        eventually(lambda: self.notice() is None, lambda: f"{self.notice()} {self.errors()}")

    def new_tab(self):
        """Gives the old one, which is now hidden."""
        old = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        self.emulate(self.device)
        for script in self.scripts:
            self.devtools("Page.addScriptToEvaluateOnNewDocument", source=script)
        return old

    def turn_to(self, tab):
        self.driver.switch_to.window(tab)

    def notice(self):
        """What the page says in place of the game, or None."""
        return self.run("const notice = document.getElementById('notice');"
                        "return notice.hidden ? null : notice.innerText")

    # Reading the screen.

    def texts(self):
        """Each text and its box, from the bottom up."""
        listing, scale = self.run("""const canvas = document.querySelector('canvas');
            return [starjar.screenText(), canvas.clientWidth / canvas.width]""")
        rows = (line.split("\t", 1) for line in listing.split("\n") if line)
        return [(text, Box(*(int(n) * scale for n in box.split()))) for box, text in rows]

    def screen(self):
        return "\n".join(text for text, _ in self.texts())

    def find(self, label):
        """Waits for the topmost text that is the label, or else that holds it."""
        def look():
            texts = self.texts()[::-1]
            return next((box for text, box in texts if text == label),
                        next((box for text, box in texts if label in text), None))
        return eventually(look, lambda: self.complaint(f"{label!r} never showed"))

    def shows(self, words):
        """Even if they are wrapped over lines."""
        return words in self.screen().replace("\n", " ")

    def see(self, words):
        eventually(lambda: self.shows(words), lambda: self.complaint(f"{words!r} never showed"))

    def complaint(self, what):
        return f"{what}: {self.screen().splitlines()} {self.errors()}"

    def see_no(self, words):
        eventually(lambda: not self.shows(words), lambda: self.complaint(f"{words!r} stayed"))

    def middle(self, label):
        box = self.find(label)
        return box.x + box.width / 2, box.y + box.height / 2

    def tile(self, x, y):
        box = self.find("[tile]")
        return box.x + (x + 0.5) * box.width, box.y + (y + 0.5) * box.height

    def screenshot(self, path):
        self.driver.save_screenshot(str(path))

    # The player's hands. A place is a label, or x and y.

    def drag(self, *places, button="left"):
        """With a finger on a phone, and else with the mouse."""
        points = [self.middle(place) if isinstance(place, str) else place for place in places]
        if self.device["mobile"]:
            # The page's time crawls meanwhile, or on a busy computer a tap would become a hold.
            self.run("""const now = performance.now, began = now.call(performance);
                performance.now = () => began + (now.call(performance) - began) / 20;
                window.restoreTime = () => performance.now = now""")
            for index, point in enumerate(points):
                self.touch("touchMove" if index else "touchStart", point)
            if len(points) > 1:  # a finger that rests before it lifts throws nothing
                self.run("restoreTime()")
                time.sleep(0.2)
            self.touch("touchEnd")
            self.run("restoreTime()")
            return
        self.mouse("mouseMoved", points[0])
        self.mouse("mousePressed", points[0], button=button, clickCount=1)
        for point in points[1:]:
            self.mouse("mouseMoved", point, button=button)
        self.mouse("mouseReleased", points[-1], button=button, clickCount=1)

    def click(self, place, button="left"):
        self.drag(place, button=button)

    def mouse(self, kind, point, **more):
        self.devtools("Input.dispatchMouseEvent", type=kind, x=point[0], y=point[1], **more)

    def touch(self, kind, *points):
        self.devtools("Input.dispatchTouchEvent", type=kind,
                      touchPoints=[{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(points)])

    def press(self, *keys):
        """As KeyboardEvent names them: "a", "Enter", "F2"; or "Ctrl+z"."""
        for key in keys:
            name = key.removeprefix("Ctrl+")
            for kind in ("keyDown", "keyUp"):
                self.devtools("Input.dispatchKeyEvent", type=kind, key=name,
                              modifiers=2 * (name != key),
                              commands=["paste"] * (key == "Ctrl+v" and kind == "keyDown"))

    def type(self, text):
        """As an input method or a phone's keyboard does, into the focused field."""
        self.devtools("Input.insertText", text=text)

    def pick_file(self, label, path):
        """Clicks what opens the picker, and chooses the file."""
        self.run("picker.onclick = event => { event.preventDefault(); picker.opened = true; }")
        self.click(label)
        eventually(lambda: self.run("return picker.opened"), lambda: "no picker opened")
        self.driver.find_element("id", "picker").send_keys(str(path))

    def downloaded(self, pattern):
        return eventually(lambda: next(self.downloads.glob(pattern), None),
                          lambda: self.complaint(f"{pattern} was not downloaded"))


class BrowserTest(unittest.TestCase):
    """Each test has a folder, the site at `url` in a subfolder of a host, and a fresh `game`."""
    device = DESKTOP
    flags = ()

    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.site = self.folder / "host" / "games" / "starjar"
        shutil.copytree(SITE, self.site)
        self.host = Host(self.folder / "host")
        self.addCleanup(self.host.close)
        self.url = self.host.url + "games/starjar/"
        self.start_browser()

    def start_browser(self):
        self.game = Browser(self.folder, self.device, self.flags)
        self.addCleanup(self.game.close)

    def start_career(self, name="Ada"):
        self.game.open(self.url)
        self.game.see("What is your name, captain?")
        self.game.press(*name, "Enter")
        self.game.see_no("What is your name, captain?")  # the title has a jar too
        self.game.see("[jar]")

    def continue_career(self):
        self.game.click("Continue")
        self.game.see_no("A jar of peanut butter and a small ship")
        self.game.see("[jar]")

    def native(self, *arguments, given=""):
        """Runs the desktop's `starjar` with a home of its own, and gives what it prints."""
        home = {"HOME": str(self.folder / "home"), "PATH": os.environ["PATH"]}
        return subprocess.run([NATIVE / "starjar", *arguments], input=given, env=home, text=True,
                              stdout=subprocess.PIPE, check=True).stdout
