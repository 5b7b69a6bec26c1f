//! Reads a decimal number, exact to the last bit.

/// What `str::parse` reads.
#[cfg(any(feature = "full", not(target_arch = "wasm32")))]
pub fn parse_number(text: &str) -> Option<f64> {
    text.parse().ok()
}

/// The page's first view asks the browser, since Rust's own parser brings 12 kB of tables.
#[cfg(all(not(feature = "full"), target_arch = "wasm32"))]
pub fn parse_number(text: &str) -> Option<f64> {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = Number)]
        fn number(text: &str) -> f64;
    }
    // JavaScript would also read hexadecimal, and would read nothing as 0.
    let is_decimal = text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte));
    (is_decimal && !text.is_empty()).then(|| number(text)).filter(|value| !value.is_nan())
}
