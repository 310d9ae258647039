#include "tests/core/model/cases.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/support/support.h"

namespace covey::test {

void checkCases(const std::string& file, const std::function<CaseResult(const std::string& input)>& run)
{
    const std::string arrow = "  =>  ";
    const std::string text = readFile(sourceRoot() + ("/tests/core/model/cases/" + file)).value();
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        std::string input = replaceAll(replaceAll(line.substr(0, line.find(arrow)), "«", ""), "»", "");
        const CaseResult result = run(input);
        if (result.place) {
            input.insert(result.place->end(), "»").insert(result.place->offset, "«");
        }
        INFO(file << ':' << number);
        CHECK(input.append(arrow).append(result.text) == line);
    }
}

} // namespace covey::test
