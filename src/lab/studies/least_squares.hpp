#pragma once

#include <functional>
#include <vector>

namespace ringfall::lab {

using Vector = std::vector<double>;

// A least-squares problem in the unit cube whose every evaluation is dear and a little rough.
struct Problem {
    Vector start;
    std::function<Vector(const Vector&)> snap;       // to the nearest point that can be evaluated
    std::function<Vector(const Vector&)> residuals;  // always as many
    double good_enough = 0;                          // a sum of squares that ends the search
};

struct Trial {
    Vector point;
    Vector residuals;
    double loss = 0;  // their sum of squares
};

// The best of at most `budget` evaluations, and of one at least. It fits a linear model of the
// residuals to the trials near the best one, and steps to the model's minimum within a trust
// region. No point is evaluated twice, and the same problem gives the same search.
Trial minimize(const Problem& problem, int budget);

}  // namespace ringfall::lab
