#!/bin/bash
# A save made in the middle of a talk opens on it, and real keys and a real click carry it on.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

mkdir -p "$saves"
"$game" solve --seed 214 --ending >"$scratch/story"
sed '/^say /,$d' "$scratch/story" | "$game" replay - --save "$saves/talk.world" >/dev/null
start_game play --load "$saves/talk.world" --window 1280x720

# A press that comes as a page opens is ignored, so each is repeated until it tells.
until_logged() {
    "${@:2}"
    sleep 0.3
    next_line_matches "$1"
}

expect "talk with 0 choices"
eventually until_logged "talk with 2 choices" click 40 200
eventually until_logged "talk with 0 choices" press 2
eventually until_logged "talk ended" press Return
go_to journal j
stop_game
