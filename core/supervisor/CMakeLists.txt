covey_library(USES core/worker LINKS Qt6::Core PkgConfig::ZSTD)
