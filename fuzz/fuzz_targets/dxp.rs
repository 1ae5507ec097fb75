#![no_main]
libfuzzer_sys::fuzz_target!(|data: &[u8]| tablero_fuzz::dxp(data));
