#include "core/features/import/coverage/readers.h"
#include "core/features/import/text/text_chunks.h"
#include "core/model/code/reconcile.h"

#include <QXmlStreamReader>

#include <map>

namespace covey {
namespace {

/// These formats give only how many branches a line has, and each becomes an entry.
constexpr std::uint64_t mostBranchesOnALine = 10'000;
constexpr int deepestCoverageXml = 250;

class CoverageXml {
public:
    CoverageXml(QIODevice& input, const CoverageSink& sink, SourceHints& hints)
        : m_xml(&input)
        , m_sink(sink)
        , m_hints(hints)
    {
    }

    Result<std::string> read()
    {
        m_xml.readNextStartElement();
        const bool isJacoco = m_hints.isJacoco = is(u"report");
        if (!m_xml.hasError() && ((!isJacoco && !is(u"coverage")) || m_xml.attributes().hasAttribute("generated"))) {
            refuse(message("this is neither a Cobertura nor a JaCoCo report"));
        }
        for (int depth = 1; !m_xml.atEnd();) {
            m_xml.readNext();
            if (m_xml.isStartElement()) {
                isJacoco ? openJacoco() : openCobertura();
                depth += m_xml.isStartElement() ? 1 : 0;
            } else if (m_xml.isEndElement()) {
                --depth;
                close(isJacoco ? u"sourcefile" : u"class");
            }
            if (depth > deepestCoverageXml) {
                refuse(message("elements are nested more than %1 deep", deepestCoverageXml));
            }
        }
        if (const Result<> sound = m_xml.hasError() && !m_refusal ? checkXmlEncoding(*m_xml.device()) : Result<>();
            !sound) {
            return fail(sound.error());
        }
        if (m_xml.hasError()) {
            return fail({.message = m_refusal.value_or(
                             message("this is not well-formed XML: %1", m_xml.errorString().toStdString())),
                         .line = static_cast<int>(m_xml.lineNumber()),
                         .column = static_cast<int>(std::max<qint64>(m_xml.columnNumber(), 1))});
        }
        return isJacoco ? "jacoco" : "cobertura";
    }

private:
    bool is(QStringView element) const { return m_xml.name() == element; }
    std::string text(const char* name) const
    {
        return m_xml.attributes().value(QLatin1String(name)).trimmed().toUtf8().toStdString();
    }

    void refuse(Message why)
    {
        m_refusal = m_refusal ? m_refusal : std::move(why);
        m_xml.raiseError();
    }

    template <typename Number> Number orRefuse(std::optional<Number> number, const char* name)
    {
        if (!number) {
            refuse(message("'%1' should be a number, not '%2'", name, text(name)));
        }
        return number.value_or(0);
    }
    std::uint32_t line(const char* name) { return orRefuse(parseLineNumber(text(name)), name); }
    std::uint64_t count(const char* name) { return orRefuse(parseHitCount(text(name)), name); }
    std::uint64_t countIfAny(const char* name) { return text(name).empty() ? 0 : count(name); }

    void addBranches(std::uint32_t line, std::uint64_t taken, std::uint64_t all)
    {
        if (all > mostBranchesOnALine) {
            return refuse(message("this line has more than %1 branches", mostBranchesOnALine));
        }
        if (taken > all) {
            return refuse(message("a line cannot have taken %1 of %2 branches", taken, all));
        }
        for (std::uint64_t id = 0; id < all; ++id) {
            m_file.branches.push_back({line, firstUnnamedBranch + id, id < taken ? 1U : 0U});
        }
    }

    void openCobertura()
    {
        if (is(u"line") && !m_file.path.empty()) {
            readCoberturaLine();
        } else if (is(u"method")) {
            m_method = {m_class + "." + text("name")};
        } else if (is(u"class")) {
            m_class = text("name");
            m_file = {text("filename")};
            if (m_file.path.empty()) {
                refuse(message("this class has no 'filename'"));
            }
        } else if (is(u"source")) {
            m_hints.roots.push_back(m_xml.readElementText().trimmed().toStdString());
        }
    }

    void readCoberturaLine()
    {
        const LineCount counted{line("number"), count("hits")};
        // The class lists its lines again, and Istanbul's methods name their headings, which are no lines of code.
        if (m_method) {
            m_method->count = m_method->firstLine == 0 ? counted.count : m_method->count;
            m_method->firstLine = m_method->firstLine == 0 ? counted.line : std::min(m_method->firstLine, counted.line);
            m_method->lastLine = std::max(m_method->lastLine, counted.line);
            return;
        }
        m_file.lines.push_back(counted);
        // Such as "50% (1/2)".
        const std::string conditions = text("condition-coverage");
        if (const std::size_t open = conditions.find('('); open != conditions.npos) {
            const std::size_t slash = conditions.find('/', open);
            const auto between = [&](std::size_t from, std::size_t to) {
                return orRefuse(to == conditions.npos ? std::nullopt
                                                      : parseHitCount(conditions.substr(from + 1, to - from - 1)),
                                "condition-coverage");
            };
            addBranches(counted.line, between(open, slash), between(slash, conditions.find(')', slash)));
        }
    }

    void openJacoco()
    {
        if (is(u"line") && !m_file.path.empty()) {
            const std::uint32_t number = line("nr");
            const std::uint64_t taken = countIfAny("cb");
            m_file.lines.push_back({number, countIfAny("ci") > 0 ? 1U : 0U});
            addBranches(number, taken, taken + countIfAny("mb"));
        } else if (is(u"counter") && m_method && text("type") == "METHOD") {
            m_method->count = count("covered");
        } else if (is(u"method")) {
            m_method = {m_class + "." + text("name"), text("line").empty() ? 0 : line("line")};
        } else if (is(u"class")) {
            m_class = text("name");
            m_class.erase(0, m_class.rfind('/') + 1);
            m_classFile = text("sourcefilename");
            m_classFile = m_classFile.empty() ? m_class.substr(0, m_class.find('$')) + ".java" : m_classFile;
        } else if (is(u"sourcefile")) {
            m_file = {(m_package.empty() ? "" : m_package + "/") + text("name"), std::move(m_methods[text("name")])};
        } else if (is(u"package")) {
            m_package = text("name");
            m_methods.clear();
        } else if (is(u"group")) {
            m_hints.groups.push_back(text("name"));
        }
    }

    void close(QStringView fileElement)
    {
        if (is(u"method") && m_method) {
            if (m_method->firstLine > 0) {
                (m_file.path.empty() ? m_methods[m_classFile] : m_file.functions).push_back(*m_method);
            }
            m_method.reset();
        } else if (is(u"group") && !m_hints.groups.empty()) {
            m_hints.groups.pop_back();
        } else if (is(fileElement) && !m_file.path.empty()) {
            // A line that is listed under its method and again under its class ran no more often for that.
            m_file.settle(Combine::Greatest);
            m_sink("", std::exchange(m_file, {}));
        }
    }

    QXmlStreamReader m_xml;
    const CoverageSink& m_sink;
    SourceHints& m_hints;
    std::optional<Message> m_refusal;
    FileCoverage m_file;
    std::string m_class;
    std::optional<FunctionCount> m_method;
    // JaCoCo lists a package's classes with their methods, and then its files with their lines.
    std::string m_package;
    std::string m_classFile;
    std::map<std::string, std::vector<FunctionCount>> m_methods;
};

} // namespace

Result<std::string> readCoverageXml(QIODevice& input, const CoverageSink& sink, SourceHints& hints)
{
    return CoverageXml(input, sink, hints).read();
}

} // namespace covey
