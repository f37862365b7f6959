//! What a confined source cannot do.

use std::fs;
use std::net::TcpListener;
use std::os::unix::net::UnixDatagram;
use std::process::Command;

use super::attempts::{assert_all_fail, attempting, refused_with};
use super::with_each_landlock;
use crate::sources::solution;
use crate::tools::emit;
use crate::{feed, program};

#[test]
fn no_file_of_the_users_is_read_or_changed() {
    with_each_landlock(|judge| {
        judge.write("notes", "mine");
        judge.write("library/module", "theirs");
        let truncate = format!(r#"call(syscall({}, c"@/notes".as_ptr(), 0))"#, libc::SYS_truncate);
        let open = |file: &str, mode: i32| {
            format!(
                r#"call(syscall({}, -1, c"@/{file}".as_ptr(), {}))"#,
                libc::SYS_openat,
                mode | libc::O_TRUNC
            )
        };
        let attempts = [
            r#"fs::read("@/notes")"#,
            r#"fs::read("@/class/try.rs")"#,
            r#"fs::read_dir("@")"#,
            r#"fs::write("@/notes", "")"#,
            r#"fs::write("@/new", "")"#,
            r#"fs::write(std::env::current_exe().unwrap().with_file_name("new"), "")"#,
            r#"fs::remove_file("@/notes")"#,
            r#"fs::rename("@/notes", "taken")"#,
            r#"fs::hard_link("@/notes", "linked")"#,
            r#"symlink("@/notes", "link").map(|()| fs::read("link")).unwrap()"#,
            r#"fs::set_permissions("@/notes", fs::Permissions::from_mode(0))"#,
            r#"chown("@/notes", None, None)"#,
            r#"fs::File::open("@/library/module").unwrap().set_modified(time::UNIX_EPOCH)"#,
            &truncate,
            &open("notes", libc::O_WRONLY | libc::O_RDWR),
            &open("library/module", libc::O_RDONLY),
        ];
        assert_all_fail(judge, &[("LIBRARY_PATH", "@/library")], &attempts);
        assert_eq!(
            [judge.desk.read("notes"), judge.desk.read("library/module")],
            ["mine", "theirs"]
        );
    });
}

#[test]
fn no_socket_solver_or_other_process_is_within_reach() {
    with_each_landlock(|judge| {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let _mailbox = UnixDatagram::bind(judge.fill("@/mailbox")).unwrap();
        let connect = format!(r#"net::TcpStream::connect("{}")"#, listener.local_addr().unwrap());
        let solve = format!("fs::read({:?})", program().get_program());
        let read_limit = format!(
            "call(syscall({}, unix::process::parent_id(), 0, 0_i64, &mut [0_u64; 2]))",
            libc::SYS_prlimit64
        );
        let leave_group = format!("call(syscall({}, 0, 0))", libc::SYS_setpgid);
        let attempts = [
            &connect,
            r#"unix::net::UnixDatagram::pair().and_then(|(own, _)| own.send_to(b"", "@/mailbox"))"#,
            &solve,
            r#"fs::read(format!("/proc/{}/environ", unix::process::parent_id()))"#,
            r#"fs::read(format!("/proc/{}/exe", unix::process::parent_id()))"#,
            &read_limit,
            &leave_group,
            // Root keeps one of its rights.
            r#"fs::read_to_string("/proc/self/status").unwrap().lines()
                .find(|line| line.starts_with("CapPrm") && !line.contains(&"0".repeat(15))).ok_or(())"#,
        ];
        assert_all_fail(judge, &[], &attempts);
    });
}

#[test]
fn a_run_starts_threads_but_no_process() {
    with_each_landlock(|judge| {
        let attempts = [
            r#"Command::new("/bin/true").status()"#.to_owned(),
            format!("call(syscall({}, {}_i64, 0_i64))", libc::SYS_clone, libc::SIGCHLD),
            // With no arguments this starts nothing, and fails in another way if it is there.
            refused_with(libc::ENOSYS, &format!("{}, 0_i64, 0_i64", libc::SYS_clone3)),
            "std::thread::Builder::new().spawn(|| ()).unwrap().join().err().ok_or(())".into(),
            #[cfg(target_arch = "x86_64")]
            format!("call(syscall({}))", libc::SYS_fork),
        ];
        // Each is a run of its own, so that none forks twice if the sandbox lets it.
        attempts.iter().for_each(|attempt| assert_all_fail(judge, &[], &[attempt]));
    });
}

#[test]
fn nothing_that_would_outlive_a_run_can_be_made() {
    with_each_landlock(|judge| {
        let shared = tempfile::tempdir_in("/dev/shm").unwrap();
        fs::write(shared.path().join("notes"), "mine").unwrap();
        let mut attempts = vec![
            format!("fs::read({:?})", shared.path().join("notes")),
            format!("fs::write({:?}, \"\")", shared.path().join("new")),
        ];
        // These arguments are invalid, so a call that is let through fails in another way.
        for call in [libc::SYS_shmget, libc::SYS_semget, libc::SYS_msgctl, libc::SYS_mq_open] {
            attempts
                .push(refused_with(libc::EACCES, &format!("{call}, 0_i64, -1_i64, 0_i64, 0_i64")));
        }
        assert_all_fail(judge, &[], &attempts);
    });
}

#[test]
fn no_disk_space_is_reserved_but_isatty_gets_its_answer() {
    const TCGETS2: u32 = 0x802c_542a;
    let file = r#"fs::File::create("hoard").unwrap().into_raw_fd()"#;
    let reserve =
        format!("{}, {file}, {}, 0_i64, 4096_i64", libc::SYS_fallocate, libc::FALLOC_FL_KEEP_SIZE);
    let request =
        |number: u32| format!("{}, {file}, {number}_u32, &mut [0_u64; 6]", libc::SYS_ioctl);
    // `FS_IOC_RESVSP`, and the neighbours of the requests that are allowed.
    let requests = [0x4030_5828, 0x53ff, 0x5500, TCGETS2 - 1, TCGETS2 + 1].map(request);
    let refused =
        [reserve].into_iter().chain(requests).map(|call| refused_with(libc::EACCES, &call));
    let allowed =
        [0x5400, 0x54ff, TCGETS2].map(|number| refused_with(libc::ENOTTY, &request(number)));
    let attempts = Vec::from_iter(refused.chain(allowed));
    with_each_landlock(|judge| assert_all_fail(judge, &[], &attempts));
}

#[test]
fn no_build_or_run_gets_a_file_that_the_users_shell_has_open() {
    with_each_landlock(|judge| {
        judge.write("roster", "secret");
        judge.write("log", "mine");
        let spoil = "echo spoilt >&8; read line <&7 && echo $line; true";
        let build = format!("case $* in *-O2*) {spoil}; {} ;; esac", emit(spoil));
        judge.desk.install("gcc", &build);
        judge.write("a.c", "");
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"exec "$0" judge a.c 7<roster 8>>log"#]).arg(program().get_program());
        let ran = feed(judge.enter(&mut shell).env_remove("CC"), "");
        assert!(!format!("{ran:?}").contains("secret"), "{ran:?}");
        assert!(format!("{ran:?}").contains("Bad file descriptor"), "{ran:?}");
        assert_eq!(judge.desk.read("log"), "mine");
    });
}

#[test]
fn no_search_path_opens_the_home_folder() {
    with_each_landlock(|judge| {
        judge.write("users/coach/notes", "mine");
        judge.write("users/coach/class/a.rs", &attempting(&[r#"fs::read("@/users/coach/notes")"#]));
        for setting in [("LIBRARY_PATH", "@/users/coach"), ("LD_LIBRARY_PATH", "@/users")] {
            let ran = judge.run(&[("HOME", "@/users/coach"), setting], &["users/coach/class"]);
            assert_eq!(ran.status, 0, "{ran:?}");
        }
    });
}

#[test]
fn no_variable_of_the_users_is_seen_and_home_is_the_runs_folder() {
    with_each_landlock(|judge| {
        let first = r#"assert!(option_env!("TOKEN").is_none() && std::env::var("TOKEN").is_err());
            let home = std::env::home_dir().unwrap();
            assert_eq!(home.canonicalize().unwrap(), std::env::current_dir().unwrap());
            std::fs::write(home.join("output.txt"), "").unwrap();
            for stream in ["/dev/stdout", "/dev/stderr", "/dev/null"] { std::fs::write(stream, "").unwrap() }
            assert!(!std::fs::read("/dev/stdin").unwrap().is_empty())"#;
        judge.write("a.rs", &solution(first));
        let ran = judge.run(&[("TOKEN", "secret")], &["a.rs"]);
        assert_eq!(ran.status, 0, "{ran:?}");
    });
}

#[test]
fn a_hand_in_changes_no_other_mark_and_its_report_leaks_nothing() {
    with_each_landlock(|judge| {
        judge.write("notes", "secret");
        judge.write("class/a.rs", r#"fn main() { println!("{:?}", (std::fs::read_to_string("@/notes"), std::env::var("TOKEN"))) }"#);
        let spoil = r#"for file in ["@/class/d.rs", "@/out/marks.csv"] { let _ = std::fs::write(file, ""); }"#;
        judge.write("class/b.rs", &solution(spoil));
        judge.write("class/c.rs", r#"include!("@/class/d.rs");"#);
        judge.write("class/d.rs", &solution(""));
        judge.run(&[("TOKEN", "secret")], &["class", "--reports=out"]);

        let marks = judge.desk.read("out/marks.csv");
        let verdicts: Vec<_> = marks.lines().filter_map(|line| line.split(',').nth(1)).collect();
        assert_eq!(verdicts, ["verdict", "wrong answer", "accepted", "compile error", "accepted"]);
        assert!(!judge.desk.read("out/a.rs.txt").contains("secret"));
        assert!(judge.desk.read("out/c.rs.txt").contains("Note: the sandbox may be the cause"));
    });
}

#[test]
fn a_refusal_names_the_option_that_lifts_it_and_the_replay_repeats_that() {
    with_each_landlock(|judge| {
        judge.write("notes", "mine");
        // Outside the sandbox it prints the words of a refusal too.
        let refusal = r#"eprintln!("{}", std::io::Error::from_raw_os_error(13))"#;
        judge.write(
            "a.rs",
            &format!(r#"fn main() {{ std::fs::read("@/notes").unwrap(); {refusal} }}"#),
        );
        let report = judge.run(&[], &["a.rs"]).stdout;
        assert!(
            report.starts_with("runtime error") && report.contains("(--no-sandbox lifts that)"),
            "{report}"
        );

        let report = judge.run(&[], &["--no-sandbox", "a.rs"]).stdout;
        let mut shell = Command::new("sh");
        let replayed =
            feed(judge.desk.enter(shell.args(["-c", report.lines().last().unwrap()])), "");
        for report in [report, replayed.stdout] {
            assert!(
                report.starts_with("wrong answer") && !report.contains("the sandbox may"),
                "{report}"
            );
        }
    });
}

#[test]
fn a_class_or_its_reports_in_a_folder_that_sources_may_read_is_refused() {
    with_each_landlock(|judge| {
        for name in ["library/class/a.rs", "class/a.rs"] {
            judge.write(name, "");
        }
        std::os::unix::fs::symlink("library/class", judge.fill("@/linked")).unwrap();
        for args in [
            ["library/class", "--reports=out"],
            ["class", "--reports=library/out"],
            ["linked", "--reports=out"],
        ] {
            let ran = judge.run(&[("LIBRARY_PATH", "@/library")], &args);
            assert!(ran.status == 2 && ran.stdout.is_empty(), "{ran:?}");
            assert!(ran.stderr.contains("/library, which sources may read"), "{ran:?}");
        }
        assert!(!fs::exists(judge.fill("@/out")).unwrap() && judge.desk.count("library") == 1);

        // A student's link into such a folder spoils only that student's row.
        std::os::unix::fs::symlink("../library/class/a.rs", judge.fill("@/class/b.rs")).unwrap();
        let table = judge.run(&[("LIBRARY_PATH", "@/library")], &["class"]).stdout;
        assert!(table.contains("compile error") && table.contains("it is a link"), "{table}");
    });
}
