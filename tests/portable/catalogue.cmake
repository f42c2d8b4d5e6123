add_executable(catalogue portable/catalogue.c)
target_link_libraries(catalogue PRIVATE headless)
add_test(NAME gen_catalogue
         COMMAND bash -o pipefail -c "\"$@\" | diff -u --strip-trailing-cr \"$0\" -"
                 ${CMAKE_CURRENT_SOURCE_DIR}/data/catalogue.txt
                 ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:catalogue>)
