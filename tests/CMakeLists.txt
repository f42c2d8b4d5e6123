pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# The tests' own code gains nothing from more, and is most of what there is to build for Wine.
if(WIN32)
  add_compile_options(-O1)
endif()

# Under the sanitizers, optimising doubles the time to compile. Only the loops over tiles, pixels
# and ticks win that back.
if(WANDERSEED_SANITIZE AND CMAKE_BUILD_TYPE STREQUAL Debug)
  set(cold audio app cli content image replay screens session store ui words)
  list(TRANSFORM cold REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c")
  file(GLOB_RECURSE cold_sources ${cold} unit/*.c)
  set_source_files_properties(${cold_sources} DIRECTORY . .. PROPERTIES COMPILE_OPTIONS -O0)
endif()

# There are over a hundred programs to link, and gold takes a third of the time.
include(CheckLinkerFlag)
check_linker_flag(C -fuse-ld=gold HAS_GOLD)
if(HAS_GOLD AND WANDERSEED_SANITIZE AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  add_link_options(-fuse-ld=gold)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c support/system/${system}.c)
add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC .)
target_compile_definitions(support PUBLIC _GNU_SOURCE
                           TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
                           BUILD_FOLDER="${PROJECT_BINARY_DIR}")
target_link_libraries(support PUBLIC desktop PkgConfig::CMOCKA)

# Sanitizers keep loops from being vectorised, and making land and painting it are then most of what
# any test does. add_quick_loops(NAME LAYERS PATTERN...) makes a library that puts unchecked copies
# of those files, which hold such loops, in the place of the checked ones. Their own tests, the
# monkey and the game itself still run them with every check.
function(add_quick_loops name layers)
  add_library(${name} INTERFACE)
  if(WANDERSEED_SANITIZE)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/src/)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    add_library(${name}_objects OBJECT ${sources})
    target_compile_options(${name}_objects PRIVATE -O3 -fno-sanitize=all)
    target_link_libraries(${name}_objects PRIVATE ${layers})
    target_sources(${name} INTERFACE $<TARGET_OBJECTS:${name}_objects>)
  endif()
endfunction()
add_quick_loops(quick_land headless gen/decoration.c gen/habitats.c gen/noise.c gen/stamp.c
                gen/stroke.c gen/terrain.c)
add_quick_loops(quick_pixels desktop platform/enlarge.c render/canvas/canvas.c render/canvas/blit.c
                render/scene/haze.c render/scene/light.c render/scene/pools.c
                render/terrain/*.c)

# unit/gen/test_rivers.c is the program and the test gen_rivers.
file(GLOB unit_sources CONFIGURE_DEPENDS unit/*/test_*.c)
list(FILTER unit_sources EXCLUDE REGEX ${other_systems})
foreach(source IN LISTS unit_sources)
  string(REGEX REPLACE ".*/([^/]+)/test_(.+)\\.c" "\\1_\\2" name ${source})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
  if(NOT name MATCHES "^gen_")
    target_link_libraries(${name} PRIVATE quick_land)
  endif()
  if(name MATCHES "^screens_" AND NOT name STREQUAL screens_monkey)
    target_link_libraries(${name} PRIVATE quick_pixels)
  endif()
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# The rest is for Linux. See windows/run.
if(WIN32)
  foreach(extra faults/faults portable/boards portable/catalogue)
    include(${extra}.cmake)
  endforeach()
  return()
endif()

# bench/terrain.c is the program bench_terrain. Sanitizers would spoil its figures.
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.c)
foreach(source IN LISTS bench_sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE support)
  if(WANDERSEED_SANITIZE)
    set_target_properties(bench_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()

# cli/seed.sh is the test cli_seed. Scripts get the game's path as their argument.
file(GLOB scripts CONFIGURE_DEPENDS cli/*.sh window/*.sh rules/*.sh)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE ".*/([^/]+)/(.+)\\.sh" "\\1_\\2" name ${script})
  add_test(NAME ${name} COMMAND bash ${script} ${PROJECT_BINARY_DIR}/wanderseed)
endforeach()

# A folder that needs more than that says so itself.
file(GLOB extras CONFIGURE_DEPENDS */*.cmake)
foreach(extra IN LISTS extras)
  include(${extra})
endforeach()
