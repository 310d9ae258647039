#include "widgets/shell/language.h"

#include "core/base/install_folder.h"
#include "widgets/common/words.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

#include <cstring>

namespace covey {
namespace {

QString catalogueFolder()
{
    return toQt(installFolder()) + "/share/covey/translations";
}

/// All of tr() is in the context "Window", whichever class calls it; see translations/extract.py.
class Catalogue final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* sense, int count) const override
    {
        const bool hasOwn = std::strcmp(context, "Message") == 0 || std::strcmp(context, "Data") == 0;
        return QTranslator::translate(hasOwn ? context : "Window", source, sense, count);
    }

    /// Its translation of this also says who made the catalogue.
    QString ownName() const
    {
        const auto tr
            = [this](const char* source, const char* sense) { return translate("Window", source, sense, -1); };
        return tr("English", "the name of this language in itself, and who translated it");
    }
};

QStringList languageCodes()
{
    QStringList codes{"en"};
    for (const QString& file : QDir(catalogueFolder()).entryList({"covey_*.qm"}, QDir::Files, QDir::Name)) {
        codes << file.section('.', 0, 0).section('_', 1);
    }
    return codes;
}

QString systemLanguage()
{
    const QStringList codes = languageCodes();
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        if (QString code = wanted.section('-', 0, 0); codes.contains(code)) {
            return code;
        }
    }
    return codes.front();
}

/// The system's ways with numbers and dates, unless they belong to another language than the one that is shown.
QLocale localeFor(const QString& code, bool isChosen)
{
    QLocale system = QLocale::system();
    const QLocale::Language language = QLocale(code).language();
    QLocale usual(language, system.territory());
    const bool fits = system.language() == language && system.decimalPoint() == usual.decimalPoint();
    return fits || (!isChosen && language == QLocale::English) ? system : usual;
}

} // namespace

std::vector<Language> availableLanguages()
{
    std::vector<Language> languages;
    for (const QString& code : languageCodes()) {
        Catalogue catalogue;
        languages.push_back(
            {code, catalogue.load("covey_" + code, catalogueFolder()) ? catalogue.ownName() : "English"});
    }
    return languages;
}

QString chosenLanguage()
{
    const QString code = QSettings().value("language").toString();
    return languageCodes().contains(code) ? code : QString();
}

void setChosenLanguage(const QString& code)
{
    QSettings().setValue("language", code);
}

void applyChosenLanguage()
{
    constexpr QLatin1String ownerName("translators");
    delete QCoreApplication::instance()->findChild<QObject*>(ownerName, Qt::FindDirectChildrenOnly);
    auto* owner = new QObject(QCoreApplication::instance());
    owner->setObjectName(ownerName);

    const QString chosen = chosenLanguage();
    const QString code = chosen.isEmpty() ? systemLanguage() : chosen;
    QLocale::setDefault(localeFor(code, !chosen.isEmpty()));
    const auto install = [](QTranslator* translator, const QString& name, const QString& folder) {
        return translator->load(name, folder) && QCoreApplication::installTranslator(translator);
    };
    // The later one is asked first, so Qt's dialogs keep Qt's words.
    if (install(new Catalogue(owner), "covey_" + code, catalogueFolder())) {
        install(new QTranslator(owner), "qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

} // namespace covey
