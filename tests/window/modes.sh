#!/usr/bin/env bash
# A new world is a story, but for the daily race and where wander is asked for.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

# begins_in CHAPTER ARGUMENT...: wander has none.
begins_in() {
    rm -rf "$saves"
    start_game play "${@:2}"
    stop_game
    same "$(saved chapter)" "$1"
}

begins_in 1 --seed 214
begins_in "" --seed 214 --mode wander
begins_in "" --daily
begins_in 1 --daily --mode story
