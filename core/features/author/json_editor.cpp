#include "core/features/author/json_editor.h"

#include "core/model/value/value_text.h"

#include "core/model/value/json_values.h"
#include <algorithm>
#include <numeric>

namespace covey {
namespace {

/// With its key, if it has one.
Span childSpan(const Json& container, std::size_t position)
{
    const Json& child = container.children[position];
    const std::size_t start = container.isObject() ? child.keySpan.offset : child.span.offset;
    return {start, child.span.end() - start};
}

std::vector<std::size_t> positionsIn(const Json& container)
{
    std::vector<std::size_t> positions(container.children.size());
    std::iota(positions.begin(), positions.end(), 0);
    return positions;
}

bool canTake(const Json* container, const JsonPath& path)
{
    return container != nullptr && (path.endsInIndex() ? container->isArray() : container->isObject());
}

} // namespace

JsonEditor::JsonEditor(std::string text, std::shared_ptr<const Json> root)
    : m_text(std::move(text))
    , m_root(std::move(root))
    , m_style(TextStyle::of(m_text, this->root()))
{
}

const Json& JsonEditor::root() const
{
    if (!m_root) {
        m_root = std::make_shared<const Json>(parseJson(m_text).value());
    }
    return *m_root;
}

void JsonEditor::apply(std::vector<TextEdit> edits)
{
    std::ranges::stable_sort(edits, {}, &TextEdit::offset);
    std::string edited;
    std::size_t copied = 0;
    for (const TextEdit& edit : edits) {
        edited.append(m_text, copied, edit.offset - copied).append(edit.replacement);
        copied = edit.offset + edit.length;
    }
    m_text = std::move(edited.append(m_text, copied));
    m_root.reset();
}

std::string JsonEditor::marginAt(std::size_t offset) const
{
    const std::size_t start = m_text.rfind('\n', offset) + 1;
    return m_text.substr(start, m_text.find_first_not_of(" \t", start) - start);
}

std::string JsonEditor::separatorIn(const Json& container) const
{
    const std::size_t count = container.children.size();
    const std::size_t start = count > 1 ? childSpan(container, count - 2).end() : container.span.offset + 1;
    std::string gap = m_text.substr(start, childSpan(container, count - 1).offset - start);
    if (count > 1) {
        return gap;
    }
    return gap.empty() ? ", " : "," + gap;
}

JsonEditor::Spelling JsonEditor::spell(const Value& value, const JsonPath& path) const
{
    return [=, this](const std::string& margin) { return layOut(value, path, m_style, margin); };
}

TextEdit JsonEditor::editToInsert(const Json& container, std::size_t position, const Spelling& spelling) const
{
    const bool appends = position >= container.children.size();
    const Span neighbour = childSpan(container, appends ? container.children.size() - 1 : position);
    const std::string text = spelling(marginAt(neighbour.offset));
    return appends ? TextEdit{neighbour.end(), 0, separatorIn(container) + text}
                   : TextEdit{neighbour.offset, 0, text + separatorIn(container)};
}

TextEdit JsonEditor::editToSet(const JsonPath& path, const Spelling& spelling) const
{
    if (const Json* old = find(path)) {
        return {old->span.offset, old->span.length, spelling(marginAt(old->span.offset))};
    }
    const JsonPath around = path.parent();
    const Json& container = *find(around);
    if (path.endsInIndex()) {
        return editToInsert(container, container.children.size(), spelling);
    }
    const std::size_t rank = fieldRank(around, path.lastKey());
    std::size_t position = container.children.size();
    while (position > 0 && fieldRank(around, container.children[position - 1].key) > rank) {
        --position;
    }
    return editToInsert(container, position,
                        [&](const std::string& margin) { return quoteJson(path.lastKey()) + ": " + spelling(margin); });
}

void JsonEditor::set(const JsonPath& path, const Value& value)
{
    if (find(path) == nullptr) {
        const Json* container = find(path.parent());
        if (!canTake(container, path) || container->children.empty()) {
            set(path.parent(), path.endsInIndex() ? Value::list({value}) : Value::record({{path.lastKey(), value}}));
            return;
        }
    } else if (toJson(fromJson(*find(path))) == toJson(value)) {
        return;
    }
    apply({editToSet(path, spell(value, path))});
}

void JsonEditor::setEach(std::span<const std::pair<JsonPath, Value>> values)
{
    std::vector<TextEdit> edits;
    for (const auto& [path, value] : values) {
        if (const Json* old = find(path);
            old != nullptr ? fromJson(*old) != value : !membersOf(find(path.parent())).empty()) {
            edits.push_back(editToSet(path, spell(value, path)));
        }
    }
    apply(std::move(edits));
}

void JsonEditor::insert(const JsonPath& array, std::size_t index, const Value& value)
{
    if (itemsOf(find(array)).empty()) {
        set(array, Value::list({value}));
    } else {
        apply({editToInsert(*find(array), index, spell(value, array / index))});
    }
}

void JsonEditor::append(const JsonPath& array, const Value& value)
{
    insert(array, itemsOf(find(array)).size(), value);
}

void JsonEditor::remove(const JsonPath& path)
{
    if (const Json* value = find(path)) {
        const Json& container = *find(path.parent());
        std::vector<std::size_t> order = positionsIn(container);
        order.erase(order.begin() + (value - container.children.data()));
        rearrange(path.parent(), order);
    }
}

void JsonEditor::prune(const JsonPath& path)
{
    if (find(path) == nullptr) {
        return;
    }
    JsonPath outermost = path;
    while (outermost.size() > 1 && !outermost.parent().endsInIndex() && outermost.parent() != "commands"
           && find(outermost.parent())->children.size() == 1) {
        outermost = outermost.parent();
    }
    remove(outermost);
}

void JsonEditor::rearrange(const JsonPath& path, std::span<const std::size_t> order)
{
    const Json* container = find(path);
    if (container == nullptr || container->children.empty()) {
        return;
    }
    if (order.empty()) {
        apply({{container->span.offset + 1, container->span.length - 2, ""}});
        return;
    }
    std::string inside;
    for (const std::size_t position : order) {
        const Span child = childSpan(*container, position);
        // A child keeps the gap in front of it, with any empty line that sets it apart.
        const std::size_t start
            = inside.empty() || position == 0 ? child.offset : childSpan(*container, position - 1).end();
        inside += !inside.empty() && position == 0 ? separatorIn(*container) : "";
        inside.append(m_text, start, child.end() - start);
    }
    const std::size_t start = childSpan(*container, 0).offset;
    apply({{start, container->children.back().span.end() - start, std::move(inside)}});
}

void JsonEditor::move(const JsonPath& container, std::size_t from, std::size_t to)
{
    std::vector<std::size_t> order = positionsIn(*find(container));
    order.erase(order.begin() + from);
    order.insert(order.begin() + std::min(to, order.size()), from);
    rearrange(container, order);
}

void JsonEditor::renameKey(const JsonPath& path, std::string_view key)
{
    if (const Json* member = find(path); member != nullptr && find(path.parent() / key) == nullptr) {
        apply({{member->keySpan.offset, member->keySpan.length, quoteJson(key)}});
    }
}

void JsonEditor::setLines(const JsonPath& path, const std::vector<std::string>& lines, bool alwaysList)
{
    std::vector<std::string> old = stringsOf(find(path));
    if (old == lines) {
        return;
    }
    if (lines.empty()) {
        prune(path);
        return;
    }
    if (old.empty() || old.size() != itemsOf(find(path)).size()) {
        set(path, lines.size() == 1 && !alwaysList ? Value::string(lines.front()) : jsonList(lines, jsonText));
        return;
    }
    const std::size_t head = std::ranges::mismatch(old, lines).in1 - old.begin();
    // First bring the list to its new length where it starts to differ, then respell what still differs.
    std::vector<std::size_t> order = positionsIn(*find(path));
    if (lines.size() > old.size()) {
        order.insert(order.begin() + head, lines.size() - old.size(), std::min(head, old.size() - 1));
    } else {
        order.erase(order.begin() + head, order.begin() + head + (old.size() - lines.size()));
    }
    if (order.size() != old.size()) {
        rearrange(path, order);
    }
    std::vector<TextEdit> edits;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (const Json& item = find(path)->children[line]; item.string != lines[line]) {
            edits.push_back({item.span.offset, item.span.length, quoteJson(lines[line])});
        }
    }
    apply(std::move(edits));
}

} // namespace covey
