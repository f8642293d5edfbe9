#!/usr/bin/env python3
"""What ten times the usual input costs, against the usual. Start-up is taken off both."""

import sys

from sizes import samples as s
from sizes.samples import MB, Sample
from sizes.trial import run

ROUNDS = 9
# The least that makes a valid input, and a large everyday size.
SIZES: list[tuple[Sample, int, int]] = [
    (s.pack_file_bytes, 100, 4 * MB // 10),
    (s.pack_files, 1, 45),
    (s.commodities, 1, 90),
    (s.locations, 1, 22),
    (s.events, 1, 190),
    (s.pack_recipes, 1, 180),
    (s.design_parts, 10, 10_000),
    (s.encoded_parts, 10, 10_000),
    (s.track, 1, 2000),
    (s.measured_seconds, 1, 3 * 24 * 3600),
    (s.png_parts, 10, 1000),
    (s.svg_parts, 10, 1000),
    (s.book_recipes, 1, 200),
    (s.commands, 1, 10_000),
    (s.captains, 1, 100),
]


def cost(sample: Sample, size: int) -> tuple[float, float]:
    trial = sample(size)
    outcomes = [run(trial) for _ in range(ROUNDS)]
    if outcomes[0].status:
        sys.exit(f"{sample.__name__} of {size} failed: {outcomes[0].errors}")
    return min(one.seconds for one in outcomes) * 1000, outcomes[0].megabytes


def main() -> None:
    print(f"{'':18}{'usual':>8}{'ms':>9}{'MB':>6}{'x10: ms':>10}{'MB':>6}{'growth':>8}")
    for sample, least, usual in SIZES:
        if sys.argv[2:] and sample.__name__ not in sys.argv[2:]:
            continue
        start_up, _ = cost(sample, least)
        ms, megabytes = cost(sample, usual)
        ten_ms, ten_megabytes = cost(sample, 10 * usual)
        # Under a millisecond the difference is noise.
        growth = (ten_ms - start_up) / max(ms - start_up, 1)
        print(f"{sample.__name__:18}{usual:8}{ms:9.1f}{megabytes:6.0f}"
              f"{ten_ms:10.1f}{ten_megabytes:6.0f}{growth:8.1f}", flush=True)


main()
