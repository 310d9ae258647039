#include "app/header_reader/classes/describe_classes.h"
#include "core/base/write_file.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"

#include <iostream>

using namespace covey;

int main(int argc, char** argv)
{
    if (argc < 6) {
        std::cerr << "Usage: covey-read-classes HEADER INCLUDE CLASSES linked|alone [FLAG...] ANSWER, with a class on "
                     "each line. 'covey new --class' runs it.\n";
        return 2;
    }
    const std::vector<std::string_view> classes = split(argv[3], '\n');
    const Result<Value> described = describeClasses({.header = argv[1],
                                                     .include = argv[2],
                                                     .classes = {classes.begin(), classes.end()},
                                                     .flags = {argv + 5, argv + argc - 1},
                                                     .isLinked = std::string_view(argv[4]) == "linked"});
    const Value answer = described ? *described
                                   : Value::record({{"error", jsonText(described.error().message.text())},
                                                    {"file", jsonText(described.error().file)},
                                                    {"line", Value::integer(described.error().line)},
                                                    {"column", Value::integer(described.error().column)}});
    if (const Result<> written = writeFile(argv[argc - 1], toJson(answer), Durability::Cached); !written) {
        std::cerr << written.error().text() << '\n';
        return 3;
    }
    return 0;
}
