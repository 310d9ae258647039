#include "core/features/draft/learn/learn_draft.h"
