/// Makes a function `async`. A release also moves it, and all that only it uses, into the chunk that is named, or else
/// into `rest`. It then fails if that cannot be fetched. Leptos's `#[lazy]` makes the same split, but panics in that case.
macro_rules! in_chunk {
    (fn $($function:tt)*) => {
        $crate::ui::background::in_chunk! { rest, fn $($function)* }
    };
    ($chunk:ident, fn $($function:tt)*) => {
        #[cfg(split)]
        #[wasm_split_helpers::wasm_split($chunk, fallible)]
        fn $($function)*

        #[cfg(not(split))]
        async fn $($function)*
    };
}
pub(crate) use in_chunk;
