#!/bin/bash
# What players stored with release 2 opens as it did then. The saves are of one story, caught in a
# meadow, a chart, a vault, the strings and after the ending, with favours, a neighbour and a garden.
# The files in data/release-2 are never made again; if this fails, the code is at fault.
stored=$(realpath "$(dirname "$0")/../data/release-2")
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
cp "$stored"/*.world "$stored/story.txt" .

# A later game may count more things.
show_state() {
    grep -E '^(seed|tick|tile|floor|explored|edits|beacons|chapter|recipes|ending|errands|puzzles|digest):' out |
        xargs
}

{
    for save in *.world; do
        echo "$save"
        ok info "$save"
        show_state
        ok tiles --load "$save" --at -1700,-500 --size 1800x700
        cksum <out
        cmp "$stored/$save" "$save"
    done
    echo story.txt
    "$game" replay story.txt >out 2>err || fail "the recording was refused: $(cat err)"
    show_state
} >found.txt
diff -u "$stored/expected.txt" found.txt
