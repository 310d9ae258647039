#include "widgets/code/language_help.h"

#include "core/model/language/reference.h"
#include "widgets/common/controls.h"
#include "widgets/common/words.h"

#include <QDialog>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

static void loadManual()
{
    Q_INIT_RESOURCE(manual);
}

namespace covey {
namespace {

class LanguageHelp final : public QDialog {
public:
    explicit LanguageHelp(QWidget* window)
        : QDialog(window)
    {
        loadManual();
        setObjectName("languageHelp");
        setWindowTitle(tr("The Agent Language"));
        resize(900, 640);
        m_contents->setAccessibleName(tr("Contents"));
        m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_page->setAccessibleName(tr("Language reference"));
        m_page->setOpenLinks(false);
        m_page->document()->setDocumentMargin(space::large);
        QWidget* side = makeColumnWidget({m_search, m_contents});
        side->setFixedWidth(220);
        addParts(makeRow(this, space::medium, space::medium), {side, m_page});
        connect(m_search, &QLineEdit::textChanged, this, [this] { fill(); });
        connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            if (item != nullptr) {
                m_page->verticalScrollBar()->setValue(m_page->verticalScrollBar()->maximum());
                m_page->setTextCursor(QTextCursor(m_page->document()->findBlock(item->data(Qt::UserRole).toInt())));
            }
        });
        onAppearanceChanged(this, [this] { fill(); });
        fill();
    }

    void lookUp(const QString& word)
    {
        const QString method = word.mid(word.indexOf('.'));
        const auto named = [](const QString& name) {
            return std::ranges::count(builtinHelp(), name.toStdString(), &BuiltinHelp::name) > 0;
        };
        const QString name = named(word) ? word : method;
        m_search->setText(named(name) ? name : QString());
    }

private:
    QString builtins() const
    {
        QString markdown;
        std::string_view group;
        for (const BuiltinHelp& help : builtinHelp()) {
            if (!(toQt(help.name) + ' ' + translatedData(help.summary))
                     .contains(m_search->text(), Qt::CaseInsensitive)) {
                continue;
            }
            if (std::exchange(group, help.group) != help.group) {
                markdown += "\n## " + translatedData(group) + "\n\n| " + tr("Call") + " | " + tr("Gives")
                    + " |\n|---|---|\n";
            }
            markdown += "| `" + toQt(help.signature).replace('|', "\\|") + "` | "
                + translatedData(help.summary).replace('|', "\\|").replace('<', "\\<") + " |\n";
        }
        return "\n# " + (markdown.isEmpty() ? tr("No built-in matches") : tr("Built-ins")) + '\n' + markdown;
    }

    void fill()
    {
        QFile manual(":/docs/language.md");
        const bool isWhole = m_search->text().isEmpty() && manual.open(QIODevice::ReadOnly);
        m_page->setMarkdown((isWhole ? QString::fromUtf8(manual.readAll()) : QString()) + builtins());
        m_contents->clear();
        QTextCursor whole(m_page->document());
        whole.beginEditBlock();
        for (QTextBlock block = m_page->document()->begin(); block.isValid(); block = block.next()) {
            restyle(block);
            if (const int level = block.blockFormat().headingLevel(); level == 1 || level == 2) {
                auto* item = new QListWidgetItem(block.text(), m_contents);
                item->setData(Qt::UserRole, block.position());
                item->setFont(textFont(13, level == 1 ? QFont::DemiBold : QFont::Normal));
            }
        }
        for (QTextFrame* frame : m_page->document()->rootFrame()->childFrames()) {
            QTextTableFormat format = frame->frameFormat().toTableFormat();
            format.setBorderCollapse(true);
            format.setBorderBrush(colors().border);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setCellPadding(6);
            format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
            frame->setFrameFormat(format);
        }
        whole.endEditBlock();
    }

    static void restyle(const QTextBlock& block)
    {
        QTextCursor cursor(block);
        if (block.blockFormat().headingLevel() > 0) {
            QTextBlockFormat roomy;
            roomy.setTopMargin(space::large + space::tiny);
            roomy.setBottomMargin(space::small);
            cursor.mergeBlockFormat(roomy);
        }
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            QTextCharFormat format;
            if (range.format.fontFixedPitch() || block.blockFormat().hasProperty(QTextFormat::BlockCodeFence)) {
                format.setFont(codeFont());
                format.setForeground(colors().function);
            } else if (range.format.isAnchor()) {
                format.setForeground(colors().text);
                format.setFontUnderline(false);
            }
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(format);
        }
    }

    QLineEdit* m_search = makeSearchField(tr("Search the built-ins"), tr("Search the built-ins"));
    QListWidget* m_contents = new QListWidget;
    QTextBrowser* m_page = new QTextBrowser;
};

} // namespace

void showLanguageHelp(QWidget* owner, const QString& word)
{
    auto* help = static_cast<LanguageHelp*>(owner->window()->findChild<QDialog*>("languageHelp"));
    help = help != nullptr ? help : new LanguageHelp(owner->window());
    help->lookUp(word);
    help->show();
    help->raise();
    help->activateWindow();
}

} // namespace covey
