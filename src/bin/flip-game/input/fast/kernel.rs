//! The kernels, which match records against a `Run` and gather their pieces.

use flip_game::Board;

use super::repeat::Run;

/// The best kernel for this processor.
pub fn fastest(run: &Run, text: &[u8], boards: &mut [Board]) -> usize {
    #[cfg(target_arch = "x86_64")]
    let done = super::avx2::read(run, text, boards);
    #[cfg(not(target_arch = "x86_64"))]
    let done = 0;
    done + portable(run, &text[done * run.length()..], &mut boards[done..])
}

pub fn portable(run: &Run, text: &[u8], boards: &mut [Board]) -> usize {
    let mut done = 0;
    for (record, board) in text.chunks_exact(run.length()).zip(boards) {
        // Sixteen bytes at a time and with no early exit, so that the compiler can use vectors.
        let fits = |start: usize| {
            let [bytes, white, black] =
                [record, &run.white, &run.black].map(|it| &it[start..][..16]);
            (0..16).fold(true, |fits, at| {
                fits & ((bytes[at] == white[at]) | (bytes[at] == black[at]))
            })
        };
        let last = record.len() - 16;
        if !(0..last).step_by(16).all(fits) || !fits(last) {
            break;
        }
        let add = |bits: u16, &at: &usize| (bits << 1) | u16::from(record[at] == run.black[at]);
        *board = Board::from_bits(run.cells.iter().rfold(0, add));
        done += 1;
    }
    done
}
