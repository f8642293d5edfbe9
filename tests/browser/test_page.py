"""The page: where it can be hosted, and what it takes from the browser and gives to it."""
import json
import struct
import xml.etree.ElementTree

from harness import DESKTOP, PHONE, BrowserTest, Host, eventually

NAMING = "What is your name, captain?"


class Hosting(BrowserTest):
    def wait_until_kept(self, version):
        eventually(lambda: self.game.run("""return (async () => {
            const names = await caches.keys();
            return names.length === 1 && names[0].endsWith(arguments[0]) &&
                (await navigator.serviceWorker.getRegistration())?.active?.state === 'activated';
        })()""", version))

    def test_a_new_version_replaces_the_kept_one_and_plays_offline(self):
        old = next(self.site.glob("v-*"))
        self.game.open(self.url)
        self.wait_until_kept(old.name)

        old.rename(self.site / "v-next")
        for page in (self.site / "index.html", self.site / "offline.js"):
            page.write_text(page.read_text().replace(old.name, "v-next"))
        self.game.open(self.url)
        self.assertIn("v-next", self.game.run("return document.querySelector('[type=module]').src"))
        self.wait_until_kept("v-next")

        self.host.close()
        self.game.devtools("Network.clearBrowserCache")
        self.start_career()

    def test_it_plays_in_another_sites_iframe(self):
        outer = Host(self.folder)
        self.addCleanup(outer.close)
        (self.folder / "index.html").write_text(
            f'<body style="margin: 0"><iframe src="{self.url}" width="1100" height="640"'
            ' style="border: 0"></iframe>')
        self.game.driver.get(outer.url)
        self.game.driver.switch_to.frame(0)
        self.game.wait_for_game()
        entries = self.game.run("return history.length")
        self.game.click("Pick one")
        self.game.press("Enter")
        self.game.see("[jar]")
        self.assertEqual(self.game.run("return history.length"), entries)

    def test_a_browser_without_webassembly_is_told_so(self):
        self.game.before_each_page("delete window.WebAssembly")
        self.game.driver.get(self.url)
        self.assertIn("Starjar needs WebAssembly", self.game.notice())

    def test_a_missing_file_is_named(self):
        next(self.site.glob("v-*/starjar.wasm.gz")).unlink()
        self.game.driver.get(self.url)
        eventually(lambda: "starjar.wasm.gz is missing" in self.game.notice(), self.game.notice)


class Screen(BrowserTest):
    def test_it_follows_the_size_and_the_density(self):
        self.game.open(self.url)
        self.game.emulate({**DESKTOP, "width": 1000, "height": 700, "deviceScaleFactor": 2})
        size = "const {width, height} = document.querySelector('canvas'); return [width, height]"
        eventually(lambda: self.game.run(size) == [2000, 1400])
        page = self.game.run("""const context = document.querySelector('canvas').getContext('2d');
                                return [...context.getImageData(1999, 1399, 1, 1).data]""")
        self.assertTrue(page[2] > page[0] > page[1] > 0, f"{page} is not the game's purple")
        self.game.click("Saves")
        self.game.see("There are no careers here yet")

    def test_a_name_is_typed_in_any_script(self):
        self.game.open(self.url)
        self.game.see(NAMING)
        self.game.type("שלום ")
        self.game.devtools("Input.imeSetComposition", text="り", selectionStart=1, selectionEnd=1)
        self.game.see("り")
        self.game.type("李")
        self.game.press("Enter")
        self.game.see("[jar]")
        self.game.see("שלום 李")

    def test_the_browser_keeps_its_own_keys_and_gives_up_the_games(self):
        self.game.open(self.url)
        self.game.run("window.taken = [];"
                      "addEventListener('keydown', e => e.defaultPrevented && taken.push(e.key))")
        self.game.press("Ctrl+r", "Ctrl+l", "F11", "Ctrl+z", "Tab", "F5")
        self.assertEqual(self.game.run("return taken"), ["z", "Tab", "F5"])
        self.game.see("Community")

    def test_it_makes_sound(self):
        self.game.before_each_page("""const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function (when) {
                window.heard ||= this.buffer.getChannelData(0).some(sample => sample > 0.01);
                start.call(this, when);
            }""")
        self.start_career()
        eventually(lambda: self.game.click("[jar]") or self.game.run("return window.heard"))


class Phone(BrowserTest):
    device = PHONE

    def has_keyboard(self):
        return self.game.run("return document.activeElement.id") == "typing"

    def test_back_closes_a_screen_or_a_sheet_and_leaves_only_from_the_title(self):
        def back(gone):
            eventually(lambda: self.game.run("return history.state") == "starjar: own")
            self.game.run("history.back()")
            self.game.see_no(gone)

        self.game.driver.get("about:blank")
        self.game.open(self.url)
        self.game.click("Saves")
        self.game.see("BACKUPS")
        back("BACKUPS")
        self.game.click("Play online")
        self.game.see("Shared world")
        back("Shared world")
        self.game.see(NAMING)
        eventually(lambda: self.game.run("return history.state") == "starjar: own")
        self.game.run("history.back()")
        eventually(lambda: self.game.driver.current_url == "about:blank")

    def test_a_tap_raises_the_keyboard_for_a_name(self):
        self.game.open(self.url)
        self.game.see(NAMING)
        self.assertFalse(self.has_keyboard())
        self.game.click("Your name")
        eventually(self.has_keyboard)
        self.game.type("Adam")
        self.game.run("document.execCommand('delete')")  # as a phone's Backspace, which is no key
        self.game.see_no("Adam")
        self.game.see("Ada")
        self.game.click("Start a career")
        self.game.see("[jar]")
        self.assertFalse(self.has_keyboard())
        self.assertEqual(self.game.errors(), [])


class Designs(BrowserTest):
    def setUp(self):
        super().setUp()
        parts = [{"type": "belt", "x": x, "y": 0} for x in range(4)]
        self.design = self.folder / "line.json"
        self.design.write_text(json.dumps({"name": "Línea <1>", "entities": parts}))
        self.game.open(self.url)
        self.game.click("Workshop")
        self.game.click("Blueprints")
        self.game.click("Import")
        self.game.pick_file("Import file", self.design)
        self.game.see("Imported Línea <1>.")

    def export(self, kind):
        self.game.click("Export")
        self.game.click(kind)
        self.game.click("Write file")
        return self.game.downloaded(f"*.{kind.lower()}")

    def test_pictures_are_downloaded(self):
        width, height = struct.unpack(">II", self.export("PNG").read_bytes()[16:24])
        self.assertGreater(min(width, height), 100)
        self.game.see("Wrote")
        drawing = xml.etree.ElementTree.parse(self.export("SVG"))
        self.assertEqual(drawing.find("{*}title").text, "Línea <1>")
        self.game.press("F12")
        screenshot = self.game.downloaded("starjar-*.png").read_bytes()
        self.assertEqual(struct.unpack(">II", screenshot[16:24]), (1280, 720))

    def test_a_code_is_copied_and_pasted(self):
        self.game.devtools("Browser.grantPermissions",
                           permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.game.click("Copy code")
        code = eventually(lambda: self.game.run("return navigator.clipboard.readText()"))
        decoded = json.loads(self.native("blueprint", "decode", "-", given=code))
        self.assertEqual(len(decoded["entities"]), 4)
        self.game.press("Ctrl+v")
        self.game.see("You already have Línea <1>.")
