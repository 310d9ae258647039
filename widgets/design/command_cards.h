#pragma once

#include "widgets/design/command_editor.h"

#include <optional>
#include <set>

class QScrollArea;

namespace covey {

/// The agent's commands as a column of cards, of which one is open. A card is dragged to its new place.
class CommandCards final : public QWidget {
    Q_OBJECT
public:
    CommandCards(AgentDocument& document, const CommandActions& actions);

    /// The scrolling area that holds it, to be put in a layout.
    QScrollArea* area() const { return m_area; }
    /// Null if none is open.
    CommandEditor* editor() const { return m_editor; }
    void open(std::optional<std::size_t> index);
    /// Shows only the commands that hold these words.
    void setFilter(const QString& words);
    void setNeverRun(std::set<std::string> names);
    /// Empty if it is filtered out.
    QRect cardRect(std::size_t index) const { return m_rects.at(index); }

Q_SIGNALS:
    void openChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void layOutCards();
    std::optional<std::size_t> cardAt(QPoint point) const;

    AgentDocument& m_document;
    CommandActions m_actions;
    QScrollArea* m_area;
    CommandEditor* m_editor = nullptr;
    std::vector<std::string> m_names;
    std::vector<QRect> m_rects;
    /// Of each card's text and problems, to repaint only what changed.
    std::vector<std::size_t> m_hashes;
    QString m_filter;
    std::set<std::string> m_neverRun;
    std::optional<std::size_t> m_hovered;
    std::optional<std::size_t> m_held;
    /// Where the held card would go, once it is dragged.
    std::optional<std::size_t> m_gap;
    QPoint m_pressed;
};

} // namespace covey
