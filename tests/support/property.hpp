#pragma once

#include <rapidcheck.h>

#include "support/catch.hpp"

// Runs a RapidCheck property inside a test case.
template <class Property>
void check_property(const Property& property) {
    CHECK(rc::check(property));
}

// A value in [low, high], drawn from the whole range from the first trial on.
template <class Integer>
Integer any_in(Integer low, Integer high) {
    return *rc::gen::resize(100, rc::gen::inRange<Integer>(low, high + 1));
}
