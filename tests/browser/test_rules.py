"""The rules give the same world in WebAssembly as they do natively."""
from harness import ROOT, BrowserTest, Host


class Rules(BrowserTest):
    def test_the_pinned_career_ends_in_the_pinned_state(self):
        host = Host(ROOT / "build" / "wasm")
        self.addCleanup(host.close)
        status, printed, _ = self.game.run_program(host, "pinned")
        self.assertIn("[       OK ] a_fixed_career_ends_in_the_pinned_state", printed)
        self.assertEqual(status, 0, printed)

    def test_the_days_have_the_pinned_puzzles(self):
        host = Host(ROOT / "build" / "wasm")
        self.addCleanup(host.close)
        status, printed, _ = self.game.run_program(host, "pinned_days")
        self.assertIn("[       OK ] each_day_is_proven_three_ways", printed)
        self.assertEqual(status, 0, printed)
