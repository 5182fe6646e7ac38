//! Running on a stack of a chosen size.

#[cfg(not(target_family = "wasm"))]
pub fn on_new_stack<T>(bytes: usize, work: impl FnOnce() -> T) -> T {
    corosensei::on_stack(corosensei::stack::DefaultStack::new(bytes).expect("there is no memory for a stack"), work)
}

/// A browser has only one stack. Its lower limit on numbers keeps every recursion within that.
#[cfg(target_family = "wasm")]
pub fn on_new_stack<T>(_bytes: usize, work: impl FnOnce() -> T) -> T {
    work()
}
