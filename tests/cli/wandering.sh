#!/bin/bash
# Wander keeps release 1's rules exactly. These are hours of random play as release 1 recorded them,
# each with a digest every five seconds. They are never made again; if this fails, the code is at
# fault.
stored=$(realpath "$(dirname "$0")/../data/release-1-play")
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

for name in camp marmalade far rim; do
    ok replay "$stored/$name.txt"
    same "$(sed -n 's/^digest: //p' out)" "$(tail -n 1 "$stored/$name.txt" | cut -d ' ' -f 3)"
done
