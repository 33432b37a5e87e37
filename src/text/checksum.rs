//! A hash that is the same in every release, which the standard library's is not.

/// 64-bit FNV-1a.
pub fn checksum(bytes: impl IntoIterator<Item = u8>) -> u64 {
    const START: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    bytes.into_iter().fold(START, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_gives_the_published_values() {
        assert_eq!(super::checksum("a".bytes()), 0xaf63_dc4c_8601_ec8c);
        assert_eq!(super::checksum("foobar".bytes()), 0x8594_4171_f739_67e8);
    }
}
