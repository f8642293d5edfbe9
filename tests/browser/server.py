"""The real server, on a free loopback port, for the tests that play online."""
import json
import re
import subprocess
import urllib.request

from harness import NATIVE, SITE, eventually

PASSWORD = "peanut butter"


class Server:
    """`url` has no slash at its end."""

    def __init__(self, folder, *flags):
        log = folder / "server.log"
        with log.open("w") as output:
            self.process = subprocess.Popen(
                [NATIVE / "starjar", "serve", "--listen", "127.0.0.1:0", "--site", SITE,
                 "--db", folder / "server.db", *flags], stdout=output, stderr=output)
        self.url = eventually(lambda: re.search(r"serving at (\S+)\n", log.read_text()),
                              log.read_text)[1]

    def close(self):
        self.process.terminate()
        self.process.wait()

    def ask(self, path, body=None, token=None):
        request = urllib.request.Request(f"{self.url}/api/v1/{path}",
                                         body and json.dumps(body).encode(),
                                         {"Authorization": f"Bearer {token}"} if token else {})
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request) as answer:
            return json.load(answer)

    def register(self, name):
        """Gives the token."""
        return self.ask("accounts", {"username": name, "password": PASSWORD})["token"]
