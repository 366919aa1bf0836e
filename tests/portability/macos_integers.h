// In place of glibc's own definitions. On macOS std::int64_t is long long while std::size_t is
// unsigned long, so code that takes the two for one type, as in std::min(), does not compile there.
// Macros such as UINT64_MAX keep glibc's types, so name the type where one meets a std::uint64_t.
#pragma once

#define _BITS_STDINT_INTN_H
#define _BITS_STDINT_UINTN_H

using int8_t = signed char;
using int16_t = short;
using int32_t = int;
using int64_t = long long;
using uint8_t = unsigned char;
using uint16_t = unsigned short;
using uint32_t = unsigned;
using uint64_t = unsigned long long;
