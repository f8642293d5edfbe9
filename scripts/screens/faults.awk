# Reads a window's list of texts (src/scenes/screen_text.h), and names those that overlap.
BEGIN { FS = "\t" }

# A line's box is taller than its letters.
function meets(a, b, slack) {
    slack = (height[a] < height[b] ? height[a] : height[b]) / 3
    return x[a] + 1 < x[b] + width[b] && x[b] + 1 < x[a] + width[a] &&
           y[a] + slack < y[b] + height[b] && y[b] + slack < y[a] + height[a]
}

$2 !~ /^(\[(jar|flow|orbit|floor|tile|marge|pell|grout)\]|★|●)$/ {
    split($1, box, " ")
    x[NR] = box[1]; y[NR] = box[2]; width[NR] = box[3]; height[NR] = box[4]
    for (earlier in text) {
        if (meets(earlier, NR) && $2 == "[cover]") {
            delete text[earlier]
        } else if (meets(earlier, NR)) {
            print "overlap: " text[earlier] " / " $2
        }
    }
    if ($2 != "[cover]") {
        text[NR] = $2
    }
}

END {
    for (shown in text) {
        if (text[shown] ~ /…$/) {
            print "cut short: " text[shown]
        }
    }
}
