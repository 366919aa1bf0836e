#include "view/lettering.hpp"

#include <algorithm>

#include "io/encoding.hpp"

namespace ringfall {
namespace {

// The characters that are drawn alike, and their lines. A line is a run of points, each two digits:
// x from 0 to 4, and y from 0 at a capital's top to 6 at its foot.
struct Glyph {
    std::u32string_view characters;
    std::string_view lines;
};

constexpr Glyph glyphs[] = {
    {U"AaÀÁÂÃÄÅàáâãäåĀāĂăĄąАаΑαΆά", "062046 1434"},
    {U"BbВвΒβ", "060030414233 0333444536 0636"},
    {U"CcÇçĆćČčСс", "4130100105163645"},
    {U"DdĎďĐđÐð", "00063645413000"},
    {U"EeÈÉÊËèéêëĒēĖėĘęĚěЕеЁёΕεΈέ", "40000646 0333"},
    {U"Ff", "400006 0333"},
    {U"GgĞğĢģ", "41301001051636454323"},
    {U"HhНнΗηΉή", "0006 4046 0343"},
    {U"IiÌÍÎÏìíîïĪīĮįİıІіЇїΙιΊί|", "0006"},
    {U"JjЈј", "3035261605"},
    {U"KkĶķКкΚκ", "0006 4004 2246"},
    {U"LlŁłĹĺĻļĽľ", "000646"},
    {U"MmМмΜμ", "0600234046"},
    {U"NnÑñŃńŅņŇňΝν", "06004640"},
    {U"OoÒÓÔÕÖòóôõöŌōŐőОоΟοΌό0", "100105163645413010"},
    {U"Øø", "100105163645413010 0640"},
    {U"PpРрΡρ", "06003041423303"},
    {U"Qq", "100105163645413010 2446"},
    {U"RrŔŕŘř", "06003041423303 2346"},
    {U"SsŚśŞşŠšȘșЅѕ", "413010010213334445361605"},
    {U"TtŤťŢţȚțТтΤτ", "0040 2026"},
    {U"UuÙÚÛÜùúûüŪūŮůŰűŲų", "000516364540"},
    {U"Vv", "002640"},
    {U"Ww", "0016223640"},
    {U"XxХхΧχ", "0046 4006"},
    {U"YyÝýÿΥυΎύ", "002340 2326"},
    {U"ZzŹźŻżŽžΖζ", "00400646"},
    {U"ÆæŒœ", "0620402026 2646 1343"},
    {U"ß", "06011030412344453626"},
    {U"Бб", "4000063645433202"},
    {U"ГгҐґΓγ", "400006"},
    {U"ДдΔδ", "06204606"},
    {U"Єє", "4130100105163645 0333"},
    {U"Жж", "0046 4006 2026"},
    {U"Зз3", "01103041423323 334445361605"},
    {U"ИиЙй", "00064046"},
    {U"ЛлΛλ", "062046"},
    {U"ПпΠπ", "06004046"},
    {U"УуЎў", "0024 401606"},
    {U"ФфΦφ", "2026 110203143443423111"},
    {U"Цц", "00064647 3036"},
    {U"Чч", "00021343 4046"},
    {U"Шш", "00064640 2026"},
    {U"Щщ", "00064640 2026 4647"},
    {U"Ъъ", "0010163645433212"},
    {U"Ыы", "00061625231202 4046"},
    {U"Ьь", "00063645433202"},
    {U"Ээ", "0110304145361605 1343"},
    {U"Юю", "0006 0323 30212536454130"},
    {U"Яя", "46401001021343 2306"},
    {U"Θθ", "100105163645413010 0343"},
    {U"Ξξ", "0040 1333 0646"},
    {U"Σσς", "4000230646"},
    {U"Ψψ", "000213334240 2026"},
    {U"ΩωΏώ", "06160301103041433646"},
    {U"1", "011016"},
    {U"2", "01103041420646"},
    {U"4", "36300444"},
    {U"5", "400002324345361605"},
    {U"6", "30100105163645443303"},
    {U"7", "004016"},
    {U"8", "13020110304142331304051636454433"},
    {U"9", "16364541301001021343"},
    {U" ", ""},
    {U".·", "0606"},
    {U",", "1607"},
    {U":;", "0202 0606"},
    {U"'’‘`", "0001"},
    {U"\"“”", "0001 2021"},
    {U"-–—~", "0333"},
    {U"_", "0646"},
    {U"!", "0004 0606"},
    {U"?", "01103041422324 2626"},
    {U"([{", "10010516"},
    {U")]}", "00111506"},
    {U"/", "3006"},
    {U"\\", "0036"},
    {U"+", "0343 2125"},
    {U"=", "0232 0434"},
    {U"*", "0135 3105 0333"},
    {U"<", "310335"},
    {U">", "013305"},
    {U"^", "022042"},
    {U"#", "1016 3036 0242 0444"},
    {U"%", "4006 0101 4545"},
    {U"$", "4111021333443505 2026"},
    {U"&", "4612112031320405162644"},
    {U"@", "3616050110304144242242"},
};

constexpr double glyph_unit = 1.0 / 6;
constexpr double glyph_gap = 1.9 * glyph_unit;

void append_glyph(Lettering& lettering, std::string_view lines) {
    const double left = lettering.width;
    lettering.width += lines.empty() ? 2 * glyph_unit : 0;
    const auto point_at = [&](std::size_t at) {
        return ImagePoint{left + (lines[at] - '0') * glyph_unit,
                          (lines[at + 1] - '0') * glyph_unit};
    };
    for (std::size_t at = 0; at < lines.size(); at += 2) {
        if (lines[at] == ' ') ++at;
        const bool continues = at > 0 && lines[at - 1] != ' ';
        if (continues) lettering.strokes.push_back({point_at(at - 2), point_at(at)});
        lettering.width = std::max(lettering.width, point_at(at).x);
    }
}

}  // namespace

std::optional<Lettering> lettering_of(std::string_view text) {
    Lettering lettering{.width = -glyph_gap};
    for (const char32_t character : code_points(text)) {
        const auto* glyph = std::ranges::find_if(glyphs, [character](const Glyph& known) {
            return known.characters.find(character) != std::u32string_view::npos;
        });
        if (glyph == std::end(glyphs)) return std::nullopt;
        lettering.width += glyph_gap;
        append_glyph(lettering, glyph->lines);
    }
    return lettering;
}

void draw_lettering(Image& image, const Lettering& lettering, ImagePoint top_left, double height,
                    Color color, Color outline) {
    const auto placed = [&](ImagePoint point) {
        return ImagePoint{top_left.x + point.x * height, top_left.y + point.y * height};
    };
    const double thickness = std::max(height / 7, 1.1);
    for (const auto& [from, to] : lettering.strokes)
        draw_line(image, placed(from), placed(to), 2 * thickness + 1.5, outline);
    for (const auto& [from, to] : lettering.strokes)
        draw_line(image, placed(from), placed(to), thickness, color);
}

}  // namespace ringfall
