#include "view/viewer/page.hpp"

#include "io/base64.hpp"
#include "view/deflate.hpp"
#include "view/palette.hpp"
#include "view/viewer/clip_builder.hpp"
#include "view/viewer/clip_json.hpp"

namespace ringfall::viewer {
namespace {

constexpr std::pair<std::string_view, std::string_view> page_files[] = {
#include "viewer_page.inc"
};

std::string_view page_file(std::string_view name) {
    for (const auto& [own_name, content] : page_files) {
        if (own_name == name) return content;
    }
    throw std::logic_error("the viewer lacks a file");
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (std::size_t at = text.find(old); at != std::string::npos;
         at = text.find(old, at + with.size())) {
        text.replace(at, old.size(), with);
    }
    return text;
}

// Each module is a data: URL. Those have no folder, so `from "../draw/pen.js"` becomes
// `from "viewer/pen.js"`, a name in the import map. No two modules may share a name.
std::string with_mapped_imports(std::string source) {
    constexpr std::string_view from = "from \".";
    for (std::size_t at = source.find(from); at != std::string::npos; at = source.find(from, at)) {
        at += from.size() - 1;
        const std::size_t last_slash = source.rfind('/', source.find('"', at));
        source.replace(at, last_slash - at, "viewer");
    }
    return source;
}

std::string import_map() {
    Json imports;
    for (const auto& [name, content] : page_files) {
        if (!name.ends_with(".js")) continue;
        const std::string source =
            with_mapped_imports(std::string(content)) + fmt::format("//# sourceURL={}\n", name);
        imports[fmt::format("viewer/{}", name)] =
            "data:text/javascript;charset=utf-8;base64," + to_base64(source);
    }
    return to_line({{"imports", imports}});
}

// The layout comes last, since it overrides the others on small screens.
std::string style_element() {
    return fmt::format(
        "<style>\n:root {{ --ink: {}; --alarm: {}; --ghost: {}; }}\n{}{}{}{}</style>",
        css_color(palette("ink")), css_color(palette("alarm")), css_color(palette("ghost")),
        page_file("base.css"), page_file("map.css"), page_file("panels.css"),
        page_file("layout.css"));
}

void note_short_lists(Clip& clip) {
    std::size_t deaths = 0;
    for (const EffectTrack& effect_track : clip.effect_tracks)
        deaths += effect_track.effect == Effect::kill ? effect_track.moments.size() : 0;
    if (std::max(deaths, clip.replay->header().teams.size()) <= list_rows) return;
    clip.notices.push_back(
        fmt::format("The scoreboard lists at most the best {0} and the selected agent, and the "
                    "kill feed the {0} deaths round the moment shown.",
                    list_rows));
}

}  // namespace

Page viewer_page(const NamedReplay& first, const std::optional<NamedReplay>& second,
                 bool simulate) {
    const Replay& a = *first.replay;
    if (second && second->replay->header().tick_rate != a.header().tick_rate) {
        fail("cannot lay {} over {}: it has {} ticks a second, not {}", second->name, first.name,
             second->replay->header().tick_rate, a.header().tick_rate);
    }
    Clip clip = build_clip(a, {.simulate = simulate, .death_cams = true, .cards = true});
    note_short_lists(clip);
    Page page{.notices = clip.notices};
    Json data{{"comparison", nullptr}};
    data["map"] = map_json(clip.map(), clip.places);
    data["clips"].push_back(clip_json(clip, first.name));
    if (second) {
        const Replay& b = *second->replay;
        Clip other = build_clip(b, {.simulate = simulate, .cards = true, .level = clip.level});
        if (b.header().map_hash != a.header().map_hash)
            other.notices.emplace_back("It was played on another map than the one shown.");
        for (std::string& notice : other.notices) {
            notice = fmt::format("{}: {}", second->name, notice);
            page.notices.push_back(notice);
        }
        data["clips"].push_back(clip_json(other, second->name));
        const RunComparison comparison = compare_runs(a, b);
        if (comparison.divergence) page.divergence = comparison.divergence->tick;
        data["comparison"] = comparison_json(comparison);
    }
    // Users' text is only ever inside the compressed data, so no name can be taken for markup.
    page.html = replaced(std::string(page_file("index.html")), "<!-- style -->", style_element());
    page.html = replaced(std::move(page.html), "<!-- scripts -->",
                         fmt::format("<script id=\"data\" type=\"text/plain\">{}</script>\n"
                                     "<script type=\"importmap\">{}</script>\n"
                                     "<script type=\"module\">import \"viewer/main.js\";</script>",
                                     to_base64(deflated(to_line(data))), import_map()));
    return page;
}

}  // namespace ringfall::viewer
