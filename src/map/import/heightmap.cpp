#include "map/import/heightmap.hpp"

#include <png.h>

#include <algorithm>
#include <csetjmp>
#include <cstdio>
#include <cstring>

#include "core/decimal.hpp"
#include "core/error.hpp"
#include "io/warnings.hpp"

namespace ringfall {
namespace {

// Gives the rows of any PNG as 16-bit grey or RGB, perhaps with alpha, and turns libpng's jumps
// into errors.
class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : rest_(bytes),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
          info_(png_create_info_struct(png_)) {
        if (info_ == nullptr) fail("libpng cannot start");
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    void read_header() {
        guarded([this] {
            png_set_read_fn(png_, this, on_read);
            png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);  // the map has its own
            // Compressed text and colour profiles are never unpacked.
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            png_read_info(png_, info_);
        });
    }
    void start_rows() {
        guarded([this] {
            png_set_expand_16(png_);
            png_read_update_info(png_, info_);
        });
        row_.resize(png_get_rowbytes(png_, info_));
    }
    const std::uint8_t* read_row() {
        guarded([this] { png_read_row(png_, row_.data(), nullptr); });
        return row_.data();
    }
    void read_end() {
        guarded([this] { png_read_end(png_, nullptr); });
    }

    std::int64_t width() const { return png_get_image_width(png_, info_); }
    std::int64_t height() const { return png_get_image_height(png_, info_); }
    int channels() const { return png_get_channels(png_, info_); }
    bool interlaced() const { return png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE; }

private:
    // `calls` holds nothing with a destructor, as the jump would skip it.
    template <class Calls>
    void guarded(Calls calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) fail("the PNG is damaged: {}", problem_.data());
        calls();
    }

    static void on_error(png_structp png, png_const_charp message) {
        auto& problem = static_cast<PngReader*>(png_get_error_ptr(png))->problem_;
        std::snprintf(problem.data(), problem.size(), "%s", message);
        png_longjmp(png, 1);
    }
    static void on_warning(png_structp, png_const_charp) {}
    static void on_read(png_structp png, png_bytep into, std::size_t count) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (count > rest.size()) png_error(png, "the file is cut short");
        std::memcpy(into, rest.data(), count);
        rest.remove_prefix(count);
    }

    std::string_view rest_;
    std::array<char, 200> problem_{};
    std::vector<std::uint8_t> row_;
    png_structp png_;
    png_infop info_;
};

// The pixels that one pass of the file holds.
struct Pass {
    int first_column = 0;
    int first_row = 0;
    int column_step = 1;
    int row_step = 1;
};

// Lossy tools leave the channels of a grey a step or two apart.
bool is_colored(const std::uint8_t* rgb) {
    constexpr int most_steps_of_255 = 2;
    const auto [low, high] = std::minmax({rgb[0], rgb[2], rgb[4]});
    return high - low > most_steps_of_255;
}

// Pixels whose height is in doubt.
struct Oddities {
    int colored = 0;
    int transparent = 0;
};

void read_pass(PngReader& png, const Pass& pass, const ImportOptions& options, MapLayers& layers,
               Oddities& oddities) {
    if (pass.first_column >= layers.columns) return;
    const bool has_alpha = png.channels() % 2 == 0;
    const int channels = png.channels() - (has_alpha ? 1 : 0);
    for (int row = pass.first_row; row < layers.rows; row += pass.row_step) {
        const std::uint8_t* sample = png.read_row();
        for (int column = pass.first_column; column < layers.columns; column += pass.column_step) {
            if (channels == 3 && is_colored(sample)) ++oddities.colored;
            int sum = 0;
            for (int left = channels; left > 0; --left, sample += 2)
                sum += sample[0] * 256 + sample[1];
            if (has_alpha && sample[0] == 0 && sample[1] == 0) ++oddities.transparent;
            if (has_alpha) sample += 2;
            const Length above_sea =
                scale(options.height, sum, Area{UINT16_MAX} * channels) - options.sea_level;
            const int at = row * layers.columns + column;
            if (above_sea < 0) layers.terrain[at] = Terrain::water;
            layers.heights[at] =
                static_cast<std::uint16_t>(scale(std::max(above_sea, 0), 1, height_step));
        }
    }
}

// Where a cell's centre lies along one side of a picture that is stretched over the map.
struct Between {
    int before = 0;  // pixels
    int after = 0;
    Ratio share = 0;  // of the way from one to the other
};

Between between_pixels(int cell, Length cell_size, Length side, int pixels) {
    const Fixed place = scale(Area{2 * cell + 1} * cell_size, Area{pixels} * one, Area{2} * side);
    const Fixed from_first = std::clamp(place - one / 2, 0, (pixels - 1) * one);
    return {from_first / one, std::min(from_first / one + 1, pixels - 1), from_first % one};
}

void check_levels(const ImportOptions& options) {
    if (options.height < 0 || options.height > max_import_height) {
        fail("found a height of {} m; allowed: 0 to {} m", to_decimal(options.height),
             to_decimal(max_import_height));
    }
    if (options.sea_level < 0 || options.sea_level > options.height) {
        fail("found a sea level of {} m; allowed: 0 to the height, {} m",
             to_decimal(options.sea_level), to_decimal(options.height));
    }
}

void warn_if_distorted(const MapLayers& picture, Vec2 size) {
    const Area wide = Area{picture.columns} * size.y;
    const Area tall = Area{picture.rows} * size.x;
    if (10 * std::max(wide, tall) <= 11 * std::min(wide, tall)) return;
    warn(fmt::format("its {} x {} pixels are stretched over a map of another shape, {} x {} m",
                     picture.columns, picture.rows, to_decimal(size.x), to_decimal(size.y)));
}

}  // namespace

MapLayers with_heightmap(MapLayers layers, std::string_view bytes, const ImportOptions& options) {
    if (!bytes.starts_with("\x89PNG")) fail("found another kind of file; allowed: a PNG heightmap");
    check_levels(options);
    const MapLayers picture =
        parse_heightmap(bytes, {.cell_size = min_cell_size, .height = options.height});
    warn_if_distorted(picture, layers.size);
    const auto mixed = [](Length a, Length b, Ratio share) { return a + times(b - a, share); };
    layers.heights.resize(layers.terrain.size());
    for (int row = 0; row < layers.rows; ++row) {
        const Between y = between_pixels(row, layers.cell_size, layers.size.y, picture.rows);
        for (int column = 0; column < layers.columns; ++column) {
            const Between x =
                between_pixels(column, layers.cell_size, layers.size.x, picture.columns);
            const auto along_row = [&](int pixel_row) {
                const std::uint16_t* line = &picture.heights[Area{pixel_row} * picture.columns];
                return mixed(line[x.before] * height_step, line[x.after] * height_step, x.share);
            };
            const Length above_sea =
                mixed(along_row(y.before), along_row(y.after), y.share) - options.sea_level;
            const int at = row * layers.columns + column;
            const bool open = layers.terrain[at] == Terrain::plain ||
                              layers.terrain[at] == Terrain::grass ||
                              layers.terrain[at] == Terrain::forest;
            if (above_sea < 0 && open) layers.terrain[at] = Terrain::water;
            layers.heights[at] =
                static_cast<std::uint16_t>(scale(std::max(above_sea, 0), 1, height_step));
        }
    }
    return layers;
}

MapLayers parse_heightmap(std::string_view bytes, const ImportOptions& options) {
    check_levels(options);
    PngReader png(bytes);
    png.read_header();
    MapLayers layers = flat_layers(png.width(), png.height(), options.cell_size);
    layers.heights.resize(layers.terrain.size());
    png.start_rows();
    Oddities oddities;
    if (png.interlaced()) {
        for (int i = 0; i < PNG_INTERLACE_ADAM7_PASSES; ++i) {
            const Pass pass{PNG_PASS_START_COL(i), PNG_PASS_START_ROW(i), PNG_PASS_COL_OFFSET(i),
                            PNG_PASS_ROW_OFFSET(i)};
            read_pass(png, pass, options, layers, oddities);
        }
    } else {
        read_pass(png, {}, options, layers, oddities);
    }
    png.read_end();
    if (oddities.colored > 0) {
        warn(fmt::format(
            "{} of {} pixels are not grey, and each counts as the mean of its channels; "
            "convert terrain-RGB or a coloured relief to a grey heightmap first",
            oddities.colored, layers.terrain.size()));
    }
    if (oddities.transparent > 0) {
        warn(fmt::format(
            "{} of {} pixels are transparent, and each counts as the grey that it hides",
            oddities.transparent, layers.terrain.size()));
    }
    return layers;
}

}  // namespace ringfall
