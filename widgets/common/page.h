#pragma once

#include "widgets/common/workbench_context.h"

#include <QWidget>

namespace covey {

enum class Menu : std::uint8_t { File, Edit, View, Run, Help };

/// One page of the workbench. It is made when it is first shown; the shell gives it its margins.
class Page : public QWidget {
public:
    explicit Page(WorkbenchContext& context)
        : m_context(context)
    {
    }

    WorkbenchContext& context() const { return m_context; }

    /// Shown in the bar above the page, between the title and the Run button. Asked for once; the shell takes it.
    virtual QWidget* makeTools() { return nullptr; }
    /// In the menus, with their shortcuts, while this page is shown; null is a separator. They hide any action of the
    /// shell that has the same shortcut.
    virtual QList<QAction*> menuActions(Menu /*menu*/) const { return {}; }
    /// Called once the page is shown.
    virtual void open(const PageRequest& /*request*/) {}
    /// Before an agent runs. False, having said why, if what is unsaved could not be saved.
    virtual bool saveEdits() { return true; }
    /// Before the window closes. False keeps it open.
    virtual bool mayClose() { return true; }

private:
    WorkbenchContext& m_context;
};

} // namespace covey
