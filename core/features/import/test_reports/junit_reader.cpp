#include "core/features/import/test_reports/junit_reader.h"

#include "core/base/text.h"
#include "core/features/import/test_reports/junit_status.h"
#include "core/features/import/test_reports/pytest_ids.h"
#include "core/features/import/text/text_chunks.h"
#include "core/features/import/text/written_numbers.h"
#include "core/history/outside_tests.h"
#include "core/results/unknown_time.h"

#include <QDateTime>
#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace covey {
namespace {

constexpr std::size_t deepestSuite = 200;
constexpr qsizetype keptMessage = 1000;

/// Runners copy tests' output into their reports, with the control characters of its colours, which XML forbids. This
/// blanks those, whether raw or as references, and keeps every other byte in its place.
class XmlWithoutControls final : public QIODevice {
public:
    explicit XmlWithoutControls(QFile& file)
        : m_file(file)
        , m_isWide(file.peek(4).contains('\0'))
    {
        open(ReadOnly | Unbuffered);
    }
    bool isSequential() const override { return true; }

protected:
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 readData(char* data, qint64 size) override
    {
        const qint64 read = m_file.read(data, size);
        for (qint64 index = 0; index < read && !m_isWide; ++index) {
            if (data[index] == '&') {
                m_toBlank = forbiddenReference({data + index, read - index});
            }
            if (m_toBlank > 0 || isForbidden(static_cast<unsigned char>(data[index]))) {
                data[index] = ' ';
                m_toBlank -= m_toBlank > 0 ? 1 : 0;
            }
        }
        return read;
    }

private:
    static bool isForbidden(unsigned code) { return code < ' ' && code != '\n' && code != '\t' && code != '\r'; }

    /// Its length, if one starts the bytes.
    qsizetype forbiddenReference(QByteArrayView rest)
    {
        constexpr qsizetype longest = 8;
        if (rest.size() > 1 && rest[1] != '#') {
            return 0;
        }
        const QByteArray text
            = rest.size() < longest ? rest.toByteArray() + m_file.peek(longest) : rest.first(longest).toByteArray();
        const qsizetype end = text.indexOf(';');
        const int skipped = text.startsWith("&#x") ? 3 : 2;
        bool isNumber = false;
        const unsigned code = text.left(end).mid(skipped).toUInt(&isNumber, skipped == 3 ? 16 : 10);
        return text.startsWith("&#") && end > 0 && isNumber && isForbidden(code) ? end + 1 : 0;
    }

    QFile& m_file;
    bool m_isWide;
    qsizetype m_toBlank = 0;
};

std::int64_t momentIn(const QString& text)
{
    QDateTime moment = QDateTime::fromString(QString(text).replace(' ', 'T'), Qt::ISODateWithMs);
    if (!moment.isValid()) {
        moment = QDateTime::fromString(QString(text).replace("GMT", "+0000"), Qt::RFC2822Date);
    }
    return moment.isValid() ? std::max<std::int64_t>(moment.toMSecsSinceEpoch(), 0) : 0;
}

class JunitReader {
public:
    JunitReader(QFile& file, const ReadProgress& progress)
        : m_file(file)
        , m_device(file)
        , m_xml(&m_device)
        , m_progress(progress)
        , m_pytestIds(file.fileName())
    {
        m_xml.setNamespaceProcessing(false);
    }

    Result<TestCycle> read()
    {
        if (m_xml.readNextStartElement() && m_xml.name() != u"testsuites" && m_xml.name() != u"testsuite") {
            refuse(message("this is not a JUnit report: it starts with <%1>", m_xml.name().toString().toStdString()));
        }
        for (std::uint64_t tokens = 0; !m_xml.atEnd(); m_xml.readNext()) {
            m_xml.isStartElement() ? enter() : leave();
            if (++tokens % 4096 == 0 && m_progress && !m_progress(m_file.pos())) {
                refuse(message("the import was stopped"));
            }
        }
        if (m_xml.hasError()) {
            return fail(Problem{.message = why(),
                                .file = m_file.fileName().toStdString(),
                                .line = static_cast<int>(m_xml.lineNumber()),
                                .column = static_cast<int>(m_xml.columnNumber()) + 1});
        }
        // Surefire writes 1234 s as "1,234"; a report with a decimal comma anywhere means a little over one.
        for (const std::size_t result : m_mayBeThousands) {
            m_cycle.results[result].seconds *= m_hasDecimalComma ? 1 : 1000;
        }
        m_cycle.origin.source = "junit";
        return std::move(m_cycle);
    }

private:
    struct OpenJunitSuite {
        /// Its tests' file, unless they name their own.
        std::string file;
        std::size_t resultsBefore = 0;
        bool countsFailures = false;
    };

    void refuse(Message why)
    {
        m_refusal = std::move(why);
        m_xml.raiseError("-");
    }

    Message why() const
    {
        if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
            return message("the report ends too soon; its runner may have been cut off");
        }
        return m_refusal.empty() ? message("this is not well-formed XML: %1", m_xml.errorString().toStdString())
                                 : m_refusal;
    }

    void enter()
    {
        const QStringView element = m_xml.name();
        if (element == u"testcase") {
            readCase();
        } else if (element == u"testsuite" || element == u"testsuites") {
            enterSuite(element == u"testsuite");
        } else if (element == u"error" || element == u"failure") {
            readMessage(addFaultOutsideTests());
        } else {
            m_xml.skipCurrentElement();
        }
    }

    void leave()
    {
        if (m_xml.isEndElement() && m_xml.name() == u"testsuite") {
            // One that could not be loaded may have nothing but its totals to show it.
            if (m_open.back().countsFailures && m_open.back().resultsBefore == m_cycle.results.size()) {
                addFaultOutsideTests();
            }
            m_suites.pop_back();
            m_open.pop_back();
        }
    }

    TestResult& addFaultOutsideTests()
    {
        const bool isNamed = !m_suites.empty() && !m_suites.back().empty();
        const std::string suite = isNamed ? elide(m_suites.back(), keptMessage) : "testsuite";
        return m_cycle.results.emplace_back(TestResult{nameOutsideTests(suite), TestVerdict::Error});
    }

    void enterSuite(bool isNamed)
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const QStringView host = attributes.value("hostname");
        m_isFromCatch2 = host == u"tbd";
        if (m_cycle.origin.host.empty() && !m_isFromCatch2) {
            m_cycle.origin.host = host.toUtf8().toStdString();
        }
        if (m_cycle.origin.started == 0 && attributes.hasAttribute("timestamp")) {
            m_cycle.origin.started = momentIn(attributes.value("timestamp").toString());
        }
        readTime(attributes.value("time"));
        if (isNamed) {
            m_suites.push_back(attributes.value("name").toUtf8().toStdString());
            m_open.push_back({attributes.value("file").toUtf8().toStdString(), m_cycle.results.size(),
                              attributes.value("errors").toInt() > 0 || attributes.value("failures").toInt() > 0});
        }
        if (m_suites.size() > deepestSuite) {
            refuse(message("suites may be nested %1 deep at most", deepestSuite));
        }
    }

    std::optional<WrittenNumber> readTime(QStringView text)
    {
        text = text.trimmed();
        if (text.isEmpty()) {
            return WrittenNumber();
        }
        // A clock that was set back gives a negative time.
        static const QRegularExpression impossible(
            R"(^([-+]?(nan|inf|infinity|\x{221e})|-[\d.,]*[1-9][\d.,]*(e[-+]?\d+)?) ?s?$)",
            QRegularExpression::CaseInsensitiveOption);
        if (!text.front().isDigit() && impossible.match(text.toString()).hasMatch()) {
            return WrittenNumber{unknownSeconds};
        }
        const auto number = readWrittenTime(text.toUtf8().toStdString());
        m_hasDecimalComma = m_hasDecimalComma || (number && number->mark == ',' && !number->isAmbiguous);
        return number;
    }

    /// The name that the test's runner takes: see TestResult::test. Otherwise its class, a dot and its name.
    std::string runnerName(const std::string& className, const std::string& name, const std::string& file)
    {
        if (name.empty()) {
            return className;
        }
        if (className == "pytest" && name == "internal") {
            return nameOutsideTests(className);
        }
        // The suite's name is a setting.
        if ((!m_suites.empty() && m_suites.front() == "pytest") || looksLikePytest(className, name)) {
            return m_pytestIds.idOf(className, name, file);
        }
        if (className == "test") {
            // Node gives every test this class.
            return m_suites.empty() ? name : join(m_suites, " > ") + " > " + name;
        }
        const bool isWhole
            = m_isFromCatch2 || className.empty() || className == name || name.starts_with(className + '.');
        return isWhole ? name : className + '.' + name;
    }

    void readCase()
    {
        TestResult result;
        std::string name;
        std::string className;
        std::string file;
        const QXmlStreamAttributes attributes = m_xml.attributes();
        for (const QXmlStreamAttribute& attribute : attributes) {
            const QStringView key = attribute.qualifiedName();
            const QStringView value = attribute.value();
            if (key == u"name") {
                name = value.trimmed().toUtf8().toStdString();
            } else if (key == u"classname" || (key == u"class" && className.empty())) {
                className = value.trimmed().toUtf8().toStdString();
            } else if (key == u"file") {
                file = value.toUtf8().toStdString();
            } else if (key == u"time") {
                result.seconds = secondsIn(value);
            } else if (key == u"status" || key == u"result") {
                result.verdict = verdictOfCase(attributes);
            }
        }
        result.test = runnerName(className, name, file);
        result.file = file.empty() && !m_open.empty() ? m_open.back().file : file;
        const bool isFromCtest = attributes.value("status") == u"notrun" && className == name;
        std::optional<std::string> skipReason;
        bool isTodo = false;
        while (result.test.size() <= longestTestName && m_xml.readNextStartElement()) {
            if (m_xml.name() == u"skipped") {
                skipReason = m_xml.attributes().value("message").left(keptMessage).toUtf8().toStdString();
                isTodo = m_xml.attributes().value("type") == u"todo";
            }
            readOutcome(result);
        }
        if (skipReason) {
            correctSkip(result, *skipReason, isTodo, isFromCtest);
        }
        if (result.test.empty() && isFailure(result.verdict)) {
            // So GoogleTest reports a fixture of a suite, or of the whole program.
            addFaultOutsideTests().message = std::move(result.message);
        } else if (result.test.empty() || result.test.size() > longestTestName) {
            refuse(message("a test's name is 1 to %1 bytes long", longestTestName));
        } else {
            m_cycle.results.push_back(std::move(result));
        }
    }

    /// Catch2 and Node mark a failure that is allowed as skipped too.
    static void correctSkip(TestResult& result, const std::string& reason, bool isTodo, bool isFromCtest)
    {
        if (isTodo || reason == "TEST_CASE tagged with !mayfail") {
            result.verdict = TestVerdict::Skipped;
            result.message.clear();
        } else if (isFromCtest && !isCtestSkip(reason)) {
            result.verdict = TestVerdict::Error;
            result.message = reason;
        }
    }

    double secondsIn(QStringView text)
    {
        const std::optional<WrittenNumber> time = readTime(text);
        if (!time) {
            refuse(message("'%1' is not a time in seconds", text.left(60).toUtf8().toStdString()));
            return 0;
        }
        if (time->isAmbiguous && time->mark == ',') {
            m_mayBeThousands.push_back(m_cycle.results.size());
        }
        return time->value;
    }

    /// An error wins over a failure, and that over a skip.
    void readOutcome(TestResult& result)
    {
        const QStringView element = m_xml.name();
        const bool isError = element == u"error";
        if (isError || element == u"failure") {
            result.verdict = isError || result.verdict == TestVerdict::Error ? TestVerdict::Error : TestVerdict::Failed;
            if (result.message.empty()) {
                return readMessage(result);
            }
        } else if (element == u"skipped" && !isFailure(result.verdict)) {
            result.verdict = TestVerdict::Skipped;
        } else if (element.startsWith(u"flaky") && result.verdict == TestVerdict::Passed) {
            result.verdict = TestVerdict::Flaky;
        }
        m_xml.skipCurrentElement();
    }

    void readMessage(TestResult& result)
    {
        QString text = m_xml.attributes().value("message").left(keptMessage).toString();
        const bool wantsText = text.isEmpty();
        for (int depth = 1; depth > 0 && !m_xml.atEnd();) {
            m_xml.readNext();
            depth += (m_xml.isStartElement() ? 1 : 0) - (m_xml.isEndElement() ? 1 : 0);
            if (wantsText && m_xml.isCharacters()) {
                text += m_xml.text().trimmed().left(keptMessage - text.size());
            }
        }
        result.message = text.trimmed().toStdString();
    }

    QFile& m_file;
    XmlWithoutControls m_device;
    QXmlStreamReader m_xml;
    const ReadProgress& m_progress;
    PytestIds m_pytestIds;
    TestCycle m_cycle;
    /// The names of the suites that are open, and the rest of each.
    std::vector<std::string> m_suites;
    std::vector<OpenJunitSuite> m_open;
    std::vector<std::size_t> m_mayBeThousands;
    bool m_hasDecimalComma = false;
    bool m_isFromCatch2 = false;
    Message m_refusal;
};

} // namespace

Result<TestCycle> readJunit(const std::string& path, const ReadProgress& progress)
{
    QFile file(QString::fromStdString(path));
    if (!file.open(QFile::ReadOnly)) {
        return fail({.message = message("cannot read the file: %1", file.errorString().toStdString()), .file = path});
    }
    Result<TestCycle> cycle = JunitReader(file, progress).read();
    if (Result<> sound = cycle || cycle.error().line == 0 ? Result<>() : checkXmlEncoding(file); !sound) {
        sound.error().file = path;
        return fail(sound.error());
    }
    return cycle;
}

std::string rootElementOf(const std::string& path)
{
    QFile file(QString::fromStdString(path));
    QXmlStreamReader xml(&file);
    return file.open(QFile::ReadOnly) && xml.readNextStartElement() ? xml.name().toString().toStdString() : "";
}

} // namespace covey
