// covey-read-header REQUEST ANSWER: the discovery program for C and C++. features/draft/native_source.cpp writes the
// request.
#include "app/header_reader/c_offers.h"
#include "app/header_reader/classes/describe_classes.h"
#include "core/base/json.h"
#include "core/base/write_file.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"

#include <dlfcn.h>

#include <algorithm>
#include <filesystem>
#include <iostream>

/// Lets a library that is built with AddressSanitizer be loaded here, where none of its functions is called.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" [[gnu::visibility("default")]] const char* __asan_default_options()
{
    return "verify_asan_link_order=0:detect_leaks=0";
}

using namespace covey;

namespace {

std::vector<std::string> listIn(const Json& asked, const char* key)
{
    std::vector<std::string> items;
    std::ranges::transform(asked.find(key)->children, std::back_inserter(items), &Json::string);
    return items;
}

Result<Value> answerFor(const Json& asked)
{
    HeaderRequest request{asked.find("header")->string,
                          asked.find("include")->string,
                          listIn(asked, "classes"),
                          listIn(asked, "c_flags"),
                          static_cast<HeaderRequest::CBinding>(asked.find("c_binding")->integer),
                          listIn(asked, "sources")};
    // First, since libclang moves this process to its -working-directory, and loading runs the library's code.
    if (const std::string library = asked.find("library")->string;
        !library.empty() && (request.library = dlopen(library.c_str(), RTLD_LAZY)) == nullptr) {
        return fail(message("cannot load the library: %1", toValidUtf8(dlerror())));
    }
    if ((request.header + request.include).find_first_of("\"\n\r") != std::string::npos) {
        return fail(message("a file whose name has a quotation mark or a line break cannot be included"));
    }
    const std::string extension = std::filesystem::path(request.header).extension();
    const bool mayBeC = request.classes.empty() && isOneOf(extension, {".h", ".c"});
    Result<Value> ofC = mayBeC ? describeCFunctions(request) : fail(Message());
    if (ofC || extension == ".c") {
        return ofC;
    }
    request.flags = listIn(asked, "cpp_flags");
    Result<Value> ofCpp = describeClasses(request);
    // The language that the header is in gets further.
    const bool isC = mayBeC && !ofCpp && ofCpp.error().line > 0 && ofCpp.error().file == ofC.error().file
        && ofCpp.error().line <= ofC.error().line;
    return isC ? ofC : ofCpp;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 3) {
        std::cerr << "Usage: covey-read-header REQUEST ANSWER. 'covey new --header' runs it.\n";
        return 2;
    }
    const Result<Value> described = parseJson(argv[1]).and_then(answerFor);
    const Value answer = described ? *described
                                   : Value::record({{"error", jsonText(described.error().message.text())},
                                                    {"file", jsonText(described.error().file)},
                                                    {"line", Value::integer(described.error().line)},
                                                    {"column", Value::integer(described.error().column)}});
    if (const Result<> written = writeFile(argv[2], toJson(answer), Durability::Cached); !written) {
        std::cerr << written.error().text() << '\n';
        return 3;
    }
    return 0;
}
