#include "core/base/text.h"
#include "core/engine/data/schema/text_pattern.h"

#include <algorithm>

namespace covey {
namespace {

class PatternSampler {
public:
    using Part = TextPattern::Part;

    /// `room` is how much longer than its shortest the match may be. With `fills` it should be that long.
    PatternSampler(Random& random, std::size_t groups, std::size_t room, bool fills)
        : m_random(random)
        , m_captures(groups + 1)
        , m_room(room)
        , m_fills(fills)
        , m_plainness(random.chance(0.6) ? 0.9 : 0.2)
    {
    }

    void write(const Part& part)
    {
        if (--m_steps < 0) {
            return;
        }
        const std::size_t from = text.size();
        switch (part.type) {
        case Part::Type::Set: text += character(part); break;
        case Part::Type::Sequence: std::ranges::for_each(part.parts, [this](const Part& each) { write(each); }); break;
        case Part::Type::Choice: writeBranch(part); break;
        case Part::Type::Repeat: writeRepeat(part); break;
        case Part::Type::Group:
            write(part.parts[0]);
            m_captures[part.group] = text.substr(from);
            break;
        case Part::Type::Backreference:
            text += m_captures[part.group];
            m_steps -= std::ssize(m_captures[part.group]);
            break;
        default: break;
        }
    }

    std::u32string text;

private:
    void writeBranch(const Part& choice)
    {
        std::vector<const Part*> fitting;
        for (const Part& branch : choice.parts) {
            if (branch.shortest - choice.shortest <= m_room) {
                fitting.push_back(&branch);
            }
        }
        const Part& branch = *fitting[m_random.below(fitting.size())];
        m_room -= branch.shortest - choice.shortest;
        write(branch);
    }

    void writeRepeat(const Part& repeat)
    {
        const Part& body = repeat.parts[0];
        const std::size_t usual = body.type == Part::Type::Set ? 8 : 2;
        const std::size_t most = std::min(repeat.most - repeat.least, m_room / std::max<std::size_t>(body.shortest, 1));
        const std::size_t more = m_fills && m_random.chance(0.6) ? most : m_random.below(std::min(most, usual) + 1);
        m_room -= more * body.shortest;
        for (std::size_t round = 0; round < repeat.least + more && m_steps > 0; ++round) {
            write(body);
        }
    }

    /// A small letter or a digit if it can be, or else what can be printed.
    char32_t character(const Part& set)
    {
        constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzaeiou0123456789";
        const bool isPlain = m_random.chance(m_plainness);
        for (int tries = 0; tries < 12; ++tries) {
            const char32_t tried
                = isPlain && tries < 6 ? plain[m_random.below(plain.size())] : ' ' + m_random.below(95);
            if (set.holds(tried)) {
                return tried;
            }
        }
        if (set.ranges.empty()) {
            return ' ';
        }
        auto [first, last] = set.ranges[m_random.below(set.ranges.size())];
        if (first <= '~' && last >= ' ') {
            first = std::max(first, U' ');
            last = std::min(last, U'~');
        }
        const auto drawn = static_cast<char32_t>(m_random.between(first, last));
        return drawn >= 0xD800 && drawn <= 0xDFFF ? U'?' : drawn;
    }

    Random& m_random;
    std::vector<std::u32string> m_captures;
    std::size_t m_room;
    bool m_fills;
    double m_plainness;
    std::int64_t m_steps = 2'000'000;
};

} // namespace

std::string TextPattern::sample(Random& random, std::size_t shortest, std::size_t longest) const
{
    constexpr std::size_t usualRoom = 80;
    const bool fills = shortest > m_root.shortest && random.chance(0.7);
    const std::size_t base = std::max(shortest, m_root.shortest);
    const std::size_t length = std::min(longest, base + (fills ? random.below(8) : usualRoom));
    PatternSampler sampler(random, m_groups, length - std::min(length, m_root.shortest), fills);
    sampler.write(m_root);
    return toUtf8(sampler.text);
}

} // namespace covey
