#include "core/model/step/secret_finder.h"

#include "core/base/text.h"
#include "core/model/step/unescaped_text.h"

#include <algorithm>
#include <cstring>

namespace covey {
namespace {

constexpr std::size_t gramBytes = 4;
constexpr std::size_t tellingBytes = 12;
/// As for a URL in a query in JSON in a message.
constexpr int mostEscapeLayers = 5;

std::uint32_t gramAt(std::string_view text, std::size_t offset)
{
    std::uint32_t gram = 0;
    std::memcpy(&gram, text.data() + offset, gramBytes);
    return gram;
}

std::size_t filterBitOf(std::uint32_t gram)
{
    return gram * 0x9E3779B1U >> 16;
}

/// The digits that are the same whatever stands before and after the secret.
std::string base64After(std::size_t bytesBefore, const std::string& secret)
{
    const std::size_t first = (bytesBefore * 8 + 5) / 6;
    return toBase64(std::string(bytesBefore, '\0') + secret)
        .substr(first, (bytesBefore + secret.size()) * 8 / 6 - first);
}

std::string hexDigitsOf(std::string_view bytes)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const unsigned char byte : bytes) {
        hex += {digits[byte >> 4], digits[byte & 15]};
    }
    return hex;
}

std::vector<std::string> encodingsOf(const std::string& secret)
{
    std::vector<std::string> encodings{hexDigitsOf(secret), upperCased(hexDigitsOf(secret))};
    for (std::size_t bytesBefore = 0; bytesBefore < 3; ++bytesBefore) {
        std::string digits = encodings.emplace_back(base64After(bytesBefore, secret));
        std::ranges::replace(digits, '+', '-');
        std::ranges::replace(digits, '/', '_');
        encodings.push_back(digits);
    }
    return encodings;
}

/// Python and JavaScript write "\xe9" for an "é", and a server that takes headers for Latin-1 makes "Ã©" of it.
std::vector<std::string> latinSpellingsOf(const std::string& secret)
{
    std::string narrowed;
    for (const char32_t point : toCodePoints(toValidUtf8(secret))) {
        if (point < 0x100) {
            narrowed.push_back(static_cast<char>(point));
        } else {
            appendUtf8(narrowed, point);
        }
    }
    std::string widened;
    for (const unsigned char byte : secret) {
        appendUtf8(widened, byte);
    }
    return {narrowed, widened};
}

/// As Covey, pytest and Node cut text short, and unittest with "[12 chars]".
bool endsInCut(std::string_view text)
{
    return text.ends_with("…") || text.ends_with("...") || text.ends_with(" chars]");
}

bool startsWithCut(std::string_view text)
{
    // A closing quote, or the start of an escape, may come first.
    constexpr std::size_t longestEscape = 6;
    const bool mayWait = !text.empty() && std::string_view("%\\&'\"").find(text[0]) != std::string_view::npos;
    const std::string_view near = text.substr(0, 3 + (mayWait ? longestEscape : 0));
    return near.find("…") != std::string_view::npos || near.find("...") != std::string_view::npos
        || (text.starts_with('[') && text.substr(0, 14).find(" chars]") != std::string_view::npos);
}

/// How much of `spelling` starts `text`, in which lines may be wrapped, and how much of `text` that takes.
std::pair<std::size_t, std::size_t> commonRun(std::string_view spelling, std::string_view text)
{
    std::size_t length = 0;
    std::size_t taken = 0;
    for (std::size_t at = 0; at < text.size() && length < spelling.size() && text[at] == spelling[length];) {
        ++length;
        taken = ++at;
        if (at < text.size() && (text[at] == '\n' || text[at] == '\r')
            && !spelling.substr(length).starts_with(text[at])) {
            at = text.find_first_not_of("\r\n \t", at);
        }
    }
    return {length, taken};
}

} // namespace

void SecretFinder::add(const std::string& secret, const std::string& mask)
{
    const auto [entry, isNew] = m_masks.emplace(secret, mask);
    if (!isNew || secret.size() < gramBytes) {
        return;
    }
    // Much of a path or a URL is in other text too.
    const bool isPlace = secret.find("://") != std::string::npos
        || (secret.starts_with('/') && secret.find_first_of("+=") == std::string::npos);
    const std::size_t run = isPlace ? SIZE_MAX : tellingBytes;
    addSpelling({secret, &entry->second, gramBytes, run}, mostEscapeLayers);
    for (const std::string& latin : latinSpellingsOf(secret)) {
        addSpelling({latin, &entry->second, gramBytes, run}, mostEscapeLayers);
    }
    // A password in a URL is unescaped before it is encoded.
    for (const std::string& plain : {secret, unescapeOnce(secret).value_or(UnescapedText()).text}) {
        for (const std::string& encoding :
             plain.size() >= gramBytes ? encodingsOf(plain) : std::vector<std::string>()) {
            addSpelling({encoding, &entry->second, 2 * gramBytes, isPlace ? SIZE_MAX : 2 * tellingBytes}, 1);
        }
    }
}

/// What looks like an escape in a secret is undone with the text around it, so that is a spelling too.
void SecretFinder::addSpelling(const Spelling& spelling, int layers)
{
    if (spelling.text.size() < gramBytes || std::ranges::count(m_spellings, spelling.text, &Spelling::text) > 0) {
        return;
    }
    for (std::uint32_t offset = 0; offset + gramBytes <= spelling.text.size(); ++offset) {
        const std::uint32_t gram = gramAt(spelling.text, offset);
        m_places[gram].push_back({static_cast<std::uint32_t>(m_spellings.size()), offset});
        m_filter.set(filterBitOf(gram));
    }
    m_spellings.push_back(spelling);
    if (const auto plain = layers > 0 ? unescapeOnce(spelling.text) : std::nullopt) {
        addSpelling({plain->text, spelling.mask, spelling.shortestCut, spelling.shortestRun}, layers - 1);
    }
}

const std::string* SecretFinder::maskOfExactly(std::string_view text) const
{
    const auto found = m_masks.find(text);
    return found != m_masks.end() ? &found->second : nullptr;
}

void SecretFinder::findAsWritten(std::string_view text, std::vector<FoundSecret>& found) const
{
    for (std::size_t at = 0; at + gramBytes <= text.size(); ++at) {
        const std::uint32_t gram = gramAt(text, at);
        const auto places = m_filter[filterBitOf(gram)] ? m_places.find(gram) : m_places.end();
        if (places == m_places.end()) {
            continue;
        }
        for (const auto [index, offset] : places->second) {
            const Spelling& spelling = m_spellings[index];
            if (at > 0 && offset > 0 && text[at - 1] == spelling.text[offset - 1]) {
                continue; // The run began earlier.
            }
            const std::string_view rest = std::string_view(spelling.text).substr(offset);
            const auto [length, taken] = commonRun(rest, text.substr(at));
            const bool isAllThatIsLeft = length >= std::min(spelling.shortestCut, spelling.text.size())
                && (offset == 0 || endsInCut(text.substr(0, at)))
                && (length == rest.size() || startsWithCut(text.substr(at + taken)));
            if (isAllThatIsLeft || length >= spelling.shortestRun) {
                found.push_back({at, at + taken, spelling.mask, length == spelling.text.size()});
            }
        }
    }
}

std::vector<FoundSecret> SecretFinder::findInLayers(std::string_view text, int layers) const
{
    std::vector<FoundSecret> found;
    if (const auto plain = layers > 0 ? unescapeOnce(text) : std::nullopt) {
        found = findInLayers(plain->text, layers - 1);
        for (FoundSecret& secret : found) {
            secret.begin = plain->originOf(secret.begin);
            secret.end = plain->originOf(secret.end);
        }
    }
    findAsWritten(text, found);
    return found;
}

std::vector<FoundSecret> SecretFinder::find(std::string_view text) const
{
    std::vector<FoundSecret> found = findInLayers(text, m_spellings.empty() ? 0 : mostEscapeLayers);
    std::ranges::stable_sort(found, {}, &FoundSecret::begin);
    std::vector<FoundSecret> apart;
    for (FoundSecret& secret : found) {
        // What is left of UTF-8 must still be UTF-8.
        for (int more = 3; more > 0 && secret.begin > 0 && continuesCharacter(text[secret.begin]); --more) {
            --secret.begin;
        }
        for (int more = 3; more > 0 && secret.end < text.size() && continuesCharacter(text[secret.end]); --more) {
            ++secret.end;
        }
        if (apart.empty() || secret.begin >= apart.back().end) {
            apart.push_back(secret);
            continue;
        }
        // Where several overlap, the longest whole one names them.
        FoundSecret& last = apart.back();
        if (std::pair(secret.isWhole, secret.end - secret.begin) > std::pair(last.isWhole, last.end - last.begin)) {
            last.mask = secret.mask;
            last.isWhole = secret.isWhole;
        }
        last.end = std::max(last.end, secret.end);
    }
    return apart;
}

} // namespace covey
