#!/bin/bash
# replay, solve and info, and the rules that keep output from replacing a save.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

printf 'seed 214\nmove e 120\nwait 30\nuse\n' >walk.txt
ok replay walk.txt --save home.world
same "$(cut -d: -f1 out | xargs)" "seed generator tick room tile floor explored edits beacons digest"
same "$(value seed) $(value generator) $(value tick) $(value floor)" "214 1 151 0"
mv out state
ok replay - --seed +0214 <walk.txt
cmp out state
cp home.world before
ok info home.world
{ cat state && printf 'name: home\nformat: 1\n'; } | cmp - out

echo 'wait 9' >more.txt
ok replay more.txt --load home.world
same "$(value tick)" 160
cmp home.world before

refused 2 "seed 214, not 215" replay walk.txt --seed 215
refused 2 "names no world" replay more.txt
refused 1 "missing.txt" replay missing.txt
refused 1 "not a recording" replay home.world
for encoding in UTF-16LE UTF-16BE; do
    printf '\xef\xbb\xbfseed 214\n' | iconv -f UTF-8 -t $encoding >marked.txt
    refused 1 "marked.txt is UTF-16 text: save it as UTF-8" replay marked.txt
    iconv -f UTF-8 -t $encoding walk.txt >unmarked.txt
    refused 1 "save it as UTF-8" replay unmarked.txt
done
refused 1 "missing.world" replay more.txt --load missing.world
refused 1 "walk.txt" replay more.txt --load walk.txt
refused 1 "walk.txt" info walk.txt
refused 1 "missing.world" info missing.world
printf 'seed 1\n\njump\n' >bad.txt
refused 1 "bad.txt, line 3" replay bad.txt --save never.world
[[ ! -e never.world && ! -e missing.world ]] || fail "a failure made a file"

# A save is known by its name, its contents, or where a link leads.
cp home.world renamed
echo damaged >broken.WORLD
ln -s broken.WORLD link
head -c 8000 home.world >halved
refused 1 "cut short" info halved
refused 1 "cut short" replay more.txt --load halved
refused 2 "--force" replay walk.txt --save halved
for save in home.world renamed broken.WORLD link; do
    refused 2 "--force" replay walk.txt --save $save
    refused 2 "--force" map --seed 1 --at 0,0 --size 9x9 -o $save
    refused 2 "--force" play --seed 1 --saves saves --record $save
    refused 2 "--force" play --seed 1 --saves saves --screenshot $save
done
refused 2 "--force" play --seed 1 --saves saves --screenshot saves/1.world
refused 2 "--force" map --load home.world --at 0,0 --size 9x9 -o home.world
refused 2 "--force" replay more.txt --load renamed --save home.world
refused 2 "--force" replay more.txt --load home.world --room 5,5 --save home.world
refused 2 "--force" replay walk.txt --save walk.txt
cmp home.world before
cmp renamed before
same "$(cat broken.WORLD)" damaged
ok replay more.txt --load home.world --save ./home.world
ok info home.world
same "$(value tick) $(value name)" "160 home"
ok replay more.txt --seed -1 --save home.world --force
ok info home.world
same "$(value tick) $(value seed)" "9 18446744073709551615"

ok solve --seed 'C# "major"'
mv out solved.txt
ok replay solved.txt --seed 'c# "MAJOR"' --trace --save won.world
same "$(value beacons)" 3
ticks=$(value tick)
grep -v : out >trace
same "$(wc -l <trace)" "$ticks"

# A room shifts 48 pixels from its frame's edge and leaves the feet 72 inside the opposite one, give
# or take a step. Only travel and stairs move them further than a step.
awk -v step=5 '
    function abs(value) { return value < 0 ? -value : value }
    function check(shift, room, pixel, size,    inside) {
        inside = shift > 0 ? pixel - (room * size - 60) : (room + 1) * size + 60 - pixel
        if (abs(shift) > 1 || (shift != 0 && (inside < 72 || inside > 72 + step))) bad = $0
        if (pixel < room * size - 12 || pixel >= (room + 1) * size + 12) bad = $0
        return shift != 0
    }
    NR > 1 && (abs($4 - x) > step || abs($5 - y) > step) { jumps++; gx = $2; gy = $3 }
    NR > 1 { across += check($2 - gx, $2, $4, 512); down += check($3 - gy, $3, $5, 240) }
    $1 != NR { bad = $0 }
    { gx = $2; gy = $3; x = $4; y = $5 }
    END { print bad, across, down, jumps; exit bad != "" || across < 2 || down < 2 || jumps > 20 }
' trace >verdict || fail "the transition rule is broken: $(cat verdict)"

# The player's changes show with --load.
ok landmarks --seed 'C# "major"' --radius 7
while read -r _ tile _; do
    "$game" tiles --seed 'C# "major"' --at "$tile" --size 1x1 >>unlit
    "$game" tiles --load won.world --at "$tile" --size 1x1 >>lit
done < <(grep '^beacon ' out)
cmp -s unlit lit && fail "no beacon is lit in the save"

awk '$1 == "digest" && ++seen == 3 { print $2 >"tick"; $3 = "0123456789abcdef" } 1' solved.txt >forged.txt
refused 1 "tick $(cat tick):" replay forged.txt
refused 2 "somewhere else" replay solved.txt --seed 'C# "major"' --room 4,4

# Begun from a save, a recording needs nothing but itself.
ok solve --load before
mv out resumed.txt
ok replay resumed.txt
same "$(value beacons)" 3
ok replay resumed.txt --load before
same "$(value beacons)" 3
ok replay more.txt --load before --save later.world
refused 2 "that save" replay resumed.txt --load later.world

echo 'seed 214' >camp.txt
ok replay camp.txt --seed 214 --room 0,0
ok seed 214
code=$(value code)
echo "seed $code" >coded.txt
refused 2 "somewhere else" replay coded.txt --seed 214 --room 3,3
echo 'room 3,3' >>camp.txt
refused 2 "somewhere else" replay camp.txt --seed 214 --room 0,0
refused 2 "somewhere else" replay camp.txt --seed "$code"
