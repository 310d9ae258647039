covey_library(
    USES core/base core/engine/data core/features/author core/features/draft/discovery core/features/draft/graphwalker
        core/features/draft/openapi core/features/draft/program core/model/agent core/model/value core/runtime/compile
        core/runtime/drivers core/runtime/workers
    LINKS Qt6::Core)
covey_copy(${PROJECT_BINARY_DIR}/lib/covey/discovery python_bytecode.py python_calls.py python_conduct.py python_docs.py
    python_draws.py python_effects.py python_examples.py python_factories.py python_guesses.py python_hints.py
    python_language.py python_late_modules.py python_literals.py python_module.py python_offers.py python_parameters.py
    python_protocols.py python_source.py python_usage.py sample_texts.json empty.c)
