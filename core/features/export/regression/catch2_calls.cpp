// How the Catch2 dialect calls C: what plugins/native does at run time, as code.
#include "core/base/text.h"
#include "core/features/export/regression/catch2_dialect.h"
#include "core/model/value/value_text.h"

#include <algorithm>

namespace covey {

namespace {

/// The function that turns a `Data` into a variadic argument.
const char* variadicReader(Kind kind)
{
    switch (kind) {
    case Kind::Unknown: throw Untranslatable{message("the type of a variadic argument depends on the target")};
    case Kind::Double: return "as<double>";
    case Kind::Uint: return "as<unsigned long>";
    case Kind::Int:
    case Kind::Bool: return "as<long>";
    default: return "addressOf";
    }
}

} // namespace

Term Catch2Dialect::pointerTo(const CType& pointee, std::string code, std::optional<Value> seen, std::size_t count)
{
    if (seen && seen->is(Kind::Handle)) {
        m_pointees[std::string(seen->asHandle().label())] = {&pointee, count > 1 ? unknownCount : count};
    }
    Term term(std::move(code), std::move(seen));
    term.pointee = &pointee;
    term.count = count;
    return term;
}

std::optional<Term> Catch2Dialect::asPointer(const Value& value)
{
    const Term* term = termOf(value);
    if (term == nullptr || term->pointee != nullptr) {
        return term != nullptr ? std::optional(*term) : std::nullopt;
    }
    const auto found
        = kindOf(value) == Kind::Handle ? m_pointees.find(term->seen->asHandle().label()) : m_pointees.end();
    if (found == m_pointees.end()) {
        return std::nullopt;
    }
    const auto [pointee, count] = found->second;
    return pointerTo(*pointee, "((" + typeName(*pointee) + "*)addressOf(" + spell(value) + "))", term->seen, count);
}

std::string Catch2Dialect::typeName(const CType& type)
{
    switch (type.kind) {
    case CType::Kind::Bool: return "bool";
    case CType::Kind::Signed:
    case CType::Kind::Unsigned:
        if (type.isChar() || (type.size == sizeof(int) && type.kind == CType::Kind::Signed)) {
            return type.isChar() ? "char" : "int";
        }
        return (type.kind == CType::Kind::Signed ? "int" : "uint") + std::to_string(type.size * 8) + "_t";
    case CType::Kind::Real: return type.name;
    case CType::Kind::Array:
    case CType::Kind::Pointer:
        return (type.innerIsConst && type.inner->isChar() ? "const " : "") + typeName(*type.inner) + "*";
    case CType::Kind::Struct: return type.name.empty() ? "void" : "sut::" + *m_structs.insert(type.name).first;
    default: return "void";
    }
}

Value Catch2Dialect::load(const CType& type, const std::string& place, const std::optional<Value>& seen, bool deeply)
{
    if (type.isString()) {
        return makeTerm({"Data((const char*)" + place + ")", seen});
    }
    switch (type.kind) {
    case CType::Kind::Pointer: return makeTerm(pointerTo(*type.inner, place, seen));
    case CType::Kind::Array:
        return type.count > 0 ? loadItems(*type.inner, place, type.count, seen, deeply)
                              : makeTerm(pointerTo(*type.inner, place, seen));
    case CType::Kind::Struct: {
        if (!deeply) {
            return makeTerm(pointerTo(type, "(&" + place + ")", seen));
        }
        Value fields = Value::map();
        for (const CMember& field : type.members) {
            fields.editMap().set(Value::string(field.name),
                                 load(*field.type, place + "." + field.name, seenPart(seen, field.name), true));
        }
        return fields;
    }
    default: {
        Term number("Data(" + place + ")", seen);
        number.kind = type.kind == CType::Kind::Bool ? Kind::Bool : Kind::Unknown;
        return makeTerm(std::move(number));
    }
    }
}

Value Catch2Dialect::loadItems(const CType& type, const std::string& first, std::size_t count,
                               const std::optional<Value>& seen, bool deeply)
{
    if (type.kind != CType::Kind::Struct && type.kind != CType::Kind::Array && type.kind != CType::Kind::Pointer) {
        const std::string number = count == unknownCount ? "countOf(" + first + ")" : std::to_string(count);
        return makeTerm({"Data::of(" + first + ", " + number + ")", seen});
    }
    if (count == unknownCount) {
        throw Untranslatable{message("it copies an array whose length depends on the target")};
    }
    Value items = Value::list();
    for (std::size_t index = 0; index < count; ++index) {
        const bool wasSeen = seen && seen->is(Kind::List) && index < seen->asList().size();
        items.editList().append(load(type, first + "[" + std::to_string(index) + "]",
                                     wasSeen ? std::optional(seen->asList()[index]) : std::nullopt, deeply));
    }
    return items;
}

Value Catch2Dialect::loadPointee(const Term& pointer, const std::optional<Value>& seen)
{
    const CType& type = *pointer.pointee;
    if (pointer.count == 0 && type.isByte()) {
        return makeTerm({"Data::of(" + pointer.code + ", strlen((const char*)" + pointer.code + "))", seen});
    }
    return pointer.count > 1 ? loadItems(type, pointer.code, pointer.count, seen, true)
                             : load(type, pointer.code + "[0]", seen, true);
}

std::string Catch2Dialect::convert(const CType& type, const Value& value)
{
    const Term* term = termOf(value);
    const std::optional<Term> pointer = asPointer(value);
    const bool isComputed = term != nullptr && (kindOf(value) == Kind::List || kindOf(value) == Kind::Map);
    if (type.kind == CType::Kind::Struct && (pointer || term == nullptr)) {
        return "*" + (pointer ? pointer->code : allocate(type, value, 1).code);
    }
    if (type.kind != CType::Kind::Pointer && type.kind != CType::Kind::Struct) {
        if (value.is(Kind::Uint)) {
            return toDisplay(value);
        }
        return value.isNumber() || value.is(Kind::Bool) ? spell(value)
                                                        : "as<" + typeName(type) + ">(" + spell(value) + ")";
    }
    if (type.kind == CType::Kind::Struct
        || (isComputed && !type.inner->isInteger() && type.inner->kind != CType::Kind::Real)) {
        throw Untranslatable{message("it passes fields to C that depend on the target")};
    }
    const std::string cast = "(" + typeName(type) + ")";
    if (value.isNull()) {
        return "nullptr";
    }
    if (pointer) {
        return (pointer->pointee == type.inner ? "" : cast) + pointer->code;
    }
    if (value.is(Kind::String) && type.isString() && type.innerIsConst && spell(value).starts_with('"')) {
        return spell(value);
    }
    if (value.is(Kind::List) || value.is(Kind::Map)) {
        return cast
            + allocate(type.inner->size > 0 ? *type.inner : *m_interface.findType("unsigned char"), value, type.count)
                  .code;
    }
    const bool mayBeList = isComputed
        || (kindOf(value) == Kind::Unknown && (type.inner->isInteger() || type.inner->kind == CType::Kind::Real));
    return cast + (mayBeList ? "arrayOf<" + typeName(*type.inner) + ">(" : "addressOf(") + spell(value) + ")";
}

void Catch2Dialect::assignTo(const CType& type, const std::string& place, const Value& value)
{
    if (type.kind == CType::Kind::Struct && value.is(Kind::Map)) {
        script().add(place + " = {};");
        for (const CMember& field : type.members) {
            if (const Value* given = value.asMap().find(field.name)) {
                assignTo(*field.type, place + "." + field.name, *given);
            }
        }
    } else if (type.kind == CType::Kind::Array && (value.is(Kind::List) || value.isText())) {
        script().add("std::memset(" + place + ", 0, " + std::to_string(type.size) + ");");
        if (value.isText()) {
            script().add("std::memcpy(" + place + ", addressOf(" + spell(value) + "), "
                         + std::to_string(value.asText().size()) + ");");
        }
        for (std::size_t index = 0; value.is(Kind::List) && index < value.asList().size(); ++index) {
            assignTo(*type.inner, place + "[" + std::to_string(index) + "]", value.asList()[index]);
        }
    } else if (type.kind == CType::Kind::Array) {
        script().add("fill(" + place + ", " + std::to_string(type.count) + ", " + spell(value) + ");");
    } else {
        const std::string converted = convert(type, value);
        // The field may be an enum or a function pointer, which C++ does not convert to by itself.
        script().add(place + " = "
                     + (type.kind == CType::Kind::Struct || type.kind == CType::Kind::Real
                            ? converted
                            : "std::decay_t<decltype(" + place + ")>(" + converted + ")")
                     + ";");
    }
}

Term Catch2Dialect::allocate(const CType& type, const Value& contents, std::size_t count)
{
    const bool isMany = contents.is(Kind::List) || (contents.isText() && type.isByte());
    std::size_t given = contents.isNull() ? 0 : 1;
    if (contents.is(Kind::List)) {
        given = contents.asList().size();
    } else if (isMany) {
        given = contents.asText().size() + (type.isChar() || contents.is(Kind::String) ? 1 : 0);
    }
    count = std::max(count, given);
    const std::string made
        = "make<" + typeName(type) + ">(" + (count == 1 && contents.isNull() ? "" : std::to_string(count));
    if (contents.isNull()) {
        return pointerTo(type, made + ")", std::nullopt, count);
    }
    if (contents.is(Kind::List) && type.kind != CType::Kind::Struct) {
        std::vector<std::string> items;
        for (const Value& item : contents.asList()) {
            const bool narrows = type.kind == CType::Kind::Real && (type.name != "double" || !item.is(Kind::Double));
            items.push_back((narrows ? "(" + typeName(type) + ")" : "") + convert(type, item));
        }
        return pointerTo(type, made + ", {" + join(items, ", ") + "})", std::nullopt, count);
    }
    const std::string name = script().freshName("memory");
    script().add("auto " + name + " = " + made + ");");
    const CType array{.kind = CType::Kind::Array, .size = type.size * count, .inner = &type, .count = count};
    assignTo(isMany ? array : type, isMany ? name : name + "[0]", contents);
    Term memory = pointerTo(type, name, std::nullopt, count);
    memory.isStable = true;
    return memory;
}

Value Catch2Dialect::callOnLibrary(const SymbolicCall& call)
{
    if (const CSymbol* symbol = m_interface.findSymbol(call.name);
        symbol != nullptr && call.operation != Operation::HasField) {
        m_used.insert(symbol);
        if (call.operation == Operation::CallMethod) {
            return callFunction(*symbol, call);
        }
        if (call.operation == Operation::SetField) {
            assignTo(*symbol->type, "sut::" + call.name, call.arguments[0]);
            return {};
        }
        if (symbol->type->kind == CType::Kind::Function) {
            return makeTerm(pointerTo(*symbol->type, "(void*)sut::" + call.name, call.seen));
        }
        return replaceTerms(load(*symbol->type, "sut::" + call.name, call.seen),
                            [this](const Value& leaf) { return result(*termOf(leaf)); });
    }
    if (const auto constant = m_interface.constants.find(call.name); constant != m_interface.constants.end()) {
        return Value::integer(constant->second);
    }
    if (const CType* type = m_interface.findType(call.name); type != nullptr && call.operation == Operation::GetField) {
        // The type itself, which only `new` and `size` use.
        Term named = pointerTo(*type, "sut::", std::nullopt);
        named.seen = call.seen;
        named.isStable = true;
        return makeTerm(std::move(named));
    }
    if (call.operation == Operation::HasField) {
        return call.seen.value_or(Value::boolean(true));
    }
    return callBinding(call);
}

Value Catch2Dialect::callFunction(const CSymbol& function, const SymbolicCall& call)
{
    std::vector<std::string> arguments;
    std::vector<std::pair<const CMember*, Value>> outputs;
    std::size_t next = 0;
    for (const CMember& parameter : function.type->members) {
        const Value given = parameter.direction != CMember::Direction::Out && next < call.arguments.size()
            ? call.arguments[next++]
            : Value();
        if (parameter.direction == CMember::Direction::In) {
            arguments.push_back(convert(*parameter.type, given));
            continue;
        }
        const CType& item = *parameter.type->inner;
        const std::optional<Value> seen = seenPart(call.seen, parameter.name);
        if (termOf(given) != nullptr && termOf(given)->pointee != nullptr && item.kind != CType::Kind::Pointer) {
            arguments.push_back(convert(*parameter.type, given));
            outputs.emplace_back(&parameter, given);
            continue;
        }
        const bool isMany = parameter.type->count > 0 || kindOf(given) == Kind::List
            || (item.isByte() && kindOf(given) >= Kind::String);
        const std::string name = script().freshName(parameter.name);
        arguments.push_back(name);
        if (!isMany && item.kind != CType::Kind::Struct) {
            script().add(typeName(item) + " " + name + (given.isNull() ? "{};" : " = " + convert(item, given) + ";"));
            arguments.back().insert(0, "&");
            Term output = *termOf(load(item, name, seen));
            output.isStable = !item.isString();
            outputs.emplace_back(&parameter, makeTerm(std::move(output)));
        } else if (isMany && termOf(given) != nullptr) {
            script().add("auto " + name + " = arrayOf<" + typeName(item) + ">(" + spell(given) + ");");
            outputs.emplace_back(&parameter, loadItems(item, name, unknownCount, seen));
        } else {
            const Term block = allocate(item, given, isMany ? parameter.type->count : 1);
            script().add("auto " + name + " = " + block.code + ";");
            outputs.emplace_back(&parameter,
                                 isMany ? loadItems(item, name, block.count, seen)
                                        : makeTerm(pointerTo(item, name, seen, 1)));
        }
    }
    for (const Value& extra : std::span(call.arguments).subspan(next)) {
        arguments.push_back(variadicReader(kindOf(extra)) + ("(" + spell(extra) + ")"));
    }
    const CType& returned = *function.type->inner;
    const std::string code = "sut::" + function.name + "(" + join(arguments, ", ") + ")";
    const std::optional<Value> seen = outputs.empty() ? call.seen : seenPart(call.seen, "result");
    Value value;
    if (returned.kind == CType::Kind::Void) {
        script().add(code + ";");
    } else if (returned.kind == CType::Kind::Struct) {
        value = result(pointerTo(returned, "make<" + typeName(returned) + ">(1, {" + code + "})", seen, 1));
    } else {
        const Term loaded = *termOf(load(returned, code, seen));
        // The outputs are there only after the call, so it cannot move to where its result is used.
        value = outputs.empty() ? result(loaded) : store("result", *termOf(result(loaded)));
    }
    if (call.fault != nullptr && call.fault->cause == Fault::Cause::Misbehaved) {
        script().add("REQUIRE(noBlockIsOverrun());");
    }
    if (outputs.empty()) {
        return value;
    }
    Value record = Value::record({{"result", value}});
    for (const auto& [parameter, output] : outputs) {
        record.editMap().set(Value::string(parameter->name), output);
    }
    return record;
}

Value Catch2Dialect::callOnPointer(const Term& pointer, const SymbolicCall& call)
{
    const CType& type = *pointer.pointee;
    const Value first = call.keywords.isNull() ? call.firstArgument() : call.keywords;
    if (pointer.code == "sut::") {
        if (call.operation == Operation::Size) {
            return Value::integer(static_cast<std::int64_t>(type.size));
        }
        if (termOf(first) != nullptr && kindOf(first) != Kind::Map && kindOf(first) != Kind::Handle) {
            const std::string made = kindOf(first) == Kind::Int
                ? "make<" + typeName(type) + ">(as<uint32_t>(" + spell(first) + "))"
                : "arrayOf<" + typeName(type) + ">(" + spell(first) + ")";
            return result(pointerTo(type, made, call.seen, unknownCount));
        }
        const std::size_t leastCount = first.is(Kind::List) ? 0 : 1;
        const Term made = first.is(Kind::Int) ? allocate(type, {}, first.asUint()) : allocate(type, first, leastCount);
        return result(pointerTo(type, made.code, call.seen, made.count));
    }
    const auto field = std::ranges::find(type.members, call.name, &CMember::name);
    const bool isField = type.kind == CType::Kind::Struct && field != type.members.end();
    const auto item = [&] { return pointer.code + "[" + convert(*m_interface.findType("unsigned int"), first) + "]"; };
    Value loaded;
    switch (call.operation) {
    case Operation::HasField: return Value::boolean(isField);
    case Operation::Size:
        return pointer.count == unknownCount ? result({"Data(countOf(" + pointer.code + "))", call.seen})
                                             : Value::integer(static_cast<std::int64_t>(pointer.count));
    case Operation::SetItem: assignTo(type, item(), call.arguments[1]); return {};
    case Operation::GetItem: loaded = load(type, item(), call.seen); break;
    case Operation::Data: loaded = loadPointee(pointer, call.seen); break;
    default:
        if (!isField || call.operation == Operation::CallMethod) {
            refuse(call);
        }
        if (call.operation == Operation::SetField) {
            assignTo(*field->type, pointer.code + "->" + call.name, first);
            return {};
        }
        loaded = load(*field->type, pointer.code + "->" + call.name, call.seen);
    }
    return replaceTerms(loaded, [this](const Value& leaf) { return result(*termOf(leaf)); });
}

} // namespace covey
