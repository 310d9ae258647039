find_package(yaml-cpp REQUIRED)
covey_library(USES core/formats/draft core/generate/schema LINKS yaml-cpp)
