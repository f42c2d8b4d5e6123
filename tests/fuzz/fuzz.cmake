add_executable(fuzz_corpus fuzz/corpus.c fuzz/targets.c)
target_link_libraries(fuzz_corpus PRIVATE support)
add_test(NAME fuzz_corpus COMMAND fuzz_corpus)

# fuzz/run makes a build in which everything is instrumented. It has no need of the window's layers.
if(WANDERSEED_SANITIZE MATCHES "fuzzer")
  add_executable(fuzzer fuzz/entry.c fuzz/targets.c support/replaying.c)
  target_include_directories(fuzzer PRIVATE .)
  target_link_libraries(fuzzer PRIVATE headless)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
