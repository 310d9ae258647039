#include "widgets/common/list_table.h"

#include "widgets/common/theme.h"

#include "widgets/common/painting.h"
#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTableView>

namespace covey {
namespace {

/// Paints a row as one piece. The style would set the focused cell apart.
class ListDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& cell) const override
    {
        constexpr int iconSide = 16;
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, option.widget->hasFocus() ? colors().selection : colors().accentSoft);
        }
        QRect room = option.rect.adjusted(7, 0, -7, 0);
        if (const auto mark = cell.data(Qt::DecorationRole).value<QIcon>(); !mark.isNull()) {
            mark.paint(painter, QRect(room.left(), room.center().y() - iconSide / 2 + 1, iconSide, iconSide));
            room.setLeft(room.left() + iconSide + 6);
        }
        const auto write = [&](const QString& text, const QRect& within, const QFont& font, const QColor& color) {
            paintText(*painter, within, text, font, color, Qt::Alignment(cell.data(Qt::TextAlignmentRole).toInt()),
                      option.textElideMode);
        };
        const QString text = cell.data().toString();
        const QVariant color = cell.data(Qt::ForegroundRole);
        const QColor ink = color.isValid() ? color.value<QColor>() : colors().text;
        const QString code = cell.data(secondLineRole).toString();
        if (const QString second = code + cell.data(remarkRole).toString(); !second.isEmpty()) {
            const int half = room.height() / 2;
            write(text, room.adjusted(0, space::tiny, 0, -half), textFont(13, QFont::Medium), ink);
            write(second, room.adjusted(0, half, 0, -space::tiny), code.isEmpty() ? textFont(12) : codeFont(),
                  colors().muted);
            return;
        }
        const QVariant font = cell.data(Qt::FontRole);
        write(text, room, font.isValid() ? font.value<QFont>() : textFont(), ink);
    }
};

} // namespace

void dressTable(QTableView& table, int rowHeight, std::initializer_list<int> columnWidths)
{
    table.setItemDelegate(new ListDelegate(&table));
    table.setShowGrid(false);
    table.setTabKeyNavigation(false);
    table.setEditTriggers(QTableView::NoEditTriggers);
    table.setSelectionBehavior(QTableView::SelectRows);
    table.setHorizontalScrollMode(QTableView::ScrollPerPixel);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(rowHeight);
    QHeaderView& header = *table.horizontalHeader();
    header.setHighlightSections(false);
    header.setSectionsClickable(false);
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    for (int column = 0; const int width : columnWidths) {
        if (width == 0) {
            header.setSectionResizeMode(column, QHeaderView::Stretch);
        } else {
            table.setColumnWidth(column, std::max(width, header.sectionSizeHint(column)));
        }
        ++column;
    }
}

} // namespace covey
