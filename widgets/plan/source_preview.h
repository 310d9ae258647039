#pragma once

class QPlainTextEdit;
class QString;

namespace covey {

/// Read-only, with the colours of Java, which also suit a trace's JSON.
QPlainTextEdit* makeSourcePreview(const QString& name);

} // namespace covey
