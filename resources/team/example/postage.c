#include "post.h"

int postage(int grams, int express)
{
    if (grams <= 0) {
        return -1;
    }
    int cents = 95;
    if (grams > 20) {
        cents += 60 + grams / 10;
    }
    if (express) {
        cents += 400;
    }
    return cents;
}
