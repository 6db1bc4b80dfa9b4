! The eigensolver calls of DFTB+, ELSI and FLEUR, with their ways of sizing the work arrays.
program projects
  use magma
  implicit none
  integer, parameter :: n = 3, dp = kind(1d0)
  ! A has the eigenvalues 1, 3 and 5, and B is twice the identity.
  real(dp), parameter :: A0(n, n) = reshape([2, 1, 0, 1, 2, 0, 0, 0, 5], [n, n])
  real(dp), parameter :: B0(n, n) = reshape([2, 0, 0, 0, 2, 0, 0, 0, 2], [n, n])
  real(dp) :: A(n, n), B(n, n), w(n), size_of_work(1), size_of_rwork(1)
  complex(dp) :: zA(n, n), zB(n, n), size_of_zwork(1)
  real(dp), allocatable :: work(:)
  complex(dp), allocatable :: zwork(:)
  integer, allocatable :: iwork(:)
  integer :: size_of_iwork(1), mout(1), info

  call magmaf_init()
  call as_dftb()
  call as_elsi()
  call as_fleur()
  call magmaf_finalize()
  deallocate (work, zwork, iwork)

contains

  ! A query with the real matrices, and then exactly that much.
  subroutine as_dftb()
    call reset()
    call magmaf_dsyevd_m(1, "V", "L", n, A, n, w, size_of_work, -1, size_of_iwork, -1, info)
    call make_room(nint(size_of_work(1)), 1, size_of_iwork(1))
    call magmaf_dsyevd_m(1, "V", "L", n, A, n, w, work, size(work), iwork, size(iwork), info)
    call expect("dsyevd_m", [1d0, 3d0, 5d0], n)

    call reset()
    call magmaf_zhegvd_m(1, 1, "V", "L", n, zA, n, zB, n, w, size_of_zwork, -1, size_of_rwork, -1, &
        size_of_iwork, -1, info)
    call make_room(nint(size_of_rwork(1)), nint(real(size_of_zwork(1))), size_of_iwork(1))
    call magmaf_zhegvd_m(1, 1, "V", "L", n, zA, n, zB, n, w, zwork, size(zwork), work, size(work), &
        iwork, size(iwork), info)
    call expect("zhegvd_m", [0.5d0, 1.5d0, 2.5d0], n)
  end subroutine

  ! The lowest states, from the lower triangle, with `mout` as an array.
  subroutine as_elsi()
    call reset()
    call magmaf_dsyevdx_2stage_m(1, "V", "I", "L", n, A, n, 0d0, 0d0, 1, 2, mout, w, size_of_work, &
        -1, size_of_iwork, -1, info)
    call make_room(nint(size_of_work(1)), 1, size_of_iwork(1))
    call magmaf_dsyevdx_2stage_m(1, "V", "I", "L", n, A, n, 0d0, 0d0, 1, 2, mout, w, work, &
        size(work), iwork, size(iwork), info)
    call expect("dsyevdx_2stage_m", [1d0, 3d0], mout(1))

    call reset()
    call magmaf_zhegvdx_m(1, 1, "V", "I", "L", n, zA, n, zB, n, 0d0, 0d0, 1, 2, mout, w, &
        size_of_zwork, -1, size_of_rwork, -1, size_of_iwork, -1, info)
    call make_room(nint(size_of_rwork(1)), nint(real(size_of_zwork(1))), size_of_iwork(1))
    call magmaf_zhegvdx_m(1, 1, "V", "I", "L", n, zA, n, zB, n, 0d0, 0d0, 1, 2, mout, w, zwork, &
        size(zwork), work, size(work), iwork, size(iwork), info)
    call expect("zhegvdx_m", [0.5d0, 1.5d0], mout(1))
  end subroutine

  ! Letters in either case, and the upper triangle.
  subroutine as_fleur()
    call reset()
    call magmaf_dsygvdx(1, "v", "i", "U", n, A, n, B, n, 0d0, 0d0, 1, 2, mout, w, size_of_work, &
        -1, size_of_iwork, -1, info)
    call make_room(nint(size_of_work(1)), 1, size_of_iwork(1))
    call magmaf_dsygvdx(1, "v", "i", "U", n, A, n, B, n, 0d0, 0d0, 1, 2, mout, w, work, &
        size(work), iwork, size(iwork), info)
    call expect("dsygvdx", [0.5d0, 1.5d0], mout(1))
  end subroutine

  subroutine reset()
    A = A0
    B = B0
    zA = A0
    zB = B0
    w = 0
  end subroutine

  subroutine make_room(reals, complexes, integers)
    integer, intent(in) :: reals, complexes, integers
    if (info /= 0) error stop "a query failed"
    if (allocated(work)) deallocate (work, zwork, iwork)
    allocate (work(reals), zwork(complexes), iwork(integers))
  end subroutine

  subroutine expect(routine, values, count)
    character(len=*), intent(in) :: routine
    real(dp), intent(in) :: values(:)
    integer, intent(in) :: count
    if (info == 0 .and. count == size(values) .and. all(abs(w(:size(values)) - values) < 1d-14)) &
        return
    print *, "FAILED: ", routine, info, count, w
    error stop 1
  end subroutine

end program
