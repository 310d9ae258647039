#include "widgets/data/data_page.h"

#include "core/base/install_folder.h"
#include "core/base/process.h"
#include "core/features/data/data_files.h"
#include "core/features/data/generate_data.h"
#include "widgets/code/highlighting.h"
#include "widgets/common/enlarge.h"
#include "widgets/common/examples.h"
#include "widgets/common/words.h"

#include <QAction>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>
#include <QSplitter>
#include <QToolButton>

namespace covey {
namespace {

constexpr qsizetype longestShownText = 200'000;

QPlainTextEdit* makeDataText(const QString& name)
{
    auto* edit = new QPlainTextEdit;
    edit->setAccessibleName(name);
    edit->setFont(codeFont());
    edit->setTabChangesFocus(true);
    setRole(edit, "plain");
    highlightLines(edit->document(), [](const QString& line) {
        return line.trimmed().startsWith('<') ? xmlFormats(line) : jsonFormats(line, {});
    });
    return edit;
}

QString shellWord(const QString& word)
{
    return toQt(shellQuoted(word.toStdString()));
}

} // namespace

DataPage::DataPage(WorkbenchContext& context)
    : Page(context)
    , m_text(makeDataText(tr("Text")))
    , m_editor(makeDataText(tr("Specifications")))
{
    setAcceptDrops(true);
    makeActions();
    m_list->setAccessibleName(tr("Instances"));
    m_list->setModel(m_instances);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({16, 16});
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QSplitter* left = makeSplitter("data/left", Qt::Vertical, {{m_coveragePanel, 52}, {m_search, 48}});
    addParts(makeColumn(this), {m_banner, {m_stack, 1}});
    m_stack->addWidget(makeWelcome());
    m_stack->addWidget(
        makeSplitter("data/columns", Qt::Horizontal, {{left, 29}, {makeViewPanel(), 56}, {m_listPanel, 15}}));

    m_sampler.setInterval(100);
    connect(&m_sampler, &QTimer::timeout, this, [this] { m_search->showProgress(m_watch->sample()); });
    connect(m_search, &DataSearchPanel::optionsChanged, this, &DataPage::generate);
    connect(m_editor->document(), &QTextDocument::contentsChange, this, [this](int, int removed, int added) {
        if (removed + added > 0) {
            m_pause.start();
        }
    });
    connect(m_editor, &QPlainTextEdit::modificationChanged, m_save, &QAction::setEnabled);
    connect(m_view, &Segments::currentChanged, this, [this](int view) { showView(static_cast<View>(view)); });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &DataPage::showInstance);
    const auto lookAtInstance
        = [this] { showView(static_cast<View>(m_view->current()) == View::Text ? View::Text : View::Graph); };
    connect(m_list, &QListView::clicked, this, lookAtInstance);
    connect(m_list, &QListView::activated, this, lookAtInstance);
    connect(m_coverage, &DataCoverageTree::instanceChosen, this, [this, lookAtInstance](std::size_t instance) {
        m_list->setCurrentIndex(m_instances->index(static_cast<int>(instance)));
        lookAtInstance();
    });
    connect(m_files, &QComboBox::activated, this, [this] { openFile(m_files->currentData().toString()); });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] {
        // An editor that saves by renaming leaves no file for a moment.
        QTimer::singleShot(100, this, [this] {
            readSpecification();
            generate();
        });
    });
    const auto scan = [this] {
        m_scanning.start([folder = this->context().workspace().toStdString()](
                             const Voided& voided) { return findMetamodels(folder, [&] { return bool(voided); }); },
                         [this](const std::vector<std::string>& found) {
                             m_found.clear();
                             std::ranges::transform(found, std::back_inserter(m_found), QString::fromStdString);
                             listMetamodels();
                         });
    };
    connect(&context, &WorkbenchContext::workspaceChanged, this, scan);
    connect(&context, &WorkbenchContext::stopWanted, m_stop, &QAction::trigger);
    scan();
    setBusy(false);
    showView(View::Metamodel);
    if (const QString last = QSettings().value("data/metamodel").toString(); QFileInfo::exists(last)) {
        openFile(last);
    }
}

void DataPage::makeActions()
{
    m_open = makeAction(this, tr("Open Metamodel…"), "folder", Qt::CTRL | Qt::SHIFT | Qt::Key_M,
                        [this] { askForMetamodel(); });
    m_save = makeAction(this, tr("Save"), "save", QKeySequence::Save, [this] { saveEdits(); });
    m_save->setEnabled(false);
    m_generate = makeAction(this, tr("Generate"), "dice", Qt::Key_F5, [this] {
        m_seed = QRandomGenerator::global()->bounded(100'000);
        generate();
    });
    m_stop = makeAction(this, tr("Stop"), "stop", Qt::SHIFT | Qt::Key_F5, [this] { m_watch->stops = true; });
    m_export = makeAction(this, tr("Export Instances…"), "export", Qt::CTRL | Qt::Key_E, [this] { exportInstances(); });
    m_copy = makeAction(this, tr("Copy the Instance"), "copy", {}, [this] {
        if (const DataSuite::Member* member = m_instances->memberAt(m_list->currentIndex().row())) {
            QGuiApplication::clipboard()->setText(toQt(member->text()));
            context().showStatus(tr("Copied."));
        }
    });
    m_copyCommand = makeAction(this, tr("Copy as Command"), "terminal", {}, [this] {
        const DataOptions options = m_search->options();
        QStringList words{"covey generate",        shellWord(m_path), "--out data --seed",
                          QString::number(m_seed), "--search",        toQt(searchMethodName(options.method))};
        if (saveEdits() && QFileInfo::exists(specificationPath())) {
            words << "--spec" << shellWord(specificationPath());
        }
        for (const auto& [option, amount] : {std::pair("--count", options.count), {"--objects", options.objects}}) {
            if (amount) {
                words << option << QString::number(*amount);
            }
        }
        if (options.nearMisses) {
            words << "--near-misses";
        }
        QGuiApplication::clipboard()->setText(words.join(' '));
        context().showStatus(tr("Copied."));
    });
    m_exportPicture = {makeExportAction(this, *m_diagram, tr("Export Diagram…"), "metamodel"),
                       makeExportAction(this, *m_graph, tr("Export Graph…"), "instance")};
}

QList<QAction*> DataPage::menuActions(Menu menu) const
{
    switch (menu) {
    case Menu::File:
        return {m_open, m_save, nullptr, m_export, m_exportPicture[0], m_exportPicture[1], m_search->exportAction()};
    case Menu::Edit: return {m_copy, m_copyCommand};
    case Menu::Run: return {m_generate, m_stop};
    default: return {};
    }
}

QWidget* DataPage::makeTools()
{
    m_files->setAccessibleName(tr("Metamodel"));
    m_files->setPlaceholderText(tr("Choose a metamodel"));
    m_files->setMinimumWidth(240);
    QPushButton* stop = makeButton(m_stop);
    QPushButton* generate = makeButton(m_generate, "primary");
    QWidget* tools = makeRowWidget({m_files, makeButton(m_open), spareRoom(1), makeToolButton(m_copyCommand),
                                    makeButton(m_export), stop, generate});
    stop->setMinimumWidth(generate->sizeHint().width());
    const auto swap = [=, this] {
        stop->setVisible(m_stop->isEnabled());
        generate->setVisible(!m_stop->isEnabled());
    };
    connect(m_stop, &QAction::enabledChanged, tools, swap);
    swap();
    return tools;
}

QWidget* DataPage::makeWelcome()
{
    auto* empty = new EmptyState("graph", tr("Give a metamodel; get data that covers it"),
                                 tr("Open or drop a JSON Schema or an Ecore file. No generator has to be written."));
    empty->addButton(tr("Open…"), "folder", [this] { askForMetamodel(); });
    empty->addButton(tr("Try an example"), "spark", [this] {
        const Result<QString> copy
            = editableTwin(toQt(installFolder()) + "/share/covey/examples/cleaning-robot/airport.ecore");
        copy ? openFile(*copy) : m_banner->say(Tone::Bad, translated(copy.error()));
    });
    return empty;
}

QWidget* DataPage::makeViewPanel()
{
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    QWidget* editing = makeColumnWidget({{m_editor, 1}, m_mistake}, space::small);
    auto* body = new QWidget;
    body->setLayout(m_views);
    for (QWidget* view : std::initializer_list<QWidget*>{m_diagram, m_graph, m_text, editing}) {
        m_views->addWidget(view);
    }
    m_viewPanel = new Panel({}, body);
    const auto zoomTool = [this](const char* iconName, const QString& name, double factor) {
        QToolButton* button = makeToolButton(iconName, name);
        connect(button, &QToolButton::clicked, this, [this, factor] {
            DiagramView* shown = m_graph->isVisible() ? m_graph : m_diagram;
            factor > 0 ? shown->zoomBy(factor) : shown->showAll();
        });
        return button;
    };
    m_viewTools = {{zoomTool("zoom-in", tr("Zoom in"), 1.4), 0b0011},
                   {zoomTool("fit", tr("Show all"), 0), 0b0011},
                   {makeToolButton(m_exportPicture[0]), 0b0001},
                   {makeToolButton(m_exportPicture[1]), 0b0010},
                   {makeToolButton(m_copy), 0b0100},
                   {makeToolButton(m_save), 0b1000},
                   {m_view, 0b1111}};
    std::ranges::for_each(m_viewTools, [this](const auto& tool) { m_viewPanel->addTool(tool.first); });
    addEnlargeButton(*m_viewPanel, *this);
    return m_viewPanel;
}

void DataPage::showView(View view)
{
    const auto index = static_cast<int>(view);
    m_view->setCurrent(index);
    m_views->setCurrentIndex(index);
    // A diagram is laid out only once it is looked at.
    m_exportPicture[0]->setEnabled(view == View::Metamodel && !m_path.isEmpty());
    m_exportPicture[1]->setEnabled(view == View::Graph);
    std::ranges::for_each(m_viewTools,
                          [&](const auto& tool) { tool.first->setVisible((tool.second >> index & 1) != 0); });
    showViewTitle(view);
}

void DataPage::showViewTitle(View view)
{
    const bool showsInstance = view == View::Graph || view == View::Text;
    const int row = m_list->currentIndex().row();
    if (const DataSuite::Member* member = m_instances->memberAt(row);
        showsInstance && member != nullptr && !member->brokenRule.empty()) {
        m_viewPanel->setTitle(tr("Near miss"));
        m_viewPanel->setCaption(tr("Breaks %1").arg(toQt(member->brokenRule)), Tone::Bad);
        return;
    }
    QString caption;
    const std::size_t leftOut = (view == View::Graph ? m_graph : m_diagram)->diagram().leftOut;
    if (view == View::Specifications) {
        caption = QFileInfo(specificationPath()).fileName();
    } else if (view != View::Text && leftOut > 0) {
        caption = tr("%1 not shown").arg(groupedNumber(leftOut));
    }
    m_viewPanel->setTitle(showsInstance ? tr("Instance %1").arg(std::max(row, 0) + 1) : tr("Metamodel"));
    m_viewPanel->setCaption(caption, Tone::Neutral);
}

void DataPage::setBusy(bool isBusy)
{
    isBusy ? m_sampler.start() : m_sampler.stop();
    m_stop->setEnabled(isBusy);
    m_generate->setEnabled(!m_path.isEmpty());
    for (QAction* action : {m_export, m_copy, m_copyCommand}) {
        action->setEnabled(!isBusy && m_suite && !m_suite->instances.empty());
    }
}

void DataPage::generate()
{
    m_pause.stop();
    if (m_path.isEmpty()) {
        return;
    }
    DataRequest request{m_path.toStdString(), specificationPath().toStdString(), m_editor->toPlainText().toStdString(),
                        m_search->options()};
    request.options.seed = m_seed;
    m_watch = std::make_shared<DataWatch>();
    setBusy(true);
    m_generating.start(
        [request, watch = m_watch](const Voided& voided) -> Product {
            DataRequest watched = request;
            watched.options.cancelled = [&] { return voided || watch->stops; };
            watched.options.onProgress = [&](const DataProgress& progress) { watch->note(progress); };
            Result<DataSuite> suite = generateData(watched);
            if (!suite) {
                // A mistake in the specifications is easier to mend beside the diagram.
                return {drawMetamodel(request.metamodel), fail(suite.error())};
            }
            return {suite->metamodelDiagram(), std::make_shared<const DataSuite>(std::move(*suite))};
        },
        [this](Product product) { takeProduct(std::move(product)); });
}

void DataPage::takeProduct(Product product)
{
    const bool isInSpecification = !product.suite && toQt(product.suite.error().file) == specificationPath();
    m_mistake->showProblems({}, nullptr,
                            tr("Some instance meets each specification, and every instance meets the rules. Both are "
                               "CEL, and the instance is “self”."));
    m_editor->setExtraSelections({});
    m_banner->hide();
    m_suite = product.suite.value_or(nullptr);
    if (isInSpecification) {
        const Problem& problem = product.suite.error();
        const QByteArray text = m_editor->toPlainText().toUtf8();
        const auto positionOf = [&](std::size_t offset) {
            return static_cast<int>(QString::fromUtf8(text.left(static_cast<qsizetype>(offset))).size());
        };
        const std::size_t end = problem.span.offset + std::max<std::size_t>(problem.span.length, 1);
        const QTextCursor cursor = selectionIn(m_editor->document(), positionOf(problem.span.offset), positionOf(end));
        m_editor->setExtraSelections({{cursor, problemFormat(true)}});
        m_mistake->showProblems({&problem, 1});
        showView(View::Specifications);
    } else if (!product.suite) {
        m_banner->say(Tone::Bad, translated(product.suite.error()));
    } else if (m_suite && (m_suite->wasCancelled || !m_suite->warnings.empty())) {
        m_banner->say(Tone::Warning,
                      m_suite->wasCancelled ? tr("Stopped early; this is what was ready.")
                                            : sentenceOf(m_suite->warnings.front()));
    }
    m_diagram->setDiagram(std::move(product.diagram));
    m_coverage->showSuite(m_suite);
    m_search->showSuite(m_suite.get(), m_seed);
    m_instances->setSuite(m_suite);
    m_listPanel->setCaption(m_suite ? groupedNumber(m_suite->instances.size()) : QString());
    markCoverage();
    m_list->setCurrentIndex(m_instances->index(0));
    showInstance();
    setBusy(false);
}

void DataPage::markCoverage()
{
    const auto [covered, total] = m_suite ? m_suite->tally() : DataSuite::Tally();
    m_coveragePanel->setCaption(m_suite ? tr("%1 of %2").arg(groupedNumber(covered), groupedNumber(total)) : QString(),
                                covered == total ? Tone::Good : Tone::Warning);
    const std::vector<DataDiagram::Box>& boxes = m_diagram->diagram().boxes;
    std::vector<Tone> tones;
    std::ranges::transform(boxes, std::back_inserter(tones),
                           [](const DataDiagram::Box& box) { return box.isAbstract ? Tone::Neutral : Tone::Accent; });
    for (const DataSuite::Item& item : m_suite ? std::span(m_suite->coverage) : std::span<const DataSuite::Item>()) {
        const std::string_view name
            = std::string_view(item.aspect.name).substr(item.aspect.name.starts_with('!') ? 1 : 0);
        const auto claim = [&](const DataDiagram::Box& box) {
            const std::size_t length = box.subject.size();
            return name.starts_with(box.subject)
                    && (name.size() == length || std::string_view("./ :").find(name[length]) != std::string::npos)
                ? length
                : 0;
        };
        if (!item.instance && item.aspect.type != Aspect::Type::Specification) {
            if (const auto owner = std::ranges::max_element(boxes, {}, claim);
                owner != boxes.end() && claim(*owner) > 0) {
                tones[owner - boxes.begin()] = Tone::Warning;
            }
        }
    }
    m_diagram->setTones(std::move(tones));
}

void DataPage::showInstance()
{
    const DataSuite::Member* member = m_instances->memberAt(m_list->currentIndex().row());
    using Shown = std::pair<DataDiagram, QString>;
    m_showing.start(
        [shown = member != nullptr ? std::optional(*member) : std::nullopt] {
            return shown ? Shown(shown->diagram(), toQt(shown->text())) : Shown();
        },
        [this](Shown shown) {
            QString& text = shown.second;
            if (text.size() > longestShownText) {
                text
                    = text.left(text.lastIndexOf('\n', longestShownText) + 1) + tr("// The rest is in the saved file.");
            }
            m_graph->setDiagram(std::move(shown.first));
            m_text->setPlainText(text);
            showView(static_cast<View>(m_view->current()));
        });
}

} // namespace covey
