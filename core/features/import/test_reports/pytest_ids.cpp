#include "core/features/import/test_reports/pytest_ids.h"

#include <QDir>

#include <algorithm>

namespace covey {
namespace {

/// No folder or file that is looked for has more dots in its name.
constexpr qsizetype mostDotsInName = 8;

bool isPytestModule(const QString& part)
{
    return part.startsWith("test_") || part.endsWith("_test");
}

bool isCollectedText(const QString& extension)
{
    static const QStringList extensions{"rst", "txt", "md", "ipynb", "yaml", "yml", "feature"};
    return extensions.contains(extension);
}

QString withClasses(const QString& file, const QStringList& classes)
{
    return (QStringList{file} + classes).join("::");
}

/// Empty if no file below the folder is the one.
QString collectorOnDisk(const QDir& folder, const QStringList& parts, bool mayBeFolder)
{
    for (qsizetype taken = std::min(parts.size(), mostDotsInName + 1); taken > 0; --taken) {
        const QString name = parts.first(taken).join('.');
        const QStringList rest = parts.sliced(taken);
        const QFileInfo entry(folder, name);
        if (!name.isEmpty() && entry.isDir() && !rest.isEmpty()) {
            if (const QString below = collectorOnDisk(entry.filePath(), rest, mayBeFolder); !below.isEmpty()) {
                return name + '/' + below;
            }
        }
        if (QFileInfo(folder, name + ".py").isFile()) {
            return withClasses(name + ".py", rest);
        }
        if ((taken > 1 && entry.isFile()) || (mayBeFolder && rest.isEmpty() && entry.isDir())) {
            return withClasses(name, rest);
        }
    }
    return {};
}

/// Empty if the test is not in that file: it may only have been defined there.
QString collectorInFile(const QString& dotted, const QString& file)
{
    const QString module = file.chopped(file.endsWith(".py") ? 3 : 0).replace('/', '.');
    return dotted == module || dotted.startsWith(module + '.') ? file + dotted.sliced(module.size()).replace('.', "::")
                                                               : QString();
}

QString collectorByConvention(QStringList parts)
{
    // Neither a module nor a class starts with a digit, so that dot is a version's.
    for (qsizetype part = parts.size() - 1; part > 0; --part) {
        if (!parts[part].isEmpty() && !parts[part - 1].isEmpty() && parts[part].front().isDigit()
            && parts[part - 1].back().isDigit()) {
            const QString minor = parts.takeAt(part);
            parts[part - 1] += '.' + minor;
        }
    }
    if (parts.size() > 1 && isCollectedText(parts.last())) {
        return parts.first(parts.size() - 1).join('/') + '.' + parts.last();
    }
    const auto isClass = [](const QString& part) { return !part.isEmpty() && part.front().isUpper(); };
    auto module = std::find_if(parts.crbegin(), parts.crend(), isPytestModule);
    module = module != parts.crend() ? module : std::find_if_not(parts.crbegin(), parts.crend() - 1, isClass);
    // A file such as tests/test_api/checks.py lies below what looks like a module.
    while (module != parts.crbegin() && !isClass(*(module - 1))) {
        --module;
    }
    const qsizetype inPath = parts.crend() - module;
    return withClasses(parts.first(inPath).join('/') + ".py", parts.sliced(inPath));
}

} // namespace

PytestIds::PytestIds(const QString& report)
{
    for (QDir folder : {QFileInfo(report).absoluteDir(), QDir::current()}) {
        do {
            m_roots << folder.absolutePath();
        } while (!folder.isRoot() && folder.cdUp());
    }
    m_roots.removeDuplicates();
}

const std::string& PytestIds::collectorOf(const std::string& dotted, const std::string& file, bool mayBeFolder)
{
    const auto [entry, isNew] = m_collectors.try_emplace(dotted);
    if (isNew) {
        const QString text = QString::fromStdString(dotted);
        const QStringList parts = text.split('.');
        QString found = file.empty() ? QString() : collectorInFile(text, QString::fromStdString(file));
        for (auto root = m_roots.cbegin(); found.isEmpty() && root != m_roots.cend(); ++root) {
            found = collectorOnDisk(*root, parts, mayBeFolder);
        }
        entry->second = (found.isEmpty() ? collectorByConvention(parts) : found).toStdString();
    }
    return entry->second;
}

std::string PytestIds::idOf(const std::string& className, const std::string& name, const std::string& file)
{
    if (!className.empty()) {
        return collectorOf(className, file, false) + "::" + name;
    }
    // What could not be collected has no class. Nor have the tests in Covey's own reports, which are whole.
    const bool isWhole = name.find_first_of("/: ") != std::string::npos || name.ends_with(".py");
    return isWhole ? name : collectorOf(name, file, true);
}

bool looksLikePytest(const std::string& className, const std::string& name)
{
    const bool isDoctest = className.ends_with('.' + name) && (name.ends_with(".rst") || name.ends_with(".txt"));
    return isDoctest
        || (name.starts_with("test") && className.find_first_of("/: ") == std::string::npos
            && (className.find("test_") != std::string::npos || className.find("_test") != std::string::npos)
            && std::ranges::any_of(QString::fromStdString(className).split('.'), isPytestModule));
}

} // namespace covey
