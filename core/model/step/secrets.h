#pragma once

#include "core/base/message.h"
#include "core/model/value/value.h"

#include <functional>
#include <memory>
#include <optional>

namespace covey {

struct Agent;
class SecretFinder;

/// What an agent reads with `env()`, and the credentials in its target. They are replaced by `${NAME}`, however they
/// are spelt, in all that leaves the worker.
class Secrets {
public:
    Secrets();
    /// With those that are known before it runs.
    explicit Secrets(const Agent& agent);
    ~Secrets();

    /// Told of each new one.
    std::function<void(const std::string& name, const std::string& value)> onAdded;

    void add(const std::string& name, const std::string& value);
    bool empty() const { return m_finder == nullptr; }
    std::string hide(std::string_view text) const;
    Value hide(const Value& value) const;
    Message hide(const Message& said) const;
    /// In a text that came in pieces. A mask goes into the piece in which its secret begins.
    void hideAcross(std::span<std::string* const> pieces) const;

private:
    /// Nothing if it holds no secret.
    std::optional<Value> hidden(const Value& value) const;

    std::unique_ptr<SecretFinder> m_finder;
};

} // namespace covey
