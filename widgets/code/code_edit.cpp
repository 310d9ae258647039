#include "widgets/code/code_edit.h"

#include "core/features/author/rename.h"
#include "widgets/code/highlighting.h"
#include "widgets/common/controls.h"
#include "widgets/common/words.h"
#include "widgets/document/agent_document.h"

#include "widgets/common/painting.h"
#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QStyledItemDelegate>
#include <QTextBlock>

namespace covey {
namespace {

constexpr int choiceHeight = 24;
constexpr int mostVisibleChoices = 8;

/// A name in the colour of its kind, and then what it is.
class ChoiceDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {0, choiceHeight};
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintBox(*painter, option.rect, 5,
                 option.state.testFlag(QStyle::State_Selected) ? colors().selection : Qt::transparent);
        const std::array inks{colors().text,     colors().variable, colors().number,
                              colors().variable, colors().keyword,  colors().function};
        QRect room = option.rect.adjusted(space::small, 0, -space::small, 0);
        paintText(*painter, room, index.data().toString(), codeFont(), inks.at(index.data(Qt::UserRole).toUInt()));
        room.setLeft(
            room.left()
            + std::max(110, painter->fontMetrics().horizontalAdvance(index.data().toString()) + space::medium));
        paintText(*painter, room, index.data(Qt::AccessibleDescriptionRole).toString(), textFont(12), colors().muted);
        painter->restore();
    }
};

/// An overlay is made only when it is first needed.
void hideOverlay(QWidget* overlay)
{
    if (overlay != nullptr) {
        overlay->hide();
    }
}

} // namespace

CodeEdit::CodeEdit(const QString& name, AgentDocument& document)
    : LinesEdit(name)
    , m_document(document)
{
    highlightLines(this->document(), [this](const QString& line) { return codeFormats(line, m_document.root()); });
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEdit::hintSignature, Qt::QueuedConnection);
}

CodeContext CodeEdit::contextAtCursor() const
{
    const QTextCursor cursor = textCursor();
    CodeContext context{m_document.root(), m_field, m_document.targetFunctions};
    for (QTextBlock block = document()->begin(); block != cursor.block(); block = block.next()) {
        context.linesAbove.push_back(sourceOf(block.text()));
    }
    context.before = sourceOf(cursor.block().text().left(cursor.positionInBlock()));
    return context;
}

QString CodeEdit::wordAtCursor() const
{
    static const QRegularExpression word(R"((\w*\.)?\w+)");
    const int at = textCursor().positionInBlock();
    for (const QRegularExpressionMatch& match : word.globalMatch(textCursor().block().text())) {
        if (match.capturedStart() <= at && at <= match.capturedEnd()) {
            return match.captured();
        }
    }
    return {};
}

void CodeEdit::placeAtCursor(QWidget* overlay, bool below, int charactersBack)
{
    const QRect cursor(viewport()->mapTo(window(), cursorRect().topLeft()), cursorRect().size());
    const int left = cursor.left() - charactersBack * fontMetrics().horizontalAdvance('0') - space::medium;
    const bool fitsBelow = cursor.bottom() + space::small + overlay->height() < window()->height();
    overlay->move(std::max(0, std::min(left, window()->width() - overlay->width() - space::small)),
                  below && fitsBelow ? cursor.bottom() + space::small
                                     : cursor.top() - space::small - overlay->height());
    overlay->show();
    overlay->raise();
}

void CodeEdit::offerChoices(bool asked)
{
    const CodeContext context = contextAtCursor();
    m_completions = completionsAt(context);
    const std::vector<Completion>& choices = m_completions.choices;
    const bool isWanted = asked || !m_completions.typed.empty() || context.before.ends_with('.');
    if (choices.empty() || !isWanted || (!asked && choices.size() == 1 && choices[0].name == m_completions.typed)) {
        return hideOverlay(m_choices);
    }
    if (!m_choices) {
        m_choices = new QListWidget(window());
        setRole(m_choices, "overlay");
        m_choices->setAccessibleName(tr("Completions"));
        m_choices->setFocusPolicy(Qt::NoFocus);
        m_choices->setFocusProxy(this);
        m_choices->setUniformItemSizes(true);
        m_choices->setItemDelegate(new ChoiceDelegate(m_choices));
        m_choices->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(m_choices, &QListWidget::itemClicked, this, &CodeEdit::acceptChoice);
        connect(this, &QObject::destroyed, m_choices, &QObject::deleteLater);
    }
    m_choices->clear();
    for (const Completion& choice : choices) {
        auto* item = new QListWidgetItem(toQt(choice.name), m_choices);
        item->setData(Qt::UserRole, static_cast<uint>(choice.type));
        item->setData(Qt::AccessibleDescriptionRole,
                      choice.summary.empty() ? toQt(choice.signature) : translatedData(choice.summary));
    }
    m_choices->setCurrentRow(0);
    m_choiceWasPicked = asked;
    m_choices->resize(440, std::min(m_choices->count(), mostVisibleChoices) * choiceHeight + 10);
    placeAtCursor(m_choices, true, static_cast<int>(m_completions.typed.size()));
}

void CodeEdit::acceptChoice()
{
    const Completion choice = m_completions.choices.at(m_choices->currentRow());
    m_choices->hide();
    QTextCursor cursor = textCursor();
    cursor.setPosition(cursor.position() - static_cast<int>(m_completions.typed.size()), QTextCursor::KeepAnchor);
    const bool opens = choice.isCalled && document()->characterAt(textCursor().position()) != '(';
    const char* brackets = choice.signature.ends_with("()") ? "()" : "(";
    cursor.insertText(toQt(choice.name) + (opens ? brackets : ""));
    setTextCursor(cursor);
}

bool CodeEdit::handleChoiceKey(const QKeyEvent& key)
{
    if (!m_choices || m_choices->isHidden()) {
        return false;
    }
    const int rows = m_choices->count();
    const bool isTyped = m_completions.choices.at(m_choices->currentRow()).name == m_completions.typed;
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (key.key() == Qt::Key_Down || key.key() == Qt::Key_Up) {
        m_choices->setCurrentRow((m_choices->currentRow() + (key.key() == Qt::Key_Down ? 1 : rows - 1)) % rows);
        m_choiceWasPicked = true;
    } else if (key.key() == Qt::Key_Escape) {
        m_choices->hide();
    } else if ((key.key() == Qt::Key_Tab || isEnter) && (m_choiceWasPicked || !isTyped)) {
        acceptChoice();
    } else {
        return false;
    }
    return true;
}

void CodeEdit::hintSignature()
{
    const std::optional<SignatureHint> hint = hasFocus() ? signatureAt(contextAtCursor()) : std::nullopt;
    if (!hint) {
        return hideOverlay(m_hint);
    }
    if (!m_hint) {
        m_hint = new QLabel(window());
        setRole(m_hint, "overlay");
        m_hint->setAccessibleName(tr("Signature"));
        m_hint->setTextFormat(Qt::RichText);
        m_hint->setAttribute(Qt::WA_TransparentForMouseEvents);
        connect(this, &QObject::destroyed, m_hint, &QObject::deleteLater);
    }
    const std::string_view signature = hint->function.signature;
    const auto part
        = [&](std::size_t from, std::size_t length) { return toQt(signature.substr(from, length)).toHtmlEscaped(); };
    const QString summary
        = QFontMetrics(textFont(12)).elidedText(translatedData(hint->function.summary), Qt::ElideRight, 480);
    m_hint->setText(QString("<span style=\"font-family: '%1'\">%2<b style='color: %3'>%4</b>%5</span>%6")
                        .arg(codeFont().family(), part(0, hint->parameter.offset), colors().accentText.name(),
                             part(hint->parameter.offset, hint->parameter.length),
                             part(hint->parameter.end(), std::string::npos),
                             summary.isEmpty() ? ""
                                               : "<br><span style='color: " + colors().muted.name() + "'>"
                                     + summary.toHtmlEscaped() + "</span>"));
    m_hint->adjustSize();
    placeAtCursor(m_hint, false, static_cast<int>(hint->parameter.offset));
}

void CodeEdit::startRenaming()
{
    QTextCursor word = textCursor();
    word.select(QTextCursor::WordUnderCursor);
    const QString name
        = word.hasSelection() && wordAtCursor().contains(word.selectedText()) ? word.selectedText() : wordAtCursor();
    hideOverlay(m_choices);
    hideOverlay(m_hint);
    auto* box = new QLineEdit(name, window());
    box->setAccessibleName(tr("New name"));
    box->setFont(codeFont());
    box->resize(200, box->sizeHint().height());
    box->selectAll();
    placeAtCursor(box, true);
    box->setFocus();
    QAction* cancel = makeAction(box, {}, {}, Qt::Key_Escape, [this] { setFocus(); });
    cancel->setShortcutContext(Qt::WidgetShortcut);
    box->addAction(cancel);
    connect(qApp, &QApplication::focusChanged, box, &QObject::deleteLater);
    connect(box, &QLineEdit::returnPressed, this, [this, box, name] {
        setFocus();
        const Result<> renamed = m_document.tryEdit(tr("Rename Variable"), [&](JsonEditor& editor) {
            return renameVariable(editor, name.toStdString(), box->text().trimmed().toStdString(), m_field);
        });
        if (!renamed) {
            Q_EMIT renameRefused(renamed.error());
        }
    });
}

bool CodeEdit::event(QEvent* event)
{
    // Tab would move the focus before keyPressEvent() saw it.
    if (event->type() == QEvent::KeyPress && handleChoiceKey(*static_cast<QKeyEvent*>(event))) {
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_F2) {
        event->accept();
    }
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide) {
        hideOverlay(m_choices);
        hideOverlay(m_hint);
    }
    return LinesEdit::event(event);
}

void CodeEdit::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_F2) {
        startRenaming();
    } else if (event->key() == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        offerChoices(true);
    } else {
        const QString before = toPlainText();
        LinesEdit::keyPressEvent(event);
        if (before != toPlainText() && hasFocus()) {
            offerChoices(false);
        } else if (m_choices && event->key() != Qt::Key_Shift) {
            m_choices->hide();
        }
    }
}

} // namespace covey
