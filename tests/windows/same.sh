#!/usr/bin/env bash
# The game under Wine, $1, prints the very bytes that the game for Linux, $2, does; and each opens
# what the other has stored.
data=$(realpath "$(dirname "$0")/../data")
linux=$2
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

alike() {
    ok "$@"
    [[ -s out ]] || fail "'$*' printed nothing"
    "$linux" "$@" | cmp - out || fail "'$*' differs"
}

for seed in 214 18446744073709551615 日本 'Ünï  Çödé' мир שלום 🐸🍄 "a \"b\" c\\" '*' '%PATH%'; do
    alike seed "$seed"
done
alike tiles --seed 日本 --at -600,-400 --size 1200x800
alike tiles --seed 214 --at 3000000000000000,-1400000000000000 --size 300x200
alike landmarks --seed мир --radius 20
refused 2 "one of" puzzles --seed 1 --kind '?' --grade 1 --count 1
read -ra kinds < <(sed 's/.*one of//' err)
((${#kinds[@]} > 1)) || fail "no kinds of puzzle are named: $(cat err)"
for kind in "${kinds[@]}"; do
    alike puzzles --seed 🐸🍄 --kind "$kind" --grade 2 --count 2
done

for seed in 214 marmalade 日本; do
    alike solve --seed "$seed"
    mv out solved.txt
    alike replay solved.txt
done
# Through a pipe, and as Notepad would save it.
sed 's/$/\r/' solved.txt | "$game" replay - | cmp - out
refused 1 "missing 日本.txt" replay "missing 日本.txt"
refused 2 "Unknown command" nothing

cp "$data"/release-1/{expedition.world,expedition.txt,postcard.png} .
: >nothing.txt
alike info expedition.world
alike replay expedition.txt
alike replay nothing.txt --load postcard.png

# A story world goes back and forth, and is played on at each stop.
printf '%s\n' story 'move s 90' use 'wait 600' >onward.txt
"$linux" replay solved.txt --save home.world >/dev/null
cp home.world "旅 Ω.world"
for player in "$game" "$linux" "$game"; do
    "$linux" replay onward.txt --load home.world --save home.world >expected
    "$player" replay onward.txt --load "旅 Ω.world" --save "旅 Ω.world" | cmp - expected
    alike info "旅 Ω.world"
done

ok map --seed 日本 --at -400,-300 --size 800x600 -o 地図.png
"$linux" map --seed 日本 --at -400,-300 --size 800x600 -o linux.png >/dev/null
same "$(identify -format %# 地図.png)" "$(identify -format %# linux.png)"
