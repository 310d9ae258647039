#pragma once

#include "core/base/problem.h"
#include "core/model/value/value.h"

#include <optional>

namespace covey {

struct DataSuite;

inline constexpr std::size_t metamodelSizeLimit = std::size_t{16} << 20;

/// The FileSource of core/generate, and the MetamodelReader of core/agent.
Result<Value> readMetamodelFile(const std::string& path);

struct DataFiles {
    std::vector<std::string> instances;
    std::vector<std::string> nearMisses;
};

/// The names that the instances get, after the metamodel's file: "library-01.xmi", "near-misses/library-01.xmi".
DataFiles nameDataFiles(const DataSuite& suite, const std::string& metamodelPath);
/// Gives their paths. Beside the near misses, `rules.txt` says which rule each breaks. Other files are left alone.
Result<DataFiles> writeDataFiles(const DataSuite& suite, const std::string& metamodelPath, const std::string& folder);

} // namespace covey
