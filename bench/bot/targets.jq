# From the bots' reports to a table of the pacing targets. A target must hold on every seed.

def bought($tier): (.tiers[] | select(.tier == $tier) | .minutes) // infinite;
def shown: if isinfinite then "never" else . * 100 | round / 100 end;
def median: (.[(length - 1) / 2 | floor] + .[length / 2 | floor]) / 2;

def row($title; $low; $high; figures):
  ([figures | . // infinite] | sort) as $all
  | ($all | map(select(. < $low or . > $high)) | length) as $misses
  | [$title, ($all | first, median, last | shown),
     (if $high == infinite then ">= \($low)" elif $low == 0 then "<= \($high)"
      else "\($low) to \($high)" end),
     (if $misses == 0 then "pass" else "MISS on \($misses)" end)];

def late_tiers: .by_tier[] | select(.tier >= 3);

# The tiers in which no earlier tier's ingredient ended at a higher level than ever before.
def tiers_without_a_raise:
  .by_tier as $all
  | [late_tiers | .tier as $tier
     | select(any(.shelves[]; .commodity as $good
                  | .ingredient and .tier < $tier
                    and .level > ([$all[] | select(.tier < $tier) | .shelves[]
                                   | select(.commodity == $good) | .level] | max)) | not)]
  | length;

(group_by(.seed) | map(INDEX(.strategy))) as $seeds
| ($seeds | map(.mixed)) as $mixed
| ($seeds | map(.casual)) as $casual
| ["\($seeds | length) seeds", "min", "median", "max", "target"],
  row("mixed: second tier, minutes"; 5; 12; $mixed[] | bought(2)),
  row("mixed: first trade, minutes"; 0; 3; $mixed[].first_trade_minutes),
  row("mixed: first plot, minutes"; 0; 15; $mixed[].first_plot_minutes),
  row("mixed: eighth tier, hours"; 4; 10; $mixed[] | bought(8) / 60),
  row("mixed: longest wait for a purchase, minutes"; 0; 10; $mixed[].longest_wait_minutes),
  row("mixed: markets, % in its worst tier from 3"; 25; infinite;
      $mixed[] | [late_tiers | .market_percent] | min // 0),
  row("mixed: tiers from 3 with no earlier shelf raised"; 0; 0; $mixed[] | tiers_without_a_raise),
  row("mixed: % of levels after nine hours, worst tier"; 80; infinite;
      $seeds[].away | [.absences[] | 100 * .after / ([.before, 1] | max)] | min),
  row("guided: times as long"; 1.5; 2.5; $seeds[] | (.guided | bought(8)) / .mixed.minutes),
  row("hands_off: times as long"; 0; 1.15; $seeds[] | (.hands_off | bought(8)) / .mixed.minutes),
  (("kitchen", "trader", "industrialist") as $bot
   | row("\($bot): times as long (stopped at 1.6)"; 1.5; infinite;
         $seeds[] | .[$bot].minutes / .mixed.minutes)),
  row("casual: eighth tier, days"; 2; 30; $casual[] | bought(8) / 1440),
  row("casual: % of wealth after its worst absence"; 100; infinite;
      $casual[].worst_absence_percent)
| @tsv
