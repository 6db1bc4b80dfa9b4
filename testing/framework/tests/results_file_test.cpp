#include "framework/files/results_file.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "framework/support/text.hpp"
#include "framework/tests/file_size_limit.hpp"
#include "framework/tests/scratch_file.hpp"

namespace gabbro::tester {
namespace {

void add_one_case(const ScratchFile& file, const std::string& device = "A card") {
  Outcome outcome{"Gabbro", "gabbro_zjulia", {0.5, 0.25, 1, 0.125, 3, 7}};
  outcome.measure("counts", 2, 1);
  ResultsFile(file.path(), {"cuda", device, "Gabbro 1, CUDA 2", "1234e56", "A chip", 8})
      .add({.routine = "zjulia",
            .m = 4,
            .n = 5,
            .options = {{"zoom", "2"}, {"math", "native"}},
            .work = 100,
            .work_unit = "iteration",
            .bytes = 40},
           {outcome});
}

TEST(ResultsFile, KeepsToVersionOneInAFileThatHasIt) {
  const ScratchFile file;
  const std::string stored = ScratchFile::read(GABBRO_RESULTS_V1);
  file.write(stored.substr(0, stored.find('\n') + 1));
  add_one_case(file);
  const std::string text = file.read();
  const auto lines = split(text, "\n");
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_EQ(lines[0], split(stored, "\n")[0]);
  EXPECT_TRUE(lines[1].starts_with("1,\"20"));
  EXPECT_EQ(lines[1].substr(lines[1].find("\",")),
            R"(",1,"zjulia","Gabbro","gabbro_zjulia",4,5,,,"zoom=2 math=native",0.5,0.25,1,0.125,)"
            R"(3,7,100,"iteration",200,40,80,"counts=2","counts error 2.00e+00 is not under )"
            R"(1.00e+00","cuda","A card","Gabbro 1, CUDA 2","git:1234e56","failed")");
}

TEST(ResultsFile, ANewFileRecordsTheHost) {
  const ScratchFile file;
  add_one_case(file);
  add_one_case(file);
  const std::string text = file.read();
  const auto lines = split(text, "\n");
  ASSERT_EQ(lines.size(), 4U);
  EXPECT_TRUE(lines[0].ends_with(",versions,commit,processor,threads,verdict"));
  for (const std::string_view line : {lines[1], lines[2]}) {
    EXPECT_TRUE(line.starts_with("2,\"20"));
    EXPECT_TRUE(line.ends_with(R"(,"git:1234e56","A chip",8,"failed")"));
  }
}

TEST(ResultsFile, AddsToAStoredFile) {
  const ScratchFile file;
  const std::string stored = ScratchFile::read(GABBRO_RESULTS_V1);
  file.write(stored);
  add_one_case(file);
  const std::string text = file.read();
  ASSERT_TRUE(text.starts_with(stored));
  EXPECT_EQ(std::ranges::count(text.substr(stored.size()), '\n'), 1);
}

TEST(ResultsFile, AddsToAFileThatASpreadsheetSaved) {
  const std::string stored = ScratchFile::read(GABBRO_RESULTS_V1);
  const std::string unended = stored.substr(0, stored.size() - 1);
  const std::string quoted = R"("format_version")" + stored.substr(stored.find(','));
  const std::string marked = "\xEF\xBB\xBF" + stored;
  for (const auto& [content, kept] :
       {std::pair(unended, stored), std::pair(quoted, quoted), std::pair(marked, marked)}) {
    const ScratchFile file;
    file.write(content);
    add_one_case(file);
    EXPECT_TRUE(file.read().starts_with(kept + "1,\"20")) << file.read();
  }
}

TEST(ResultsFile, AFailedWriteAddsNothing) {
  for (const std::string& content : {std::string(), ScratchFile::read(GABBRO_RESULTS_V1)}) {
    const ScratchFile file;
    file.write(content);
    {
      const FileSizeLimit limit(content.size() + 20);
      EXPECT_THROW(add_one_case(file), std::runtime_error);
    }
    EXPECT_EQ(file.read(), content);
  }
}

TEST(ResultsFile, TextStaysText) {
  const ScratchFile file;
  add_one_case(file, R"(=SUM(1,2) "Ti")");
  EXPECT_NE(file.read().find(R"(,"'=SUM(1,2) ""Ti""",)"), std::string::npos);
}

TEST(ResultsFile, LeavesOtherFilesAlone) {
  const std::string stored = ScratchFile::read(GABBRO_RESULTS_V1);
  for (const std::string& content : {std::string("notes\n"), stored.substr(0, stored.size() - 2),
                                     stored.substr(0, stored.size() - 3)}) {
    const ScratchFile file;
    file.write(content);
    EXPECT_THROW(add_one_case(file), std::runtime_error);
    EXPECT_EQ(file.read(), content);
  }
}

TEST(ResultsFile, ReportsAFullDisk) {
  EXPECT_THROW(ResultsFile("/dev/full", {}), std::runtime_error);
}

TEST(Outcome, PassesOnlyWhenCheckedAndUnderTheLimit) {
  Outcome outcome{"Gabbro", "f"};
  EXPECT_STREQ(outcome.verdict(), "unchecked");
  outcome.measure("first", 0.5, 1);
  EXPECT_STREQ(outcome.verdict(), "ok");
  outcome.measure("second", std::nan(""), 1);
  EXPECT_STREQ(outcome.verdict(), "failed");
}

}  // namespace
}  // namespace gabbro::tester
