//! Input as people save and type it, through the real command.

use crate::common::{FOUR, STUCK, answered, run};
use crate::oracle;

const BOTH: &str = "Impossible\n4\n";
const BOTH_SEPARATED: &str = "Impossible\n\n4\n";

fn zoj() -> String {
    format!("2\n\n{STUCK}\n{FOUR}")
}

#[test]
fn judge_files() {
    assert_eq!(run("", FOUR), answered("4\n"));
    assert_eq!(run("", STUCK), answered("Impossible\n"));
    assert_eq!(run("", zoj()), answered(BOTH_SEPARATED));
    assert_eq!(
        run("", format!("2\n{STUCK}{FOUR}")),
        answered(BOTH_SEPARATED)
    );
    assert_eq!(run("", format!("{STUCK}{FOUR}")), answered(BOTH));
    assert_eq!(run("", "0\n"), answered(""));
}

#[test]
fn every_board_in_one_stream() {
    let answers: Vec<_> = (0..=u16::MAX).map(oracle::answer).collect();
    let boards = |joint| (0..=u16::MAX).map(move |bits| oracle::rows(bits).join(joint));
    let counted = format!(
        "65536\n\n{}\n",
        boards("\n").collect::<Vec<_>>().join("\n\n")
    );
    for text in [
        counted.clone(),
        counted.replace('\n', "\r\n"),
        counted.replace('\n', " "),
    ] {
        assert!(run("", text) == answered(&(answers.join("\n\n") + "\n")));
    }
    let lines: String = boards("/").map(|board| board + "\n").collect();
    assert!(run("", lines) == answered(&(answers.join("\n") + "\n")));
}

#[test]
fn any_line_end() {
    for end in ["\r\n", "\r", "\r\r\n", "\n\n"] {
        let text = zoj().replace('\n', end);
        assert_eq!(run("", &text), answered(BOTH_SEPARATED), "{end:?}");
        assert_eq!(
            run("", text.trim_end()),
            answered(BOTH_SEPARATED),
            "{end:?}"
        );
    }
}

#[test]
fn any_space_or_separator() {
    let spaces = ('\0'..=char::MAX).filter(|c| c.is_whitespace());
    let spaces = spaces.filter(|&c| !"\n\x0b\x0c\r\u{85}\u{2028}\u{2029}".contains(c));
    for gap in spaces.chain(",;:|/\\，；、".chars()) {
        let spaced: String = zoj().chars().flat_map(|c| [gap, c]).collect();
        assert_eq!(run("", spaced), answered(BOTH_SEPARATED), "{gap:?}");
        assert_eq!(
            run("", FOUR.replace('\n', &gap.to_string())),
            answered("4\n"),
            "{gap:?}"
        );
    }
}

#[test]
fn other_ways_to_write_a_board() {
    for text in [
        "BWWB\nbbwb\nBwWb\nbwww",
        "bwwbbbwbbwwbbwww",
        "b w w b b b w b b w w b b w w w",
        "bwwb, bbwb bwwb/bwww",
        "[\n  \"bwwb\",\n  \"bbwb\",\n  \"bwwb\",\n  \"bwww\"\n]\n",
        "[['b','w','w','b'], ['b','b','w','b'], ['b','w','w','b'], ['b','w','w','w']]",
        "ｂｗｗｂ\nｂｂｗｂ\nｂｗｗｂ\nｂｗｗｗ\n",
        "bw\u{200b}wb\n\u{feff}bbwb\n\u{200e}bwwb\nbwww\n\x1a",
        "bwwb\nbbwb\n\n\nbwwb\nbwww\n",
        "#wwww/wwww/wwww/wwww\n#1\n0x19b9 // 0x01a1",
        "# wwww\nbwwb # bbbb\nbbwb#\nbwwb\nbwww\n# end",
    ] {
        assert_eq!(run("", text), answered("4\n"), "{text:?}");
    }
}

#[test]
fn utf8_and_utf16() {
    let text = format!("\u{feff}# 🎲 例\r\n{}", zoj());
    for bytes in [
        text.bytes().collect::<Vec<u8>>(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(run("", &bytes), answered(BOTH_SEPARATED), "{bytes:?}");
    }
    for latin in [
        &b"# caf\xe9\nbwwb bbwb bwwb bwww"[..],
        b"name,board\ncaf\xe9,0x19b9",
        b"{\"name\":\"caf\xe9\",\"board\":\"0x19b9\",\"\xe9\":1}",
    ] {
        assert_eq!(run("", latin), answered("4\n"));
    }
}

#[test]
fn other_encodings_are_refused() {
    for bytes in [
        FOUR.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>(),
        FOUR.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        "\u{feff}"
            .chars()
            .chain(FOUR.chars())
            .map(u32::from)
            .flat_map(u32::to_le_bytes)
            .collect(),
        b"\xa0bwwb\xa0bbwb\xa0bwwb\xa0bwww".into(),
    ] {
        let result = run("", &bytes);
        assert!(
            result.status == Some(1) && result.err.contains("not text in UTF-8"),
            "{result:?}"
        );
    }
}

#[test]
fn titles_are_skipped_with_a_note() {
    let titles = "Sample Input\nTest\n样例输入\nПример\n1753 Flip Game\nProblem B\nA,B,C,D\n\
                  http://www.example.com/1753\n2026-01-31";
    let gbk = b"\xca\xe4\xc8\xeb".as_slice();
    for title in titles.lines().map(str::as_bytes).chain([gbk]) {
        let result = run("", [b"\n  ", title, b"\n", zoj().as_bytes()].concat());
        assert_eq!(
            (result.status, &*result.out),
            (Some(0), BOTH_SEPARATED),
            "{result:?}"
        );
        assert_eq!(
            result.err,
            "flip-game: <stdin>:2:3: note: skipped this line as a title\n"
        );
    }
}

#[test]
fn each_board_may_have_a_heading_and_symbols_of_its_own() {
    let digits = "0011\n0001\n0000\n0000\n";
    for text in [
        format!("Level 1\n{FOUR}Level 1000\n{digits}"),
        format!("4x4\n{FOUR}\n4 4\n\n{digits}"),
        format!("Case #1:\n0x19b9\nCase #2:\n{digits}"),
        "Case #1: bwwb/bbwb/bwwb/bwww\n1000: 0x008c # easy".into(),
        format!("1: bwwb\n2: bbwb\n3: bwwb\n4: bwww\nThe corner\n{digits}"),
        "  0 1 2 3\n0 1 0 0 1\n1 1 1 0 1\n2 1 0 0 1\n3 1 0 0 0\nc1 c2 c3 c4\n0 0 1 1\n0001\n0000\n0000".into(),
    ] {
        let result = run("", &text);
        assert_eq!((result.status, &*result.out), (Some(0), "4\n1\n"), "{text}\n{result:?}");
    }
}
