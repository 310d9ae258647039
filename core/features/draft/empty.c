/* Stands in for the sources when a static library is all that is to be linked. */
typedef int covey_nothing;
