#include "core/engine/feedback/code/gcov_notes.h"

#include "core/base/bytes.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/model/code/symbol_names.h"

#include <algorithm>
#include <filesystem>

namespace covey {
namespace {

constexpr std::uint32_t notesMagic = 0x67636E6F;
constexpr std::uint32_t countersMagic = 0x67636461;
constexpr std::uint32_t functionTag = 0x01000000;
constexpr std::uint32_t blocksTag = 0x01410000;
constexpr std::uint32_t arcsTag = 0x01430000;
constexpr std::uint32_t linesTag = 0x01450000;
constexpr std::uint32_t arcCountersTag = 0x01A10000;

/// Both kinds of file are a header, then records of 32-bit words: a tag, a length and a body.
struct GcovInput {
    ByteReader bytes;
    int version = 0;

    std::uint32_t word()
    {
        std::uint32_t value = 0;
        std::ranges::copy(bytes.raw(sizeof value), reinterpret_cast<char*>(&value));
        return value;
    }
    /// Lengths were in words until GCC 12. A negative one stands for counters that are all zero.
    std::string_view measured()
    {
        const auto length = static_cast<std::int32_t>(word());
        return bytes.raw(static_cast<std::size_t>(std::max(length, 0)) * (version >= 12 ? 1 : 4));
    }
    std::string_view text()
    {
        const std::string_view padded = measured();
        return padded.substr(0, padded.find('\0'));
    }
    GcovInput record() { return {ByteReader(measured()), version}; }

    /// Gives the stamp.
    std::uint32_t header(std::uint32_t magic)
    {
        if (word() != magic) {
            bytes.reject();
        }
        version = gccMajorVersion(word());
        const std::uint32_t stamp = word();
        if (version >= 12) {
            word();
        }
        return stamp;
    }
};

tl::unexpected<Problem> damagedGcovFile(const std::string& path)
{
    return fail({.message = message("this is not coverage data of GCC or Clang, or it is cut short"), .file = path});
}

bool isSystemHeader(std::string_view path)
{
    return path.starts_with("/usr/lib/")
        || (path.starts_with("/usr/") && !path.starts_with("/usr/src/") && path.find("/include/") != path.npos)
        || path.find("/include/c++/") != path.npos;
}

void orderForSolving(GcovFunction& function)
{
    // What enters a function leaves it, so the entry and the exit count as one block.
    const auto node = [](std::uint32_t block) { return block == 1 ? 0 : block; };
    std::vector<std::uint32_t> unknowns(function.blocks);
    // With one unknown arc left at a block, the exclusive-or of their indices is its index.
    std::vector<std::uint32_t> folded(function.blocks);
    for (std::uint32_t index = 0; const GcovFunction::Arc& arc : function.arcs) {
        for (const std::uint32_t end : {node(arc.from), node(arc.to)}) {
            unknowns[end] += arc.counted ? 0 : 1;
            folded[end] ^= arc.counted ? 0 : index;
        }
        function.counters += arc.counted ? 1 : 0;
        ++index;
    }
    for (std::uint32_t start = 0; start < function.blocks; ++start) {
        for (std::uint32_t leaf = start; unknowns[leaf] == 1;) {
            const std::uint32_t index = folded[leaf];
            const GcovFunction::Arc& arc = function.arcs[index];
            function.solvingOrder.emplace_back(index, leaf);
            unknowns[leaf] = 0;
            leaf = node(arc.from) == leaf ? node(arc.to) : node(arc.from);
            --unknowns[leaf];
            folded[leaf] ^= index;
        }
    }
}

/// By block: whether it can be reached with nothing thrown.
std::vector<bool> ordinaryBlocks(const GcovFunction& function)
{
    std::vector<bool> ordinary(function.blocks);
    ordinary[0] = true;
    for (std::vector<std::uint32_t> waiting{0}; !waiting.empty();) {
        const auto exits = std::ranges::equal_range(function.arcs, waiting.back(), {}, &GcovFunction::Arc::from);
        const bool calls = waiting.back() != 0 && std::ranges::any_of(exits, &GcovFunction::Arc::fake);
        waiting.pop_back();
        for (const GcovFunction::Arc& arc : exits) {
            if ((arc.fallsThrough || !calls) && !ordinary[arc.to]) {
                ordinary[arc.to] = true;
                waiting.push_back(arc.to);
            }
        }
    }
    return ordinary;
}

/// Whether a call throws is no decision of the programmer's, and nor is how the compiler then cleans up.
void findBranches(GcovFunction& function, std::uint32_t column)
{
    std::vector<const GcovFunction::Place*> opening(function.blocks);
    std::vector<const GcovFunction::Place*> closing(function.blocks);
    for (const GcovFunction::Place& place : function.places) {
        opening[place.block] = opening[place.block] != nullptr ? opening[place.block] : &place;
        closing[place.block] = place.closes ? &place : closing[place.block];
    }
    constexpr std::uint64_t branchesOnALine = 1024;
    std::map<std::uint32_t, std::uint64_t> branchesSoFar;
    const std::vector<bool> ordinary = ordinaryBlocks(function);
    std::vector<std::uint32_t> exits;
    for (std::uint32_t index = 0; index < function.arcs.size();) {
        const std::uint32_t block = function.arcs[index].from;
        bool calls = false;
        for (exits.clear(); index < function.arcs.size() && function.arcs[index].from == block; ++index) {
            calls = calls || function.arcs[index].fake;
            exits.push_back(index);
        }
        if (calls || exits.size() < 2 || closing[block] == nullptr || !ordinary[block]) {
            continue;
        }
        std::ranges::sort(exits, {}, [&](std::uint32_t arc) { return function.arcs[arc].to; });
        const GcovFunction::Place& from = *closing[block];
        for (const std::uint32_t arc : exits) {
            const GcovFunction::Place* to = opening[function.arcs[arc].to];
            // The function's column tells a lambda's branches from those of the function around it.
            function.branches.push_back({from.file,
                                         arc,
                                         {from.line, column * branchesOnALine + branchesSoFar[from.line]++, 0,
                                          to != nullptr && to->file == from.file ? to->line : 0}});
        }
    }
}

class NotesReader {
public:
    NotesReader(const std::string& path, std::string_view bytes)
        : m_path(path)
        , m_in{ByteReader(bytes)}
        , m_subjects(readFile(path + ".subjects").value_or(""))
    {
    }

    Result<GcovNotes> read()
    {
        m_notes.stamp = m_in.header(notesMagic);
        m_compiledIn = m_in.version >= 9 ? m_in.text() : "";
        if (m_in.version >= 8) {
            m_in.word();
        }
        for (std::uint32_t tag = 0; !m_in.bytes.atEnd() && (tag = m_in.word()) != 0;) {
            GcovInput record = m_in.record();
            if (tag == functionTag) {
                closeFunction();
                openFunction(record);
            } else if (tag == blocksTag) {
                m_function.blocks = m_in.version >= 8 ? record.word() : record.bytes.rest().size() / 4;
            } else if (tag == arcsTag) {
                readArcs(record);
            } else if (tag == linesTag) {
                readLines(record);
            }
        }
        closeFunction();
        return m_in.bytes.ok() ? Result<GcovNotes>(std::move(m_notes)) : damagedGcovFile(m_path);
    }

private:
    /// A build may have shortened its paths, and Clang does not say where it ran: then the source is looked for
    /// from each folder above the notes.
    std::string locateSource(std::string_view name) const
    {
        std::error_code ignored;
        std::filesystem::path found = m_compiledIn / name;
        for (std::filesystem::path folder = m_path;
             !(found.is_absolute() && exists(found, ignored)) && folder.has_relative_path();) {
            folder = folder.parent_path();
            found = exists(folder / name, ignored) ? folder / name : found;
        }
        const std::string path = weakly_canonical(found, ignored);
        const auto holds = [&](std::string_view part) { return !part.empty() && path.find(part) != path.npos; };
        const bool isBinding = holds(".binding.c") || holds("/include/covey/");
        const bool isSubject = !holds("/include/c++/") && std::ranges::any_of(split(m_subjects, '\n'), holds);
        return (isSystemHeader(path) && !isSubject) || isBinding || name.starts_with('<') ? "" : path;
    }

    std::uint32_t fileNamed(std::string_view name)
    {
        const auto [known, isNew] = m_fileIndices.try_emplace(name, m_notes.files.size());
        if (isNew) {
            m_notes.files.push_back(locateSource(name));
        }
        return known->second;
    }

    void openFunction(GcovInput& record)
    {
        m_function = {};
        m_identity = record.word();
        record.word();
        record.word();
        m_symbol = record.text();
        m_isArtificial = record.version >= 8 && record.word() != 0;
        m_file = m_function.file = fileNamed(record.text());
        m_function.about.firstLine = record.word();
        m_column = record.word();
        m_function.about.lastLine = record.word();
    }

    std::uint32_t readBlock(GcovInput& record)
    {
        const std::uint32_t block = record.word();
        if (block >= m_function.blocks) {
            m_in.bytes.reject();
        }
        return block;
    }

    void readArcs(GcovInput& record)
    {
        for (const std::uint32_t from = readBlock(record); !record.bytes.atEnd();) {
            const std::uint32_t to = readBlock(record);
            const std::uint32_t flags = record.word();
            m_function.arcs.push_back({from, to, (flags & 1) == 0, (flags & 2) != 0, (flags & 4) != 0});
        }
    }

    void readLines(GcovInput& record)
    {
        std::vector<GcovFunction::Place>& places = m_function.places;
        std::size_t stretch = places.size();
        for (const std::uint32_t block = readBlock(record); !record.bytes.atEnd();) {
            if (const std::uint32_t line = record.word(); line != 0) {
                places.push_back({m_file, line, block});
                continue;
            }
            if (stretch < places.size()) {
                std::ranges::max_element(std::span(places).subspan(stretch), {}, &GcovFunction::Place::line)->closes
                    = true;
            }
            stretch = places.size();
            const std::string_view name = record.text();
            m_file = name.empty() ? m_file : fileNamed(name);
        }
    }

    void closeFunction()
    {
        GcovFunction& function = m_function;
        const auto isForeign = [this](const auto& item) { return m_notes.files[item.file].empty(); };
        if (m_isArtificial || !m_in.bytes.ok() || function.arcs.empty() || function.blocks > function.arcs.size() + 2
            || std::ranges::all_of(function.places, isForeign)) {
            return;
        }
        orderForSolving(function);
        findBranches(function, m_column);
        std::erase_if(function.places, isForeign);
        std::erase_if(function.branches, isForeign);
        std::ranges::sort(function.places, {},
                          [](const GcovFunction::Place& place) { return std::pair(place.file, place.line); });
        for (const GcovFunction::Place& place : function.places) {
            if (m_in.version < 8 && place.file == function.file) {
                function.about.lastLine = place.line;
            }
        }
        function.about.name = plainFunctionName(std::string(m_symbol));
        m_notes.functions.emplace(m_identity, std::move(function));
    }

    const std::string& m_path;
    GcovInput m_in;
    /// Parts of the paths of installed headers that are the target, as our own builds list them beside the notes.
    std::string m_subjects;
    GcovNotes m_notes;
    std::filesystem::path m_compiledIn;
    std::map<std::string_view, std::uint32_t> m_fileIndices;

    // Of the function that is being read.
    GcovFunction m_function;
    std::uint32_t m_identity = 0;
    std::string_view m_symbol;
    std::uint32_t m_column = 0;
    std::uint32_t m_file = 0;
    bool m_isArtificial = false;
};

} // namespace

int gccMajorVersion(std::uint32_t mark)
{
    const auto first = static_cast<char>(mark >> 24);
    const auto second = static_cast<char>(mark >> 16);
    return first >= 'A' ? (first - 'A') * 10 + second - '0' : first - '0';
}

Result<GcovNotes> readGcovNotes(const std::string& path)
{
    const Result<std::string> bytes = readFile(path);
    return bytes ? NotesReader(path, *bytes).read() : fail(located(bytes.error(), path, ""));
}

Result<GcovCounters> readGcovCounters(const std::string& path)
{
    const Result<std::string> bytes = readFile(path);
    if (!bytes) {
        return fail(located(bytes.error(), path, ""));
    }
    GcovInput in{ByteReader(*bytes)};
    GcovCounters counters{in.header(countersMagic)};
    std::uint32_t function = 0;
    for (std::uint32_t tag = 0; !in.bytes.atEnd() && (tag = in.word()) != 0;) {
        GcovInput record = in.record();
        if (tag == functionTag) {
            function = record.word();
        } else if (tag == arcCountersTag) {
            std::vector<std::int64_t>& values = counters.byFunction[function];
            values.resize(record.bytes.rest().size() / sizeof(std::int64_t));
            for (std::int64_t& value : values) {
                const std::uint64_t low = record.word();
                value = static_cast<std::int64_t>(low | std::uint64_t{record.word()} << 32);
            }
        }
    }
    return in.bytes.ok() ? Result<GcovCounters>(std::move(counters)) : damagedGcovFile(path);
}

} // namespace covey
