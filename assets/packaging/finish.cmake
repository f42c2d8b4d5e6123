# cpack runs this on what it is about to pack.
set(tree ${CPACK_TEMPORARY_INSTALL_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})

if(CPACK_GENERATOR STREQUAL DEB)
  file(COPY ${CMAKE_CURRENT_LIST_DIR}/copyright DESTINATION ${tree}/share/doc/wanderseed)
  configure_file(${tree}/share/wanderseed/manual/changes.md ${tree}/share/doc/wanderseed/changelog
                 COPYONLY)
  execute_process(COMMAND gzip -9n share/man/man6/wanderseed.6 share/doc/wanderseed/changelog
                  WORKING_DIRECTORY ${tree} COMMAND_ERROR_IS_FATAL ANY)
else()
  # These two libraries change their names between distributions, so the tarball brings its own.
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${tree}/bin/wanderseed RESOLVED_DEPENDENCIES_VAR found
       PRE_INCLUDE_REGEXES "^lib(utf8proc|unibreak)" PRE_EXCLUDE_REGEXES ".")
  foreach(library IN LISTS found)
    get_filename_component(name ${library} NAME)
    get_filename_component(stem ${library} NAME_WE)
    configure_file(${library} ${tree}/lib/wanderseed/${name} COPYONLY)
    file(GLOB notices /usr/share/doc/${stem}-dev/copyright)
    foreach(notice IN LISTS notices)
      configure_file(${notice} ${tree}/lib/wanderseed/${stem}.copyright COPYONLY)
    endforeach()
  endforeach()
endif()
