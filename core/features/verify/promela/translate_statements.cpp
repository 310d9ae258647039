#include "core/features/verify/promela/translator.h"

#include "core/engine/states/state_text.h"

#include <fmt/format.h>

namespace covey::promela {
namespace {

bool isPlain(const std::string& text)
{
    return numberIn(text) || text == "true" || text == "false" || text.starts_with("is_") || text.starts_with("held[");
}

const Expr& rootOf(const Expr& target)
{
    return target.type == Expr::Type::Name ? target : rootOf(target.operands[0]);
}

/// Of the maps that lie so many levels inside.
void gatherKeys(const Form& form, std::size_t levels, std::vector<Value>& keys)
{
    if (levels == 0) {
        keys.insert(keys.end(), form.keys.begin(), form.keys.end());
    } else {
        std::ranges::for_each(form.items, [&](const Form& item) { gatherKeys(item, levels - 1, keys); });
    }
}

} // namespace

Translator::Translator(const Agent& agent, const SampledForms& forms, Variables& variables)
    : m_agent(agent)
    , m_forms(forms)
    , m_variables(variables)
{
}

template <typename Work> auto Translator::inLine(const Line& line, const Work& work)
{
    try {
        return work(parseStatement(line.source).value());
    } catch (const Unwritable& unwritable) {
        throw m_agent.problemAt(line, {0, line.source.size()},
                                message("'%1' cannot be written in Promela: %2", line.source, unwritable.why));
    }
}

Term Translator::value(const Line& line)
{
    return inLine(line, [this](const Statement& statement) { return expression(statement.value, {}); });
}

std::string Translator::test(const Code& code)
{
    std::string all = "true";
    for (const Line& line : code) {
        all = inLine(line, [&](const Statement& statement) {
            return operation(all, "&&", expression(statement.value, {}).text);
        });
    }
    return all;
}

void Translator::run(const Line& line)
{
    inLine(line, [&](const Statement& statement) {
        std::string guard = "true";
        for (const Expr& each : statement.guards) {
            guard = operation(guard, "&&", expression(each, {}).text);
        }
        if (statement.target && guard != "false") {
            assignment(line, statement, guard);
        } else if (line.assigns > m_agent.modeSlot()) {
            m_locals.emplace(rootOf(*statement.target).name, m_variables.constant(Value()));
        } else if (!statement.target) {
            emit("assert(" + operation(negation(guard), "||", expression(statement.value, {}).text) + ")");
        }
    });
}

void Translator::assignment(const Line& line, const Statement& statement, const std::string& guard)
{
    Path path = pathTo(*statement.target, guard);
    const auto old = [&] {
        return path.empty() ? expression(*statement.target, {}) : itemOf(path.back().first, path.back().second);
    };
    Term value = expression(statement.value, {});
    if (statement.type != Statement::Type::Assign) {
        value = arithmetic(old(), statement.type == Statement::Type::Add ? "+" : "-", value);
    }
    const std::string& root = rootOf(*statement.target).name;
    const auto place = m_state.find(root);
    if (place == m_state.end()) {
        makeRoomInLocal(line, path);
        return assignLocal(root, updated(path, value, guard), guard);
    }
    const bool isCellOfArray = !path.empty() && !path.back().first.array.empty() && old().type == Term::Type::Scalar;
    const auto [cell, content]
        = isCellOfArray ? std::pair(old(), value) : std::pair(place->second, updated(path, value, guard));
    if (guard == "true") {
        return assign(cell, content);
    }
    const std::size_t first = m_statements.size();
    assign(cell, content);
    const std::string body = fmt::format("{}", fmt::join(std::span(m_statements).subspan(first), "; "));
    m_statements.resize(first);
    emit(fmt::format("if :: {} -> {} :: else -> skip fi", guard, body.empty() ? "skip" : body));
}

/// Each key is worked out once, and beforehand: it may draw, and SPIN cannot undo a write that changes its own index.
Translator::Path Translator::pathTo(const Expr& target, const std::string& guard)
{
    if (target.type == Expr::Type::Name) {
        return {};
    }
    Path path = pathTo(target.operands[0], guard);
    Term container = path.empty() ? expression(target.operands[0], {}) : itemOf(path.back().first, path.back().second);
    const Term key = target.type == Expr::Type::Select ? m_variables.constant(Value::string(target.name))
                                                       : expression(target.operands[1], {});
    path.emplace_back(std::move(container), key.constant ? key : kept(choice(guard, key, scalar("0"))));
    return path;
}

/// A local map has no declaration to say which keys it can gain.
void Translator::makeRoomInLocal(const Line& line, Path& path)
{
    const auto form = m_forms.locals.find(line.place.offset);
    if (path.empty() || path.back().first.type != Term::Type::Map || path.back().second.constant
        || form == m_forms.locals.end()) {
        return;
    }
    std::vector<Value> keys;
    gatherKeys(form->second, path.size() - 1, keys);
    Term& map = path.back().first;
    const std::size_t before = map.keys.size();
    std::ranges::for_each(keys, [&](const Value& key) { map = withKeys(std::move(map), {m_variables.constant(key)}); });
    if (map.keys.size() > mostItems) {
        throw Unwritable{message("it grows past %1 items", mostItems)};
    }
    if (map.keys.size() > before && observesMapOrder(m_agent)) {
        throw Unwritable{message("it may depend on the order in which a map was filled")};
    }
}

/// The whole variable, once the end of the path has that value.
Term Translator::updated(const Path& path, Term value, const std::string& guard)
{
    for (auto step = path.rbegin(); step != path.rend(); ++step) {
        const auto& [container, key] = *step;
        if (container.type == Term::Type::Map && !key.constant) {
            std::string isKnown = "false";
            for (const Term& each : container.keys) {
                isKnown = operation(isKnown, "||", equality(key, each));
            }
            emit("assert(ROOM(" + operation(negation(guard), "||", isKnown) + "))");
        }
        value = withItem(container, key, value);
    }
    return value;
}

/// A local is null until it is assigned.
void Translator::assignLocal(const std::string& name, const Term& value, const std::string& guard)
{
    const auto before = m_locals.find(name);
    const bool isFirst = before == m_locals.end();
    const bool isContainer = value.type > Term::Type::Scalar;
    Term otherwise{value.type};
    if (!isFirst) {
        otherwise = before->second;
    } else if (!isContainer) {
        otherwise = m_variables.constant(Value());
    }
    Term local = kept(choice(guard, value, otherwise));
    local.mayBeUnset = value.mayBeUnset || (isContainer && guard != "true" && (isFirst || otherwise.mayBeUnset));
    m_locals[name] = std::move(local);
}

void Translator::assign(const Term& place, const Term& value)
{
    Writes writes;
    gatherWrites(place, value, "true", writes);
    const bool areConstants = std::ranges::all_of(writes, [](const auto& write) { return isPlain(write.second); });
    // Each new value may read the old ones.
    for (std::size_t index = 0; writes.size() > 1 && !areConstants && index < writes.size(); ++index) {
        const std::string next = fmt::format("next_value[{}]", index);
        emit(next + " = " + std::exchange(writes[index].second, next));
        m_mostWrites = std::max(m_mostWrites, index + 1);
    }
    for (const auto& [cell, text] : writes) {
        emit(fmt::format("{} = {}", cell, text));
    }
}

/// What is not there is set to 0, so that equal states have equal bytes.
void Translator::gatherWrites(const Term& place, const Term& value, const std::string& isThere, Writes& writes)
{
    const auto write = [&](const std::string& cell, const std::string& text) {
        if (isPlain(cell) && cell != text) {
            emit("assert(ROOM(" + operation(negation(isThere), "||", operation(cell, "==", text)) + "))");
        } else if (!isPlain(cell) && (cell != text || isThere != "true")) {
            writes.emplace_back(cell, choice(isThere, text, "0"));
        }
    };
    if (value.type != place.type && value.type != Term::Type::Nothing) {
        throw Unwritable{message("it mixes containers with other values")};
    }
    if (place.type == Term::Type::Scalar) {
        return write(place.text, value.text);
    }
    const auto [cells, content] = aligned(place, value.type == Term::Type::Nothing ? Term{place.type} : value);
    if (place.type == Term::Type::List) {
        write(place.text, content.text);
    }
    for (std::size_t index = 0; index < cells.items.size(); ++index) {
        const std::string isItemThere = operation(isThere, "&&", content.present[index]);
        if (index >= place.items.size()) {
            if (isItemThere != "false") {
                emit("assert(ROOM(" + negation(isItemThere) + "))");
            }
            continue;
        }
        if (place.type == Term::Type::Map) {
            write(place.present[index], content.present[index]);
        }
        const bool staysAsItIs = isThere == "true" && content.present[index] == place.present[index]
            && place.items[index].type == Term::Type::Scalar && content.items[index].text == place.items[index].text;
        if (!staysAsItIs) {
            gatherWrites(place.items[index], content.items[index], isItemThere, writes);
        }
    }
}

/// Holds the present value, which the state may lose before it is used.
std::string Translator::keep(const std::string& text)
{
    if (isPlain(text) || text.empty()) {
        return text;
    }
    std::string local = fmt::format("held[{}]", m_localsInUse++);
    emit(local + " = " + text);
    return local;
}

Term Translator::kept(Term term)
{
    term.array.clear();
    term.text = keep(term.text);
    for (std::size_t index = 0; index < term.items.size(); ++index) {
        term.present[index] = keep(term.present[index]);
        // An item that is not there may be beyond the end of an array.
        Term& item = term.items[index];
        item = kept(item.type == Term::Type::Scalar && !isPlain(item.text)
                        ? choice(term.present[index], item, scalar("0"))
                        : item);
    }
    return term;
}

Term Translator::drawInt(const Term& low, const Term& high)
{
    const std::string drawn = fmt::format("held[{}]", m_localsInUse++);
    emit(fmt::format("{0} = {1}; do :: {0} < {2} -> {0}++ :: break od; skip", drawn, numberOf(low), numberOf(high)));
    return ranging(scalar(drawn), hullOf(low.range, high.range));
}

std::vector<std::string> Translator::takeBlock()
{
    m_mostLocals = std::max(m_mostLocals, m_localsInUse);
    for (; m_localsInUse > 0; --m_localsInUse) {
        emit(fmt::format("held[{}] = 0", m_localsInUse - 1));
    }
    m_locals.clear();
    return std::exchange(m_statements, {});
}

std::string Translator::declarations() const
{
    return (m_mostLocals > 0 ? fmt::format("int held[{}];\n", m_mostLocals) : "")
        + (m_mostWrites > 0 ? fmt::format("hidden int next_value[{}];\n", m_mostWrites) : "");
}

} // namespace covey::promela
