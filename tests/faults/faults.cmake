# These stand in for the system's own calls, so they are linked into nothing else.
add_library(faults OBJECT faults/clock.c faults/disk.c faults/${system}.c)
target_link_libraries(faults PUBLIC support)

# Under Wine each call on a file is a trip to its server, so these take a sample, and go first.
if(WIN32)
  set(stride 5)
  set(kills 20)
  set(runs 3)
endif()

add_executable(store_faults faults/test_faults.c faults/scenarios.c)
target_link_libraries(store_faults PRIVATE faults quick_land)
add_test(NAME store_faults COMMAND store_faults ${stride})

add_executable(store_kills faults/test_kills.c)
target_link_libraries(store_kills PRIVATE support quick_land)
add_test(NAME store_kills COMMAND store_kills ${kills})

add_executable(store_meddling faults/test_meddling.c faults/meddler.c)
target_link_libraries(store_meddling PRIVATE faults quick_land quick_pixels)
add_test(NAME store_meddling COMMAND store_meddling ${runs})

set_tests_properties(store_faults store_meddling PROPERTIES COST 100)
