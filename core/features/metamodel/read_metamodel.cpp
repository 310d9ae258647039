#include "core/features/metamodel/read_metamodel.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/engine/data/instance_uses.h"
#include "core/features/metamodel/read_ecore.h"
#include "core/model/data/data_limits.h"

namespace covey {

Result<Value> readMetamodelFile(const std::string& path)
{
    return readFile(path, metamodelSizeLimit).and_then([&](const std::string& text) -> Result<Value> {
        if (lowerCased(path).ends_with(".ecore")
            || trimmed(std::string_view(text).substr(textStart(text))).starts_with('<')) {
            return readEcore(path, text);
        }
        return Value::bytes(text);
    });
}

std::vector<Problem> openInstanceFiles(Agent& agent)
{
    return openInstanceUses(agent, readMetamodelFile);
}

} // namespace covey
