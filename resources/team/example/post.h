#pragma once

/* What it costs to send so many grams, in cents; -1 if the weight makes no sense. */
int postage(int grams, int express);

/* Whether it is five digits, of which the first two are not both 0. */
int is_postcode(const char* text);
