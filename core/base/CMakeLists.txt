covey_library(HOT LINKS tl::expected nlohmann_json::nlohmann_json fmt::fmt-header-only)
