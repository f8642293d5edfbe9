"""Links to designs and puzzles, from a static host with no server and no account."""
from harness import PHONE, ROOT, BrowserTest, eventually

GEARS = ROOT / "tests" / "solutions" / "first-gears" / "thrifty.json"


class LinkTest(BrowserTest):
    def link(self, *options):
        return self.url + "#" + self.native("blueprint", "encode", GEARS, *options).strip()

    def floor(self):
        box = self.game.find("[floor]")
        return self.game.run("""const [x, y, width, height] = arguments;
            const canvas = document.querySelector('canvas');
            const part = document.createElement('canvas');
            const scale = canvas.width / canvas.clientWidth;
            part.getContext('2d').drawImage(canvas, x * scale, y * scale, width * scale,
                                            height * scale, 0, 0, part.width, part.height);
            return part.toDataURL()""", *box)


class OnAPhone(LinkTest):
    device = PHONE

    def test_a_design_runs_and_one_tap_puts_it_in_its_puzzle(self):
        self.game.open(self.link("--challenge", "first-gears"))
        self.game.see("Made for First Gears")
        pictures = set()
        eventually(lambda: pictures.add(self.floor()) or len(pictures) > 5,
                   lambda: "the floor stands still")
        self.game.click("Open in its puzzle")
        self.game.see("Solved!")
        self.assertEqual(self.game.driver.current_url, self.url)
        self.assertEqual(self.game.errors(), [])


class ByMouse(LinkTest):
    def follow(self, link):
        """In the open tab, as when it is pasted into the address bar."""
        self.game.run("location.href = arguments[0]", link)

    def test_a_copied_link_leads_to_the_bench_and_a_bad_one_loses_nothing(self):
        self.game.devtools("Browser.grantPermissions",
                           permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.start_career()
        self.game.click("[jar]")
        link = self.link()
        self.follow(link[:-20])
        self.game.see("The share code is cut short")
        self.game.click("Go to the game")
        self.game.see("Total 1")

        self.follow(link.replace("+", "%2B"))
        self.game.see("Put on my bench")
        self.game.click("Link")
        copied = eventually(lambda: self.game.run("return navigator.clipboard.readText()"))
        self.assertTrue(copied.startswith(self.url + "#SJ1"), copied)
        self.game.click("Close")
        self.game.see("Total 1")

        self.game.driver.get("about:blank")
        self.game.open(copied)
        self.game.click("Put on my bench")
        self.game.see("Starjar Workshop")
        self.game.see("Gear wheel")
        self.game.press("Escape")
        self.continue_career()
        self.game.see("Total 1")
        self.assertEqual(self.game.errors(), [])
