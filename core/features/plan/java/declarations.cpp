#include "core/features/plan/java/declarations.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace covey::java {
namespace {

/// Throws a Problem, which parseSource() returns.
class DeclarationParser {
public:
    explicit DeclarationParser(SourceFile& file)
        : m_file(file)
        , m_at(file.tokens.data())
    {
    }

    void parseFile()
    {
        while (m_at->type != Token::Type::End) {
            const Declaration modifiers = readModifiers();
            if (accept("package")) {
                m_file.package = readUpToSemicolon();
            } else if (accept("import")) {
                const char* prefix = accept("static") ? "static " : "";
                m_file.imports.push_back(prefix + readUpToSemicolon());
            } else if (m_at->is("module") || m_at->is("open")) {
                return;
            } else if (!accept(";") && !readTypeDeclaration(modifiers, nullptr, 0)) {
                expected("a class");
            }
        }
    }

private:
    [[noreturn]] void expected(const char* what) const
    {
        throw m_file.problemAt(m_at->text,
                               m_at->type == Token::Type::End ? message("expected %1, but the file ends", what)
                                                              : message("expected %1, not '%2'", what, m_at->text));
    }

    bool accept(std::string_view text)
    {
        const bool isThere = m_at->is(text);
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    std::string_view readWord()
    {
        if (!m_at->isWord()) {
            expected("a name");
        }
        return m_at++->text;
    }

    std::string readUpToSemicolon()
    {
        std::string text;
        while (!accept(";")) {
            if (!m_at->isWord() && !m_at->is(".") && !m_at->is("*")) {
                expected("';'");
            }
            text += m_at++->text;
        }
        return text;
    }

    /// If it is at `open`, skips to just past its match, and returns what lies between.
    Tokens skipGroup(std::string_view open, std::string_view close)
    {
        const Token* start = m_at;
        if (!accept(open)) {
            return {};
        }
        for (std::size_t depth = 1; depth > 0; ++m_at) {
            if (m_at->type == Token::Type::End) {
                throw m_file.problemAt(start->text, message("this '%1' is never closed", open));
            }
            depth += m_at->depthChange(open, close);
        }
        return {start + 1, m_at - 1};
    }

    void skipOne()
    {
        if (m_at->type == Token::Type::End || m_at->is("}")) {
            expected("';'");
        }
        if (m_at->is("(")) {
            skipGroup("(", ")");
        } else if (m_at->is("{")) {
            skipGroup("{", "}");
        } else {
            ++m_at;
        }
    }

    Declaration readModifiers()
    {
        for (Declaration read;;) {
            read.comment = m_at->comment.empty() ? read.comment : m_at->comment;
            if (m_at->is("@") && !m_at[1].is("interface")) {
                do {
                    ++m_at;
                    readWord();
                } while (m_at->is(".") && m_at[1].isWord());
                skipGroup("(", ")");
            } else if (accept("public")) {
                read.isPublic = true;
            } else if (accept("private")) {
                read.isPrivate = true;
            } else if (accept("static")) {
                read.isStatic = true;
            } else if (accept("final")) {
                read.isFinal = true;
            } else if (accept("abstract")) {
                read.isAbstract = true;
            } else if (m_at->is("non") && m_at[1].is("-")) {
                m_at += 2;
            } else if (isOneOf(m_at->text,
                               {"protected", "native", "synchronized", "transient", "volatile", "strictfp", "default",
                                "sealed"})) {
                ++m_at;
            } else {
                return read;
            }
        }
    }

    void readDimensions(std::string& type)
    {
        while (m_at->is("[")) {
            skipGroup("[", "]");
            type += "[]";
        }
    }

    std::string readTypeName()
    {
        std::string name;
        do {
            readModifiers();
            name += (name.empty() ? "" : ".") + std::string(readWord());
            skipGroup("<", ">");
        } while (m_at->is(".") && !m_at[1].is(".") && accept("."));
        readModifiers();
        readDimensions(name);
        while (accept(".")) {
            name += '.';
        }
        return name;
    }

    bool readTypeDeclaration(const Declaration& modifiers, const Type* outer, int depth)
    {
        const bool isRecord = m_at->is("record") && m_at[1].isWord() && (m_at[2].is("(") || m_at[2].is("<"));
        accept("@");
        if (!isRecord && !m_at->is("class") && !m_at->is("interface") && !m_at->is("enum")) {
            return false;
        }
        if (depth >= nestingLimit) {
            throw m_file.problemAt(m_at->text, message("classes are nested more than %1 deep", nestingLimit));
        }
        Type& type = m_file.types.emplace_back(Type{modifiers, &m_file, outer, m_at->is("enum")});
        const bool isInterface = m_at->is("interface");
        type.isAbstract = type.isAbstract || isInterface;
        type.isStatic = type.isStatic || outer == nullptr || !m_at->is("class");
        ++m_at;
        type.name = readWord();
        type.isGeneric = !skipGroup("<", ">").empty();
        skipGroup("(", ")");
        for (bool inherits = false; !accept("{");) {
            inherits = accept("extends") || accept("implements") || (!accept("permits") && inherits);
            if (std::string name = readTypeName(); inherits) {
                type.supertypes.push_back(std::move(name));
            }
            accept(",");
        }
        while (type.isEnum && !m_at->is("}") && !accept(";")) {
            if (readModifiers(); !accept(",")) {
                type.enumConstants.emplace_back(readWord());
                skipGroup("(", ")");
                skipGroup("{", "}");
            }
        }
        while (!accept("}")) {
            Declaration member = readModifiers();
            if (isInterface) {
                member.isPublic = !member.isPrivate;
                member.isStatic = member.isStatic || m_at->is("class");
            }
            if (!accept(";") && !readTypeDeclaration(member, &type, depth + 1)) {
                readMember(member, type, isInterface);
            }
        }
        return true;
    }

    void readMember(Declaration member, Type& type, bool inInterface)
    {
        if (m_at->is("{")) {
            type.routines.push_back({member, {}, {}, skipGroup("{", "}")});
            return;
        }
        skipGroup("<", ">");
        const bool isConstructor = m_at->is(type.name) && (m_at[1].is("(") || m_at[1].is("{"));
        const std::string declared = isConstructor ? "" : readTypeName();
        member.name = readWord();
        if (isConstructor || m_at->is("(")) {
            type.routines.push_back(readRoutine({member, declared}));
            return;
        }
        member.isFinal = member.isFinal || inInterface;
        member.isStatic = member.isStatic || inInterface;
        for (;; member.name = readWord()) {
            Field& field = type.fields.emplace_back(Field{member, declared});
            readDimensions(field.type);
            if (accept("=")) {
                const Token* start = m_at;
                while (!m_at->is(";") && !startsDeclarator()) {
                    skipOne();
                }
                field.initializer = {start, m_at};
            }
            if (accept(";")) {
                return;
            }
            if (!accept(",")) {
                expected("';'");
            }
        }
    }

    /// Not every comma does: `new HashMap<K, V>()`.
    bool startsDeclarator() const
    {
        const Token* next = m_at;
        while (next->is(",") && next[1].isWord()) {
            next += 2;
        }
        return next != m_at && (next->is("=") || next->is(";"));
    }

    Routine readRoutine(Routine routine)
    {
        for (bool more = accept("("); more && !accept(")"); accept(",")) {
            Parameter parameter{readTypeName(), readWord()};
            readDimensions(parameter.type);
            if (parameter.name != "this") {
                routine.parameters.push_back(std::move(parameter));
            }
        }
        while (!m_at->is("{") && !m_at->is(";")) {
            skipOne();
        }
        routine.body = accept(";") ? Tokens() : skipGroup("{", "}");
        return routine;
    }

    SourceFile& m_file;
    const Token* m_at;
};

} // namespace

std::string Type::nestedName() const
{
    return (outer != nullptr ? outer->nestedName() + '.' : "") + std::string(name);
}

std::string Type::qualifiedName() const
{
    return (file->package.empty() ? "" : file->package + '.') + nestedName();
}

Problem SourceFile::problemAt(std::string_view part, Message why) const
{
    return located({.message = std::move(why), .span = spanIn(text, part)}, path, text);
}

Result<std::unique_ptr<SourceFile>> parseSource(std::string path, std::string text)
{
    auto file = std::make_unique<SourceFile>(SourceFile{std::move(path), std::move(text)});
    Result<std::vector<Token>> tokens = tokenize(file->text);
    if (!tokens) {
        return fail(located(tokens.error(), file->path, file->text));
    }
    file->tokens = std::move(*tokens);
    try {
        DeclarationParser(*file).parseFile();
    } catch (const Problem& problem) {
        return fail(problem);
    }
    return file;
}

} // namespace covey::java
