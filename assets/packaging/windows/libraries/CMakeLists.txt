# The game's libraries for Windows, static, from Debian's source packages unpacked in SOURCES. Only
# the parts that the game uses are compiled, and only SDL needs to probe the compiler.
cmake_minimum_required(VERSION 3.20)
project(libraries LANGUAGES C)

set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG -w")

# offer(MODULE PACKAGE TARGET CFLAGS LIBS HEADER...) installs a library with its package's notice, as
# that module of pkg-config. CFLAGS and LIBS are for those who use it.
function(offer module package target cflags libs)
  file(STRINGS ${SOURCES}/${package}/debian/changelog release LIMIT_COUNT 1)
  string(REGEX REPLACE "^[^(]*\\(([0-9]+:)?([^)]+).*" "\\2" release "${release}")
  string(REGEX MATCH "[0-9.]+" version ${release})
  file(WRITE ${PROJECT_BINARY_DIR}/${module}.pc "Name: ${module}\nDescription: ${package}
Version: ${version}
Cflags: -I\${pcfiledir}/../include ${cflags}
Libs: -L\${pcfiledir} -l${module} ${libs}\n")
  install(FILES ${PROJECT_BINARY_DIR}/${module}.pc DESTINATION lib)
  install(FILES $<TARGET_FILE:${target}> DESTINATION lib RENAME lib${module}.a)
  install(FILES ${ARGN} DESTINATION include)
  install(FILES ${SOURCES}/${package}/debian/copyright DESTINATION notices
          RENAME ${package}_${release}.txt)
endfunction()

# library(MODULE PACKAGE SOURCES pattern... [HEADERS pattern...] [INCLUDES folder...] [DEFINES ...]
#         [CFLAGS text] [LIBS text]) builds and offers one. Paths start at the package's folder.
function(library module package)
  cmake_parse_arguments(PARSE_ARGV 2 the "" "CFLAGS;LIBS" "SOURCES;HEADERS;INCLUDES;DEFINES")
  foreach(paths the_SOURCES the_HEADERS the_INCLUDES)
    list(TRANSFORM ${paths} PREPEND ${SOURCES}/${package}/)
  endforeach()
  file(GLOB sources ${the_SOURCES})
  file(GLOB headers ${the_HEADERS})
  add_library(${module} STATIC ${sources})
  target_include_directories(${module} PUBLIC ${the_INCLUDES})
  target_compile_definitions(${module} PRIVATE ${the_DEFINES} ${the_CFLAGS})
  offer(${module} ${package} ${module} "${the_CFLAGS}" "${the_LIBS}" ${headers})
endfunction()

# First, since it takes longest.
library(sqlite3 sqlite3 SOURCES sqlite3.c HEADERS sqlite3.h
        DEFINES SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_DEPRECATED SQLITE_OMIT_JSON)
target_compile_options(sqlite3 PRIVATE -O1)

# The game draws on the CPU, so Direct3D is enough to show the picture.
foreach(part SHARED TEST OPENGL OPENGLES VULKAN OFFSCREEN SENSOR POWER LOCALE)
  set(SDL_${part} OFF CACHE BOOL "")
endforeach()
set(SDL_LIBC ON CACHE BOOL "")
set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
add_subdirectory(${SOURCES}/libsdl2 sdl EXCLUDE_FROM_ALL)
file(GLOB headers ${SOURCES}/libsdl2/include/*.h)
list(FILTER headers EXCLUDE REGEX "SDL_config[^/]*$")
offer(sdl2 libsdl2 SDL2-static -DSDL_MAIN_HANDLED
      "-ldinput8 -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm"
      ${headers} ${PROJECT_BINARY_DIR}/sdl/include-config-release/SDL_config.h)

configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${SOURCES}/libpng1.6/pnglibconf.h
               COPYONLY)
library(libpng libpng1.6
        SOURCES png.c pngerror.c pngget.c pngmem.c pngpread.c pngr*.c pngset.c pngtrans.c pngw*.c
        HEADERS png.h pngconf.h pnglibconf.h INCLUDES . LIBS -lz)

library(SDL2_image libsdl2-image SOURCES IMG*.c HEADERS SDL_image.h
        DEFINES LOAD_PNG SDL_IMAGE_SAVE_JPG=0 LIBS "-llibpng -lz -lsdl2")
target_link_libraries(SDL2_image SDL2-static libpng)

library(SDL2_mixer libsdl2-mixer SOURCES src/*.c src/codecs/load_*.c src/codecs/music_ogg_stb.c
        HEADERS include/SDL_mixer.h INCLUDES include src src/codecs
        DEFINES MUSIC_OGG OGG_USE_STB LIBS -lsdl2)
target_link_libraries(SDL2_mixer SDL2-static)

set(freetype_parts base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm
    base/ftstroke base/ftsystem bdf/bdf cff/cff gzip/ftgzip psaux/psaux pshinter/pshinter
    psnames/psnames raster/raster sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM freetype_parts REPLACE "(.+)" "src/\\1.c")
library(freetype2 freetype SOURCES ${freetype_parts} INCLUDES include
        DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB
                FT_CONFIG_MODULES_H="${PROJECT_SOURCE_DIR}/freetype_modules.h")

# The game asks for one glyph at a time, so HarfBuzz would have nothing to shape.
library(SDL2_ttf libsdl2-ttf SOURCES SDL_ttf.c HEADERS SDL_ttf.h LIBS "-lfreetype2 -lz -lsdl2")
target_link_libraries(SDL2_ttf SDL2-static freetype2)

set(SIZEOF_INT 4)
set(FRIBIDI_MSVC_BUILD_PLACEHOLDER "#define FRIBIDI_ENTRY extern")
configure_file(${SOURCES}/fribidi/lib/fribidi-config.h.in ${SOURCES}/fribidi/lib/fribidi-config.h)
library(fribidi fribidi SOURCES lib/*.c HEADERS lib/fribidi*.h INCLUDES lib
        DEFINES HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS CFLAGS -DFRIBIDI_LIB_STATIC)

library(libunibreak libunibreak SOURCES src/linebreak*.c HEADERS src/linebreak.h)
library(libutf8proc utf8proc SOURCES utf8proc.c HEADERS utf8proc.h CFLAGS -DUTF8PROC_STATIC)
library(libxxhash xxhash SOURCES xxhash.c HEADERS xxhash.h)
library(cmocka cmocka SOURCES src/cmocka.c HEADERS include/cmocka.h INCLUDES include
        DEFINES HAVE_INTTYPES_H HAVE_MALLOC_H HAVE_SIGNAL_H HAVE_STRINGS_H HAVE_VSNPRINTF
                HAVE_SNPRINTF HAVE_GCC_THREAD_LOCAL_STORAGE __USE_MINGW_ANSI_STDIO)
