add_executable(boards portable/boards.c)
target_link_libraries(boards PRIVATE headless)
add_test(NAME puzzles_digests
         COMMAND bash -o pipefail -c "\"$0\" | diff -u \"$1\" -" $<TARGET_FILE:boards>
                 ${CMAKE_CURRENT_SOURCE_DIR}/data/boards.txt)
