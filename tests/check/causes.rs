//! Hints, each of which says what was seen.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use tempfile::tempdir;

use crate::common::{Run, finish};
use crate::student::{
    STUDENT, checker, fails, has_lines, passes, printed, report, script, student,
};

const NO_READ: &str = "No read of standard input was seen";
const TOGETHER: &str = "These boards fail together, and the last of them passes alone.";

#[test]
fn a_program_that_never_reads() {
    for left_over in ["echo 0", "echo 4", "echo debug >&2"] {
        let report = fails(&mut script("", left_over));
        assert!(
            report.contains(NO_READ) && report.contains("Is a `freopen` left over?"),
            "{report}"
        );
    }
}

#[test]
fn a_program_that_fails_before_it_reads_is_told_just_that() {
    for program in [
        "kill -SEGV $$",
        "echo no such class >&2; exit 1",
        "sleep 99",
    ] {
        let report = fails(&mut script("--timeout 0.3", program));
        let second_line = report.lines().nth(1).unwrap();
        assert!(second_line.starts_with(NO_READ), "{report}");
        assert!(!report.contains("freopen"), "{report}");
    }
}

#[test]
fn answers_with_no_line_ends_are_a_wrong_form() {
    let report = fails(&mut script("--format zoj", r#""$0" zoj none | tr -d '\n'"#));
    assert!(
        report.starts_with("Right answer in the wrong form"),
        "{report}"
    );
    assert!(report.contains("a line for each answer"), "{report}");
    assert!(!report.contains(TOGETHER), "{report}");
}

#[test]
fn input_is_a_file_that_may_be_mapped_or_rewound_but_not_written() {
    passes(&mut student("--quick", "poj", "spoil"), 63);
    for way in ["map", "rewind"] {
        passes(&mut student("--quick", "poj", way), 63);
        let wrong = script("", &format!(r#""$0" poj {way} | tr 1 7"#));
        assert!(!fails(&mut { wrong }).contains(NO_READ), "{way}");
        let left_over = script("", &format!(r#"exec "$0" poj {way} <tests/c/student.c"#));
        assert!(fails(&mut { left_over }).contains("`freopen`"), "{way}");
    }
    assert!(!fails(&mut script("", "cat /dev/stdin")).contains(NO_READ));
}

#[test]
fn a_program_that_answers_either_format_and_then_fails_gets_no_advice_on_it() {
    for format in ["poj", "zoj"] {
        for end in ["sleep 99", "kill -SEGV $$"] {
            let either = format!(r#"tr -d 0-9 | "$0" poj none; {end}"#);
            let report = fails(&mut script(
                &format!("--timeout 0.5 --format {format}"),
                &either,
            ));
            assert!(!report.contains("--format"), "{report}");
        }
    }
}

#[test]
fn a_right_answer_with_a_wrong_status() {
    let hint = "The answer was right, but judges also want the exit status 0.";
    for end in ["exit 1", "echo leak >&2; exit 1", "exit 139"] {
        let report = fails(&mut script("", &format!(r#""$0" poj none; {end}"#)));
        assert_eq!(report.lines().nth(1), Some(hint), "{report}");
    }
    assert!(!fails(&mut script("", "read a; echo 9; exit 2")).contains(hint));
}

#[test]
fn boards_that_fail_together_get_the_same_words_whatever_the_cause() {
    let stops_at_impossible = r#""$0" zoj none | sed /Impossible/q"#;
    let keeps_state = r#""$0" zoj leak"#;
    for program in [stops_at_impossible, keeps_state] {
        let report = fails(&mut script("--format zoj", program));
        assert!(report.contains(TOGETHER), "{report}");
        assert!(!report.contains("state"), "{report}");
    }
}

#[test]
fn the_other_format_is_named_only_if_it_helps() {
    for (given, written) in [("poj", "zoj"), ("zoj", "poj")] {
        for fault in [
            "none",
            "one-colour",
            "finished",
            "spill",
            "shallow",
            "lower-case",
        ] {
            let hinted = fails(checker("--format").args([given, "--", &STUDENT, written, fault]));
            assert!(
                hinted.contains(&format!("use --format {written}.")),
                "{fault}: {hinted}"
            );
        }
        for fault in ["one-colour", "finished", "rare"] {
            assert!(!report("", given, fault).contains("--format"));
        }
    }
    let lucky = r#"read a; [ "$a" = 1 ] && echo 0"#;
    assert!(!fails(&mut script("", lucky)).contains("--format"));
}

#[test]
fn one_answer_to_a_batch_is_the_format_or_else_fails_together() {
    let skips_the_count = r#"tr -d 0-9 | "$0" poj none"#;
    let report = fails(&mut script("--format zoj", skips_the_count));
    assert!(
        report.contains("use --format poj") && !report.contains(TOGETHER),
        "{report}"
    );
    let stops_early = r#""$0" zoj none | head -n 1"#;
    assert!(fails(&mut script("--format zoj", stops_early)).contains(TOGETHER));
    assert!(!fails(&mut script("", "read a; echo 1 2")).contains(TOGETHER));
    let wants_a_count =
        fails(checker("--board bwwb/bwwb/bwwb/bwww --").args([&STUDENT, "zoj", "none"]));
    assert!(
        wants_a_count.contains("use --format zoj"),
        "{wants_a_count}"
    );
}

#[test]
fn empty_lines_are_blamed_only_when_nothing_else_differs() {
    let gaps = |edit| {
        fails(&mut script(
            "--format zoj",
            &format!(r#""$0" zoj none | sed {edit}"#),
        ))
    };
    assert!(gaps("/^$/d").contains("one empty line"));
    let report = gaps("'2,$s/[0-9]/&./'");
    assert!(
        report.contains("wrong form") && !report.contains("empty line"),
        "{report}"
    );
}

#[test]
fn a_long_trace_shows_its_first_and_last_lines() {
    let traces =
        r#"read a; exec >&2; printf 'ERROR: \033[31mé "x"\n\tat main\n'; seq 9999; exit 1"#;
    let report = fails(&mut script("", traces));
    let shown: Vec<&str> = report
        .split_once("Stderr:")
        .unwrap()
        .1
        .lines()
        .map(str::trim)
        .collect();
    assert_eq!(shown[..3], [r#"ERROR: \x1b[31mé "x""#, "at main", "1"]);
    assert_eq!(
        [shown[9], shown[10], shown[11], shown[20]],
        ["8", "...", "9990", "9999"]
    );
    for (count, dots) in [(21, 0), (22, 1)] {
        let report = fails(&mut script("", &format!("seq {count} >&2")));
        assert_eq!(report.matches("...").count(), dots, "{report}");
    }
    let wide = fails(&mut script("", "printf %0300d 0 >&2"));
    has_lines(&wide, &[&format!("Stderr:   {}...", "0".repeat(200))]);
    let sanitizer = "exec >&2; seq 30; echo SUMMARY: a.c:2; seq 30; exit 1";
    assert!(fails(&mut script("", sanitizer)).contains(" SUMMARY: a.c:2\n"));
}

#[test]
fn a_failure_that_does_not_repeat() {
    for flags in ["--jobs 1", "--jobs 2"] {
        for (slip, verdict) in [("echo 9", "Wrong answer."), ("sleep 99", "Time-out")] {
            let folder = tempdir().unwrap();
            let once = format!(r#"mkdir done 2>&- && {slip}; exec "$0" poj none"#);
            let report = fails(script(&format!("--timeout 2 {flags}"), &once).current_dir(&folder));
            assert!(
                report.starts_with(verdict) && report.contains("does not repeat"),
                "{report}"
            );
            assert!(!report.contains("stops being right"), "{report}");
        }
    }
}

#[test]
fn a_batch_that_fails_at_random_is_not_said_to_fail_together() {
    let folder = tempdir().unwrap();
    let every_other_batch = r#"cat >in; [ "$(head -1 in)" != 1 ] && ! rmdir odd 2>&- && mkdir odd &&
        { "$0" zoj none <in | sed 5s/1/7/; exit; }; "$0" zoj none <in"#;
    let report = fails(script("--jobs 1 --format zoj", every_other_batch).current_dir(&folder));
    assert!(
        report.contains("does not repeat") && !report.contains(TOGETHER),
        "{report}"
    );
    has_lines(&report, &["The output stops being right at board 3 of 63."]);
}

#[test]
fn a_scratch_file_passes_alone() {
    let folder = tempdir().unwrap();
    let scratch = r#"cat >scratch; sleep 0.01; exec "$0" poj none <scratch"#;
    let report = passes(script("--quick --jobs 4", scratch).current_dir(&folder), 63);
    assert!(
        report.contains("Beside other runs it failed on "),
        "{report}"
    );
}

#[test]
fn a_program_that_saves_a_table_slowly_passes() {
    // The first saves it on its first run, and the second on the first board
    // that is not finished.
    for wants_it in ["true", r#"[ "$(echo "$board" | sort -u | wc -l)" != 1 ]"#] {
        let folder = tempdir().unwrap();
        let saves = format!(
            r#"board=$(cat); if {wants_it}; then
                mkdir table 2>&- && sleep 0.3 && mkdir table/whole; [ -e table/whole ] || exit 1
            fi; echo "$board" | "$0" poj none"#
        );
        passes(script("--quick --jobs 4", &saves).current_dir(&folder), 63);
    }
}

#[test]
fn a_flag_after_the_program_gets_a_note() {
    let Run { err, .. } = finish(&mut checker("true --quick"), "");
    assert!(
        err.starts_with("flip-game-check: note: --quick goes to your program."),
        "{err}"
    );
    assert_eq!(finish(&mut checker("true --verbose"), "").err, "");
}

#[test]
fn files_that_cannot_start() {
    let folder = tempdir().unwrap();
    let program = folder.path().join("program");
    for (contents, mode, message) in [
        (&*fs::read(*STUDENT).unwrap(), 0o644, "chmod +x"),
        (b"#!/bin/sh\n", 0o644, "chmod +x"),
        (
            b"#!/bin/sh\r\n",
            0o755,
            r"no program on this machine: #!/bin/sh\r",
        ),
        (b"int main() {}\n", 0o644, "Compile source code first"),
    ] {
        fs::write(&program, contents).unwrap();
        fs::set_permissions(&program, fs::Permissions::from_mode(mode)).unwrap();
        let Run { status, err, .. } = finish(checker("--").arg(&program), "");
        assert!(
            status == Some(2) && err.contains(message) && err.lines().count() == 2,
            "{err}"
        );
    }
    fs::write(&program, "#!/bin/sh\n").unwrap();
    let Run { err, .. } = finish(checker("-- program").current_dir(&folder), "");
    assert!(err.ends_with("write ./program\n"), "{err}");
}

#[test]
fn a_missing_file_or_a_folder_gets_no_guess() {
    for program in ["./missing", "./src"] {
        let Run { status, err, .. } = finish(checker("--").arg(program), "");
        assert!(status == Some(2) && err.lines().count() == 1, "{err}");
    }
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let Run { status, err, .. } = finish(checker("-- true").env("TMPDIR", "./missing"), "");
    assert!(status == Some(2) && err.contains("set TMPDIR"), "{err}");
}

#[test]
fn help_and_version() {
    assert!(printed(&mut checker("-h"), 0).contains("Usage: flip-game-check"));
    let version = concat!("flip-game-check ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(printed(&mut checker("--version"), 0), version);
}

#[test]
fn bad_usage_and_programs_that_cannot_start() {
    for (args, message) in [
        ("", "name the program to check"),
        (
            "--format json -- true",
            "--format takes poj or zoj, not \"json\"",
        ),
        ("--jobs 0 -- true", "--jobs takes 1 to 64, not \"0\""),
        ("--timeout 0 -- true", "--timeout takes seconds, above 0"),
        (
            "--timeout nan -- true",
            "--timeout takes seconds, above 0 and up to 86400, not \"nan\"",
        ),
        ("--timeout 1e99 -- true", "--timeout takes seconds"),
        (
            "--quick --all -- true",
            "give only one of --all, --quick and --board",
        ),
        ("--board bwwb/bbxb -- true", "--board: line 1, column 8"),
        (
            "--write-tests x --json",
            "--write-tests cannot be used with --json",
        ),
        (
            "--write-tests x -- true",
            "--write-tests cannot be used with a program",
        ),
        ("-- ./missing", "cannot run ./missing: No such file"),
        ("-- build.rs", "Compile source code first"),
        ("-- ./build.rs", "Compile source code first"),
    ] {
        let Run { status, out, err } = finish(&mut checker(args), "");
        assert_eq!((status, &*out), (Some(2), ""));
        assert!(
            err.starts_with("flip-game-check: ") && err.contains(message),
            "{err}"
        );
    }
}
