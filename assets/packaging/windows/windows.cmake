# What Windows adds to the build, and the folder that `cmake --install` lays out for the zip and the
# installer. src/scripts/windows sets LIBRARIES to where it has built them.
target_link_libraries(headless PUBLIC bcrypt)
target_link_options(headless PUBLIC -Wl,--stack,0x800000) # as on Linux

set(icons ${PROJECT_SOURCE_DIR}/assets/art/icon.png ${PROJECT_SOURCE_DIR}/assets/art/icon-256.png)
find_program(ICOTOOL icotool REQUIRED)
add_custom_command(OUTPUT wanderseed.ico DEPENDS ${icons} VERBATIM
  COMMAND ${ICOTOOL} --create --output wanderseed.ico ${PROJECT_SOURCE_DIR}/assets/art/icon.png
          --raw ${PROJECT_SOURCE_DIR}/assets/art/icon-256.png)
configure_file(${CMAKE_CURRENT_LIST_DIR}/wanderseed.rc.in wanderseed.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/wanderseed.rc PROPERTIES OBJECT_DEPENDS
  "${PROJECT_BINARY_DIR}/wanderseed.ico;${CMAKE_CURRENT_LIST_DIR}/wanderseed.manifest")
add_library(resources OBJECT ${PROJECT_BINARY_DIR}/wanderseed.rc)
target_sources(headless INTERFACE $<TARGET_OBJECTS:resources>)

# A double click on wanderseed.exe opens no console, but a terminal does not wait for such a program.
# Typing `wanderseed` there finds wanderseed.com first, which is the same game as a console program.
set_target_properties(wanderseed PROPERTIES WIN32_EXECUTABLE ON)
add_executable(console src/main.c)
target_link_libraries(console PRIVATE desktop)
set_target_properties(console PROPERTIES OUTPUT_NAME wanderseed SUFFIX .com
                                         ARCHIVE_OUTPUT_NAME console)
add_dependencies(wanderseed console)

install(TARGETS wanderseed console RUNTIME DESTINATION .)
install_assets(assets manual)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/notices.txt DESTINATION notices RENAME README.txt)
install(DIRECTORY ${LIBRARIES}/notices/ DESTINATION notices PATTERN cmocka_* EXCLUDE)
function(install_notice file name)
  file(REAL_PATH ${file} file)
  install(FILES ${file} DESTINATION notices RENAME ${name}.txt)
endfunction()
install_notice(/usr/share/doc/libz-mingw-w64-dev/copyright zlib)
install_notice(/usr/share/doc/mingw-w64-common/copyright mingw-w64)
install_notice(/usr/share/doc/gcc-mingw-w64-base/copyright gcc-runtime)
foreach(licence Apache-2.0 GPL-2 GPL-3 LGPL-2.1)
  install_notice(/usr/share/common-licenses/${licence} ${licence})
endforeach()
