#include "support/files.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>
#include <filesystem>

#include "runner/program_files.h"
#include "support/process/pool.h"
#include "support/temporary_directory.h"

namespace crankcase {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;

class FilesTest : public testing::Test {
 protected:
  [[nodiscard]] std::string GetPath(const std::string& name) const {
    return directory_->path() + "/" + name;
  }
  void CreateFile(const std::string& name) const {
    ASSERT_TRUE(WriteFile(GetPath(name), name).ok());
  }

 private:
  std::unique_ptr<TemporaryDirectory> directory_ = TemporaryDirectory::Create().value();
};

TEST_F(FilesTest, KeepsEveryByte) {
  const std::string contents = std::string("\0\xff\r\n", 4) + std::string(200'000, 'x');
  ASSERT_TRUE(WriteFile(GetPath("a é.js"), contents, Durability::kSynced).ok());
  EXPECT_TRUE(ReadFile(GetPath("a é.js")).value() == contents);
}

TEST_F(FilesTest, ErrorsNameThePathAndTheCause) {
  EXPECT_EQ(ReadFile(GetPath("none.js")).status().message(),
            "cannot read " + GetPath("none.js") + ": No such file or directory");
  EXPECT_EQ(ReadFile(GetPath("")).status().message(),
            "cannot read " + GetPath("") + ": Is a directory");
  EXPECT_EQ(WriteFile(GetPath("no/a.js"), "").message(),
            "cannot write " + GetPath("no/a.js") + ": No such file or directory");
  CreateFile("file");
  EXPECT_EQ(CreateDirectories(GetPath("file/below")).message(),
            "cannot create the directory " + GetPath("file/below") + ": Not a directory");
}

TEST_F(FilesTest, AFailedWriteLeavesTheOldFileAndNothingElse) {
  CreateFile("a.js");
  const absl::StatusOr<Message> result = RunInWorker([&] {
    signal(SIGXFSZ, SIG_IGN);
    const rlimit limit = {100, 100};
    setrlimit(RLIMIT_FSIZE, &limit);
    return Message(std::string(WriteFile(GetPath("a.js"), std::string(1000, 'x')).message()));
  });
  EXPECT_EQ(result->get<std::string>(), "cannot write " + GetPath("a.js") + ": File too large");
  EXPECT_EQ(ReadFile(GetPath("a.js")).value(), "a.js");
  EXPECT_EQ(std::distance(fs::directory_iterator(GetPath("")), {}), 1);
}

TEST_F(FilesTest, WritesThroughALink) {
  CreateFile("real.js");
  fs::create_symlink("real.js", GetPath("link.js"));
  CreateFile("link.js");
  EXPECT_EQ(ReadFile(GetPath("real.js")).value(), "link.js");
  EXPECT_TRUE(IsSameFile(GetPath("real.js"), GetPath("link.js")));
}

TEST_F(FilesTest, RemovesOnlyOldUnfinishedWrites) {
  for (const char* name : {".crankcase-unfinished-1", ".crankcase-unfinished-2", ".users"})
    CreateFile(name);
  for (const char* name : {".crankcase-unfinished-1", ".users"}) {
    fs::last_write_time(GetPath(name), fs::file_time_type::clock::now() - std::chrono::hours(1));
  }
  RemoveAbandonedWrites(GetPath(""));
  EXPECT_FALSE(Exists(GetPath(".crankcase-unfinished-1")));
  EXPECT_TRUE(Exists(GetPath(".crankcase-unfinished-2")));
  EXPECT_TRUE(Exists(GetPath(".users")));
}

TEST_F(FilesTest, ListsScriptsAndLibFuzzerFilesBelowADirectory) {
  const std::string artifact = "top/crash-" + std::string(40, 'a');
  ASSERT_TRUE(CreateDirectories(GetPath("top/inner")).ok());
  for (const char* name : {"top/z.js", "top/inner/a.js", "top/notes.txt", "top/.hidden.js"})
    CreateFile(name);
  CreateFile(artifact);
  fs::create_directory_symlink(".", GetPath("top/loop"));
  const std::vector<std::string> paths = {GetPath("top"), GetPath("top/notes.txt")};
  EXPECT_THAT(runner::ListPrograms(paths).value(),
              ElementsAre(GetPath(artifact), GetPath("top/inner/a.js"), GetPath("top/z.js"),
                          GetPath("top/notes.txt")));
}

}  // namespace
}  // namespace crankcase
