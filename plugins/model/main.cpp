// The worker for an agent that has no target.
#include "core/engine/worker/worker.h"

int main()
{
    return covey::serveWorker([](const covey::Agent&) { return std::unique_ptr<covey::Driver>(); });
}
