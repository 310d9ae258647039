#include "app/header_reader/c_offers.h"
#include "core/base/write_file.h"
#include "core/model/value/value_text.h"

#include <filesystem>
#include <iostream>

using namespace covey;

namespace {

Value answerFor(const std::string& header, const std::string& library, const std::vector<std::string>& flags)
{
    const auto functions = readCApi(header, library, flags);
    if (!functions) {
        const Problem& problem = functions.error();
        return Value::record({{"error", Value::string(problem.message.text())},
                              {"file", Value::string(problem.file)},
                              {"line", Value::integer(problem.line)},
                              {"column", Value::integer(problem.column)}});
    }
    const std::string name = std::filesystem::path(header).stem();
    const Value purpose
        = Value::record({{"summary", Value::string("No order of calls makes " + name + " crash or hang.")},
                         {"goals", Value::list({Value::record({{"cover", Value::string("pairs")}})})}});
    const Value target = Value::record({{"driver", Value::string("native")}, {"functions", Value::list()}});
    const CLibrary calls = planCalls(*functions, library);
    return Value::record(
        {{"agent", Value::record({{"name", Value::string(name)}, {"purpose", purpose}, {"target", target}})},
         {"offers", offersFor(calls)},
         {"c_library", describeCLibrary(calls)}});
}

} // namespace

int main(int argc, char** argv)
{
    if (argc < 4) {
        std::cerr << "Usage: covey-read-header HEADER LIBRARY [FLAG...] ANSWER. 'covey new --header' runs it.\n";
        return 2;
    }
    const std::string answer = toJson(answerFor(argv[1], argv[2], {argv + 3, argv + argc - 1}));
    if (const Result<> written = writeFile(argv[argc - 1], answer, Durability::Cached); !written) {
        std::cerr << written.error().text() << '\n';
        return 3;
    }
    return 0;
}
