"""Serves build/web on this computer alone, and opens it. `./play --ui browser` runs this."""
import argparse
import functools
import http.server
import os
import pathlib
import sys
import threading
import urllib.parse
import webbrowser

# A browser keeps saves by address, so the port must be the same every time.
PORT = int(os.environ.get("STARJAR_WEB_PORT", "8472"))
SITE = pathlib.Path(__file__).resolve().parent.parent / "build" / "web"


class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(prog="./play", allow_abbrev=False)
    parser.add_argument("--ui", choices=["browser"], required=True)
    parser.add_argument("--server", metavar="URL")
    parser.add_argument("--world", metavar="NAME")
    asked = parser.parse_args(sys.argv[2:] if sys.argv[1:2] == ["play"] else None)
    if asked.world and not asked.server:
        parser.error("--world goes with --server.")
    query = {name: value for name, value in vars(asked).items() if value and name != "ui"}
    try:
        server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", PORT), functools.partial(Quiet, directory=str(SITE)))
    except OSError as error:
        sys.exit(f"starjar: Port {PORT} can't be used: {error.strerror}. Starjar may be at "
                 f"http://127.0.0.1:{PORT}/ already. STARJAR_WEB_PORT names another port.")
    address = f"http://127.0.0.1:{server.server_port}/{'?' if query else ''}"
    address += urllib.parse.urlencode(query)
    print(f"Starjar is at {address}\nCtrl+C stops serving it.", flush=True)
    # Some browsers don't return until they are closed.
    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
