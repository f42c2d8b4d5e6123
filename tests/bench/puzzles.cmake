# As in terrain.cmake: these reach the baseline, and not the puzzles.
target_compile_options(bench_puzzles PRIVATE -O3 -march=native -ffp-contract=fast)
