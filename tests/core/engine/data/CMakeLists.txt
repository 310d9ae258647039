covey_tests(
    USES core/base core/engine/data core/engine/data/schema core/features/metamodel core/model/language
        core/model/value
    LINKS PkgConfig::RE2)
