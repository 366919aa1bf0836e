#include "io/unpacked_file.hpp"

#include <zlib.h>
#include <zstd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "core/error.hpp"
#include "io/file_guard.hpp"
#include "io/warnings.hpp"
#include "platform/files.hpp"

namespace ringfall {

class UnpackedFile::Source {
public:
    explicit Source(const std::string& path)
        : path_(path), file_(platform::open_for_reading(path)) {
        if (!file_) fail_with_errno();
        note_input(path);
        refill();
        // pzstd starts with a frame that is to be skipped.
        if (unread_.starts_with("\x28\xB5\x2F\xFD") || unread_.starts_with("\x50\x2A\x4D\x18")) {
            zstd_ = ZSTD_createDStream();
            if (zstd_ == nullptr) throw std::bad_alloc();
        } else if (unread_.starts_with("\x1F\x8B")) {
            constexpr int gzip_wrapper = 16;
            is_gzip_ = inflateInit2(&gzip_, MAX_WBITS + gzip_wrapper) == Z_OK;
            if (!is_gzip_) throw std::bad_alloc();
        }
    }
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    ~Source() {
        ZSTD_freeDStream(zstd_);
        if (is_gzip_) inflateEnd(&gzip_);
    }

    // Short only at the end.
    std::size_t read(char* out, std::size_t room) {
        std::size_t size = 0;
        while (size < room) {
            if (unread_.empty()) refill();
            const bool drained = unread_.empty();
            if (drained && !in_frame_) break;
            const std::size_t added = unpack(out + size, room - size);
            if (drained && added == 0) break;
            size += added;
        }
        return size;
    }

    bool in_frame() const { return in_frame_; }
    std::string_view packing() const { return zstd_ != nullptr ? "zstd" : is_gzip_ ? "gzip" : ""; }

private:
    [[noreturn]] static void fail_with_errno() {
        if (errno == ENOENT) fail("no such file");
        if (errno == EISDIR) fail("found a folder; expected a file");
        fail("cannot read it: {}", std::generic_category().message(errno));
    }

    void refill() {
        unread_ = {packed_.data(), std::fread(packed_.data(), 1, packed_.size(), file_.get())};
        if (std::ferror(file_.get()) != 0) fail_with_errno();
    }

    std::size_t unpack(char* out, std::size_t room) {
        if (zstd_ != nullptr) return unpack_zstd(out, room);
        if (is_gzip_) return unpack_gzip(out, room);
        const std::size_t size = unread_.copy(out, room);
        unread_.remove_prefix(size);
        return size;
    }

    std::size_t unpack_zstd(char* out, std::size_t room) {
        ZSTD_inBuffer from{unread_.data(), unread_.size(), 0};
        ZSTD_outBuffer to{out, room, 0};
        const std::size_t code = ZSTD_decompressStream(zstd_, &to, &from);
        if (ZSTD_isError(code) != 0) fail("the zstd data is damaged: {}", ZSTD_getErrorName(code));
        unread_.remove_prefix(from.pos);
        in_frame_ = code != 0;
        return to.pos;
    }

    // A log that was appended to has several members, and there may be padding after the last.
    std::size_t unpack_gzip(char* out, std::size_t room) {
        constexpr std::string_view padding("\0\r\n", 3);
        while (!in_frame_ && !unread_.empty() && padding.find(unread_[0]) != padding.npos)
            unread_.remove_prefix(1);
        if (!in_frame_ && unread_.empty()) return 0;
        if (!in_frame_ && unread_[0] != '\x1F') {
            warn(path_ + ": what follows the gzip data is no gzip data, and is left out");
            while (!unread_.empty()) refill();
            return 0;
        }
        gzip_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(unread_.data()));
        gzip_.avail_in = static_cast<uInt>(unread_.size());
        gzip_.next_out = reinterpret_cast<Bytef*>(out);
        gzip_.avail_out = static_cast<uInt>(room);
        const int code = inflate(&gzip_, Z_NO_FLUSH);
        in_frame_ = code != Z_STREAM_END;
        if (in_frame_ && code != Z_OK && code != Z_BUF_ERROR) fail("the gzip data is damaged");
        unread_.remove_prefix(unread_.size() - gzip_.avail_in);
        const std::size_t size = room - gzip_.avail_out;
        if (!in_frame_) inflateReset(&gzip_);
        return size;
    }

    std::string path_;
    platform::InputStream file_;
    std::string packed_ = std::string(block_bytes, '\0');
    std::string_view unread_;
    ZSTD_DStream* zstd_ = nullptr;
    z_stream gzip_{};
    bool is_gzip_ = false;
    bool in_frame_ = false;
};

UnpackedFile::UnpackedFile(const std::string& path) : source_(std::make_unique<Source>(path)) {}
UnpackedFile::UnpackedFile(UnpackedFile&&) noexcept = default;
UnpackedFile::~UnpackedFile() = default;

std::string_view UnpackedFile::peek() {
    if (!std::exchange(peeked_, true)) {
        block_.resize(block_bytes);
        block_.resize(source_->read(block_.data(), block_.size()));
    }
    return block_;
}

std::string_view UnpackedFile::next() {
    const std::string_view block = peek();
    peeked_ = false;
    return block;
}

std::string_view UnpackedFile::packing() const {
    return source_->packing();
}

bool UnpackedFile::cut_short() const {
    return source_->in_frame();
}

}  // namespace ringfall
