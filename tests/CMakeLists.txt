pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# The tests' own code gains nothing from more, and is most of what there is to build for Wine.
if(WIN32)
  add_compile_options(-O1)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c support/system/${system}.c)
add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC .)
target_compile_definitions(support PUBLIC _GNU_SOURCE
                           TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
                           BUILD_FOLDER="${PROJECT_BINARY_DIR}")
target_link_libraries(support PUBLIC desktop PkgConfig::CMOCKA)

# unit/gen/test_rivers.c is the program and the test gen_rivers.
file(GLOB unit_sources CONFIGURE_DEPENDS unit/*/test_*.c)
list(FILTER unit_sources EXCLUDE REGEX ${other_systems})
foreach(source IN LISTS unit_sources)
  string(REGEX REPLACE ".*/([^/]+)/test_(.+)\\.c" "\\1_\\2" name ${source})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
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
