#include "scenario/write_keys.hpp"

namespace ringfall {
namespace {

struct KeyWriter {
    Json operator()(const NumberSlot& slot) const {
        return slot.range.whole ? Json(*slot.value) : decimal_json(*slot.value);
    }
    Json operator()(const PointSlot& slot) const { return point_json(*slot.value); }
    Json operator()(const bool* flag) const { return *flag; }
    Json operator()(const std::string* text) const { return *text; }
    // As text, since many JSON readers round numbers beyond 2^53.
    Json operator()(const Seed* seed) const { return std::to_string(*seed); }
    Json operator()(const ChoiceSlot& slot) const { return slot.names[slot.get()]; }

    Json operator()(const ObjectSlot& slot) const {
        Json object = Json::object();
        for (const Key& key : slot.keys()) {
            Json value = write_keys(key.slot);
            if (!value.is_null()) object[std::string(key.name)] = std::move(value);
        }
        const bool only_selector = object.size() == 1 && object.begin().key() == slot.selector;
        return only_selector ? object.front() : object;
    }

    Json operator()(const ListSlot& slot) const {
        Json list = Json::array();
        for (std::size_t i = 0; i < slot.size(); ++i) list.push_back(write_keys(slot.at(i)));
        return list;
    }

    Json operator()(const NamedSlot& slot) const {
        Json object = Json::object();
        for (const std::string& name : slot.names()) object[name] = write_keys(slot.at(name));
        return object;
    }

    Json operator()(const OptionalSlot& slot) const {
        return slot.present() ? write_keys(slot.value()) : Json();
    }
};

}  // namespace

Json write_keys(const Slot& slot) {
    return std::visit(KeyWriter{}, slot.target);
}

}  // namespace ringfall
