#include "app/header_reader/call_guesses.h"

#include "app/header_reader/common/names.h"

namespace covey {

void guessLifetimes(const HeaderFunction& function, CCall& plan)
{
    const std::string& name = function.name;
    std::vector<CObject>& objects = plan.objects;
    plan.soundsLikeGetter = hasWord(name, "get|peek|find|lookup|at|first|last|is|has|size|length|count|equals?")
        && !hasWord(name, "set|add|put|insert|push|pop|take|remove|delete|create|new|append");
    plan.soundsLikeMaker = !plan.gives.empty() && !plan.givesConst
        && (plan.given != plan.returned
            || hasWord(name, R"(\w*new|create|\w*open|init|alloc|make|parse|connect|compile|load|\w*dup|copy|clone)"));
    plan.givesAway = plan.soundsLikeMaker;
    plan.soundsLikeRemover = hasWord(name, "remove|detach|unlink|erase|delete|del")
        || (objects.size() > 2 && hasWord(name, "replace|before|after"));
    const bool takesFirst = !objects.empty() && function.parameters[0].type.base == HeaderType::Base::Record;
    plan.soundsLikeFree = hasWord(name, "[a-z]*free|destroy|delete|unref|decref|release|dispose")
        && !hasWord(name, "get|is|has|count|space|bytes|slots");
    // One that gives something else back, as `pop_end` and `parser_finish` do, leaves its object.
    plan.destroys = takesFirst && function.parameters.size() == 1 && soundsLikeDestroyer(name) && !plan.soundsLikeGetter
        && plan.gives.empty() && !hasWord(name, "pop|seek|to|move");
    plan.initialises
        = takesFirst && objects.size() == 1 && plan.gives.empty() && hasWord(name, "init|initiali[sz]e|setup", "");
    const bool adds = hasWord(name, "add|insert|append|prepend|push|put|set|replace|attach");
    for (CObject& object : objects) {
        const bool freesIt = plan.soundsLikeFree && hasWord(name, "free|destroy") && function.parameters.size() == 1
            && plan.result == CCall::Result::Nothing;
        if (plan.destroys || freesIt || (adds && !object.isConst && &object != objects.data())) {
            object.fate = CObject::Fate::Taken;
        } else if (plan.givesAway && object.type != plan.gives) {
            object.fate = CObject::Fate::Needed;
        }
    }
}

void guessRisks(const HeaderFunction& function, CCall& plan)
{
    const auto doubt = [&](const char* why) { plan.doubt = plan.doubt.empty() ? why : plan.doubt; };
    if (hasWord(function.name, "exit|abort|sleep|wait|shutdown|lock|mutex|enter|leave|main|fail|panic")
        && !hasWord(function.name, "on")) {
        plan.caution = "it may block, or end what others use";
    }
    if (function.isDeprecated) {
        plan.caution = "it is deprecated";
    }
    if (hasWord(function.name,
                "ref|incref|decref|unref|addref|retain|move|steal|take|own|adopt|borrow|userdata|lazy|frozen|view|"
                "default|unsafe|unchecked|"
                "internal")
        && !plan.destroys) {
        doubt("its name speaks of who owns or checks what");
    }
    if (hasWord(function.name,
                R"(\w*(set|inc|incr|dec|decr|update|commit)_?(len|length|size|alloc|cap|capacity|count|used))")
        && !plan.draws.empty()) {
        doubt("it sets a size that the object may have to have room for");
    }
}

} // namespace covey
