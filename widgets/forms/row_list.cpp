#include "widgets/forms/row_list.h"

#include "widgets/common/controls.h"
#include "widgets/document/agent_document.h"
#include "widgets/document/follow_document.h"

#include <QPushButton>
#include <QToolButton>

namespace covey {
namespace {

/// Beyond this many, rows come a batch at a time.
constexpr std::size_t rowBatch = 100;

class RowList final : public QWidget {
public:
    RowList(AgentDocument& document, RowListSpec spec)
        : m_document(document)
        , m_spec(std::move(spec))
    {
        m_advice->setWordWrap(true);
        QHBoxLayout* headings = makeRow(m_headings);
        headings->setContentsMargins(2, 0, 32, 0);
        for (const auto& [heading, stretch] : m_spec.headings) {
            QLabel* label = makeLabel(heading, "section");
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            headings->addWidget(label, stretch);
        }
        addParts(makeColumn(this, 0, space::tiny),
                 {m_advice, m_headings, m_rowColumn, addParts(makeRow(), {m_add, m_more, spareRoom()})});
        connect(m_add, &QPushButton::clicked, this, [this] { add(); });
        connect(m_more, &QPushButton::clicked, this, [this] {
            m_limit += rowBatch;
            refresh();
        });
        followDocument(this, document, [this] { refresh(); });
    }

private:
    void add()
    {
        m_limit = SIZE_MAX - rowBatch;
        m_document.edit(m_spec.addText, m_spec.add);
        startTypingIn(m_rows.empty() ? this : m_rows.back().widget);
    }

    QWidget* makeWholeRow(std::size_t position)
    {
        QToolButton* remove = makeToolButton("close", m_spec.removeText);
        remove->setFixedHeight(30);
        connect(remove, &QToolButton::clicked, this, [this, position] {
            const JsonPath& container = m_spec.container;
            const JsonPath row = m_document.find(container)->isArray() ? container / position
                                                                       : FieldPath(m_document, container, position)();
            m_document.edit(m_spec.removeText, [&](JsonEditor& editor) { editor.prune(row); });
        });
        QWidget* content = m_spec.makeRow(position);
        QWidget* row = sideBySide({{content, 1}, {remove, 0}});
        if (!m_spec.ruled || position == 0) {
            return row;
        }
        QWidget* ruled = makeColumnWidget({makeRule(), row});
        ruled->setFocusProxy(row);
        return ruled;
    }

    void refresh()
    {
        const Json* container = m_document.find(m_spec.container);
        const std::size_t all = container != nullptr ? container->children.size() : 0;
        const auto shapeAt
            = [&](std::size_t position) { return m_spec.shapeOf ? m_spec.shapeOf(container->children[position]) : ""; };
        std::size_t kept = 0;
        while (kept < std::min(all, m_rows.size()) && m_rows[kept].shape == shapeAt(kept)) {
            ++kept;
        }
        const bool hadFocus = isAncestorOf(window()->focusWidget());
        for (; m_rows.size() > kept; m_rows.pop_back()) {
            m_rows.back().widget->hide();
            m_rows.back().widget->deleteLater();
        }
        for (std::size_t position = kept; position < std::min(all, m_limit); ++position) {
            m_rows.push_back({makeWholeRow(position), shapeAt(position)});
            m_rowColumn->addWidget(m_rows.back().widget);
            m_rows.back().widget->show();
            if (hadFocus && position == kept) {
                m_rows.back().widget->setFocus();
            }
        }
        m_advice->setVisible(all == 0 && !m_spec.advice.isEmpty());
        m_headings->setVisible(all > 0 && !m_spec.headings.empty());
        m_more->setVisible(all > m_limit);
    }

    struct Row {
        QWidget* widget;
        std::string shape;
    };

    AgentDocument& m_document;
    RowListSpec m_spec;
    QLabel* m_advice = makeLabel(m_spec.advice, "muted");
    QPushButton* m_add = makeButton(m_spec.addText, "add", "quiet");
    QPushButton* m_more = makeButton(Field::tr("Show more"), {}, "quiet");
    QWidget* m_headings = new QWidget;
    QVBoxLayout* m_rowColumn = makeColumn(nullptr, 0, space::small - 2);
    std::vector<Row> m_rows;
    std::size_t m_limit = rowBatch;
};

} // namespace

QWidget* makeRowList(AgentDocument& document, RowListSpec spec)
{
    return new RowList(document, std::move(spec));
}

} // namespace covey
