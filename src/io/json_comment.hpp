#pragma once

namespace ringfall {

// With `at` just past a slash, moves past the comment that the slash opens, or returns false if it
// opens none. A line comment stops before its line break, and an unclosed one at the end. One pass
// is enough, so the text may be a stream.
template <class Iterator>
bool skip_json_comment(Iterator& at, Iterator end) {
    if (at == end || (*at != '/' && *at != '*')) return false;
    if (*at == '/') {
        while (at != end && *at != '\n' && *at != '\r') ++at;
        return true;
    }
    bool closed = false;
    char before = 0;
    for (++at; at != end && !closed; ++at) {
        closed = before == '*' && *at == '/';
        before = *at;
    }
    return true;
}

}  // namespace ringfall
