#include "core/base/spool.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "core/base/error.h"

namespace scales {
namespace {

[[noreturn]] void FailSpool(int code = errno) {
  const std::string message = Concat("cannot use a temporary file (set TMPDIR to move it): ",
                                     std::generic_category().message(code));
  if (code == ENOSPC || code == EDQUOT || code == EFBIG) throw DiskFull(message);
  throw Error(message);
}

}  // namespace

Spool::Spool() : file_(nullptr, &fclose) {
  std::error_code failure;
  std::string path = std::filesystem::temp_directory_path(failure).string() + "/scales-XXXXXX";
  if (failure) FailSpool(failure.value());
  const int descriptor = mkostemp(path.data(), O_CLOEXEC);
  if (descriptor < 0) FailSpool();
  unlink(path.c_str());
  file_.reset(fdopen(descriptor, "w+b"));
  if (!file_) {
    close(descriptor);
    throw std::bad_alloc();
  }
}

void Spool::Append(std::string_view record) {
  const size_t size = record.size();
  if (fwrite(&size, sizeof size, 1, file_.get()) != 1) FailSpool();
  if (size > 0 && fwrite(record.data(), size, 1, file_.get()) != 1) FailSpool();
}

void Spool::Rewind() {
  if (fflush(file_.get()) != 0 || fseek(file_.get(), 0, SEEK_SET) != 0) FailSpool();
}

bool Spool::Next(std::string& record) {
  size_t size = 0;
  if (fread(&size, sizeof size, 1, file_.get()) != 1) {
    if (ferror(file_.get()) != 0) FailSpool();
    return false;
  }
  record.resize(size);
  if (fread(record.data(), 1, size, file_.get()) != size) FailSpool();
  return true;
}

}  // namespace scales
