add_executable(boards portable/boards.c)
target_link_libraries(boards PRIVATE headless)
add_test(NAME puzzles_digests
         COMMAND bash -o pipefail -c "\"$@\" | diff -u --strip-trailing-cr \"$0\" -"
                 ${CMAKE_CURRENT_SOURCE_DIR}/data/boards.txt
                 ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:boards>)
