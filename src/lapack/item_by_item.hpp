// Runs a driver that takes one matrix on each item of a batch. The host cannot read an array of
// pointers, so the driver works on copies. Those are also aligned alike, so equal items give equal
// bits.
#pragma once

#include <algorithm>
#include <vector>

#include "blas/batched.hpp"
#include "lapack/context.hpp"

namespace gabbro::lapack {

template <class T>
Operand<T> items_from(Operand<T> items, Index first) {
  if (items.pointers != nullptr) {
    items.pointers += first;
  } else if (items.data != nullptr) {
    items.data += first * items.stride;
  }
  return items;
}

// Items `first` to `first` + `count` - 1.
template <class T>
View<T> items_of(View<T> batch, Index first, Index count) {
  batch.items = items_from(batch.items, first);
  batch.count = count;
  return batch;
}

// The count of each of the fewest equal parts of a batch whose scratch fits `most_bytes`.
inline Index count_of_part(Index count, Index bytes_per_item, Index most_bytes) {
  return ceil_div(count, ceil_div(count, larger<Index>(most_bytes / bytes_per_item, 1)));
}

// Whether the workspace can give so much scratch.
inline bool has_room(Context& on, Index bytes) {
  on.take<int>(1);  // opens the routine's frame, which must enclose the trial's
  Workspace::Frame trial(on.stream().workspace());
  return on.stream().try_take_scratch(trial, static_cast<std::size_t>(bytes)) != nullptr;
}

// Room for copies of so many items of a batch.
template <class T>
View<std::remove_const_t<T>> take_items(Context& on, const View<T>& like, Index count) {
  const auto stride = round_up<Index>(like.rows * like.cols, 64);
  return {{on.take<std::remove_const_t<T>>(stride * count), larger<Index>(like.rows, 1), stride},
          like.rows,
          like.cols,
          count};
}

template <class T>
void copy_items(Context& on, View<const T> from, View<T> to, Region region = Region::full) {
  // A vector has no leading dimension.
  from.items.ld = larger(from.items.ld, to.rows);
  to.items.ld = larger(to.items.ld, to.rows);
  blas::combine(
      on.stream(),
      CombineBatch<T>{region, to.rows, to.cols, T(1), false, from.items, to.items, {to.count}});
}

// Pivots travel as floats, since a copy moves bits.
template <class Float, class Int>
View<Float> as_floats(const View<Int>& pivots) {
  static_assert(sizeof(Float) == sizeof(Int));
  const Operand<Int>& items = pivots.items;
  return {{reinterpret_cast<Float*>(items.data), items.ld, items.stride,
           reinterpret_cast<Float* const*>(items.pointers), items.offset},
          pivots.rows,
          pivots.cols,
          pivots.count};
}

// Gives each item a context with its own info, and the scratch that the first one took.
class ItemByItem {
 public:
  static constexpr Index kMostCopiedBytes = Index{64} << 20;

  explicit ItemByItem(Context& on) : on_(on) {}

  template <class Driver>
  void run(Index item, Driver driver) {
    run_with_info(on_.info() + item, driver);
  }

  template <class Driver>
  void run_with_info(int* info, Driver driver) {
    ItemContext context(*this, on_.stream(), info);
    driver(context);
  }

  // How many of `count` items can run side by side, if each takes about `bytes` of scratch, or 0 if
  // they must use run(). With less room than this asks for, equal items could take different
  // routes.
  static int most_side_by_side(Context& on, Index count, Index bytes) {
    constexpr Index kBytesOfKernels = Index{32} << 20;
    const auto limit = static_cast<Index>(on.stream().workspace().limit() / 2);
    int items =
        count > 1 ? static_cast<int>(smaller<Index>(count, on.stream().most_side_by_side())) : 0;
    for (; items > 0; items /= 2) {
      const Index needed = items * (bytes + kBytesOfKernels);
      if (needed <= limit && has_room(on, needed)) break;
    }
    return items;
  }

  // Calls driver(context, item) for so many items, each with scratch of its own, which
  // lasts until this returns.
  template <class Driver>
  static void run_side_by_side(Context& on, Index first, int count, Driver driver) {
    const auto job = [&](Stream& stream, int i) {
      ItemByItem own(on);
      ItemContext context(own, stream, on.info() + first + i);
      driver(context, first + i);
    };
    on.stream().run_side_by_side(count, std::cref(job));
  }

 private:
  struct Taken {
    void* memory;
    std::size_t bytes;
  };

  class ItemContext final : public Context {
   public:
    ItemContext(ItemByItem& all, Stream& on, int* own_info)
        : Context(on, all.on_.math(), own_info), all_(all) {}

   private:
    void* take_bytes(std::size_t bytes, bool is_needed) override {
      if (next_ == all_.taken_.size()) all_.taken_.push_back({nullptr, 0});
      Taken& taken = all_.taken_[next_++];
      if (taken.bytes < bytes || (is_needed && taken.memory == nullptr)) {
        const auto size = static_cast<Index>(bytes);
        taken = {is_needed ? all_.on_.take<std::byte>(size) : all_.on_.try_take<std::byte>(size),
                 bytes};
      }
      return taken.memory;
    }

    ItemByItem& all_;
    std::size_t next_ = 0;
  };

  Context& on_;
  std::vector<Taken> taken_;
};

// An array of a batch, and room for some of its items. An empty one stays as it is.
template <class T>
class ItemCopies {
  using Entry = std::remove_const_t<T>;

 public:
  ItemCopies(const View<T>& batch, Region region, bool is_read)
      : batch_(batch), region_(region), is_read_(is_read) {}

  Index count() const { return batch_.count; }
  Index bytes_per_item() const { return stride() * Index{sizeof(T)}; }

  // Returns the end of the room.
  std::byte* place_at(std::byte* room, Index items) {
    copies_ = {{reinterpret_cast<Entry*>(room), ld(), stride()}, batch_.rows, batch_.cols, items};
    return room + items * bytes_per_item();
  }

  void fetch(Context& on, Index first, Index items) const {
    if (is_read_) copy(on, items_of(batch_, first, items), items_of(copies_, 0, items));
  }

  View<T> item(Index i) const {
    if (batch_.is_empty()) return {{nullptr, ld()}, batch_.rows, batch_.cols};
    return items_of(copies_, i, 1).matrix();
  }

  void put_back(Context& on, Index first, Index items) const {
    if constexpr (!std::is_const_v<T>)
      copy(on, items_of(copies_, 0, items), items_of(batch_, first, items));
  }

 private:
  // Whole lines of the cache for each column.
  Index ld() const { return round_up<Index>(larger<Index>(batch_.rows, 1), 32); }
  Index stride() const { return round_up<Index>(ld() * batch_.cols, 64); }

  void copy(Context& on, const View<const Entry>& from, const View<Entry>& to) const {
    if constexpr (std::is_same_v<Entry, int>) {
      copy_items<float>(on, as_floats<const float>(from), as_floats<float>(to));
    } else {
      copy_items<Entry>(on, from, to, region_);
    }
  }

  View<T> batch_;
  Region region_;
  bool is_read_;
  View<Entry> copies_;
};

template <class T>
ItemCopies<const T> read(const View<const T>& batch, Region region = Region::full) {
  return {batch, region, true};
}

template <class T>
ItemCopies<T> updated(const View<T>& batch, Region region = Region::full) {
  return {batch, region, true};
}

template <class T>
ItemCopies<T> written(const View<T>& batch) {
  return {batch, Region::full, false};
}

// Calls driver(context, copies...) for each item. `info` is null if the driver has none. Returns
// false, having done nothing, if there is no room for the copies.
template <class Driver, class... Entries>
bool try_on_copies(Context& on, int* info, Driver driver, ItemCopies<Entries>... arrays) {
  const Index count = std::max({arrays.count()...});
  const Index bytes = (arrays.bytes_per_item() + ...);
  Index part = count_of_part(count, bytes, ItemByItem::kMostCopiedBytes);
  std::byte* room = on.try_take<std::byte>(part * bytes);
  if (room == nullptr && part > 1) {
    part = 1;
    room = on.try_take<std::byte>(bytes);
  }
  if (room == nullptr) return false;
  ((room = arrays.place_at(room, part)), ...);

  ItemByItem items(on);
  for (Index first = 0; first < count; first += part) {
    const Index taken = smaller(part, count - first);
    (arrays.fetch(on, first, taken), ...);
    for (Index i = 0; i < taken; ++i) {
      items.run_with_info(info != nullptr ? info + first + i : nullptr,
                          [&](Context& item) { driver(item, arrays.item(i)...); });
    }
    (arrays.put_back(on, first, taken), ...);
  }
  return true;
}

// `vectors` are those that a solve or the reflectors in A act on.
template <class T>
bool prefers_single_calls(Context& on, BatchedRoutine routine, const View<const T>& A,
                          Index vectors = 0) {
  const bool is_batch = A.count > 1 || A.items.pointers != nullptr;
  const bool needs_vectors =
      routine == BatchedRoutine::solve || routine == BatchedRoutine::reflection;
  if (!is_batch || A.is_empty() || (needs_vectors && vectors == 0)) return false;
  return on.blas<T>().kernels().prefers_single_calls(
      {routine, A.rows, A.cols, vectors, A.count, on.math()});
}

}  // namespace gabbro::lapack
