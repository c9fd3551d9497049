//! `shadowed-rule`
