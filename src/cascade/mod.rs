//! Which declaration wins, among the rules of one stylesheet.
