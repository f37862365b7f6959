//! What `judge` takes from this problem's own contest: its bound, its extra time and its site.

use crate::contract::judging::{assert_caught, assert_python_is_allowed, site_warnings};

#[test]
fn an_array_that_is_one_short_is_caught() {
    assert_caught(&[("array-of-999", 1001)]);
}

#[test]
#[ignore = "needs Python"]
fn python_gets_extra_time() {
    assert_python_is_allowed(5);
}

#[test]
#[ignore = "needs g++"]
fn the_site_takes_a_pragma() {
    assert_eq!(site_warnings(["#pragma GCC optimize(2)"]), [false]);
}
