# What every installed game has: its art, sounds and fonts in one folder, and its manual in another.
function(install_assets assets manual)
  install(DIRECTORY assets/art assets/sounds DESTINATION ${assets}
          FILES_MATCHING PATTERN *.png PATTERN *.ogg)
  install(DIRECTORY assets/manual/ DESTINATION ${manual} FILES_MATCHING PATTERN *.png PATTERN *.md)
  install(FILES ${faces} ${fonts}/LICENSE DESTINATION ${assets}/font)
  foreach(link IN LISTS unifonts)
    file(REAL_PATH ${fonts}/${link} font)
    install(FILES ${font} DESTINATION ${assets}/font RENAME ${link})
  endforeach()
endfunction()
