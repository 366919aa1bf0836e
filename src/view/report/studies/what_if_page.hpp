#pragma once

#include "lab/studies/what_if.hpp"
#include "view/report/page.hpp"

namespace ringfall::report {

// The comparison under the first population, after what all populations say if there are several.
Page what_if_page(const lab::WhatIf& what_if);

}  // namespace ringfall::report
