#pragma once

#include "core/model/code/code_scope.h"
#include "core/model/code/measured_code.h"
#include "core/results/code_subject.h"
#include "widgets/common/workbench_context.h"
#include "widgets/source/source_file.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;
class QStackedLayout;
class QTreeWidgetItem;

namespace covey {

class ElidedLabel;
class EmptyState;
class Panel;
class ShareList;
class SourceText;

/// The covered source: of a run, or of any test, agent or report in the history.
class SourceView final : public QWidget {
    Q_OBJECT
public:
    /// What a run has measured so far. `runId` is absent until it can be replayed.
    struct Run {
        std::shared_ptr<const MeasuredCode> code;
        std::shared_ptr<const Agent> agent;
        std::optional<std::int64_t> runId;
        bool isFinished = true;
    };

    explicit SourceView(WorkbenchContext& context);

    /// With no code, what the history knows is shown.
    void setRun(Run run);
    /// Reads the history again.
    void refresh();
    void showSubject(CodeSubject::Kind kind, const QString& name);
    /// For a button of the owner's.
    EmptyState& emptyState() const { return *m_empty; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeFilesPanel();
    QWidget* makeSourcePanel();
    void listSubjects();
    void loadChosen();
    void showCode(std::shared_ptr<const MeasuredCode> code);
    void listFiles();
    void listFunctions(QTreeWidgetItem& item);
    void filterFiles();
    /// With a `line` of 0, where it was, or else at its first gap.
    void showFile(std::uint32_t line);
    void showSource(SourceFile source, std::uint32_t line);
    void showLine();
    void findCoverers(CodeScope scope);
    const FileCoverage* fileOf(const QTreeWidgetItem* item) const;
    bool showsRun() const;

    WorkbenchContext& m_context;
    QStackedLayout* m_stack;
    EmptyState* m_empty;
    EmptyState* m_noSource;
    QComboBox* m_subject;
    QLineEdit* m_filter;
    ShareList* m_files;
    ShareList* m_coverers;
    Panel* m_filesPanel = nullptr;
    Panel* m_coverersPanel = nullptr;
    Panel* m_sourcePanel = nullptr;
    SourceText* m_text;
    ElidedLabel* m_lineWords;
    QPushButton* m_replay = nullptr;
    QAction* m_nextGap = nullptr;
    QAction* m_previousGap = nullptr;

    Run m_run;
    std::vector<CodeSubject> m_subjects;
    /// Absent: the run, or with none, everything.
    std::optional<CodeSubject> m_chosen;
    bool m_wantsEverything = false;
    std::shared_ptr<const MeasuredCode> m_code;
    SourceFile m_open;
    /// A run closes gaps as it goes, and the cursor moves on with it until the user takes it elsewhere.
    std::uint32_t m_firstGap = 0;
    std::uint64_t m_evidenceStep = 0;
    LatestJob m_listing;
    LatestJob m_loading;
    LatestJob m_reading;
    LatestJob m_asking;
};

} // namespace covey
