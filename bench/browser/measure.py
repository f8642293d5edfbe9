"""The measurements of game.sh, which leaves Crowded.starjar in the folder that it names."""
import json
import pathlib
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

from harness import DESKTOP, NATIVE, ROOT, SITE, Browser, Host  # type: ignore

FOLDER = pathlib.Path(sys.argv[1])
SAVE = FOLDER / "Crowded.starjar"
SECONDS = 8
pause: Callable[[float], object] = time.sleep

# Notes each frame, and each task that is long enough to hold one up, wherever it comes from.
WATCH = """window.costs = [];
    window.stalls = [];
    starjar.onFrame = (ms, painted) => costs.push([ms, painted]);
    window.watcher ??= new PerformanceObserver(
        list => stalls.push(...list.getEntries().map(task => task.duration)));
    watcher.observe({type: 'longtask'});
    window.began = performance.now()"""


def first_frame(host: Host) -> None:
    times = []
    for run in range(5):
        game = Browser(FOLDER / f"first{run}")
        game.driver.get(host.url + "licences.txt")  # so that the browser's own start isn't counted
        time.sleep(1)
        game.open(host.url)
        ms, size = game.run("""
            const shown = performance.getEntriesByName('first frame')[0].startTime;
            const files = performance.getEntries().filter(file => file.startTime < shown);
            return [shown, files.reduce((sum, file) => sum + (file.transferSize ?? 0), 0)]""")
        times.append(ms)
        game.close()
    print(f"First frame, with nothing cached: {size / 1e6:.2f} MB (target 4), after "
          f"{statistics.median(times):.0f} ms (target 1000); the slowest of 5, {max(times):.0f} ms")


def cpu_ms(game: Browser) -> float:
    """Of the page's thread, which other programs don't disturb."""
    game.devtools("Performance.enable")
    metrics = game.devtools("Performance.getMetrics")["metrics"]
    return 1000 * next(float(row["value"]) for row in metrics if row["name"] == "ThreadTime")


def watch(game: Browser, title: str, action: Callable[[], object], target: str = "") -> None:
    game.run(WATCH)
    before = cpu_ms(game)
    action()
    cpu = cpu_ms(game) - before
    costs, stalls, ms = game.run("return [costs, stalls, performance.now() - began]")
    painted = [cost for cost, shown in costs if shown]
    pace = f"{len(painted) * 1000 / ms:.1f} frames a second{target}, " if target else ""
    print(f"{title}: {pace}{cpu / len(painted):.1f} ms of CPU a frame, "
          f"the longest {max(stalls + [cost for cost, _ in costs]):.0f} ms")


def peak_megabytes(game: Browser) -> float:
    """Of the largest renderer, which is the game's tab."""
    processes = subprocess.run(["pgrep", "-f", f"type=renderer.*{game.downloads.parent}"],
                               stdout=subprocess.PIPE, text=True, check=True).stdout.split()
    statuses = (pathlib.Path(f"/proc/{number}/status").read_text() for number in processes)
    return max(int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) for status in statuses) / 1000


def large_code() -> str:
    parts = [{"type": "belt", "x": x, "y": y} for y in range(100) for x in range(200)]
    return subprocess.run([NATIVE / "starjar", "blueprint", "encode", "-"], text=True, check=True,
                          input=json.dumps({"name": "Large", "entities": parts}),
                          stdout=subprocess.PIPE).stdout


def keep_pressing(game: Browser, keys: str) -> None:
    """In turn, ten a second."""
    began = time.monotonic()
    for count in range(10 * SECONDS):
        game.press(keys[count % len(keys)])
        time.sleep(max(began + (count + 1) / 10 - time.monotonic(), 0))


def crowded_floor(game: Browser, host: Host) -> None:
    game.before_each_page("const now = Date.now; Date.now = () => now() + 8 * 3600e3")
    game.open(host.url)
    watch(game, "Opening the sound", lambda: (game.click("Saves"), pause(2)))
    game.pick_file("Import", SAVE)
    game.see("Imported")
    game.press("Escape")
    watch(game, "Opening a career, and catching up on 8 hours",
          lambda: (game.click("Continue"), game.see("While you were away")))
    game.press("Enter", "F4")
    game.see("[floor]")
    game.emulate({**DESKTOP, "width": 1920, "height": 1080})
    game.press(*"------")
    time.sleep(2)
    watch(game, "A floor of 3,444 tiles at 1920×1080", lambda: time.sleep(SECONDS), " (target 60)")
    watch(game, "Panning it", lambda: keep_pressing(game, "aadd"), " (target 60)")
    watch(game, "Zooming it", lambda: keep_pressing(game, 10 * "=" + 10 * "-"), " (target 60)")
    watch(game, "At rest for 35 s, in which the state is saved", lambda: time.sleep(35))
    print(f"Memory at its peak: {peak_megabytes(game):.0f} MB for the whole tab (target 300), of "
          f"which the game's own is {game.run('return starjar.memoryBytes()') / 1e6:.0f} MB")
    game.emulate({**DESKTOP, "deviceScaleFactor": 2})
    time.sleep(2)
    watch(game, "The same floor at 1280×720 and density 2", lambda: time.sleep(SECONDS),
          " (no target)")


def pasting(game: Browser, host: Host) -> None:
    game.emulate(DESKTOP)
    game.open(host.url)
    game.click("Workshop")
    game.click("Blueprints")
    paste = """const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', arguments[0]);
        setTimeout(() => document.dispatchEvent(new ClipboardEvent('paste', {clipboardData})))"""
    code = large_code()
    watch(game, "Pasting a code of 20,000 parts",
          lambda: (game.run(paste, code), game.see("Imported Large"), pause(1)))


def rules(game: Browser) -> None:
    career = ["--strategy", "mixed", "--seed", "1", "--hours", "2", "--json"]
    status, printed, in_browser = game.run_program(Host(ROOT / "build/wasm"), "bot_alone", *career)
    assert status == 0, printed
    began = time.monotonic()
    subprocess.run([NATIVE / "starjar", "bot", *career], stdout=subprocess.DEVNULL, check=True)
    native = 1000 * (time.monotonic() - began)
    print(f"Two hours of a bot's career: {in_browser:.0f} ms, and {native:.0f} ms natively: "
          f"{in_browser / native:.2f} times as long (target 2)")


def main() -> None:
    host = Host(SITE)
    first_frame(host)
    game = Browser(FOLDER / "play")
    try:
        crowded_floor(game, host)
        pasting(game, host)
        rules(game)
    finally:
        game.close()


if __name__ == "__main__":
    main()
