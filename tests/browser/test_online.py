"""The game with a real server: served by it, and from another origin."""
from harness import BrowserTest, eventually
from server import PASSWORD, Server
from test_links import GEARS


class Online(BrowserTest):
    def setUp(self):
        super().setUp()
        self.server = Server(self.folder, "--trust-local")
        self.addCleanup(self.server.close)

    def sign_in(self, *answers):
        self.game.see("Community server")
        for answer in answers:
            self.game.press(*answer, "Enter")
        self.game.see_no("Community server")

    def follow(self, label):
        self.game.driver.find_element("partial link text", label).click()
        eventually(lambda: self.game.run("return window.starjar && true"))
        self.game.wait_for_game()

    def test_the_servers_pages_lead_to_a_game_that_needs_no_setting_up(self):
        code = self.native("blueprint", "encode", GEARS, "--challenge", "first-gears")
        design = self.server.ask("gallery", {"blueprint": code, "name": "Cogs"},
                                 self.server.register("Wren"))
        self.game.driver.get(self.server.url + design["link"])
        self.follow("Open in the game")
        self.game.see("Open in its puzzle")

        self.game.driver.get(self.server.url)
        self.follow("Play")
        self.game.click("Community")
        self.game.click("Gallery")
        self.game.see("Cogs")
        self.assertEqual(self.game.errors(), [])

    def test_a_shared_world_a_board_and_a_ranked_career_from_another_origin(self):
        self.server.register("Pip")
        wren = self.server.register("Wren")
        self.game.open(f"{self.url}?server={self.server.url}")
        self.sign_in("Pip", PASSWORD)
        self.game.click("[jar]")
        self.game.see("Total 1")
        self.assertEqual(self.first_on("worlds/main/board"), "Pip")
        self.server.ask("worlds/main/messages", {"event": "action.kitchen.click"}, wren)
        self.game.click("Players")
        self.game.see("Wren")

        code = self.native("blueprint", "encode", GEARS, "--challenge", "first-gears")
        self.game.open(f"{self.url}#{code.strip()}")
        self.game.click("Open in its puzzle")
        self.game.see("Solved!")
        self.game.click("Submit")
        self.assertEqual(self.first_on("challenges/first-gears/leaderboard"), "Pip")

        self.game.open(self.url)
        self.game.click("Community")
        self.game.see("(you)")
        self.game.press("Escape")
        self.game.click("Play online")
        self.game.click("Ranked career")
        self.game.see("You have none on this server yet")
        self.game.click("New career")
        self.game.click("[jar]")
        self.game.press("Escape")
        self.game.click("Ranking")
        self.game.click("Send now")
        self.assertEqual(self.first_on("wealth"), "Pip")
        self.assertEqual(self.game.errors(), [])

    def first_on(self, board):
        return eventually(lambda: self.server.ask(board)["entries"])[0]["username"]

    def test_a_page_on_a_trusted_machine_gets_only_what_its_token_gives(self):
        token = self.server.register("Pip")
        self.game.driver.get(self.host.url)

        def status(path, **request):
            return self.game.run("return fetch(...arguments).then(answer => answer.status, "
                                 "() => 'unreadable')", self.server.url + path, request)
        signed = {"Authorization": f"Bearer {token}"}
        self.assertEqual(status("/api/v1/me", headers=signed), 200)
        self.server.ask("worlds/main/messages", {"event": "action.kitchen.click"}, token)
        self.assertIn("data:", self.game.run(
            """return fetch(...arguments).then(async answer => {
                let text = "";
                for await (const piece of answer.body.pipeThrough(new TextDecoderStream())) {
                    text += piece; // a heartbeat may come first
                    if (text.includes("data:")) break;
                }
                return text;
            })""",
            self.server.url + "/api/v1/worlds/main/events",
            {"headers": {**signed, "Last-Event-ID": "0"}}))
        self.assertEqual(status("/api/v1/me"), 401)
        self.assertEqual(status("/api/v1/info", credentials="include"), "unreadable")
        self.assertEqual(status("/metrics"), "unreadable")
