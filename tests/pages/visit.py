"""visit.py URL PROFILE MARKUP: browses the server that test_browser.sh has filled.

With SCREENSHOTS set to a folder, it saves every page there at both widths.
"""
import json
import os
import sys
import urllib.request

from browser import Browser

url, profile, markup = sys.argv[1:]


def api(path):
    with urllib.request.urlopen(url + "/api/v1" + path) as answer:
        return json.load(answer)


def expect(found, wanted):
    assert found == wanted, f"expected {wanted!r}, got {found!r} at {page.value('location.href')}"


def inspect(name):
    """What must hold on every page."""
    # Only the first pictures, since the server draws each one.
    expect(page.value("""Promise.all([...document.images].slice(0, 8).map(image => {
        image.loading = 'eager';
        return image.decode().then(() => '', () => image.currentSrc)})).then(all => all.join(''))
        """), "")
    expect(page.texts("script:not([src='/copy.js']), marquee, [onerror], [onfocus], [style]"), [])
    asked = [event["request"]["url"] for event in page.seen("Network.requestWillBeSent")]
    expect([address for address in asked if not address.startswith((url + "/", "data:"))], [])
    complaints = [event["entry"] for event in page.seen("Log.entryAdded")]
    expect([entry for entry in complaints if not entry.get("url", "").endswith("/nowhere")], [])
    for width in 1280, 360:
        page.resize(width, 740)
        expect(page.value("document.documentElement.scrollWidth"), width)
        expect(page.value("""[...document.querySelectorAll('td, dd, h3')].filter(
            node => node.scrollWidth > node.clientWidth + 1).map(node => node.textContent)"""), [])
        if "SCREENSHOTS" in os.environ:
            page.screenshot(f"{os.environ['SCREENSHOTS']}/{name}-{width}.png")


def copying(code):
    """With the clipboard that HTTPS and localhost have, and then without."""
    page.call("Emulation.setFocusEmulationEnabled", enabled=True)
    page.call("Browser.grantPermissions",
              permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
    page.value("void (window.board = navigator.clipboard)")
    for _ in range(2):
        page.value("board.writeText('')")
        page.click("[data-copies]")
        expect(page.value("board.readText()"), code)
        page.value("void Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    expect(page.texts("[data-copies]"), ["Copied"])


def wide_design():
    """The still under the running picture is hidden only if they are of one shape."""
    page.open(url + api("/gallery?q=haul")["designs"][0]["link"])
    inspect("wide")
    still, running = page.value("""[...document.querySelectorAll('.floor img')].map(
        image => [image.naturalWidth, image.naturalHeight])""")
    expect(still, [2 * side for side in running])
    page.resize(1280, 740)
    shown, whole = (page.value(f"document.querySelector('.floor').{width}")
                    for width in ("clientWidth", "scrollWidth"))
    assert whole > 1.5 * shown, f"a design {whole} pixels wide was squeezed into {shown}"


def boards():
    page.open(url + "/challenges")
    titles = [row["title"] for row in api("/challenges")["challenges"]]
    expect(page.texts("h3")[1:], titles)  # after today's puzzle
    inspect("challenges")
    page.follow("a[href='/challenges/first-gears']")
    page.follow(".tabs a[href*=cost]")
    rows = api("/challenges/first-gears/leaderboard?metric=cost")["entries"]
    expect(page.texts("#board .score"), ["$340", "$560", "$620"])
    expect(page.texts("#board .player > bdi"), [row["display_name"] for row in rows])
    expect(len(page.texts(".histogram")), 5)
    expect(len(page.texts(".front:first-child circle")), 3)
    page.click("#board input")
    page.call("Input.insertText", text="THRIFTY")
    page.follow("#board button")
    expect(page.texts("#board .score"), ["$340", "$560", "$620"])
    expect(page.texts(".compared .score"), ["$340"])
    expect(page.texts(".placing strong"), ["#1 of 3"])
    expect(page.texts(".histogram:first-child .unit"), ["Players", "Items a minute"])
    expect(page.texts(".standing")[:2], ["20 equals or beats 33% of players",
                                         "$340 equals or beats 100% of players"])
    expect(len(page.texts(".histogram .marked")), 5)
    page.click("summary")
    inspect("challenge")

    page.follow(f".front a[href='/entries/{rows[0]['entry']}'] circle")
    expect(page.texts(".scores .cost dd"), ["$340"])
    expect(page.texts(".share"), [api(f"/entries/{rows[0]['entry']}")["blueprint"]])
    expect(page.value("document.querySelector('picture img').currentSrc.slice(-4)"), ".gif")
    expect(page.texts(".makes strong"), ["20 Gear wheel"])
    inspect("entry")
    copying(page.texts(".share")[0])
    page.follow(".byline .player")
    expect(page.texts("h1"), [rows[0]["display_name"]])
    assert "#1 of 3" in page.texts("td")
    inspect("player")


def gallery():
    page.open(url + "/gallery")
    expect(page.texts("h3"), [design["name"] for design in api("/gallery")["designs"]])
    inspect("gallery")
    page.click("input[type=search]")
    page.call("Input.insertText", text=markup)
    page.follow(".search button")
    expect(page.texts("h3"), [markup])
    expect(page.value("document.querySelector('input').value"), markup)
    inspect("search")

    page.call("Emulation.setEmulatedMedia",
              features=[{"name": "prefers-reduced-motion", "value": "reduce"}])
    page.follow(".card")
    expect(page.value("document.querySelector('picture img').currentSrc.slice(-4)"), ".png")
    design = api("/gallery/" + page.value("location.pathname").split("/")[2])
    expect(page.texts("h1"), [markup])
    expect(page.texts(".description"), [design["description"]])
    expect(page.texts(".tags a"), design["tags"])
    preview = "document.querySelector('meta[property=\"og:%s\"]').content"
    expect(page.value(preview % "title"), markup)
    expect(page.value(preview % "image"), url + design["link"] + "/picture.png")
    inspect("design")
    page.click(".share")
    expect(page.value("getSelection().toString().trim()"), design["blueprint"])
    page.follow(".tags a")
    expect(page.texts("h3"), [markup])


def the_rest():
    for name, path, selector, text in [
            ("home", "/", ".share", "starjar --server " + url),
            ("careers", "/careers", "h2", "The richest"),
            ("worlds", "/worlds", "h2", "main"),
            ("unsolved", "/challenges/tar-pit", ".empty strong", "Nobody has solved it yet"),
            ("lost", "/nowhere", "h1", "This jar is empty")]:
        page.open(url + path)
        expect(page.texts(selector), [text])
        inspect(name)


with Browser(profile) as page:
    boards()
    wide_design()
    gallery()
    the_rest()
