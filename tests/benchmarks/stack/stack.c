/* The stack of the benchmarks. `pop` is wrong while it holds `faulty_size` items or more. */
#include <stdlib.h>

typedef struct stack {
    int* items;
    int size;
    int capacity;
    int faulty_size;
} stack;

stack* stack_new(int faulty_size)
{
    stack* s = calloc(1, sizeof(stack));
    s->faulty_size = faulty_size;
    return s;
}

void stack_free(stack* s)
{
    free(s->items);
    free(s);
}

/* Gives the new size. */
int stack_push(stack* s, int item)
{
    if (s->size == s->capacity) {
        s->capacity = 2 * s->capacity + 8;
        s->items = realloc(s->items, s->capacity * sizeof(int));
    }
    s->items[s->size] = item;
    return ++s->size;
}

int stack_peek(const stack* s)
{
    return s->items[s->size - 1];
}

/* Gives 99 if it is empty. */
int stack_pop(stack* s)
{
    const int wrong = s->size >= s->faulty_size;
    return s->size == 0 ? 99 : s->items[--s->size] + wrong;
}

int stack_clear(stack* s)
{
    return s->size = 0;
}
