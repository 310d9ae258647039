#pragma once

#include "widgets/code/problem_line.h"
#include "widgets/common/delay.h"
#include "widgets/common/page.h"
#include "widgets/data/coverage_tree.h"
#include "widgets/data/diagram_view.h"
#include "widgets/data/instance_list.h"
#include "widgets/data/search_panel.h"

#include <QComboBox>
#include <QFileSystemWatcher>
#include <QListView>
#include <QPlainTextEdit>
#include <QStackedLayout>

namespace covey {

/// Generates again whenever the metamodel, the specifications or the options change.
class DataPage final : public Page {
    Q_OBJECT
public:
    explicit DataPage(WorkbenchContext& context);

    /// Its specifications are in NAME.spec.json beside it.
    void openFile(const QString& path);

    QWidget* makeTools() override;
    QList<QAction*> menuActions(Menu menu) const override;
    bool saveEdits() override;
    bool mayClose() override { return saveEdits(); }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class View : std::uint8_t { Metamodel, Graph, Text, Specifications };
    struct Product {
        /// Empty if the metamodel cannot be read.
        DataDiagram diagram;
        Result<std::shared_ptr<const DataSuite>> suite;
    };

    // data_page.cpp
    void makeActions();
    QWidget* makeWelcome();
    QWidget* makeViewPanel();
    void generate();
    void takeProduct(Product product);
    void setBusy(bool isBusy);
    void showView(View view);
    void showInstance();
    void markCoverage();
    void showViewTitle(View view);

    // data_page_files.cpp
    QString specificationPath() const;
    void listMetamodels();
    void askForMetamodel();
    void readSpecification();
    void watchFiles();
    void exportInstances();

    Banner* m_banner = new Banner;
    QStackedLayout* m_stack = new QStackedLayout;
    QComboBox* m_files = new QComboBox(this);
    DataCoverageTree* m_coverage = new DataCoverageTree;
    Panel* m_coveragePanel = new Panel(tr("Coverage"), m_coverage);
    DataSearchPanel* m_search = new DataSearchPanel;
    Segments* m_view = new Segments(tr("View"), {tr("Metamodel"), tr("Graph"), tr("Text"), tr("Specifications")});
    QStackedLayout* m_views = new QStackedLayout;
    Panel* m_viewPanel = nullptr;
    DiagramView* m_diagram = new DiagramView(tr("Metamodel"), false);
    DiagramView* m_graph = new DiagramView(tr("Graph"), true);
    QPlainTextEdit* m_text;
    QPlainTextEdit* m_editor;
    ProblemLine* m_mistake = new ProblemLine;
    InstanceListModel* m_instances = new InstanceListModel(this);
    QListView* m_list = new QListView;
    Panel* m_listPanel = new Panel(tr("Instances"), m_list);
    QAction* m_open = nullptr;
    QAction* m_save = nullptr;
    QAction* m_generate = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_export = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_copyCommand = nullptr;
    /// For the metamodel and for the graph.
    std::array<QAction*, 2> m_exportPicture{};
    /// Each is shown with some of the views, which are a bit each.
    std::vector<std::pair<QWidget*, unsigned>> m_viewTools;

    QString m_path;
    QStringList m_found;
    std::uint64_t m_seed = 1;
    std::shared_ptr<const DataSuite> m_suite;
    std::shared_ptr<DataWatch> m_watch;
    QFileSystemWatcher m_watcher;
    Delay m_pause{400, [this] { generate(); }};
    QTimer m_sampler;
    LatestJob m_scanning;
    LatestJob m_generating;
    LatestJob m_showing;
    LatestJob m_exporting;
};

} // namespace covey
