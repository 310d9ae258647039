#include "app/keeper/keeping.h"

#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv)
{
    if (argc != 2) {
        std::fputs("This program is started by Covey, and does nothing by itself.\n", stderr);
        return 2;
    }
    covey::keepProgram(static_cast<int>(std::strtol(argv[1], nullptr, 10)));
    return 0;
}
