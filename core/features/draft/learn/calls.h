#pragma once

#include "core/features/draft/discovery/api_description.h"
#include "core/features/draft/learn/code_text.h"

namespace covey {

/// The text of a call, which still has `$self` in it. `arguments` go with the parameters by their places; an empty one
/// is left out, and any further ones go to a variadic parameter. For options, one is a map.
std::string callText(const ApiCallable& callable, const Lines& arguments, const ApiLanguage& language);
std::string on(std::string_view call, const std::string& receiver = "self");

/// The parameters up to the last one that has to be given.
std::size_t requiredCount(const ApiCallable& callable);

/// Expressions that might draw what a parameter takes, the likeliest first. If its type is declared, all of them fit
/// it.
Lines likelyDraws(const ApiParameter& parameter, const ApiLanguage& language);
/// A map of the required fields, each with its likeliest draw, and of those in `given`.
std::string optionsText(const ApiParameter& options, const std::map<std::string, std::string>& given,
                        const ApiLanguage& language);
/// One of ApiLanguage::functions.
std::string functionText(const ApiLanguage& language, const std::string& name);

enum class Thrown : std::uint8_t { Refusal, Lookup, Misfit, Accident };
/// `error` is "Type: message".
Thrown classifyThrown(std::string_view error, const ApiLanguage& language);

} // namespace covey
