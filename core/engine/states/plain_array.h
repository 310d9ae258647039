#pragma once

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <memory>

namespace covey {

/// Both throw std::bad_alloc. Zeroed memory is asked to come in huge pages, since it is read at random.
void* reallocateOrThrow(void* memory, std::size_t bytes);
void* allocateZeroed(std::size_t bytes);

/// An array of plain numbers that never holds two copies of itself, as a vector does while it grows.
template <typename T> class PlainArray {
public:
    std::size_t size() const { return m_size; }
    T& operator[](std::size_t index) { return m_items.get()[index]; }
    const T& operator[](std::size_t index) const { return m_items.get()[index]; }
    const T* data() const { return m_items.get(); }

    /// Gives the first of the new items, which have no value yet.
    T* extend(std::size_t more)
    {
        if (m_size + more > m_capacity) [[unlikely]] {
            const std::size_t capacity = (m_size + more) * 5 / 4 + 8;
            T* moved = static_cast<T*>(reallocateOrThrow(m_items.get(), capacity * sizeof(T)));
            static_cast<void>(m_items.release());
            m_items.reset(moved);
            m_capacity = capacity;
        }
        m_size += more;
        return m_items.get() + m_size - more;
    }
    /// Replaces the contents with so many zeros.
    void renew(std::size_t size)
    {
        m_items.reset();
        m_items.reset(static_cast<T*>(allocateZeroed(size * sizeof(T))));
        m_size = m_capacity = size;
    }

private:
    struct Free {
        void operator()(T* items) const { std::free(items); }
    };

    std::unique_ptr<T, Free> m_items;
    std::size_t m_size = 0;
    std::size_t m_capacity = 0;
};

} // namespace covey
