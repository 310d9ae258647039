#include "core/engine/feedback/test_recorder.h"

namespace covey {

void TestRecorder::start(bool isOn)
{
    m_isOn = isOn;
    m_genes.clear();
    m_steps.clear();
}

void TestRecorder::dropSteps()
{
    m_genes.resize(m_steps.empty() ? m_genes.size() : m_steps[0].firstGene);
    m_steps.clear();
}

Chooser& TestRecorder::recordReset(Chooser& source)
{
    m_source = &source;
    m_hasNews = true;
    return isOn() ? *this : source;
}

Chooser& TestRecorder::recordStep(CommandId command, Chooser& source)
{
    m_steps.push_back({command, m_genes.size()});
    m_source = &source;
    m_hasNews = true;
    return *this;
}

TestGenome TestRecorder::test(std::size_t steps) const
{
    const auto startOf = [this](std::size_t step) {
        return m_genes.data() + (step < m_steps.size() ? m_steps[step].firstGene : m_genes.size());
    };
    TestGenome test{.reset = {m_genes.data(), startOf(0)}};
    test.steps.reserve(steps);
    for (std::size_t step = 0; step < steps; ++step) {
        test.steps.push_back({m_steps[step].command, {startOf(step), startOf(step + 1)}});
    }
    return test;
}

Value TestRecorder::choose(const Draw& draw)
{
    Value value = m_source->choose(draw);
    Gene& gene = m_genes.emplace_back(Gene{draw, Value(), value});
    if (draw.kind == DrawKind::String && draw.options != nullptr) {
        gene.alphabet = *draw.options;
    }
    gene.draw.options = nullptr;
    return value;
}

} // namespace covey
