// How the Catch2 dialect calls C: what plugins/native does at run time, as code.
#include "core/base/text.h"
#include "core/formats/regression/catch2_dialect.h"

#include <algorithm>

namespace covey {
namespace {

std::optional<Value> seenPart(const std::optional<Value>& whole, std::string_view name)
{
    const Value* part = whole && whole->is(Kind::Map) ? whole->asMap().find(name) : nullptr;
    return part != nullptr ? std::optional(*part) : std::nullopt;
}

Value scalarTerm(std::string code, Value seen)
{
    Term term(std::move(code), std::move(seen));
    term.isScalar = true;
    return makeTerm(std::move(term));
}

Term pointerTerm(const CType& pointee, std::string code, std::optional<Value> seen, std::size_t count = 0)
{
    Term term(std::move(code), std::move(seen));
    term.pointee = &pointee;
    term.count = count;
    return term;
}

} // namespace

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

void Catch2Dialect::addStatement(const std::string& statement)
{
    if (script().inlineDepth > 0) {
        throw Untranslatable{message("it needs a statement inside an expression")};
    }
    script().add(statement);
}

Value Catch2Dialect::load(const CType& type, const std::string& place, const std::optional<Value>& seen)
{
    if (type.isString()) {
        return makeTerm({"Data((const char*)" + place + ")", seen.value_or(Value::string(""))});
    }
    switch (type.kind) {
    case CType::Kind::Pointer: return makeTerm(pointerTerm(*type.inner, place, seen));
    case CType::Kind::Array:
        return type.count > 0 ? loadItems(*type.inner, place, type.count, seen)
                              : makeTerm(pointerTerm(*type.inner, place, seen));
    case CType::Kind::Struct: {
        if (!seen || !seen->is(Kind::Map)) {
            return makeTerm(pointerTerm(type, "(&" + place + ")", seen));
        }
        Value fields = Value::map();
        for (const CMember& field : type.members) {
            fields.editMap().set(Value::string(field.name),
                                 load(*field.type, place + "." + field.name, seenPart(seen, field.name)));
        }
        return fields;
    }
    case CType::Kind::Bool: return scalarTerm(place, seen.value_or(Value::boolean(false)));
    default:
        return scalarTerm(type.size == 1 ? "int(" + place + ")" : place,
                          seen.value_or(type.kind == CType::Kind::Real ? Value::real(0) : Value::integer(0)));
    }
}

Value Catch2Dialect::loadItems(const CType& type, const std::string& first, std::size_t count,
                               const std::optional<Value>& seen)
{
    if (type.kind != CType::Kind::Struct && type.kind != CType::Kind::Array) {
        return makeTerm({"Data::of(" + first + ", " + std::to_string(count) + ")", seen});
    }
    Value items = Value::list();
    for (std::size_t index = 0; index < count; ++index) {
        items.editList().append(load(type, first + "[" + std::to_string(index) + "]",
                                     seen ? std::optional(seen->asList()[index]) : std::nullopt));
    }
    return items;
}

std::string Catch2Dialect::convert(const CType& type, const Value& value)
{
    const Term* term = termOf(value);
    if (type.kind == CType::Kind::Struct) {
        return "*" + (term != nullptr ? operand(value) : allocate(type, value, 1).code);
    }
    if (type.kind != CType::Kind::Pointer) {
        return value.isText() ? std::to_string(value.asText()[0]) : scalar(value, "(" + typeName(type) + ")");
    }
    const std::string cast = "(" + typeName(type) + ")";
    if (value.isNull() || (term != nullptr && term->pointee != nullptr)) {
        return (value.isNull() || term->pointee == type.inner ? "" : cast) + spell(value);
    }
    if (value.is(Kind::String) && type.isString() && type.innerIsConst && spell(value).starts_with('"')) {
        return spell(value);
    }
    if (value.is(Kind::List) || value.is(Kind::Map)) {
        return cast
            + allocate(type.inner->size > 0 ? *type.inner : *m_interface.findType("unsigned char"), value, type.count)
                  .code;
    }
    if (kindOf(value) == Kind::List || kindOf(value) == Kind::Map) {
        return convert(type, *seenOf(value));
    }
    return cast + "copyOf(" + spell(value) + ")";
}

void Catch2Dialect::assignTo(const CType& type, const std::string& place, const Value& value)
{
    if (type.kind == CType::Kind::Struct && value.is(Kind::Map)) {
        addStatement(place + " = {};");
        for (const CMember& field : type.members) {
            if (const Value* given = value.asMap().find(field.name)) {
                assignTo(*field.type, place + "." + field.name, *given);
            }
        }
    } else if (type.kind == CType::Kind::Array && (value.is(Kind::List) || value.isText())) {
        addStatement("std::memset(" + place + ", 0, " + std::to_string(type.size) + ");");
        if (value.isText()) {
            addStatement("std::memcpy(" + place + ", copyOf(" + spell(value) + "), "
                         + std::to_string(value.asText().size()) + ");");
        }
        for (std::size_t index = 0; value.is(Kind::List) && index < value.asList().size(); ++index) {
            assignTo(*type.inner, place + "[" + std::to_string(index) + "]", value.asList()[index]);
        }
    } else if (type.kind == CType::Kind::Array && seenOf(value)) {
        assignTo(type, place, *seenOf(value));
    } else {
        const std::string converted = convert(type, value);
        // The field may be an enum or a function pointer, which C++ does not convert to by itself.
        addStatement(place + " = "
                     + (type.kind == CType::Kind::Struct || type.kind == CType::Kind::Real
                            ? converted
                            : "std::decay_t<decltype(" + place + ")>(" + converted + ")")
                     + ";");
    }
}

Term Catch2Dialect::allocate(const CType& type, const Value& contents, std::size_t count)
{
    const bool isMany = contents.is(Kind::List) || (contents.isText() && type.isByte());
    const std::size_t given = contents.is(Kind::List) ? contents.asList().size()
        : isMany            ? contents.asText().size() + (type.isChar() || contents.is(Kind::String) ? 1 : 0)
        : contents.isNull() ? 0
                            : 1;
    count = std::max(count, given);
    const std::string made
        = "make<" + typeName(type) + ">(" + (count == 1 && contents.isNull() ? "" : std::to_string(count));
    if (contents.isNull()) {
        return pointerTerm(type, made + ")", std::nullopt, count);
    }
    if (contents.is(Kind::List) && type.kind != CType::Kind::Struct) {
        std::vector<std::string> items;
        for (const Value& item : contents.asList()) {
            items.push_back((termOf(item) != nullptr || (item.is(Kind::Double) && type.name != "double")
                                 ? "(" + typeName(type) + ")"
                                 : "")
                            + convert(type, item));
        }
        return pointerTerm(type, made + ", {" + join(items, ", ") + "})", std::nullopt, count);
    }
    const std::string name = script().freshName("memory");
    addStatement("auto " + name + " = " + made + ");");
    const CType array{.kind = CType::Kind::Array, .size = type.size * count, .inner = &type, .count = count};
    assignTo(isMany ? array : type, isMany ? name : name + "[0]", contents);
    return pointerTerm(type, name, std::nullopt, count);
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
            return makeTerm(pointerTerm(*symbol->type, "(void*)sut::" + call.name, call.seen));
        }
        return replaceTerms(load(*symbol->type, "sut::" + call.name, call.seen),
                            [this](const Value& leaf) { return result(*termOf(leaf)); });
    }
    if (const auto constant = m_interface.constants.find(call.name); constant != m_interface.constants.end()) {
        return Value::integer(constant->second);
    }
    if (const CType* type = m_interface.findType(call.name); type != nullptr && call.operation == Operation::GetField) {
        // The type itself, which only `new` and `size` use.
        script().taken.insert("sut::");
        return makeTerm(pointerTerm(*type, "sut::", call.seen));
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
        if (!isMany && item.kind != CType::Kind::Struct) {
            addStatement(typeName(item) + " " + name + (given.isNull() ? "{};" : " = " + convert(item, given) + ";"));
            arguments.push_back("&" + name);
            outputs.emplace_back(&parameter, load(item, name, seen));
            continue;
        }
        const Term block = allocate(item, termOf(given) != nullptr ? seenOf(given).value_or(Value()) : given,
                                    isMany ? parameter.type->count : 1);
        addStatement("auto " + name + " = " + block.code + ";");
        arguments.push_back(name);
        outputs.emplace_back(
            &parameter, isMany ? loadItems(item, name, block.count, seen) : makeTerm(pointerTerm(item, name, seen, 1)));
    }
    for (const Value& extra : std::span(call.arguments).subspan(next)) {
        const bool isText = kindOf(extra) == Kind::String || kindOf(extra) == Kind::Bytes;
        arguments.push_back(isText                           ? "copyOf(" + spell(extra) + ")"
                                : kindOf(extra) == Kind::Int ? "long(" + scalar(extra) + ")"
                                                             : spell(extra));
    }
    const CType& returned = *function.type->inner;
    const std::string code = "sut::" + function.name + "(" + join(arguments, ", ") + ")";
    const std::optional<Value> seen = outputs.empty() ? call.seen : seenPart(call.seen, "result");
    Value value;
    if (returned.kind == CType::Kind::Void && script().inlineDepth > 0) {
        value = makeTerm({"(" + code + ", nullptr)", Value()});
    } else if (returned.kind == CType::Kind::Void) {
        script().add(code + ";");
    } else if (returned.kind == CType::Kind::Struct) {
        value = result(pointerTerm(returned, "make<" + typeName(returned) + ">(1, {" + code + "})", seen, 1));
    } else {
        const Term loaded = *termOf(load(returned, code, seen));
        // The outputs are there only after the call, so it cannot move to where its result is used.
        value = outputs.empty() ? result(loaded) : store("result", loaded);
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
    const Value first = !call.keywords.isNull() ? call.keywords : call.arguments.empty() ? Value() : call.arguments[0];
    if (pointer.code == "sut::") {
        if (call.operation == Operation::Size) {
            return Value::integer(static_cast<std::int64_t>(type.size));
        }
        const bool isCount = kindOf(first) == Kind::Int;
        Term made = allocate(type, isCount ? Value() : first,
                             isCount                    ? seenOf(first)->asUint()
                                 : first.is(Kind::List) ? 0
                                                        : 1);
        made.seen = call.seen;
        return script().taken.contains(made.code) ? makeTerm(made) : result(std::move(made));
    }
    const auto field = std::ranges::find(type.members, call.name, &CMember::name);
    const bool isField = type.kind == CType::Kind::Struct && field != type.members.end();
    const auto item = [&] { return pointer.code + "[" + scalar(first) + "]"; };
    Value loaded;
    switch (call.operation) {
    case Operation::HasField: return Value::boolean(isField);
    case Operation::Size: return Value::integer(static_cast<std::int64_t>(pointer.count));
    case Operation::SetItem: assignTo(type, item(), call.arguments[1]); return {};
    case Operation::GetItem: loaded = load(type, item(), call.seen); break;
    case Operation::Data:
        if (pointer.count == 0 && type.isByte()) {
            loaded = makeTerm({"Data((const char*)" + pointer.code + ")", call.seen});
        } else {
            const bool isMany = pointer.count > 1
                || (call.seen && call.seen->kind() >= Kind::String && call.seen->kind() <= Kind::List);
            loaded = isMany ? loadItems(type, pointer.code, pointer.count, call.seen)
                            : load(type, pointer.code + "[0]", call.seen);
        }
        break;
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
