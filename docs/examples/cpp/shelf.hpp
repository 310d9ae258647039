#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

/// Keeps a few titles, the most recently used one last.
class Shelf {
public:
    explicit Shelf(std::size_t capacity)
        : m_capacity(capacity)
    {
    }

    /// Gives the titles that had to go.
    std::vector<std::string> put(const std::string& title)
    {
        m_titles.erase(std::remove(m_titles.begin(), m_titles.end(), title), m_titles.end());
        m_titles.push_back(title);
        const auto kept = m_titles.end() - std::min(m_titles.size(), m_capacity);
        std::vector<std::string> dropped(m_titles.begin(), kept);
        m_titles.erase(m_titles.begin(), kept);
        return dropped;
    }

    const std::string& latest() const
    {
        if (m_titles.empty()) {
            throw std::out_of_range("the shelf is empty");
        }
        return m_titles.back();
    }

    std::size_t size() const { return m_titles.size(); }
    auto begin() const { return m_titles.begin(); }
    auto end() const { return m_titles.end(); }

private:
    std::size_t m_capacity;
    std::vector<std::string> m_titles;
};
