#pragma once

#include "core/base/json.h"

namespace covey {

/// Whether the name of a header or a variable says that it holds a credential.
bool namesCredential(std::string_view name);

/// Whether an entry of a target's `headers` or `env` may be a credential. In doubt it is one, but
/// `Accept: application/json`, `LANG=C` and `DEBUG=1` are not.
bool isSecretLiteral(std::string_view name, std::string_view value);

/// The parts that a server may echo alone: the token of `Bearer TOKEN`, a URL's password, a cookie's value.
std::vector<std::string> secretPartsOf(std::string_view secret);

/// A secret that is written in an agent's `target`.
struct SecretLiteral {
    /// "env", "headers", "base_url" or "start".
    std::string setting;
    /// Of the variable or the header, or else of the setting.
    std::string name;
    /// Of `base_url` and `start`, only the credential.
    std::string value;
    /// Of the JSON string that holds it.
    Span span;
};

std::vector<SecretLiteral> secretLiteralsOf(const Json& target);

/// `${NAME}`, which is shown in place of a secret.
std::string maskOf(std::string_view name);

} // namespace covey
