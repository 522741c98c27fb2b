#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "base/sizes.hpp"
#include "tasks/handins/handin.hpp"
#include "tasks/handins/upload.hpp"

namespace hitbox::tasks {

struct GatheringLimits {
  std::size_t code_size = megabyte;
  std::size_t notebook_size = 32 * megabyte;  ///< Its outputs may hold pictures.
  std::size_t zip_size = 512 * megabyte;
  std::size_t zip_depth = 4;
  std::size_t folder_depth = 32;
  /// For all that is read from one upload. Each zip inside it may use a quarter of what the zip or
  /// upload around it may, so that one student's cannot crowd out the others'.
  std::size_t total_size = 1024 * megabyte;
  std::size_t total_files = 100'000;
};

/// Turns what a class handed in into named texts, one file or folder at a time. It knows nothing of
/// disks or of marking. Nothing stops it: what cannot be read is a hand-in too, with the reason.
class Gatherer {
 public:
  explicit Gatherer(std::vector<Upload> uploads, const GatheringLimits& limits = {});

  /// It must stay where it is from the first call.
  bool advance(Work& budget);
  /// Once it has ended: in the order of the uploads, and inside each by name.
  std::vector<HandIn> take();

 private:
  struct Allowance;
  struct Pending {
    Upload upload;
    std::string path;
    std::shared_ptr<Allowance> allowance;
    std::size_t folders_deep = 0;  ///< 0 for what was chosen.
    std::size_t zips_deep = 0;
  };

  Job<Done> take_all();
  Job<Done> take_file(const Pending& file);
  Job<Done> take_zip(Pending zip);
  void take_contents(const Pending& folder, std::vector<Upload> contents);
  static Job<std::string> read(const Pending& file, std::size_t limit);

  GatheringLimits limits_;
  std::vector<Pending> pending_;  ///< The next is last.
  std::vector<HandIn> hand_ins_;
  std::optional<Job<Done>> job_;
};

/// All in one go.
std::vector<HandIn> gather(std::vector<Upload> uploads, const GatheringLimits& limits = {});

}  // namespace hitbox::tasks
