"""Compares docs/openapi.yaml with the route table on standard input, and a server's answers."""
import http.client
import json
import sys
from pathlib import Path

import jsonschema
import yaml

root, url = Path(sys.argv[1]), sys.argv[2]
spec = yaml.safe_load((root / "docs/openapi.yaml").read_text())
operations = {(method.upper(), path): operation for path, item in spec["paths"].items()
              for method, operation in item.items() if method != "parameters"}
tried = set()


def token_rule(operation):
    security = operation.get("security", [])
    return "none" if not security else "optional" if {} in security else "required"


def resolve(item):
    if "$ref" not in item:
        return item
    _, _, group, name = item["$ref"].split("/")
    return spec["components"][group][name]


def validate(value, schema):
    jsonschema.Draft202012Validator({**schema, "components": spec["components"]}).validate(value)


def call(method, path, token=None, body=None, **parts):
    """Makes a request that must succeed, and holds both it and its answer to the reference."""
    operation = operations[method, path := path if path[0] == "/" else f"/api/v1/{path}"]
    tried.add((method, path))
    if body is not None:
        validate(body, operation["requestBody"]["content"]["application/json"]["schema"])
    parameters = map(resolve, operation.get("parameters", []))
    query = "&".join(f"{p['name']}={str(p['schema']['default']).lower()}"
                     for p in parameters if "default" in p["schema"])
    link = http.client.HTTPConnection(url.removeprefix("http://"), timeout=60)
    link.request(method, f"{path.format(**parts)}?{query}",
                 None if body is None else json.dumps(body),
                 {"Authorization": f"Bearer {token}"} if token else {})
    answer = link.getresponse()
    assert answer.status < 300, (method, path, answer.status, answer.read())
    content = resolve(operation["responses"][str(answer.status)])["content"]
    schema = content[answer.headers.get_content_type()].get("schema")
    value = schema and json.load(answer)
    link.close()
    if schema:
        validate(value, schema)
    return value


def try_accounts():
    forms = [{"username": name, "password": "peanut butter"} for name in ("Pip", "Wren")]
    pip, wren = (call("POST", "accounts", None, form)["token"] for form in forms)
    call("POST", "logout", call("POST", "login", None, forms[0])["token"])
    call("GET", "me", pip)
    call("PATCH", "me", pip, {"display_name": "Pippin"})
    call("POST", "me/password", pip, {"password": "peanut butter", "new_password": "almond butter"})
    call("POST", "login", None, forms[1])
    call("DELETE", "me/tokens/{id}", wren, id=call("GET", "me/tokens", wren)["tokens"][0]["id"])
    call("DELETE", "me/tokens", pip)
    call("PUT", "friends/{username}", pip, username="Wren")
    call("GET", "friends", pip)
    call("DELETE", "friends/{username}", pip, username="Wren")
    return pip, wren


def try_challenges(pip, wren, design):
    entry = call("POST", "challenges/{id}/solutions", pip, design, id="first-gears")["id"]
    call("GET", "challenges")
    for page in "solutions", "leaderboard", "histograms", "front", "versions":
        call("GET", f"challenges/{{id}}/{page}", pip, id="first-gears")
    call("GET", "entries/{id}", id=entry)
    for method in "PUT", "DELETE":
        call(method, "entries/{id}/vote", wren, id=entry)


def try_gallery(pip, wren, design):
    shared = call("POST", "gallery", pip, {**design, "tags": ["small"]})["id"]
    for path in "gallery", "gallery/tags", "gallery/{id}", "gallery/{id}/picture.png":
        call("GET", path, id=shared)
    for method in "PUT", "POST", "DELETE":
        call(method, "gallery/{id}/vote", wren, id=shared)
    call("DELETE", "gallery/{id}", pip, id=shared)


def try_play(pip):
    click = {"event": "action.kitchen.click", "count": 1}
    career = call("POST", "careers", pip, {})
    journal = {"sequence": career["sequence"], "history": career["history"], "tick": 60,
               "commands": [{"tick": 0, "message": click}]}
    call("POST", "careers/{id}/journal", pip, journal, id=career["id"])
    for path in "careers", "careers/{id}", "wealth", "runs":
        call("GET", path, pip, id=career["id"])
    call("DELETE", "careers/{id}", pip, id=career["id"])

    call("POST", "worlds/{world}/messages", pip, click, world="main")
    batch = {"link": "test", "first": 1, "answered": 0, "messages": [click]}
    call("POST", "worlds/{world}/batch", pip, batch, world="main")
    for path in "worlds", "worlds/{world}/board", "worlds/{world}/events":
        call("GET", path, pip, world="main")


served = {tuple(line.split()) for line in sys.stdin}
served = {route for route in served if route[1].startswith(("/api/", "/healthz", "/metrics"))}
described = {(*key, token_rule(operation)) for key, operation in operations.items()}
assert served == described, f"not described: {served - described}; not served: {described - served}"

for path in "/healthz", "/metrics", "info":
    call("GET", path)
players = try_accounts()
gears = {"blueprint": (root / "tests/solutions/first-gears/compact.json").read_text()}
try_challenges(*players, gears)
try_gallery(*players, gears)
try_play(players[0])
assert tried == set(operations), f"never tried: {set(operations) - tried}"
