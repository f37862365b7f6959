//! `validate` names the line and the rule.

use crate::process::feed;
use crate::program;

#[test]
fn each_broken_rule_is_named() {
    let inputs = [
        "\u{feff}1\n5\n",
        "Title\n1\n5\n",
        "0\n",
        "100001\n",
        "01\n5\n",
        "1\n 5\n",
        "1\n5 \n",
        "1\n5,\n",
        "1\r\n5\r\n",
        "1\n5",
        "1\n5\n\n",
        "1\n5\n\x1a",
        "2\n5\n",
    ];
    let messages = inputs.map(|input| {
        let ran = feed(program().arg("validate"), input);
        assert_eq!((ran.status, ran.stdout.as_str()), (1, ""));
        format!("{input:?}\n{}", ran.stderr)
    });
    insta::assert_snapshot!(messages.join("\n"));
}
