#pragma once

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace covey {

class Banner;

/// Asks where a workspace's tests are, and makes the suite agent that runs them.
class RunnerDialog final : public QDialog {
    Q_OBJECT
public:
    RunnerDialog(QString workspace, QWidget* parent);

Q_SIGNALS:
    void created(const QString& agentPath);

private:
    void browse();
    void createAgent();

    QString m_workspace;
    QComboBox* m_framework;
    QLineEdit* m_path;
    Banner* m_banner;
};

} // namespace covey
