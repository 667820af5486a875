# An installed tree can be moved: the executable keeps its data beside it, and bin/ holds a relative link.
set(home lib/meanderley)
install(TARGETS meanderley RUNTIME DESTINATION ${home})
install(DIRECTORY data assets DESTINATION ${home})
file(CREATE_LINK ../${home}/meanderley ${PROJECT_BINARY_DIR}/launcher SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/launcher DESTINATION bin RENAME meanderley)

file(STRINGS src/app/gfx/fonts.c font_lines REGEX "\\.otf")
string(REGEX MATCHALL "Lin[A-Za-z_]+\\.otf" fonts "${font_lines}")
list(TRANSFORM fonts PREPEND ${MEANDERLEY_FONT_DIR}/)
install(FILES ${fonts} DESTINATION ${home}/fonts)
find_file(MEANDERLEY_FONT_LICENCE NAMES copyright OFL-1.1.txt OFL.txt NO_DEFAULT_PATH
          PATHS /usr/share/doc/fonts-linuxlibertine /usr/share/licenses/linux-libertine-fonts
                /usr/share/licenses/ttf-linux-libertine)
install(FILES ${MEANDERLEY_FONT_LICENCE} DESTINATION ${home}/fonts RENAME LICENSE)

install(FILES packaging/meanderley.desktop DESTINATION share/applications)
install(FILES assets/icons/jigsaw_key.svg DESTINATION share/icons/hicolor/scalable/apps RENAME meanderley.svg)
install(FILES packaging/meanderley.6 DESTINATION share/man/man6)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/meanderley)
install(DIRECTORY docs examples DESTINATION share/doc/meanderley)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Meanderley contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "First-person puzzle game in a mansion that you draft")
set(CPACK_PACKAGE_DESCRIPTION "Choose each room from three, gather 64 jigsaw pieces and lay them to open the way out.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are opened at run time, so the linker's list lacks them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri")
include(CPack)
