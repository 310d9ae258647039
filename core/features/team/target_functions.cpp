#include "core/features/team/target_functions.h"

#include "core/base/run_program.h"
#include "core/features/draft/draft_sources.h"
#include "core/features/team/topics.h"

#include <QDir>

namespace covey {
namespace {

constexpr qsizetype mostHeadersRead = 8;
constexpr double nmSeconds = 30;

/// Empty without `nm`.
std::vector<std::string> exportedFunctions(const std::string& library)
{
    const Result<ProgramResult> nm = runProgram(
        {.arguments = {"nm", "--dynamic", "--defined-only", "--portability", library}}, {.seconds = nmSeconds});
    std::vector<std::string> names;
    for (const QByteArray& line : QByteArray::fromStdString(nm ? nm->output : "").split('\n')) {
        const QByteArrayList fields = line.split(' ');
        // The last one comes with gcov.
        if (fields.value(1) == "T" && !line.startsWith('_') && fields[0] != "mangle_path") {
            names.push_back(fields[0].toStdString());
        }
    }
    return names;
}

void addOffers(std::map<std::string, Value>& functions, const DraftSource& source, const DiscoveryRequest& request)
{
    for (const Offer& offer : discover(source, request).value_or(Discovery()).offers) {
        functions[offer.name] = offer.isSuggested() ? offer.part : Value();
    }
}

} // namespace

std::map<std::string, Value> functionsOfTarget(const Agent& agent)
{
    std::map<std::string, Value> functions;
    DiscoveryRequest request{.folder = agent.source.folder};
    const DraftSource* source = sourceOfTarget(&agent.target.settings, request);
    if (source != nullptr && source->name() != "header") {
        addOffers(functions, *source, request);
    } else if (const std::optional<std::string> library = fileOfTarget(agent); source != nullptr && library) {
        for (const std::string& name : exportedFunctions(*library)) {
            functions[name] = {};
        }
        // An agent does not name its header, but one often lies beside it.
        const QFileInfoList headers = QDir(QString::fromStdString(agent.source.folder)).entryInfoList({"*.h"});
        for (const QFileInfo& header : headers.mid(0, mostHeadersRead)) {
            request.inputs["header"] = header.filePath().toStdString();
            std::map<std::string, Value> declared;
            addOffers(declared, *source, request);
            for (auto& [name, part] : declared) {
                if (!part.isNull()) {
                    functions[name] = std::move(part);
                }
            }
        }
    }
    return functions;
}

} // namespace covey
