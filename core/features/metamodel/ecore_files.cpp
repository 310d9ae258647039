#include "core/features/metamodel/ecore_files.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/model/data/data_limits.h"

#include <QDir>
#include <QXmlStreamReader>

#include <algorithm>
#include <sstream>

namespace covey {
namespace {

void readElement(QXmlStreamReader& xml, EcoreElement& element, int depth)
{
    element.tag = xml.name().toString().toStdString();
    if (depth > nestingLimit) {
        element.refuse(message("the file is nested more than %1 levels deep", nestingLimit));
    }
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        const std::string name = attribute.name().toString().toStdString();
        std::string value = attribute.value().toString().toStdString();
        if (attribute.prefix().isEmpty() || name == "id") {
            element.attributes[attribute.prefix().isEmpty() ? name : "xmi:id"] = std::move(value);
        } else if (name == "type") {
            element.type = value.substr(value.find(':') + 1);
        }
    }
    while (!xml.atEnd()) {
        const auto line = static_cast<int>(xml.lineNumber());
        const auto column = static_cast<int>(xml.columnNumber());
        if (const QXmlStreamReader::TokenType token = xml.readNext(); token == QXmlStreamReader::StartElement) {
            element.children.push_back(
                {.parent = &element, .file = element.file, .line = line, .column = std::max(column, 1)});
            readElement(xml, element.children.back(), depth + 1);
        } else if (token == QXmlStreamReader::EndElement) {
            return;
        }
    }
}

} // namespace

const std::string& EcoreElement::operator[](std::string_view attribute) const
{
    static const std::string absent;
    const auto found = attributes.find(attribute);
    return found != attributes.end() ? found->second : absent;
}

std::vector<const EcoreElement*> EcoreElement::childrenNamed(std::string_view name) const
{
    std::vector<const EcoreElement*> found;
    for (const EcoreElement& child : children) {
        if (child.tag == name) {
            found.push_back(&child);
        }
    }
    return found;
}

void EcoreElement::refuse(Message why) const
{
    throw Problem{.message = std::move(why), .file = *file, .line = line, .column = column};
}

void EcoreFiles::add(const std::string& path, std::string_view text)
{
    auto& [file, root] = *m_roots.try_emplace(path).first;
    root = {.file = &file, .line = 1, .column = 1};
    QXmlStreamReader xml(QByteArrayView(text).toByteArray());
    if (xml.readNextStartElement()) {
        readElement(xml, root, 0);
    }
    while (!xml.atEnd()) {
        xml.readNext();
    }
    if (xml.hasError()) {
        throw Problem{.message = message("this is not well-formed XML: %1", xml.errorString().toStdString()),
                      .file = file,
                      .line = static_cast<int>(xml.lineNumber()),
                      .column = static_cast<int>(xml.columnNumber()) + 1};
    }
    const std::vector<const EcoreElement*> tops
        = root.tag == "EPackage" ? std::vector<const EcoreElement*>{&root} : root.childrenNamed("EPackage");
    if (tops.empty()) {
        root.refuse(message("this is no Ecore metamodel: its top element is '%1', and not 'EPackage'", root.tag));
    }
    for (std::size_t position = 0; position < tops.size(); ++position) {
        std::vector<std::string> paths{"/" + std::to_string(position)};
        if (position == 0) {
            paths.emplace_back("/");
        }
        index(*tops[position], paths);
    }
}

void EcoreFiles::index(const EcoreElement& element, const std::vector<std::string>& paths)
{
    std::ranges::for_each(paths,
                          [&](const std::string& path) { m_named.emplace(*element.file + "#" + path, &element); });
    m_named.emplace(*element.file + "#" + element["xmi:id"], &element);
    const bool isPackage = element.tag == "EPackage" || element.tag == "eSubpackages";
    if (isPackage) {
        m_packages.push_back(&element);
    }
    for (const char* tag : {"eSubpackages", "eClassifiers", "eStructuralFeatures"}) {
        std::size_t position = 0;
        for (const EcoreElement* child : element.childrenNamed(tag)) {
            // A path goes by names or by positions throughout.
            const std::string byPosition = std::string("/@") + tag + "." + std::to_string(position++);
            std::vector<std::string> inner;
            for (const std::string& path : paths) {
                const bool isTop = path.rfind('/') == 0;
                if (isTop || path.find('@') == std::string::npos) {
                    inner.push_back(path + "/" + (*child)["name"]);
                }
                if (isTop || path.find('@') != std::string::npos) {
                    inner.push_back(path + byPosition);
                }
            }
            if (isPackage) {
                m_named.emplace(element["nsURI"] + "#//" + (*child)["name"], child);
            }
            index(*child, inner);
        }
    }
}

std::vector<const EcoreElement*> EcoreFiles::resolve(const EcoreElement& element, std::string_view reference)
{
    std::string words = element[reference];
    std::ranges::for_each(element.childrenNamed(reference),
                          [&](const EcoreElement* child) { words += " " + (*child)["href"]; });
    std::vector<const EcoreElement*> found;
    std::istringstream stream(words);
    for (std::string word; stream >> word;) {
        // A word such as "ecore:EDataType" only gives the kind of what follows.
        if (word.find('#') != std::string::npos || word.find(':') == std::string::npos) {
            found.push_back(resolveOne(element, word));
        }
    }
    return found;
}

const EcoreElement* EcoreFiles::resolveOne(const EcoreElement& from, const std::string& uri)
{
    const std::size_t hash = uri.find('#');
    const std::string address = hash == std::string::npos ? "" : uri.substr(0, hash);
    const std::string fragment = uri.substr(hash + 1);
    if (address.ends_with("/emf/2002/Ecore") || address.ends_with("/emf/2003/XMLType")
        || (address.find("org.eclipse.emf.ecore/") != std::string::npos)) {
        const std::string name = fragment.substr(fragment.rfind('/') + 1);
        return &m_builtIns.try_emplace(name, EcoreElement{.type = std::string(builtIn), .attributes = {{"name", name}}})
                    .first->second;
    }
    std::string file = *from.file;
    const auto own
        = std::ranges::find_if(m_packages, [&](const EcoreElement* package) { return (*package)["nsURI"] == address; });
    if (!address.empty() && own != m_packages.end()) {
        if (const auto named = m_named.find(uri); named != m_named.end()) {
            return named->second;
        }
        file = *(*own)->file;
    } else if (address.find(':') != std::string::npos) {
        from.refuse(message("'%1' is a remote reference, and Covey fetches nothing; save it beside the metamodel, and "
                            "refer to that file",
                            uri));
    } else if (!address.empty()) {
        const QDir folder = QFileInfo(QString::fromStdString(file)).dir();
        file = QDir::cleanPath(folder.filePath(QString::fromStdString(percentDecoded(address)))).toStdString();
        if (!m_roots.contains(file)) {
            const Result<std::string> text = readFile(file, metamodelSizeLimit);
            if (!text) {
                from.refuse(message("'%1' names no file beside the metamodel, and Covey fetches nothing", uri));
            }
            add(file, *text);
        }
    }
    const auto found = m_named.find(file + "#" + fragment);
    if (found == m_named.end() || fragment.empty()) {
        from.refuse(message("the reference '%1' leads nowhere", uri));
    }
    return found->second;
}

} // namespace covey
