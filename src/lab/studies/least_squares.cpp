#include "lab/studies/least_squares.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include <boost/numeric/ublas/lu.hpp>

#include "core/random.hpp"

namespace ringfall::lab {
namespace {

namespace ublas = boost::numeric::ublas;

using Matrix = std::vector<Vector>;
// The default storage of Boost 1.74 does not compile as C++20.
using DenseMatrix = ublas::matrix<double, ublas::row_major, Vector>;

constexpr double first_radius = 0.25;
constexpr double widest_radius = 0.5;
constexpr double finest_radius = 0.01;

double inner(const Vector& a, const Vector& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void add_scaled(Vector& sum, const Vector& term, double factor) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += term[i] * factor;
}

// For each coordinate, how the residuals change with it around `best`. Far trials weigh little.
Matrix fit_slopes(const std::vector<Trial>& trials, const Trial& best, double radius) {
    const std::size_t size = best.point.size();
    const std::size_t outputs = best.residuals.size();
    DenseMatrix normal(size, size, 0.0);
    DenseMatrix solution(size, outputs, 0.0);
    for (std::size_t i = 0; i < size; ++i) normal(i, i) = 1e-7 * radius * radius;
    for (const Trial& trial : trials) {
        Vector offset = trial.point;
        Vector change = trial.residuals;
        add_scaled(offset, best.point, -1);
        add_scaled(change, best.residuals, -1);
        const double weight = std::pow(1 + inner(offset, offset) / (4 * radius * radius), -3);
        for (std::size_t i = 0; i < size; ++i) {
            const double factor = weight * offset[i];
            for (std::size_t j = 0; j < size; ++j) normal(i, j) += offset[j] * factor;
            for (std::size_t j = 0; j < outputs; ++j) solution(i, j) += change[j] * factor;
        }
    }
    ublas::lu_factorize(normal);  // positive definite, so it needs no pivoting
    ublas::lu_substitute(std::as_const(normal), solution);
    Matrix slopes(size, Vector(outputs));
    for (std::size_t i = 0; i < size; ++i) {
        for (std::size_t j = 0; j < outputs; ++j) slopes[i][j] = solution(i, j);
    }
    return slopes;
}

// By coordinate descent. The damping keeps keys where they are unless moving them pays.
Vector model_minimum(const Matrix& slopes, const Trial& best, double radius) {
    constexpr int rounds = 200;
    const double damping = 0.01 * best.loss / (radius * radius);
    Vector point = best.point;
    Vector residuals = best.residuals;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < point.size(); ++i) {
            const double gradient =
                inner(slopes[i], residuals) + damping * (point[i] - best.point[i]);
            const double wanted = point[i] - gradient / (inner(slopes[i], slopes[i]) + damping);
            const double moved = std::clamp(wanted, std::max(0.0, best.point[i] - radius),
                                            std::min(1.0, best.point[i] + radius));
            add_scaled(residuals, slopes[i], moved - point[i]);
            point[i] = moved;
        }
    }
    return point;
}

struct Search {
    const Problem& problem;
    int budget;
    std::vector<Trial> trials;
    Trial best;
    Random random;

    bool done() const {
        return !trials.empty() &&
               (std::ssize(trials) >= budget || best.loss <= problem.good_enough);
    }

    // Whether the point is new and better than all before.
    bool attempt(const Vector& wanted) {
        Trial trial{problem.snap(wanted)};
        if (done() || std::ranges::count(trials, trial.point, &Trial::point) > 0) return false;
        trial.residuals = problem.residuals(trial.point);
        trial.loss = inner(trial.residuals, trial.residuals);
        const bool better = trials.empty() || trial.loss < best.loss;
        if (better) best = trial;
        trials.push_back(std::move(trial));
        return better;
    }

    // A step along one coordinate, turned around where it would leave the cube.
    void probe(std::size_t coordinate, double step) {
        Vector point = best.point;
        double& value = point[coordinate];
        if (value + step < 0 || value + step > 1) step = -step;
        value = std::clamp(value + step, 0.0, 1.0);
        attempt(point);
    }

    // For plateaus and local minima, which no slope leads out of.
    void jump() {
        Vector point = best.point;
        for (double& value : point) value = random.below(1001) / 1000.0;
        attempt(point);
    }
};

}  // namespace

Trial minimize(const Problem& problem, int budget) {
    Search search{problem, budget};
    const std::size_t size = problem.start.size();
    search.attempt(problem.start);
    for (std::size_t i = 0; i < size; ++i) search.probe(i, first_radius);

    double radius = first_radius;
    std::size_t probes = 0;
    // Whole-number keys can run out of new points before the budget does.
    for (int round = 0; round < 20 * budget && !search.done(); ++round) {
        const double before = search.best.loss;
        const Matrix slopes = fit_slopes(search.trials, search.best, radius);
        search.attempt(model_minimum(slopes, search.best, radius));
        if (search.best.loss < 0.9 * before) {
            radius = std::min(radius * 1.5, widest_radius);
            continue;
        }
        // The model misled, so it is given a fresh trial, and trusted less far.
        const double sign = search.random.chance(percent(50)) ? 1 : -1;
        search.probe(probes++ % size, sign * radius);
        radius *= std::pow(0.5, 1 / std::sqrt(static_cast<double>(size)));
        if (radius < finest_radius ||
            std::ranges::all_of(
                slopes, [](const Vector& slope) { return inner(slope, slope) == 0; })) {
            search.jump();
            radius = widest_radius;
        }
    }
    return search.best;
}

}  // namespace ringfall::lab
