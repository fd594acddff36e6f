use gloo_utils::window;

/// From the system's secure generator.
pub fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    let filled = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    wasm_bindgen::UnwrapThrowExt::unwrap_throw(filled);
    bytes
}

pub fn next_u64() -> u64 {
    u64::from_le_bytes(bytes())
}
