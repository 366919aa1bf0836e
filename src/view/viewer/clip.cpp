#include "view/viewer/clip.hpp"

namespace ringfall::viewer {

Sprite ShapeTrack::sprite_at(const Lifetime& lifetime, Tick tick) const {
    Sprite sprite;
    for (std::size_t i = 0; i < sprite_format.channels.size(); ++i) {
        const Channel channel = sprite_format.channels[i];
        sprite[channel] =
            narrow(std::llround(lifetime.tracks[i].at(tick) * channel_kind(channel).step));
    }
    return sprite;
}

Color team_color(TeamId team) {
    constexpr double golden_share = 0.381966;
    const double hue = 6 * std::fmod(0.02 + team * golden_share, 1.0);
    const double saturation = team % 3 == 2 ? 0.55 : 0.85;
    const auto part = [&](int offset) {
        const double place = std::fmod(offset + hue, 6.0);
        const double lack = std::clamp(std::min(place, 4 - place), 0.0, 1.0);
        return static_cast<std::uint8_t>(255 * (1 - saturation * lack));
    };
    return {part(5), part(3), part(1)};
}

}  // namespace ringfall::viewer
