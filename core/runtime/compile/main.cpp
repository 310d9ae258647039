// builder FOLDER KIND INSTALL: builds the native target whose settings are its input, and prints a packed answer.
// It is a program so that a keeper can end all its compilers at once, and so that an AccessWatch sees every file on
// which a build depends, even a cached one.

#include "core/runtime/compile/builder_answer.h"

#include <iostream>
#include <iterator>

int main(int argc, char** argv)
{
    using namespace covey;
    if (argc != 4) {
        return 2;
    }
    const std::string folder = argv[1];
    const auto kind = static_cast<BuildKind>(std::strtol(argv[2], nullptr, 10));
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    std::cout << packAnswer(
        parseJson(text)
            .and_then([&](const Json& settings) { return readRecipe(settings, folder, kind, argv[3]); })
            .and_then([&](const Recipe& recipe) { return buildLibrary(recipe, folder); }));
}
