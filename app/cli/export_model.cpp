#include "app/cli/export_model.h"

#include "app/cli/overrides.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/features/graphviz/write_dot.h"
#include "core/features/verify/promela/write_promela.h"
#include "core/features/workspace/save_file.h"
#include <map>

namespace covey {

ExitStatus ModelExport::run(const std::string& agent, const std::string& format,
                            const std::optional<std::string>& output, bool json) const
{
    const AgentCheck check = loadWithSettings(agent, settings);
    if (!check.agent) {
        return refuse(check.problems, json);
    }
    const std::map<std::string, GraphKind> kinds{
        {"modes", GraphKind::Modes}, {"states", GraphKind::States}, {"abstract", GraphKind::Abstract}};
    const GraphKind kind = kinds.contains(graph) ? kinds.at(graph) : GraphKind::Fitting;
    const Result<std::string> text
        = format == "promela" ? writePromela(*check.agent) : writeDot(*check.agent, kind).map([](const DotFile& file) {
              if (!file.caveat.empty()) {
                  printWarning(file.caveat);
              }
              return file.text;
          });
    if (const Result<> saved
        = text.and_then([&](const std::string& all) { return output ? saveFile(*output, all) : Result<>(); });
        !saved) {
        return refuse(saved.error(), json);
    }
    if (json) {
        printJson(Value::record({{output ? "file" : "text", Value::string(toValidUtf8(output.value_or(*text)))},
                                 {"format", Value::string(format)}}));
    } else {
        printLine(output ? "Wrote " + printable(*output) + "." : text->substr(0, text->size() - 1));
    }
    return ExitStatus::Fine;
}

} // namespace covey
