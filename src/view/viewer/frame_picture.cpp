#include "view/viewer/frame_picture.hpp"

#include <numbers>

#include "core/sort.hpp"
#include "view/map_picture.hpp"
#include "view/palette.hpp"
#include "view/place_labels.hpp"

namespace ringfall::viewer {
namespace {

constexpr Color ink = palette("ink");
constexpr Color white = palette("white");

// Loot is left out where a metre has fewer pixels than this.
constexpr double loot_zoom = 0.8;

class FramePainter {
public:
    FramePainter(const Clip& clip, int pixels, const std::optional<Framing>& framing)
        : map_(&clip.map()),
          teams_(&clip.replay->header().teams),
          image_(framing ? Image(pixels, pixels, ink) : draw_map(clip.map(), pixels)),
          zoom_(static_cast<double>(image_.width()) /
                (framing ? framing->span : clip.map().size().x)),
          dot_(std::max(3.5, pixels / (framing ? 150.0 : 220.0))) {
        if (framing) {
            const double half = framing->span / 2.0;
            corner_ = {framing->center.x - half, framing->center.y - half};
            paint_part_of(clip.map());
            draw_houses(image_, clip.map(), corner_, zoom_);
        }
        dim();
        draw_places(image_, clip.places, corner_, zoom_);
    }

    void draw(Figure figure, const Sprite& sprite);
    void draw(Effect effect, const Sprite& sprite);
    void draw_regions(std::span<const Sprite> sites);
    Image finish() { return std::move(image_); }

private:
    ImagePoint at(Length x, Length y) const {
        return {(x - corner_.x) * zoom_, (y - corner_.y) * zoom_};
    }
    ImagePoint at(const Sprite& sprite) const { return at(sprite[Channel::x], sprite[Channel::y]); }

    ImagePoint ahead(const Sprite& sprite, double pixels) const {
        const double angle = 2 * std::numbers::pi * sprite[Channel::heading] / full_turn;
        return {at(sprite).x + pixels * std::cos(angle), at(sprite).y + pixels * std::sin(angle)};
    }

    Color color_for(const Sprite& sprite, Color otherwise) const;
    void paint_part_of(const Map& map);
    void dim();
    void draw_zone(ImagePoint center, double radius);
    void draw_burr(ImagePoint center, double radius, Color color);
    void draw_body(Figure figure, const Sprite& sprite);

    void draw_marker(ImagePoint center, double radius, Color color) {
        draw_disc(image_, center, radius + 1.2, ink);
        draw_disc(image_, center, radius, color);
    }

    void draw_square(ImagePoint center, double half, Color color) {
        for (int row = 0; row <= 2 * std::min<double>(half, max_image_side); ++row) {
            const double y = center.y - half + row;
            draw_line(image_, {center.x - half, y}, {center.x + half, y}, 2, color);
        }
    }

    const Map* map_;
    const std::vector<TeamId>* teams_;
    Image image_;
    double zoom_;        // pixels for a unit of Length
    double dot_;         // the least radius of a body, in pixels
    ImagePoint corner_;  // in the world
};

Color FramePainter::color_for(const Sprite& sprite, Color otherwise) const {
    if (sprite[Channel::color] != none) return color_from_rgb(sprite[Channel::color]);
    const AgentId agent = sprite[Channel::agent];
    return agent >= 0 && agent < std::ssize(*teams_) ? team_color((*teams_)[agent]) : otherwise;
}

void FramePainter::paint_part_of(const Map& map) {
    const Image whole = draw_map(map, std::clamp(std::max(map.columns(), map.rows()), 1000, 4096));
    for (int y = 0; y < image_.height(); ++y) {
        const double down = (corner_.y + (y + 0.5) / zoom_) / map.size().y;
        for (int x = 0; x < image_.width(); ++x) {
            const double across = (corner_.x + (x + 0.5) / zoom_) / map.size().x;
            if (std::min(across, down) < 0 || std::max(across, down) >= 1) continue;
            image_.at(x, y) = whole.at(static_cast<int>(across * whole.width()),
                                       static_cast<int>(down * whole.height()));
        }
    }
}

// So that agents are the brightest things in the picture.
void FramePainter::dim() {
    for (int y = 0; y < image_.height(); ++y) {
        for (int x = 0; x < image_.width(); ++x)
            image_.at(x, y) = blend(image_.at(x, y), ink, 0.24);
    }
}

void FramePainter::draw_zone(ImagePoint center, double radius) {
    for (int y = 0; y < image_.height(); ++y) {
        for (int x = 0; x < image_.width(); ++x) {
            if (std::hypot(x + 0.5 - center.x, y + 0.5 - center.y) > radius)
                image_.at(x, y) = blend(image_.at(x, y), palette("zoneTint"), 0.3);
        }
    }
    draw_ring(image_, center, radius, dot_ * 0.6, palette("zoneEdge"));
}

void FramePainter::draw_burr(ImagePoint center, double radius, Color color) {
    constexpr int spikes = 12;
    for (int spike = 0; spike < spikes; ++spike) {
        const double angle = 2 * std::numbers::pi * spike / spikes;
        const ImagePoint tip{center.x + 1.1 * radius * std::cos(angle),
                             center.y + 1.1 * radius * std::sin(angle)};
        draw_line(image_, center, tip, std::max(1.0, radius / 7), color);
    }
    draw_disc(image_, center, 0.8 * radius, color);
    draw_disc(image_, center, 0.6 * radius, blend(color, ink, 0.75));
}

// Each pixel takes the tint of whoever gets there first, and borders are white.
void FramePainter::draw_regions(std::span<const Sprite> sites) {
    if (sites.size() < 2) return;
    const auto owner_of = [&](int x, int y) {
        const auto time_squared = [&](const Sprite& site) {
            const double across = at(site).x - x - 0.5;
            const double down = at(site).y - y - 0.5;
            const double speed = std::max(site[Channel::distance], 1);
            return (across * across + down * down) / (speed * speed);
        };
        return &*std::ranges::min_element(sites, {}, time_squared);
    };
    std::vector<const Sprite*> above(image_.width());
    for (int y = 0; y < image_.height(); ++y) {
        for (int x = 0; x < image_.width(); ++x) {
            const Sprite* owner = owner_of(x, y);
            const bool border = (y > 0 && above[x] != owner) || (x > 0 && above[x - 1] != owner);
            above[x] = owner;
            const Vec2 place{static_cast<Length>(corner_.x + (x + 0.5) / zoom_),
                             static_cast<Length>(corner_.y + (y + 0.5) / zoom_)};
            if (!map_->contains(place)) continue;
            image_.at(x, y) =
                border ? blend(image_.at(x, y), white, 0.7)
                       : blend(image_.at(x, y), color_for(*owner, palette("teamless")), 0.25);
        }
    }
}

void FramePainter::draw_body(Figure figure, const Sprite& sprite) {
    const double radius = std::max(dot_, sprite[Channel::radius] * zoom_);
    const Color color = color_for(sprite, palette("teamless"));
    const ImagePoint center = at(sprite);
    const bool down = static_cast<Stance>(sprite[Channel::stance]) == Stance::down;
    if (figure == Figure::square) {
        draw_square(center, radius, color);
    } else {
        draw_marker(center, radius, down ? blend(color, ink, 0.6) : color);
    }
    if (down) return draw_ring(image_, center, radius + 2, 1.5, palette("alarm"));
    if (figure != Figure::disc) draw_line(image_, center, ahead(sprite, radius * 1.8), 1.5, ink);
}

void FramePainter::draw(Figure figure, const Sprite& sprite) {
    const ImagePoint center = at(sprite);
    const double radius = sprite[Channel::radius] * zoom_;
    const bool close = zoom_ * one >= loot_zoom;
    switch (figure) {
        case Figure::zone: return draw_zone(center, radius);
        case Figure::ring: return draw_ring(image_, center, radius, dot_ * 0.45, white);
        case Figure::route:
            return draw_line(image_, center, at(sprite[Channel::to_x], sprite[Channel::to_y]), 1.5,
                             white, 0.35);
        case Figure::loot:
            if (close || radius > 0) {
                draw_disc(image_, center, std::max(radius, radius > 0 ? 0.8 : dot_ * 0.4),
                          color_for(sprite, palette("loot")));
            }
            return;
        case Figure::vehicle: {
            const double half = std::max(radius, dot_ * (close ? 0.9 : 0.4));
            draw_line(image_, ahead(sprite, -half), ahead(sprite, half), 1.4 * half + 1.5, ink);
            return draw_line(image_, ahead(sprite, -half), ahead(sprite, half), 1.4 * half,
                             color_for(sprite, palette("vehicle")));
        }
        case Figure::crate: {
            const bool opened = static_cast<Stance>(sprite[Channel::stance]) == Stance::spent;
            draw_square(center, dot_, ink);
            draw_square(center, dot_ - 1, opened ? palette("crateOpened") : palette("crate"));
            return draw_square(center, dot_ * 0.3, opened ? ink : palette("crateLid"));
        }
        case Figure::grenade:
            return draw_marker(center, dot_ * 0.5, color_for(sprite, palette("tracer")));
        case Figure::bullet: return draw_disc(image_, center, std::max(radius, 1.5), white);
        case Figure::cloud:
            return draw_disc(image_, center, radius, color_for(sprite, palette("cloud")), 0.7);
        case Figure::burr:
            return draw_burr(center, std::max(radius, dot_), color_for(sprite, palette("cloud")));
        case Figure::cable: {
            const ImagePoint end = at(sprite[Channel::to_x], sprite[Channel::to_y]);
            draw_line(image_, center, end, 3.5, ink, 0.7);
            draw_line(image_, center, end, 1.5, palette("lift"));
            draw_marker(center, dot_ * 0.6, palette("lift"));
            return draw_marker(end, dot_ * 0.6, palette("lift"));
        }
        case Figure::pad: {
            const ImagePoint end = at(sprite[Channel::to_x], sprite[Channel::to_y]);
            draw_line(image_, center, end, 1.2, palette("lift"), 0.5);
            draw_ring(image_, end, dot_ * 0.7, 1.2, palette("lift"));
            draw_square(center, dot_ * 0.8, ink);
            return draw_square(center, dot_ * 0.8 - 1, palette("lift"));
        }
        case Figure::beacon: {
            const bool spent = static_cast<Stance>(sprite[Channel::stance]) == Stance::spent;
            const Color color = spent ? palette("wreck") : palette("beacon");
            draw_ring(image_, center, dot_ * 1.3, 1.5, color);
            return draw_marker(center, dot_ * 0.5, color);
        }
        case Figure::region:
        case Figure::carried: return;
        default: return draw_body(figure, sprite);
    }
}

void FramePainter::draw(Effect effect, const Sprite& sprite) {
    const ImagePoint center = at(sprite);
    if (effect == Effect::shot) {
        draw_line(image_, center, ahead(sprite, std::max(dot_ * 4, metres(25) * zoom_)), 1.5,
                  palette("tracer"), 0.8);
    } else if (effect == Effect::blast) {
        draw_disc(image_, center, std::max(dot_, sprite[Channel::radius] * zoom_),
                  color_for(sprite, palette("tracer")), 0.6);
    } else if (effect == Effect::kill) {
        for (const double side : {-dot_, dot_}) {
            draw_line(image_, {center.x - side, center.y - dot_},
                      {center.x + side, center.y + dot_}, dot_ / 2,
                      color_for(sprite, palette("teamless")));
        }
    }
}

}  // namespace

std::optional<Circle> body_of_agent(const Clip& clip, AgentId agent, Tick tick) {
    std::optional<Circle> found;
    std::pair<Tick, Length> best{none, 0};  // of several bodies, the latest and then the largest
    for (const ShapeTrack& shape_track : clip.shape_tracks) {
        if (!is_body(shape_track.figure)) continue;
        for (const Lifetime& lifetime : shape_track.lifetimes) {
            const Sprite body = shape_track.sprite_at(lifetime, std::min(tick, lifetime.last));
            if (lifetime.first > tick || body[Channel::agent] != agent) continue;
            const std::pair rank(std::min(tick, lifetime.last), body[Channel::radius]);
            if (rank <= best) continue;
            best = rank;
            found = {body.position(), body[Channel::radius]};
        }
    }
    return found;
}

Image draw_frame(const Clip& clip, Tick tick, int pixels_on_long_side,
                 const std::optional<Framing>& framing) {
    FramePainter painter(clip, pixels_on_long_side, framing);
    for (const ShapeTrack& shape_track : clip.shape_tracks) {
        std::vector<Sprite> sprites;
        for (const Lifetime& lifetime : shape_track.lifetimes) {
            if (lifetime.first <= tick && tick <= lifetime.last)
                sprites.push_back(shape_track.sprite_at(lifetime, tick));
        }
        if (is_body(shape_track.figure))
            sort_by(sprites, [](const Sprite& sprite) { return sprite[Channel::radius]; });
        if (shape_track.figure == Figure::region) painter.draw_regions(sprites);
        for (const Sprite& sprite : sprites) painter.draw(shape_track.figure, sprite);
    }
    const Tick second = clip.replay->header().tick_rate;
    for (const EffectTrack& effect_track : clip.effect_tracks) {
        const Tick shown = effect_track.effect == Effect::kill ? 20 * second : second / 4;
        for (const Moment& moment : effect_track.moments) {
            if (moment.tick <= tick && tick - moment.tick <= shown)
                painter.draw(effect_track.effect, moment.sprite);
        }
    }
    return painter.finish();
}

}  // namespace ringfall::viewer
