#include "shelf.hpp"

#include <covey/target.hpp>

COVEY_TARGET(target)
{
    target.type<Shelf>("Shelf").constructor<std::size_t>().method("put", &Shelf::put).method("latest", &Shelf::latest);
}
