# Run by CPack on the installed files: adds what Debian's policy asks of a package.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(debian ${CPACK_COVEY_SOURCE}/resources/debian)
set(readable FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(REMOVE ${share}/doc/covey/LICENSE)
file(COPY ${debian}/copyright ${CPACK_COVEY_BUILD}/changelog DESTINATION ${share}/doc/covey ${readable})
file(COPY ${debian}/lintian-overrides DESTINATION ${share}/lintian/overrides ${readable})
file(RENAME ${share}/lintian/overrides/lintian-overrides ${share}/lintian/overrides/covey)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(GLOB pages ${share}/man/man1/*)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/covey/changelog COMMAND_ERROR_IS_FATAL ANY)
