#include "widgets/shell/agent_list.h"

#include "widgets/common/panel.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/common/workbench_context.h"
#include "widgets/document/open_documents.h"

#include <QCoreApplication>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace covey {
namespace {

constexpr int pathRole = Qt::UserRole;
constexpr int unsavedRole = Qt::UserRole + 1;

class AgentItemDelegate final : public QStyledItemDelegate {
public:
    AgentItemDelegate(QObject* owner, std::function<void(const QString&, const QString&)> rename)
        : QStyledItemDelegate(owner)
        , m_rename(std::move(rename))
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (index.data(unsavedRole).toBool()) {
            icon("dot", Tone::Accent).paint(painter, option.rect.right() - 16, option.rect.center().y() - 6, 14, 14);
        }
    }
    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        editor->setAccessibleName(tr("New name"));
        static_cast<QLineEdit*>(editor)->setText(WorkbenchContext::agentTitle(index.data(pathRole).toString()));
    }
    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const override
    {
        m_rename(index.data(pathRole).toString(), static_cast<QLineEdit*>(editor)->text().trimmed());
    }

private:
    std::function<void(const QString&, const QString&)> m_rename;
};

class AgentList final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(AgentList)
public:
    explicit AgentList(WorkbenchContext& context)
        : m_context(context)
        , m_documents(OpenDocuments::of(context))
    {
        m_list->setAccessibleName(tr("Agents"));
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
        m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
        m_list->setItemDelegate(
            new AgentItemDelegate(this, [this](const QString& path, const QString& name) { rename(path, name); }));
        m_advice->setWordWrap(true);
        m_advice->setContentsMargins(space::small, 0, 0, 0);
        m_restore->hide();
        addParts(makeColumn(this, 0, space::tiny), {makeHeading(), m_search, m_advice, {m_list, 1}, m_restore});

        const auto refill = [this] { this->refill(); };
        for (const auto changed : {&WorkbenchContext::agentsChanged, &WorkbenchContext::currentAgentChanged,
                                   &WorkbenchContext::runStarted, &WorkbenchContext::verdictsRecalled}) {
            connect(&context, changed, this, refill, Qt::QueuedConnection);
        }
        connect(&context, &WorkbenchContext::runFinished, this, refill);
        connect(&m_documents, &OpenDocuments::modificationChanged, this, refill, Qt::QueuedConnection);
        connect(m_search, &QLineEdit::textChanged, this, refill);
        connect(m_search, &QLineEdit::returnPressed, this, [this] { m_list->setCurrentRow(0); });
        connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            if (item != nullptr) {
                m_context.setCurrentAgent(item->data(pathRole).toString());
            }
        });
        connect(m_restore, &QPushButton::clicked, this, [this] {
            m_restore->hide();
            adopt(m_documents.create(QFileInfo(m_deletedPath).path(), WorkbenchContext::agentTitle(m_deletedPath),
                                     m_deletedText));
        });
        refill();
    }

private:
    QLayout* makeHeading()
    {
        m_list->addActions({
            makeAction(this, tr("&Duplicate Agent"), "copy", {},
                       [this] { adopt(m_documents.duplicate(m_context.currentAgent())); }),
            makeAction(this, tr("&Rename Agent"), "edit", Qt::Key_F2,
                       [this] { m_list->editItem(m_list->currentItem()); }),
            makeAction(this, tr("D&elete Agent"), "trash", QKeySequence::Delete, [this] { remove(); }),
        });
        for (QAction* action : m_list->actions()) {
            action->setShortcutContext(Qt::WidgetShortcut);
        }
        QToolButton* add = makeToolButton("add", tr("New agent"));
        connect(add, &QToolButton::clicked, this, [this] { m_context.request(DesignNewAgent{}); });
        QToolButton* more = makeToolButton("more", tr("More for this agent"));
        more->setMenu(new QMenu(more));
        more->menu()->addActions(m_list->actions());
        QHBoxLayout* row = makeRow(nullptr, 0, 0);
        row->setContentsMargins(space::small, space::tiny, 0, space::tiny);
        addParts(row, {{makeLabel(tr("AGENTS"), "section"), 1}, add, more});
        return row;
    }

    QIcon markOf(const QString& path) const
    {
        const auto verdict = m_context.lastVerdict(path);
        if (path == m_context.runningAgent()) {
            return icon("play", Tone::Accent);
        }
        return verdict ? icon(statusLook(*verdict).iconName, statusLook(*verdict).tone) : icon("circle");
    }

    /// Items are reused, so that one that is being renamed or double-clicked stays.
    void refill()
    {
        const QSignalBlocker quiet(m_list);
        const QDir workspace(m_context.workspace());
        QHash<QString, int> namesakes;
        for (const QString& path : m_context.agents()) {
            ++namesakes[WorkbenchContext::agentTitle(path)];
        }
        int row = 0;
        int current = -1;
        for (const QString& path : m_context.agents()) {
            const QString relative = workspace.relativeFilePath(path);
            const QString title = WorkbenchContext::agentTitle(path);
            const QString place = relative.chopped(QFileInfo(path).fileName().size()) + title;
            if (!place.contains(m_search->text().trimmed(), Qt::CaseInsensitive)) {
                continue;
            }
            current = path == m_context.currentAgent() ? row : current;
            QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
            item->setText(namesakes[title] > 1 ? place : title);
            item->setIcon(markOf(path));
            item->setToolTip(plainTip(relative));
            item->setData(pathRole, path);
            item->setData(unsavedRole, m_documents.isModified(path));
            item->setData(Qt::AccessibleDescriptionRole, m_documents.isModified(path) ? tr("Not saved") : QString());
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            ++row;
        }
        while (m_list->count() > row) {
            delete m_list->item(row);
        }
        m_list->setCurrentRow(current);
        m_advice->setText(m_context.agents().isEmpty() ? tr("None here yet. Add one with +.") : tr("None matches."));
        m_advice->setVisible(row == 0);
        for (QAction* action : m_list->actions()) {
            action->setEnabled(current >= 0);
        }
    }

    void adopt(const Result<QString>& path)
    {
        if (path) {
            m_context.setCurrentAgent(*path);
        } else {
            m_context.showProblem(path.error());
        }
        m_context.rescanAgents();
    }

    void rename(const QString& path, const QString& name)
    {
        if (name != WorkbenchContext::agentTitle(path)) {
            adopt(m_documents.rename(path, name));
        }
    }

    void remove()
    {
        const QString path = m_context.currentAgent();
        const Result<std::string> text = m_documents.remove(path);
        if (!text) {
            m_context.showProblem(text.error());
            return;
        }
        m_deletedPath = path;
        m_deletedText = *text;
        m_restore->setToolTip(plainTip(tr("Bring back %1").arg(WorkbenchContext::agentTitle(path))));
        m_restore->show();
        QStringList left = m_context.agents();
        const qsizetype index = left.indexOf(path);
        left.removeAll(path);
        adopt(left.value(std::min(index, left.size() - 1)));
    }

    WorkbenchContext& m_context;
    OpenDocuments& m_documents;
    QLineEdit* m_search = makeSearchField(tr("Search the agents"), tr("Search"));
    QLabel* m_advice = makeLabel({}, "caption");
    QListWidget* m_list = new QListWidget;
    QPushButton* m_restore = makeButton(tr("Undo delete"), "undo");
    QString m_deletedPath;
    std::string m_deletedText;
};

} // namespace

QWidget* makeAgentList(WorkbenchContext& context)
{
    return new AgentList(context);
}

} // namespace covey
