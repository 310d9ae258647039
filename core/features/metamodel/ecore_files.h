#pragma once

#include "core/base/problem.h"

#include <list>
#include <map>

namespace covey {

struct EcoreElement {
    /// Without their prefixes, but for "xmi:id"; `type` is from `xsi:type` or `xmi:type`.
    std::string tag;
    std::string type;
    std::map<std::string, std::string, std::less<>> attributes;
    std::list<EcoreElement> children;
    const EcoreElement* parent = nullptr;
    const std::string* file = nullptr;
    int line = 0;
    int column = 0;

    /// Empty if it is absent.
    const std::string& operator[](std::string_view attribute) const;
    bool flag(std::string_view attribute) const { return (*this)[attribute] == "true"; }
    std::vector<const EcoreElement*> childrenNamed(std::string_view name) const;
    /// Throws a located Problem.
    [[noreturn]] void refuse(Message why) const;
};

/// An Ecore file and those that it refers to. It throws located Problems.
class EcoreFiles {
public:
    /// Its `type` is this for one of Ecore's or XML Schema's own types, of which only the name is known.
    static constexpr std::string_view builtIn = "built-in";

    void add(const std::string& path, std::string_view text);
    /// What a reference of the element leads to, whether it is an attribute or children with `href`.
    std::vector<const EcoreElement*> resolve(const EcoreElement& element, std::string_view reference);
    /// Grows as references lead into more files.
    const std::vector<const EcoreElement*>& packages() const { return m_packages; }

private:
    void index(const EcoreElement& element, const std::vector<std::string>& paths);
    const EcoreElement* resolveOne(const EcoreElement& from, const std::string& uri);

    std::map<std::string, EcoreElement> m_roots;
    std::map<std::string, EcoreElement> m_builtIns;
    /// By the file, "#", and a path or an id.
    std::map<std::string, const EcoreElement*> m_named;
    std::vector<const EcoreElement*> m_packages;
};

} // namespace covey
