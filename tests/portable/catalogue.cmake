add_executable(catalogue portable/catalogue.c)
target_link_libraries(catalogue PRIVATE headless)
add_test(NAME gen_catalogue
         COMMAND bash -o pipefail -c "\"$0\" | diff -u \"$1\" -" $<TARGET_FILE:catalogue>
                 ${CMAKE_CURRENT_SOURCE_DIR}/data/catalogue.txt)
