#include "core/runtime/compile/recipe.h"

#include "core/base/launch.h"
#include "core/base/text.h"
#include "core/runtime/compile/compile_commands.h"

#include <algorithm>

namespace covey {
namespace {

Words listedWords(const Json& settings, std::string_view name)
{
    const Json* list = settings.find(name);
    Words words(list != nullptr ? list->children.size() : 0);
    for (std::size_t index = 0; index < words.size(); ++index) {
        words[index] = list->children[index].string;
    }
    return words;
}

/// For the compiler and the linker alike.
Words instrumentationOf(BuildKind kind, bool isSanitized)
{
    Words words{"-g", "-O0", "-fno-omit-frame-pointer"};
    std::string sanitizers = "address,undefined";
    switch (kind) {
    case BuildKind::Plain:
    case BuildKind::Standalone: break;
    case BuildKind::Coverage:
        words.emplace_back("--coverage");
        // gcov would count each of UBSan's checks as a branch, which no passing run can take.
        sanitizers = "address";
        break;
    }
    if (isSanitized) {
        // The check of virtual tables would not link against a library that was built with -fno-rtti.
        append(words, {"-fsanitize=" + sanitizers, "-fno-sanitize=vptr", "-fno-sanitize-recover=all"});
    }
    return words;
}

/// The hooks of plugins/native/probes see these calls too.
constexpr const char* comparingFunctions[] = {"strcmp", "strcasecmp", "strncmp", "strncasecmp", "memcmp", "strstr"};

Words probesToCompile()
{
    // With link-time optimisation, GCC would leave the hooks to the linker.
    Words words{"-fsanitize-coverage=trace-pc,trace-cmp", "-fno-lto"};
    for (const std::string function : comparingFunctions) {
        words.push_back("-fno-builtin-" + function);
    }
    return words;
}

Words probesToLink(const std::string& install)
{
    std::string wraps
        = "-Wl,-u,covey_code_probes,--wrap=_ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE7compareEPKc"
          ",--wrap=_ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE7compareERKS4_";
    for (const std::string function : comparingFunctions) {
        wraps += ",--wrap=" + function;
    }
    return {wraps + ",--wrap=malloc,--wrap=realloc,--wrap=_Znwm,--wrap=_Znam",
            install + "/lib/covey/plugins/native/libcovey-probes.a"};
}

/// A source that the project does not build, such as a binding, must see the headers as the others do.
Flags borrowedFlags(const Words& sources, const std::map<std::string, Flags>& known)
{
    Flags borrowed;
    for (const std::string& source : sources) {
        const auto lender = known.find(source);
        for (const Flag& flag : lender != known.end() ? lender->second : Flags()) {
            if (isSharedWithBinding(flag) && std::ranges::count(borrowed, flag) == 0) {
                borrowed.push_back(flag);
            }
        }
    }
    return borrowed;
}

Flags concatenated(std::initializer_list<Flags> parts)
{
    Flags all;
    for (const Flags& part : parts) {
        all.insert(all.end(), part.begin(), part.end());
    }
    return all;
}

} // namespace

std::optional<SourceLanguage> languageOf(const std::filesystem::path& source)
{
    const std::string extension = source.extension();
    if (extension == ".c") {
        return SourceLanguage::C;
    }
    return isOneOf(extension, {".cc", ".cpp", ".cxx", ".c++", ".C"}) ? std::optional(SourceLanguage::Cpp)
                                                                     : std::nullopt;
}

bool suits(const Flag& flag, SourceLanguage language)
{
    return !flag.option.starts_with("-std=")
        || (flag.option.find("++") != std::string::npos) == (language == SourceLanguage::Cpp);
}

bool isSharedWithBinding(const Flag& flag)
{
    const std::string& option = flag.option;
    // An older standard than ours would not do for covey/target.hpp.
    return namesSearchFolder(flag) || option.starts_with("-D") || option.starts_with("-U")
        || option.starts_with("-std=c++2") || option.starts_with("-std=gnu++2");
}

Words compilerFor(SourceLanguage language)
{
    const bool isC = language == SourceLanguage::C;
    Words words = shellWords(environmentVariable(isC ? "CC" : "CXX"));
    std::erase(words, "");
    if (words.empty()) {
        words.emplace_back(isC ? "cc" : "c++");
    }
    return words;
}

Words Recipe::compileCommand(const Unit& unit, const std::string& object, const SpellPath& spell)
{
    Words words = spellFlags(unit.flags, spell);
    append(words, {"-c", spell(unit.source), "-o", object});
    return words;
}

Words Recipe::linkCommand(const Words& objects, const std::string& library, const SpellPath& spell) const
{
    Words words = spellFlags(linkFlags, spell);
    append(words, objects);
    append(words, libraryWords(spell));
    append(words, {"-o", library});
    return words;
}

Words Recipe::libraryWords(const SpellPath& spell) const
{
    Words words = spellFlags(libraries, spell);
    for (const Flag& flag : concatenated({linkFlags, libraries})) {
        const std::filesystem::path path = flag.operand;
        if (flag.option == "-L" || (flag.option.empty() && path.filename().string().find(".so") != std::string::npos)) {
            append(words, {"-Xlinker", "-rpath", "-Xlinker", spell(flag.option.empty() ? path.parent_path() : path)});
        }
    }
    return words;
}

SourceLanguage Recipe::language() const
{
    return std::ranges::max(units, {}, &Unit::language).language;
}

Words Recipe::sanitizers() const
{
    Words words;
    for (const Flag& flag : concatenated({linkFlags, libraries})) {
        if (flag.option.starts_with("-fsanitize=")) {
            words.push_back(flag.option);
        }
    }
    return words;
}

Result<> checkSources(const Json& settings, const std::filesystem::path& folder)
{
    for (const Json& source : settings.find("sources")->children) {
        if (!languageOf(source.string)) {
            return fail(
                message("'%1' is no C or C++ source; its name must end in .c, .cc, .cpp or .cxx", source.string),
                source.span);
        }
        if (std::error_code ignored; !is_regular_file(folder / source.string, ignored)) {
            return fail(message("there is no file '%1'", source.string), source.span);
        }
    }
    return {};
}

Result<Recipe> readRecipe(const Json& settings, const std::filesystem::path& folder, BuildKind kind,
                          const std::string& install)
{
    if (const Result<> checked = checkSources(settings, folder); !checked) {
        return fail(checked.error());
    }
    Words sources = listedWords(settings, "sources");
    for (std::string& source : sources) {
        source = folder / source;
    }
    const std::string database = findCompileCommands(settings, folder);
    const Result<std::map<std::string, Flags>> known
        = database.empty() ? std::map<std::string, Flags>() : readCompileCommands(database, sources);
    if (!known) {
        return fail(known.error());
    }
    const auto read = [&](const Words& words) { return readFlags(words, folder); };
    const Json* sanitize = settings.find("sanitize");
    const Flags instrumentation = read(instrumentationOf(kind, sanitize == nullptr || sanitize->boolean));
    const Json* feedback = settings.find("feedback");
    const bool hasProbes = kind != BuildKind::Standalone && (feedback == nullptr || feedback->boolean);
    const Flags own = read(listedWords(settings, "cflags"));
    const Flags borrowed = borrowedFlags(sources, *known);

    Recipe recipe;
    recipe.units.reserve(sources.size());
    for (const std::string& source : sources) {
        const SourceLanguage language = languageOf(source).value_or(SourceLanguage::C);
        const auto listed = known->find(source);
        // Of two flags that disagree the later wins.
        Flags flags = concatenated(
            {read({"-std=gnu++17"}), instrumentation, listed != known->end() ? listed->second : borrowed, own,
             read(hasProbes ? probesToCompile() : Words()), read({"-fPIC", "-idirafter", install + "/include"})});
        std::erase_if(flags, [&](const Flag& flag) { return !suits(flag, language); });
        recipe.units.push_back({source, language, std::move(flags)});
    }
    // The target's calls of its own `step` or `remove` must not go to the C library's.
    recipe.linkFlags = concatenated({instrumentation, own, read({"-shared", "-Wl,-Bsymbolic-functions"})});
    std::erase_if(recipe.linkFlags, [](const Flag& flag) {
        return flag.option.starts_with("-std=") || flag.option.starts_with("-x") || flag.option.starts_with("-I")
            || flag.option.starts_with("-i");
    });
    // The agent may call a library's functions that no source does.
    recipe.libraries = concatenated({read({"-Wl,--no-as-needed"}), read(listedWords(settings, "libs")),
                                     read(hasProbes ? probesToLink(install) : Words()), read({"-lm"})});
    return recipe;
}

} // namespace covey
