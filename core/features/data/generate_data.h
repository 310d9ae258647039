#pragma once

#include "core/base/problem.h"
#include "core/model/data/data_suite.h"

namespace covey {

struct DataRequest {
    /// A path, which may end in `#` and a root class or a JSON Pointer.
    std::string metamodel;
    std::optional<std::string> specificationPath;
    /// Taken in place of what that file holds, as from an editor.
    std::optional<std::string> specificationText;
    DataOptions options;
};

/// Problems are located.
Result<DataSuite> generateData(const DataRequest& request);

/// Empty if the metamodel cannot be read.
DataDiagram drawMetamodel(const std::string& metamodel);

} // namespace covey
