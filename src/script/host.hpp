#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "script/datum.hpp"
#include "script/outcome.hpp"

namespace hitbox::script {

/// The owner of the objects that code is given and did not make. Any method may throw `Error`,
/// which stops the code at the place that it has reached.
class Host {
 public:
  /// A field whose id is below this is taken to keep its value until its object is written to.
  static constexpr int steady_fields = 31;

  /// Steady fields, with a bit for each id.
  using FieldSet = std::uint32_t;
  static constexpr FieldSet all_fields = ~FieldSet{0};

  struct Written {
    Work work = 0;  ///< With that of reading the object's fields afresh.
    FieldSet changed = all_fields;
  };

  struct GridSize {
    int rows = 0;
    int columns = 0;
  };

  virtual ~Host() = default;

  virtual std::string name(int object) const = 0;

  /// An id for any name at all, the same for each spelling of one field. Objects whose indexes
  /// have the same sign must agree on it, and those below 0 have no steady fields.
  virtual int field_id(int object, std::string_view name) = 0;
  /// The field that a method with no arguments gives, if that is all it does.
  virtual std::optional<int> field_of_getter(int object, std::string_view method) const = 0;
  /// The field, if it is a number; else NaN. It never throws, and only saves time over `get`.
  virtual double number(int object, int field) const = 0;
  virtual Datum get(int object, int field) const = 0;
  virtual Written set(int object, int field, const Datum& value) = 0;
  virtual Datum call(int object, std::string_view method, const Data& arguments) = 0;
  virtual Work work_of_call() const = 0;

  /// The field that code sees as rows of bools, and that is reached through the methods below.
  virtual int grid_field() const = 0;
  virtual GridSize grid_size(int object) const = 0;
  virtual bool pixel(int object, int row, int column) const = 0;
  virtual void set_pixel(int object, int row, int column, bool lit) = 0;
};

}  // namespace hitbox::script
