#include "view/place_labels.hpp"

#include <algorithm>
#include <numeric>

#include "core/sort.hpp"
#include "view/lettering.hpp"
#include "view/palette.hpp"

namespace ringfall {
namespace {

constexpr int smallest_labelled_picture = 200;  // pixels

struct LabelBox {
    ImagePoint low;
    ImagePoint high;

    bool overlaps(const LabelBox& other, double margin) const {
        return low.x - margin < other.high.x && other.low.x < high.x + margin &&
               low.y - margin < other.high.y && other.low.y < high.y + margin;
    }
};

class PlacePainter {
public:
    PlacePainter(Image& picture, ImagePoint corner, double zoom)
        : picture_(picture),
          corner_(corner),
          zoom_(zoom),
          height_(std::max(std::max(picture.width(), picture.height()) / 95.0, 7.0)) {}

    void draw_edge(const Place& place) {
        constexpr double opacity = 0.4;
        const double thickness = std::max(1.0, height_ / 9);
        if (place.outline.empty()) {
            return draw_ring(picture_, at(place.center), place.radius * zoom_, thickness,
                             palette("white"), opacity);
        }
        Vec2 from = place.outline.back();
        for (const Vec2 to : place.outline)
            draw_line(picture_, at(std::exchange(from, to)), at(to), thickness, palette("white"),
                      opacity);
    }

    // Above the place if there is room, so that it hides nothing in it; else on it, or below.
    void draw_name(const Place& place, const Lettering& name) {
        const ImagePoint center = at(place.center);
        Length half_height = place.outline.empty() ? place.radius : 0;
        for (const Vec2 corner : place.outline)
            half_height = std::max(half_height, corner.y - place.center.y);
        const double reach = half_height * zoom_ + 0.5 * height_;
        const double width = name.width * height_;
        if (center.x < 0 || center.x > picture_.width()) return;
        const double rightmost = std::max(picture_.width() - width - height_ / 2, 0.0);
        const double left = std::min(std::max(center.x - width / 2, height_ / 2), rightmost);
        for (const double top :
             {center.y - reach - height_, center.y + reach, center.y - height_ / 2}) {
            const LabelBox box{{left, top}, {left + width, top + height_}};
            const auto is_in_the_way = [&](const LabelBox& other) {
                return box.overlaps(other, height_ / 2);
            };
            if (box.low.y < 2 || box.high.y > picture_.height() - 2 ||
                std::ranges::any_of(taken_, is_in_the_way))
                continue;
            taken_.push_back(box);
            return draw_lettering(picture_, name, box.low, height_, palette("white"),
                                  palette("ink"));
        }
    }

private:
    ImagePoint at(Vec2 point) const {
        return {(point.x - corner_.x) * zoom_, (point.y - corner_.y) * zoom_};
    }

    Image& picture_;
    ImagePoint corner_;
    double zoom_;
    double height_;  // of a capital, in pixels
    std::vector<LabelBox> taken_;
};

}  // namespace

void draw_places(Image& picture, std::span<const Place> places, ImagePoint corner, double zoom) {
    if (std::max(picture.width(), picture.height()) < smallest_labelled_picture) return;
    PlacePainter painter(picture, corner, zoom);
    for (const Place& place : places) painter.draw_edge(place);
    std::vector<std::size_t> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    sort_by(order, [&](std::size_t index) { return -places[index].radius; });
    for (const std::size_t index : order) {
        const std::optional<Lettering> name = lettering_of(places[index].name);
        painter.draw_name(places[index],
                          name ? *name : *lettering_of(fmt::format("Place {}", index + 1)));
    }
}

void draw_places(Image& picture, std::span<const Place> places, const Map& map) {
    draw_places(picture, places, {}, static_cast<double>(picture.width()) / map.size().x);
}

}  // namespace ringfall
