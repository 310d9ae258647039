#include "widgets/common/test_desk.h"

#include "widgets/common/page.h"

#include <QFile>
#include <QRegularExpression>

namespace covey {

TestDesk* openTestDesk(WorkbenchContext& context, const QWidget& inside)
{
    context.showPage("history");
    for (QWidget* widget : inside.window()->findChildren<QWidget*>()) {
        if (auto* desk = dynamic_cast<TestDesk*>(widget)) {
            return desk;
        }
    }
    return nullptr;
}

bool looksLikeReport(const QString& path)
{
    static const QRegularExpression suffix(R"(\.(xml|csv|tsv|info|lcov)$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression benchmarks(R"re(\A\s*\{\s*"(context|machine_info|benchmarks|results)")re");
    QFile file(path);
    return suffix.match(path).hasMatch()
        || (path.endsWith(".json") && file.open(QFile::ReadOnly) && benchmarks.match(file.read(256)).hasMatch());
}

} // namespace covey
