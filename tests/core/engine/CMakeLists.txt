covey_tests(
    USES core/base core/base/search core/engine/explore core/engine/feedback/code core/engine/mirror
        core/engine/shrink core/engine/states core/engine/states/ranges core/model/progress core/model/step
        core/model/value)
