#!/bin/bash
# Past each limit a quick refusal, in little memory; and output that cannot be written.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

# AddressSanitizer reserves terabytes of address space.
grep -q __asan_init "$game" || ulimit -v 500000

refused 2 "at most 200" seed "$(printf '%0201d' 0)"
refused 2 "1000000" tiles --seed 1 --at 0,0 --size 1000001x1
refused 2 "in all" tiles --seed 1 --at 0,0 --size 1000000x1000000
refused 2 "--size" tiles --seed 1 --at 0,0 --size 99999999999999999999x1
refused 2 "--at" tiles --seed 1 --at 9223372036854775807,0 --size 9x9
refused 2 "--at" map --seed 1 --at 0,-9223372036854775808 --size 9x9 -o map.png
refused 2 "16384" map --seed 1 --at 0,0 --size 16385x1 -o map.png
refused 2 "in all" map --seed 1 --at 0,0 --size 16384x16384 -o map.png
refused 2 "--scale 0" map --seed 1 --at 0,0 --size 9x9 --scale 0 -o map.png
refused 2 "--radius" landmarks --seed 1 --radius 1001
refused 2 "--radius" find --seeds 1-2 --radius 101
refused 2 "--threads" find --seeds 1-2 --radius 1 --threads 257
refused 2 "--window" play --seed 1 --window 16385x400

echo 'wait 100000001' >long.txt
refused 1 "100000000 ticks" replay long.txt --seed 1
printf 'use %0100000d\n' 1 >wide.txt
refused 1 "100000 bytes" replay wide.txt --seed 1
printf 'write 0,0 %0121d\n' 0 >sign.txt
refused 1 "at most 120" replay sign.txt --seed 1
refused 1 "/dev/zero" replay /dev/zero --seed 1
printf '\x89PNG\r\n\x1a\n' >huge.png
truncate -s 4G huge.txt huge.png huge.world
refused 1 "huge.txt" replay huge.txt --seed 1
refused 1 "huge.png" solve --load huge.png
refused 1 "huge.world" info huge.world
mkfifo pipe
refused 1 "pipe" solve --load pipe
refused 1 "pipe" info pipe

# Right up to the limits, it works.
ok seed "$(printf '%0200d' 7)"
same "$(value number)" 7
ok tiles --seed 1 --at -500000,0 --size 1000000x2
same "$(wc -c <out)" 2000002
ok map --seed 1 --at -4000000000000000,-4000000000000000 --size 8000000000000000x80000000000000 \
    --scale 4398046511104 -o map.png

# The first three have much more to print, but stop when their output has nowhere to go.
echo 'wait 100000000' >long.txt
for call in "tiles --seed 1 --at 0,0 --size 1000x1000000" "replay long.txt --seed 1 --trace" \
    "find --seeds 0-18446744073709551615 --radius 0 --landmark camp" "seed 1"; do
    read -ra words <<<"$call"
    status=0
    timeout 20 "$game" "${words[@]}" >/dev/full 2>err || status=$?
    same "$status $(cat err)" "1 wanderseed: Cannot write to standard output: No space left on device"
    status=0
    (trap '' PIPE && timeout 20 "$game" "${words[@]}" 2>err) | head -c 1 >out || status=$?
    ((status <= 1)) || fail "'$call' gave status $status after its reader left"
done
