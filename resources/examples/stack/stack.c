/* A stack of ints that doubles its storage when it is full, and halves it when three quarters are unused.
 * It has one DELIBERATE FAULT, marked below, for stack.agent.json to find.
 *
 * To build it yourself: cc -shared -fPIC -g -o libstack.so stack.c
 */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_CAPACITY = 8 };

typedef struct stack {
    int* items;
    int size;
    int capacity;
} stack;

static void move_to_new_storage(stack* s, int capacity, int items_to_keep)
{
    int* items = calloc(capacity, sizeof(int));
    memcpy(items, s->items, items_to_keep * sizeof(int));
    free(s->items);
    s->items = items;
    s->capacity = capacity;
}

stack* stack_new(void)
{
    stack* s = malloc(sizeof(stack));
    *s = (stack){calloc(SMALLEST_CAPACITY, sizeof(int)), 0, SMALLEST_CAPACITY};
    return s;
}

void stack_free(stack* s)
{
    free(s->items);
    free(s);
}

int stack_size(const stack* s)
{
    return s->size;
}

void stack_push(stack* s, int item)
{
    if (s->size == s->capacity) {
        move_to_new_storage(s, s->capacity * 2, s->size);
    }
    s->items[s->size++] = item;
}

bool stack_peek(const stack* s, int* item)
{
    if (s->size == 0) {
        return false;
    }
    *item = s->items[s->size - 1];
    return true;
}

bool stack_pop(stack* s, int* item)
{
    if (!stack_peek(s, item)) {
        return false;
    }
    s->size--;
    if (s->capacity > SMALLEST_CAPACITY && s->size <= s->capacity / 4) {
        /* DELIBERATE FAULT: this should keep `s->size` items. The top one turns into 0, but only in a stack that
         * has grown past eight items and then drained to four. */
        move_to_new_storage(s, s->capacity / 2, s->size - 1);
    }
    return true;
}

void stack_clear(stack* s)
{
    s->size = 0;
    if (s->capacity > SMALLEST_CAPACITY) {
        move_to_new_storage(s, SMALLEST_CAPACITY, 0);
    }
}
