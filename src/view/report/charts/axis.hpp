#pragma once

#include "view/report/charts/chart.hpp"

namespace ringfall::report {

// From values to places: in pixels for y, and in hundredths of the plot's width for x.
struct Scale {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    double from = 0;
    double to = 100;

    void include(lab::Figure value);
    void widen_if_flat();
    double operator()(double value) const;
};

// The multiples of `step` on a scale.
std::vector<Mark> round_ticks(const Scale& scale, double step, lab::Measure measure);

// In pixels, on the generous side.
double label_width(std::string_view label);

// Even labels all get the room of the widest, so that every second or third one shows.
enum class Spacing { tight, even };

// Labels along x at the height `y`. At each width of the plot, those that would touch are hidden.
std::string labels_svg(std::vector<Mark> labels, const Scale& x, double y, Spacing spacing);

// Names that are too long for a phone become numbers. Returns the key to those, or nothing.
std::string number_long_labels(std::vector<Mark>& ticks);

}  // namespace ringfall::report
