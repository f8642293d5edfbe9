"""Tries the limits of docs/limits.md: at each, just past it, and far past it.

Within a limit the input must be accepted. Past it, the refusal must name the limit. Neither may
reach the cap on memory or time. Give words after the build folder to try only some.
"""

import sys
from dataclasses import dataclass
from typing import Optional

from sizes import samples as s
from sizes.samples import MB, Sample
from sizes.trial import CAP_BYTES, CAP_SECONDS, Outcome, run


@dataclass
class Limit:
    sample: Sample
    within: Optional[int]  # None where nothing valid comes near it
    past: int
    far_past: int
    named: str  # in the refusal


def exactly(sample: Sample, most: int, named: str = "", far: int = 10) -> Limit:
    return Limit(sample, most, most + 1, far * most, named or str(most))


def shared_with_base(sample: Sample, most: int, base_share: int) -> Limit:
    return Limit(sample, most - base_share, most + 1, 10 * most, str(most))


LIMITS = [
    exactly(s.pack_file_bytes, 4 * MB, "4 MB"),
    Limit(s.pack_bytes, 7 * MB + MB // 2, 8 * MB, 15 * MB, "8 MB"),
    shared_with_base(s.pack_files, 500, 30),
    exactly(s.pack_folders, 4),
    exactly(s.pack_nesting, 32, far=30_000),
    Limit(s.pack_values, 499_000, 500_001, 2_000_000, "500000"),
    Limit(s.pack_alias_levels, None, 6, 30, "500000"),
    Limit(s.pack_keys, None, 1501, 200_000, "1500"),
    exactly(s.pack_name, 44),
    exactly(s.pack_price, 10 ** 17),
    shared_with_base(s.systems, 64, 4),
    shared_with_base(s.bodies, 1024, 60),
    shared_with_base(s.locations, 256, 30),
    shared_with_base(s.commodities, 1024, 120),
    shared_with_base(s.commodity_types, 256, 40),
    shared_with_base(s.events, 2000, 100),
    shared_with_base(s.ships, 256, 20),
    shared_with_base(s.pirates, 64, 10),
    shared_with_base(s.banks, 256, 20),
    shared_with_base(s.machines, 250, 60),
    shared_with_base(s.pack_recipes, 2000, 120),
    shared_with_base(s.tiers, 32, 8),
    exactly(s.plots, 16),
    exactly(s.plot_side, 256),
    exactly(s.design_parts, 1_200_000, far=2),
    exactly(s.design_bytes, 128 * MB, "128 MB", far=2),
    exactly(s.inflated_bytes, 128 * MB, "128 MB", far=8),
    exactly(s.coordinate, 30_000),
    exactly(s.track, 20_000),
    exactly(s.trains, 64),
    exactly(s.measured_seconds, 366 * 24 * 3600),
    exactly(s.png_parts, 50_000),
    exactly(s.svg_parts, 50_000),
    exactly(s.png_side, 1000),
    Limit(s.gif_parts, 1500, 5001, 50_000, "5000"),
    exactly(s.gif_side, 160),
    exactly(s.book_recipes, 2000),
    exactly(s.book_machines, 1000),
    exactly(s.book_items, 4000),
    exactly(s.book_recipe_items, 100),
    exactly(s.message_bytes, MB, "1 MB", far=100),
    Limit(s.message_nesting, None, 2049, 1_000_000, "depth"),
    exactly(s.message_id, 100),
    exactly(s.topics, 32),
    exactly(s.captains, 1000, far=2),
    exactly(s.captain_name, 24),
    Limit(s.bot_hours, None, 1001, 10 ** 9, "1000"),
]


def refusal(outcome: Outcome) -> Optional[str]:
    if outcome.status:
        return outcome.errors
    return next((line for line in outcome.output.splitlines() if '"ok":false' in line), None)


def fault(outcome: Outcome, named: Optional[str]) -> str:
    said = refusal(outcome)
    if outcome.status not in (0, 1, 2):
        return f"ended with status {outcome.status}: {outcome.errors}"
    if named is None:
        return "" if said is None else f"refused: {said}"
    if said is None:
        return "accepted"
    return "" if named in said.replace(",", "") else f"did not name {named}: {said}"


def main() -> int:
    print(f"Caps: {CAP_BYTES // MB} MB, {CAP_SECONDS} s of CPU")
    print(f"{'':20}{'within':>18}{'just past':>18}{'far past':>18}")
    faults = []
    for limit in LIMITS:
        name = limit.sample.__name__
        if sys.argv[2:] and name not in sys.argv[2:]:
            continue
        row = f"{name:20}"
        for size, named in ((limit.within, None), (limit.past, limit.named),
                            (limit.far_past, limit.named)):
            if size is None:
                row += " " * 18
                continue
            outcome = run(limit.sample(size))
            row += f"{outcome.seconds:8.2f} s{outcome.megabytes:5.0f} MB"
            if wrong := fault(outcome, named):
                faults.append(f"FAULT: {name} of {size} {wrong.strip()[:200]}")
        print(row, flush=True)
    print("\n".join(faults) or "Each was accepted within its limit, and refused by name past it.")
    return bool(faults)


sys.exit(main())
