covey_library(USES core/c_types core/shrink core/worker LINKS Qt6::Core PkgConfig::ZSTD)
