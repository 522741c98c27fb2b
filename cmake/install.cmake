include(GNUInstallDirs)

install(TARGETS hitbox)
install(DIRECTORY docs/ TYPE DOC)
if(LINUX OR BSD)
  install(FILES assets/desktop/hitbox.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES assets/desktop/hitbox.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()
