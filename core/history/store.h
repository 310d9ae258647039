#pragma once

#include "core/base/problem.h"

#include <memory>

namespace covey {

class Database;

enum class HistoryAccess : std::uint8_t {
    Read, ///< Changes nothing. A history that does not exist reads as an empty one
    Write, ///< Makes the history if need be, and brings an older one up to date
};

/// For those who cannot include database.h, which needs SQLite.
Result<std::shared_ptr<Database>> openDatabase(const std::string& path, HistoryAccess access);

/// An open history. Any number may be open on a file, in any processes. History, Measurements and TestStore are views
/// of its runs, its times and its tests.
template <typename View> class HistoryStore {
public:
    static Result<View> open(const std::string& path, HistoryAccess access = HistoryAccess::Read)
    {
        return openDatabase(path, access).map([](std::shared_ptr<Database> database) {
            View view;
            view.m_database = std::move(database);
            return view;
        });
    }

private:
    friend View;
    HistoryStore() = default;

    std::shared_ptr<Database> m_database;
};

} // namespace covey
