#!/bin/bash
# Help, versions, wrong calls, and the seed command.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

ok --version
grep -q '^wanderseed [0-9].*generator 1' out || fail "no version"
ok --help
commands=$(awk '/^Commands/ { on = 1; next } /^$/ { on = 0 } on { print $1 }' out | xargs)
same "$commands" "play seed tiles landmarks puzzles map replay info check solve find"

# Every command has help, and the manual and the man page leave out no option.
manual=$(dirname "$game")/assets/manual
for command in $commands; do
    ok "$command" --help
    grep -q "^Usage: wanderseed $command " out || fail "no help for $command"
    while read -r option; do
        grep -qF -- "$option" "$manual/command-line.md" || fail "the manual lacks $option"
        grep -qF -- "${option//-/\\-}" "$manual/wanderseed.6" || fail "the man page lacks $option"
    done < <(awk '/^  --/ { print $1 }' out)
    refused 2 "'--bogus'" "$command" --bogus
done

refused 2 "'fly'" fly
refused 2 "--seed is not an option" --seed 1
refused 2 "--save is not an option" play --seed 1 --save a.world
refused 2 "--seed needs a value" solve --seed
refused 2 "twice" solve --seed 1 --seed 2
refused 2 "only one" solve --seed 1 --daily
refused 2 "--seed" solve
refused 2 "--seed" solve --seed ' '
refused 2 "--seed" play
refused 2 "--view sideways" play --seed 1 --view sideways
refused 2 "--window 640" play --seed 1 --window 640
refused 2 "--frames 0" play --seed 1 --frames 0
refused 2 "TEXT" seed
refused 2 "quote" seed two words
refused 2 "blank" seed ''
refused 2 "UTF-8" seed $'caf\xe9'
refused 2 "mistyped" seed WS-1234
refused 2 "--room 1" seed 1 --room 1
refused 2 "--room 1,?2x" seed 1 --room $'1,\n2x'
refused 2 "100000000000000" seed 1 --room 0,100000000000001

ok seed 214
same "$(cut -d: -f1 out | xargs)" "kind number room code"
same "$(value kind) $(value number) $(value room)" "number 214 0,0"
ok seed -1
same "$(value number)" 18446744073709551615
ok seed HELLO
same "$(value kind) $(value number)" "text 2794345569481354659"
ok seed -- --help
same "$(value kind)" text
ok seed 'come see! WS-11ED-AT0Q-P4AX-59Y7-Q3J9-JX28 its nice'
same "$(xargs <out)" "kind: code number: 214 room: 1,-1 code: WS-11ED-AT0Q-P4AX-59Y7-Q3J9-JX28"
refused 2 "two different" solve --seed "$(value code) or WS-1HED-AT0Q-P4AX-59Y5-73J4-V2Q1"

for room in 0,0 -40,7 100000000000000,-100000000000000; do
    ok seed --room "$room" -1
    code=$(value code)
    ok seed "$code"
    same "$(xargs <out)" "kind: code number: 18446744073709551615 room: $room code: $code"
    # The code opens just what the seed and the room do.
    ok replay /dev/null --seed -1 --room="$room"
    mv out by-seed
    ok replay /dev/null --seed "$code"
    cmp out by-seed
done
ok replay /dev/null --seed 214
mv out by-seed
ok seed 214
ok replay /dev/null --seed "$(value code)"
cmp out by-seed

# Midnight may pass between the calls.
before=$(date -u +%F)
ok replay /dev/null --daily
daily=$(value seed)
{ "$game" seed "$before" && "$game" seed "$(date -u +%F)"; } >days
grep -qx "number: $daily" days || fail "--daily is not today's date"
refused 2 "a command goes before its options" --saves saves play --seed 1
