#pragma once

#include "core/base/problem.h"
#include "core/model/data/data_suite.h"

namespace covey {

struct DataFiles {
    std::vector<std::string> instances;
    std::vector<std::string> nearMisses;
};

/// Names the files after the metamodel's: "library-001.xmi", "near-misses/library-001.xmi". Beside the near misses,
/// `rules.txt` says which rule each breaks. Other files are left alone.
Result<DataFiles> writeDataFiles(const DataSuite& suite, const std::string& metamodelPath, const std::string& folder);

/// "airport.spec.json" beside "airport.ecore".
std::string specificationPathOf(const std::string& metamodelPath);

/// Ecore files and files named like schemas, at or below the folder, sorted.
std::vector<std::string> findMetamodels(const std::string& folder, const std::function<bool()>& cancelled);

} // namespace covey
