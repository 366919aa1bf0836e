#include "view/viewer/page.hpp"

#include <zlib.h>

#include "io/base64.hpp"
#include "replay/diff/diff.hpp"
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

// Each module is a data: URL. Those have no folder, so "./x.js" becomes a name in the import map.
std::string import_map() {
    Json imports;
    for (const auto& [name, content] : page_files) {
        if (!name.ends_with(".js")) continue;
        const std::string source = replaced(std::string(content), "from \"./", "from \"viewer/") +
                                   fmt::format("//# sourceURL={}\n", name);
        imports[fmt::format("viewer/{}", name)] =
            "data:text/javascript;charset=utf-8;base64," + to_base64(source);
    }
    return to_line({{"imports", imports}});
}

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size,
                 reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != Z_OK) {
        fail("cannot compress the page");
    }
    packed.resize(size);
    return packed;
}

std::optional<Tick> divergence_tick(const Comparison& comparison, Tick shorter) {
    if (comparison.tick) return comparison.tick;
    if (comparison.command) return comparison.command->tick;
    if (comparison.event) return comparison.event->tick;
    return comparison.same_length ? std::nullopt : std::optional(shorter);
}

// The first differing cell, and the first agent with one.
Json divergence_json(const Comparison& comparison, Tick tick) {
    Json json{{"tick", tick}, {"agent", none}, {"field", ""}};
    for (const CellDifference& cell : comparison.cells) {
        const Layout& table = comparison.tables[cell.table];
        const bool of_agent = table.fields[0].labels == "agent";
        if (of_agent || &cell == &comparison.cells.front())
            json["field"] = table.name + "." + table.fields[cell.field].name;
        if (!of_agent) continue;
        json["agent"] = cell.id;
        break;
    }
    return json;
}

}  // namespace

Page viewer_page(const NamedReplay& first, const std::optional<NamedReplay>& second,
                 bool simulate) {
    const Replay& a = *first.replay;
    if (second && second->replay->header().tick_rate != a.header().tick_rate) {
        fail("cannot lay {} over {}: it has {} ticks a second, not {}", second->name, first.name,
             second->replay->header().tick_rate, a.header().tick_rate);
    }
    const Clip clip = build_clip(a, {.simulate = simulate, .death_cams = true});
    Page page{.notices = clip.notices};
    Json data{{"divergence", nullptr}};
    data["map"] = map_json(clip.map());
    data["clips"].push_back(clip_json(clip, first.name));
    if (second) {
        const Replay& b = *second->replay;
        Clip other = build_clip(b, {.simulate = simulate, .level = clip.level});
        if (b.header().map_hash != a.header().map_hash)
            other.notices.emplace_back("It was played on another map than the one shown.");
        for (std::string& notice : other.notices) {
            notice = fmt::format("{}: {}", second->name, notice);
            page.notices.push_back(notice);
        }
        data["clips"].push_back(clip_json(other, second->name));
        const Comparison comparison = compare_replays(a, b);
        page.divergence = divergence_tick(comparison, std::min(a.ticks(), b.ticks()));
        if (page.divergence) data["divergence"] = divergence_json(comparison, *page.divergence);
    }
    // Users' text is only ever inside the compressed data, so no name can be taken for markup.
    page.html = replaced(std::string(page_file("index.html")), "<!-- style -->",
                         fmt::format("<style>\n:root {{ --ink: {}; --alarm: {}; }}\n{}</style>",
                                     css_color(palette("ink")), css_color(palette("alarm")),
                                     page_file("viewer.css")));
    page.html = replaced(std::move(page.html), "<!-- scripts -->",
                         fmt::format("<script id=\"data\" type=\"text/plain\">{}</script>\n"
                                     "<script type=\"importmap\">{}</script>\n"
                                     "<script type=\"module\">import \"viewer/main.js\";</script>",
                                     to_base64(deflated(to_line(data))), import_map()));
    return page;
}

}  // namespace ringfall::viewer
