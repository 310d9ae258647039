#include "core/base/text.h"
#include "core/model/agent/agent_secrets.h"
#include "core/model/agent/secret_literals.h"
#include "core/model/step/secrets.h"
#include "core/model/value/value_text.h"
#include "tests/support/samples.h"

#include <fmt/format.h>

using namespace covey;

namespace {

std::string anySecret()
{
    const auto character = rc::gen::elementOf(std::string("ghijKLMN0189/+=&%\\\"'<> _-"));
    return "Q" + *rc::gen::container<std::string>(*rc::gen::inRange<std::size_t>(6, 30), character) + "Z";
}

/// One layer of one kind of escape, for all punctuation and for some letters.
std::string escapedSomehow(const std::string& text)
{
    const auto pattern
        = *rc::gen::element<std::string>("%{:02X}", "%{:02x}", "\\u{:04x}", "\\x{:02x}", "&#{};", "&#x{:X};");
    std::string escaped;
    for (const char character : text) {
        const bool stays = std::isalnum(character) != 0 && *rc::gen::inRange(0, 8) != 7;
        escaped += stays ? std::string{character} : fmt::format(fmt::runtime(pattern), int{character});
    }
    return escaped;
}

} // namespace

TEST_CASE("a secret is hidden whole, escaped, and cut short")
{
    Secrets secrets;
    secrets.add("TOKEN", "it's-a-secret");
    secrets.add("DEBUG", "1");
    secrets.add("PIN", "482913");
    CHECK(secrets.hide("Bearer it's-a-secret, 'it\\'s-a-secret', it's-a-s… 1")
          == "Bearer ${TOKEN}, '${TOKEN}', ${TOKEN}… 1");
    CHECK(secrets.hide("it's-...cret it%27s%2… it's[5 chars]cret")
          == "${TOKEN}...${TOKEN} ${TOKEN}%2… ${TOKEN}[5 chars]${TOKEN}");
    CHECK(secrets.hide("it's no secret, 100% & more\\") == "it's no secret, 100% & more\\");
    CHECK(secrets.hide("it's-a\r\n  -secret\nit's-a\nb") == "${TOKEN}\nit's-a\nb");
    secrets.add("NAME", "a-long-password-é");
    CHECK(secrets.hide("a-long-password-è!") == "${NAME}!");
    const Value list = Value::list({Value::string("1"), Value::integer(1), Value::integer(482913)});
    CHECK(toDisplay(secrets.hide(Value::record({{"a", Value()}, {"it's-a-secret", list}, {"z", Value()}})))
          == "{'a': null, '${TOKEN}': ['${DEBUG}', 1, '${PIN}'], 'z': null}");
}

TEST_CASE("secrets are found however they are written")
{
    rc::prop("under layers of escapes", [] {
        Secrets secrets;
        std::string text = anySecret();
        secrets.add("KEY", text);
        for (int layers = *rc::gen::inRange(0, 4); layers > 0; --layers) {
            text = escapedSomehow(text);
        }
        RC_ASSERT(secrets.hide("(" + text + ")") == "(${KEY})");
    });
    rc::prop("in base64, whatever surrounds them", [](const std::string& before, const std::string& after) {
        Secrets secrets;
        const std::string secret = anySecret();
        secrets.add("KEY", secret);
        const std::string encoded = toBase64(before + secret + after);
        const std::string shown = secrets.hide(encoded);
        RC_ASSERT(shown.find("${KEY") != std::string::npos);
        RC_ASSERT(shown.size() - std::string_view("${KEY}").size() <= encoded.size() - secret.size() * 8 / 6 + 1);
    });
    rc::prop("in pieces", [] {
        Secrets secrets;
        const std::string secret = anySecret();
        secrets.add("KEY", secret);
        std::vector<std::string> pieces(1, "(");
        for (const char character : secret + ")") {
            (*rc::gen::arbitrary<bool>() ? pieces.emplace_back() : pieces.back()) += character;
        }
        std::vector<std::string*> stream(pieces.size());
        std::ranges::transform(pieces, stream.begin(), [](std::string& piece) { return &piece; });
        secrets.hideAcross(stream);
        RC_ASSERT(join(pieces, "") == "(${KEY})");
    });
    rc::prop("and other text stays as it is", [](const std::string& text) {
        Secrets secrets;
        secrets.add("KEY", anySecret());
        RC_ASSERT(secrets.hide(text) == text);
    });
}

TEST_CASE("settings are told from credentials")
{
    using Entries = std::vector<std::pair<std::string, std::string>>;
    for (const auto& [name, value] : Entries{{"Accept", "application/json"},
                                             {"User-Agent", "Checker/1.0 (X11)"},
                                             {"X-Team", "blue"},
                                             {"LANG", "en_GB.UTF-8"},
                                             {"DEBUG", "1"},
                                             {"STAGE", "production"},
                                             {"USE_AUTH", "true"},
                                             {"PYTHONPATH", "src:lib2"},
                                             {"NODE_OPTIONS", "--max-old-space-size=64"},
                                             {"LISTEN", ":${port}"},
                                             {"TOKEN_FILE", "/run/token"},
                                             {"AUTH_URL", "http://127.0.0.1:8080/login"},
                                             {"DATABASE_URL", "sqlite:///shop.db"}}) {
        CAPTURE(name);
        CHECK(!isSecretLiteral(name, value));
    }
    for (const auto& [name, value] : Entries{{"Authorization", "Bearer abcdef"},
                                             {"X-Api-Key", "sesame"},
                                             {"Cookie", "sid=a1b2c3"},
                                             {"PGPASSWORD", "hunter2"},
                                             {"X-Shop", "k3J9x0Qm2Lp7"},
                                             {"JAVA_OPTS", "-Ddb.password=hunter2"},
                                             {"HOOK", "https://example.invalid/hooks/T0Qm2Lp7k3J9x0Qm2Lp7k3"},
                                             {"DATABASE_URL", "postgres://shop:hunter2@localhost/shop"}}) {
        CAPTURE(name);
        CHECK(isSecretLiteral(name, value));
    }
    CHECK(secretPartsOf("Basic " + toBase64("ann:hunter2"))
          == std::vector<std::string>{toBase64("ann:hunter2"), "ann:hunter2", "hunter2"});
    CHECK(secretPartsOf("theme=dark; sid=a1b2c3") == std::vector<std::string>{"a1b2c3"});
}

TEST_CASE("an agent is stored without its secrets, and gets them back")
{
    const auto agent = test::agentWith("`target`: {`driver`: `http`, `base_url`: `http://ann:hunter2@127.0.0.1`, "
                                       "`headers`: {`Authorization`: `Bearer k3J9x0Qm2Lp7`, `Accept`: `text/plain`}}, "
                                       "`commands`: [{`name`: `a`, `assert`: [`'k3J9x0Qm2Lp7' != ''`, `1 < 2`]}]");
    const auto stored = concealedAgent(*agent);
    REQUIRE(stored);
    CHECK(toDisplay(fromJson(stored->target.settings))
          == "{'driver': 'http', 'base_url': 'http://ann:${base_url}@127.0.0.1', "
             "'headers': {'Authorization': '${Authorization}', 'Accept': 'text/plain'}}");
    CHECK(stored->commands[0].assertions[0].source == "'${Authorization:1}' != ''");
    CHECK(concealedPlace(*agent, agent->commands[0].assertions[1].place) == stored->commands[0].assertions[1].place);
    CHECK(concealedAgent(*stored) == nullptr);
    CHECK(findConcealedSecret(*stored) == "base_url");
    CHECK(revealedSource(*stored, *agent).text == agent->source.text);
}

TEST_CASE("the variables that an agent may read are secrets before it runs")
{
    const auto namesFor = [](const std::string& code) {
        const auto agent = test::agentWith("`target`: {`driver`: `shell`, `env`: {`SHOP_A`: `1`, `SHOP_B`: `2`}}, "
                                           "`commands`: [{`name`: `go`, `act`: `"
                                           + code + "`}]");
        std::string names;
        for (const NamedSecret& secret : secretsOf(*agent)) {
            names += secret.name.starts_with("SHOP_") ? secret.name + " " : "";
        }
        return names;
    };
    CHECK(namesFor("env('SHOP_B')") == "SHOP_B ");
    CHECK(namesFor("sut.env('SHOP_B')").empty());
    CHECK(namesFor("['SHOP_A'].map(name, env(name))") == "SHOP_A ");
}

TEST_CASE("secrets in a server's command, an address and an override are left out, and places move with the text")
{
    const std::string text
        = R"({"covey": 1, "name": "a", "target": {"driver": "http", "base_url": "http://me:made-up-one@host",
        "start": ["serve", "--token", "made-up-two", "--api-key=made-up-three", "--port", "80"]},
        "constants": {"given": null}, "commands": [{"name": "go"}]})";
    const Value given = Value::record({{"all", Value::list({Value::string("it is made-up-two"), Value::integer(1)})}});
    const auto agent = readAgent({text, "", "", {{"given", given}}}).result().value();
    const auto stored = concealedAgent(*agent);
    REQUIRE(stored);
    CHECK_THAT(stored->source.text, !Catch::Contains("made-up") && Catch::Contains(R"("--port", "80")"));
    CHECK(toSource(stored->source.overrides[0].value) == "{'all': ['it is ${start.1}', 1]}");
    CHECK(concealedPlace(*agent, agent->commands[0].place) == stored->commands[0].place);
    CHECK((findConcealedSecret(*stored) == "base_url" && !findConcealedSecret(*agent)));

    const AgentSource revealed = revealedSource(*stored, *agent);
    CHECK((revealed.text == text && revealed.overrides[0].value == given));
}
