file(GLOB target_sources CONFIGURE_DEPENDS fuzz/*.c)
list(FILTER target_sources EXCLUDE REGEX "/(corpus|entry)\\.c$")

add_executable(fuzz_corpus fuzz/corpus.c ${target_sources})
target_link_libraries(fuzz_corpus PRIVATE support quick_land)
add_test(NAME fuzz_corpus COMMAND fuzz_corpus)

# fuzz/run makes a build in which everything is instrumented. Of the window's layers it needs only
# the settings.
if(WANDERSEED_SANITIZE MATCHES "fuzzer")
  set(settings_sources bindings.c pad.c settings.c settings_file.c)
  list(TRANSFORM settings_sources PREPEND ${PROJECT_SOURCE_DIR}/src/platform/)
  add_executable(fuzzer fuzz/entry.c ${target_sources} ${settings_sources} support/replaying.c)
  target_include_directories(fuzzer PRIVATE .)
  target_link_libraries(fuzzer PRIVATE headless quick_land PkgConfig::SDL)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

  # Which land was made is no guide to what to try next, and tracing it takes most of the time.
  file(GLOB land_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/gen/*.c)
  list(FILTER land_sources EXCLUDE REGEX "/(code|seed)\\.c$")
  set_source_files_properties(${land_sources} DIRECTORY ..
                              PROPERTIES COMPILE_FLAGS -fno-sanitize=fuzzer-no-link)
endif()
