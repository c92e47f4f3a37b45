//! An IP address as logs write it.

use std::net::{IpAddr, SocketAddr};

/// With or without a port. IIS writes a space as `+`.
pub fn address(text: &[u8]) -> Option<IpAddr> {
    let is_possible = |byte: &u8| {
        byte.is_ascii_hexdigit() || matches!(byte, b'.' | b':' | b'[' | b']' | b' ' | b'+')
    };
    // Unlike a number, such as a status or a duration.
    text.iter()
        .take_while(|it| is_possible(it))
        .filter(|byte| matches!(byte, b'.' | b':'))
        .nth(1)?;
    let text = str::from_utf8(text.iter().all(is_possible).then_some(text)?).ok()?;
    let text = text.trim_matches([' ', '+']);
    let with_port = || Some(text.parse::<SocketAddr>().ok()?.ip());
    // HAProxy puts no brackets around an IPv6 address that has a port.
    text.parse().ok().or_else(with_port).or_else(|| {
        let (address, port) = text.rsplit_once(':')?;
        port.parse::<u16>().ok().and(address.parse().ok())
    })
}

/// One address, or several as in X-Forwarded-For.
pub fn is_address_list(text: &[u8]) -> bool {
    text.rsplit(|&byte| byte == b',').next().and_then(address).is_some()
}
