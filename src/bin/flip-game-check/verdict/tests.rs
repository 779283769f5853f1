//! Each test plants a fault or a delay in a simulated program, and the checker
//! must find it.

use std::io::ErrorKind;

use flip_game::Board;

use super::Clue;
use super::simulate::Act::{Cannot, Right, Wrong};
use super::simulate::{Act, Call, check};
use crate::boards::{self, Case, Scope, quick_set};
use crate::format::Format;

/// One of the full batches.
fn batch() -> Case {
    boards::cases(Scope::Usual, Format::Zoj).swap_remove(75)
}

fn wrong_if(is_wrong: bool) -> Act {
    if is_wrong { Wrong(1) } else { Right(1) }
}

/// The right answers, where only the boards of `delays` take any time.
fn delayed(call: &Call, delays: &[(Board, u64)]) -> Act {
    let met = delays
        .iter()
        .filter(|(board, _)| call.boards.contains(board));
    Right(met.map(|(_, milliseconds)| milliseconds).sum())
}

#[test]
fn a_batch_gets_twice_the_slowest_time_for_each_board_after_its_first() {
    let delays = [(quick_set()[3], 100)];
    let check = check("--format zoj --timeout 3", |call, _| delayed(call, &delays)).unwrap();
    for call in check.calls {
        assert_eq!(
            call.limit.as_millis(),
            3000 + 200 * (call.boards.len() as u128 - 1)
        );
    }
}

#[test]
fn a_quick_program_is_run_once_on_each_case() {
    let check = check("--format zoj", |_, _| Right(200)).unwrap();
    let runs: Vec<Case> = check.calls.into_iter().map(|call| call.boards).collect();
    assert!(runs == boards::cases(Scope::Usual, Format::Zoj));
}

#[test]
fn a_wrong_board_is_found_anywhere_in_its_batch_in_few_runs() {
    for place in [0, 1, 63, 64, 100, 127] {
        let board = batch()[place];
        let check = check("--format zoj", |call, _| {
            wrong_if(call.boards.contains(&board))
        })
        .unwrap();
        assert_eq!(check.blame(), (&[board][..], None));
        // The quick set and ten batches come before it.
        assert_eq!(check.outcome.passed, 63 + 10 * 128);
        // Its batch twice and ten times more, seven halvings, the board alone
        // and ten times more.
        assert!(
            check.calls.len() <= 75 + 12 + 7 + 11,
            "{}",
            check.calls.len()
        );
    }
}

#[test]
fn leaking_state_is_narrowed_to_the_boards_that_it_needs() {
    let batch = batch();
    for places in [&[0, 1][..], &[5, 127], &[3, 40, 90], &[0, 1, 2, 77]] {
        let needed: Case = places.iter().map(|&place| batch[place]).collect();
        let leaks = |call: &Call| needed.iter().all(|board| call.boards.contains(board));
        let check = check("--format zoj", |call, _| wrong_if(leaks(call))).unwrap();
        assert_eq!(check.blame(), (&needed[..], Some(Clue::OnlyTogether)));
        assert!(check.calls.len() < 75 + 80, "{}", check.calls.len());
    }
}

#[test]
fn a_board_that_hangs_costs_three_time_outs() {
    let delays = [(batch()[99], 99_000)];
    let check = check("--format zoj", |call, _| delayed(call, &delays)).unwrap();
    assert!(check.has_timed_out() && check.blame() == (&[delays[0].0][..], None));
    assert_eq!(check.runs_with(delays[0].0), 3);
}

#[test]
fn a_failure_is_repeated_for_two_seconds_or_ten_times() {
    let board = quick_set()[9];
    for (milliseconds, repeats) in [(1, 10), (500, 4), (3000, 0)] {
        let act = |call: &Call| {
            if call.boards == [board] {
                Wrong(milliseconds)
            } else {
                Right(1)
            }
        };
        let check = check("", |call, _| act(call)).unwrap();
        let runs = check
            .calls
            .iter()
            .filter(|call| call.boards == [board] && !call.has_a_count);
        // Twice before the repeats.
        assert_eq!(runs.count(), 2 + repeats);
    }
}

#[test]
fn a_slow_batch_that_fails_at_random_is_not_blamed_on_state() {
    let batch = batch();
    let fails = |call: &Call| call.boards == batch && call.repeats < 2;
    let check = check("--format zoj", |call, _| {
        if fails(call) { Wrong(3000) } else { Right(1) }
    });
    assert_eq!(
        check.unwrap().blame(),
        (&batch[..], Some(Clue::DoesNotRepeat))
    );
}

#[test]
fn slow_boards_in_one_batch_pass() {
    let delays: Vec<_> = batch().into_iter().zip([400, 400, 900, 400]).collect();
    let check = check("--format zoj --timeout 1", |call, _| delayed(call, &delays)).unwrap();
    assert_eq!(check.passed_only_alone(), Some(false));
    assert_eq!(check.slowest(), (delays[2].0, 900));
    // Timing it in the review, in its batch's halves and as one of the slowest
    // few.
    assert_eq!(
        (check.runs_of(&batch()), check.runs_of(&[delays[2].0])),
        (2, 3)
    );
}

#[test]
fn the_slowest_board_is_found_anywhere_in_its_batch() {
    for place in [0, 1, 64, 101, 127] {
        // The very first run is slower still, as on a cold cache.
        let delays = [(batch()[place], 700), (quick_set()[0], 300)];
        let act = |call: &Call, before: &[Call]| match before {
            [] => Right(900),
            _ => delayed(call, &delays),
        };
        let check = check("--format zoj", act).unwrap();
        assert_eq!(check.slowest(), (delays[0].0, 700));
    }
}

#[test]
fn a_batch_cannot_hide_a_board_that_is_too_slow() {
    for place in [6, 7] {
        // The first board is slow enough to give each batch a generous limit.
        let delays = [(batch()[place], 1500), (quick_set()[0], 300)];
        let check = check("--format zoj --timeout 1", |call, _| delayed(call, &delays)).unwrap();
        assert!(check.has_timed_out() && check.blame() == (&[delays[0].0][..], None));
        assert_eq!(check.outcome.passed, 63 + 10 * 128);
    }
}

#[test]
fn up_to_three_slow_first_runs_are_timed_again() {
    for (cold_runs, slowest) in [(1, 250), (2, 250), (3, 250), (4, 997)] {
        let act = |call: &Call, before: &[Call]| match before.len() {
            run if run < cold_runs => Right(1000 - run as u64),
            _ if call.boards == [quick_set()[20]] => Right(250),
            _ => Right(1),
        };
        let check = check("--quick", act).unwrap();
        assert_eq!(check.slowest().1, slowest);
        assert_eq!(check.calls.len(), 63 + 3.min(cold_runs + 1));
    }
}

#[test]
fn a_failure_beside_other_runs_is_forgiven_only_after_200_passes_alone() {
    let board = quick_set()[9];
    for slip in [|| Wrong(1), || Right(99_000)] {
        for (jobs, second_slip, only_alone) in
            [(2, 999, Some(true)), (2, 200, None), (1, 999, None)]
        {
            let slips =
                |call: &Call| call.boards == [board] && [0, second_slip].contains(&call.repeats);
            let act = |call: &Call| if slips(call) { slip() } else { Right(1) };
            let check = check(&format!("--quick --jobs {jobs}"), |call, _| act(call)).unwrap();
            assert_eq!(
                check.passed_only_alone(),
                only_alone,
                "{jobs} {second_slip}"
            );
            match only_alone {
                Some(_) => assert_eq!(check.runs_of(&[board]), 1 + 200 + 1),
                None => assert_eq!(check.blame(), (&[board][..], Some(Clue::DoesNotRepeat))),
            }
        }
    }
}

#[test]
fn a_run_that_cannot_start_in_a_review_is_no_verdict() {
    let act = |call: &Call| match call.repeats {
        _ if call.boards != [quick_set()[9]] => Right(1),
        0 => Wrong(1),
        50 => Cannot(ErrorKind::OutOfMemory),
        _ => Right(1),
    };
    assert!(check("--quick --jobs 2", |call, _| act(call)).is_err());
}

#[test]
fn a_program_that_has_erred_at_random_does_not_pass() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let errs = Vec::from_iter((0..999).map(|_| random.u8(..20) == 0));
        let check = check("--quick --jobs 2", |_, before| wrong_if(errs[before.len()])).unwrap();
        let has_erred = errs[..check.calls.len()].contains(&true);
        assert_eq!(check.passed_only_alone().is_none(), has_erred);
    }
}

#[test]
fn the_other_format_is_not_named_once_the_quick_set_has_passed() {
    let board = batch()[0];
    let is_wrong = |call: &Call| !call.has_a_count && call.boards == [board];
    assert_eq!(
        check("", |call, _| wrong_if(is_wrong(call)))
            .unwrap()
            .blame()
            .1,
        None
    );
}

#[test]
fn a_run_that_cannot_start_halves_the_jobs_down_to_one() {
    // It is tried with eight jobs, four, two and one.
    for (refusals, passes) in [(3, true), (4, false)] {
        let is_refused = |call: &Call| call.boards == [quick_set()[9]] && call.repeats < refusals;
        let act = |call: &Call| {
            if is_refused(call) {
                Cannot(ErrorKind::Other)
            } else {
                Right(1)
            }
        };
        assert_eq!(
            check("--quick --jobs 8", |call, _| act(call)).is_ok(),
            passes
        );
    }
}

#[test]
fn a_leak_is_not_blamed_on_the_format_of_a_program_that_reads_both() {
    let check = check("--format zoj", |call, _| wrong_if(call.boards.len() > 1)).unwrap();
    assert_eq!(check.blame(), (&quick_set()[..2], Some(Clue::OnlyTogether)));
}
