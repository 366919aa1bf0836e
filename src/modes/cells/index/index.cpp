#include "modes/cells/index/index.hpp"

namespace ringfall::cells {
namespace {

// The distance between neighbours among so many evenly spread discs. On a narrow field they lie in
// one line.
Length spacing_of(Vec2 field, std::int32_t count) {
    const Length length = std::max(field.x, field.y);
    return std::max(narrow(square_root(Area{field.x} * field.y / count)),
                    length / std::min(count, 512) + 1);
}

}  // namespace

Index::Index(const IndexSettings& settings, Vec2 field, std::int32_t count, Upkeep upkeep)
    : spacing_(spacing_of(field, std::max(count, 1))), grid_(field, spacing_, upkeep) {
    if (settings.kind == IndexKind::quadtree) tree_ = Tree{Quadtree(field, settings.shape)};
}

void Index::fill(std::span<const Disc> discs) {
    if (!tree_) return grid_.fill(discs);
    tree_->centers.clear();
    tree_->discs.clear();
    tree_->largest_radius = 0;
    for (const Disc& disc : discs) insert(disc);
}

void Index::insert(const Disc& disc) {
    if (!tree_) return grid_.insert(disc);
    tree_->centers.insert(disc.id, disc.center);
    if (disc.id >= std::ssize(tree_->discs)) tree_->discs.resize(disc.id + 1);
    tree_->discs[disc.id] = disc;
    tree_->largest_radius = std::max(tree_->largest_radius, disc.radius);
}

void Index::remove(Id id) {
    if (!tree_) return grid_.remove(id);
    tree_->centers.remove(id, tree_->discs[id].center);
}

void Index::set_radius(Id id, Length radius) {
    if (!tree_) return grid_.set_radius(id, radius);
    tree_->discs[id].radius = radius;
    tree_->largest_radius = std::max(tree_->largest_radius, radius);
}

std::span<Disc> Index::find(const Search& search) const {
    return tree_ ? find_in_tree(search) : grid_.find(search);
}

std::span<Disc> Index::find_in_tree(const Search& search) const {
    found_in_tree_.clear();
    const Circle wider{search.circle.center,
                       search.circle.radius + search.margin_of(tree_->largest_radius)};
    tree_->centers.for_each_near({&wider, 1}, [&](std::size_t, const IndexedPoint& entry) {
        if (within(wider.center, entry.point, wider.radius) && search.finds(tree_->discs[entry.id]))
            found_in_tree_.push_back(tree_->discs[entry.id]);
    });
    return found_in_tree_;
}

std::span<const Id> Index::holders_among(const Index& holders, Length least_radius,
                                         Held held) const {
    if (!holders.tree_) return grid_.holders_among(holders.grid_, least_radius, held);
    holders_in_tree_.clear();
    for (const Disc& holder : holders.tree_->discs) {
        Search search{{holder.center, holder.radius}};
        if (held == Held::smaller) search.ignored = {holder.radius, INT32_MAX};
        if (holder.id != none && holder.radius >= least_radius && !find_in_tree(search).empty())
            holders_in_tree_.push_back(holder.id);
    }
    return holders_in_tree_;
}

}  // namespace ringfall::cells
