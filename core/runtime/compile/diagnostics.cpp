#include "core/runtime/compile/diagnostics.h"

#include "core/base/parse_number.h"
#include "core/base/text.h"

#include <algorithm>

namespace covey {
namespace {

constexpr std::size_t shownCharacters = 4000;

/// Takes ":12" off the end of a place. Gives 0 if it has no such ending.
int takeLastNumber(std::string_view& place)
{
    const std::size_t colon = place.rfind(':');
    const int number = colon == std::string_view::npos ? 0 : parseNumber<int>(place.substr(colon + 1)).value_or(0);
    place = number > 0 ? place.substr(0, colon) : place;
    return number;
}

/// `place` is FILE:LINE or FILE:LINE:COLUMN. A linker may put its own name before, and a section after.
void setPlace(Problem& problem, std::string_view place, const std::filesystem::path& folder)
{
    place = place.substr(0, place.rfind(":(."));
    if (const std::size_t linker = place.rfind(": /"); linker != std::string_view::npos) {
        place.remove_prefix(linker + 2);
    }
    const int last = takeLastNumber(place);
    const int first = takeLastNumber(place);
    if (std::error_code ignored; last > 0 && exists(folder / place, ignored)) {
        problem.file = (folder / place).lexically_normal();
        problem.line = first > 0 ? first : last;
        problem.column = first > 0 ? last : 1;
    }
}

} // namespace

Problem problemOfCompiler(const Message& failure, std::string_view output, const std::filesystem::path& folder)
{
    const std::string said = toValidUtf8(trimmed(output));
    std::size_t error = std::string::npos;
    for (const char* mark : {": error: ", ": fatal error: ", ": undefined reference ", ": multiple definition "}) {
        error = std::min(error, said.find(mark));
    }
    // Warnings may come first, and fill all the room.
    const std::size_t start = error == std::string::npos ? 0 : said.rfind('\n', error) + 1;
    const bool fits = said.size() <= shownCharacters;
    Problem problem{message("%1:\n%2", failure, fits ? said : elide(said.substr(start), shownCharacters))};
    if (error != std::string::npos) {
        setPlace(problem, std::string_view(said).substr(start, error - start), folder);
    }
    return problem;
}

} // namespace covey
