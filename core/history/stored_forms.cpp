#include "core/history/stored_forms.h"

#include "core/model/trace/trace_file.h"
#include "core/model/value/value_text.h"

#include <QCryptographicHash>

namespace covey {

std::string sha256Of(const std::string& bytes)
{
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex().toStdString();
}

std::string overridesText(std::span<const NamedValue> overrides)
{
    std::vector<NamedValue> sorted(overrides.begin(), overrides.end());
    std::ranges::stable_sort(sorted, {}, &NamedValue::name);
    Value object = Value::map();
    for (const NamedValue& constant : sorted) {
        object.editMap().set(Value::string(constant.name), constant.value);
    }
    return toJson(object);
}

Result<std::vector<NamedValue>> overridesFromText(std::string_view text)
{
    const Result<Json> object = parseJson(text);
    if (!object) {
        return fail(message("the recorded constants are damaged"));
    }
    std::vector<NamedValue> overrides;
    for (const Json& member : object->children) {
        overrides.push_back({member.key, fromJson(member)});
    }
    return overrides;
}

std::string storedTraceText(const std::string& agent, Trace trace)
{
    for (TraceStep& step : trace.steps) {
        step.note.clear();
        step.bookmarked = false;
        step.attachments.clear();
    }
    trace.worker = 0;
    trace.attachments.clear();
    return writeTraceFile({.agent = agent, .trace = std::move(trace)});
}

std::string agentDigest(const AgentSource& source)
{
    return sha256Of(source.text + '\0' + overridesText(source.overrides));
}

} // namespace covey
