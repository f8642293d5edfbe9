"""A new player's first quarter of an hour and first stage, by mouse and again by touch."""
import json

from harness import CLOCKS, PHONE, BrowserTest, eventually

SEEDED = "crypto.getRandomValues = bytes => bytes.fill(1)"


class ByMouse(BrowserTest):
    def is_clear(self, label):
        """Of notices, which would take the click."""
        wanted = self.game.find(label)
        x, y = wanted.x + wanted.width / 2, wanted.y + wanted.height / 2
        for text, box in self.game.texts()[::-1]:
            if box == wanted:
                return True
            if text == "[cover]" and 0 <= x - box.x < box.width and 0 <= y - box.y < box.height:
                return False
        return False

    def step(self, sight, *labels):
        for label in labels:
            eventually(lambda: self.is_clear(label),
                       lambda: self.game.complaint(f"{label!r} stayed covered"))
            self.game.click(label)
        self.game.see(sight)

    def wait_minutes(self, minutes):
        self.game.run("localStorage.calendar = +(localStorage.calendar ?? 0) + arguments[0]",
                      60 * minutes)
        self.game.see("While you were away")
        self.game.click("Carry on")
        self.game.see_no("While you were away")

    def fly(self, label):
        self.step("[orbit]", "Map")
        self.step("Open the market", label, f"Fly to {label.split()[-1]}", "Land now")

    def build(self, part, *tiles):
        self.game.click(part)
        self.game.drag(*(self.game.tile(x, y) for x, y in tiles))

    # On a desktop, these are all in view.

    def pan_to_peanuts(self):
        pass

    def scroll_to_later_parts(self):
        pass

    def saved_goals(self):
        self.game.open(self.url)
        self.step("Export", "Saves")
        self.game.click("Export")
        save = self.game.downloaded("Ada.starjar")
        self.assertIn("matches its journal", self.native("verify", save))
        answer = self.native("script", "--save", save, given='{"event":"query.user.info"}')
        return [goal["met"] for goal in json.loads(answer)["events"][0]["goals"]]

    def test_the_first_quarter_of_an_hour(self):
        self.game.before_each_page(CLOCKS)
        self.game.before_each_page(SEEDED)
        self.game.open(self.url)
        self.game.click("Your name")
        self.game.type("Ada")
        self.step("[jar]", "Start a career")
        self.step("an upgrade", *["[jar]"] * 5, "Sell for")

        self.wait_minutes(4)
        self.step("+$2/s", "Sell for", "for $100")
        self.wait_minutes(3)
        self.step("+$8/s", "Sell for", "for $200", "for $300")

        self.wait_minutes(3)
        self.step("to sell Grain", "Sell for", "Market", "Grain", "Buy", "MAX 50", "Buy 50")
        self.fly("★ Luna")
        self.step("Sell 50", "Market", "Sell", "MAX 50")
        self.game.click("Sell 50")
        self.game.see_no("Sell 50")
        self.fly("Earth")

        self.wait_minutes(3)
        self.step("Start with a miner", "Kitchen", "Sell for", "Factory", "Lease for $2,000")
        self.pan_to_peanuts()
        self.build("Miner", (13, 3))
        self.build("Belt", (14, 3))
        self.game.click(self.game.tile(17, 3))
        self.scroll_to_later_parts()
        self.build("Assembler", (15, 3))
        self.build("Chest", (18, 3))
        self.wait_minutes(2)
        self.step("+$10/s", "Kitchen")
        self.assertEqual(self.saved_goals()[:7], [True] * 7)
        self.assertEqual(self.game.errors(), [])

    def test_the_first_stage(self):
        self.game.open(self.url)
        self.step("0 of 10", "Academy")
        self.step("Parts: Belt", "Play")
        self.game.click("Build")
        self.game.see_no("Parts: Belt")
        self.build("Miner", (1, 2))
        self.build("Belt", (1, 2), (8, 2))
        self.build("Smelter", (4, 2))
        self.game.see("Solved!")
        self.step("the order has just doubled", "Next: The First Bottleneck")
        self.assertEqual(self.game.errors(), [])


class ByTouch(ByMouse):
    device = PHONE

    def pan_to_peanuts(self):
        self.game.drag(*(self.game.tile(x, 6) for x in (9, 5, 0)))

    def scroll_to_later_parts(self):
        self.game.drag("Miner", "Tunnel", "Belt")
