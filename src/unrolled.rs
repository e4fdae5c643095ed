//! A loop that is always unrolled, even in the wasm, which is built for size.

/// `unrolled!(nth in ..COUNT => body)`, for a constant of up to eight.
macro_rules! unrolled {
    ($nth:ident in ..$count:expr => $body:expr) => {
        unrolled!($nth, $count, $body, 0 1 2 3 4 5 6 7)
    };
    ($nth:ident, $count:expr, $body:expr, $($turn:literal)*) => {{
        $(if $turn < $count {
            // The turns that are left out must still be in bounds, for the compiler's lints.
            let $nth: usize = $turn % $count;
            $body;
        })*
    }};
}

pub(crate) use unrolled;
