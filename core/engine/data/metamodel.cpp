#include "core/engine/data/metamodel.h"

#include "core/base/text.h"
#include "core/engine/data/documents/document_space.h"
#include "core/engine/data/instance_search.h"
#include "core/engine/data/models/model_space.h"
#include "core/model/value/value_text.h"

namespace covey {
namespace {

Result<std::string> textOfFile(const FileSource& files, const std::string& path)
{
    return files(path).and_then([&](const Value& contents) -> Result<std::string> {
        return contents.isText() ? Result<std::string>(contents.asText())
                                 : fail(Problem{.message = message("this is XML, where JSON is needed"), .file = path});
    });
}

Result<SpecificationFile> readSpecification(const Value& specification, const FileSource& files)
{
    if (!specification.isText()) {
        return SpecificationFile::parse("", specification.isNull() ? "" : toJson(specification));
    }
    const std::string path(specification.asText());
    return textOfFile(files, path).and_then([&](const std::string& text) {
        return SpecificationFile::parse(path, text);
    });
}

Result<> openSchema(Metamodel& opened, Schema::Document document, const std::string& fragment, const FileSource& files)
{
    const Result<std::shared_ptr<Schema>> schema = compileSchema(
        std::move(document), fragment, [&](const std::string& path) { return textOfFile(files, path); });
    if (!schema) {
        return fail(schema.error());
    }
    opened.space = std::make_shared<DocumentSpace>(*schema);
    Random random(0);
    const Result<Instance> trial = opened.space->create(random, 1);
    if (!trial) {
        (*schema)->assertsFormats = false;
        if (!opened.space->create(random, 1)) {
            return fail(trial.error());
        }
        opened.warnings.push_back(
            message("no document was found whose strings all have their 'format', so that is taken as an annotation"));
    }
    return {};
}

Result<> openClasses(Metamodel& opened, const Value& description, const std::string& root)
{
    return compileClassModel(description, root).map([&](const std::shared_ptr<const ClassModel>& model) {
        opened.space = std::make_shared<ModelSpace>(model);
        opened.hasClasses = true;
        if (!model->constraints.empty()) {
            opened.warnings.push_back(
                message("these constraints are not evaluated, unless they are restated as rules in CEL: %1",
                        join(model->constraints, "; ")));
        }
    });
}

Result<> openSpace(Metamodel& opened, const Value& metamodel, const std::string& root, const FileSource& files)
{
    if (!metamodel.isText()) {
        return openSchema(opened, {"", toJson(metamodel)}, root, files);
    }
    std::string path(metamodel.asText());
    std::string fragment = root;
    Result<Value> contents = files(path);
    if (const std::size_t hash = path.rfind('#'); !contents && hash != std::string::npos) {
        fragment = path.substr(hash + 1);
        path.resize(hash);
        contents = files(path);
    }
    if (!contents) {
        return fail(contents.error());
    }
    if (!contents->isText()) {
        return openClasses(opened, *contents, fragment.substr(fragment.rfind('/') + 1));
    }
    return openSchema(opened, {path, std::string(contents->asText())},
                      fragment.substr(fragment.starts_with('#') ? 1 : 0), files);
}

} // namespace

Result<Metamodel> openMetamodel(const Value& metamodel, const Value& specification, const FileSource& files)
{
    const Result<SpecificationFile> file = readSpecification(specification, files);
    if (!file) {
        return fail(file.error());
    }
    Metamodel opened{.objects = file->objects};
    return openSpace(opened, metamodel, file->root, files)
        .and_then([&] { return file->compile(*opened.space); })
        .and_then([&](Specification compiled) {
            opened.specification = std::move(compiled);
            Random random(0);
            return InstanceSearch(opened, random).create(opened.space->usualSize() / 2);
        })
        .map([&](const Instance&) { return std::move(opened); });
}

} // namespace covey
