#!/usr/bin/env python3
"""Tries the limits of docs/limits.md that a command can reach: at each, just past and far past.

Within a limit the input must be accepted. Past it, the refusal must name the limit. Neither may
reach the cap on memory or time. Give words after the build folder to try only some.
"""

import sys

from sizes import careers as c
from sizes import samples as s
from sizes.samples import MB, Sample
from sizes.table import Limit, exactly, try_all
from sizes.trial import Trial, run


def shared_with_base(sample: Sample, most: int, base_share: int) -> Limit[Trial]:
    return Limit(sample, most - base_share, most + 1, 10 * most, str(most))


LIMITS = [
    exactly(s.pack_file_bytes, 4 * MB, "4 MB"),
    Limit(s.pack_bytes, 7 * MB + MB // 2, 8 * MB, 15 * MB, "8 MB"),
    shared_with_base(s.pack_files, 500, 30),
    Limit(s.packs, 63, 65, 640, "64"),
    exactly(s.pack_folders, 4),
    exactly(s.pack_nesting, 32, far=30_000),
    Limit(s.pack_values, 499_000, 500_001, 2_000_000, "500000"),
    Limit(s.pack_alias_levels, None, 6, 30, "500000"),
    Limit(s.pack_keys, None, 1501, 200_000, "1500"),
    exactly(s.pack_anchors, 1000),
    exactly(s.pack_name, 44),
    exactly(s.pack_name_bytes, 96),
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
    shared_with_base(s.research, 256, 60),
    shared_with_base(s.goals, 32, 12),
    shared_with_base(s.milestones, 32, 10),
    exactly(s.plots, 16),
    exactly(s.plot_side, 256),
    exactly(s.deposits, 64),
    exactly(s.recipe_inputs, 4),
    exactly(s.recipe_outputs, 4),
    exactly(s.recipe_count, 100),
    exactly(s.tunnel_capacity, 32),
    exactly(s.buffer_capacity, 4096),
    exactly(s.event_effects, 32),
    exactly(s.research_levels, 20),
    Limit(s.problems, None, 1001, 100_000, "Over 1000"),
    Limit(s.imported_entries, 900, 2001, 20_000, "2000"),
    Limit(s.imported_listings, 20_000, 20_100, 90_000, "20000"),
    exactly(s.puzzle_side, 256),
    exactly(s.puzzle_parts, 4096),
    exactly(s.puzzle_targets, 8),
    exactly(s.puzzle_hints, 16),
    exactly(s.design_parts, 1_200_000, far=2),
    exactly(s.design_bytes, 128 * MB, "128 MB", far=2),
    exactly(s.inflated_bytes, 128 * MB, "128 MB", far=8),
    exactly(s.coordinate, 30_000),
    exactly(s.track, 20_000),
    exactly(s.trains, 64),
    exactly(s.schedule_stops, 8),
    exactly(s.station_number, 99),
    exactly(s.capped_supplies, 32),
    exactly(s.measured_seconds, 366 * 24 * 3600),
    exactly(s.png_parts, 50_000),
    exactly(s.svg_parts, 50_000),
    exactly(s.png_side, 1000),
    Limit(s.gif_parts, 1500, 5001, 50_000, "5000"),
    exactly(s.gif_side, 160),
    exactly(s.book_bytes, 4 * MB, "4 MB"),
    exactly(s.book_recipes, 2000),
    exactly(s.book_machines, 1000),
    exactly(s.book_items, 4000),
    exactly(s.book_recipe_items, 100),
    exactly(s.book_name, 200),
    exactly(s.book_digits, 18),
    exactly(s.message_bytes, MB, "1 MB", far=100),
    Limit(s.message_nesting, None, 2049, 1_000_000, "depth"),
    exactly(s.message_id, 100),
    exactly(s.topics, 32),
    exactly(s.topic_bytes, 100),
    exactly(s.captains, 1000, far=2),
    exactly(s.captain_name, 24),
    Limit(s.bot_hours, None, 1001, 10 ** 9, "1000"),
    Limit(s.delay, None, 5001, 10 ** 12, "5000"),
    exactly(c.fleets, 40),
    exactly(c.fleet_ships, 9),
    exactly(c.fleet_orders, 24),
    exactly(c.edits, 5000, far=4),
    exactly(c.busy_days, 400),
]

sys.exit(try_all(LIMITS, run))
