#include "widgets/shell/welcome_page.h"

#include "widgets/common/controls.h"
#include "widgets/common/words.h"
#include "widgets/shell/hero.h"

#include <QFileDialog>
#include <QPushButton>
#include <QScrollArea>

namespace covey {
namespace {

constexpr int cardsInRow = 4;

/// Its icon, and what kind of target it is.
std::pair<QString, QString> driverLook(const QString& driver)
{
    const QHash<QString, std::pair<QString, QString>> looks{
        {"native", {"box", WelcomePage::tr("C library")}}, {"python", {"code", WelcomePage::tr("Python")}},
        {"node", {"code", WelcomePage::tr("Node")}},       {"http", {"globe", WelcomePage::tr("HTTP service")}},
        {"shell", {"terminal", WelcomePage::tr("Shell")}}, {"process", {"terminal", WelcomePage::tr("Process")}},
        {"", {"graph", WelcomePage::tr("Model")}},
    };
    return looks.value(driver, {"box", driver});
}

QLayout* sectionHeading(const QString& title, const QString& caption)
{
    QHBoxLayout* row = makeRow(nullptr, 0, space::medium);
    row->setContentsMargins(2, space::small, 0, 0);
    addParts(row, {makeLabel(title, "heading"), {new ElidedLabel(caption, "muted"), 1}});
    return row;
}

} // namespace

WelcomePage::WelcomePage(WorkbenchContext& context)
    : Page(context)
{
    auto* cards = new QGridLayout;
    cards->setSpacing(space::medium);
    for (int index = 0; const Example& example : findExamples()) {
        cards->addWidget(makeCard(example), index / cardsInRow, index % cardsInRow);
        cards->setColumnStretch(index++ % cardsInRow, 1);
    }
    makeColumn(m_recent, 0, space::medium);
    auto* sheet = new QWidget;
    sheet->setMaximumWidth(1160);
    addParts(makeColumn(sheet, space::medium, space::medium),
             {makeHero(), m_recent,
              sectionHeading(tr("Examples"), tr("Each explores real code, and is yours to edit.")), cards,
              spareRoom(1)});
    QWidget* centred = makeRowWidget({spareRoom(), {sheet, 1000}, spareRoom()}, 0, 0);
    makeColumn(this)->addWidget(makeScrollArea(centred));
    connect(&context, &WorkbenchContext::workspaceChanged, this, &WelcomePage::showRecent);
    showRecent();
}

QWidget* WelcomePage::makeHero()
{
    QLayout* name = addParts(makeRow(nullptr, 0, space::medium),
                             {makeIconLabel("logo", Tone::Neutral, 30), {makeLabel(tr("Covey"), "title"), 1}});
    QLabel* pitch = makeLabel(tr("Say what your code should do. An agent explores it, aims at what is still uncovered, "
                                 "and hands you the shortest way to each failure."),
                              "muted");
    pitch->setWordWrap(true);
    pitch->setFixedWidth(500);
    QPushButton* make = makeButton(tr("New agent"), "add", "primary");
    connect(make, &QPushButton::clicked, this, [this] { context().request(DesignNewAgent{}); });
    QPushButton* open = makeButton(tr("Open a folder"), "folder");
    connect(open, &QPushButton::clicked, this,
            [this] { openFolder(QFileDialog::getExistingDirectory(this, tr("Open Folder"))); });

    auto* hero = new Hero;
    hero->setFixedHeight(256);
    QVBoxLayout* column = makeColumn(hero, space::huge, space::small);
    column->addLayout(name);
    column->addSpacing(space::tiny);
    addParts(column, {makeLabel(tr("Tests that choose their next step"), "display"), pitch});
    column->addSpacing(space::small);
    column->addLayout(addParts(makeRow(), {make, open, spareRoom()}));
    return hero;
}

QWidget* WelcomePage::makeCard(const Example& example)
{
    const auto [iconName, kind] = driverLook(example.driver);
    QLayout* heading = addParts(makeRow(),
                                {makeIconLabel(iconName, Tone::Accent, 20),
                                 {new ElidedLabel(example.name, "heading"), 1},
                                 makeLabel(kind, "badge")});
    QLabel* summary = makeLabel(example.summary, "caption");
    summary->setWordWrap(true);
    summary->setAlignment(Qt::AlignTop);

    QPushButton* run = makeButton(tr("Run"), "play", example.name == "stack" ? "primary" : "");
    run->setAccessibleName(tr("Run %1").arg(example.name));
    connect(run, &QPushButton::clicked, this, [this, example] {
        if (const auto path = openExample(example)) {
            context().request(ExploreAgent{.path = *path, .easeIn = true});
        }
    });
    QPushButton* read = makeButton(tr("Open"), {}, "quiet");
    read->setAccessibleName(tr("Open %1").arg(example.name));
    connect(read, &QPushButton::clicked, this, [this, example] {
        if (const auto path = openExample(example)) {
            context().request(DesignAgent{*path});
        }
    });
    QLayout* footer
        = addParts(makeRow(nullptr, 0, space::tiny),
                   {run, read, spareRoom(), makeLabel(tr("%Ln command(s)", nullptr, example.commands), "caption")});

    QFrame* card = makeFrame("card");
    QBoxLayout* column = addParts(makeColumn(card, space::large, space::small), {heading, {summary, 1}});
    column->addSpacing(space::tiny);
    column->addLayout(footer);
    return card;
}

void WelcomePage::showRecent()
{
    QStringList folders = WorkbenchContext::recentWorkspaces();
    folders.removeAll(examplesWorkspace());
    auto* column = static_cast<QVBoxLayout*>(m_recent->layout());
    clearLayout(column);
    m_recent->setHidden(folders.isEmpty());
    QHBoxLayout* row = makeRow();
    for (const QString& folder : folders.mid(0, 6)) {
        QPushButton* button = makeButton(
            plainCaption(fontMetrics().elidedText(QDir(folder).dirName(), Qt::ElideMiddle, 130)), "folder");
        button->setToolTip(plainTip(folder));
        connect(button, &QPushButton::clicked, this, [this, folder] { openFolder(folder); });
        row->addWidget(button);
    }
    row->addStretch();
    column->addLayout(sectionHeading(tr("Recent workspaces"), {}));
    column->addLayout(row);
}

void WelcomePage::openFolder(const QString& folder)
{
    if (!folder.isEmpty()) {
        context().openPath(folder);
        context().showPage("explore");
    }
}

std::optional<QString> WelcomePage::openExample(const Example& example)
{
    if (const Result<> copied = copyExamples(example.file); !copied) {
        context().showProblem(copied.error());
        return std::nullopt;
    }
    context().setWorkspace(examplesWorkspace());
    context().rescanAgents();
    return examplesWorkspace() + '/' + example.file;
}

} // namespace covey
