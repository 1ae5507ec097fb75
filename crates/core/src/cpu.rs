//! Choosing processor features at run time, so that one build is fast everywhere.
#![allow(unsafe_code)]

use crate::{Result, bail};

/// The variable that names the best instruction set that may be used.
const LIMIT: &str = "TABLERO_SIMD";
const WORST_FIRST: [&str; 6] = ["portable", "simd128", "neon", "sse2", "avx2", "avx512"];

fn rank(name: &str) -> Option<usize> {
    WORST_FIRST.iter().position(|known| known.eq_ignore_ascii_case(name))
}

/// Whether the instruction set `name` may be used. `TABLERO_PORTABLE` stands for `TABLERO_SIMD=portable`.
pub fn allows(name: &str) -> bool {
    let best = match std::env::var_os("TABLERO_PORTABLE") {
        Some(_) => rank("portable"),
        None => std::env::var(LIMIT).ok().and_then(|name| rank(&name)),
    };
    best.is_none() || rank(name) <= best
}

/// Refuses a `TABLERO_SIMD` that names no instruction set.
pub fn check_limit() -> Result<()> {
    let value = std::env::var_os(LIMIT).unwrap_or_default().to_string_lossy().into_owned();
    if !value.is_empty() && rank(&value).is_none() {
        let values = WORST_FIRST.join(", ");
        bail!(BadRequest, "error-option-value", option = LIMIT, value = value, values = values);
    }
    Ok(())
}

/// Whether this processor has AVX2, BMI, LZCNT and POPCNT.
#[inline(always)]
pub fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    {
        use std::is_x86_feature_detected as has;
        static FOUND: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
            allows("avx2")
                && has!("avx2")
                && has!("bmi1")
                && has!("bmi2")
                && has!("lzcnt")
                && has!("popcnt")
        });
        *FOUND
    }
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// Runs `body`, compiled a second time for the features of [`has_avx2`] and chosen if present.
///
/// Only code inlined into `body` gains, so mark the closure and its hot callees `#[inline(always)]`.
#[inline(always)]
pub fn accelerated<R>(body: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if has_avx2() {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: `has_avx2` found every feature that the function enables.
        return unsafe { with_features(body) };
    }
    #[inline(never)]
    fn portable<R>(body: impl FnOnce() -> R) -> R {
        body()
    }
    portable(body)
}

/// Starts to bring `value` into the processor's cache.
#[inline(always)]
pub fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch reads nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_value).cast());
    }
}
