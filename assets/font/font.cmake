# Fills assets/font beside the executable: our faces as BDF, and Unifont with its licence.
set(fonts ${PROJECT_BINARY_DIR}/assets/font)

find_program(AWK awk REQUIRED)
foreach(face text heading)
  add_custom_command(OUTPUT ${fonts}/${face}.bdf
    COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C
            ${AWK} -v output=${fonts}/${face}.bdf -f to_bdf.awk ${face}.txt composed.txt
    DEPENDS assets/font/to_bdf.awk assets/font/${face}.txt assets/font/composed.txt
    WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR} VERBATIM)
  list(APPEND faces ${fonts}/${face}.bdf)
endforeach()
add_custom_target(faces DEPENDS ${faces})
add_dependencies(desktop faces)

file(GLOB licences LIST_DIRECTORIES false /usr/share/doc/fonts-unifont/copyright
     /usr/share/common-licenses/GPL-2 /usr/share/licenses/*unifont*/*)
set(licence "text.bdf and heading.bdf are part of Wanderseed. The other fonts here are GNU Unifont.
GNU Unifont, by Roman Czyborra, Paul Hardy and others, is under the GNU GPL 2+.\n")
foreach(part IN LISTS licences)
  file(READ ${part} text)
  string(APPEND licence "\n${text}")
endforeach()
file(WRITE ${fonts}/LICENSE "${licence}")

set(places PATHS /usr/share/fonts /usr/local/share/fonts NO_CMAKE_FIND_ROOT_PATH
           PATH_SUFFIXES opentype/unifont truetype/unifont unifont Unifont OTF TTF)
find_file(UNIFONT NAMES unifont.otf Unifont.otf unifont.ttf Unifont.ttf REQUIRED ${places})
file(CREATE_LINK ${UNIFONT} ${fonts}/unifont.otf SYMBOLIC)
set(unifonts unifont.otf)

# Not every distribution packages this one. Without it, emoji are drawn as boxes.
find_file(UNIFONT_UPPER
          NAMES unifont_upper.otf Unifont_Upper.otf unifont_upper.ttf Unifont_Upper.ttf ${places})
if(UNIFONT_UPPER)
  file(CREATE_LINK ${UNIFONT_UPPER} ${fonts}/unifont_upper.otf SYMBOLIC)
  list(APPEND unifonts unifont_upper.otf)
endif()
