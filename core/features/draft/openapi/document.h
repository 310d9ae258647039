#pragma once

#include "core/base/problem.h"
#include "core/model/value/value.h"

#include <map>
#include <optional>

namespace covey {

/// A part of an OpenAPI document. Whatever is absent or of another type reads as empty.
class ApiNode {
public:
    /// Follows `$ref`s, into files beside the document too. Throws a Problem if one leads nowhere.
    ApiNode operator[](std::string_view key) const;
    /// A schema's keyword, in the type that it takes. Throws a Problem if it cannot be read so.
    ApiNode keyword(std::string_view name) const;
    std::vector<ApiNode> items() const;
    std::vector<std::pair<std::string, ApiNode>> members() const;

    explicit operator bool() const { return !m_value.isNull(); }
    const Value& value() const { return m_value; }
    /// Of a string or a number.
    std::string text() const;
    bool isTrue() const;
    std::optional<double> number() const
    {
        return m_value.isNumber() ? std::optional(m_value.toDouble()) : std::nullopt;
    }
    /// The last name in the `$ref` that led here, if one did.
    const std::string& referredName() const { return m_referredName; }

private:
    friend class ApiDocument;
    ApiNode child(const Value& value) const;

    Value m_value;
    class ApiDocument* m_document = nullptr;
    const std::string* m_file = nullptr;
    std::string m_referredName;
};

/// JSON or YAML. It reads files, and fetches nothing.
class ApiDocument {
public:
    /// Throws a Problem.
    ApiNode open(const std::string& path);

private:
    friend class ApiNode;
    struct File {
        std::string text;
        Value root;
    };
    ApiNode resolve(const std::string& reference, const std::string& from);
    [[noreturn]] void refuse(const std::string& reference, const std::string& from, Message why) const;
    [[noreturn]] void refuseMember(std::string_view key, const Value& value, const std::string& from,
                                   Message why) const;

    std::map<std::string, File> m_files;
};

} // namespace covey
