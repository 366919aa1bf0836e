#include "map/import/tiled/xml.hpp"

#include <expat.h>

#include <algorithm>
#include <memory>

#include "core/error.hpp"
#include "io/encoding.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"

namespace ringfall::tiled {
namespace {

// Only these attributes matter here. Tiled's reference asks readers to pass over unknown ones.
constexpr std::string_view number_attributes =
    " x y width height tilewidth tileheight offsetx offsety rotation id gid firstgid ";
constexpr std::string_view text_attributes =
    " name type class value source template orientation infinite encoding compression points "
    "objectalignment tilerendersize fillmode ";

bool is_among(std::string_view words, std::string_view word) {
    return words.find(" " + std::string(word) + " ") != std::string_view::npos;
}

Json xml_number(std::string_view name, std::string_view text) {
    Json number = try_parse_json(text);
    if (!number.is_number())
        fail("'{}': found {}; allowed: a number such as 12.5", name, excerpt(text));
    return number;
}

// "0,0 16,8".
Json xml_points(std::string_view text) {
    Json points = Json::array();
    for (text = trimmed(text); !text.empty();) {
        const std::string_view pair = text.substr(0, text.find(' '));
        const std::size_t comma = pair.find(',');
        if (comma == std::string_view::npos)
            fail("'points': found {}; allowed: x,y", excerpt(pair));
        if (points.size() == max_json_containers)
            fail("found more than the {} points allowed", max_json_containers);
        Json& point = points.emplace_back();
        point["x"] = xml_number("points", pair.substr(0, comma));
        point["y"] = xml_number("points", pair.substr(comma + 1));
        text = trimmed(text.substr(pair.size()));
    }
    return points;
}

struct Element {
    std::string tag;
    Json json = Json::object();
    std::string text;
};

// Puts a finished element where the JSON format has it.
void attach(Element& child, Element& parent) {
    const std::string& tag = child.tag;
    Json& into = parent.json;
    if (tag == "tile" && is_among(" data chunk ", parent.tag)) {
        parent.text += to_line(child.json.contains("gid") ? child.json["gid"] : Json(0)) + ",";
    } else if (tag == "data") {
        if (!child.json.contains("chunks")) child.json["data"] = std::move(child.text);
        for (auto item = child.json.begin(); item != child.json.end(); ++item)
            into[item.key()] = std::move(*item);
    } else if (tag == "objectgroup" && parent.tag == "tile") {
        into["objectgroup"] = std::move(child.json);
    } else if (is_among(" layer objectgroup imagelayer group ", tag)) {
        child.json["type"] = tag == "layer" ? "tilelayer" : tag;
        into["layers"].push_back(std::move(child.json));
    } else if (parent.tag == "template" || tag == "tileoffset") {
        if (is_among(" object tileset tileoffset ", tag)) into[tag] = std::move(child.json);
    } else if (is_among(" chunk object tileset tile ", tag)) {
        if (tag == "chunk") child.json["data"] = std::move(child.text);
        into[tag + "s"].push_back(std::move(child.json));
    } else if (tag == "property") {
        if (!child.json.contains("value")) child.json["value"] = std::move(child.text);
        into["properties"].push_back(std::move(child.json));
    } else if (tag == "properties" && child.json.contains(tag)) {
        into[tag] = std::move(child.json[tag]);
    } else if (tag == "image") {
        for (const std::string side : {"width", "height"}) {
            if (child.json.contains(side)) into["image" + side] = child.json[side];
        }
    } else if (tag == "polygon" || tag == "polyline") {
        into[tag] = xml_points(child.json.value("points", ""));
    } else if (is_among(" ellipse capsule point text ", tag)) {
        into[tag] = true;
    }
}

class XmlReader {
public:
    XmlReader() : parser_(XML_ParserCreate("UTF-8"), XML_ParserFree) {
        if (!parser_) throw std::bad_alloc();
        XML_SetUserData(parser_.get(), this);
        XML_SetElementHandler(parser_.get(), handler<&XmlReader::open, const char*, const char**>,
                              handler<&XmlReader::close, const char*>);
        XML_SetCharacterDataHandler(parser_.get(), handler<&XmlReader::add_text, const char*, int>);
        XML_SetStartDoctypeDeclHandler(
            parser_.get(),
            handler<&XmlReader::doctype, const char*, const char*, const char*, int>);
    }

    Json read(std::string_view text) {
        const bool read = XML_Parse(parser_.get(), text.data(), static_cast<int>(text.size()), 1) ==
                          XML_STATUS_OK;
        if (failure_) std::rethrow_exception(failure_);
        if (!read) {
            fail("line {}, column {}: not valid XML: {}", line(),
                 XML_GetCurrentColumnNumber(parser_.get()) + 1,
                 XML_ErrorString(XML_GetErrorCode(parser_.get())));
        }
        return std::move(root_);
    }

private:
    std::size_t line() const { return XML_GetCurrentLineNumber(parser_.get()); }

    // No exception may pass through Expat, which is C.
    template <auto Method, class... Arguments>
    static void handler(void* self, Arguments... arguments) {
        XmlReader& reader = *static_cast<XmlReader*>(self);
        if (reader.failure_) return;
        try {
            (reader.*Method)(arguments...);
            return;
        } catch (const Error& error) {
            reader.failure_ = std::make_exception_ptr(
                Error(fmt::format("line {}: {}", reader.line(), error.what())));
        } catch (...) {
            reader.failure_ = std::current_exception();
        }
        XML_StopParser(reader.parser_.get(), XML_FALSE);
    }

    void open(const char* tag, const char** attributes) {
        if (std::ssize(open_) == max_json_depth)
            fail("found deeper nesting than the {} levels allowed", max_json_depth);
        Element& element = open_.emplace_back(Element{tag});
        for (; *attributes != nullptr; attributes += 2) {
            const char* name = attributes[0];
            if (is_among(text_attributes, name)) element.json[name] = attributes[1];
            if (is_among(number_attributes, name) && is_read(element.tag))
                element.json[name] = xml_number(name, attributes[1]);
        }
        if (element.tag == "map" || element.tag == "group") element.json["layers"] = Json::array();
        if (element.tag == "objectgroup") element.json["objects"] = Json::array();
        const bool listed_tile = open_.size() > 1 && element.tag == "tile" &&
                                 is_among(" data chunk ", open_[open_.size() - 2].tag);
        if (!listed_tile && ++elements_ > max_json_containers)
            fail("found more than the {} elements allowed", max_json_containers);
    }

    static bool is_read(std::string_view tag) {
        return is_among(" map layer objectgroup group chunk object tileset tile tileoffset image ",
                        tag);
    }

    void close(const char* /*tag*/) {
        Element element = std::move(open_.back());
        open_.pop_back();
        if (!open_.empty()) return attach(element, open_.back());
        if (!is_among(" map tileset template ", element.tag))
            fail("found the element {}; expected a file of Tiled's", excerpt(element.tag));
        element.json["type"] = element.tag;
        root_ = std::move(element.json);
    }

    void add_text(const char* text, int size) { open_.back().text.append(text, size); }

    // Entities could unpack a small file to any size. Early maps name a DTD, which is never
    // fetched.
    void doctype(const char* /*name*/, const char* /*system*/, const char* /*id*/, int has_subset) {
        if (has_subset != 0) fail("found declarations in the DOCTYPE; Tiled writes none");
    }

    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_;
    std::vector<Element> open_;
    std::size_t elements_ = 0;
    Json root_;
    std::exception_ptr failure_;
};

}  // namespace

Json json_from_xml(std::string_view text) {
    return XmlReader().read(text);
}

}  // namespace ringfall::tiled
