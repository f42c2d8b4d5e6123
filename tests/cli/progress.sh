#!/bin/bash
# Long work shows how far it is on a terminal, wipes that out at the end, and gives the same results.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

# shows TEXT ARGUMENT...
shows() {
    ok "${@:2}"
    SHELL=$BASH script --quiet --return --command "$(printf '%q ' "$game" "${@:2}") >results" \
        /dev/null </dev/null >terminal
    grep -qF -- "$1" terminal || fail "'${*:2}' did not show '$1': $(cat -v terminal)"
    same "$(tail -c 4 terminal)" $'\r\033[K'
    cmp out results
}

shows " 48%  960 rows" tiles --seed 1 --at 0,0 --size 9x2000
shows " 50%  128 rows painted" map --seed 1 --at 0,0 --size 9x256 -o map.png
shows "  0%  0 boards" puzzles --seed 1 --kind stones --grade 1 --count 2
shows "100%  1 seeds, 0 failed" check --seeds 1-1
shows "100%  9 seeds, 9 found" find --seeds 1-9 --radius 0 --landmark camp
echo 'wait 17000' >long.txt
shows "16384 commands" replay long.txt --seed 1
