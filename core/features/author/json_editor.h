#pragma once

#include "core/base/text_edit.h"
#include "core/features/author/agent_layout.h"

#include <functional>
#include <memory>

namespace covey {

/// Changes an agent's text value by value, and leaves every other byte as it was typed.
class JsonEditor {
public:
    /// `text` is a JSON object, and `root`, if given, is what it parses to.
    explicit JsonEditor(std::string text, std::shared_ptr<const Json> root = {});

    const std::string& text() const { return m_text; }
    /// What these two give is valid until the next change.
    const Json& root() const;
    const Json* find(const JsonPath& path) const { return path.in(root()); }

    /// Makes the objects on the way that are missing. An index past the end appends.
    void set(const JsonPath& path, const Value& value);
    /// Sets values in one pass. Their objects exist, and no two of them are in the same one.
    void setEach(std::span<const std::pair<JsonPath, Value>> values);
    void insert(const JsonPath& array, std::size_t index, const Value& value);
    void append(const JsonPath& array, const Value& value);
    void remove(const JsonPath& path);
    /// Also removes the containers around it that are left empty.
    void prune(const JsonPath& path);
    /// The container's children become those at the given positions: this removes, moves and repeats them.
    void rearrange(const JsonPath& container, std::span<const std::size_t> order);
    void move(const JsonPath& container, std::size_t from, std::size_t to);
    void renameKey(const JsonPath& path, std::string_view key);
    /// For a field that holds a string or a list of them. Lines that stay the same are not rewritten.
    void setLines(const JsonPath& path, const std::vector<std::string>& lines, bool alwaysList = false);
    /// The edits do not overlap, and leave valid JSON.
    void apply(std::vector<TextEdit> edits);

private:
    /// Gives a value's JSON for a line with that margin.
    using Spelling = std::function<std::string(const std::string& margin)>;

    Spelling spell(const Value& value, const JsonPath& path) const;
    TextEdit editToSet(const JsonPath& path, const Spelling& spelling) const;
    TextEdit editToInsert(const Json& container, std::size_t position, const Spelling& spelling) const;
    std::string separatorIn(const Json& container) const;
    std::string marginAt(std::size_t offset) const;

    std::string m_text;
    mutable std::shared_ptr<const Json> m_root;
    TextStyle m_style;
};

} // namespace covey
