#include "post.h"

#include <string.h>

int is_postcode(const char* text)
{
    if (strlen(text) != 5 || strspn(text, "0123456789") != 5) {
        return 0;
    }
    return strncmp(text, "00", 2) != 0;
}
