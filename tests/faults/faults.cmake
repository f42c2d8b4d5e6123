# disk.c stands in for the C library's own calls, so it is linked into nothing else.
add_executable(store_faults faults/test_faults.c faults/scenarios.c faults/disk.c)
target_link_libraries(store_faults PRIVATE support)
add_test(NAME store_faults COMMAND store_faults)

add_executable(store_kills faults/test_kills.c)
target_link_libraries(store_kills PRIVATE support)
add_test(NAME store_kills COMMAND store_kills)

add_executable(store_meddling faults/test_meddling.c faults/meddler.c faults/clock.c faults/disk.c)
target_link_libraries(store_meddling PRIVATE support)
add_test(NAME store_meddling COMMAND store_meddling)
