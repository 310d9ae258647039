#include "widgets/document/follow_document.h"

#include "widgets/document/agent_document.h"

#include <QEvent>
#include <QWidget>

namespace covey {
namespace {

class DocumentFollower final : public QObject {
public:
    DocumentFollower(QWidget* widget, AgentDocument& document, std::function<void()> refresh)
        : QObject(widget)
        , m_refresh(std::move(refresh))
    {
        widget->installEventFilter(this);
        connect(&document, &AgentDocument::changed, this, [this, widget] {
            m_isStale = !widget->isVisible();
            if (!m_isStale) {
                m_refresh();
            }
        });
        m_refresh();
    }

    bool eventFilter(QObject* /*widget*/, QEvent* event) override
    {
        if (event->type() == QEvent::Show && std::exchange(m_isStale, false)) {
            m_refresh();
        }
        return false;
    }

private:
    std::function<void()> m_refresh;
    bool m_isStale = false;
};

} // namespace

void followDocument(QWidget* widget, AgentDocument& document, std::function<void()> refresh)
{
    new DocumentFollower(widget, document, std::move(refresh));
}

} // namespace covey
