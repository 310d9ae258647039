#include "core/features/team/target_functions.h"

#include "core/base/run_program.h"
#include "core/features/author/rename.h"
#include "core/features/draft/confined_part.h"
#include "core/features/draft/draft_sources.h"
#include "core/features/draft/learn/learn_draft.h"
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

} // namespace

TargetFunctions::TargetFunctions(const Agent& agent)
    : m_request{.folder = agent.source.folder,
                .takenNames = declaredNames(parseJson(agent.source.text).value_or(Json()))}
{
    const DraftSource* source = sourceOfTarget(&agent.target.settings, m_request);
    if (source != nullptr && source->name() != "header") {
        for (const Offer& offer :
             m_discoveries.emplace_back(discover(*source, m_request).value_or(Discovery())).offers) {
            m_offers[offer.name] = offer;
        }
    } else if (source != nullptr && !m_request.input("source").empty()) {
        for (const std::string& file : m_request.inputList("source")) {
            if (file.ends_with(".c") && !file.ends_with(".binding.c") && std::ssize(m_discoveries) < mostHeadersRead) {
                offerSuggested(*source, file);
            }
        }
    } else if (const std::optional<std::string> library = fileOfTarget(agent); source != nullptr && library) {
        for (const std::string& name : exportedFunctions(*library)) {
            m_offers[name] = {.name = name};
        }
        // An agent does not name its header, but one often lies beside it.
        const QFileInfoList headers = QDir(QString::fromStdString(agent.source.folder)).entryInfoList({"*.h"});
        for (const QFileInfo& header : headers.mid(0, mostHeadersRead)) {
            offerSuggested(*source, header.filePath().toStdString());
        }
    }
}

void TargetFunctions::offerSuggested(const DraftSource& source, const std::string& header)
{
    m_request.inputs["header"] = header;
    for (const Offer& offer : m_discoveries.emplace_back(discover(source, m_request).value_or(Discovery())).offers) {
        if (offer.isSuggested()) {
            m_offers[offer.name] = offer;
        }
    }
}

std::map<std::string, Value> TargetFunctions::partsFor(const std::set<std::string>& names) const
{
    std::map<std::string, Value> parts;
    for (const Discovery& discovery : m_discoveries) {
        std::vector<Offer> chosen;
        std::ranges::copy_if(discovery.offers, std::back_inserter(chosen), [&](const Offer& offer) {
            return names.contains(offer.name) && offer.isSuggested() && !parts.contains(offer.name);
        });
        for (const Offer& offer : learnDraft(discovery, chosen, m_request).value_or(Discovery()).offers) {
            if (!offer.part.isNull()) {
                parts[offer.name] = confinedPart(offer.part, m_request);
            }
        }
    }
    return parts;
}

} // namespace covey
