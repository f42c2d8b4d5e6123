#!/bin/bash
# The commands that look at a world: tiles, landmarks, map, check and find.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

shape() {
    awk '{ widths[length($0)] } END { for (width in widths) printf "%dx", width; print NR }' out
}

# A piece of a large area is what that piece is alone, across bands and at any width.
for layer in top ground walk; do
    ok tiles --seed -1 --at -300,-200 --size 2501x1000 --layer $layer
    same "$(shape)" 2501x1000
    mv out $layer
    ok tiles --seed -1 --at 700,650 --size 77x150 --layer $layer
    sed -n 851,1000p $layer | cut -c1001-1077 | cmp - out
done
ok tiles --seed -1 --at -300,-200 --size 2501x1000
cmp out top
same "$(tr -d '~=,.^#:%*\n' <ground)" ""
same "$(tr -d '.~#\n' <walk)" ""
cmp -s top ground && fail "no objects"
# Where nothing stands, the ground decides the walking.
paste -d '\n' top ground walk | awk '{ row[NR % 3] = $0 } NR % 3 == 0 && NR < 300 {
    for (x = 1; x <= length($0); x++) {
        ground = substr(row[2], x, 1)
        want = ground == "#" ? "#" : ground ~ /[~=]/ ? "~" : "."
        if (substr(row[1], x, 1) == ground && substr($0, x, 1) != want) exit 1
    } }' || fail "the layers disagree"
ok tiles --seed 1 --at 3200000000000032,-4000000000000000 --size 3x2 --layer walk
same "$(xargs <out)" "### ###"
refused 2 "--layer sky" tiles --seed 1 --at 0,0 --size 1x1 --layer sky
refused 2 "--size" tiles --seed 1 --at 0,0
refused 2 "--size 0x5" tiles --seed 1 --at 0,0 --size 0x5

ok replay /dev/null --seed 214
start=$(value tile)
ok landmarks --seed 214 --radius 12
mv out landmarks
grep -qvE '^[a-z_-]+ -?[0-9]+,-?[0-9]+ .+$' landmarks && fail "a line is not KIND X,Y NAME"
same "$(head -c 5 landmarks)" "camp "
grep -q '^beacon ' landmarks || fail "no beacon"
awk -F '[ ,]' -v x="${start%,*}" -v y="${start#*,}" '{
    far = ($2 - x) ^ 2 + ($3 - y) ^ 2
    if (far < last || $2 < -12 * 32 || $2 >= 13 * 32 || $3 < -12 * 15 || $3 >= 13 * 15) exit 1
    last = far }' landmarks || fail "not nearest first, or not within the radius"
ok landmarks --seed 214 --room 1000,0 --radius 5
[[ -s out ]] || fail "nothing round a far room"
awk -F '[ ,]' '$2 < 995 * 32 || $2 >= 1006 * 32 { exit 1 }' out || fail "not round the far room"

cave=$(awk '$1 == "cave" { print $2; exit }' landmarks)
ok tiles --seed 214 --at "$cave" --size 1x1
mouth=$(cat out)
ok tiles --seed 214 --at "$cave" --size 1x1 --cave "$cave" --floor 1
[[ $(cat out) != "$mouth" ]] || fail "the cave looks like its mouth"
refused 2 "no cave" tiles --seed 214 --at 0,0 --size 1x1 --cave "$start" --floor 1
refused 2 "--floor 4" tiles --seed 214 --at 0,0 --size 1x1 --cave "$cave" --floor 4
refused 2 "--cave" tiles --seed 214 --at 0,0 --size 1x1 --floor 1

png_size() {
    od -An -j16 -N8 -tu4 --endian=big "$1" | xargs
}
ok map --seed 214 --at -40,-7 --size 120x50 -o near.png
same "$(png_size near.png)" "120 50"
ok map --seed 214 --at -4000,-700 --size 6400x3201 --scale 64 -o far.png
same "$(png_size far.png)" "100 51"
ok map --seed 214 --at -40,-7 --size 120x50 --cave "$cave" -o cave.png
cmp -s near.png cave.png && fail "the cave's map is the land's"
ok replay /dev/null --seed 214 --save new.world
ok map --load new.world --at -40,-7 --size 120x50 -o all.png
cmp near.png all.png
ok map --load new.world --at -40,-7 --size 120x50 --explored -o seen.png
cmp -s near.png seen.png && fail "--explored drew everything"
refused 2 "--explored" map --seed 214 --at 0,0 --size 9x9 --explored -o map.png
refused 2 "-o" map --seed 214 --at 0,0 --size 9x9
refused 1 "missing/map.png" map --seed 214 --at 0,0 --size 9x9 -o missing/map.png
printf '\xff\xd8\xff\xe0\0\x10JFIF\0' >card.jpg
printf 'RIFF\x24\0\0\0WEBPVP8 ' >card.webp
cp card.jpg renamed.png
head -c 100 near.png >cut.png
for picture in near.png cut.png card.jpg card.webp renamed.png; do
    refused 1 "type the code in its caption" landmarks --load $picture --radius 1
done

ok check --seeds -1-1
same "$(cat out)" "3 passed, 0 failed"
ok check --seeds 18446744073709551615
same "$(cat out)" "1 passed, 0 failed"
refused 2 "above" check --seeds 5-1
refused 2 "above" check --seeds 1--1
refused 2 "--seeds a-b" check --seeds a-b

ok find --seeds 1-20 --radius 2 --landmark cave --landmark RUIN --threads 3
mv out found
for seed in {1..20}; do
    ok landmarks --seed "$seed" --radius 2
    if grep -q '^cave ' out && grep -q '^ruin ' out; then
        echo "$seed"
    fi
done | cmp - found
ok find --seeds -1-1 --radius 0 --landmark camp
same "$(xargs <out)" "18446744073709551615 0 1"
ok find --seeds 1-200 --radius 1 --biome desert
(($(wc -l <out) < 200)) || fail "--biome was ignored"
refused 2 "beacon cave" find --seeds 1-9 --radius 1 --landmark castle
refused 2 "meadow" find --seeds 1-9 --radius 1 --biome moon
