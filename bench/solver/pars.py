#!/usr/bin/env python3
"""Runs the solver on each challenge, and compares its best on every score with the best of the
reference solutions in tests/solutions. With --write it also remakes the challenge's standards:
its pars, medals and spreads. A par never gets worse, since the old ones compete."""
import argparse
import json
import resource
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
STANDARDS = ROOT / "content/workshop/standards"
BEST: dict[str, Callable[..., Fraction]] = {
    "throughput": max, "cost": min, "footprint": min, "power": min, "balanced": max}
EFFORT = 50000  # under a minute for every challenge


def ask(starjar: Path, *arguments: str | Path) -> Any:
    done = subprocess.run([starjar, *arguments, "--json"], capture_output=True, text=True)
    if not done.stdout:
        raise SystemExit(done.stderr)
    return json.loads(done.stdout)


def cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def references(challenge: str) -> list[Path]:
    return sorted((ROOT / "tests/solutions" / challenge).glob("*.json"))


def old_pars(starjar: Path, challenge: str, folder: str) -> Iterator[Path]:
    """Files of those that still solve it."""
    path = STANDARDS / f"{challenge}.json"
    for index, par in enumerate(json.loads(path.read_text())["pars"] if path.exists() else []):
        design = Path(folder, f"{index}.txt")
        design.write_text(par["code"])
        if ask(starjar, "measure", design, "--challenge", challenge)["valid"]:
            yield design


def solve(starjar: Path, challenge: str, effort: int) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        known = [*references(challenge), *old_pars(starjar, challenge, folder)]
        before = cpu_seconds()
        report = ask(starjar, "solve", challenge, f"--effort={effort}",
                     *(f"--with={path}" for path in known))
    if not report["finished"]:
        raise SystemExit("Stopped.")
    return {"best": report.get("best"), "standards": report["standards"],
            "seconds": cpu_seconds() - before}


def lay_out(standards: dict[str, Any]) -> str:
    """A line for each par, medal and spread."""
    def rows(section: list[Any] | dict[str, Any]) -> str:
        if isinstance(section, list):
            return "[\n" + ",\n".join(f"  {json.dumps(row)}" for row in section) + "\n]"
        return "{\n" + ",\n".join(f'  "{k}": {json.dumps(v)}' for k, v in section.items()) + "\n}"
    return "{" + ", ".join(f'"{name}": {rows(part)}' for name, part in standards.items()) + "}\n"


def compare(starjar: Path, challenge: str, result: dict[str, Any]) -> bool:
    """Prints a row, and says whether the solver matched or beat the references on every score."""
    verdicts = [ask(starjar, "measure", path, "--challenge", challenge)
                for path in references(challenge)]
    row, matched = f"{challenge:18}{result['seconds']:4.0f} s", bool(result["best"])
    for score, best in BEST.items() if matched else []:
        reference = best(Fraction(str(verdict[score])) for verdict in verdicts)
        own = Fraction(str(result["best"][score]))
        worse = best(own, reference) != own
        matched &= not worse
        row += f"{float(own):.5g}/{float(reference):.5g}{'!' if worse else ' '}".rjust(15)
    print(row, flush=True)
    return matched


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a folder with an optimized starjar")
    parser.add_argument("ids", nargs="*", help="the challenges to run, if not all")
    parser.add_argument("--effort", type=int, default=EFFORT)
    parser.add_argument("--write", action="store_true", help="remake the standards")
    parser.add_argument("--keep", type=Path, metavar="FOLDER",
                        help="keep each result here, and don't search again for those it has")
    options = parser.parse_intermixed_args()
    starjar = options.build / "starjar"
    ids = options.ids or [row["id"] for row in ask(starjar, "challenges")["challenges"]]
    print("Solver/reference, with ! where the solver is worse")
    print(" " * 24 + "".join(f"{score:>14} " for score in BEST))
    matched = 0
    for challenge in ids:
        kept = options.keep and options.keep / f"{challenge}.json"
        if kept and kept.exists():
            result = json.loads(kept.read_text())
        else:
            result = solve(starjar, challenge, options.effort)
        if kept:
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_text(json.dumps(result))
        if options.write:
            STANDARDS.mkdir(exist_ok=True)
            (STANDARDS / f"{challenge}.json").write_text(lay_out(result["standards"]))
        matched += compare(starjar, challenge, result)
    print(f"Matched or beaten on every score: {matched} of {len(ids)} (target: nine in ten)")


if __name__ == "__main__":
    main()
