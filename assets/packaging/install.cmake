# What `cmake --install` lays out, and the .deb and .tar.gz that `cpack` makes of it. The game looks
# for its assets in ../share/wanderseed from its own folder, so the whole tree can be moved.
set(shared share/wanderseed)

set_target_properties(wanderseed PROPERTIES INSTALL_RPATH $ORIGIN/../lib/wanderseed)
install(TARGETS wanderseed RUNTIME DESTINATION bin)
install_assets(${shared} ${shared}/manual)
install(FILES assets/manual/wanderseed.6 DESTINATION share/man/man6)
install(FILES assets/packaging/wanderseed.desktop DESTINATION share/applications)
install(FILES assets/art/icon-256.png DESTINATION share/icons/hicolor/256x256/apps
        RENAME wanderseed.png)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/finish.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Wanderseed project")
set(CPACK_PACKAGE_DESCRIPTION
    "Type any word and walk into a world that is the same for everyone who types it.
Follow clues from beacon to beacon, fill in the map, build bridges and go down
caves. There is no combat, hunger or death.")
set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# STRICT tables need this much, and no symbol shows it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsqlite3-0 (>= 3.37)")
include(CPack)
