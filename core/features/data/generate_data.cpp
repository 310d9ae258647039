#include "core/features/data/generate_data.h"

#include "core/engine/data/generate_suite.h"
#include "core/features/metamodel/read_metamodel.h"

namespace covey {

Result<DataSuite> generateData(const DataRequest& request)
{
    const FileSource files = [&](const std::string& path) -> Result<Value> {
        const bool isGiven = request.specificationText && path == request.specificationPath;
        return isGiven ? Value::bytes(*request.specificationText) : readMetamodelFile(path);
    };
    const Value specification = request.specificationPath ? Value::string(*request.specificationPath) : Value();
    return openMetamodel(Value::string(request.metamodel), specification, files).and_then([&](const Metamodel& opened) {
        return generateSuite(opened, request.options);
    });
}

DataDiagram drawMetamodel(const std::string& metamodel)
{
    const Result<Metamodel> opened = openMetamodel(Value::string(metamodel), {}, readMetamodelFile);
    return opened ? opened->space->diagram() : DataDiagram();
}

} // namespace covey
