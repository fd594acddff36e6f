use gloo_utils::window;

/// 64 bits from the system's secure generator.
pub fn next_u64() -> u64 {
    let mut bytes = [0; 8];
    let filled = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    wasm_bindgen::UnwrapThrowExt::unwrap_throw(filled);
    u64::from_le_bytes(bytes)
}
