#pragma once

#include "core/features/metamodel/ecore_files.h"
#include "core/model/value/value.h"

namespace covey {

struct EcoreValues {
    /// A JSON Schema; null if Covey cannot write values of the type.
    Value schema;
    /// As in Feature.
    Value literals;
    Value fallback;
};

/// What an attribute of that type can hold, within the facets of XML Schema that annotate either.
EcoreValues valuesOf(const EcoreElement& attribute, const EcoreElement& type);

} // namespace covey
