"""Tries each of a list of limits within, just past and far past, and prints what that cost."""

import re
import sys
from dataclasses import dataclass
from typing import Callable, Generic, Iterable, Optional, TypeVar

from .trial import CAP_BYTES, CAP_SECONDS, Outcome

Input = TypeVar("Input")


@dataclass
class Limit(Generic[Input]):
    sample: Callable[[int], Input]
    within: Optional[int]  # None where nothing valid comes near it
    past: int
    far_past: int
    named: str  # a pattern that the refusal must hold, once its commas are taken out


def exactly(sample: Callable[[int], Input], most: int, named: str = "",
            far: int = 10) -> Limit[Input]:
    return Limit(sample, most, most + 1, far * most, named or rf"\b{most}\b")


def fault(outcome: Outcome, named: Optional[str]) -> str:
    if outcome.status not in (0, 1, 2):
        return f"ended with status {outcome.status}: {outcome.errors}"
    said = outcome.refusal()
    if named is None:
        return "" if said is None else f"refused: {said}"
    if said is None:
        return "accepted"
    return "" if re.search(named, said.replace(",", "")) else f"did not name {named}: {said}"


def try_all(limits: Iterable[Limit[Input]], run: Callable[[Input], Outcome],
            refusal_seconds: float = CAP_SECONDS) -> int:
    """Words after the build folder on the command line choose among them. Gives an exit status."""
    print(f"Caps: {CAP_BYTES >> 20} MB, {CAP_SECONDS} s of CPU")
    print(f"{'':20}{'within':>18}{'just past':>18}{'far past':>18}")
    words = sys.argv[2:]
    chosen = [limit for limit in limits if not words or limit.sample.__name__ in words]
    faults = 0
    for limit in chosen:
        name = limit.sample.__name__
        row, notes = f"{name:20}", []
        for size, named in ((limit.within, None), (limit.past, limit.named),
                            (limit.far_past, limit.named)):
            if size is None:
                row += " " * 18
                continue
            outcome = run(limit.sample(size))
            row += f"{outcome.seconds:8.2f} s{outcome.megabytes:5.0f} MB"
            slow = named and outcome.seconds > refusal_seconds
            if wrong := fault(outcome, named) or ("was refused slowly" if slow else ""):
                notes.append(f"FAULT: {name} of {size} {wrong.strip()[:200]}")
        print(row, *notes, sep="\n", flush=True)
        faults += len(notes)
    print(f"Faults: {faults}" if faults else
          f"Each of {len(chosen)} was accepted within its limit, and refused by name past it.")
    return bool(faults)
