// LU of a panel with one exchange for each column: every block offers its best row to all. Rows
// stay in their threads, and only their positions are swapped. The search needs only the next
// column, so the others are updated while the offers travel.
#include "cuda/arch/launch.cuh"
#include "cuda/gemm/run.cuh"
#include "cuda/panel/launches.hpp"
#include "cuda/panel/pivot.cuh"
#include "cuda/panel/resident_rows.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {
namespace {

template <class T, int kRows>
class ResidentLuKernel {
  using Rows = ResidentRows<T, kRows>;
  using Row = typename Rows::Row;
  using Candidate = PivotCandidate<T>;
  static constexpr int kWidth = Rows::kWidth;

  static constexpr int kPieceLength = 16 / sizeof(T);
  static constexpr int kPieces = kWidth / kPieceLength;
  // A peer may send round j + 2 while this block still updates by round j's pivot row.
  static constexpr unsigned kInboxes = 4;
  using Piece = Run<T, kPieceLength>;

  struct alignas(2 * sizeof(RealOf<T>)) Label {
    RealOf<T> reciprocal;  // as a Divisor has it
    int position;          // negative for none
  };

  struct Offer {
    Row row;  // with zeros in the finished columns
    Label label;
  };

  struct Inbox {
    Offer of_peer[kMostPeers];
  };

  struct Shared {
    Inbox inboxes[kInboxes];
    Row zeros;
    Row stale;  // the block's best row, before the pending update
    T stale_factor;
    Candidate of_warp[2][Rows::kWarps];
    T head_of_warp[2][Rows::kWarps];
    T upper[kWidth][kWidth];  // each row from its diagonal on
    int pivots[kWidth];
    arch::Peers::Barriers barriers;
  };

 public:
  static constexpr int kThreads = kPanelThreads;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = sizeof(Shared);
  static_assert(kSharedBytes <= kRelayBytes);

  struct Arguments {
    Lu<T> problem;
    std::byte* relay;
    int first_item;
  };

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const Lu<T>& problem = arguments.problem;
    auto& shared = *reinterpret_cast<Shared*>(arch::held_shared_memory());
    const arch::Peers peers(shared.barriers, arguments.relay);
    const int item = arguments.first_item + arch::block_index() / peers.count();
    ResidentLuKernel block(problem, item, peers.rank(), shared);
    peers.with_link([&](const auto& link) { block.factor(link); });
    block.store_lower();
    if (peers.rank() == 0) block.store_upper(item);
  }

 private:
  // The first pending update has only zeros, and turns the rows from one place before their start.
  GABBRO_DEVICE ResidentLuKernel(const Lu<T>& problem, int item, int rank, Shared& shared)
      : problem_(problem),
        a_{problem.a.item(item).data, problem.m, problem.n, problem.a.ld},
        shared_(shared),
        rows_(a_, rank),
        pivot_row_(&shared.zeros) {
    if (arch::thread_index() < kWidth) shared.zeros.entries[arch::thread_index()] = T(0);
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      positions_[r] = rows_.row(r) < a_.rows ? rows_.row(r) : -1;
      heads_[r] = rows_.entries[r][0];
      finished_[r] = rows_.entries[r][kWidth - 1];
      GABBRO_UNROLL
      for (int c = kWidth - 1; c > 0; --c) rows_.entries[r][c] = rows_.entries[r][c - 1];
    }
  }

  GABBRO_DEVICE int steps() const { return static_cast<int>(a_.cols); }
  GABBRO_DEVICE static int lane() { return static_cast<int>(arch::thread_index() & 31U); }

  // The pieces of a row that round j sends. The other places of its inbox are zero from before.
  GABBRO_DEVICE static int pieces_in(int j) {
    return static_cast<int>(
        smaller<unsigned>(kPieces, (kWidth - j + kInboxes + kPieceLength - 1) / kPieceLength));
  }

  template <class Link>
  GABBRO_DEVICE void factor(const Link& peers) {
    GABBRO_NO_UNROLL
    for (int j = 0;; ++j) {
      Inbox& inbox = shared_.inboxes[j % kInboxes];
      if (j < steps()) offer(peers, inbox.of_peer[peers.rank()], j);
      if (j > 0 && peers.rank() == 0 && arch::thread_index() < kWidth)
        shared_.upper[j - 1][lane()] = pivot_row_->entries[lane()];
      rows_.step(factors_, *pivot_row_, finished_);
      if (j == steps()) return;
      peers.receive(inbox, peers.count() * (pieces_in(j) * sizeof(Piece) + sizeof(Label)), j);
      take_pivot(peers, inbox, j);
    }
  }

  // The warp that has the block's best row sends it, while its neighbour sends the label.
  template <class Link>
  GABBRO_DEVICE void offer(const Link& peers, Offer& place, int j) const {
    const unsigned warp = arch::thread_index() / 32U;
    Candidate own;
    T head(0);
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      const Candidate found = candidate(heads_[r], positions_[r], j);
      if (r > 0 && !found.beats(own)) continue;
      own = found;
      head = heads_[r];
    }
    const bool leads_warp = own.best_lanes_bit() == 1U << lane();
    Candidate* const of_warp = shared_.of_warp[j & 1];
    T* const head_of_warp = shared_.head_of_warp[j & 1];
    if (leads_warp) {
      of_warp[warp] = own;
      head_of_warp[warp] = head;
    }
    arch::sync_block();
    const unsigned best = (lane() < Rows::kWarps ? of_warp[lane()] : Candidate{}).best_lanes_bit();
    if (best == 1U << warp) {
      if (leads_warp) stage(own.row(), j);
      arch::sync_warp();
      send_row(peers, place.row, j);
    } else if (best == 1U << (warp ^ 1U) && lane() < peers.count()) {
      const Label label{Divisor<T>(head_of_warp[warp ^ 1U]).reciprocal(), of_warp[warp ^ 1U].row()};
      peers.send(&place.label, label, lane(), j);
    }
  }

  template <class Link>
  GABBRO_DEVICE void send_row(const Link& peers, Row& place, int j) const {
    const int index = lane() % kPieces;
    const int first = index * kPieceLength;
    const T factor = shared_.stale_factor;
    Piece piece = load_run<kPieceLength>(shared_.stale.entries + first);
    GABBRO_UNROLL
    for (int e = 0; e < kPieceLength; ++e) {
      const T above = pivot_row_->entries[(first + e + 1) & (kWidth - 1)];
      const T updated = fused(-factor, above, piece.values[e]);
      piece.values[e] = first + e < kWidth - j ? updated : T(0);
    }
    const int receivers = index < pieces_in(j) ? peers.count() : 0;
    GABBRO_UNROLL
    for (int done = 0; done < kMostPeers; done += 32 / kPieces) {
      const int peer = done + lane() / kPieces;
      if (peer >= receivers) return;
      peers.send(reinterpret_cast<Piece*>(place.entries) + index, piece, peer, j);
    }
  }

  // A row above j has been a pivot, or does not exist. Without swaps row j leads by far, since a
  // tie takes longer.
  GABBRO_DEVICE Candidate candidate(T entry, int position, int j) const {
    Candidate found = Candidate::of(entry, position, true);
    if (!problem_.swaps_rows()) found.size = found.earliness << (8 * sizeof(found.size) - 32);
    return position >= j ? found : Candidate{};
  }

  GABBRO_DEVICE void stage(int position, int j) const {
    constexpr int kGroup = smaller(4, int{kPieces});
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      if (kRows > 1 && positions_[r] != position) continue;
      shared_.stale_factor = factors_[r];
      GABBRO_UNROLL
      for (int index = 0; index < kPieces; ++index) {
        if (index % kGroup == 0 && index > 0 && index * kPieceLength >= kWidth - j) break;
        Piece piece;
        GABBRO_UNROLL
        for (int e = 0; e < kPieceLength; ++e) {
          const int from = index * kPieceLength + e + 1;
          piece.values[e] = from < kWidth ? rows_.entries[r][from % kWidth] : finished_[r];
        }
        store_run(shared_.stale.entries + index * kPieceLength, piece);
      }
    }
  }

  template <class Link>
  GABBRO_DEVICE void take_pivot(const Link& peers, const Inbox& inbox, int j) {
    int winner = 0;
    if constexpr (!Link::kIsLone) {
      const Offer& offer = inbox.of_peer[smaller(lane(), peers.count() - 1)];
      const int position = offer.label.position;
      winner =
          candidate(offer.row.entries[0], lane() < peers.count() ? position : -1, j).best_lane();
    }
    pivot_row_ = &inbox.of_peer[winner].row;
    const Label label = inbox.of_peer[winner].label;
    const Divisor<T> quick(pivot_row_->entries[0], label.reciprocal);
    if (arch::thread_index() == 0) shared_.pivots[j] = label.position;
    const T next = pivot_row_->entries[1];

    T entries[kRows];
    T zero_if_finite(0);
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      int& position = positions_[r];
      position = position == label.position ? j : position == j ? label.position : position;
      entries[r] = position > j ? rows_.entries[r][0] : T(0);
      factors_[r] = quick.quotient(entries[r]);
      zero_if_finite += factors_[r] * RealOf<T>(0);
    }
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) finished_[r] = factors_[r];
    if (zero_if_finite != T(0)) [[unlikely]]
      divide_with_care(entries, j);
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) heads_[r] = fused(-factors_[r], next, rows_.entries[r][1]);
  }

  // A factor that is not finite would spoil the finished columns, so its row is updated at once.
  GABBRO_DEVICE void divide_with_care(const T (&entries)[kRows], int j) {
    const PivotDivider<T> divide(pivot_row_->entries[0]);
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      factors_[r] = finished_[r] = divide(entries[r]);
      if (factors_[r] * RealOf<T>(0) == T(0)) continue;
      GABBRO_UNROLL
      for (int c = 1; c < kWidth; ++c) {
        if (c < kWidth - j)
          rows_.entries[r][c] = fused(-factors_[r], pivot_row_->entries[c], rows_.entries[r][c]);
      }
      factors_[r] = T(0);
    }
  }

  GABBRO_DEVICE void store_upper(int item) const {
    arch::sync_block();
    for (int e = arch::thread_index(); e < kWidth * kWidth; e += kThreads) {
      const int i = e % kWidth;
      const int col = e / kWidth;
      if (i <= col && col < steps()) arch::store_element(&a_(i, col), shared_.upper[i][col - i]);
    }
    const int j = arch::thread_index();
    if (j >= 32) return;
    const int offset = static_cast<int>(problem_.first) + 1;
    if (j < steps() && problem_.swaps_rows())
      problem_.pivots.item(item).data[j] = offset + shared_.pivots[j];
    const unsigned zeros = arch::lanes_where(j < steps() && shared_.upper[j][0] == T(0));
    if (j == 0 && zeros != 0 && problem_.info[item] == 0)
      problem_.info[item] = offset + arch::lowest_lane(zeros);
  }

  GABBRO_DEVICE void store_lower() const {
    T* column = &a_(0, Rows::column(0, steps()));
    GABBRO_UNROLL
    for (int place = 0; place < kWidth; ++place) {
      const int col = Rows::column(place, steps());
      const int diagonal = col < steps() ? col : INT_MAX;
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r) {
        if (positions_[r] > diagonal)
          arch::store_element(column + positions_[r], rows_.entries[r][place]);
      }
      column = col == kWidth - 1 ? a_.data : column + a_.ld;
    }
  }

  const Lu<T>& problem_;
  const MatrixView<T> a_;
  Shared& shared_;
  Rows rows_;
  int positions_[kRows];
  T heads_[kRows];  // the next column, which has had the pending update
  // The pending update.
  const Row* pivot_row_;
  T factors_[kRows] = {};
  T finished_[kRows];
};

}  // namespace

template <class T>
void launch_resident(LaunchTarget target, const Lu<T>& problem, PanelShape shape,
                     std::byte* relay) {
  with_rows_per_thread(shape, [&](auto rows) {
    using Kernel = ResidentLuKernel<T, decltype(rows)::value>;
    typename Kernel::Arguments arguments{problem, relay, 0};
    const int blocks = checked_blocks(problem.count * shape.peers);
    if (relay == nullptr) return arch::launch_peers<Kernel>(target, blocks, shape.peers, arguments);
    for (; arguments.first_item < problem.count; ++arguments.first_item)
      arch::launch_cooperative<Kernel>(target, shape.peers, arguments);
  });
}

#define GABBRO_INSTANTIATE(T) \
  template void launch_resident(LaunchTarget, const Lu<T>&, PanelShape, std::byte*);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
