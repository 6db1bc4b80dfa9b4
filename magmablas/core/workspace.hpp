#pragma once

#include <compare>
#include <cstddef>
#include <functional>
#include <mutex>
#include <vector>

namespace gabbro {

class Device;

// A source of memory in the order of one stream, which is quick enough to ask in every call. What
// it has been given back, the program's own allocations can take.
class Lender {
 public:
  virtual void* try_lend(std::size_t bytes) = 0;  // null without room
  virtual void take_back(void* memory) noexcept = 0;
  // Waits, if need be, until the program can have what was given back.
  virtual void settle() noexcept = 0;
  // Hands all of that to the device.
  virtual void trim() = 0;
  // As Device::try_allocate, while the stream records a graph.
  virtual void* try_allocate_for_graph(std::size_t bytes) = 0;
  // The workspace has borrowed memory elsewhere, in the order of the same stream.
  virtual void note_other_loan() {}

 protected:
  ~Lender() = default;
};

// The program's own source of memory in the order of the stream, for when the device has none.
struct LastResort {
  std::function<void*(std::size_t bytes)> try_lend;  // null without room
  std::function<void(void* memory)> take_back;
};

// A stream's scratch memory: a stack of chunks that never move. Frames nest, and a sequence of
// requests that succeeded once allocates nothing from the device the next time.
class Workspace {
 public:
  static constexpr std::size_t kAlignment = 256;
  // With a lender, what it needs beyond this is borrowed until the outermost frame ends.
  static constexpr std::size_t kMostKept = std::size_t{64} << 20;

  struct Position {
    std::size_t chunk = 0;
    std::size_t used = 0;  // of that chunk

    auto operator<=>(const Position&) const = default;
  };

  // Everything taken through a frame is free for the stream's next call once the frame ends.
  class Frame {
   public:
    explicit Frame(Workspace& workspace);
    ~Frame();
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;

    // Null when the limit or the device has no room. Idle chunks that are too small are released
    // first if that makes room.
    void* try_take(std::size_t bytes);

    // From the last resort alone, whatever the limit. Null without room.
    void* try_take_as_last_resort(std::size_t bytes);

    // Like try_take, but keeps the chunk for good: for a stream that is recording a graph, which
    // will use the address at any later time. It releases nothing, and allocates only through the
    // lender.
    void* try_take_for_graph(std::size_t bytes);

    // For work that runs beside the stream's. Whatever the frames within `enqueue` take is kept,
    // and they see two thirds of the limit, which leaves the stream a share.
    void keep_scratch_of(const std::function<void()>& enqueue);

   private:
    Workspace& workspace_;
    std::unique_lock<std::recursive_mutex> lock_;
    Position start_;
  };

  // The limit starts at an eighth of the device's memory.
  explicit Workspace(Device& device, Lender* lender = nullptr);
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  std::size_t limit() const;
  void set_limit(std::size_t bytes);  // trims if more than that is held
  std::size_t held() const;
  void set_last_resort(LastResort source);  // not while this thread has a frame open

  // Releases the chunks that no frame and no graph uses. Any thread may call it; it does nothing
  // while another thread has a frame open.
  void trim();

  // For a stream whose work is done, and for which nobody will wait again.
  void settle() noexcept;

 private:
  struct Chunk {
    std::byte* memory;
    std::size_t size;
    bool used_by_graph = false;
    bool is_borrowed = false;
    bool is_last_resort = false;
  };

  void* take_held(std::size_t size);
  bool grow(std::size_t size);
  bool grow_on_device(std::size_t size, std::size_t kept);
  bool borrow_last_resort(std::size_t size);
  bool add_chunk(std::size_t size);
  bool borrow_chunk(std::size_t size);
  bool add_chunk_for_graph(std::size_t size);
  void give_back_idle() noexcept;
  std::size_t owned() const;
  bool within_limit(std::size_t kept, std::size_t added) const;
  bool is_idle(std::size_t index) const;
  void release_idle();

  Device& device_;
  Lender* lender_;
  LastResort last_resort_;
  mutable std::recursive_mutex mutex_;
  std::vector<Chunk> chunks_;
  Position top_;
  Position peak_;  // the highest top since work beside the stream began
  bool is_beside_stream_ = false;
  std::size_t limit_;
  int open_frames_ = 0;
  std::size_t most_with_loans_ = 0;  // that was held at once, since the last trim
};

}  // namespace gabbro
