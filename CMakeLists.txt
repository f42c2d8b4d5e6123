cmake_minimum_required(VERSION 3.20)
project(wanderseed VERSION 2.0.0 DESCRIPTION "An endless world to walk, grown from any word"
        LANGUAGES C)

if(PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  message(FATAL_ERROR "Build in a folder of its own: cmake -B build")
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
endif()

option(WANDERSEED_WERROR "Treat warnings as errors" OFF)
option(WANDERSEED_TESTS "Build the tests and benchmarks" OFF)
set(WANDERSEED_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
                    -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings
                    $<$<BOOL:${WANDERSEED_WERROR}>:-Werror>)
if(WANDERSEED_SANITIZE)
  add_compile_options(-fsanitize=${WANDERSEED_SANITIZE} -fno-sanitize-recover=all -g1)
  # Recent kernels may load a position-independent program where ASan keeps its heap.
  add_link_options(-fsanitize=${WANDERSEED_SANITIZE} -no-pie)
endif()

if(WIN32)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a) # not zlib's DLL
endif()
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(HEADLESS REQUIRED IMPORTED_TARGET sqlite3>=3.37 libpng libutf8proc libxxhash zlib)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET SDL2_image SDL2_ttf SDL2_mixer sdl2>=2.0.18)
pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET fribidi>=1.0 libunibreak)

# A file whose name ends in posix.c or windows.c is for that system alone.
if(WIN32)
  set(system windows)
  set(other_systems "[/_]posix\\.c$")
else()
  set(system posix)
  set(other_systems "[/_]windows\\.c$")
endif()

function(add_layers library)
  list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX ${other_systems})
  add_library(${library} STATIC ${sources})
endfunction()

add_layers(headless base content gen puzzles world sim words image store replay session map verify)
target_include_directories(headless PUBLIC src)
target_compile_definitions(headless PUBLIC WANDERSEED_VERSION="${PROJECT_VERSION}")
target_link_libraries(headless PUBLIC PkgConfig::HEADLESS Threads::Threads m)

add_layers(desktop platform render audio ui screens app cli)
target_link_libraries(desktop PUBLIC headless PkgConfig::SDL PkgConfig::TEXT)
# SDL.h would include every intrinsic, which takes longer to read than most files do to compile.
target_compile_definitions(desktop PUBLIC SDL_DISABLE_IMMINTRIN_H)

add_executable(wanderseed src/main.c)
target_link_libraries(wanderseed PRIVATE desktop)

# The loops over tiles and pixels are only vectorised at -O3, and a distribution may ask for less.
if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
  file(GLOB_RECURSE vectorised_sources CONFIGURE_DEPENDS src/gen/*.c src/render/*.c
    src/platform/enlarge.c)
  set_source_files_properties(${vectorised_sources} PROPERTIES COMPILE_OPTIONS -O3)
endif()

# Beside the executable: the assets.
include(assets/font/font.cmake)
foreach(folder assets/art assets/sounds assets/manual)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder} SYMBOLIC)
endforeach()

include(assets/packaging/assets.cmake)
if(WIN32)
  include(assets/packaging/windows/windows.cmake)
else()
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/saves ${PROJECT_BINARY_DIR}/saves SYMBOLIC)
  include(assets/packaging/install.cmake)
endif()

if(WANDERSEED_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
