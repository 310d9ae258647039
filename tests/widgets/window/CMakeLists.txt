covey_tests(
    USES app/workbench core/base core/features/author core/features/import core/features/plan core/features/run
        core/features/timing/trends core/features/workspace core/history core/model/agent core/model/value
        tests/widgets/support widgets/canvas widgets/common widgets/data widgets/design widgets/document
        widgets/explore widgets/graph widgets/history widgets/plan widgets/replay widgets/shell widgets/source
        widgets/team widgets/timing widgets/views)
