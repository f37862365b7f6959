//! An index that equals a size, which is an overrun's or an end's.

use super::{
    FILL, assert_each_is_found, assert_each_passes, desk, for_each_row, judge, passes_in_silence,
    source,
};

/// Ways to make `int best[4][6][40]`: the source's top, the start of its step, and the array's name.
const ARRAYS: [(&str, &str, &str); 4] = [
    ("int best[4][6][40];", "", "best"),
    ("", "int best[4][6][40] = {{{0}}};", "best"),
    // Clang checks no index that a variable size follows.
    ("", "int best[n - 2][6][40]; best[0][0][0] = 0;", "best"),
    ("struct S { int best[4][6][40], rest[999]; } s;", "", "s.best"),
];
/// Each place reaches a size as `i` grows, and lies far from the array's end. Then comes that size.
const PLACES: [(&str, u8); 2] = [("[i][2][39]", 4), ("[2][i + 1][a]", 6)];

#[test]
#[ignore = "needs GCC and Clang"]
fn an_overrun_is_found_in_any_array_by_any_index_and_access() {
    let accesses = [
        ("c", "", "seen = PLACE"),
        ("c", "", "PLACE++"),
        ("c", "", r#"sscanf("1", "%d", &PLACE)"#),
        ("cpp", "", "seen = PLACE"),
        ("cpp", "", "PLACE = a"),
        // It takes a reference as `cin` does, and is far quicker to build.
        ("cpp", "struct In { void operator>>(int &to) { to = 1; } } in;", "in >> PLACE"),
    ];
    let (mut sources, mut reasons) = (Vec::new(), Vec::new());
    for (top, start, name) in ARRAYS {
        for (place, size) in PLACES {
            for (ending, helper, access) in accesses {
                let step = access.replace("PLACE", &format!("{name}{place}"));
                let top = format!("volatile int seen; {top} {helper}");
                sources.push((ending, source(&top, &format!("{start} {step}"))));
                reasons.push(format!(".{ending}:5: index {size} is outside `int"));
            }
        }
    }
    for_each_row(&sources, |number, row| {
        row.contains("  runtime error  ")
            && row.contains(&reasons[number])
            && !row.contains("never set")
    });
}

#[test]
#[ignore = "needs GCC and Clang"]
fn an_overrun_is_found_however_it_is_written() {
    let (cube, six) = ("int best[4][6][3];", "index 6 is outside `int");
    let last_member = "struct S { int n, m[6][3]; void add(int h) { m[h][1]++; } } all[2];";
    assert_each_is_found(&[
        (
            "cpp",
            "#include <iostream>",
            "static int m[6][99]; if (i == 5) std::cin >> m[n][72]",
            six,
        ),
        ("c", cube, "best[2][i + 1][0] += a", six),
        ("cpp", cube, "int &memo = best[2][i + 1][1]; memo = a", six),
        ("c", cube, "/* 가\t나 */ best [best[0][0][0] + 2] [i + 1] [best[0][0][0] + 1] = a", six),
        ("cpp", cube, "int *volatile end = &best[3][6][0]; best[2][i + 1][1] = a", six),
        ("c", "", "int best[n][n][3]; best[2][i + 1][1] = a", six),
        ("c", "struct { int m[6][3]; } all[2][2], *p = *all;", "p->m[i + 1][1] = a", six),
        ("c", "struct { int x; } all[2][6][3];", "all[0][i + 1][1].x = a", "index 6 is outside"),
        ("c", "int best[6][99][3];", "best[i + 1][50][0] = a", six),
        ("c", "int m[9][3];", "m[0][i / 5 * 6] = a", six),
    ]);
    let method = [("cpp", source(last_member, "all[0].add(i + 1)"))];
    for_each_row(&method, |_, row| row.contains(&format!("00.cpp:3: {six}")));
}

#[test]
#[ignore = "needs GCC and Clang"]
fn every_kind_of_end_passes_in_silence() {
    let ends = [
        "&best[4][0][0]",
        "best[4][0]",
        "&best[3][n][0]",
        "&best[i % 4][n][ 0 ]",
        "&(best[4][0u][(0)])",
        "best[0][0] + 4 * 6 * 40",
        "&best[0][0][4 * 6 * 40]",
        "best[0][4 * 6]",
        "END(best)",
        "ADDRESS(best[4][0][0])",
        "best[1][2][a] * 0 + &best[4][0][0] + best[a % 4][i][1] * 0",
        "&best[i % 4][6]\n[0]",
    ];
    let macros = "\n#define END(m) &m[4][0][0]\n#define ADDRESS(x) &x\nint *volatile end;";
    let mut sources = Vec::new();
    for (top, start, name) in ARRAYS {
        let step = ends.map(|end| format!("end = {}", end.replace("best", name))).join("; ");
        let step = format!("{start} {name}[1][2][a] = {name}[a % 4][i][1] = 0; {step}");
        sources.extend(["c", "cpp"].map(|ending| (ending, format!("{top}{macros}"), step.clone())));
    }
    assert_each_passes(&Vec::from_iter(
        sources.iter().map(|(ending, top, step)| (*ending, &top[..], &step[..])),
    ));

    assert_each_passes(&[
        ("cpp", FILL, "static int h[2][6][3][2]; std::fill(h[1][0][0], h[1][n][0], a)"),
        ("cpp", "#include <memory>", "static int m[6][2]; t += !std::addressof(m[n][0])"),
        ("cpp", FILL, "static int m[6][2]; int &end = m[n][0]; std::fill(*m, &end, a)"),
        ("c", "struct { int m[6][2]; } all[2][2];", "int *volatile end = &all[1][i % 2].m[n][0]"),
        ("c", "int m[6][2], *volatile end;", "end = n && &m[n][0] > *m ? & /* ; */ m[n][0] : 0"),
    ]);
}

#[test]
#[ignore = "needs GCC and Clang"]
fn only_a_sum_may_pass_the_end_of_a_row_of_variable_size() {
    let make = "int m = n - 2, seen[n][m], cube[2][n][m]";
    let [fill, other_sums, clear] = [
        "std::fill(seen[0], seen[0] + n * m, 0); std::fill(cube[0][0], cube[1][0]+n*m, 0)",
        "for (int *end : {*seen + n * m, n * m + seen[0], (seen[0]) + n * m}) std::fill(*seen, end, 0)",
        "for (int *p = seen[0]; p < seen[0] + n * m; p++) *p = 0",
    ]
    .map(|step| format!("{make}; {step}; t += seen[i][1]"));
    assert_each_passes(&[("cpp", FILL, &fill), ("cpp", FILL, &other_sums), ("c", "", &clear)]);

    for ending in ["c", "cpp"] {
        let steps = [
            "seen[0][i + 4] += a",
            "seen[0][m + 1]++",
            "t += seen[0][i + 4] + a",
            "t = a + seen[0][m + 1]",
            "t = +seen[0][m + 1]",
            "t = 0 + seen[0][m + 1]",
            "int flat[n]; flat[0] = 0; t = a + flat[n]",
        ]
        .map(|step| format!("{make}; seen[1][0] = seen[1][1] = 0; {step}"));
        assert_each_is_found(&steps.each_ref().map(|step| (ending, "", &step[..], "is outside")));
    }
    // The address sanitizer still sees a sum that leaves the whole array.
    let beyond = format!("{make}; *(volatile int *) (seen[0] + n * m) = a");
    let flood = format!("{make}; std::fill(*seen, *seen + n * m + 1, a); t += seen[i][1]");
    assert_each_is_found(&[("c", "", &beyond, ""), ("cpp", FILL, &flood, "writes outside")]);
}

#[test]
#[ignore = "needs GCC and Clang"]
fn only_a_single_ampersand_in_the_code_may_take_an_address() {
    let top = "int seen[5][6][2]; struct { int x; } all[6][2]; volatile int sum;";
    let steps = [
        "if (a && n) seen[1][i + 1][0] = 1",
        "if (seen[1][i + 1][0]) sum++",
        "sum = abs(seen[1][i + 1][0])",
        "sum = div(seen[1][i + 1][0], 2).rem",
        "sum = all[i + 1][0].x",
        "sum &= seen[1][i + 1][0]",
        "sum = seen[i & 1][i + 1][0]",
        "/* count & mark seen[][][][] */ sum = seen[1][i + 1][0]",
        r#"sum = '&' + '"' + *"&\"//" + seen[1][i + 1][0]"#,
    ];
    for ending in ["c", "cpp"] {
        assert_each_is_found(&steps.map(|step| (ending, top, step, "index 6 is outside")));
    }
    assert_each_is_found(&[("cpp", top, "sum = 1'000 + seen[1][i + 1][0]", "index 6 is outside")]);
}

#[test]
#[ignore = "needs GCC and Clang"]
fn more_may_be_allocated_for_a_member_of_size_0_or_1() {
    let (allocate, mut sources) = ("list = (struct List *) malloc(999)", Vec::new());
    for size in [0, 1] {
        let list =
            |rest: &str| format!("struct List {{ int n, all[{size}]{rest} }} *volatile list;");
        for ending in ["c", "cpp"] {
            let top = list(";") + "\n#define AT(i) list->all[i]";
            let step = format!("{allocate}; list->all[i] = a; (*list).all[i]++; AT(i) = a");
            sources.push((ending, source(&top, &step)));
        }
        let top = list("[2] __attribute__((aligned(8)));");
        sources.push(("c", source(&top, &format!("{allocate}; list->all[i][1] = a"))));
        let top = list("; void set(int i) { all[i] = 1; }; void other();");
        sources.push(("cpp", source(&top, &format!("{allocate}; list->set(i)"))));
        let top = list("; void set(int i) { all[i] = 1; } int size() const;");
        sources.push(("cpp", source(&top, &format!("{allocate}; list->set(i)"))));
        for kind in [
            "struct __attribute__((packed)) { char n; int all[SIZE]; }",
            "struct { char n; int all[SIZE] __attribute__((packed)); }",
            "union { int all[SIZE]; char bytes[4]; }",
            "struct { int n; union { int all[SIZE]; char bytes[4]; }; }",
            "struct { int all[SIZE]; int rest; }",
        ] {
            let top = format!("typedef {} List;", kind.replace("SIZE", &size.to_string()));
            let step = "List *volatile list = (List *) malloc(999); (*list).all[i] = a";
            sources.extend(["c", "cpp"].map(|ending| (ending, source(&top, step))));
        }
    }
    for_each_row(&sources, |_, row| passes_in_silence(row));
}

#[test]
#[ignore = "needs GCC and Clang"]
fn any_other_array_of_one_is_checked() {
    let outside = "index 1 is outside `int";
    for ending in ["c", "cpp"] {
        assert_each_is_found(&[
            (ending, "int one[20][1];", "one[2][i] += a", outside),
            (ending, "struct { int one[20][1]; } s, *p = &s;", "p->one[2][i] = a", outside),
            (ending, "int one[1]; int first(void) { return one[0]; }", "one[i] = a", outside),
        ]);
    }
    // Clang checks no last index under `++`.
    let desk = desk("a.c", &source("int one[20][1];", "one[i][1]++"));
    let ran = judge(&desk, &[("CC", "gcc")], &["a.c"]);
    assert!(ran.stdout.starts_with(&format!("runtime error: a.c:5: {outside}")), "{ran:?}");
}

/// GCC shows a variable size as it does the size 0.
#[test]
#[ignore = "needs GCC and Clang"]
fn a_member_of_another_size_hides_no_overrun_of_an_array_of_variable_size() {
    let steps = [
        "int best[n][n]; AT(i + 1) = a; t += best[0][i] == 999",
        "int kind[n]; kind[i + 1] = a; t += kind[i] == 999",
    ];
    let mut sources = Vec::new();
    for size in ["10", "LEN", "1 + LEN"] {
        let card = format!("enum {{ LEN = 10 }}; struct card {{ int hour; char kind[{size}]; }};");
        let top = card + "\n#define AT(i) best[0][i]";
        for ending in ["c", "cpp"] {
            sources.extend(steps.map(|step| (ending, source(&top, step))));
        }
    }
    for_each_row(&sources, |_, row| {
        row.contains("  runtime error  ") && row.contains(": index 6 is outside `int")
    });
}

/// Quadratic work on either source would take hours.
#[test]
#[ignore = "needs GCC and Clang"]
fn no_flood_of_brackets_stalls_the_reading_of_an_end() {
    let flood = "m[".repeat(1_000_000);
    let tops = [format!("/* {flood} */"), format!("#if 0\n{flood}\n#endif")]
        .map(|unused| format!("{unused}\nint m[6][2], *volatile end;"));
    assert_each_passes(&tops.each_ref().map(|top| ("c", top.as_str(), "end = &m[n][0]")));
}
