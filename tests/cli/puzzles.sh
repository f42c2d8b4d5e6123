#!/usr/bin/env bash
# The boards that `puzzles` prints are those that the game deals, and its solutions win them.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

ok puzzles --seed 214 --kind stones --grade 2 --count 5 --threads 1
mv out five.txt
same "$(grep -c '^; ruin ' five.txt) $(grep -c '^; solution [udlrUDLR]*$' five.txt)" "5 5"
same "$(grep -v '^;' five.txt | tr -d '# $.*@+\n')" ""
ok puzzles --seed 214 --kind STONES --grade 2 --count 6
same "$(head -n "$(wc -l <five.txt)" out)" "$(cat five.txt)"
ok landmarks --seed 214 --radius 40
same "$(grep '^ruin' out | head -n 5)" "$(sed -n 's/^; ruin/ruin/p' five.txt)"

# steps MOVES
steps() {
    fold -w 1 <<<"${1,,}" | tr urdl nesw | sed 's/^/step /'
}

IFS=, read -r x y < <(awk 'NR == 1 { print $3 }' five.txt)
{
    printf 'seed 214\nstart %s\nstory\nvisit %s\ngrade 2\n' "$x,$((y + 1))" "$x,$((y + 1))"
    steps rRRdrUU
    echo onward
    steps "$(awk '$2 == "solution" { print $3; exit }' five.txt)"
} >won.txt
ok replay won.txt
same "$(value puzzles)" 1

refused 2 "stones" puzzles --seed 214 --kind chess --grade 1
refused 2 grade puzzles --seed 214 --kind ice --grade 6
refused 2 count puzzles --seed 214 --kind ice --grade 1 --count 2001
