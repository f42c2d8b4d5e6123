# The baseline gets every advantage of this machine. The game is measured as it is built.
target_compile_options(bench_terrain PRIVATE -O3 -march=native -ffp-contract=fast)
add_dependencies(bench_terrain wanderseed)
