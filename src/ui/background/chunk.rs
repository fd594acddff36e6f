/// Makes a function `async`. A release also moves it, and all that only it uses, into the chunk, and it then fails if
/// that cannot be fetched. Leptos's `#[lazy]` makes the same split, but panics in that case.
macro_rules! in_chunk {
    (fn $($function:tt)*) => {
        #[cfg(split)]
        #[wasm_split_helpers::wasm_split(chunk, fallible)]
        fn $($function)*

        #[cfg(not(split))]
        async fn $($function)*
    };
}
pub(crate) use in_chunk;
