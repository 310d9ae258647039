#include "core/base/files.h"
#include "core/base/install_folder.h"
#include "core/base/json.h"
#include "widgets/common/words.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <climits>

namespace covey {
namespace {

/// Chooses the singular or plural of "%n step(s)", so that English needs no catalogue. Qt asks it last.
class EnglishPlurals final : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*meaning*/, int count) const override
    {
        return count < 0 ? QString() : toQt(englishForm(source, count == 1));
    }
};

void installEnglishPlurals()
{
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
}

/// One English wording of a message's pattern.
struct KnownWording {
    std::string pattern;
    /// The text around the arguments.
    QStringList pieces;
    /// Which argument follows each piece but the last.
    std::vector<std::size_t> arguments;
    qsizetype letters = 0;
};

KnownWording wordingOf(const std::string& pattern, const QString& form, bool isCounted)
{
    static const QRegularExpression mark("%[1-9n]");
    KnownWording wording{.pattern = pattern, .pieces = form.split(mark)};
    for (const QRegularExpressionMatch& found : mark.globalMatch(form)) {
        const int digit = found.captured().back().digitValue();
        // In a counted message, %n is the first argument and %1 the second.
        wording.arguments.push_back(std::max(0, isCounted ? digit : digit - 1));
    }
    wording.letters = wording.pieces.join("").size();
    return wording;
}

/// The longest first. Short ones such as "%1 in %2" are left out, since they would fit a target's own words.
std::vector<KnownWording> readWordings()
{
    constexpr qsizetype fewestLetters = 12;
    std::vector<KnownWording> wordings;
    const Json list
        = readFile(installFolder() + "/share/covey/translations/messages.json").and_then(parseJson).value_or(Json());
    for (const Json& pattern : list.children) {
        const bool isCounted = pattern.string.find("%n") != std::string::npos;
        if (isCounted) {
            wordings.push_back(wordingOf(pattern.string, toQt(englishForm(pattern.string, true)), true));
        }
        wordings.push_back(wordingOf(pattern.string,
                                     toQt(isCounted ? englishForm(pattern.string, false) : pattern.string), isCounted));
    }
    std::erase_if(wordings, [](const KnownWording& wording) { return wording.letters < fewestLetters; });
    std::ranges::stable_sort(wordings, std::greater(), &KnownWording::letters);
    return wordings;
}

std::optional<Message> readBack(const KnownWording& wording, const QString& text)
{
    qsizetype at = wording.pieces.front().size();
    if (!text.startsWith(wording.pieces.front()) || !text.endsWith(wording.pieces.back())) {
        return std::nullopt;
    }
    Message read{wording.pattern, {}};
    for (qsizetype index = 1; index < wording.pieces.size(); ++index) {
        const QString& piece = wording.pieces[index];
        const qsizetype end = index + 1 == wording.pieces.size() ? text.size() - piece.size() : text.indexOf(piece, at);
        if (end < at) {
            return std::nullopt;
        }
        const std::size_t argument = wording.arguments[index - 1];
        read.arguments.resize(std::max(read.arguments.size(), argument + 1));
        read.arguments[argument] = message("%1", text.mid(at, end - at).toStdString());
        at = end + piece.size();
    }
    return at == text.size() ? std::optional(read) : std::nullopt;
}

QString localArgument(const MessageArgument& argument)
{
    if (!argument.inner.empty()) {
        return translated(argument.inner.front());
    }
    return argument.isDecimal ? toQt(argument.text).replace('.', QLocale().decimalPoint()) : toQt(argument.text);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installEnglishPlurals)

QString translated(const Message& message)
{
    if (message.pattern == "%1" && message.arguments.size() == 1 && message.arguments[0].inner.empty()) {
        return retranslated(message.arguments[0].text);
    }
    Message local = message;
    for (MessageArgument& argument : local.arguments) {
        argument = localArgument(argument).toStdString();
    }
    if (!message.isCounted()) {
        return toQt(local.fill(QCoreApplication::translate("Message", message.pattern.c_str()).toStdString()));
    }
    bool isWhole = false;
    const qulonglong count = toQt(message.arguments[0].text).toULongLong(&isWhole);
    const int pluralCount = isWhole ? static_cast<int>(std::min<qulonglong>(count, INT_MAX)) : INT_MAX;
    QString form = QCoreApplication::translate("Message", message.pattern.c_str(), nullptr, pluralCount);
    // Qt has written the count in, but neither grouped nor beyond an int.
    if (const qsizetype at = form.indexOf(QString::number(pluralCount)); pluralCount >= 1000 && at >= 0) {
        form.replace(at, QString::number(pluralCount).size(), isWhole ? groupedNumber(count) : QString("%n"));
    }
    return toQt(local.fill(form.toStdString()));
}

QString translated(const Problem& problem)
{
    QString place = QFileInfo(toQt(problem.file)).fileName();
    if (!place.isEmpty() && problem.line > 0) {
        place += QString(":%1:%2").arg(problem.line).arg(problem.column);
    }
    return place.isEmpty() ? translated(problem.message) : place + ": " + translated(problem.message);
}

QString retranslated(std::string_view english)
{
    constexpr qsizetype longestMessage = 2000;
    QString text = toQt(english);
    if (QLocale().language() == QLocale::English || QLocale().language() == QLocale::C
        || text.size() > longestMessage) {
        return text;
    }
    static const std::vector<KnownWording> wordings = readWordings();
    for (const KnownWording& wording : wordings) {
        if (const std::optional<Message> read = readBack(wording, text)) {
            return translated(*read);
        }
    }
    return text;
}

QString translatedData(std::string_view english)
{
    return QCoreApplication::translate("Data", std::string(english).c_str());
}

} // namespace covey
