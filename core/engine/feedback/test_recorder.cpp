#include "core/engine/feedback/test_recorder.h"

namespace covey {

void TestRecorder::start(std::size_t keptSteps)
{
    m_keptSteps = keptSteps;
    m_test.reset.clear();
    m_test.steps.clear();
}

Chooser& TestRecorder::recordReset(Chooser& source)
{
    m_source = &source;
    return isOn() ? *this : source;
}

Chooser& TestRecorder::recordStep(CommandId command, Chooser& source)
{
    std::vector<TestGenome::Step>& steps = m_test.steps;
    if (steps.size() / 2 >= m_keptSteps) {
        steps.erase(steps.begin(), steps.end() - static_cast<std::ptrdiff_t>(m_keptSteps));
    }
    steps.push_back({command});
    m_source = &source;
    return *this;
}

Value TestRecorder::choose(const Draw& draw)
{
    Value value = m_source->choose(draw);
    std::vector<Gene>& genes = m_test.steps.empty() ? m_test.reset : m_test.steps.back().genes;
    Gene& gene = genes.emplace_back(Gene{draw, Value(), value});
    if (draw.kind == DrawKind::String && draw.options != nullptr) {
        gene.alphabet = *draw.options;
    }
    gene.draw.options = nullptr;
    return value;
}

} // namespace covey
