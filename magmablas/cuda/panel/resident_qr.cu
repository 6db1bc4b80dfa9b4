// QR of a panel with one exchange for each column. The products of the column with all the others
// give its norm, its reflector's effect on those ahead, and V'V with those behind.
#include "cuda/arch/launch.cuh"
#include "cuda/arch/peers.cuh"
#include "cuda/gemm/run.cuh"
#include "cuda/panel/block_merge.cuh"
#include "cuda/panel/householder.hpp"
#include "cuda/panel/launches.hpp"
#include "cuda/panel/reflector_triangle.cuh"
#include "cuda/panel/resident_tiles.cuh"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {
namespace {

template <class T, int kHeight>
class ResidentQrKernel {
  using Tiles = ResidentTiles<T, kHeight>;
  using Real = RealOf<T>;
  static constexpr int kWidth = Tiles::kWidth;
  static constexpr int kRows = Tiles::kRows;
  static constexpr int kCols = Tiles::kCols;
  static constexpr int kWarps = kPanelThreads / 32;
  static constexpr int kPieceLength = 16 / sizeof(T);
  static constexpr int kPieces = kWidth / kPieceLength;
  using Piece = Run<T, kPieceLength>;

  struct alignas(16) Row {
    T slots[kWidth];
  };

  struct Mail {
    Row of_peer[kMostPeers];
    Row diagonal_row;
  };

  struct Shared {
    Row of_warp[2][kWarps];
    Row weights[kWarps];
    Row diagonal_row[2];
    Mail mail[2];  // a peer may be one step ahead
    ReflectorGram<T, kWidth> gram;
    Real units[kWidth];
    arch::Peers::Barriers barriers;
  };

 public:
  static constexpr int kThreads = kPanelThreads;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = sizeof(Shared);
  static_assert(kSharedBytes <= kRelayBytes && kPieces * kMostPeers <= kThreads);

  struct Arguments {
    QrPanel<T> panel;
    std::byte* relay;
  };

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const QrPanel<T>& panel = arguments.panel;
    const int steps = static_cast<int>(panel.a.cols);
    auto& shared = *reinterpret_cast<Shared*>(arch::held_shared_memory());
    const arch::Peers peers(shared.barriers, arguments.relay);
    ResidentQrKernel block(panel.a, peers, shared);
    block.scale_columns(peers);
    block.factor(peers, steps);
    arch::sync_block();

    block.store(panel);
    if (peers.rank() != peers.count() - 1) return;
    const int thread = arch::thread_index();
    if (thread < steps) panel.tau[thread] = shared.gram[thread][thread];
    store_triangle<kThreads>(panel.reflector.t, shared.gram);
  }

 private:
  // Zeros from absent peers keep the merge free of conditions.
  GABBRO_DEVICE ResidentQrKernel(MatrixView<T> a, const arch::Peers& peers, Shared& shared)
      : shared_(shared), tiles_(a, peers.rank()) {
    if (own_peer() < peers.count() || own_peer() >= kMostPeers) return;
    for (Mail& mail : shared.mail)
      arch::store_aligned(own_piece(mail.of_peer[own_peer()]), Piece{});
  }

  GABBRO_DEVICE static int lane() { return Tiles::lane(); }
  GABBRO_DEVICE static int warp() { return static_cast<int>(arch::thread_index() / 32U); }
  GABBRO_DEVICE static int own_slot() { return lane() % kWidth; }

  // A thread sends one piece of a row to one peer.
  GABBRO_DEVICE static int own_peer() {
    return static_cast<int>(arch::thread_index() / unsigned{kPieces});
  }
  GABBRO_DEVICE static Piece* own_piece(Row& row) {
    return reinterpret_cast<Piece*>(row.slots) + lane() % kPieces;
  }

  // What all blocks know of column j. x is its part below the diagonal.
  struct Column {
    T x[kRows];  // in the thread's rows
    T alpha;
    Real squares_of_x;
    T product;      // of x with the column in own_slot()
    T on_diagonal;  // that column's entry in row j
    Real unit = 1;  // undoes a scaling of alpha and x
    bool has_x = false;

    // With a shorter x, a product could underflow where that with v does not. The whole warp calls
    // it, and every warp of the cluster gets the same answer.
    GABBRO_DEVICE bool is_in_range() const {
      constexpr auto kLarge = static_cast<Real>(sizeof(Real) == 4 ? 0x1p60 : 0x1p500);
      const Real size = std::abs(real_part(product)) + std::abs(imaginary_part(product));
      const bool fits = size < kLarge * kLarge &&
                        std::abs(real_part(alpha)) + std::abs(imaginary_part(alpha)) < kLarge &&
                        squares_of_x >= 1;
      return !arch::any_in_warp(!fits);
    }
  };

  GABBRO_DEVICE void factor(const arch::Peers& peers, int steps) {
    GABBRO_NO_UNROLL
    for (int j = 0; j < steps; ++j) {
      Column column{};
      // Ordinary columns have a loop of their own, with nothing else in it.
      peers.with_link([&](const auto& link) {
        GABBRO_NO_UNROLL
        for (; j < steps; ++j) {
          exchange(link, j, column);
          const auto h = Householder<T>::of_ordinary(column.alpha, column.squares_of_x);
          if (!column.is_in_range()) break;
          reflect<true>(j, column, h);
        }
      });
      if (j == steps) break;
      // This one is empty, far smaller than it was, huge, or not finite.
      if (rescale(peers, j, column)) exchange(peers, j, column);
      reflect<false>(j, column,
                     Householder<T>::of(column.alpha, column.squares_of_x, column.has_x));
    }
  }

  // Merges term(c) of the thread's places over the whole panel, in the same order in every block,
  // and returns that of own_slot(). Zero must be neutral. The first block's diagonal_row travels
  // with it.
  template <class Link, class Term, class Merge>
  GABBRO_DEVICE T merge_in_cluster(const Link& peers, Term term, Merge merge) {
    const int round = round_++;
    Row* of_warp = shared_.of_warp[round & 1];
    const T merged = merge_places_in_warp<kCols, Tiles::kLanes>(term, merge);
    if (lane() % Tiles::kLanes < kCols)
      of_warp[warp()].slots[Tiles::first_slot() + lane() % kCols] = merged;
    arch::sync_block();
    Mail& mail = shared_.mail[round & 1];
    if (own_peer() < peers.count()) {
      const Piece on_diagonal = arch::load_aligned(own_piece(shared_.diagonal_row[round & 1]));
      const Piece of_block = merge_rows<kWarps>(
          0, [&](int from) { return arch::load_aligned(own_piece(of_warp[from])); },
          [&](Piece a, const Piece& b) {
            GABBRO_UNROLL
            for (int e = 0; e < kPieceLength; ++e) a.values[e] = merge(a.values[e], b.values[e]);
            return a;
          });
      if (peers.rank() == 0)
        peers.send(own_piece(mail.diagonal_row), on_diagonal, own_peer(), round);
      peers.send(own_piece(mail.of_peer[peers.rank()]), of_block, own_peer(), round);
    }
    peers.receive(mail, (peers.count() + 1) * sizeof(Row), round);
    constexpr int kSenders = Link::kIsLone ? 1 : kMostPeers;
    return merge_rows<kSenders>(
        0, [&](int peer) { return mail.of_peer[peer].slots[own_slot()]; }, merge);
  }

  template <int kCount, class Load, class Merge>
  GABBRO_DEVICE static auto merge_rows(int first, Load load, Merge merge) {
    if constexpr (kCount == 1) {
      return load(first);
    } else {
      return merge(merge_rows<kCount / 2>(first, load, merge),
                   merge_rows<kCount / 2>(first + kCount / 2, load, merge));
    }
  }

  // Those of the thread's places.
  GABBRO_DEVICE Run<T, kCols> share_in_warp(T of_own_slot) const {
    Row& row = shared_.weights[warp()];
    if (lane() < kWidth) row.slots[lane()] = of_own_slot;
    arch::sync_warp();
    return load_run<kCols>(row.slots + Tiles::first_slot());
  }

  // It passes over NaN as fmax does, in a third of the instructions.
  GABBRO_DEVICE static void raise(Real& size, T entry) {
    if (std::abs(real_part(entry)) > size) size = std::abs(real_part(entry));
    if (kIsComplex<T> && std::abs(imaginary_part(entry)) > size)
      size = std::abs(imaginary_part(entry));
  }

  struct Larger {
    GABBRO_DEVICE T operator()(T a, T b) const { return T(larger(real_part(a), real_part(b))); }
  };

  // The reflectors do not depend on the columns' scales.
  GABBRO_DEVICE void scale_columns(const arch::Peers& peers) {
    const T largest = merge_in_cluster(
        peers,
        [&](int c) {
          Real size = 0;
          GABBRO_UNROLL
          for (int r = 0; r < kRows; ++r) raise(size, tiles_.entries[r][c]);
          return T(size);
        },
        Larger{});
    const Real scale = lasting_scale(real_part(largest));
    if (arch::thread_index() < kWidth) shared_.units[lane()] = 1 / scale;
    const Run<T, kCols> scales = share_in_warp(T(scale));
    GABBRO_UNROLL
    for (int c = 0; c < kCols; ++c) {
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r) tiles_.entries[r][c] *= real_part(scales.values[c]);
    }
  }

  template <class Link>
  GABBRO_DEVICE void exchange(const Link& peers, int j, Column& column) {
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) column.x[r] = tiles_.current(r, j);
    if (tiles_.first_row <= j) column.x[0] = T(0);
    const int turn = round_ & 1;
    if (tiles_.first_row == j) {
      Run<T, kCols> own;
      GABBRO_UNROLL
      for (int c = 0; c < kCols; ++c) own.values[c] = tiles_.entries[0][c];
      store_run(shared_.diagonal_row[turn].slots + Tiles::first_slot(), own);
    }
    column.product = merge_in_cluster(
        peers,
        [&](int c) {
          T sum(0);
          GABBRO_UNROLL
          for (int r = 0; r < kRows; ++r)
            sum = fused(conjugate_if(true, column.x[r]), tiles_.entries[r][c], sum);
          return sum;
        },
        [](T a, T b) { return a + b; });
    const Row& diagonal_row = shared_.mail[turn].diagonal_row;
    column.alpha = diagonal_row.slots[Tiles::current_slot(j)];
    column.on_diagonal = diagonal_row.slots[own_slot()];
    column.squares_of_x = real_part(arch::shuffle_from(column.product, Tiles::current_slot(j)));
  }

  // Brings column j to a size of 1, from its diagonal down. False if it needs no reflector.
  GABBRO_DEVICE bool rescale(const arch::Peers& peers, int j, Column& column) {
    Real own = 0;
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) raise(own, column.x[r]);
    const Real largest = real_part(merge_in_cluster(
        peers, [&](int /*c*/) { return T(own); }, Larger{}));
    column.has_x = largest > 0;
    // The vote tells the compiler that the lanes agree, which keeps the common path free of checks.
    if (!arch::any_in_warp(column.has_x || imaginary_part(column.alpha) != 0)) return false;
    const Real scale = scale_towards(0, std::fmax(largest, largest_part(column.alpha)));
    column.unit = 1 / scale;
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      if (Tiles::first_slot() == Tiles::current_slot(j) && (r > 0 || tiles_.first_row >= j))
        tiles_.entries[r][0] *= scale;
    }
    return true;
  }

  // A finite v leaves the columns behind alone, since their weights are zero.
  template <bool kIsFinite>
  GABBRO_DEVICE void reflect(int j, const Column& column, Householder<T> h) {
    const T with_v = fused(conjugate_if(true, h.factor), column.product, column.on_diagonal);
    const int col = Tiles::column(own_slot(), j);
    if (arch::thread_index() < kWidth && col <= j)
      shared_.gram[j][col] = col == j ? h.tau : conjugate_if(true, with_v);
    const Run<T, kCols> weights =
        share_in_warp(col > j ? conjugate_if(true, h.tau) * with_v : T(0));

    const bool has_column = Tiles::first_slot() == Tiles::current_slot(j);
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      T(&row)[kCols] = tiles_.entries[r];
      const bool is_diagonal = r == 0 && tiles_.first_row == j;
      const T v = is_diagonal ? T(1) : column.x[r] * h.factor;
      const auto updated = [&](int c) {
        const bool changes = kIsFinite || Tiles::column(Tiles::first_slot() + c, j) > j;
        return changes ? fused(-v, weights.values[c], row[c]) : row[c];
      };
      const T finished = r > 0 || tiles_.first_row > j ? v
                         : is_diagonal                 ? h.beta * column.unit
                                                       : row[0];
      const T last = Tiles::kGroups == 1 || has_column ? finished : updated(0);
      GABBRO_UNROLL
      for (int c = 1; c < kCols; ++c) row[c - 1] = updated(c);
      row[kCols - 1] = last;
    }
  }

  GABBRO_DEVICE void store(const QrPanel<T>& panel) const {
    const int steps = static_cast<int>(panel.a.cols);
    const int row = tiles_.first_row;
    GABBRO_UNROLL
    for (int c = 0; c < kCols; ++c) {
      const int col = Tiles::column(Tiles::first_slot() + c, steps);
      const int rows = col < steps ? tiles_.rows_in(panel.a.rows) : 0;
      T* const of_a = &panel.a(row, col);
      T* const of_v = &panel.reflector.v(row, col);
      const Real unit = shared_.units[col];
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r) {
        const T entry = tiles_.entries[r][c];
        const bool is_in_r = r == 0 && row <= col;
        if (r >= rows) continue;
        arch::store_element(of_a + r * Tiles::kRowStep, is_in_r ? entry * unit : entry);
        arch::store_element(of_v + r * Tiles::kRowStep,
                            is_in_r ? T(static_cast<Real>(row == col)) : entry);
      }
    }
  }

  Shared& shared_;
  Tiles tiles_;
  int round_ = 0;
};

}  // namespace

template <class T>
void launch_resident(LaunchTarget target, const QrPanel<T>& problem, PanelShape shape,
                     std::byte* relay) {
  with_rows_per_thread(shape, [&](auto rows) {
    using Kernel = ResidentQrKernel<T, decltype(rows)::value>;
    const typename Kernel::Arguments arguments{problem, relay};
    if (relay != nullptr) return arch::launch_cooperative<Kernel>(target, shape.peers, arguments);
    arch::launch_peers<Kernel>(target, shape.peers, shape.peers, arguments);
  });
}

#define GABBRO_INSTANTIATE(T) \
  template void launch_resident(LaunchTarget, const QrPanel<T>&, PanelShape, std::byte*);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
