//! Counting the connections from each address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// One subscriber has a whole network of IPv6 addresses with this prefix.
const IPV6_PREFIX_BITS: u32 = 64;

#[derive(Clone, Default)]
pub(super) struct Connections(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// One connection, which counts until this is dropped.
pub(super) struct Counted {
    among: Connections,
    network: IpAddr,
}

impl Connections {
    fn counts(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Counts one more from `address`, unless it already has `most`.
    pub(super) fn admit(&self, address: IpAddr, most: usize) -> Option<Counted> {
        let network = match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(address) => {
                Ipv6Addr::from_bits(address.to_bits() & !(u128::MAX >> IPV6_PREFIX_BITS)).into()
            }
        };
        let mut counts = self.counts();
        let count = counts.entry(network).or_default();
        (*count < most).then(|| {
            *count += 1;
            Counted { among: self.clone(), network }
        })
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = self.among.counts();
        match counts.get_mut(&self.network) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = counts.remove(&self.network),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_or_its_ipv6_network_has_a_limit_of_its_own() {
        let connections = Connections::default();
        let admit = |address: &str| connections.admit(address.parse().unwrap(), 1);
        let first = [admit("192.0.2.1"), admit("192.0.2.2"), admit("2001:db8::1")];
        assert!(first.iter().all(Option::is_some));
        assert!(admit("192.0.2.1").is_none() && admit("2001:db8::2").is_none());
        assert!(admit("2001:db8:0:1::1").is_some());
        drop(first);
        assert!(connections.counts().is_empty());
    }
}
