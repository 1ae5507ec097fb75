//! The API as a WebAssembly module: a request in JSON goes in, and its reply comes out. `engine.mjs`
//! is the other half.
#![cfg(target_family = "wasm")]
#![allow(unsafe_code, reason = "functions are imported and exported by name")]

use std::cell::RefCell;
use std::time::Duration;

use tablero::Lang;
use tablero::api::Service;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// A steady clock, in milliseconds.
    safe fn now() -> f64;
}

thread_local! {
    /// The request, and then its reply.
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static SERVICE: RefCell<Service> = RefCell::default();
}

/// Makes the buffer `bytes` long, and returns where it is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(bytes: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(bytes, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer with its reply, and returns the length of that.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    tablero::set_clock(|| Duration::from_secs_f64(now() / 1000.0));
    let request = BUFFER.take();
    let request = String::from_utf8_lossy(&request);
    let reply = SERVICE.with_borrow_mut(|service| service.answer_line(&request, Lang::En));
    BUFFER.set(reply.to_string().into_bytes());
    BUFFER.with_borrow(Vec::len)
}
