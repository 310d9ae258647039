find_package(yaml-cpp REQUIRED)
covey_library(USES core/formats/draft LINKS yaml-cpp)
