#!/usr/bin/env bash
# The story command, the format that a story world needs, and recordings made under other rules.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

printf 'seed 214\nmove s 30\n' >wander.txt
ok replay wander.txt --save wander.world
same "$(value chapter)" ""
ok info wander.world
same "$(value format)" 1

printf 'Story\nstory\n' >turn.txt
ok replay turn.txt --load wander.world --save story.world
digest=$(value digest)
ok info story.world
same "$(value format) $(value chapter) $(value digest)" "2 1 $digest"

# Other rules, here stood for by a move that the recording's own state knows nothing of.
ok solve --load story.world
mv out solved.txt
ok replay solved.txt
digest=$(value digest)
awk '$1 == "digest" && ++seen == 2 { print "move n 9" } 1' solved.txt >strayed.txt
refused 1 tick replay strayed.txt
sed 's/^rules .*/rules 1/' strayed.txt >other.txt
"$game" replay other.txt >out 2>err
same "$(value digest) $(wc -l <err)" "$digest 1"
grep -q "rules" err || fail "it did not say why: $(cat err)"

sed 's/^format .*/format 99/' solved.txt >newer.txt
refused 1 "recording format 99" replay newer.txt

ok solve --seed 214 --ending
mv out whole.txt
ok replay whole.txt
same "$(value ending) $(value chapter) $(value beacons)" "yes 4 12"
ok info story.world
same "$(value ending) $(value errands) $(value puzzles)" "no 0 0"
