#include "core/results/run_control.h"

#include <sys/eventfd.h>
#include <unistd.h>

namespace covey {

RunControl::RunControl()
    : m_wakeUp(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK))
{
}

RunControl::~RunControl()
{
    close(m_wakeUp);
}

void RunControl::stop()
{
    m_stopped = true;
    eventfd_write(m_wakeUp, 1);
}

void RunControl::acknowledge() const
{
    eventfd_t ignored = 0;
    eventfd_read(m_wakeUp, &ignored);
}

std::vector<Order> RunControl::takeOrders()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_orders, {});
}

void RunControl::give(Order order)
{
    const std::scoped_lock lock(m_mutex);
    m_orders.push_back(std::move(order));
    eventfd_write(m_wakeUp, 1);
}

} // namespace covey
