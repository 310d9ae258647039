#include "plugins/common/json_reader.h"

#include "core/base/text.h"
#include "plugins/common/driver_support.h"

#include <nlohmann/json.hpp>

namespace covey {
namespace {

class ValueBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit ValueBuilder(int deepest)
        : m_deepest(deepest)
    {
    }
    Reply result;

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(Value::boolean(value)); }
    bool number_integer(std::int64_t value) override { return add(Value::integer(value)); }
    bool number_unsigned(std::uint64_t value) override
    {
        return add(value > INT64_MAX ? Value::unsignedInteger(value)
                                     : Value::integer(static_cast<std::int64_t>(value)));
    }
    bool number_float(double value, const std::string& /*text*/) override { return add(Value::real(value)); }
    bool string(std::string& text) override { return add(Value::string(text)); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool key(std::string& text) override
    {
        m_open.back().key = Value::string(text);
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(Value::map()); }
    bool start_array(std::size_t /*size*/) override { return open(Value::list()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool parse_error(std::size_t position, const std::string& token,
                     const nlohmann::json::exception& /*error*/) override
    {
        result = misuse(message("it is not JSON, at byte %1: %2", position, elide(toValidUtf8(token), 40)));
        return false;
    }

private:
    bool open(Value container)
    {
        m_open.push_back({{}, std::move(container)});
        if (std::ssize(m_open) > m_deepest) {
            result = tooDeep();
        }
        return result.has_value();
    }
    bool close()
    {
        Value container = std::move(m_open.back().value);
        m_open.pop_back();
        return add(std::move(container));
    }
    bool add(Value value)
    {
        if (++m_count > targetValueLimit / sizeof(Value)) {
            result = tooLarge();
        } else if (m_open.empty()) {
            result = std::move(value);
        } else if (auto& [key, container] = m_open.back(); container.is(Kind::Map)) {
            container.editMap().set(key, std::move(value));
        } else {
            container.editList().append(std::move(value));
        }
        return result.has_value();
    }

    int m_deepest;
    std::size_t m_count = 0;
    std::vector<Map::Entry> m_open;
};

} // namespace

Reply readJsonValue(std::string_view text, int deepest)
{
    ValueBuilder builder(deepest);
    nlohmann::json::sax_parse(text, static_cast<nlohmann::json_sax<nlohmann::json>*>(&builder));
    return std::move(builder.result);
}

} // namespace covey
